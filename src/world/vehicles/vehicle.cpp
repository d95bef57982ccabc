#include "world/vehicles/vehicle.hpp"

#include "world/digest.hpp"

namespace plinth::detail {
namespace {

constexpr std::size_t most_wheels = 256;
constexpr std::size_t most_gears = 64;
constexpr std::size_t most_torque_points = 256;

/// Shares the mass out so that the chassis sits level. The loads with the least sum of squares that balance about the
/// centre of mass are a plane over the wheels' places: 1/n + g . (p - mean), where C g = -mean, and C is the sum of
/// (p - mean)(p - mean)'.
void share_mass(std::span<WheelSetup> wheels, float mass) {
  const auto count = static_cast<double>(wheels.size());
  double mean_x = 0;
  double mean_z = 0;
  for (const WheelSetup& wheel : wheels) {
    mean_x += wheel.arm.x / count;
    mean_z += wheel.arm.z / count;
  }
  double xx = 0;
  double xz = 0;
  double zz = 0;
  for (const WheelSetup& wheel : wheels) {
    xx += (wheel.arm.x - mean_x) * (wheel.arm.x - mean_x);
    xz += (wheel.arm.x - mean_x) * (wheel.arm.z - mean_z);
    zz += (wheel.arm.z - mean_z) * (wheel.arm.z - mean_z);
  }
  // Adding to C's diagonal keeps it invertible: a share of its trace for wheels in one line, as a motorcycle's are, and
  // m2 for wheels in one place.
  constexpr double spread_share = 1e-4;
  constexpr double least_spread = 1e-12;
  const double spread = spread_share * (xx + zz) + least_spread;
  xx += spread;
  zz += spread;
  const double slope_x = (xz * mean_z - zz * mean_x) / (xx * zz - xz * xz);
  const double slope_z = (xz * mean_x - xx * mean_z) / (xx * zz - xz * xz);
  // Of an equal share. A centre of mass outside the wheels would otherwise give one no spring.
  constexpr double least_share = 0.1;
  double sum = 0;
  for (WheelSetup& wheel : wheels) {
    const double share = 1 / count + slope_x * (wheel.arm.x - mean_x) + slope_z * (wheel.arm.z - mean_z);
    wheel.sprung_mass = static_cast<float>(std::max(share, least_share / count));
    sum += wheel.sprung_mass;
  }
  for (WheelSetup& wheel : wheels) wheel.sprung_mass = static_cast<float>(wheel.sprung_mass / sum * mass);
}

/// The turning circles' centre lies on the line of the unsteered axles, or midway if every wheel steers.
void set_ackermann(std::span<const Wheel> given, std::span<WheelSetup> wheels) {
  const bool all_steer = std::ranges::all_of(given, [](const Wheel& wheel) { return wheel.max_steer != 0; });
  Vec3 pivot;
  float count = 0;
  for (const Wheel& wheel : given) {
    if (wheel.max_steer != 0 && !all_steer) continue;
    pivot += wheel.position;
    ++count;
  }
  for (std::size_t i = 0; i < given.size(); ++i) {
    const Vec3 offset = given[i].position - pivot / count;
    if (std::fabs(offset.z) > given[i].radius) wheels[i].ackermann = offset.x / offset.z;
  }
}

/// An axle is the two wheels farthest apart among those that are level with each other along the chassis.
void join_axles(const AddVehicle& vehicle, std::span<WheelSetup> wheels) {
  Array<bool> taken(wheels.size());
  for (std::uint32_t i = 0; i < wheels.size(); ++i) {
    float widest = vehicle.wheels[i].radius;
    for (std::uint32_t j = i + 1; j < wheels.size() && !taken[i]; ++j) {
      const Vec3 apart = absolute(wheels[j].arm - wheels[i].arm);
      if (taken[j] || apart.z > vehicle.wheels[i].radius / 2 || apart.x <= widest) continue;
      widest = apart.x;
      wheels[i].partner = j;
    }
    if (wheels[i].partner == WheelSetup::no_partner) continue;
    taken[wheels[i].partner] = true;
    // In a roll each compression differs from the other by twice its own change.
    wheels[i].bar_stiffness = vehicle.anti_roll * (wheels[i].stiffness + wheels[wheels[i].partner].stiffness) / 4;
  }
}

Verdict check_engine(const Engine& engine) {
  if (engine.max_speed <= engine.idle_speed) return Problem{"max_speed", "must be above idle_speed"};
  if (engine.gears.size() > most_gears) return Problem{"gears", "must be at most " + std::to_string(most_gears)};
  if (engine.torque_curve.size() > most_torque_points) {
    return Problem{"torque_curve", "must have at most " + std::to_string(most_torque_points) + " points"};
  }
  for (std::size_t i = 1; i < engine.gears.size(); ++i) {
    if (engine.gears[i] >= engine.gears[i - 1]) {
      return Problem{"", "must be below the ratio of the gear before it"}.within(i).within("gears");
    }
  }
  return {};
}

}  // namespace

Verdict check_vehicle(const AddVehicle& vehicle) {
  if (vehicle.wheels.empty() || vehicle.wheels.size() > most_wheels) {
    return Problem{"wheels", "must be from 1 to " + std::to_string(most_wheels) + ", got " +
                                 std::to_string(vehicle.wheels.size())};
  }
  if (!vehicle.engine) return {};
  if (Verdict problem = check_engine(*vehicle.engine)) return problem->within("engine");
  if (std::ranges::none_of(vehicle.wheels, &Wheel::driven)) return Problem{"engine", "needs a wheel that is driven"};
  return {};
}

VehicleSetup::VehicleSetup(AddVehicle given, const BodyRecord& chassis)
    : definition(std::move(given)),
      traction_control(definition.traction_control.value_or(!definition.max_drive_torque || definition.engine)) {
  std::vector<std::byte> scratch;
  digest = digest_record(definition, scratch);
  const Vec3 center = from_jolt(solid_of(chassis)->GetCenterOfMass());
  for (const Wheel& wheel : definition.wheels) {
    const WheelSetup& setup =
        wheels.emplace_back(WheelSetup{.arm = wheel.position - center,
                                       .half_width = wheel.width.value_or(wheel.radius * 2 / 3) / 2,
                                       .inertia = wheel.mass * squared(wheel.radius) / 2});
    const Bounds path{setup.arm, setup.arm + Vec3{0, wheel.travel, 0}};
    wheel_bounds = merged(wheel_bounds, expanded(path, length({wheel.radius, setup.half_width, 0})));
    driven_count += wheel.driven ? 1 : 0;
    driven_radius += wheel.driven ? wheel.radius : 0;
  }
  driven_radius /= static_cast<float>(std::max(driven_count, 1U));
  share_mass(wheels, mass_of(chassis));
  for (std::size_t i = 0; i < wheels.size(); ++i) {
    const float omega = 2 * pi * definition.wheels[i].frequency;
    wheels[i].stiffness = wheels[i].sprung_mass * omega * omega;
    wheels[i].damping = 2 * definition.wheels[i].damping * wheels[i].sprung_mass * omega;
  }
  set_ackermann(definition.wheels, wheels);
  if (definition.anti_roll > 0) join_axles(definition, wheels);

  // m/s2 that the default torque gives the chassis: about that of a family car in first gear.
  constexpr float usual_acceleration = 4;
  drive_torque = definition.max_drive_torque.value_or(usual_acceleration * mass_of(chassis) * driven_radius);
  if (!definition.engine) return;
  gears.assign(definition.engine->gears.begin(), definition.engine->gears.end());
  torque_curve.assign(definition.engine->torque_curve.begin(), definition.engine->torque_curve.end());
  // A road car's gear ratios, and the shares of its peak torque at even steps of engine speed.
  constexpr std::array usual_gears{3.5F, 2.1F, 1.45F, 1.1F, 0.85F};
  constexpr std::array usual_torque_curve{0.7F, 0.9F, 1.0F, 1.0F, 0.85F};
  if (gears.empty()) gears.assign(usual_gears.begin(), usual_gears.end());
  if (torque_curve.empty()) torque_curve.assign(usual_torque_curve.begin(), usual_torque_curve.end());
}

/// A wheel on the centre line at the angle a turns about a point L cot a to the side, where L is the wheelbase. One
/// that is x nearer to that point needs the angle whose cotangent is cot a - x / L.
Vec3 wheel_heading(const Wheel& wheel, const WheelSetup& setup, float steer) {
  if (steer == 0 || wheel.max_steer == 0) return {0, 0, 1};
  const portable::SinCos middle = portable::sin_cos(steer * wheel.max_steer);
  return normalized(Vec3{middle.sin, 0, middle.cos - middle.sin * setup.ackermann}, {0, 0, 1});
}

}  // namespace plinth::detail
