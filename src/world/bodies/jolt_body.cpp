#include "world/bodies/jolt_body.hpp"

namespace plinth::detail {
namespace {

/// Only an awake sensor sees sleepers, and a static body cannot be awake.
JPH::EMotionType motion_type(const AddBody& body) {
  if (body.type == BodyType::dynamic) return JPH::EMotionType::Dynamic;
  return body.type == BodyType::static_ && !body.sensor ? JPH::EMotionType::Static : JPH::EMotionType::Kinematic;
}

JPH::EAllowedDOFs freedoms(const AddBody& body) {
  using enum JPH::EAllowedDOFs;
  if (body.type != BodyType::dynamic) return All;
  if (body.fixed_rotation) return TranslationX | TranslationY | TranslationZ;
  return body.fixed_position ? RotationX | RotationY | RotationZ : All;
}

void set_mass(JPH::MotionProperties& motion, const BodyRecord& record) {
  const AddBody& body = record.settings;
  const float mass = mass_of(record);
  const Vec3 moments = body.inertia.value_or(record.shape->unit_inertia * mass);
  const auto invert = [&](float moment) {
    return moment > 0 && !body.fixed_rotation ? 1 / std::max(moment, 1e-15F) : 0;
  };
  motion.SetInverseMass(body.fixed_position ? 0 : 1 / mass);
  motion.SetInverseInertia({invert(moments.x), invert(moments.y), invert(moments.z)},
                           to_jolt(body.inertia ? body.inertia_rotation : record.shape->inertia_rotation));
}

/// Jolt would put a slow kinematic body to sleep, and so stop it.
void allow_sleep(JPH::Body& body, const BodyRecord& record) {
  const bool cruising = body.IsKinematic() && (body.GetLinearVelocity() != JPH::Vec3::sZero() ||
                                               body.GetAngularVelocity() != JPH::Vec3::sZero());
  body.SetAllowSleeping(record.settings.can_sleep && !cruising);
}

}  // namespace

JPH::Body& create_body(Solver& solver, Slot slot, const BodyRecord& record, const Pose& pose) {
  JPH::BodyCreationSettings settings(solid_of(record), to_jolt(pose.position), to_jolt(pose.rotation),
                                     motion_type(record.settings), 0);
  settings.mIsSensor = record.settings.sensor;
  settings.mAllowedDOFs = freedoms(record.settings);
  // Jolt counts a kinematic body's gravity in a bounce.
  settings.mGravityFactor = 0;
  settings.mMaxLinearVelocity = top_speed;
  settings.mMaxAngularVelocity = top_spin;
  // Merging contacts would give them all one part's material.
  settings.mUseManifoldReduction = !record.shape->has_materials;
  // A stand-in until `tune_body` sets the mass.
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
  settings.mMassPropertiesOverride.mMass = 1;
  settings.mMassPropertiesOverride.mInertia = JPH::Mat44::sIdentity();
  JPH::Body& body = solver.create(JPH::BodyID(slot, record.sequence), settings, record.layer_key());
  tune_body(solver, body, record);
  return body;
}

void tune_body(Solver& solver, JPH::Body& body, const BodyRecord& record) {
  const AddBody& settings = record.settings;
  body.SetUserData(std::bit_cast<JPH::uint64>(BodyTraits::of(record)));
  body.SetFriction(settings.friction);
  body.SetRestitution(settings.restitution);
  if (body.IsStatic()) return;
  allow_sleep(body, record);
  if (!body.IsDynamic()) return;
  JPH::MotionProperties& motion = *body.GetMotionProperties();
  motion.SetLinearDamping(settings.linear_damping);
  motion.SetAngularDamping(settings.angular_damping);
  motion.SetGravityFactor(settings.gravity_scale);
  set_mass(motion, record);
  const bool swept = is_swept(body, record);
  solver.bodies().SetMotionQuality(body.GetID(),
                                   swept ? JPH::EMotionQuality::LinearCast : JPH::EMotionQuality::Discrete);
}

bool is_swept(const JPH::Body& body, const BodyRecord& record) {
  return record.settings.continuous && body.GetShape()->GetInnerRadius() > 0;
}

bool needs_new_body(const BodyRecord& from, const BodyRecord& to) {
  return from.shape->key != to.shape->key || from.settings.type != to.settings.type ||
         from.layer_key() != to.layer_key() || from.settings.center_of_mass != to.settings.center_of_mass ||
         freedoms(from.settings) != freedoms(to.settings);
}

void set_velocity(JPH::Body& body, const BodyRecord& record, std::optional<Vec3> linear, std::optional<Vec3> angular) {
  if (record.settings.type == BodyType::static_) return;
  if (linear) body.SetLinearVelocityClamped(to_jolt(*linear));
  if (angular) body.SetAngularVelocityClamped(to_jolt(*angular));
  allow_sleep(body, record);
}

}  // namespace plinth::detail
