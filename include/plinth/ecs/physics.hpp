// Keeps a registry and a world in step: components become commands, and rows become transforms.
#pragma once

#include <functional>

#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/checkpoint.hpp"
#include "plinth/ecs/events.hpp"
#include "plinth/ecs/joints.hpp"
#include "plinth/ecs/ragdolls.hpp"
#include "plinth/ecs/settings.hpp"
#include "plinth/ecs/vehicles.hpp"
#include "plinth/world.hpp"

namespace plinth::ecs {

namespace detail {
class Bridge;
}

/// One for a registry. The registry and the world must outlive it; it takes its bodies out of the world as it goes.
class Physics {
 public:
  /// Entities that exist already count too. Throws `Error` for bad settings.
  Physics(entt::registry& registry, World& world, const Settings& settings = {});
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  /// `before_step`, the world's step, then `after_step`.
  StepReport step();
  /// For a loop that steps the world itself, such as a `Runner`: call these around every step.
  void before_step();
  void after_step();
  /// Brings changed components into the world now, for queries to see. Each step does this anyway.
  void sync();
  /// Calls `edit`, which may only change components, and syncs. If any of that is refused, the world stays as it was,
  /// `undo` is called to put the components back, and the first problem is returned in place of being listed.
  std::optional<Problem> try_edit(const std::function<void()>& edit, const std::function<void()>& undo);

  /// These three are of the last step, and last until the next.
  [[nodiscard]] const Events& events() const;
  /// Whose `Transform` was written. That sends no `on_update` signal.
  [[nodiscard]] std::span<const entt::entity> moved() const;
  /// Those of a `sync` since that step are added at once.
  [[nodiscard]] std::span<const Problem> problems() const;
  /// Adds to `problems`, for systems built on this layer.
  void report(Problem problem);

  /// The core's queries, in world units. Overlaps give one hit a body, nearest first.
  [[nodiscard]] std::optional<EntityHit> raycast(const Ray& ray, const EntityFilter& filter = {}) const;
  /// One hit for each body on the line, nearest first.
  [[nodiscard]] std::vector<EntityHit> raycast_all(const Ray& ray, const EntityFilter& filter = {}) const;
  [[nodiscard]] std::optional<EntityHit> closest_point(const ClosestPoint& point,
                                                       const EntityFilter& filter = {}) const;
  /// The shape is one that was added to the world, so its own size is in metres.
  [[nodiscard]] std::vector<EntityHit> overlap_shape(const OverlapShape& shape, const EntityFilter& filter = {}) const;
  /// Runs on all threads. `entity(result.body())` is what a ray hit.
  void raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const EntityFilter& filter = {}) const;
  [[nodiscard]] std::optional<EntityHit> sphere_cast(const SphereCast& cast, const EntityFilter& filter = {}) const;
  [[nodiscard]] std::vector<EntityHit> overlap_sphere(const OverlapSphere& sphere,
                                                      const EntityFilter& filter = {}) const;
  [[nodiscard]] std::vector<EntityHit> overlap_box(const OverlapBox& box, const EntityFilter& filter = {}) const;
  /// One hit a collider, so a body that is made of several may come more than once.
  [[nodiscard]] std::vector<EntityHit> overlap_sphere_by_collider(const OverlapSphere& sphere,
                                                                  const EntityFilter& filter = {}) const;

  /// In world space; zero without a moving body.
  [[nodiscard]] Vec3 velocity(entt::entity entity) const;
  [[nodiscard]] Vec3 angular_velocity(entt::entity entity) const;
  /// These `sync` first, so they work on a new entity. One that cannot be done is listed in `problems`.
  void set_velocity(entt::entity entity, std::optional<Vec3> linear, std::optional<Vec3> angular = {});
  /// `impulse` is in N s. An absent `point` is the centre of mass.
  void apply_impulse(entt::entity entity, Vec3 impulse, std::optional<Vec3> point = {});
  /// Wakes a dynamic body, or stops it and puts it to sleep with all that it touches or is joined to.
  void set_awake(entt::entity entity, bool awake);
  /// Throws a character, on the floor or not. y replaces its vertical speed; x and z add to its walk until it lands.
  void launch(entt::entity entity, Vec3 velocity);
  /// Puts an entity at a pose in the world. Unlike an edit of its transform, it makes kinematic bodies push nothing.
  void teleport(entt::entity entity, const Pose& pose);

  /// The body that an entity has or is part of, for the core's own commands in metres; else 0.
  [[nodiscard]] BodyId body(entt::entity entity) const;
  [[nodiscard]] JointId joint(entt::entity entity) const;
  [[nodiscard]] entt::entity entity(BodyId body) const;
  /// Whose collider is that child of the body's compound; the body's entity if it is no compound.
  [[nodiscard]] entt::entity collider(BodyId body, std::uint32_t child) const;
  /// As of the last `sync`, in the order that they were given their `Parent`.
  [[nodiscard]] std::vector<entt::entity> children(entt::entity entity) const;

  /// The world, which entities exist, and their tracked components. It costs in proportion to the entities.
  [[nodiscard]] Checkpoint save() const;
  /// Entities made since are destroyed, and those destroyed since return under their old handles.
  void restore(const Checkpoint& checkpoint);
  /// Has checkpoints hold a copyable component of your own. Plinth's are tracked already.
  template <class Component>
  void track() {
    track(entt::type_hash<Component>::value(), &detail::SavedPoolOf<Component>::save);
  }

  [[nodiscard]] entt::registry& registry() const;
  [[nodiscard]] World& world() const;
  [[nodiscard]] const Settings& settings() const;

 private:
  void track(entt::id_type type, detail::PoolSaver saver);

  std::unique_ptr<detail::Bridge> bridge_;
};

}  // namespace plinth::ecs
