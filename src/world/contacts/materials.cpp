#include "world/contacts/materials.hpp"

namespace plinth::detail {
namespace {

float combine(float a, Combine a_mode, float b, Combine b_mode, float automatic) {
  const bool both_are_set = a_mode != Combine::automatic && b_mode != Combine::automatic;
  switch (both_are_set ? std::min(a_mode, b_mode) : std::max(a_mode, b_mode)) {
    case Combine::average:
      return (a + b) / 2;
    case Combine::minimum:
      return std::min(a, b);
    case Combine::maximum:
      return std::max(a, b);
    case Combine::multiply:
      return a * b;
    default:
      return automatic;
  }
}

}  // namespace

Material material_at(const BodyRecord& record, std::uint32_t part_id) {
  if (record.shape->has_materials) {
    JPH::SubShapeID part;
    part.SetValue(part_id);
    if (const Material* own = record.shape->resolve(part).material) return *own;
  }
  const AddBody& body = record.settings;
  return {body.friction, body.restitution, body.static_friction, body.friction_combine, body.restitution_combine};
}

void blend_custom_materials(const Bodies& bodies, const Manifold& manifold, Contact& contact) {
  const Body& body = bodies[contact.body];
  const Body& base = bodies[contact.base];
  const BodyRecord& body_record = bodies.record(contact.body);
  const BodyRecord& base_record = bodies.record(contact.base);
  contact.surface_velocity =
      base.axes * base_record.settings.surface_velocity - body.axes * body_record.settings.surface_velocity;

  const Vec3 arm = contact.middle_arm();
  Material a = material_at(body_record, manifold.body_part);
  Material b = material_at(base_record, manifold.base_part);
  if (a.static_friction || b.static_friction) {
    const Vec3 point = body.center + arm;
    const Vec3 slip = body.velocity_at(point) - base.velocity_at(point) - contact.surface_velocity;
    // m/s of slip below which static friction applies. It is more than one step of gravity gives a body at rest on a
    // slope.
    constexpr float sliding_speed = 0.25F;
    if (length_squared(cross(slip, contact.normal)) < squared(sliding_speed)) {
      a.friction = a.static_friction.value_or(a.friction);
      b.friction = b.static_friction.value_or(b.friction);
    }
  }
  contact.friction =
      combine(a.friction, a.friction_combine, b.friction, b.friction_combine, std::sqrt(a.friction * b.friction));
  contact.restitution = combine(a.restitution, a.restitution_combine, b.restitution, b.restitution_combine,
                                std::max(a.restitution, b.restitution));

  // The rolling radius is the distance along the normal from the contact to the centre of mass of `body`, which is the
  // smaller of two dynamic bodies.
  const float resistance = std::max(body_record.settings.rolling_resistance, base_record.settings.rolling_resistance);
  contact.rolling_arm = resistance * std::fabs(dot(arm, contact.normal));
}

}  // namespace plinth::detail
