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
  /// It has new settings, and the same shape, type, filter, one-way direction, locks and centre of mass.
  edited,
  /// One of those is new.
  rebuilt,
};

constexpr bool leaves_world(BodyChange change) {
  return change == BodyChange::removed || change == BodyChange::disabled;
}

/// The contract of each part of a world: it hears of every change to a body, and it saves, restores and hashes its own
/// state. Parts hear in the order in which `Simulation` lists them.
class Part {
 public:
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;

  /// The body is still as it was. Not called for `added`.
  virtual void before_change(Slot /*slot*/, BodyChange /*change*/) {}
  /// Not called for `removed`.
  virtual void after_change(Slot /*slot*/, BodyChange /*change*/) {}

  virtual void save(SavedState& /*state*/) {}
  /// The parts before this one have been restored.
  virtual void restore(const SavedState& /*state*/) {}
  /// 0 when it holds nothing that the hash covers, so that a new part changes no world's hash until it is used.
  virtual std::uint64_t digest() { return 0; }

 protected:
  Part() = default;
  ~Part() = default;
};

}  // namespace plinth::detail
