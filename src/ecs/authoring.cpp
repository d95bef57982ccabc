#include "plinth/ecs/authoring.hpp"

#include "ecs/check.hpp"
#include "ecs/colliders.hpp"
#include "ecs/components.hpp"
#include "ecs/transform.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs {
namespace {

LineStyle style_of(Color color, bool live) {
  if (live) return {color};
  const auto half = [](std::uint8_t channel) { return static_cast<std::uint8_t>(channel / 2); };
  return {{half(color.r), half(color.g), half(color.b), color.a}, true};
}

LineStyle style_of(const entt::registry& registry, entt::entity entity, const detail::Collider& collider) {
  const entt::entity owner = detail::find_upwards(
      registry, entity, [&](entt::entity link) { return registry.any_of<RigidBody, CharacterController>(link); });
  bool held = false;
  Color color = debug_color::static_body;
  if (const auto* character = registry.try_get<CharacterController>(owner)) {
    held = character->enabled && collider.sensor;
  } else if (const auto* body = registry.try_get<RigidBody>(owner)) {
    held = body->enabled;
    if (body->type != BodyType::static_ && !std::holds_alternative<Mesh>(collider.geometry)) {
      color = body->type == BodyType::dynamic ? debug_color::dynamic_body : debug_color::kinematic_body;
    }
  }
  return style_of(collider.sensor ? debug_color::sensor : color, held && collider.chosen);
}

void outline_entity(std::vector<Line>& lines, const entt::registry& registry, entt::entity entity,
                    float units_per_metre) {
  const std::vector<detail::Collider> colliders = detail::colliders_of(registry, entity);
  const auto* character = registry.try_get<CharacterController>(entity);
  if (colliders.empty() && character == nullptr) return;
  const Transform world = world_transform(registry, entity);
  if (detail::fault_in(world)) return;

  // Outlines are made in metres, where the solver's tolerances hold, and then scaled up.
  const std::size_t first = lines.size();
  const Vec3 place = world.position / units_per_metre;
  for (const detail::Collider& collider : colliders) {
    if (collider.fault) continue;
    const bool primitive = collider.mesh == nullptr;
    outline(lines,
            primitive ? detail::sized(collider.geometry, world.scale, units_per_metre)
                      : detail::mesh_geometry(collider, units_per_metre),
            primitive ? Vec3{1, 1, 1} : world.scale, {place, world.rotation}, style_of(registry, entity, collider));
  }
  if (character != nullptr && !detail::fault_in(*character)) {
    outline(lines, detail::sized(detail::capsule_of(*character, units_per_metre), world.scale, units_per_metre),
            {1, 1, 1}, {place, Quat{}}, style_of(debug_color::character, character->enabled));
  }
  for (Line& line : std::span(lines).subspan(first)) {
    line.from.position = line.from.position * units_per_metre;
    line.to.position = line.to.position * units_per_metre;
  }
}

}  // namespace

void outline_colliders(std::vector<Line>& lines, const entt::registry& registry, float units_per_metre) {
  if (!(units_per_metre > 0)) throw Error("outline_colliders: units_per_metre must be above 0");
  for (const auto [entity] : registry.storage<entt::entity>()->each()) {
    outline_entity(lines, registry, entity, units_per_metre);
  }
}

}  // namespace plinth::ecs
