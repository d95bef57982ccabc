#include <algorithm>

#include "gameplay/systems.hpp"

namespace plinth::gameplay {
namespace {

constexpr Vec3 world_up{0, 1, 0};
constexpr Vec3 local_forward{0, 0, -1};
/// A unit vector whose horizontal part is shorter than this points straight up or down, and has no heading.
constexpr float least_horizontal_length = 1e-3F;
/// A wanted speed under this share of the present one is slowing down. Rounding alone must not count as that.
constexpr float slowing_ratio = 0.999F;
/// rad. A smaller turn is skipped, so that a character that faces the right way does not edit its transform.
constexpr float least_turn = 1e-4F;
/// A character that reaches under this share of the speed that it asks for is blocked.
constexpr float blocked_ratio = 0.25F;
/// The share of the camera's radius by which its pivot stays below a ceiling, so that the next cast starts clear.
constexpr float ceiling_gap = 1.0F / 16;

// The defaults of optional fields.
/// m/s
constexpr float default_move_speed = 3.2F;
/// m/s2
constexpr float default_acceleration = 24, default_deceleration = 32;
/// m
constexpr float default_probe_radius = 0.15F, default_pivot_height = 0.9F, default_camera_distance = 4.2F;

Vec3 horizontal(Vec3 v) { return {v.x, 0, v.z}; }

Vec3 ground_forward(Quat rotation) {
  const Vec3 forward = rotate(rotation, local_forward);
  if (length(horizontal(forward)) > least_horizontal_length) return normalized(horizontal(forward));
  // For a camera that looks straight down, forward is towards the top of the screen.
  return normalized(horizontal(rotate(rotation, world_up) * -forward.y), local_forward);
}

/// The stick as a horizontal vector no longer than 1.
Vec3 stick_in_world(const entt::registry& registry, const ThirdPersonController& controller) {
  Vec3 forward = local_forward;
  if (const auto* camera = registry.try_get<ThirdPersonCamera>(controller.camera)) {
    // Its transform is a step behind its yaw.
    if (std::isfinite(camera->yaw)) forward = rotate(axis_angle(world_up, radians(camera->yaw)), local_forward);
  } else if (registry.valid(controller.camera)) {
    forward = ground_forward(ecs::world_transform(registry, controller.camera).rotation);
  }
  const Vec3 stick = forward * controller.stick_forward + cross(forward, world_up) * controller.stick_right;
  return stick / std::max(1.0F, length(stick));
}

void steer(const ThirdPersonController& controller, ecs::CharacterController& character, Vec3 stick, float units,
           float seconds) {
  const Vec3 wanted = stick * detail::or_metres(controller.move_speed, default_move_speed, units);
  const Vec3 asked = horizontal(character.velocity);
  const bool slowing = length(wanted) < length(asked) * slowing_ratio;
  const float rate = slowing ? detail::or_metres(controller.deceleration, default_deceleration, units)
                             : detail::or_metres(controller.acceleration, default_acceleration, units);
  const float most = rate * (character.is_on_floor ? 1 : controller.air_control) * seconds;
  const float gap = length(wanted - asked);
  const Vec3 next = gap <= most ? wanted : lerp(asked, wanted, most / gap);
  character.velocity = {next.x, character.velocity.y, next.z};
}

void try_jump(ecs::Physics& physics, entt::entity entity, ThirdPersonController& controller,
              ecs::CharacterController& character, float seconds) {
  if (character.is_on_floor && !controller.jumped) controller.coyote_left = controller.coyote_time;
  // It is rising faster than a jump would, so a late jump would only slow it.
  if (!character.is_on_floor && character.real_velocity.y > controller.jump_speed) controller.coyote_left = -1;
  if (std::exchange(controller.jump, false)) controller.buffer_left = controller.jump_buffer;
  controller.jumped = controller.jump_speed > 0 && controller.coyote_left >= 0 && controller.buffer_left >= 0;
  const auto run_down = [&](float& left) { left = controller.jumped || left < seconds ? -1 : left - seconds; };
  run_down(controller.coyote_left);
  run_down(controller.buffer_left);
  if (!controller.jumped) return;
  if (character.is_on_floor) {
    character.velocity.y = controller.jump_speed;
  } else {
    physics.launch(entity, {0, controller.jump_speed, 0});
  }
}

void turn(entt::registry& registry, entt::entity entity, Vec3 towards, float most) {
  const ecs::Transform world = ecs::world_transform(registry, entity);
  const Vec3 facing = ground_forward(world.rotation);
  const float angle = std::clamp(portable::atan2(cross(facing, towards).y, dot(facing, towards)), -most, most);
  if (!(std::fabs(angle) > least_turn)) return;
  const Quat rotation = normalized(axis_angle(world_up, angle) * world.rotation);
  ecs::Transform local = ecs::detail::transform_of(registry, entity);
  local.rotation = ecs::local_transform(registry, entity, {world.position, rotation}).rotation;
  registry.emplace_or_replace<ecs::Transform>(entity, local);
}

/// How far the camera's sphere can go along a unit direction.
float clear_distance(const ecs::Physics& physics, const SphereCast& cast, const ecs::EntityFilter& filter) {
  const std::optional<ecs::EntityHit> hit = physics.sphere_cast(cast, filter);
  if (!hit) return cast.max_distance;
  if (!hit->started_inside) return hit->distance;
  // The sphere began in a wall, so its cast gives no distance. Its centre is still outside, so a ray does.
  const auto thin = physics.raycast({cast.origin, cast.direction, cast.max_distance + cast.radius}, filter);
  return thin ? std::max(0.0F, thin->distance - cast.radius) : cast.max_distance;
}

}  // namespace

Pose camera_pose(const ecs::Physics& physics, const ThirdPersonCamera& camera, Vec3 target_position) {
  if (const std::optional<std::string> fault = ecs::detail::fault_in(camera)) throw Error(*fault);
  const float units = physics.settings().units_per_metre;
  const float radius = detail::or_metres(camera.probe_radius, default_probe_radius, units);
  const ecs::EntityFilter filter{.layers = camera.layers, .exclude = camera.target, .back_faces = true};

  // Under a low ceiling, the pivot would otherwise be in the room above.
  float height = detail::or_metres(camera.pivot_height, default_pivot_height, units);
  if (height > 0) {
    const auto ceiling = physics.sphere_cast({target_position, world_up, height, radius}, filter);
    if (ceiling && !ceiling->started_inside) height = std::max(0.0F, ceiling->distance - radius * ceiling_gap);
  }
  const Vec3 pivot = target_position + world_up * height;

  const float pitch = std::clamp(camera.pitch, camera.pitch_limits.low, camera.pitch_limits.high);
  const Quat rotation = axis_angle(world_up, radians(camera.yaw)) * axis_angle({1, 0, 0}, radians(-pitch));
  const Vec3 back = rotate(rotation, -local_forward);
  const float distance = detail::or_metres(camera.distance, default_camera_distance, units);
  return {pivot + back * clear_distance(physics, {pivot, back, distance, radius}, filter), rotation};
}

namespace detail {

void drive_controllers(ecs::Physics& physics) {
  entt::registry& registry = physics.registry();
  const float units = physics.settings().units_per_metre;
  const float seconds = seconds_per_step(physics);
  for (auto [entity, controller] : registry.storage<ThirdPersonController>().each()) {
    auto* character = registry.try_get<ecs::CharacterController>(entity);
    if (character == nullptr) physics.report({entity, "third-person-controller: needs a character-controller"});
    if (character == nullptr || !accept(physics, entity, controller)) continue;
    if (!character->enabled) {
      controller.jump = controller.jumped = false;
      controller.coyote_left = controller.buffer_left = -1;
      continue;
    }
    const Vec3 stick = stick_in_world(registry, controller);
    steer(controller, *character, stick, units, seconds);
    try_jump(physics, entity, controller, *character, seconds);
    if (stick == Vec3{}) continue;
    // It faces where it went, or where it is trying to go while it is blocked.
    const Vec3 went = horizontal(character->real_velocity);
    const bool going = length(went) > blocked_ratio * length(horizontal(character->velocity));
    turn(registry, entity, going ? went : stick, radians(controller.rotation_speed) * seconds);
  }
}

void read_speeds(entt::registry& registry) {
  for (auto [entity, controller] : registry.storage<ThirdPersonController>().each()) {
    const auto* character = registry.try_get<ecs::CharacterController>(entity);
    controller.speed = character == nullptr ? 0 : length(horizontal(character->real_velocity));
  }
}

void check_cameras(ecs::Physics& physics) {
  for (auto [entity, camera] : physics.registry().storage<ThirdPersonCamera>().each()) {
    if (!accept(physics, entity, camera)) continue;
    camera.pitch = std::clamp(camera.pitch, camera.pitch_limits.low, camera.pitch_limits.high);
  }
}

void place_cameras(ecs::Physics& physics) {
  entt::registry& registry = physics.registry();
  for (auto [entity, camera] : registry.storage<ThirdPersonCamera>().each()) {
    if (!registry.valid(camera.target) || ecs::detail::fault_in(camera)) continue;
    try {
      const Pose pose = camera_pose(physics, camera, ecs::world_transform(registry, camera.target).position);
      registry.emplace_or_replace<ecs::Transform>(entity, ecs::local_transform(registry, entity, pose));
    } catch (const Error& error) {
      physics.report({entity, std::string("third-person-camera: ") + error.what()});
    }
  }
}

}  // namespace detail
}  // namespace plinth::gameplay
