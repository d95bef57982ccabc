// Vehicle components. They go beside a dynamic `RigidBody`, the chassis, whose forward is +Z and whose up is +Y.
#pragma once

#include "plinth/commands/vehicles.hpp"
#include "plinth/ecs/transform.hpp"

namespace plinth::ecs {

/// A `Wheel` in world units. An absent length has a default in metres, so it suits any `units_per_metre`.
struct VehicleWheel {
  Vec3 position{};
  std::optional<float> radius{};
  std::optional<float> width{};
  float mass = 20;
  std::optional<float> travel{};
  float frequency = 1.5F;
  float damping = 0.5F;
  float max_steer = 0;
  bool driven = false;
  float max_brake_torque = 1500;
  float max_hand_brake_torque = 0;
  float grip = 1;
  entt::entity entity = entt::null;

  static constexpr schema::RecordInfo info{0, "vehicle-wheel", "One wheel of a vehicle component."};
  static constexpr auto fields() {
    using namespace schema;
    constexpr Range torque{"N m", 0, 1e12};
    return std::tuple{
        required("position", &VehicleWheel::position, units::place,
                 "In the chassis's space: the wheel's centre with the spring at full length."),
        field("radius", &VehicleWheel::radius, units::extent, "Absent: 0.3 m."),
        field("width", &VehicleWheel::width, units::extent, "Along the axle. Absent: two thirds of the radius."),
        field("mass", &VehicleWheel::mass, Range{"kg", 1e-4, 1e6},
              "For its spin alone. The chassis has all of the weight."),
        field("travel", &VehicleWheel::travel, units::extent_or_zero, "How far up it can go. Absent: 0.3 m."),
        field("frequency", &VehicleWheel::frequency, Range{"Hz", 0.05, 100}, "Of the chassis on all its springs."),
        field("damping", &VehicleWheel::damping, Range{"", 0, 100}, "The spring's damping ratio."),
        field("max_steer", &VehicleWheel::max_steer, Range{"rad", -1.5, 1.5},
              "Its angle at full lock. Negative steers a rear wheel against the front."),
        field("driven", &VehicleWheel::driven, any, "It gets an equal share of the drive torque."),
        field("max_brake_torque", &VehicleWheel::max_brake_torque, torque, "At full `brake`."),
        field("max_hand_brake_torque", &VehicleWheel::max_hand_brake_torque, torque, "At full `hand_brake`."),
        field("grip", &VehicleWheel::grip, Range{"", 0, 100}, "Its friction is this times the ground's."),
        field("entity", &VehicleWheel::entity, any,
              "One without a body or collider, whose transform follows the wheel, for drawing. The axle is its X."),
    };
  }
};

/// A `WheelRow` in entities and world units.
struct WheelState {
  /// In world space, sprung, steered and spun. The axle is its X.
  Pose pose{};
  bool is_on_ground = false;
  /// What it stands on, what that is made of, and where it touches it.
  entt::entity ground = entt::null;
  std::uint32_t surface = 0;
  Vec3 point{};
  /// How far the spring is short of its full length.
  float compression = 0;
  /// rad about the chassis's +Y.
  float steer = 0;
  /// rad/s; positive rolls forwards.
  float spin = 0;
  /// The speed at which the tread slides over the ground.
  float slip = 0;
  /// N with which it presses on the ground.
  float load = 0;
};

struct Vehicle {
  std::vector<VehicleWheel> wheels{};
  std::optional<float> max_drive_torque{};
  std::optional<Engine> engine{};
  float anti_roll = 1;
  std::optional<bool> traction_control{};
  bool enabled = true;

  // Written after every step. They are zero or empty while it is not in the world.
  /// Along the chassis's +Z.
  float speed = 0;
  /// rad/s; 0 without an engine.
  float engine_speed = 0;
  /// From 1; -1 in reverse, and 0 in neutral or without an engine.
  int gear = 0;
  /// One for each of `wheels`.
  std::vector<WheelState> wheel_states{};

  static constexpr schema::RecordInfo info{
      0, "vehicle", "Puts wheels under the dynamic rigid body beside it. Forward is its +Z, and up its +Y."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("wheels", &Vehicle::wheels, any, "From 1 to 256."),
        field("max_drive_torque", &Vehicle::max_drive_torque, Range{"N m", 0, 1e12},
              "In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2."),
        field("engine", &Vehicle::engine, any, "Absent: the torque is the same at any speed."),
        field("anti_roll", &Vehicle::anti_roll, Range{"", 0, 1e6},
              "What the bars add to each axle's stiffness against rolling, as a multiple of its springs'."),
        field("traction_control", &Vehicle::traction_control, any,
              "A wheel gets no more torque than its tyre can take. Absent: on, unless `max_drive_torque` is given."),
        field("enabled", &Vehicle::enabled, any, "Otherwise it is as if absent."),
    };
  }
};

struct VehicleInput {
  float throttle = 0;
  float steer = 0;
  float brake = 0;
  float hand_brake = 0;
  std::optional<std::uint32_t> gear{};

  friend bool operator==(const VehicleInput&, const VehicleInput&) = default;

  static constexpr schema::RecordInfo info{0, "vehicle-input",
                                           "The controls of the vehicle beside it. They are read every step."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("throttle", &VehicleInput::throttle, Range{"", -1, 1}, "Negative drives backwards."),
        field("steer", &VehicleInput::steer, Range{"", -1, 1}, "Positive turns right-handed about +Y, towards +X."),
        field("brake", &VehicleInput::brake, fraction, "A share of each wheel's `max_brake_torque`."),
        field("hand_brake", &VehicleInput::hand_brake, fraction, "A share of each wheel's `max_hand_brake_torque`."),
        field("gear", &VehicleInput::gear, Range{"", 0, 64},
              "For a manual gearbox: from 1, and 0 is neutral. Absent: it stays as it is."),
    };
  }
};

}  // namespace plinth::ecs
