#pragma once

#include "plinth/ecs/transform.hpp"

namespace plinth::ecs::detail {

/// `local`, moved and turned so that `parent * local` is at `pose`.
Transform placed_within(const Transform& parent, const Pose& pose, Transform local);

/// The rotation as seen through the mirrors of `scale`. Doing this twice undoes it.
Quat mirrored(Quat rotation, Vec3 scale);
/// 1 or -1 for each axis.
Vec3 signs_of(Vec3 scale);

/// The entity's `Parent`, if that exists; else null.
entt::entity parent_of(const entt::registry& registry, entt::entity entity);
/// The most parents that an entity can have, which bounds a walk up a cycle.
std::size_t max_depth(const entt::registry& registry);
Transform transform_of(const entt::registry& registry, entt::entity entity);

/// The first of an entity and its ancestors that passes `test`, or null.
template <class Test>
entt::entity find_upwards(const entt::registry& registry, entt::entity entity, Test test) {
  for (std::size_t left = max_depth(registry) + 1; entity != entt::null && left > 0; --left) {
    if (test(entity)) return entity;
    entity = parent_of(registry, entity);
  }
  return entt::null;
}

}  // namespace plinth::ecs::detail
