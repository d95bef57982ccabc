#pragma once

#include "plinth/commands/bodies.hpp"
#include "world/shapes/built_shape.hpp"
#include "world/solver/motion.hpp"

namespace plinth::detail {

/// A body's index, here and in Jolt. Results depend on it, so snapshots keep it.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = ~Slot{0};

/// All that commands have said about a body. With its `Motion`, it is enough to make Jolt's body again bit for bit.
struct BodyRecord {
  /// Its pose, velocities and shape id are blank. An id of 0 marks a free slot.
  AddBody settings{};
  ShapeRef shape{};
  /// An attached sensor's pose in the space of what it follows.
  Pose attachment{};
  std::uint64_t digest = 0;
  /// The step, plus one, in which `sequence` last changed.
  std::uint64_t sequence_step = 0;
  /// For a free slot, the one that was freed before it.
  Slot next_free = no_slot;
  /// Part of Jolt's id. A new value makes Jolt forget the slot's cached contacts.
  std::uint8_t sequence = 0;
  bool enabled = true;
  /// It is a character's stand-in: the capsule that bodies and queries hit.
  bool character = false;

  [[nodiscard]] BodyId id() const { return settings.id; }
  [[nodiscard]] Filter filter() const { return {settings.layer, settings.mask}; }
  [[nodiscard]] bool has_row() const { return id() && enabled && settings.type != BodyType::static_; }
  [[nodiscard]] LayerKey layer_key() const;
};

/// What hot paths need of a record, kept in the Jolt body's user data.
struct BodyTraits {
  enum Flag : std::uint32_t {
    reports = 1,
    reports_stay = 2,
    /// Its contacts need more than Jolt's default friction and restitution.
    custom_surface = 4,
    part_filters = 8,
    attached = 16,
    is_character = 32,
  };

  BodyId id{};
  std::uint32_t flags = 0;

  static BodyTraits of(const BodyRecord& record);
  static BodyTraits of(const JPH::Body& body) { return std::bit_cast<BodyTraits>(body.GetUserData()); }
  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
};

inline Slot slot_of(const JPH::Body& body) { return body.GetID().GetIndex(); }

/// Refuses settings that do not go together.
Verdict check_record(const BodyRecord& record);
/// A body with no row keeps its pose in the digest; the rows are hashed whole.
std::uint64_t digest_of(const BodyRecord& record, const Motion& motion, std::vector<std::byte>& scratch);
/// The record's shape, about the record's centre of mass.
JPH::RefConst<JPH::Shape> solid_of(const BodyRecord& record);
/// kg; 0 unless it is dynamic.
float mass_of(const BodyRecord& record);

}  // namespace plinth::detail
