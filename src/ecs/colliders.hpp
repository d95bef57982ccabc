// The collider components in one form, and the shapes that they stand for.
#pragma once

#include <string>

#include "plinth/ecs/bodies.hpp"

namespace plinth::ecs::detail {

struct Collider {
  /// The component's name, for messages.
  std::string_view name;
  /// Before scale, in world units. A mesh or hull is empty here, and has its data in `mesh`.
  Geometry geometry;
  const Mesh* mesh = nullptr;
  Material material;
  std::uint32_t surface = 0;
  bool sensor = false;
  /// The `Fluid` on its entity, if there is one.
  std::optional<Fluid> fluid;
  /// It is enabled, and no earlier collider of its entity is.
  bool chosen = false;
  std::optional<std::string> fault;
};

/// An entity's colliders, in order of precedence. One whose mesh is null is left out.
std::vector<Collider> colliders_of(const entt::registry& registry, entt::entity entity);
std::optional<Collider> chosen_collider(const entt::registry& registry, entt::entity entity);

/// A primitive shape, with `scale` worked into its sizes, which are then divided by `divisor`.
Geometry sized(const Geometry& primitive, Vec3 scale, float divisor);
/// False when the scale is too uneven for a round shape, so that `sized` only approximates it.
bool takes_scale(const Geometry& geometry, Vec3 scale);
/// A collider's mesh or hull, with its vertices divided by `divisor`.
Geometry mesh_geometry(const Collider& collider, float divisor);

/// In world units, before scale.
Capsule capsule_of(const CharacterController& character, float units_per_metre);

}  // namespace plinth::ecs::detail
