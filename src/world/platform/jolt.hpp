// The parts of Jolt that every file of the simulation uses, and conversions to and from its types.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include "plinth/math.hpp"
#include "world/platform/memory.hpp"

static_assert(JPH_VERSION_MAJOR == 5 && JPH_VERSION_MINOR == 5 && JPH_VERSION_PATCH == 0,
              "Plinth needs Jolt 5.5.0: the simulation id promises that version's shapes, bit for bit");

namespace plinth::detail {

inline JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
inline JPH::Quat to_jolt(Quat q) { return {q.x, q.y, q.z, q.w}; }
inline JPH::AABox to_jolt(const Bounds& box) { return {to_jolt(box.min), to_jolt(box.max)}; }
inline JPH::Mat44 to_jolt(const Pose& pose) {
  return JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position));
}
inline Vec3 from_jolt(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline Quat from_jolt(JPH::QuatArg q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }
inline Bounds from_jolt(const JPH::AABox& box) { return {from_jolt(box.mMin), from_jolt(box.mMax)}; }

/// Registers Jolt's types once, unless the host already has.
void start_jolt();

}  // namespace plinth::detail
