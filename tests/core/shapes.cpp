// Every kind of shape, its scale and its lifetime.
#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Shapes : testing::Test, Stage {
  /// The height of whatever is below, or -99.
  [[nodiscard]] float top_at(float x, float z) const {
    const std::optional<Hit> hit = world.raycast({{x, 50, z}});
    return hit ? hit->point.y : -99;
  }
  /// Each solid reaches 1 m above and below its origin.
  std::vector<Geometry> solids() {
    return {
        Box{{0.7F, 1, 0.7F}},
        Sphere{1},
        Capsule{0.5F, 0.5F},
        Cylinder{0.5F, 1},
        TaperedCapsule{0.4F, 0.4001F, 0.6F},
        TaperedCylinder{0.3F, 0.8F, 1},
        Hull{{{-1, -1, -1}, {1, -1, -1}, {-1, -1, 1}, {1, -1, 1}, {0.3F, 1, 0}, {-0.3F, 1, 0.3F}, {-0.3F, 1, -0.3F}}},
        Compound{{{shape(Box{}), {0, 0.5F, 0}}, {shape(Box{}), {0, -0.5F, 0}}}},
        Instance{shape(Box{{1, 1, 1}})}};
  }
};

TEST_F(Shapes, EverySolidRestsAtItsSizeAtAnyEvenScale) {
  add_floor();
  for (const Geometry& geometry : solids()) {
    for (const Vec3 scale : {Vec3{1, 1, 1}, Vec3{2, 2, 2}, Vec3{-0.5F, 0.5F, 0.5F}, Vec3{-2, -2, -2}}) {
      SCOPED_TRACE("geometry " + std::to_string(geometry.index()) + " at " + testing::PrintToString(scale));
      const float reach = std::fabs(scale.y);
      add(geometry, {.id = crate, .position = {0, reach + 0.1F, 0}, .fixed_rotation = true}, scale);
      EXPECT_NEAR(top_at(0, 0), 2 * reach + 0.1, 0.01);
      run(0.5F);
      EXPECT_NEAR(position(crate).y, reach - 0.01, 0.025);
      send(RemoveBody{crate});
    }
  }
}

TEST_F(Shapes, AMirroredMeshKeepsItsFront) {
  const auto slope = [](float x, float) { return 0.1F * x; };
  for (const Vec3 scale : {Vec3{-2, 1, 1}, Vec3{1, 3, -1}, Vec3{-1, 1, -1}}) {
    add(grid(4, 1, slope), {.id = floor_id, .type = fixed}, scale);
    const float height = 0.1F * scale.y * 1.3F / scale.x;
    EXPECT_NEAR(top_at(1.3F, 0.2F), height, 1e-3);
    EXPECT_GT(world.raycast({{1.3F, 5, 0.2F}}).value().normal.y, 0.9);
    EXPECT_FALSE(world.raycast({{1.3F, -5, 0.2F}, y_axis}));
    add_crate({.id = crate, .position = {0, 1, 0}});
    run(1);
    EXPECT_NEAR(world.raycast({position(crate)}, {.exclude = crate}).value().distance, 0.5, 0.04);
    send(RemoveBody{crate});
    send(RemoveBody{floor_id});
  }
}

TEST_F(Shapes, ACompoundScalesTheOffsetsOfItsChildren) {
  add(Compound{{{shape(Box{}), {2, 1, 0}}, {shape(Box{{1, 0.1F, 0.1F}}), {0, 0, 3}, axis_angle(z_axis, pi / 2)}}},
      {.id = crate, .type = fixed}, {-2, 3, 1});
  EXPECT_NEAR(top_at(-4.9F, 0), 4.5, 1e-3);
  EXPECT_EQ(top_at(4, 0), -99);
  EXPECT_NEAR(top_at(0, 3), 3, 1e-3);
}

TEST_F(Shapes, ScaleThatAShapeCannotTakeIsRefused) {
  const ShapeId id{1};
  for (const Geometry& geometry :
       {Geometry{Sphere{}}, Geometry{Capsule{}}, Geometry{Cylinder{}}, Geometry{TaperedCapsule{}},
        Geometry{TaperedCylinder{}}, Geometry{Instance{shape(Sphere{})}},
        Geometry{Compound{{{shape(Sphere{})}, {shape(Box{}), x_axis}}}},
        Geometry{Compound{{{shape(Box{}), {}, axis_angle(y_axis, 0.5F)}, {shape(Box{}), x_axis}}}}}) {
    EXPECT_EQ(refused_field(AddShape{id, geometry, {2, 1, 1}}), "scale") << "geometry " << geometry.index();
  }
  EXPECT_EQ(refused_field(AddShape{id, Cylinder{}, {2, 5, 2}}), "accepted");
}

TEST_F(Shapes, APlaneIsSolidBelowAndEndsAtItsExtent) {
  add(Plane{20}, {.id = floor_id, .type = fixed, .position = {0, 1, 0}});
  add_crate({.id = crate, .position = {0, 2, 0}});
  add_crate({.id = other, .position = {30, 2, 0}});
  run(1);
  EXPECT_NEAR(position(crate).y, 1.49, 0.025);
  EXPECT_LT(position(other).y, 0);
  EXPECT_NEAR(top_at(19, -19), 1, 1e-4);
  EXPECT_FALSE(world.raycast({{30, 3, 0}, {-1, -1, 0}, 5}));
  EXPECT_GT(world.raycast({{30, 3, 5}, {-1, -1, 0}}).value_or(Hit{.distance = 99}).distance, 14);
}

