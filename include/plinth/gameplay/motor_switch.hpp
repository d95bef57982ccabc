// Machines that characters work.
#pragma once

#include "plinth/ecs/transform.hpp"

namespace plinth::gameplay {

/// A pressure plate for a lift or a door.
struct MotorSwitch {
  entt::entity joint = entt::null;
  float on_speed = 0;
  float off_speed = 0;

  /// The characters that entered and have not left.
  std::vector<entt::entity> visitors{};

  static constexpr schema::RecordInfo info{
      0, "motor-switch",
      "Runs a joint's motor one way while this entity's sensor holds a character, and else the other."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("joint", &MotorSwitch::joint, any, "An entity with a hinge or a slider that has a motor."),
        required("on_speed", &MotorSwitch::on_speed, Range{"units/s or rad/s", -1e9, 1e9},
                 "Its `motor_speed` with a character inside."),
        field("off_speed", &MotorSwitch::off_speed, Range{"units/s or rad/s", -1e9, 1e9},
              "Its `motor_speed` with none."),
    };
  }
};

}  // namespace plinth::gameplay
