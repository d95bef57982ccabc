#pragma once

#include "plinth/commands/bodies.hpp"
#include "world/bodies/motion.hpp"
#include "world/broad_phase/broad_phase.hpp"
#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// kg m2: the inverse of a smaller moment would overflow in the solver.
inline constexpr float least_inertia = 1e-15F;

/// The settings that commands have given a body. With its `Motion`, this is enough to rebuild its `Body` bit for bit.
struct BodyRecord {
  /// The pose, velocities and shape id in here are left at their defaults. An id of 0 marks a free slot.
  AddBody settings{};
  ShapeRef shape{};
  /// An attached sensor's pose in the space of the body that it is attached to.
  Pose attachment{};
  std::uint64_t digest = 0;
  /// For a free slot, the one that was freed before it.
  Slot next_free = no_slot;
  bool enabled = true;
  /// The body is a character's proxy: the capsule that other bodies and queries hit.
  bool character = false;

  [[nodiscard]] BodyId id() const { return settings.id; }
  [[nodiscard]] Filter filter() const { return {settings.layer, settings.mask}; }
  [[nodiscard]] bool has_row() const { return id() && enabled && settings.type != BodyType::static_; }
  [[nodiscard]] Tree tree() const;
};

/// A summary of a record in flags, so that hot loops read the record itself only for bodies that use a rare feature.
struct BodyTraits {
  enum Flag : std::uint32_t {
    reports = 1,
    reports_stay = 2,
    /// Its contacts need more than the two bodies' friction and restitution.
    custom_surface = 4,
    part_filters = 8,
    attached = 16,
    is_character = 32,
    one_way = 64,
    /// It has `locked_axes`, and is dynamic.
    locked = 128,
    /// It is a sensor with a `fluid_density`.
    fluid = 256,
  };

  BodyId id{};
  std::uint32_t flags = 0;

  static BodyTraits of(const BodyRecord& record);
  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
};

/// Refuses settings that do not go together.
Verdict check_record(const BodyRecord& record);
/// Includes the motion only for a body with no row. The motions of the others are hashed with the rows.
std::uint64_t digest_of(const BodyRecord& record, const Motion& motion, std::vector<std::byte>& scratch);
/// The record's shape, about the record's centre of mass.
JPH::RefConst<JPH::Shape> solid_of(const BodyRecord& record);
/// kg; 0 unless it is dynamic.
float mass_of(const BodyRecord& record);

}  // namespace plinth::detail
