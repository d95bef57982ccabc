#pragma once

#include "assets/level/description.hpp"

namespace plinth::assets {

/// A joint's frame, and the body that holds it.
struct JointEnd {
  BodyId body{};
  /// In that body's space.
  Pose frame{};
  Pose world_frame{};
};

struct JointPlan {
  /// Without ids. There are several when no one joint can hold all the rules.
  std::vector<AddJoint> joints{};
  std::vector<std::string> warnings{};
};

/// The rules measure `moving` against `base`. `scale` multiplies lengths along each axis; negative mirrors.
[[nodiscard]] JointPlan plan_joint(const JointRules& rules, const JointEnd& base, const JointEnd& moving, Vec3 scale);

}  // namespace plinth::assets
