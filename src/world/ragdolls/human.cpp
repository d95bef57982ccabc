#include "plinth/math.hpp"
#include "plinth/skeleton.hpp"
#include "protocol/validate.hpp"
#include "world/platform/float_mode.hpp"

namespace plinth {

Skeleton human_skeleton(float height) {
  const detail::StandardFloats floats;
  if (detail::Verdict problem = detail::check_number(height, schema::size)) problem->raise("height");
  Skeleton skeleton;
  // Lengths are shares of the height. It returns the new bone's index.
  const auto add = [&](std::optional<std::uint32_t> parent, Vec3 position, float radius, std::optional<Vec3> tip = {}) {
    skeleton.bones.push_back({.parent = parent, .position = position * height, .radius = radius * height});
    if (tip) skeleton.bones.back().tip = *tip * height;
    return static_cast<std::uint32_t>(skeleton.bones.size() - 1);
  };
  add({}, {0, 0.53F, 0}, 0.072F);
  add(human_bone::hips, {0, 0.08F, 0}, 0.066F);
  add(human_bone::spine, {0, 0.11F, 0}, 0.076F);
  add(human_bone::chest, {0, 0.145F, 0}, 0.055F, Vec3{0, 0.135F, 0});
  for (const float side : {1.0F, -1.0F}) {
    const std::uint32_t upper_arm = add(human_bone::chest, {side * 0.105F, 0.09F, 0}, 0.028F);
    const std::uint32_t forearm = add(upper_arm, {side * 0.16F, 0, 0}, 0.023F);
    add(forearm, {side * 0.145F, 0, 0}, 0.02F, Vec3{side * 0.09F, 0, 0});
  }
  for (const float side : {1.0F, -1.0F}) {
    const std::uint32_t thigh = add(human_bone::hips, {side * 0.052F, -0.02F, 0}, 0.043F);
    const std::uint32_t shin = add(thigh, {0, -0.235F, 0}, 0.031F);
    add(shin, {0, -0.25F, 0}, 0.025F, Vec3{0, 0, 0.12F});
  }
  return skeleton;
}

}  // namespace plinth
