#pragma once

#include "plinth/commands/bodies.hpp"
#include "world/bodies/motion.hpp"
#include "world/broad_phase/broad_phase.hpp"
#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// kg m2: the inverse of a smaller moment would overflow in the solver.
inline constexpr float least_inertia = 1e-15F;

/// All that commands have said about a body. With its `Motion`, it is enough to make its `Body` again bit for bit.
struct BodyRecord {
  /// Its pose, velocities and shape id are blank. An id of 0 marks a free slot.
  AddBody settings{};
  ShapeRef shape{};
  /// An attached sensor's pose in the space of what it follows.
  Pose attachment{};
  std::uint64_t digest = 0;
  /// For a free slot, the one that was freed before it.
  Slot next_free = no_slot;
  bool enabled = true;
  /// It is a character's stand-in: the capsule that bodies and queries hit.
  bool character = false;

  [[nodiscard]] BodyId id() const { return settings.id; }
  [[nodiscard]] Filter filter() const { return {settings.layer, settings.mask}; }
  [[nodiscard]] bool has_row() const { return id() && enabled && settings.type != BodyType::static_; }
  [[nodiscard]] Tree tree() const;
};

/// What hot paths need to know of a record before they read it.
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
/// A body with no row keeps its pose in the digest; the rows are hashed whole.
std::uint64_t digest_of(const BodyRecord& record, const Motion& motion, std::vector<std::byte>& scratch);
/// The record's shape, about the record's centre of mass.
JPH::RefConst<JPH::Shape> solid_of(const BodyRecord& record);
/// kg; 0 unless it is dynamic.
float mass_of(const BodyRecord& record);

}  // namespace plinth::detail
