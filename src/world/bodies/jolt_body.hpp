// Makes Jolt's body from a record.
#pragma once

#include "world/bodies/body_record.hpp"
#include "world/solver/solver.hpp"

namespace plinth::detail {

/// m/s and rad/s. Faster bodies are slowed to these.
inline constexpr float top_speed = 1000;
inline constexpr float top_spin = 250;

/// At rest, and outside the broad phase.
JPH::Body& create_body(Solver& solver, Slot slot, const BodyRecord& record, const Pose& pose);
/// Applies every setting that Jolt can change in place.
void tune_body(Solver& solver, JPH::Body& body, const BodyRecord& record);
/// Whether it is `continuous`, and has the thickness that Jolt's sweep needs.
bool is_swept(const JPH::Body& body, const BodyRecord& record);
/// Whether going from one record to the other takes a new body.
bool needs_new_body(const BodyRecord& from, const BodyRecord& to);

/// Sets what is given, within the caps and locks. It does not wake the body.
void set_velocity(JPH::Body& body, const BodyRecord& record, std::optional<Vec3> linear, std::optional<Vec3> angular);

/// The acceleration of a dynamic body where a newton acts, if it also gives the torque `lever`.
inline float inverse_mass(const JPH::Body& body, JPH::Vec3Arg lever) {
  return body.GetMotionProperties()->GetInverseMass() + lever.Dot(body.GetInverseInertia() * lever);
}

}  // namespace plinth::detail
