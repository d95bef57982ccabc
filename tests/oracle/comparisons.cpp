// Seeded scenes in Plinth and in plain Jolt. Only what physics determines is compared: never where a tumbling body
// ends.
#include "core/solver_scene.hpp"
#include "oracle/plain_jolt.hpp"

namespace plinth::test {
namespace {

struct Oracle : testing::TestWithParam<int> {
  void add(const Geometry& geometry, const AddBody& body) {
    ours.add(geometry, body);
    theirs.add(geometry, body);
  }

  /// What the body `crate` does in Plinth, and in Jolt.
  std::pair<Path, Path> follow(float seconds) {
    Path path{theirs.row(crate)};
    for (int i = ours.steps_in(seconds); i > 0; --i) {
      theirs.step();
      path.push_back(theirs.row(crate));
    }
    return {ours.follow(crate, seconds), path};
  }

  /// Each kind has one height at which it can rest.
  Geometry solid(std::uint32_t kind) {
    const float size = random.between(0.1F, 0.4F);
    switch (kind % 5) {
      case 0:
        return cube(size);
      case 1:
        return Sphere{size};
      case 2:
        return Capsule{size / 2, size};
      case 3:
        return Cylinder{size, size};
      default:
        return Hull{{size * x_axis, -size * x_axis, size * y_axis, -size * y_axis, size * z_axis, -size * z_axis}};
    }
  }

  Random random{static_cast<std::uint64_t>(GetParam())};
  Stage ours;
  PlainJolt theirs;
};
INSTANTIATE_TEST_SUITE_P(Seeds, Oracle, testing::Range(1, 9), testing::PrintToStringParamName());

TEST_P(Oracle, ThrownBodiesFlyAndTurnAlike) {
  const Geometry geometry = solid(GetParam());
  add(geometry, {.id = crate,
                 .rotation = any_rotation(random),
                 .linear_velocity = 12 * any_direction(random),
                 .angular_velocity = 3 * any_direction(random),
                 .linear_damping = random.between(0, 0.5F),
                 .angular_damping = random.between(0, 0.5F)});
  const auto [path, expected] = follow(1.5F);
  // Stepping at 240 Hz is itself 3 cm off a parabola by then.
  EXPECT_LT(distance(path.back().position, expected.back().position), 0.04);
  EXPECT_LT(distance(path.back().linear_velocity, expected.back().linear_velocity), 0.04);
  EXPECT_LT(distance(path.back().angular_velocity, expected.back().angular_velocity), 0.05);
  for (const Vec3 axis : {x_axis, y_axis}) {
    EXPECT_LT(distance(rotate(path.back().rotation, axis), rotate(expected.back().rotation, axis)), 0.05);
  }
}

TEST_P(Oracle, BlocksSlideAsFarOnASlope) {
  const Quat tilt = axis_angle(z_axis, random.between(0.05F, 0.6F));
  add(Box{{40, 1, 40}}, {.id = floor_id,
                         .type = fixed,
                         .position = rotate(tilt, -y_axis),
                         .rotation = tilt,
                         .friction = random.between(0.1F, 0.8F)});
  const Vec3 half{random.between(0.3F, 0.6F), random.between(0.08F, 0.2F), random.between(0.3F, 0.6F)};
  // Along an axis of the world: on a slant, Jolt's friction is not opposite to the slip, and steers the block.
  add(Box{half}, {.id = crate,
                  .position = rotate(tilt, half.y * y_axis),
                  .rotation = tilt,
                  .linear_velocity = rotate(tilt, random.between(-5, 5) * x_axis),
                  .friction = random.between(0.1F, 0.8F)});
  const auto [path, expected] = follow(2);
  const float travel = distance(expected.back().position, expected.front().position);
  EXPECT_LT(distance(path.back().position, expected.back().position), 0.01 + 0.02 * travel) << "of " << travel << " m";
}

/// Seconds between one crossing of x = 0 and the next but one, on average.
float period_of(const Path& path) {
  std::vector<float> crossings;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const float before = path[i - 1].position.x, after = path[i].position.x;
    if ((before < 0) != (after < 0)) crossings.push_back((static_cast<float>(i) + after / (before - after)) / 60);
  }
  return 2 * (crossings.at(crossings.size() - 1) - crossings.at(0)) / static_cast<float>(crossings.size() - 1);
}

TEST_P(Oracle, PendulumsHaveTheSamePeriod) {
  const float rod = random.between(0.4F, 2);
  const Quat lean = axis_angle(z_axis, random.between(0.1F, 1));
  add(solid(GetParam()), {.id = crate, .position = rotate(lean, -rod * y_axis), .rotation = lean});
  ours.send(AddJoint{.id = joint_id, .body = crate, .anchor = rod * y_axis});
  theirs.pin(crate, {});
  const auto [path, expected] = follow(6);
  EXPECT_NEAR(period_of(path), period_of(expected), 0.005 * period_of(expected));
}

TEST_P(Oracle, DroppedSolidsSettleAtTheSameHeights) {
  add(Box{{60, 1, 60}}, {.id = floor_id, .type = fixed, .position = -y_axis});
  constexpr int count = 10;
  for (int i = 0; i < count; ++i) {
    const Geometry geometry = solid(i);
    // Too far apart to meet, and damped, so that none is still rocking at the end.
    add(geometry, {.id = body_id(10 + i),
                   .position = {10 * real(i) - 45, random.between(0.8F, 2.5F), 0},
                   .rotation = any_rotation(random),
                   .angular_velocity = 2 * any_direction(random),
                   .angular_damping = 2});
  }
  for (int i = ours.steps_in(5); i > 0; --i) {
    ours.step();
    theirs.step();
  }
  for (int i = 0; i < count; ++i) {
    EXPECT_NEAR(ours.position(body_id(10 + i)).y, theirs.row(body_id(10 + i)).position.y, 0.004) << "solid " << i;
  }
}

}  // namespace
}  // namespace plinth::test
