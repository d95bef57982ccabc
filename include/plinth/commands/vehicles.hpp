// Vehicles: wheels on springs, under a dynamic body.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

struct Wheel {
  Vec3 position{};
  float radius = 0.3F;
  std::optional<float> width{};
  float mass = 20;
  float travel = 0.3F;
  float frequency = 1.5F;
  float damping = 0.5F;
  float max_steer = 0;
  bool driven = false;
  float max_brake_torque = 1500;
  float max_hand_brake_torque = 0;
  float grip = 1;

  static constexpr schema::RecordInfo info{0, "wheel", "One wheel of a vehicle, with its spring, brakes and tyre."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("position", &Wheel::position, Range{"m", -1e3, 1e3},
                 "In the chassis's space: the wheel's centre with the spring at full length."),
        required("radius", &Wheel::radius, Range{"m", 0.005, 100}, "Radius."),
        field("width", &Wheel::width, Range{"m", 0.002, 100}, "Along the axle. Absent: two thirds of the radius."),
        field("mass", &Wheel::mass, Range{"kg", 1e-4, 1e6}, "For its spin alone. The chassis has all of the weight."),
        field("travel", &Wheel::travel, Range{"m", 0, 100}, "How far up it can go."),
        field("frequency", &Wheel::frequency, Range{"Hz", 0.05, 100}, "Of the chassis on all its springs."),
        field("damping", &Wheel::damping, Range{"", 0, 100}, "The spring's damping ratio."),
        field("max_steer", &Wheel::max_steer, Range{"rad", -1.5, 1.5},
              "Its angle at full lock, before Ackermann's correction. Negative steers a rear wheel against the front."),
        field("driven", &Wheel::driven, any, "It gets an equal share of the drive torque."),
        field("max_brake_torque", &Wheel::max_brake_torque, Range{"N m", 0, 1e12}, "At full `brake`."),
        field("max_hand_brake_torque", &Wheel::max_hand_brake_torque, Range{"N m", 0, 1e12}, "At full `hand_brake`."),
        field("grip", &Wheel::grip, Range{"", 0, 100}, "Its friction is this times the ground's."),
    };
  }
};

struct Engine {
  float max_torque = 250;
  std::vector<float> torque_curve{};
  float idle_speed = 90;
  float max_speed = 650;
  std::vector<float> gears{};
  float reverse_gear = 3.4F;
  float final_drive = 3.7F;
  bool automatic = true;
  float shift_seconds = 0.25F;
  float engine_braking = 0.1F;
  float limited_slip = 0.3F;

  static constexpr schema::RecordInfo info{0, "engine", "An engine, its gearbox and its differential."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("max_torque", &Engine::max_torque, Range{"N m", 0, 1e9}, "At the crankshaft."),
        field(
            "torque_curve", &Engine::torque_curve, fraction,
            "Shares of `max_torque`, at even intervals from `idle_speed` to `max_speed`. Empty: 0.7, 0.9, 1, 1, 0.85."),
        field("idle_speed", &Engine::idle_speed, Range{"rad/s", 0, 1e4}, "Below this the clutch slips."),
        field("max_speed", &Engine::max_speed, Range{"rad/s", 1, 1e4}, "The limiter cuts the torque here."),
        field("gears", &Engine::gears, Range{"", 0.01, 1e3},
              "The forward ratios, falling from first gear. Empty: 3.5, 2.1, 1.45, 1.1, 0.85."),
        field("reverse_gear", &Engine::reverse_gear, Range{"", 0.01, 1e3}, "The ratio that a negative throttle uses."),
        field("final_drive", &Engine::final_drive, Range{"", 0.01, 1e3}, "Multiplies every ratio."),
        field("automatic", &Engine::automatic, any, "It picks its own gear. Otherwise `drive-vehicle` does."),
        field("shift_seconds", &Engine::shift_seconds, Range{"s", 0, 10}, "How long a change of gear cuts the drive."),
        field("engine_braking", &Engine::engine_braking, fraction,
              "The share of `max_torque` that drags at `max_speed` with the throttle closed."),
        field("limited_slip", &Engine::limited_slip, fraction,
              "The share of the drive torque that can pass from spinning wheels to gripping ones. 0 is an open "
              "differential."),
    };
  }
};

struct AddVehicle {
  BodyId id{};
  std::vector<Wheel> wheels{};
  std::optional<float> max_drive_torque{};
  std::optional<Engine> engine{};
  float anti_roll = 1;
  std::optional<bool> traction_control{};

  static constexpr schema::RecordInfo info{
      26, "add-vehicle", "Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &AddVehicle::id, any, "The chassis."),
        required("wheels", &AddVehicle::wheels, any, "From 1 to 256."),
        field("max_drive_torque", &AddVehicle::max_drive_torque, Range{"N m", 0, 1e12},
              "In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2."),
        field("engine", &AddVehicle::engine, any, "Absent: the torque is the same at any speed."),
        field("anti_roll", &AddVehicle::anti_roll, Range{"", 0, 1e6},
              "What the bars add to each axle's stiffness against rolling, as a multiple of its springs'."),
        field("traction_control", &AddVehicle::traction_control, any,
              "A wheel gets no more torque than its tyre can take. Absent: on, unless `max_drive_torque` is given."),
    };
  }
};

struct DriveVehicle {
  BodyId id{};
  std::optional<float> throttle{};
  std::optional<float> steer{};
  std::optional<float> brake{};
  std::optional<float> hand_brake{};
  std::optional<std::uint32_t> gear{};

  static constexpr schema::RecordInfo info{27, "drive-vehicle", "Works the controls. Each holds until replaced."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &DriveVehicle::id, any, "The chassis."),
        field("throttle", &DriveVehicle::throttle, Range{"", -1, 1}, "Negative drives backwards."),
        field("steer", &DriveVehicle::steer, Range{"", -1, 1}, "Positive turns right-handed about +Y, towards +X."),
        field("brake", &DriveVehicle::brake, fraction, "A share of each wheel's `max_brake_torque`."),
        field("hand_brake", &DriveVehicle::hand_brake, fraction, "A share of each wheel's `max_hand_brake_torque`."),
        field("gear", &DriveVehicle::gear, Range{"", 0, 64}, "For a manual gearbox: from 1, and 0 is neutral."),
    };
  }
};

struct RemoveVehicle {
  BodyId id{};

  static constexpr schema::RecordInfo info{28, "remove-vehicle", "Takes the wheels off, and leaves the body."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &RemoveVehicle::id, any, "The chassis."),
    };
  }
};

}  // namespace plinth
