#include "assets/level/joints.hpp"

#include <algorithm>

namespace plinth::assets {
namespace {

constexpr auto far_travel = static_cast<float>(schema::travel.max);
constexpr Interval locked{0, 0};
/// rad: lets half a turn be written as 3.1416.
constexpr float angle_slack = 1e-3F;

bool passes_half_a_turn(const std::optional<Interval>& angles) {
  return angles && (angles->low < -pi - angle_slack || angles->high > pi + angle_slack);
}

/// The freedoms of one six-axis joint, by the file's axes: three linear, then three angular.
struct Freedoms {
  std::array<JointAxis, 6> axes{};
  /// The axis that a cone stands on.
  std::optional<std::uint32_t> cone{};

  [[nodiscard]] bool is_locked(std::uint32_t axis) const {
    return axes[axis].limits == locked && axes[axis].stiffness == 0;
  }
};

void set_limit(JointAxis& axis, Interval range, const Limit& limit) {
  axis.limits = range;
  if (!limit.stiffness) return;
  // N/m or N m/rad. In the file a stiffness of 0 leaves only damping, but in the core it makes the limit hard.
  constexpr float least_stiffness = 1e-6F;
  axis.stiffness = std::clamp(*limit.stiffness, least_stiffness, static_cast<float>(schema::effort.max));
  axis.damping = std::min(limit.damping, static_cast<float>(schema::effort.max));
}

/// The solver twists about X and swings about Y and Z, and only a twist can go all the way round.
std::uint32_t choose_twist(const Freedoms& freedoms) {
  if (freedoms.cone) return *freedoms.cone;
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    if (passes_half_a_turn(freedoms.axes[3 + axis].limits)) return axis;
  }
  std::array<float, 3> widths{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Interval range = freedoms.axes[3 + axis].limits.value_or(Interval{-pi, pi});
    widths[axis] = range.high - range.low;
  }
  const bool all_alike = widths[0] == widths[1] && widths[1] == widths[2];
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    if (all_alike ? freedoms.axes[3 + axis].max_drive_force > 0 : widths[(axis + 1) % 3] == widths[(axis + 2) % 3])
      return axis;
  }
  return static_cast<std::uint32_t>(std::ranges::max_element(widths) - widths.begin());
}

class JointPlanner {
 public:
  JointPlanner(const JointRules& rules, const JointEnd& base, const JointEnd& moving, Vec3 scale)
      : rules_(rules), base_(base), moving_(moving), length_scale_(std::fabs(scale.x)) {
    const auto sign = [](float value) { return value < 0 ? -1.0F : 1.0F; };
    factors_ = {scale.x, scale.y, scale.z, sign(scale.y * scale.z), sign(scale.z * scale.x), sign(scale.x * scale.y)};
  }

  JointPlan plan() {
    plan_.warnings = rules_.notes;
    for (const Limit& limit : rules_.limits) {
      if (limit.stiffness == 0 && limit.damping == 0) continue;
      if (limit.axes.size() > 1) {
        add_round(limit);
      } else {
        limit.angular ? add_turn(limit) : add_slide(limit);
      }
    }
    for (const JointAxis& drive : rules_.drives) add_drive(drive);
    if (sets_.empty() && plan_.joints.empty()) sets_.emplace_back();
    std::vector<AddJoint> joints;
    joints.reserve(sets_.size());
    for (const Freedoms& freedoms : sets_) {
      const std::optional<AddJoint> simple = as_simple(freedoms);
      joints.push_back(simple ? *simple : as_six_axis(freedoms));
    }
    plan_.joints.insert(plan_.joints.begin(), joints.begin(), joints.end());
    return std::move(plan_);
  }

 private:
  template <class Predicate>
  Freedoms& first_set_with(Predicate has_room) {
    const auto found = std::ranges::find_if(sets_, has_room);
    return found != sets_.end() ? *found : sets_.emplace_back();
  }

  void add_range(std::uint32_t axis, Interval range, const Limit& limit) {
    set_limit(first_set_with([&](const Freedoms& set) { return !set.axes[axis].limits; }).axes[axis], range, limit);
  }

