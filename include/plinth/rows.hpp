// What a world gives back after a step, as packed arrays with the same layout in every language.
#pragma once

#include "plinth/commands/joints.hpp"
#include "plinth/events.hpp"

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

/// 3 floats beside each character row: what it stands on and in.
struct FootingRow {
  float id_lane = 0;
  /// Of what it stands or slides on; 0 in the air.
  float ground_surface_lane = 0;
  /// m from its feet up to the surface of the fluid that it is in, or 0.
  float fluid_depth = 0;

  [[nodiscard]] BodyId id() const { return BodyId{static_cast<std::uint32_t>(id_lane)}; }
  [[nodiscard]] std::uint32_t ground_surface() const { return static_cast<std::uint32_t>(ground_surface_lane); }
  friend bool operator==(const FootingRow&, const FootingRow&) = default;
};

/// 10 floats for a vehicle whose chassis is enabled.
struct VehicleRow {
  float id_lane = 0;
  /// m/s along the chassis's +Z.
  float speed = 0;
  /// The controls, as last set.
  float throttle = 0, steer = 0, brake = 0, hand_brake = 0;
  /// rad/s; 0 without an engine.
  float engine_speed = 0;
  /// From 1; -1 in reverse, and 0 in neutral or without an engine.
  float gear = 0;
  /// Where its wheels are among the wheel rows.
  float first_wheel_lane = 0, wheel_count_lane = 0;

  [[nodiscard]] BodyId id() const { return BodyId{static_cast<std::uint32_t>(id_lane)}; }
  [[nodiscard]] std::uint32_t first_wheel() const { return static_cast<std::uint32_t>(first_wheel_lane); }
  [[nodiscard]] std::uint32_t wheel_count() const { return static_cast<std::uint32_t>(wheel_count_lane); }
  friend bool operator==(const VehicleRow&, const VehicleRow&) = default;
};

/// 20 floats for each wheel of a vehicle that has a row.
struct WheelRow {
  float vehicle_lane = 0;
  /// In world space, sprung, steered and spun. The axle is its X.
  Vec3 position{};
  Quat rotation{};
  float radius = 0, width = 0;
  /// 0 in the air.
  float ground_body_lane = 0;
  float surface_lane = 0;
  /// Where it touches the ground, in world space; zero in the air.
  Vec3 point{};
  /// m that the spring is short of its full length.
  float compression = 0;
  /// rad about the chassis's +Y.
  float steer = 0;
  /// rad/s; positive rolls forwards.
  float spin = 0;
  /// m/s at which the tread slides over the ground.
  float slip = 0;
  /// N with which it presses on the ground.
  float load = 0;

  [[nodiscard]] BodyId vehicle() const { return BodyId{static_cast<std::uint32_t>(vehicle_lane)}; }
  [[nodiscard]] BodyId ground_body() const { return BodyId{static_cast<std::uint32_t>(ground_body_lane)}; }
  [[nodiscard]] std::uint32_t surface() const { return static_cast<std::uint32_t>(surface_lane); }
  [[nodiscard]] Pose pose() const { return {position, rotation}; }
  friend bool operator==(const WheelRow&, const WheelRow&) = default;
};

static_assert(sizeof(BodyRow) == 60 && sizeof(CharacterRow) == 44 && sizeof(JointRow) == 20);
static_assert(sizeof(FootingRow) == 12 && sizeof(VehicleRow) == 40 && sizeof(WheelRow) == 80);

}  // namespace plinth
