#include "scene/entities.hpp"

#include <algorithm>
#include <entt/entity/registry.hpp>

#include "plinth/ecs/authoring.hpp"
#include "plinth/ecs/labels.hpp"
#include "plinth/gameplay/gameplay.hpp"
#include "plinth/math.hpp"

namespace plinth::playground {
namespace {

using gameplay::Gameplay;
using gameplay::ThirdPersonCamera;
using gameplay::ThirdPersonController;

/// A component of a crouching player: the values to restore when it stands up.
struct Crouching {
  std::optional<float> half_height;
  std::optional<float> move_speed;
};

entt::registry& registry_of(const Gameplay& gameplay) { return gameplay.physics().registry(); }
float units_of(const Gameplay& gameplay) { return gameplay.physics().settings().units_per_metre; }

entt::entity player_entity(const Gameplay& gameplay) {
  entt::entity first = entt::null;
  for (const entt::entity entity : registry_of(gameplay).view<ThirdPersonController, ecs::CharacterController>()) {
    if (first == entt::null || entt::to_entity(entity) < entt::to_entity(first)) first = entity;
  }
  return first;
}

template <class Component>
Component* find(entt::registry& registry, entt::entity entity) {
  return registry.valid(entity) ? registry.try_get<Component>(entity) : nullptr;
}

ThirdPersonCamera camera_of(const Gameplay& gameplay) {
  entt::registry& registry = registry_of(gameplay);
  const entt::entity player = player_entity(gameplay);
  const auto* camera = find<ThirdPersonCamera>(registry, registry.get<ThirdPersonController>(player).camera);
  return camera != nullptr ? *camera : ThirdPersonCamera{.target = player};
}

/// Its own, or its nearest ancestor's.
std::optional<Color> tint_of(const entt::registry& registry, entt::entity entity) {
  // It ends the search in a cycle of parents.
  constexpr int deepest = 256;
  for (int depth = 0; depth < deepest && registry.valid(entity); ++depth) {
    if (const auto* tint = registry.try_get<ecs::Tint>(entity)) {
      const auto byte = [](float value) { return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 1.0F) * 255); };
      return Color{byte(tint->color.x), byte(tint->color.y), byte(tint->color.z)};
    }
    const auto* parent = registry.try_get<ecs::Parent>(entity);
    entity = parent != nullptr ? parent->entity : entt::null;
  }
  return std::nullopt;
}

void set_crouching(const Gameplay& gameplay, entt::entity player, bool crouch) {
  entt::registry& registry = registry_of(gameplay);
  if (crouch == registry.all_of<Crouching>(player)) return;
  auto& controller = registry.get<ThirdPersonController>(player);
  registry.patch<ecs::CharacterController>(player, [&](ecs::CharacterController& character) {
    if (crouch) {
      registry.emplace<Crouching>(player, character.half_height, controller.move_speed);
      character.half_height = character.half_height.value_or(0.6F * units_of(gameplay)) / 3;
      controller.move_speed = controller.move_speed.value_or(3.2F * units_of(gameplay)) / 2;
    } else {
      character.half_height = registry.get<Crouching>(player).half_height;
      controller.move_speed = registry.get<Crouching>(player).move_speed;
      registry.remove<Crouching>(player);
    }
  });
}

}  // namespace

BodyId player_body(const Gameplay& gameplay) {
  const entt::entity player = player_entity(gameplay);
  const BodyId body = player == entt::null ? BodyId{} : gameplay.physics().body(player);
  return body && gameplay.physics().world().row(body) != nullptr ? body : BodyId{};
}

void drop_player(Gameplay& gameplay, Vec3 feet) {
  entt::registry& registry = registry_of(gameplay);
  const float units = units_of(gameplay);
  // m: high enough that the capsule clears the steepest slope it can stand on.
  constexpr float clearance = 0.2F;
  if (const BodyId body = player_body(gameplay)) {
    const BodyInfo info = *gameplay.physics().world().inspect(body);
    const Vec3 center = feet + Vec3{0, info.shape->bounds.max.y + clearance, 0};
    return gameplay.physics().teleport(player_entity(gameplay), {center * units, info.body.rotation});
  }
  // A script's `restore` may have taken an earlier player's body away.
  if (const entt::entity lost = player_entity(gameplay); lost != entt::null) registry.destroy(lost);
  const entt::entity player = registry.create();
  registry.emplace<ecs::Name>(player, "player");
  registry.emplace<ecs::Transform>(player, (feet + Vec3{0, 0.9F + clearance, 0}) * units);
  registry.emplace<ecs::CharacterController>(player);
  registry.emplace<ThirdPersonController>(player,
                                          ThirdPersonController{.move_speed = 4.5F * units, .jump_speed = 5 * units});
}

