#include "world/bodies/body_record.hpp"

#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>

#include "protocol/validate.hpp"
#include "world/digest.hpp"

namespace plinth::detail {

Tree BodyRecord::tree() const {
  if (character) return Tree::characters;
  if (settings.sensor) return Tree::sensors;
  return settings.type == BodyType::static_ ? Tree::fixed : Tree::moving;
}

BodyTraits BodyTraits::of(const BodyRecord& record) {
  const AddBody& body = record.settings;
  BodyTraits traits{body.id};
  if (body.report_contacts || body.report_stay) traits.flags |= reports;
  if (body.report_stay) traits.flags |= reports_stay;
  if (body.static_friction || body.friction_combine != Combine::automatic ||
      body.restitution_combine != Combine::automatic || body.surface_velocity != Vec3{} ||
      body.rolling_resistance > 0 || record.shape->has_materials) {
    traits.flags |= custom_surface;
  }
  if (record.shape->has_filters) traits.flags |= part_filters;
  if (body.attached_to) traits.flags |= attached;
  if (record.character) traits.flags |= is_character;
  if (body.one_way != Vec3{}) traits.flags |= one_way;
  if (!body.locked_axes.empty() && body.type == BodyType::dynamic) traits.flags |= locked;
  if (body.fluid_density > 0) traits.flags |= fluid;
  return traits;
}

Verdict check_record(const BodyRecord& record) {
  const AddBody& body = record.settings;
  if (body.attached_to && !body.sensor) return Problem{"attached_to", "is only for sensors; join solid bodies"};
  if (body.attached_to == body.id) return Problem{"attached_to", "must be another body"};
  if (body.fluid_density > 0 && !body.sensor) return Problem{"fluid_density", "is only for sensors"};
  if (body.locked_axes.size() > names_of(Axis{}).size()) return Problem{"locked_axes", "must name at most 6 axes"};
  if (body.type != BodyType::dynamic) return {};
  if (record.shape->solid->MustBeStatic()) {
    return Problem{"shape", "a triangle mesh, height field or plane cannot be dynamic; use a hull"};
  }
  if (record.shape->mass == 0) return Problem{"shape", "a shape with no volume cannot be dynamic"};
  if (body.fixed_position && body.fixed_rotation) {
    return Problem{"fixed_position", "with fixed_rotation leaves no motion; use a kinematic body"};
  }
  // A mass that follows from a density can be outside the range of the `mass` field. Within this one, neither it nor
  // its inverse overflows a float when squared.
  constexpr schema::Range usable_mass{"kg", 1e-12, 1e18};
  if (Verdict problem = check_number(mass_of(record), usable_mass)) return problem->within("mass");
  const Vec3 inertia = body.inertia.value_or(Vec3{});
  for (const float moment : {inertia.x, inertia.y, inertia.z}) {
    if (moment > 0 && moment < least_inertia) {
      return Problem{"inertia", "must be 0 or at least " + to_text(least_inertia) + ", got " + to_text(moment)};
    }
  }
  return {};
}

std::uint64_t digest_of(const BodyRecord& record, const Motion& motion, std::vector<std::byte>& scratch) {
  if (!record.id()) return 0;
  const std::uint64_t seed = record.shape->key + (record.enabled ? 1 : 0) + (record.character ? 2 : 0);
  const std::uint64_t digest = digest_value(record.attachment, digest_record(record.settings, scratch, seed));
  if (record.has_row()) return digest;
  const std::array place{motion.center, motion.linear_velocity, motion.angular_velocity};
  return digest_value(motion.rotation, digest_value(place, digest));
}

JPH::RefConst<JPH::Shape> solid_of(const BodyRecord& record) {
  const JPH::Shape* solid = record.shape->solid;
  if (!record.settings.center_of_mass || record.settings.type == BodyType::static_) return solid;
  return new JPH::OffsetCenterOfMassShape(solid, to_jolt(*record.settings.center_of_mass) - solid->GetCenterOfMass());
}

float mass_of(const BodyRecord& record) {
  return record.settings.type == BodyType::dynamic ? record.settings.mass.value_or(record.shape->mass) : 0;
}

}  // namespace plinth::detail
