// Where entities are. Lengths in every component are world units: see `Settings::units_per_metre`.
#pragma once

#include <entt/entity/entity.hpp>
#include <entt/entity/fwd.hpp>

#include "plinth/schema.hpp"

namespace plinth::schema {

inline constexpr Range layer_index{"", 0, 31};

/// Valid ranges in world units. The core checks them again in metres.
namespace units {
inline constexpr Range place{"units", -1e9, 1e9};
inline constexpr Range extent{"units", 1e-9, 1e9};
inline constexpr Range extent_or_zero{"units", 0, 1e9};
inline constexpr Range velocity{"units/s", -1e9, 1e9};
}  // namespace units

}  // namespace plinth::schema

namespace plinth::ecs {

/// An entity without one is at its parent's origin.
struct Transform {
  Vec3 position{};
  Quat rotation{};
  Vec3 scale{1, 1, 1};

  friend constexpr bool operator==(const Transform&, const Transform&) = default;

  static constexpr schema::RecordInfo info{0, "transform", "Where an entity is, in its parent's space."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("position", &Transform::position, units::place, "Where its origin is."),
        field("rotation", &Transform::rotation, any, "How it is turned."),
        field("scale", &Transform::scale, scale_factor, "Scale on each axis; negative mirrors."),
    };
  }
};

/// The child of a destroyed entity is a root.
struct Parent {
  entt::entity entity = entt::null;

  static constexpr schema::RecordInfo info{0, "parent", "Places an entity in another's space."};
  static constexpr auto fields() {
    return std::tuple{schema::required("entity", &Parent::entity, schema::any, "The parent.")};
  }
};

/// A point of the transform's space, in its parent's.
[[nodiscard]] Vec3 operator*(const Transform& transform, Vec3 point);
/// Exact unless an uneven scale shears a turned child, which keeps the length of each of its axes.
[[nodiscard]] Transform operator*(const Transform& parent, const Transform& child);

/// Composed through all its parents, from the components as they are now.
[[nodiscard]] Transform world_transform(const entt::registry& registry, entt::entity entity);
/// What the entity's `Transform` must be to put it at `pose` in the world. Its scale stays.
[[nodiscard]] Transform local_transform(const entt::registry& registry, entt::entity entity, const Pose& pose);

}  // namespace plinth::ecs
