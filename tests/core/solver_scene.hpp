// What the solver's tests share. Every scene runs at the default settings, and expects what physics says.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "support/random_commands.hpp"
#include "support/stage.hpp"

namespace plinth::test {

/// A body with this layer and mask meets the level and passes through its like, so one world holds many trials.
inline constexpr std::uint32_t trial_layer = 2, level_layer = 1;

inline Box cube(float half) { return Box{{half, half, half}}; }

inline Vec3 any_direction(Random& random) {
  return normalized({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)}, y_axis);
}

inline Quat any_rotation(Random& random) {
  const Vec3 axis = any_direction(random);
  return axis_angle(axis, random.between(0, pi));
}

enum class Floor : std::uint8_t { box, mesh, height_field };

struct Scene : Stage {
  using Stage::Stage;

  /// Adds a body without damping, under the next free id.
  BodyId put(Geometry geometry, AddBody body) {
    body.id = body_id(++last_body);
    body.linear_damping = body.angular_damping = 0;
    add(std::move(geometry), body);
    return body.id;
  }

  BodyId put_trial(Geometry geometry, AddBody body) {
    body.layer = trial_layer;
    body.mask = level_layer;
    return put(std::move(geometry), body);
  }

  JointId join(AddJoint joint) {
    joint.id = JointId{++last_joint};
    send(joint);
    return joint.id;
  }

  /// Level at y = 0, and at least 24 m square.
  void lay(Floor floor) {
    constexpr std::uint32_t columns = 17;
    switch (floor) {
      case Floor::box:
        add_floor();
        break;
      case Floor::mesh:
        add(grid(12, 1.5F), {.id = floor_id, .type = fixed});
        break;
      case Floor::height_field:
        add(HeightField{std::vector<float>(std::size_t{columns} * columns), columns, 1.5F},
            {.id = floor_id, .type = fixed, .position = {-12, 0, -12}});
        break;
    }
  }

  /// The greatest value that `measure` has after any step in this time.
  float greatest(float seconds, const std::function<float()>& measure) {
    float most = -INFINITY;
    for (int i = steps_in(seconds); i > 0; --i) {
      step();
      most = std::max(most, measure());
    }
    return most;
  }

  /// The greatest value that `measure` has for any row now.
  [[nodiscard]] float greatest_of_rows(const std::function<float(const BodyRow&)>& measure) const {
    float most = -INFINITY;
    for (const BodyRow& each : world.bodies()) most = std::max(most, measure(each));
    return most;
  }

  [[nodiscard]] float top_speed() const {
    return greatest_of_rows([](const BodyRow& each) { return length(each.linear_velocity); });
  }

  /// The furthest apart that the two anchors of any joint are now.
  [[nodiscard]] float widest_joint() const {
    float widest = 0;
    for (const JointRow& each : world.joints()) {
      const JointInfo info = world.inspect(each.id()).value();
      widest = std::max(widest, distance(info.frame.position, info.connected_frame.position));
    }
    return widest;
  }

  int last_body = 9;
  std::uint32_t last_joint = 0;
};

}  // namespace plinth::test
