#include "ecs/colliders.hpp"

#include <algorithm>

#include "ecs/check.hpp"
#include "ecs/components.hpp"
#include "plinth/commands/characters.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::detail {
namespace {

Geometry geometry_of(const BoxCollider& box) { return Box{box.half_extents}; }
Geometry geometry_of(const SphereCollider& sphere) { return Sphere{sphere.radius}; }
Geometry geometry_of(const MeshCollider& /*mesh*/) { return Mesh{}; }
Geometry geometry_of(const ConvexCollider& /*convex*/) { return Hull{}; }

Geometry geometry_of(const CapsuleCollider& capsule) {
  if (capsule.top_radius) return TaperedCapsule{*capsule.top_radius, capsule.radius, capsule.half_height};
  return Capsule{capsule.radius, capsule.half_height};
}

Geometry geometry_of(const CylinderCollider& cylinder) {
  if (cylinder.top_radius) return TaperedCylinder{*cylinder.top_radius, cylinder.radius, cylinder.half_height};
  return Cylinder{cylinder.radius, cylinder.half_height};
}

template <class... Kinds>
bool is_any_of(const Geometry& geometry) {
  return (std::holds_alternative<Kinds>(geometry) || ...);
}

Vec3 magnitudes(Vec3 v) { return {std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}; }

}  // namespace

std::vector<Collider> colliders_of(const entt::registry& registry, entt::entity entity) {
  std::vector<Collider> found;
  bool taken = false;
  const Fluid* fluid = registry.try_get<Fluid>(entity);
  Colliders::each_of(registry, entity, [&](const auto& component) {
    const Mesh* mesh = nullptr;
    if constexpr (requires { component.mesh; }) {
      mesh = component.mesh.get();
      if (mesh == nullptr) return;
    }
    found.push_back({.name = component.info.name,
                     .geometry = geometry_of(component),
                     .mesh = mesh,
                     .material = {component.friction, component.restitution, component.static_friction,
                                  component.friction_combine, component.restitution_combine},
                     .surface = component.surface,
                     .sensor = component.sensor,
                     .fluid = fluid != nullptr ? std::optional(*fluid) : std::nullopt,
                     .chosen = component.enabled && !taken,
                     .fault = fault_in(component)});
    if (fluid != nullptr && !found.back().fault) {
      found.back().fault = component.sensor ? fault_in(*fluid) : "fluid: the collider beside it must be a sensor";
    }
    taken = taken || component.enabled;
  });
  return found;
}

std::optional<Collider> chosen_collider(const entt::registry& registry, entt::entity entity) {
  for (Collider& collider : colliders_of(registry, entity)) {
    if (collider.chosen) return std::move(collider);
  }
  return {};
}

Geometry sized(const Geometry& primitive, Vec3 scale, float divisor) {
  const Vec3 by = magnitudes(scale);
  if (const auto* box = std::get_if<Box>(&primitive)) return Box{scaled(box->half_extents, by) / divisor};
  if (const auto* sphere = std::get_if<Sphere>(&primitive)) {
    return Sphere{sphere->radius * std::max({by.x, by.y, by.z}) / divisor};
  }
  const auto across = [&](float radius) { return radius * std::max(by.x, by.z) / divisor; };
  const auto upright = [&]<class T>(const T& shape) {
    return T{across(shape.radius), shape.half_height * by.y / divisor};
  };
  const auto tapered = [&]<class T>(T shape) {
    if (scale.y < 0) std::swap(shape.top_radius, shape.bottom_radius);
    return T{across(shape.top_radius), across(shape.bottom_radius), shape.half_height * by.y / divisor};
  };
  if (const auto* capsule = std::get_if<Capsule>(&primitive)) return upright(*capsule);
  if (const auto* cylinder = std::get_if<Cylinder>(&primitive)) return upright(*cylinder);
  if (const auto* capsule = std::get_if<TaperedCapsule>(&primitive)) return tapered(*capsule);
  return tapered(std::get<TaperedCylinder>(primitive));
}

bool takes_scale(const Geometry& geometry, Vec3 scale) {
  Vec3 by = magnitudes(scale);
  if (is_any_of<Cylinder, TaperedCylinder>(geometry)) {
    by.y = by.x;
  } else if (!is_any_of<Sphere, Capsule, TaperedCapsule>(geometry)) {
    return true;
  }
  // The ratio of two axes' scales that still counts as even. Exporters round them differently.
  constexpr float even_ratio = 1.001F;
  return std::max({by.x, by.y, by.z}) <= std::min({by.x, by.y, by.z}) * even_ratio;
}

Geometry mesh_geometry(const Collider& collider, float divisor) {
  std::vector<Vec3> vertices = collider.mesh->vertices;
  for (Vec3& vertex : vertices) vertex = vertex / divisor;
  if (std::holds_alternative<Hull>(collider.geometry)) return Hull{std::move(vertices)};
  Mesh mesh{std::move(vertices), collider.mesh->indices};
  if (collider.surface == 0) mesh.surfaces = collider.mesh->surfaces;
  return mesh;
}

Capsule capsule_of(const CharacterController& character, float units_per_metre) {
  constexpr AddCharacter defaults;
  return {or_metres(character.radius, defaults.radius, units_per_metre),
          or_metres(character.half_height, defaults.half_height, units_per_metre)};
}

}  // namespace plinth::ecs::detail
