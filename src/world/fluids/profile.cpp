#include "world/fluids/profile.hpp"

#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>

namespace plinth::detail {
namespace {

float frustum_volume(Profile::Ring low, Profile::Ring high) {
  return pi / 3 * (high.y - low.y) * (squared(low.radius) + low.radius * high.radius + squared(high.radius));
}

}  // namespace

Profile::Profile(const Convex& convex, std::size_t chords) {
  if (convex.is_round()) {
    trace_capsule({-convex.half.y, convex.radius}, {convex.half.y, convex.radius}, chords);
    return;
  }
  if (convex.kind == Convex::Kind::cylinder) {
    trace_cylinder({-convex.half.y, convex.half.x}, {convex.half.y, convex.half.x});
    return;
  }
  const Bounds box = from_jolt(convex.solid->GetLocalBounds());
  const bool is_capsule = convex.solid->GetSubType() == JPH::EShapeSubType::TaperedCapsule;
  std::array<Ring, 2> ends{};
  if (is_capsule) {
    const auto& solid = static_cast<const JPH::TaperedCapsuleShape&>(*convex.solid);
    ends = {Ring{box.min.y + solid.GetBottomRadius(), solid.GetBottomRadius()},
            Ring{box.max.y - solid.GetTopRadius(), solid.GetTopRadius()}};
  } else {
    const auto& solid = static_cast<const JPH::TaperedCylinderShape&>(*convex.solid);
    ends = {Ring{box.min.y, solid.GetBottomRadius()}, Ring{box.max.y, solid.GetTopRadius()}};
  }
  for (Ring& end : ends) end = {end.y * convex.scale.y, end.radius * std::fabs(convex.scale.x)};
  if (convex.scale.y < 0) std::swap(ends[0], ends[1]);
  is_capsule ? trace_capsule(ends[0], ends[1], chords) : trace_cylinder(ends[0], ends[1]);
}

void Profile::trace_cylinder(Ring bottom, Ring top) {
  for (const Ring ring : {Ring{bottom.y, 0}, bottom, top, Ring{top.y, 0}}) rings_[count_++] = ring;
  volume_ = frustum_volume(bottom, top);
}

void Profile::trace_capsule(Ring bottom, Ring top, std::size_t chords) {
  // The side touches both balls at the latitude that has this sine.
  const float rise = top.y > bottom.y ? std::clamp((bottom.radius - top.radius) / (top.y - bottom.y), -1.0F, 1.0F) : 0;
  const float run = std::sqrt(1 - squared(rise));
  const float latitude = fast_atan2(rise, run);
  const auto trace_arc = [&](Ring ball, float from, float to, std::size_t count) {
    for (std::size_t i = 0; i <= count; ++i) {
      const auto [sin, cos] = portable::sin_cos(from + (to - from) * static_cast<float>(i) / static_cast<float>(count));
      rings_[count_++] = {ball.y + ball.radius * sin, ball.radius * cos};
    }
  };
  const auto share = static_cast<std::size_t>(std::round(static_cast<float>(chords) * (latitude / pi + 0.5F)));
  const std::size_t below = std::clamp<std::size_t>(share, 1, chords - 1);
  trace_arc(bottom, -pi / 2, latitude, below);
  trace_arc(top, latitude, pi / 2, chords - below);
  rings_.front().radius = rings_[count_ - 1].radius = 0;
  volume_ = cap_volume(bottom.radius, bottom.radius * (1 + rise)) + frustum_volume(rings_[below], rings_[below + 1]) +
            cap_volume(top.radius, top.radius * (1 - rise));
}

float Profile::widening() const {
  // A regular polygon's area over that of the circle through its corners.
  constexpr float polygon_share = turn_steps * turn_cosines[turn_steps / 4 - 1] / (2 * pi);
  float joined = 0;
  for (std::size_t i = 1; i < count_; ++i) joined += frustum_volume(rings_[i - 1], rings_[i]);
  return joined > 0 ? std::sqrt(volume_ / (joined * polygon_share)) : 1;
}

}  // namespace plinth::detail
