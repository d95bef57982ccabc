// OMI's vehicles.
#include "model.hpp"

namespace plinth::test {
namespace {

/// An 800 kg car whose front wheels, nodes 1 and 2, are `front`, and whose rear wheels are `rear`.
struct Car : Model {
  Car(const std::string& front, const std::string& rear, const std::string& vehicle = {},
      const std::string& motion = R"("type": "dynamic", "mass": 800)") {
    extensions = R"("OMI_physics_shape": {"shapes": [{"type": "box", "box": {"size": [1.5, 0.2, 3]}}]},
        "OMI_physics_body": {"physicsMaterials": [{"dynamicFriction": 1.5}]},
        "OMI_vehicle_wheel": {"wheels": [{)" +
                 front + "}, {" + rear + "}]}";
    nodes.push_back(R"({"name": "Car", "translation": [0, 0.6, 0], "children": [1, 2, 3, 4], "extensions": {
        "OMI_vehicle_body": {)" +
                    vehicle + R"(}, "OMI_physics_body": {"collider": {"shape": 0}, "motion": {)" + motion + "}}}}");
    for (const std::string place : {"0.8, -0.3, 1.2", "-0.8, -0.3, 1.2", "0.8, -0.3, -1.2", "-0.8, -0.3, -1.2"}) {
      nodes.push_back(R"({"translation": [)" + place + R"(], "extensions": {"OMI_vehicle_wheel": {"wheel": )" +
                      (nodes.size() < 3 ? "0" : "1") + "}}}");
    }
  }
};

const std::string steered = R"("maxSteeringAngle": 0.5)", driven = R"("maxPropulsionForce": 1000)";

TEST(ImportedVehicles, WheelsKeepTheirMeaning) {
  const Car car(steered + R"(, "brakingForce": 3000, "physicsMaterial": 0)", driven + R"(, "maxSteeringAngle": 0.1)");
  const Level level = car.load({.first_id = 5, .scale = 2});
  EXPECT_EQ(level.warnings, no_warnings);
  ASSERT_EQ(level.vehicles.size(), 1U);
  const AddVehicle& vehicle = level.vehicles[0].command;
  EXPECT_EQ(vehicle.id, BodyId{5});
  EXPECT_EQ(level.wheel_nodes.at(vehicle.id), (std::vector<std::uint32_t>{1, 2, 3, 4}));
  EXPECT_EQ(vehicle.max_drive_torque, 1000);

  const Wheel &front = vehicle.wheels.at(0), &rear = vehicle.wheels.at(3);
  EXPECT_TRUE(is_near(front.position, {1.6F, -0.6F, 2.4F}));
  EXPECT_EQ(front.radius, 0.5F);
  EXPECT_EQ(front.travel, 0.5F);
  // 20,000 N/m and 2,000 N s/m under 200 kg.
  EXPECT_NEAR(front.frequency, 10 / (2 * pi), 1e-5);
  EXPECT_NEAR(front.damping, 0.5, 1e-5);
  EXPECT_EQ(std::tie(front.max_steer, front.driven, front.max_brake_torque, front.grip),
            std::tuple(0.5F, false, 1500, 1.5F));
  EXPECT_EQ(std::tie(rear.max_steer, rear.driven, rear.max_brake_torque, rear.grip), std::tuple(-0.1F, true, 500, 1));
}

TEST(ImportedVehicles, ACarSagsOnItsSpringsAndPullsWithItsForce) {
  Imported scene(Car(steered, driven), {.first_id = 10});
  scene.add_floor();
  scene.run(1.5F);
  // Each spring of 20,000 N/m carries 200 kg.
  EXPECT_NEAR(scene.at("Car").position.y, 0.55 - 200 * 9.81 / 20000, 0.005);
  scene.world.apply(DriveVehicle{.id = scene.id("Car"), .throttle = 1});
  scene.run(1);
  // 2,000 N on 800 kg, less what spins the wheels up.
  EXPECT_NEAR(scene.at("Car").linear_velocity.z, 2.4, 0.15);
}

TEST(ImportedVehicles, WhatIsApproximatedIsWarnedOf) {
  EXPECT_TRUE(warns(Car(R"("suspensionDampingRebound": 1)", "").load().warnings, {"wheels[0]", "the mean"}));
  EXPECT_TRUE(warns(Car(R"("steeringChangeRate": 2)", "").load().warnings, {"steeringChangeRate"}));
  EXPECT_TRUE(warns(Car(R"("maxForce": 10)", driven).load().warnings, {"Car", "different torques"}));
  EXPECT_TRUE(warns(Car("", "", R"("maxSpeed": 30)").load().warnings, {"Car", "maxSpeed"}));
  EXPECT_TRUE(mentions(Car(R"("maxSteeringAngle": 3)", "").load().warnings.at(0), {"nodes[1]", "max_steer", "1.5"}));

  Car turned("", "");
  turned.nodes[1].insert(1, quarter_turn_y + ",");
  EXPECT_TRUE(warns(turned.load().warnings, {"nodes[1]", "turned"}));

  const Level parked = Car("", "", "", R"("type": "static")").load();
  EXPECT_TRUE(parked.vehicles.empty());
  EXPECT_TRUE(mentions(parked.warnings.front(), {"nodes[1]", "no dynamic body"}));
  EXPECT_TRUE(mentions(parked.warnings.back(), {"Car", "no wheels"}));
}

TEST(ImportedVehicles, ABadWheelIsRefusedWithItsPlace) {
  EXPECT_TRUE(mentions(error_of([] { std::ignore = Car("", R"("radius": -1)").load(); }), {"wheels[1].radius"}));
  Car car("", "");
  car.nodes[4] = R"({"extensions": {"OMI_vehicle_wheel": {"wheel": 2}}})";
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = car.load(); }), {"nodes[4]", "out of range"}));
}

}  // namespace
}  // namespace plinth::test
