#pragma once

#include "world/bodies/kinematic_targets.hpp"
#include "world/characters/characters.hpp"
#include "world/contacts/contacts.hpp"
#include "world/vehicles/vehicles.hpp"

namespace plinth::detail {

/// What a `Snapshot` holds. Everything else in a world is made again from this.
struct SavedState {
  WorldSettings settings;
  std::uint64_t step_count = 0;
  Shapes::Saved shapes;
  Bodies::Saved bodies;
  KinematicTargets::Saved kinematic_targets;
  Characters::Saved characters;
  Pushes::Saved pushes;
  Joints::Saved joints;
  Contacts::Saved contacts;
  OpenPairs::Saved open_pairs;
  Events::Saved events;
  PairRules::Saved pair_rules;
  Vehicles::Saved vehicles;
  /// False when it came from another simulation id, and so has no contacts and no impulses.
  bool exact = true;
};

std::vector<std::byte> encode_snapshot(const SavedState& state);
/// Throws `Error` for anything that a world could not have saved.
SavedState decode_snapshot(std::span<const std::byte> bytes);

}  // namespace plinth::detail
