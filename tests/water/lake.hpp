// What the tests of water share.
#pragma once

#include "core/solver_scene.hpp"

namespace plinth::test {

inline constexpr BodyId pool_id{9};
inline constexpr float water = 1000;

struct Lake : Scene {
  using Scene::Scene;

  /// 100 m square and deep, with its surface at y = 0.
  void fill(AddBody pool = {}) {
    pool.id = pool_id;
    pool.position = {0, -50, 0};
    add_pool(cube(50), pool);
  }

  /// Static unless `pool` says that it is kinematic, and of water unless it has a density.
  void add_pool(Geometry geometry, AddBody pool) {
    if (pool.type != kinematic) pool.type = fixed;
    if (pool.fluid_density == 0) pool.fluid_density = water;
    pool.sensor = true;
    add(std::move(geometry), pool);
  }

  struct Displacement {
    /// m3
    float volume;
    /// Level, from the body's origin.
    Vec3 centroid;
  };

  /// Lets a body go for one step, and reads the lift and its lever from the velocities. It is too heavy to move far.
  Displacement displacement(ShapeId id, Pose pose) {
    constexpr float mass = 1e6F;
    const BodyId probe = body_id(++last_body);
    send(AddBody{.id = probe,
                 .shape = id,
                 .position = pose.position,
                 .rotation = pose.rotation,
                 .mass = mass,
                 .center_of_mass = Vec3{},
                 .inertia = Vec3{mass, mass, mass},
                 .linear_damping = 0,
                 .angular_damping = 0});
    send(ApplyForce{.id = probe, .force = {0, mass * gravity, 0}});
    step();
    const BodyRow after = row(probe);
    send(RemoveBody{probe});
    const float rise = after.linear_velocity.y;
    return {rise * world.settings().hz * mass / (water * gravity),
            rise > 0 ? cross(y_axis, after.angular_velocity) / rise : Vec3{}};
  }

  /// rad between a body's Y and the world's.
  [[nodiscard]] float tilt(BodyId id) const { return std::acos(std::min(1.0F, rotate(row(id).rotation, y_axis).y)); }

  /// The seconds until nothing is awake, or infinity if that takes longer than `most`.
  float seconds_to_sleep(float most) {
    for (int i = 1; i <= steps_in(most); ++i) {
      step();
      const auto is_awake = [&](const BodyRow& each) { return world.awake(each.id()); };
      if (std::ranges::none_of(world.bodies(), is_awake)) return real(i) / world.settings().hz;
    }
    return INFINITY;
  }
};

}  // namespace plinth::test