TEST_F(Shapes, AHeightFieldOfAnyProportionRunsAlongXThenZ) {
  HeightField field{.columns = 5, .spacing = 2};
  for (int i = 0; i < 15; ++i) field.heights.push_back(0.2F * real(i % 5) + real(i / 5));
  add(field, {.id = floor_id, .type = fixed}, {1, 0.5F, 1});
  EXPECT_NEAR(top_at(1, 0.5F), 0.5 * (0.1 + 0.25), 0.01);
  EXPECT_NEAR(top_at(7.9F, 3.9F), 0.5 * (0.79 + 1.95), 0.01);
  EXPECT_EQ(top_at(8.2F, 1), -99);
  EXPECT_EQ(top_at(1, 4.2F), -99);
  add(HeightField{{1, 1, 1, 1}, 2, 4}, {.id = other, .type = fixed, .position = {20, 0, 0}});
  add_crate({.id = crate, .position = {22, 2, 2}});
  run(1);
  EXPECT_NEAR(position(crate).y, 1.49, 0.025);
}

TEST_F(Shapes, AnEmptyShapeFallsThroughEverything) {
  add_floor();
  add(Empty{}, {.id = crate, .position = {0, 1, 0}, .mass = 1});
  run(1);
  EXPECT_LT(position(crate).y, -3);
}

TEST_F(Shapes, SmallAndThinSolidsRestOnTheGround) {
  add_floor();
  add(Box{{0.5F, 0.002F, 0.5F}}, {.id = crate, .position = {0, 0.1F, 0}});
  add(Cylinder{0.01F, 0.001F}, {.id = other, .position = {3, 0.1F, 0}});
  run(2);
  EXPECT_NEAR(position(crate).y, 0, 0.025);
  EXPECT_NEAR(position(other).y, 0, 0.025);
}

TEST_F(Shapes, AHullOfManyPointsIsAccepted) {
  Hull ball;
  for (int i = 0; i < 2000; ++i) {
    const float y = 1 - real(i) / 999.5F, ring = std::sqrt(std::fabs(1 - y * y)), turn = 2.399963F * real(i);
    ball.vertices.push_back({ring * portable::cos(turn), y, ring * portable::sin(turn)});
  }
  add(ball, {.id = crate});
  EXPECT_NEAR(top_at(0, 0), 1, 0.03);
}

TEST_F(Shapes, AKinematicMeshCarries) {
  add(grid(5, 1), {.id = floor_id, .type = kinematic, .linear_velocity = {0, 1, 0}});
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  add(grid(5, 1), {.id = other, .type = fixed, .position = {0, -0.01F, 0}, .report_contacts = true});
  run(2);
  EXPECT_NEAR(position(crate).y, 2.5, 0.05);
}

TEST_F(Shapes, BodiesAndCompoundsKeepAShapeWhoseIdIsFreed) {
  const ShapeId id = shape(Box{});
  const ShapeId pair = shape(Compound{{{id, {5, 0, 0}}, {id, {7, 0, 0}}}});
  send(AddBody{.id = crate, .shape = id, .type = fixed});
  send(RemoveShape{id});
  EXPECT_FALSE(world.contains(id));
  EXPECT_EQ(refused_field(AddBody{.id = other, .shape = id}), "shape");
  send(AddShape{id, Sphere{3}});
  send(AddBody{.id = other, .shape = pair, .type = fixed});
  EXPECT_NEAR(top_at(0, 0), 0.5, 1e-4);
  EXPECT_NEAR(top_at(5, 0), 0.5, 1e-4);
}

TEST_F(Shapes, EqualShapesAreOneObjectWithOneKeyInEveryWorld) {
  add(Box{}, {.id = crate});
  add(Box{}, {.id = other});
  add(Box{}, {.id = zone}, {1, 2, 1});
  EXPECT_EQ(world.inspect(crate)->shape, world.inspect(other)->shape);
  EXPECT_NE(world.inspect(crate)->shape->key, world.inspect(zone)->shape->key);
  Stage second;
  second.shape(Sphere{});
  second.add(Box{}, {.id = hero});
  EXPECT_EQ(second.world.inspect(hero)->shape->key, world.inspect(crate)->shape->key);
}

TEST_F(Shapes, TrianglesFaceOutAndFillTheBounds) {
  for (const Geometry& geometry : solids()) {
    SCOPED_TRACE(geometry.index());
    add(geometry, {.id = crate}, {-2, 2, 2});
    const std::shared_ptr<const Shape> built = world.inspect(crate)->shape;
    EXPECT_NEAR(built->bounds.max.y, 2, 0.11);
    const std::vector<Vec3> corners = triangulate(*built);
    float volume = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3)
      volume += dot(corners[i], cross(corners[i + 1], corners[i + 2])) / 6;
    if (!std::holds_alternative<TaperedCapsule>(geometry)) {
      EXPECT_NEAR(1000 * volume / world.inspect(crate)->mass, 1, 0.1);
    }
    EXPECT_GT(volume, 0);
    send(RemoveBody{crate});
  }
}

TEST_F(Shapes, EndlessNestingIsRefusedBeforeItCanHang) {
  for (const std::size_t width : {1U, 2U, 64U}) {
    ShapeId inner = shape(Box{});
    int depth = 0;
    for (; depth < 3000; ++depth) {
      const ShapeId outer{static_cast<std::uint32_t>(10000 * width + depth)};
      if (!world.apply(AddShape{outer, Compound{std::vector(width, Child{inner, y_axis})}}).empty()) break;
      inner = outer;
    }
    EXPECT_GE(depth, 2);
    EXPECT_LT(depth, 3000);
    send(AddBody{.id = crate, .shape = inner, .type = fixed});
    EXPECT_EQ(world.raycast({{0, 5000, 0}, -y_axis, 6000}).value().body, crate);
    send(RemoveBody{crate});
  }
}

}  // namespace
}  // namespace plinth::test
