// Scenes with no right answer. `Stage` throws on any number that is not finite, so these bound the speeds and places.
#include "core/solver_scene.hpp"

namespace plinth::test {
namespace {

struct BadScenes : testing::Test, Scene {
  float top_speed_in(float seconds) {
    return greatest(seconds, [&] { return top_speed(); });
  }
  [[nodiscard]] float furthest() const {
    return greatest_of_rows([](const BodyRow& each) { return length(each.position); });
  }
};

TEST_F(BadScenes, ABodyPinnedToTwoPlacesStaysBetweenThem) {
  const BodyId block = put(cube(0.3F), {});
  join({.type = JointType::fixed, .body = block, .connected_anchor = -x_axis});
  join({.type = JointType::hinge, .body = block, .connected_anchor = x_axis});
  EXPECT_LT(greatest(3, [&] { return furthest(); }), 1.1);
  EXPECT_LT(top_speed_in(1), 10);
}

TEST_F(BadScenes, AChainTooShortForItsHooksStaysBetweenThem) {
  BodyId last;
  for (int i = 0; i < 8; ++i) {
    const BodyId link = put(Box{{0.2F, 0.04F, 0.04F}}, {.position = {0.2F + 0.4F * real(i), 0, 0}, .mass = 1});
    join({.body = link, .connected = std::exchange(last, link), .anchor = -0.2F * x_axis});
  }
  join({.body = last, .anchor = 0.2F * x_axis, .connected_anchor = Vec3{5, 0, 0}});
  EXPECT_LT(greatest(3, [&] { return furthest(); }), 5.5);
  EXPECT_LT(top_speed_in(1), 10);
}

TEST_F(BadScenes, ATriangleOfRodsThatCannotCloseDoesNotFlyOff) {
  add_floor();
  std::array<BodyId, 3> corners;
  for (int i = 0; i < 3; ++i) corners.at(i) = put(cube(0.1F), {.position = {real(i), 0.1F, real(i % 2)}});
  for (int i = 0; i < 3; ++i) {
    const float rod = i == 2 ? 4 : 1;
    join({.type = JointType::distance,
          .body = corners.at(i),
          .connected = corners.at((i + 1) % 3),
          .limits = Interval{rod, rod}});
  }
  EXPECT_LT(greatest(3, [&] { return furthest(); }), 10);
  EXPECT_LT(top_speed_in(1), 10);
}

TEST_F(BadScenes, AMillionTimesItsMassOnABoxThrowsNeither) {
  add_floor();
  put(cube(0.25F), {.position = {0, 0.25F, 0}, .mass = 0.1F});
  const BodyId heavy = put(cube(0.5F), {.position = {0.05F, 1.2F, 0}, .mass = 1e5F});
  EXPECT_LT(top_speed_in(3), 20);
  EXPECT_GT(position(heavy).y, 0.45);
  EXPECT_LT(length(position(heavy)), 2);
}

TEST_F(BadScenes, AMillionTimesItsMassHangingFromALinkThrowsNeither) {
  const BodyId link = put(Box{{0.5F, 0.05F, 0.05F}}, {.position = 0.5F * x_axis, .mass = 0.1F});
  const BodyId heavy = put(Sphere{0.3F}, {.position = x_axis, .mass = 1e5F});
  join({.body = link, .anchor = -0.5F * x_axis});
  join({.body = heavy, .connected = link});
  EXPECT_LT(top_speed_in(3), 20);
  EXPECT_LT(furthest(), 2);
}

TEST_F(BadScenes, SixtyBodiesInOnePlacePartGently) {
  add_floor();
  Random random(4);
  const std::array<Geometry, 3> kinds{cube(0.2F), Sphere{0.2F}, Capsule{0.1F, 0.2F}};
  for (int i = 0; i < 60; ++i) {
    // Every other one is at exactly the same point, where a pair has no direction to part along.
    put(kinds.at(i % 3), {.position = y_axis + real(i % 2) * 0.4F * any_direction(random)});
  }
  EXPECT_LT(top_speed_in(0.75F), 20);
  EXPECT_GT(furthest(), 1.5);
  EXPECT_LT(greatest_of_rows([](const BodyRow& each) { return -each.position.y; }), 0);
}

TEST_F(BadScenes, ABodyUnderAPressIsNotShotOut) {
  add_floor();
  put(cube(0.3F), {.position = {-1, 0.3F, 0}});
  put(Sphere{0.3F}, {.position = {1, 0.3F, 0}});
  const BodyId press =
      put(Box{{3, 0.5F, 3}}, {.type = kinematic, .position = {0, 1.2F, 0}, .linear_velocity = -0.5F * y_axis});
  EXPECT_LT(top_speed_in(1.2F), 10);
  EXPECT_NEAR(position(press).y, 0.6, 1e-3);
  send(SetBodyVelocity{press, y_axis});
  EXPECT_LT(top_speed_in(2), 10);
  for (const int id : {10, 11}) EXPECT_NEAR(position(body_id(id)).y, 0.3, 0.02) << id;
}

}  // namespace
}  // namespace plinth::test
