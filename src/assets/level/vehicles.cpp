#include "assets/level/vehicles.hpp"

#include <algorithm>

#include "protocol/problem.hpp"

namespace plinth::assets {
namespace {

/// Brings each number of a wheel into the range of its field.
template <class Warn>
void clamp_to_ranges(Wheel& wheel, Warn warn) {
  schema::for_each_field(wheel, [&]<class Value>(const schema::FieldInfo& info, Value& member) {
    const auto clamp = [&](float& value) {
      const float given = value;
      value = std::clamp(given, static_cast<float>(info.range.min), static_cast<float>(info.range.max));
      if (value == given) return;
      warn("its wheel's " + std::string(info.name) + " of " + detail::to_text(given) + " is taken as " +
           detail::to_text(value));
    };
    if constexpr (std::is_same_v<Value, float>) clamp(member);
    if constexpr (std::is_same_v<Value, std::optional<float>>) clamp(*member);
  });
}

/// `load` is the kg that rest on it.
Wheel to_wheel(const WheelDescription& wheel, const Placement& placement, float load) {
  // A wheel's mass counts only for its spin. This share of its load is a car's.
  constexpr float mass_of_load = 0.07F, least_mass = 1e-3F, most_mass = 1e5F;
  const Vec3 scale = absolute(placement.scale);
  const float radius = wheel.radius * (scale.y + scale.z) / 2;
  const float brake_torque = wheel.brake_force * radius;
  return {.position = placement.pose.position,
          .radius = radius,
          .width = wheel.width * scale.x,
          .mass = std::clamp(load * mass_of_load, least_mass, most_mass),
          .travel = wheel.travel * scale.y,
          .frequency = std::sqrt(wheel.stiffness / load) / (2 * pi),
          .damping = wheel.stiffness > 0 ? wheel.damping / (2 * std::sqrt(wheel.stiffness) * std::sqrt(load)) : 0,
          .max_steer = wheel.max_steer,
          .driven = wheel.drive_force > 0,
          .max_brake_torque = brake_torque,
          .max_hand_brake_torque = wheel.max_steer == 0 ? brake_torque : 0,
          .grip = wheel.friction};
}

}  // namespace

AddVehicle plan_vehicle(Reading& reading, const Scene& scene, const FromNode<AddBody>& chassis, float mass,
                        std::span<const PlacedWheel> wheels) {
  const auto along = [](const PlacedWheel& wheel) { return wheel.placement.pose.position.z; };
  const auto [rearmost, foremost] = std::ranges::minmax(wheels, {}, along);
  // A wheel in the last quarter of the wheelbase must steer the other way for the vehicle to turn the same way.
  const float rear = along(rearmost) + (along(foremost) - along(rearmost)) / 4;

  AddVehicle vehicle{.id = chassis.command.id, .anti_roll = 0};
  std::vector<double> torques;
  for (const PlacedWheel& placed : wheels) {
    const auto warn = [&](std::string_view text) { reading.warn(scene.place(placed.node), text); };
    Wheel wheel = to_wheel(*placed.wheel, placed.placement, mass / static_cast<float>(wheels.size()));
    clamp_to_ranges(wheel, warn);
    if (along(placed) < rear && wheel.max_steer != 0) wheel.max_steer = -wheel.max_steer;
    // The cosine of 2.5 degrees.
    constexpr float aligned = 0.999F;
    if (std::fabs(rotate(placed.placement.pose.rotation, {1, 0, 0}).x) < aligned) {
      warn("its wheel is turned or tilted, and is taken as rolling along its body's Z");
    }
    if (wheel.driven) torques.push_back(double{placed.wheel->drive_force} * wheel.radius);
    vehicle.wheels.push_back(wheel);
  }

  constexpr double most_torque = 1e12, equal_torques = 1.01;
  double total = 0;
  for (const double torque : torques) total += torque;
  vehicle.max_drive_torque = static_cast<float>(std::min(total, most_torque));
  if (!torques.empty() && std::ranges::max(torques) > equal_torques * std::ranges::min(torques)) {
    reading.warn(scene.place(chassis.node), "its wheels drive with different torques, so each gets the mean");
  }
  return vehicle;
}

}  // namespace plinth::assets
