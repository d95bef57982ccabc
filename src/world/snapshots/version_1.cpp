// Version 1 has the same records as version 2. Its lists do not say how long their entries are, its slots hold the
// state of Jolt's sleep test, and it ends with Jolt's contact cache.
#include "world/snapshots/format.hpp"

namespace plinth::detail::snapshot_format {
namespace {

void say_entry_length(Words& list, std::uint32_t words) { list.insert(list.begin(), words); }

/// A slot was 37 words: its id and kind; two for Jolt's ids; 19 from the centre to the torque; 13 for the sleep test;
/// and one whose second byte says whether it is awake.
Verdict migrate_slots(Words& slots) {
  constexpr std::size_t length = 37;
  constexpr std::uint32_t motion_length = 19;
  if (slots.size() % length != 0) return Problem{"slots", "is not a whole number of entries"};
  Words now{motion_length + 3};
  for (std::span<const std::uint32_t> rest = slots; !rest.empty(); rest = rest.subspan(length)) {
    now.insert(now.end(), rest.begin(), rest.begin() + 2);
    now.insert(now.end(), rest.begin() + 4, rest.begin() + 4 + motion_length);
    now.push_back(rest[length - 1] >> 8U & 0xFFU);
  }
  slots = std::move(now);
  return {};
}

}  // namespace

Verdict migrate_from_version_1(StoredWorld& stored) {
  say_entry_length(stored.names, 2);
  say_entry_length(stored.moves, 9);
  say_entry_length(stored.pairs, 5);
  say_entry_length(stored.retired, 1);
  say_entry_length(stored.events, 11);
  for (StoredCharacter& character : stored.characters) say_entry_length(character.state, 36);
  // A push's ninth word was an impulse, and is now a force. The solver finds it again.
  constexpr std::uint32_t push_length = 12;
  for (std::size_t at = 8; at < stored.pushes.size(); at += push_length) stored.pushes[at] = 0;
  say_entry_length(stored.pushes, push_length);
  return migrate_slots(stored.slots);
}

void migrate_motion(const BodyRecord& record, Motion& motion) {
  const AddBody& settings = record.settings;
  if (settings.type == BodyType::static_ && settings.sensor) motion.awake = 0;
  if (settings.type == BodyType::kinematic && settings.center_of_mass) {
    motion.center +=
        rotate(motion.rotation, *settings.center_of_mass - from_jolt(record.shape->solid->GetCenterOfMass()));
  }
}

}  // namespace plinth::detail::snapshot_format