  /// Scaled and mirrored as the joint's frame is.
  [[nodiscard]] Interval in_frame(std::uint32_t axis, float min, float max) const {
    // Adding 0 keeps a mirrored 0 from being -0.
    const auto bound = [&](float value) { return std::clamp(value * factors_[axis], -far_travel, far_travel) + 0.0F; };
    return {std::min(bound(min), bound(max)), std::max(bound(min), bound(max))};
  }

  void add_slide(const Limit& limit) {
    const float open = std::numeric_limits<float>::max();
    const Interval range = in_frame(limit.axes[0], limit.min.value_or(-open), limit.max.value_or(open));
    if (range != Interval{-far_travel, far_travel}) add_range(limit.axes[0], range, limit);
  }

  void add_turn(const Limit& limit) {
    if (!limit.min && !limit.max) return;
    const float min = limit.min ? *limit.min : std::min(*limit.max, 0.0F) - pi;
    const float max = limit.max ? *limit.max : std::max(min, 0.0F) + pi;
    const Interval range = in_frame(3 + limit.axes[0], min, max);
    const float span = range.high - range.low;
    if (span < 2 * pi - angle_slack) {
      if (!limit.min || !limit.max)
        plan_.warnings.emplace_back("the open end of an angular limit stops after half a turn");
      add_range(3 + limit.axes[0], range, limit);
    } else if (span > 2 * pi + angle_slack && range != Interval{-far_travel, far_travel}) {
      plan_.warnings.emplace_back("an angular limit spans more than a whole turn, so it has no stops");
    }
  }

  [[nodiscard]] bool is_held(std::uint32_t axis) const {
    return std::ranges::any_of(rules_.limits, [&](const Limit& limit) {
      return !limit.angular && !limit.stiffness && limit.max == 0 && std::ranges::count(limit.axes, axis) != 0 &&
             (limit.min == 0 || limit.axes.size() > 1);
    });
  }

  void add_round(const Limit& limit) {
    const float end = limit.angular ? pi : far_travel, factor = limit.angular ? 1 : length_scale_;
    const float least = std::clamp(limit.min.value_or(0) * factor, 0.0F, end);
    const float most = limit.max ? std::clamp(*limit.max * factor, 0.0F, end) : end;
    if (least == 0 && most == end) return;
    const std::uint32_t first = limit.angular ? 3 : 0;
    const std::uint32_t remaining = limit.axes.size() == 2 ? 3 - limit.axes[0] - limit.axes[1] : 0;

    if (most > 0 && !limit.angular && (limit.axes.size() == 3 || is_held(remaining)))
      return add_distance({least, most}, limit);
    if (least > 0) plan_.warnings.emplace_back("the minimum of a limit over several axes is left out");
    if (most == end) return;
    if (most > 0 && limit.angular) {
      Freedoms& set = first_set_with([&](const Freedoms& other) {
        return !other.cone && !other.axes[3 + (remaining + 1) % 3].limits &&
               !other.axes[3 + (remaining + 2) % 3].limits;
      });
      set.cone = remaining;
      for (const std::uint32_t step : {1U, 2U}) set_limit(set.axes[3 + (remaining + step) % 3], {-most, most}, limit);
      if (limit.axes.size() == 2) return;
      plan_.warnings.emplace_back("a limit on the total angle is taken as a cone and a twist, each of that angle");
      return add_range(3, {-most, most}, limit);
    }
    if (most > 0)
      plan_.warnings.emplace_back("a limit on the distance from a line is taken as a square about the line");
    for (const std::uint32_t axis : limit.axes) add_range(first + axis, {0 - most, most}, limit);
  }

  void add_distance(Interval range, const Limit& limit) {
    AddJoint joint = between(JointType::distance);
    joint.limits = range;
    if (limit.stiffness) {
      JointAxis spring;
      set_limit(spring, range, limit);
      joint.stiffness = spring.stiffness;
      joint.damping = spring.damping;
    }
    plan_.joints.push_back(std::move(joint));
  }

  void add_drive(JointAxis drive) {
    const auto axis = static_cast<std::size_t>(drive.axis);
    JointAxis& slot =
        first_set_with([&](const Freedoms& set) { return set.axes[axis].max_drive_force == 0; }).axes[axis];
    drive.drive_position *= factors_[axis];
    drive.drive_speed *= factors_[axis];
    drive.limits = slot.limits;
    drive.stiffness = slot.stiffness;
    drive.damping = slot.damping;
    slot = drive;
  }

