#include "world/bodies/body.hpp"

#include "world/digest.hpp"

namespace plinth::detail {

void Body::configure(const BodyRecord& record) {
  const AddBody& settings = record.settings;
  traits = BodyTraits::of(record);
  filter = record.filter();
  type = settings.type;
  tree = record.tree();
  can_sleep = settings.can_sleep;
  continuous = settings.continuous;
  fixed_position = is_dynamic() && settings.fixed_position;
  fixed_rotation = is_dynamic() && settings.fixed_rotation;
  locks = {};
  for (const Axis axis : settings.locked_axes) {
    if (is_dynamic()) locks.add(axis);
  }
  friction = settings.friction;
  restitution = settings.restitution;
  linear_damping = is_dynamic() ? settings.linear_damping : 0;
  angular_damping = is_dynamic() ? settings.angular_damping : 0;
  gravity_scale = is_dynamic() && !fixed_position ? settings.gravity_scale : 0;

  shape = record.shape.get();
  solid = solid_of(record);
  local_center = from_jolt(solid->GetCenterOfMass());
  const std::array identity{settings.id.value, filter.layer, filter.mask};
  geometry_key = static_cast<std::uint32_t>(digest_value(local_center, digest_value(identity, shape->key)));
  if (const std::optional<Leaf>& leaf = shape->only_leaf;
      leaf && leaf->pose.position == local_center && leaf->is_solid()) {
    reach = leaf->convex.outer_radius;
    turning_reach = leaf->convex.turning_reach();
  } else {
    reach = turning_reach = length(highest(shape->bounds.max - local_center, local_center - shape->bounds.min));
  }

  const float mass = mass_of(record);
  const Vec3 moments = settings.inertia.value_or(shape->unit_inertia * mass);
  // The least radius of gyration, as a fraction of `reach`. With less, the linear part of the response to an impulse at
  // the body's rim is lost in the rounding of the angular part.
  constexpr float least_gyration_ratio = 1e-3F;
  const float least = std::max(least_inertia, mass * squared(least_gyration_ratio * reach));
  const auto invert = [&](float moment) {
    return moment > 0 && is_dynamic() && !fixed_rotation ? 1 / std::max(moment, least) : 0;
  };
  inverse_mass = is_dynamic() && !fixed_position ? 1 / mass : 0;
  inverse_inertia = {invert(moments.x), invert(moments.y), invert(moments.z)};
  inertia_rotation = settings.inertia ? settings.inertia_rotation : shape->inertia_rotation;
}

void Body::set_pose(const Pose& pose) {
  rotation = pose.rotation;
  center = pose.position + from_jolt(to_jolt(rotation) * to_jolt(local_center));
  update_bounds();
}

void Body::update_bounds() {
  axes = matrix_of(rotation);
  const std::optional<Leaf>& leaf = shape->only_leaf;
  if (leaf && leaf->is_solid()) {
    const float radius = leaf->convex.radius;
    const Bounds core = expanded(translated(shape->bounds, -local_center), -radius);
    const Bounds box = expanded(transformed(core, axes, center), radius);
    bounds = {highest(box.min, center - splat(reach)), lowest(box.max, center + splat(reach))};
  } else {
    bounds = from_jolt(solid->GetWorldSpaceBounds(to_jolt(mass_pose()), JPH::Vec3::sOne()));
  }
  swept_bounds = bounds;
}

void Body::set_velocity(std::optional<Vec3> linear, std::optional<Vec3> angular) {
  if (linear) linear_velocity = is_static() || fixed_position ? Vec3{} : no_longer_than(*linear, top_speed);
  if (angular) angular_velocity = is_static() || fixed_rotation ? Vec3{} : no_longer_than(*angular, top_spin);
  if (!locks) return;
  // Adding zero turns -0 into 0.
  linear_velocity = scaled(linear_velocity, locks.linear_freedom()) + Vec3{};
  angular_velocity = scaled(angular_velocity, locks.angular_freedom()) + Vec3{};
}

}  // namespace plinth::detail
