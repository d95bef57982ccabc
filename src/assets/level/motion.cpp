#include "assets/level/motion.hpp"

namespace plinth::assets {
namespace {

Vec3 box_inertia(float mass, Vec3 size) {
  const Vec3 squares = scaled(size, size);
  return Vec3{squares.y + squares.z, squares.z + squares.x, squares.x + squares.y} * (mass / 12);
}

}  // namespace

std::vector<std::string> apply_motion(AddBody& body, const Motion& motion, const Placement& placement,
                                      const std::optional<Bounds>& bounds, float units) {
  std::vector<std::string> warnings;
  const auto sign = [](float value) { return value < 0 ? -1.0F : 1.0F; };
  const Vec3 mirror{sign(placement.scale.x), sign(placement.scale.y), sign(placement.scale.z)};
  // A turn about an axis is reversed by a mirror along either of the others.
  const Vec3 turn_mirror{mirror.y * mirror.z, mirror.z * mirror.x, mirror.x * mirror.y};

  body.type = motion.type;
  body.linear_velocity = motion.linear_velocity * units;
  body.angular_velocity = motion.angular_velocity;
  if (motion.velocity_in_node_space) {
    body.linear_velocity = rotate(body.rotation, scaled(body.linear_velocity, mirror));
    body.angular_velocity = rotate(body.rotation, scaled(body.angular_velocity, turn_mirror));
  }
  if (motion.type == BodyType::static_) {
    if (body.linear_velocity != Vec3{} || body.angular_velocity != Vec3{}) {
      warnings.emplace_back("is static, so its velocity is ignored");
    }
    body.linear_velocity = body.angular_velocity = {};
    return warnings;
  }

  body.gravity_scale = motion.gravity_scale;
  body.mass = motion.mass;
  if (motion.center_of_mass) body.center_of_mass = placement.stretch * *motion.center_of_mass;
  if (motion.inertia) {
    body.inertia = *motion.inertia * (units * units);
    const Quat axes = motion.inertia_rotation;
    body.inertia_rotation = {axes.x * turn_mirror.x, axes.y * turn_mirror.y, axes.z * turn_mirror.z, axes.w};
  }
  if (motion.type != BodyType::dynamic) return warnings;

  const Vec3 size = bounds ? bounds->max - bounds->min : Vec3{1, 1, 1};
  if (!bounds) {
    if (!body.mass && !motion.infinite_mass)
      warnings.emplace_back("has neither a mass nor a collider, so it weighs 1 kg");
    body.mass = body.mass.value_or(1);
    body.inertia = body.inertia.value_or(box_inertia(*body.mass, size));
  }
  if (body.inertia && !motion.zero_inertia_is_infinite) {
    const Vec3 given = *body.inertia, box = box_inertia(body.mass.value_or(1), size);
    body.inertia = {given.x > 0 ? given.x : box.x, given.y > 0 ? given.y : box.y, given.z > 0 ? given.z : box.z};
    if (body.inertia != given)
      warnings.emplace_back("the moments of inertia that are 0 are taken from its bounding box");
  }
  if (!motion.infinite_mass) return warnings;
  if (body.inertia == Vec3{}) {
    body.type = BodyType::kinematic;
    return warnings;
  }
  body.fixed_position = true;
  if (body.linear_velocity != Vec3{}) warnings.emplace_back("has infinite mass but can turn, so it stays in place");
  body.linear_velocity = {};
  return warnings;
}

}  // namespace plinth::assets
