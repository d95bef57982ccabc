#pragma once

#include "world/joints/joints.hpp"

namespace plinth::detail {

/// Which two bodies pass through each other although their layers meet, and which wake together.
class PairRules {
 public:
  explicit PairRules(const Joints& joints) : joints_(joints) {}

  /// A character's capsule moves with the dynamic body under it. With a contact, it would drive its own ride.
  /// This holds until `forget_riders`.
  void add_rider(Slot rider, Slot ride) {
    if (rider >= rides_.size()) rides_.resize(std::size_t{rider} + 1, no_slot);
    rides_[rider] = ride;
    riders_.insert(rider);
  }
  void forget_riders() { riders_.clear(); }

  /// Whether `set-pair-collision` lets the two pass through each other. Safe from the step's threads.
  [[nodiscard]] bool ignores(Slot /*first*/, Slot /*second*/) const { return false; }  // PLACEHOLDER
  [[nodiscard]] bool collide(Slot body, Slot base) const {
    return joints_.assemblies().collide(body, base) && !(riders_.contains(base) && rides_[base] == body);
  }
  /// The dynamic bodies that joints tie to this one.
  [[nodiscard]] std::span<const Slot> linked(Slot slot) const { return joints_.articulations().linked(slot); }
  [[nodiscard]] bool is_jointed(Slot slot) const { return joints_.articulations().holds(slot); }

 private:
  const Joints& joints_;
  SlotSet riders_;
  /// By the rider's slot.
  std::vector<Slot> rides_;
};

}  // namespace plinth::detail