void steer_player(Gameplay& gameplay, const StepInput& input) {
  const entt::entity player = player_entity(gameplay);
  if (player == entt::null) return;
  entt::registry& registry = registry_of(gameplay);
  auto& controller = registry.get<ThirdPersonController>(player);
  const Controls controls = input.vehicle ? Controls{} : input.controls;
  Vec3 stick{controls.right, 0, -controls.forward};
  if (auto* camera = find<ThirdPersonCamera>(registry, controller.camera)) {
    camera->yaw = input.yaw;
    camera->pitch = input.pitch;
  } else if (controller.camera == entt::null) {
    stick = rotate(axis_angle({0, 1, 0}, radians(input.yaw)), stick);
  }
  controller.stick_right = stick.x;
  controller.stick_forward = -stick.z;
  controller.jump = controls.jump;
  auto* clip = registry.try_get<gameplay::ClipPlayer>(player);
  if (clip != nullptr && controls.attack) clip->playing = true;
  set_crouching(gameplay, player, controls.crouch);
}

void track_steering(Gameplay& gameplay) { gameplay.physics().track<Crouching>(); }

Orbit player_orbit(const Gameplay& gameplay) {
  const ThirdPersonCamera camera = camera_of(gameplay);
  return {camera.yaw, camera.pitch};
}

Pose follow_player(const Gameplay& gameplay, Orbit& orbit, Vec3 position) {
  const float units = units_of(gameplay);
  ThirdPersonCamera camera = camera_of(gameplay);
  orbit.pitch = std::min(std::max(orbit.pitch, camera.pitch_limits.low), camera.pitch_limits.high);
  camera.yaw = orbit.yaw;
  camera.pitch = orbit.pitch;
  camera.distance = camera.distance.value_or(4.2F * units) * orbit.zoom;
  // A crouching player's pivot must stay under the roof that it crouches for.
  const float head = gameplay.physics().world().inspect(player_body(gameplay))->shape->bounds.max.y * units;
  if (!camera.pivot_height || registry_of(gameplay).all_of<Crouching>(player_entity(gameplay))) {
    camera.pivot_height = std::min(camera.pivot_height.value_or(head), head - 0.2F * units);
  }
  const Pose pose = gameplay::camera_pose(gameplay.physics(), camera, position * units);
  return {pose.position / units, pose.rotation};
}

Label entity_label(const Gameplay& gameplay, BodyId id) {
  entt::registry& registry = registry_of(gameplay);
  const ecs::Physics& physics = gameplay.physics();
  const entt::entity entity = physics.entity(id);
  if (!registry.valid(entity)) return {};
  Label label;
  if (const auto* name = registry.try_get<ecs::Name>(entity)) label.name = name->text;
  const std::optional<BodyInfo> info = physics.world().inspect(id);
  const auto parts = static_cast<std::uint32_t>(info ? info->shape->parts.size() : 0);
  const std::optional<Color> own = tint_of(registry, entity);
  for (std::uint32_t child = 0; child < parts; ++child) {
    const std::optional<Color> color = tint_of(registry, physics.collider(id, child));
    if (color) label.colors.push_back(*color);
  }
  const bool parts_differ =
      label.colors.size() == parts && std::ranges::any_of(label.colors, [&](Color color) { return color != own; });
  if (!parts_differ) label.colors.assign(own ? 1 : 0, own.value_or(Color{}));
  return label;
}

bool is_steered(const Gameplay& gameplay, BodyId id) {
  return find<ThirdPersonController>(registry_of(gameplay), gameplay.physics().entity(id)) != nullptr;
}

std::vector<HealthBar> health_bars(const Gameplay& gameplay) {
  std::vector<HealthBar> all;
  for (const auto [entity, health] : registry_of(gameplay).view<gameplay::Health>().each()) {
    if (const BodyId body = gameplay.physics().body(entity)) all.push_back({body, health.current, health.max});
  }
  return all;
}

std::vector<Blow> blows(const Gameplay& gameplay) {
  const auto body = [&](entt::entity entity) {
    return registry_of(gameplay).valid(entity) ? gameplay.physics().body(entity) : BodyId{};
  };
  std::vector<Blow> all;
  for (const gameplay::Damage& blow : gameplay.blows()) {
    all.push_back({body(blow.source), body(blow.target), blow.amount, blow.point / units_of(gameplay)});
  }
  return all;
}

std::vector<Weapon> weapons(const Gameplay& gameplay) {
  entt::registry& registry = registry_of(gameplay);
  const auto pose_of = [&](entt::entity entity) {
    const ecs::Transform transform = ecs::world_transform(registry, entity);
    return Pose{transform.position / units_of(gameplay), transform.rotation};
  };
  std::vector<Weapon> all;
  for (const auto [entity, attack] : registry.view<gameplay::MeleeAttack>().each()) {
    const BodyId bearer = gameplay.physics().body(entity);
    if (!bearer || !registry.valid(attack.anchor)) continue;
    all.push_back({bearer, inverse(pose_of(gameplay.physics().entity(bearer))) * pose_of(attack.anchor)});
  }
  return all;
}

void outline_entities(std::vector<Line>& lines, const Gameplay& gameplay) {
  const std::size_t first = lines.size();
  const float units = units_of(gameplay);
  ecs::outline_colliders(lines, registry_of(gameplay), units);
  for (Line& line : std::span(lines).subspan(first)) {
    line.from.position = line.from.position / units;
    line.to.position = line.to.position / units;
  }
}

}  // namespace plinth::playground
