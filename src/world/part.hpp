#pragma once

#include "world/slots.hpp"

namespace plinth::detail {

struct SavedState;

/// What a command does to a body.
enum class BodyChange : std::uint8_t {
  added,
  removed,
  enabled,
  disabled,
  teleported,
  /// The body has new settings, but keeps its shape, type, filter, one-way direction, locks and centre of mass.
  edited,
  /// The body's shape, type, filter, one-way direction, locks or centre of mass is new.
  rebuilt,
};

constexpr bool leaves_world(BodyChange change) {
  return change == BodyChange::removed || change == BodyChange::disabled;
}

/// A subsystem of a world, such as its bodies, contacts or joints. Each part is told of every change to a body, and
/// saves, restores and hashes its own state. Parts are called in the order in which `Simulation` lists them.
class Part {
 public:
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;

  /// Called while the body still has its old state. Not called for `added`.
  virtual void before_change(Slot /*slot*/, BodyChange /*change*/) {}
  /// Not called for `removed`.
  virtual void after_change(Slot /*slot*/, BodyChange /*change*/) {}

  virtual void save(SavedState& /*state*/) {}
  /// The parts that `Simulation` lists before this one have already been restored.
  virtual void restore(const SavedState& /*state*/) {}
  /// Must be 0 while the part has no state to hash, so that adding a part changes the hash of no world that does not
  /// use it.
  virtual std::uint64_t digest() { return 0; }

 protected:
  Part() = default;
  ~Part() = default;
};

}  // namespace plinth::detail
