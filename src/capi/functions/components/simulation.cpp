// Events, queries, motion and drawing. Most are one call of `Physics` or `Gameplay`.
#include <algorithm>

#include "capi/functions/components.hpp"
#include "capi/functions/components/handle.hpp"
#include "plinth/ecs/authoring.hpp"
#include "world/step_clock.hpp"

namespace plinth::capi {
namespace {

ecs::Transform drawn_transform(const PhysicsHandle& self, entt::entity entity, std::optional<float> alpha) {
  ecs::Transform transform = ecs::world_transform(self.registry(), entity);
  const World& world = self.physics().world();
  const BodyRow* row = alpha ? world.row(self.physics().body(entity)) : nullptr;
  if (row == nullptr) return transform;
  // The entity keeps its place on its body, and the body goes back to where it was within the step.
  const float units = self.physics().settings().units_per_metre;
  const Pose between = detail::interpolated_pose(world, *row, std::clamp(*alpha, 0.0F, 1.0F));
  const Quat turn = between.rotation * inverse(row->rotation);
  transform.position = between.position * units + rotate(turn, transform.position - row->position * units);
  transform.rotation = turn * transform.rotation;
  return transform;
}

}  // namespace

const ecs::Events& physics_events(const PhysicsHandle& self) { return self.physics().events(); }
std::span<const entt::entity> physics_moved(const PhysicsHandle& self) { return self.physics().moved(); }
std::span<const ecs::Problem> physics_problems(const PhysicsHandle& self) { return self.physics().problems(); }
std::span<const gameplay::Damage> physics_blows(const PhysicsHandle& self) { return self.game->blows(); }
std::span<const gameplay::ClipCue> physics_cues(const PhysicsHandle& self) { return self.game->cues(); }

NearestEntity physics_raycast(const PhysicsHandle& self, const Ray& ray, const OwningEntityFilter& filter) {
  return self.physics().raycast(ray, filter);
}

EntityHits physics_raycast_all(const PhysicsHandle& self, const Ray& ray, const OwningEntityFilter& filter) {
  return self.physics().raycast_all(ray, filter);
}

Packed<RayResult> physics_raycast_batch(const PhysicsHandle& self, const Packed<Ray>& rays,
                                        const OwningEntityFilter& filter) {
  Packed<RayResult> results{std::vector<RayResult>(rays.items.size())};
  self.physics().raycast_batch(rays.items, results.items, filter);
  return results;
}

NearestEntity physics_sphere_cast(const PhysicsHandle& self, const SphereCast& cast, const OwningEntityFilter& filter) {
  return self.physics().sphere_cast(cast, filter);
}

NearestEntity physics_closest_point(const PhysicsHandle& self, const ClosestPoint& point,
                                    const OwningEntityFilter& filter) {
  return self.physics().closest_point(point, filter);
}

EntityHits physics_overlap_sphere(const PhysicsHandle& self, const OverlapSphere& sphere,
                                  const OwningEntityFilter& filter) {
  return self.physics().overlap_sphere(sphere, filter);
}

EntityHits physics_overlap_sphere_by_collider(const PhysicsHandle& self, const OverlapSphere& sphere,
                                              const OwningEntityFilter& filter) {
  return self.physics().overlap_sphere_by_collider(sphere, filter);
}

EntityHits physics_overlap_box(const PhysicsHandle& self, const OverlapBox& box, const OwningEntityFilter& filter) {
  return self.physics().overlap_box(box, filter);
}

EntityHits physics_overlap_shape(const PhysicsHandle& self, const OverlapShape& shape,
                                 const OwningEntityFilter& filter) {
  return self.physics().overlap_shape(shape, filter);
}

Vec3 physics_velocity(const PhysicsHandle& self, entt::entity entity) {
  return self.physics().velocity(self.living(entity));
}

Vec3 physics_angular_velocity(const PhysicsHandle& self, entt::entity entity) {
  return self.physics().angular_velocity(self.living(entity));
}

void physics_set_velocity(PhysicsHandle& self, entt::entity entity, std::optional<Vec3> linear,
                          std::optional<Vec3> angular) {
  self.physics().set_velocity(self.living(entity), linear, angular);
}

void physics_apply_impulse(PhysicsHandle& self, entt::entity entity, Vec3 impulse, std::optional<Vec3> point) {
  self.physics().apply_impulse(self.living(entity), impulse, point);
}

void physics_set_awake(PhysicsHandle& self, entt::entity entity, bool awake) {
  self.physics().set_awake(self.living(entity), awake);
}

void physics_launch(PhysicsHandle& self, entt::entity entity, Vec3 velocity) {
  self.physics().launch(self.living(entity), velocity);
}

void physics_teleport(PhysicsHandle& self, entt::entity entity, const Pose& pose) {
  self.physics().teleport(self.living(entity), pose);
}

void physics_beat(PhysicsHandle& self, entt::entity attacker, gameplay::Beat beat) {
  self.game->beat(self.living(attacker, "attacker"), beat);
}

// Its handle is const so that a damage rule may call it.
void physics_send_damage(const PhysicsHandle& self, const gameplay::Damage& blow) { self.game->send(blow); }

BodyId physics_body_of(const PhysicsHandle& self, entt::entity entity) { return self.physics().body(entity); }
JointId physics_joint_of(const PhysicsHandle& self, entt::entity entity) { return self.physics().joint(entity); }
entt::entity physics_entity_of(const PhysicsHandle& self, BodyId body) { return self.physics().entity(body); }

entt::entity physics_collider_of(const PhysicsHandle& self, BodyId body, std::uint32_t child) {
  return self.physics().collider(body, child);
}

Entities physics_children(const PhysicsHandle& self, entt::entity entity) { return self.physics().children(entity); }

ecs::Transform physics_world_transform(const PhysicsHandle& self, entt::entity entity, std::optional<float> alpha) {
  return drawn_transform(self, self.living(entity), alpha);
}

Packed<ecs::Transform> physics_world_transforms(const PhysicsHandle& self, const Entities& entities,
                                                std::optional<float> alpha) {
  Packed<ecs::Transform> transforms;
  transforms.items.reserve(entities.size());
  for (const entt::entity entity : entities) {
    if (!self.registry().valid(entity)) {
      PhysicsHandle::throw_missing(entity, "entities[" + std::to_string(transforms.items.size()) + "]");
    }
    transforms.items.push_back(drawn_transform(self, entity, alpha));
  }
  return transforms;
}

ecs::Transform physics_local_transform(const PhysicsHandle& self, entt::entity entity, const Pose& pose) {
  return ecs::local_transform(self.registry(), self.living(entity), pose);
}

Pose physics_camera_pose(const PhysicsHandle& self, entt::entity camera, Vec3 target_position) {
  const auto* component = self.registry().try_get<gameplay::ThirdPersonCamera>(self.living(camera, "camera"));
  if (component == nullptr) throw Error("camera: has no third-person-camera");
  return gameplay::camera_pose(self.physics(), *component, target_position);
}

Packed<Line> physics_outline_colliders(const PhysicsHandle& self) {
  Packed<Line> lines;
  ecs::outline_colliders(lines.items, self.registry(), self.physics().settings().units_per_metre);
  return lines;
}

}  // namespace plinth::capi
