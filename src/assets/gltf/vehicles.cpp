// OMI_vehicle_body and OMI_vehicle_wheel.
#include <algorithm>

#include "assets/gltf/physics.hpp"

namespace plinth::assets {
namespace {

void warn_of_ignored(const PhysicsParser& parser, std::string_view key) {
  parser.warn(std::string(key) + " is not supported, and is ignored");
}

}  // namespace

WheelDescription PhysicsParser::wheel(const Json& json, std::span<const Material> materials) const {
  constexpr std::array<std::string_view, 4> controls{"targetPropulsionForceRatio", "targetSteeringRatio",
                                                     "currentForceRatio", "currentSteeringRatio"};
  constexpr std::array<std::string_view, 2> rates{"propulsionForceChangeRate", "steeringChangeRate"};
  expect_keys(
      json, {"radius", "width", "maxPropulsionForce", "maxForce", "brakingForce", "maxSteeringAngle", "physicsMaterial",
             "suspensionStiffness", "suspensionTravel", "suspensionDampingCompression", "suspensionDampingRebound",
             controls[0], controls[1], controls[2], controls[3], rates[0], rates[1]});
  for (const std::string_view key : controls) {
    if (json[key].number_or(0) != 0) warn_of_ignored(*this, key);
  }
  // A negative rate means at once, which is how controls work here.
  for (const std::string_view key : rates) {
    if (json[key].number_or(-1) >= 0) warn_of_ignored(*this, key);
  }

  const float compression = json["suspensionDampingCompression"].number_or(2000, 0);
  const float rebound = json["suspensionDampingRebound"].number_or(2000, 0);
  if (compression != rebound) warn("its damping differs between compression and rebound, so both get the mean");
  const float drive_force = json.first_of({"maxPropulsionForce", "maxForce"}).number_or(0, 0);
  const float brake_force = json["brakingForce"].number_or(-1);
  const auto material = optional_index(json["physicsMaterial"], materials.size(), "physics materials");
  return {.radius = json["radius"].number_or(0.25F, 0),
          .width = json["width"].number_or(0.125F, 0),
          .travel = json["suspensionTravel"].number_or(0.25F, 0),
          .stiffness = json["suspensionStiffness"].number_or(20000, 0),
          .damping = compression / 2 + rebound / 2,
          .max_steer = json["maxSteeringAngle"].number_or(0),
          .drive_force = drive_force,
          .brake_force = brake_force < 0 ? drive_force : brake_force,
          .friction = material ? materials[*material].friction : 1};
}

void PhysicsParser::check_vehicle(const Json& json) const {
  expect_keys(json, {"angularActivation", "linearActivation", "gyroTorque", "maxSpeed", "pilotSeat", "angularDampeners",
                     "linearDampeners", "useThrottle"});
  for (const std::string_view key : {"angularActivation", "linearActivation", "gyroTorque"}) {
    if (json[key].vec3_or({}) != Vec3{}) warn_of_ignored(*this, key);
  }
  for (const std::string_view key : {"angularDampeners", "linearDampeners", "useThrottle"}) {
    if (json[key].flag_or(false)) warn_of_ignored(*this, key);
  }
  if (json["maxSpeed"].number_or(-1) >= 0) warn_of_ignored(*this, "maxSpeed");
}

}  // namespace plinth::assets
