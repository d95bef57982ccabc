#include "script/idle_motors.hpp"

#include <algorithm>
#include <utility>

namespace plinth::script {
namespace {

std::optional<Value> given(Value object, std::string_view key) {
  const std::optional<Value> value = object.find(key);
  return value && !value->is(Kind::null) ? value : std::nullopt;
}

/// The keys of a motor, or of a six-axis joint's drive.
struct Keys {
  std::string_view speed, position, force;
};
constexpr Keys motor_keys{"motor_speed", "motor_position", "max_motor_force"};
constexpr Keys drive_keys{"drive_speed", "drive_position", "max_drive_force"};

/// The speed or position that `object` asks for. One that states its force, even as 0, means what it says.
std::optional<Value> aim_without_force(Value object, const Keys& keys) {
  if (given(object, keys.force)) return {};
  const std::optional<Value> speed = given(object, keys.speed);
  if (speed && speed->number() != 0) return speed;
  return given(object, keys.position);
}

/// Of the freedom that `object` names, for a six-axis joint.
float force_of(const AddJoint& joint, Value object) {
  if (joint.type != JointType::six_axis) return joint.max_motor_force;
  const std::optional<Value> name = given(object, "axis");
  if (!name || !name->is(Kind::string)) return 0;
  const auto axis = static_cast<Axis>(name->choice(names_of(Axis{}), "axis"));
  const auto entry = std::ranges::find(joint.axes, axis, &JointAxis::axis);
  return entry == joint.axes.end() ? 0 : entry->max_drive_force;
}

std::optional<std::string> idle_message(const AddJoint& joint, Value object, const Keys& keys) {
  const std::optional<Value> aim = aim_without_force(object, keys);
  if (!aim || force_of(joint, object) > 0) return {};
  return aim->message("does nothing without a " + std::string(keys.force));
}

}  // namespace

void IdleMotors::note(Value op, std::size_t index) {
  const std::string_view name = op.find("op")->string();
  if (name != AddJoint::info.name && name != SetJointMotor::info.name) return;
  if (aim_without_force(op, motor_keys) || op.find("axes")) aimed_.insert_or_assign(index, op);
}

void IdleMotors::warn(const World& world, const Files& files) {
  for (const auto& [index, op] : std::exchange(aimed_, {})) {
    const JointId id{static_cast<std::uint32_t>(op.find("id")->number())};
    const std::optional<JointInfo> info = warned_.contains(id) ? std::nullopt : world.inspect(id);
    if (!info) continue;
    const auto judge = [&](Value object, const Keys& keys) {
      const std::optional<std::string> message = idle_message(info->joint, object, keys);
      if (!message) return;
      warned_.insert(id);
      files.warn(*message);
    };
    judge(op, motor_keys);
    if (const std::optional<Value> axes = op.find("axes")) {
      for (const Value axis : *axes) judge(axis, drive_keys);
    }
  }
}

}  // namespace plinth::script
