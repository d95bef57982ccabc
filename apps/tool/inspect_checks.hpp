// What usually goes wrong in a level. Each check gives a warning for each fault that it finds.
#pragma once

#include <entt/entity/fwd.hpp>

#include "summary.hpp"

namespace plinth::tool {

/// A shape that is not a compound, where it is in the world.
struct Leaf {
  const Shape* shape = nullptr;
  Pose pose{};
  /// The index of the body's child that holds it.
  std::uint32_t child = 0;
};

struct SurveyedBody {
  BodyInfo info;
  std::vector<Leaf> leaves{};
  /// Of its meshes and height fields.
  std::size_t triangles = 0;
};

/// What the checks share of a world: each body with its leaf shapes, and the bounds of them all.
struct Survey {
  Survey(const World& surveyed, Summary::BodyNamer namer);

  const World& world;
  Summary::BodyNamer name_of;
  std::vector<SurveyedBody> bodies;
  /// Around all that has an extent, planes aside.
  std::optional<Bounds> bounds;
};

[[nodiscard]] inline bool is_solid(const SurveyedBody& body) { return body.info.enabled && !body.info.body.sensor; }
/// The shape that an instance refers to, or else the shape itself.
[[nodiscard]] const Shape& source_of(const Shape& shape);
[[nodiscard]] std::size_t triangle_count(const Shape& shape);

using Warnings = std::vector<std::string>;

[[nodiscard]] Warnings find_floors_facing_down(const Survey& survey);
[[nodiscard]] Warnings find_odd_scale(const Survey& survey);
[[nodiscard]] Warnings find_far_geometry(const Survey& survey);
/// Static shapes that repeat another, or lie wholly inside one.
[[nodiscard]] Warnings find_shadowed_shapes(const Survey& survey);
/// Collider components that lose to another on their entity.
[[nodiscard]] Warnings find_shadowed_components(const entt::registry& registry);
[[nodiscard]] Warnings find_overlaps(const Survey& survey);

}  // namespace plinth::tool
