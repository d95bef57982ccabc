#pragma once

#include "world/bodies/bodies.hpp"
#include "world/events/events.hpp"

namespace plinth::detail {

/// Two bodies in the order that their events name them.
struct PairKey {
  /// From the top: `a`, `b`, and one bit for "`a` is a sensor".
  std::uint64_t bits = 0;

  static PairKey contact(BodyId a, BodyId b) { return {std::uint64_t{a.value} << 32U | b.value << 1U}; }
  static PairKey sensing(BodyId sensor, BodyId visitor) { return {contact(sensor, visitor).bits | 1U}; }
  [[nodiscard]] BodyId a() const { return BodyId{static_cast<std::uint32_t>(bits >> 32U)}; }
  [[nodiscard]] BodyId b() const { return BodyId{static_cast<std::uint32_t>(bits) >> 1U}; }
  [[nodiscard]] bool sensor() const { return (bits & 1U) != 0; }
  friend auto operator<=>(const PairKey&, const PairKey&) = default;
};

/// A contact or sensor overlap that has begun and not yet ended.
struct OpenPair {
  PairKey key;
  /// The pair's begin event did not fit in `max_events_per_step`, so it gets no stay or end event either.
  bool silent = false;
};

/// One patch where a pair touches in this step.
struct ContactSample {
  PairKey key;
  Vec3 point{}, normal{};
  float impulse = 0;
  bool wants_stay = false;
  /// In the order of `key`.
  EventSurfaces surfaces{};
};

/// The touching pairs that one worker found in a step.
struct alignas(64) DetectedPairs {
  /// Pairs that were open already, and need no geometry.
  Array<PairKey> still_open;
  Array<ContactSample> samples;
};

/// Compares the pairs that touch in each step with those of the step before, and makes the begin, stay and end events.
/// An open pair whose bodies sleep is parked: stored apart, where it costs nothing until one wakes.
class OpenPairs final : public Part {
 public:
  struct Saved {
    /// Ascending. Each had an awake side in the last step.
    Array<OpenPair> open;
    /// The sleeping pairs, listed under the slot of each of their dynamic bodies.
    SharedTable<Array<OpenPair>> parked;
    /// Pairs that left `parked` since the last step.
    Array<OpenPair> unparked;
    /// Bodies that left the world since the last step.
    Array<BodyId> retired;
  };

  OpenPairs(const Bodies& bodies, Events& events, std::size_t worker_count)
      : bodies_(bodies), events_(events), detected_pairs_(worker_count) {}

  void begin_step(std::span<const Slot> awake);
  /// Notes that all of a body's contacts were searched for in this step, so any pair of it that was not found has
  /// ended.
  void was_simulated(Slot slot) { simulated_.insert(slot); }
  /// Safe from the step's threads.
  [[nodiscard]] bool is_open(PairKey key) const;
  [[nodiscard]] DetectedPairs& detected_pairs(std::size_t worker) { return detected_pairs_[worker]; }
  /// Returns how many events did not fit in `cap`, where 0 is no cap.
  std::uint32_t end_step(std::uint32_t cap);

  /// The pairs of a body that leaves the world end in the next step, even if a new body has taken its id by then.
  void before_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;

 private:
  void unpark(Slot slot);
  void gather();
  void close_or_park(const OpenPair& pair);
  void close(const OpenPair& pair);
  /// Takes a pair out of `parked`, if it is there.
  std::optional<OpenPair> take_parked(PairKey key);

  const Bodies& bodies_;
  Events& events_;
  Saved state_;
  SlotSet simulated_;
  Array<DetectedPairs> detected_pairs_;
  DetectedPairs all_;
  Array<OpenPair> next_open_;
  /// Indices into `next_open_` and `all_.samples`.
  Array<std::pair<std::size_t, std::size_t>> begins_, stays_;
};

}  // namespace plinth::detail
