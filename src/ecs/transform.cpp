#include "ecs/transform.hpp"

#include <entt/entity/registry.hpp>
#include <ranges>

#include "plinth/math.hpp"

namespace plinth::ecs {
namespace {

using detail::mirrored;
using detail::signs_of;

/// How much `scale` stretches each axis of a frame that is turned by `rotation`.
Vec3 stretch(Vec3 scale, Quat rotation) {
  if ((scale.x == scale.y && scale.y == scale.z) || rotation == Quat{}) return scale;
  const auto along = [&](Vec3 axis) { return length(scaled(rotate(rotation, axis), scale)); };
  return scaled({along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})}, signs_of(scale));
}

}  // namespace

Vec3 operator*(const Transform& transform, Vec3 point) {
  return transform.position + rotate(transform.rotation, scaled(point, transform.scale));
}

Transform operator*(const Transform& parent, const Transform& child) {
  return {parent * child.position, parent.rotation * mirrored(child.rotation, parent.scale),
          scaled(stretch(parent.scale, child.rotation), child.scale)};
}

Transform world_transform(const entt::registry& registry, entt::entity entity) {
  const entt::entity parent = detail::parent_of(registry, entity);
  if (parent == entt::null) return detail::transform_of(registry, entity);
  std::vector<entt::entity> chain;
  detail::find_upwards(registry, entity, [&](entt::entity link) { return chain.push_back(link), false; });
  Transform world;
  for (const entt::entity link : chain | std::views::reverse) world = world * detail::transform_of(registry, link);
  return world;
}

Transform local_transform(const entt::registry& registry, entt::entity entity, const Pose& pose) {
  const Transform local = detail::transform_of(registry, entity);
  const entt::entity parent = detail::parent_of(registry, entity);
  if (parent == entt::null) return {pose.position, pose.rotation, local.scale};
  return detail::placed_within(world_transform(registry, parent), pose, local);
}

namespace detail {

Vec3 signs_of(Vec3 scale) {
  return {scale.x < 0 ? -1.0F : 1.0F, scale.y < 0 ? -1.0F : 1.0F, scale.z < 0 ? -1.0F : 1.0F};
}

Quat mirrored(Quat rotation, Vec3 scale) {
  const Vec3 signs = signs_of(scale);
  const Vec3 axis = scaled({rotation.x, rotation.y, rotation.z}, signs) * (signs.x * signs.y * signs.z);
  return {axis.x, axis.y, axis.z, rotation.w};
}

Transform placed_within(const Transform& parent, const Pose& pose, Transform local) {
  const Quat back = inverse(normalized(parent.rotation));
  const Vec3 offset = rotate(back, pose.position - parent.position);
  const auto unscaled = [](float value, float scale, float old) { return scale == 0 ? old : value / scale; };
  local.position = {unscaled(offset.x, parent.scale.x, local.position.x),
                    unscaled(offset.y, parent.scale.y, local.position.y),
                    unscaled(offset.z, parent.scale.z, local.position.z)};
  local.rotation = mirrored(back * pose.rotation, parent.scale);
  return local;
}

entt::entity parent_of(const entt::registry& registry, entt::entity entity) {
  const auto* parent = registry.try_get<Parent>(entity);
  return parent != nullptr && registry.valid(parent->entity) ? parent->entity : entt::null;
}

std::size_t max_depth(const entt::registry& registry) {
  const auto* parents = registry.storage<Parent>();
  return parents == nullptr ? 0 : parents->size();
}

Transform transform_of(const entt::registry& registry, entt::entity entity) {
  const auto* transform = registry.try_get<Transform>(entity);
  return transform == nullptr ? Transform{} : *transform;
}

}  // namespace detail
}  // namespace plinth::ecs
