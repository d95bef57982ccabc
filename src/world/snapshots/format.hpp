// The records of a snapshot's bytes, in the wire format. docs/formats.md describes the whole.
#pragma once

#include "world/envelope.hpp"
#include "world/shapes/shape_list.hpp"
#include "world/snapshots/packing.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail::snapshot_format {

inline constexpr Envelope envelope{"PLINTHSS", 2, "snapshot"};
/// Of one that is written against a base. It unpacks to a payload of the present version.
inline constexpr Envelope delta_envelope{"PLINTHSD", 1, "snapshot written against a base"};

// Each table lists one member after another with no range of its own; the decoder checks what they mean.
// Fields are only ever appended.
template <class Owner, class Value>
constexpr auto part(std::string_view name, Value Owner::* member) {
  return schema::field(name, member, schema::Range{"", -FLT_MAX, FLT_MAX}, "");
}

struct StoredShape {
  /// Ids in it count from 1 into the earlier shapes.
  Geometry geometry{};
  Vec3 scale{1, 1, 1};

  static constexpr auto fields() {
    return std::tuple{part("geometry", &StoredShape::geometry),
                      schema::field("scale", &StoredShape::scale, schema::scale_factor, "")};
  }
};

/// What many bodies have in common.
struct StoredKind {
  /// Its id is 1, and its shape counts from 1 into the shapes.
  AddBody settings{};
  bool enabled = true;
  bool character = false;
  Vec3 attachment_position{};
  Quat attachment_rotation{};

  static constexpr auto fields() {
    return std::tuple{part("settings", &StoredKind::settings), part("enabled", &StoredKind::enabled),
                      part("character", &StoredKind::character),
                      part("attachment_position", &StoredKind::attachment_position),
                      part("attachment_rotation", &StoredKind::attachment_rotation)};
  }
};

struct StoredSlot {
  /// 0 for a free slot.
  BodyId id{};
  /// An index into the kinds; for a free slot, the next free one.
  std::uint32_t kind = 0;
  Motion motion{};

  static constexpr auto members() { return std::tuple{&StoredSlot::id, &StoredSlot::kind, &StoredSlot::motion}; }
};

struct StoredCharacter {
  AddCharacter settings{};
  Words state{};

  static constexpr auto fields() {
    return std::tuple{part("settings", &StoredCharacter::settings), part("state", &StoredCharacter::state)};
  }
};

struct StoredJoint {
  AddJoint joint{};
  /// The row's position, force and torque.
  Vec3 readings{};
  std::vector<float> impulses{};
  /// Version 1 alone gave it a meaning.
  float unused = 0;

  static constexpr auto fields() {
    return std::tuple{part("joint", &StoredJoint::joint), part("readings", &StoredJoint::readings),
                      part("impulses", &StoredJoint::impulses), part("unused", &StoredJoint::unused)};
  }
};

struct StoredPair {
  BodyId a{}, b{};
  std::uint32_t sensor = 0, silent = 0;
  /// The slot that it is parked on, or one of these.
  std::uint32_t place = 0;

  static constexpr std::uint32_t open = ~0U, unparked = ~0U - 1;
  static constexpr auto members() {
    return std::tuple{&StoredPair::a, &StoredPair::b, &StoredPair::sensor, &StoredPair::silent, &StoredPair::place};
  }
};

struct StoredName {
  ShapeId id{};
  /// From 1.
  std::uint32_t shape = 0;

  static constexpr auto members() { return std::tuple{&StoredName::id, &StoredName::shape}; }
};

/// Each `Words` but the first is a packed list.
struct StoredWorld {
  /// Text, padded with zeros.
  Words simulation{};
  WorldSettings settings{};
  std::uint32_t step_low = 0, step_high = 0;
  std::vector<StoredShape> shapes{};
  Words names{};
  std::vector<StoredKind> kinds{};
  Words slots{};
  std::uint32_t first_free = no_slot;
  Words moves{};
  std::vector<StoredCharacter> characters{};
  Words pushes{};
  std::vector<StoredJoint> joints{};
  Words pairs{}, retired{}, events{};
  /// How many of the contact pairs are awake; the sleeping ones follow. Their manifolds are in the same order. All
  /// three are read only under the same simulation id. Version 1 had Jolt's contact cache in place of the first two.
  std::uint32_t active_pairs = 0;
  Words contact_pairs{}, manifolds{};
  /// These are empty when there is nothing to say.
  Words event_surfaces{}, pair_rules{};
  std::vector<AddVehicle> vehicles{};
  Words vehicle_states{}, wheel_states{};

  static constexpr auto fields() {
    using W = StoredWorld;
    return std::tuple{part("simulation", &W::simulation),
                      part("settings", &W::settings),
                      part("step_low", &W::step_low),
                      part("step_high", &W::step_high),
                      part("shapes", &W::shapes),
                      part("names", &W::names),
                      part("kinds", &W::kinds),
                      part("slots", &W::slots),
                      part("first_free", &W::first_free),
                      part("moves", &W::moves),
                      part("characters", &W::characters),
                      part("pushes", &W::pushes),
                      part("joints", &W::joints),
                      part("pairs", &W::pairs),
                      part("retired", &W::retired),
                      part("events", &W::events),
                      part("active_pairs", &W::active_pairs),
                      part("contact_pairs", &W::contact_pairs),
                      part("manifolds", &W::manifolds),
                      part("event_surfaces", &W::event_surfaces),
                      part("pair_rules", &W::pair_rules),
                      part("vehicles", &W::vehicles),
                      part("vehicle_states", &W::vehicle_states),
                      part("wheel_states", &W::wheel_states)};
  }
};

inline Words text_to_words(std::string_view text) {
  Words words((text.size() + 3) / 4);
  std::memcpy(words.data(), text.data(), text.size());
  return words;
}

/// `shapes` has those that the reader has already, which are not stored. It gains the others.
StoredWorld store_world(const SavedState& state, ShapeList& shapes);
/// Reads a `StoredWorld` whose shapes are numbered on from those that are `known`. Throws `Error`.
SavedState load_world(std::span<const std::byte> payload, std::uint32_t file_version, std::span<const ShapeRef> known);

/// From `event_surfaces` to `wheel_states`. Loading them needs the bodies and events, and throws `Error`.
void store_parts(const SavedState& state, StoredWorld& out);
void load_parts(const StoredWorld& stored, const Map<BodyId, Slot>& slots, SavedState& out);

/// Rewrites what was read from a snapshot of version 1 as this version has it, all but `migrate_motion`'s part.
Verdict migrate_from_version_1(StoredWorld& stored);
/// Version 1 kept static sensors awake, and turned kinematic bodies about their shapes' centres.
void migrate_motion(const BodyRecord& record, Motion& motion);

}  // namespace plinth::detail::snapshot_format
