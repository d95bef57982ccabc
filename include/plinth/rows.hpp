// What a world gives back after a step, as packed arrays with the same layout in every language.
#pragma once

#include "plinth/commands/joints.hpp"

namespace plinth {

enum class Ground : std::uint8_t {
  none,         ///< Not a character, or one that has not stepped yet.
  ground,       ///< Standing, and able to jump.
  steep,        ///< Sliding on a slope that is too steep.
  unsupported,  ///< Touching something that does not hold it up.
  air,
};

/// 15 floats for an enabled body or character that is not static.
struct BodyRow {
  float id_lane = 0;
  Vec3 position{};
  Quat rotation{};
  /// For a character, what it really reached, in world space.
  Vec3 linear_velocity{};
  Vec3 angular_velocity{};
  float ground_lane = 0;

  [[nodiscard]] BodyId id() const { return BodyId{static_cast<std::uint32_t>(id_lane)}; }
  [[nodiscard]] Ground ground() const { return static_cast<Ground>(static_cast<int>(ground_lane)); }
  [[nodiscard]] Pose pose() const { return {position, rotation}; }
  friend bool operator==(const BodyRow&, const BodyRow&) = default;
};

/// 11 floats for an enabled character, beside its body row.
struct CharacterRow {
  float id_lane = 0;
  float ground_lane = 0;
  float ground_body_lane = 0;
  /// Zero in the air.
  Vec3 floor_normal{};
  /// What it reached relative to the ground that carries it: the speed to animate.
  Vec3 velocity{};
  /// The capsule's present size, which lags a request to grow until there is room.
  float radius = 0;
  float half_height = 0;

  [[nodiscard]] BodyId id() const { return BodyId{static_cast<std::uint32_t>(id_lane)}; }
  [[nodiscard]] Ground ground() const { return static_cast<Ground>(static_cast<int>(ground_lane)); }
  /// What it stands or slides on, or none.
  [[nodiscard]] BodyId ground_body() const { return BodyId{static_cast<std::uint32_t>(ground_body_lane)}; }
  friend bool operator==(const CharacterRow&, const CharacterRow&) = default;
};

/// 5 floats for a joint.
struct JointRow {
  float id_lane = 0;
  float type_lane = 0;
  /// A hinge's angle, a slider's travel or a distance joint's length, of `body` relative to `connected`; else 0.
  float position = 0;
  /// N that it carried when its bodies were last awake.
  float force = 0;
  /// N m, likewise.
  float torque = 0;

  [[nodiscard]] JointId id() const { return JointId{static_cast<std::uint32_t>(id_lane)}; }
  [[nodiscard]] JointType type() const { return static_cast<JointType>(static_cast<int>(type_lane)); }
  friend bool operator==(const JointRow&, const JointRow&) = default;
};

enum class EventType : std::uint32_t {
  contact_begin,
  contact_stay,
  contact_end,
  sensor_enter,
  sensor_exit,
  joint_break
};
constexpr std::array<std::string_view, 6> names_of(EventType /*tag*/) {
  return {"contact-begin", "contact-stay", "contact-end", "sensor-enter", "sensor-exit", "joint-break"};
}

/// 4 unsigned words, then 7 floats.
struct Event {
  EventType type = EventType::contact_begin;
  /// A contact's lower id, a sensor, or a broken joint's `body`.
  BodyId a{};
  /// A contact's higher id, a sensor's visitor, or a broken joint's `connected`.
  BodyId b{};
  /// Only for `joint_break`.
  JointId joint{};
  /// For a contact's begin and stay, and a joint's break.
  Vec3 point{};
  /// From `a` to `b`.
  Vec3 normal{};
  /// N s that the step applied along the normal, or that the joint carried in it.
  float impulse = 0;

  friend bool operator==(const Event&, const Event&) = default;
};

static_assert(sizeof(BodyRow) == 60 && sizeof(CharacterRow) == 44 && sizeof(JointRow) == 20 && sizeof(Event) == 44);

}  // namespace plinth
