// The baseline of ../traffic.cpp, on Jolt's own vehicles.
#include "simulation.hpp"

// Jolt.h has to come before these.
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Vehicle/VehicleCollisionTester.h>
#include <Jolt/Physics/Vehicle/WheeledVehicleController.h>

#include "traffic_layout.hpp"

namespace plain_jolt {
namespace {

namespace layout = bench::layout;

/// Its springs, brakes and wheel masses have the same defaults as Plinth's.
VehicleConstraintSettings car_settings() {
  VehicleConstraintSettings car;
  for (const layout::Point centre : layout::wheel_centres) {
    const Ref<WheelSettingsWV> wheel = new WheelSettingsWV;
    wheel->mPosition = vector(centre) + Vec3(0, layout::wheel_travel, 0);
    wheel->mSuspensionMinLength = 0;
    wheel->mSuspensionMaxLength = layout::wheel_travel;
    wheel->mRadius = layout::wheel_radius;
    wheel->mWidth = layout::wheel_width;
    wheel->mMaxSteerAngle = centre.z > 0 ? layout::steering_lock : 0;
    car.mWheels.emplace_back(wheel);
  }
  for (const int left : {0, 2}) {
    VehicleAntiRollBar& bar = car.mAntiRollBars.emplace_back();
    bar.mLeftWheel = left;
    bar.mRightWheel = left + 1;
  }
  const Ref<WheeledVehicleControllerSettings> controller = new WheeledVehicleControllerSettings;
  controller->mEngine.mMaxTorque = layout::engine_torque;
  VehicleDifferentialSettings& rear = controller->mDifferentials.emplace_back();
  rear.mLeftWheel = 2;
  rear.mRightWheel = 3;
  car.mController = controller;
  return car;
}

void traffic(bench::Run& run) {
  Simulation sim(run.threads());
  sim.add_terrain();
  const Ref<Shape> chassis = new BoxShape(vector(layout::car_half_extents));
  const Ref<VehicleCollisionTester> swept_wheels = new VehicleCollisionTesterCastCylinder(moving_layer);
  const VehicleConstraintSettings settings = car_settings();
  std::vector<Ref<VehicleConstraint>> cars;
  for (int i = 0; i < layout::cars; ++i) {
    Body& body = sim.add_dynamic(chassis, vector(layout::car_position(i)), true, layout::car_mass);
    VehicleConstraint* car = cars.emplace_back(new VehicleConstraint(body, settings));
    car->SetVehicleCollisionTester(swept_wheels);
    sim.system.AddConstraint(car);
    sim.system.AddStepListener(car);
  }
  sim.commit();

  std::vector<Mat44> wheel_poses;
  double speeds = 0;
  double grounded = 0;
  const auto frame = [&](int step) {
    int index = 0;
    for (const Ref<VehicleConstraint>& car : cars) {
      const Body& body = *car->GetVehicleBody();
      const float speed = body.GetLinearVelocity().Dot(body.GetRotation().RotateAxisZ());
      const auto [throttle, steer, brake] = layout::car_controls(index++, step, speed);
      // Jolt steers to the right, which is -X.
      static_cast<WheeledVehicleController*>(car->GetController())->SetDriverInput(throttle, -steer, brake, 0);
      speeds += speed;
    }
    sim.step_and_read();
    wheel_poses.clear();
    for (const Ref<VehicleConstraint>& car : cars) {
      for (uint wheel = 0; wheel < layout::wheel_centres.size(); ++wheel) {
        wheel_poses.push_back(car->GetWheelWorldTransform(wheel, Vec3::sAxisX(), Vec3::sAxisY()));
        grounded += car->GetWheel(wheel)->HasContact() ? 1 : 0;
      }
    }
  };
  for (int step = 0; step < layout::traffic_warm_up; ++step) frame(step);
  speeds = grounded = 0;
  run.time_frames(layout::traffic_frames, [&](int step) { frame(layout::traffic_warm_up + step); });
  sim.report(run);
  run.report("mean_speed", speeds / layout::cars / layout::traffic_frames);
  run.report("wheels_on_ground", grounded / layout::cars / layout::traffic_frames);
}

const bench::Workload traffic_workload{"traffic", "500 cars that drive and steer on the terrain", traffic};

}  // namespace
}  // namespace plain_jolt