  [[nodiscard]] AddJoint between(JointType type) const {
    return {.type = type,
            .body = moving_.body,
            .connected = base_.body,
            .anchor = moving_.frame.position,
            .connected_anchor = base_.frame.position};
  }

  /// A fixed, point, hinge or slider joint, if one is exactly equivalent. Those are stiffer, and report their position.
  [[nodiscard]] std::optional<AddJoint> as_simple(const Freedoms& set) const {
    std::vector<std::uint32_t> open;
    for (std::uint32_t axis = 0; axis < 6; ++axis) {
      if (set.axes[axis].stiffness > 0 || set.axes[axis].max_drive_force > 0) return {};
      if (!set.is_locked(axis)) open.push_back(axis);
    }
    const auto is_free_turn = [&](std::uint32_t axis) { return axis >= 3 && !set.axes[axis].limits; };
    if (open.size() == 3 && std::ranges::all_of(open, is_free_turn)) return between(JointType::point);

    // The other kinds take the starting pose as their zero, so the two frames must coincide: within this much, in m
    // and in half radians, which covers an exporter's rounding.
    constexpr float coincident = 1e-4F;
    const Pose offset = inverse(base_.world_frame) * moving_.world_frame;
    const Quat turn = offset.rotation;
    if (open.size() > 1 || length(offset.position) > coincident || length({turn.x, turn.y, turn.z}) > coincident)
      return {};
    if (open.empty()) return between(JointType::fixed);
    AddJoint joint = between(open[0] < 3 ? JointType::slider : JointType::hinge);
    constexpr std::array<Vec3, 3> unit_axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    joint.axis = rotate(moving_.frame.rotation, unit_axes[open[0] % 3]);
    joint.limits = set.axes[open[0]].limits;
    return joint;
  }

  [[nodiscard]] AddJoint as_six_axis(const Freedoms& set) {
    // Each takes X to the axis of its index, and Y and Z to the two after it.
    constexpr std::array<Quat, 3> cycles{{{}, {0.5F, 0.5F, 0.5F, 0.5F}, {-0.5F, -0.5F, -0.5F, 0.5F}}};
    const std::uint32_t twist = choose_twist(set);
    AddJoint joint = between(JointType::six_axis);
    joint.frame = moving_.frame.rotation * cycles[twist];
    joint.connected_frame = base_.frame.rotation * cycles[twist];
    joint.round_swing = set.cone.has_value();
    for (std::uint32_t axis = 0; axis < 6; ++axis) {
      JointAxis freedom = set.axes[axis / 3 * 3 + (axis + twist) % 3];
      freedom.axis = static_cast<Axis>(axis);
      if (axis >= 3 && passes_half_a_turn(freedom.limits)) fit_in_half_a_turn(freedom, joint);
      if (freedom.limits || freedom.max_drive_force > 0) joint.axes.push_back(freedom);
    }
    return joint;
  }

  /// A six-axis joint measures half a turn each way. A twist can be measured from the middle of its range instead.
  void fit_in_half_a_turn(JointAxis& freedom, AddJoint& joint) {
    auto& [low, high] = *freedom.limits;
    if (freedom.axis == Axis::turn_x) {
      const float middle = (low + high) / 2;
      joint.frame = joint.frame * axis_angle({1, 0, 0}, -middle);
      freedom.drive_position -= middle;
      low -= middle;
      high -= middle;
    } else {
      plan_.warnings.emplace_back("only one axis of a joint can turn past half a turn, so the others stop there");
    }
    low = std::clamp(low, -pi, pi);
    high = std::clamp(high, -pi, pi);
  }

  const JointRules& rules_;
  const JointEnd &base_, &moving_;
  float length_scale_;
  /// What a position on each of the six freedoms is multiplied by.
  std::array<float, 6> factors_{};
  std::vector<Freedoms> sets_;
  JointPlan plan_;
};

}  // namespace

JointPlan plan_joint(const JointRules& rules, const JointEnd& base, const JointEnd& moving, Vec3 scale) {
  return JointPlanner(rules, base, moving, scale).plan();
}

}  // namespace plinth::assets
