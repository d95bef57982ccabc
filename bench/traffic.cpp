// Cars on the terrain. plain_jolt/ runs the same workload.
#include "scenes.hpp"
#include "traffic_layout.hpp"

namespace bench {
namespace {

using namespace plinth;

void add_cars(Scene& scene) {
  AddVehicle car{.engine = Engine{.max_torque = layout::engine_torque}};
  for (const layout::Point centre : layout::wheel_centres) {
    // On the terrain's friction of 0.5, this grip is about that of Jolt's tyres.
    car.wheels.push_back({.position = vector(centre),
                          .radius = layout::wheel_radius,
                          .width = layout::wheel_width,
                          .travel = layout::wheel_travel,
                          .max_steer = centre.z > 0 ? layout::steering_lock : 0,
                          .driven = centre.z < 0,
                          .grip = 1.5F});
  }
  const ShapeId chassis = scene.add_shape(Box{vector(layout::car_half_extents)});
  for (int i = 0; i < layout::cars; ++i) {
    car.id = scene.add({.shape = chassis, .position = vector(layout::car_position(i)), .mass = layout::car_mass});
    scene.commands.push(car);
  }
  scene.apply();
}

void traffic(Run& run) {
  Scene scene(run.threads());
  scene.add_terrain();
  add_cars(scene);
  double speeds = 0;
  double grounded = 0;
  const auto frame = [&](int step) {
    int index = 0;
    for (const VehicleRow& car : scene.world.vehicles()) {
      const auto [throttle, steer, brake] = layout::car_controls(index++, step, car.speed);
      scene.commands.push(DriveVehicle{.id = car.id(), .throttle = throttle, .steer = steer, .brake = brake});
      speeds += car.speed;
    }
    scene.step();
    for (const WheelRow& wheel : scene.world.wheels()) grounded += wheel.ground_body() ? 1 : 0;
  };
  for (int step = 0; step < layout::traffic_warm_up; ++step) frame(step);
  speeds = grounded = 0;
  run.time_frames(layout::traffic_frames, [&](int step) { frame(layout::traffic_warm_up + step); });
  scene.report(run);
  run.report("mean_speed", speeds / layout::cars / layout::traffic_frames);
  run.report("wheels_on_ground", grounded / layout::cars / layout::traffic_frames);
}

const Workload traffic_workload{"traffic", "500 cars that drive and steer on the terrain", traffic};

}  // namespace
}  // namespace bench
