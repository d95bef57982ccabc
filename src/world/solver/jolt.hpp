// The parts of Jolt that every file of the simulation uses, and conversions to and from its types.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "plinth/math.hpp"

static_assert(JPH_VERSION_MAJOR == 5 && JPH_VERSION_MINOR == 5 && JPH_VERSION_PATCH == 0,
              "Plinth needs Jolt 5.5.0: it reads that version's saved state, and promises that version's results");

namespace plinth::detail {

inline JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
inline JPH::Quat to_jolt(Quat q) { return {q.x, q.y, q.z, q.w}; }
inline Vec3 from_jolt(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline Quat from_jolt(JPH::QuatArg q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }
inline Bounds from_jolt(const JPH::AABox& box) { return {from_jolt(box.mMin), from_jolt(box.mMax)}; }
inline Pose pose_of(const JPH::Body& body) { return {from_jolt(body.GetPosition()), from_jolt(body.GetRotation())}; }

/// Registers Jolt's types once, unless the host already has.
void start_jolt();

}  // namespace plinth::detail
