// Outlines of shapes, and a world's buffer of lines.
#include <gtest/gtest.h>

#include <algorithm>

#include "plinth/debug_lines.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

using Lines = std::vector<Line>;

Lines outline_of(const Geometry& geometry, Vec3 scale = {1, 1, 1}, const Pose& pose = {}, LineStyle style = {}) {
  Lines lines;
  outline(lines, geometry, scale, pose, style);
  return lines;
}

void expect_bounds(std::span<const Line> lines, Vec3 low, Vec3 high) {
  ASSERT_FALSE(lines.empty());
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    std::vector<float> values;
    for (const Line& line : lines) values.insert(values.end(), {line.from.position.*axis, line.to.position.*axis});
    EXPECT_NEAR(std::ranges::min(values), low.*axis, 0.02F);
    EXPECT_NEAR(std::ranges::max(values), high.*axis, 0.02F);
  }
}

float total_length(const Lines& lines) {
  float sum = 0;
  for (const Line& line : lines) sum += distance(line.from.position, line.to.position);
  return sum;
}

Hull cube_points() {
  Hull hull{{{0, 0, 0}}};
  for (int i = 0; i < 8; ++i)
    hull.vertices.push_back({i % 2 == 0 ? 1.0F : -1, i % 4 < 2 ? 1.0F : -1, i < 4 ? 1.0F : -1});
  return hull;
}

TEST(Outline, ScalesThenTurnsThenMoves) {
  const Lines lines = outline_of(Box{{1, 2, 3}}, {2, -1, 1}, {{10, 0, 0}, axis_angle(y_axis, pi / 2)}, {{1, 2, 3, 4}});
  EXPECT_EQ(lines.size(), 12);
  expect_bounds(lines, {7, -2, -2}, {13, 2, 2});
  EXPECT_EQ(lines.back().to.color, (Color{1, 2, 3, 4}));
}

TEST(Outline, ReachesAsFarAsEachShape) {
  expect_bounds(outline_of(Sphere{2}), {-2, -2, -2}, {2, 2, 2});
  expect_bounds(outline_of(Capsule{0.5F, 1}), {-0.5F, -1.5F, -0.5F}, {0.5F, 1.5F, 0.5F});
  expect_bounds(outline_of(Capsule{0.5F, 0}), {-0.5F, -0.5F, -0.5F}, {0.5F, 0.5F, 0.5F});
  expect_bounds(outline_of(Cylinder{0.5F, 1}), {-0.5F, -1, -0.5F}, {0.5F, 1, 0.5F});
  expect_bounds(outline_of(TaperedCapsule{0.2F, 1, 1}), {-1, -2, -1}, {1, 1.2F, 1});
  expect_bounds(outline_of(TaperedCylinder{0, 1, 2}), {-1, -2, -1}, {1, 2, 1});
  expect_bounds(outline_of(Plane{30}), {-30, 0, -30}, {30, 1, 30});
  EXPECT_TRUE(outline_of(Empty{}).empty());
}

TEST(Outline, GivesMeshesAndHeightFieldsTheirBounds) {
  const Lines mesh = outline_of(grid(8, 1, [](float x, float) { return x / 4; }));
  EXPECT_EQ(mesh.size(), 12);
  expect_bounds(mesh, {-8, -2, -8}, {8, 2, 8});
  expect_bounds(outline_of(HeightField{{0, 1, 2, 3, -1, 0}, 3, 2}), {0, -1, 0}, {4, 3, 2});
}

TEST(Outline, GivesAHullItsCreasesAndNoDiagonals) {
  const Lines lines = outline_of(cube_points());
  EXPECT_EQ(lines.size(), 12);
  EXPECT_NEAR(total_length(lines), 24, 0.01F);
}

TEST(Outline, LeavesOutGeometryThatCannotBeBuilt) {
  EXPECT_TRUE(outline_of(Hull{{{0, 0, 0}, {1, 0, 0}}}).empty());
  EXPECT_TRUE(outline_of(Mesh{{}, {0, 1, 2}}).empty());
  EXPECT_TRUE(outline_of(HeightField{{}, 0}).empty());
}

TEST(Outline, DashesAboutHalfOfEveryShapeAtAnySize) {
  for (const Geometry& geometry : std::vector<Geometry>{Box{}, Sphere{}, Capsule{}, cube_points()}) {
    for (const float size : {0.01F, 100.0F}) {
      const Vec3 scale{size, size, size};
      const float dashed = total_length(outline_of(geometry, scale, {}, {.dashed = true}));
      EXPECT_NEAR(dashed / total_length(outline_of(geometry, scale)), 0.53F, 0.05F);
    }
  }
}

struct WorldLines : testing::Test, Stage {
  Lines colored(const DebugView& view, Color color) {
    Lines found;
    std::ranges::copy_if(debug.update(view), std::back_inserter(found),
                         [&](const Line& line) { return line.from.color == color; });
    return found;
  }

  static constexpr DebugView shapes{.shapes = DebugShapes::outlines};
  DebugLines debug{world};
};

TEST_F(WorldLines, AreOffByDefault) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}, .report_contacts = true});
  step();
  EXPECT_TRUE(debug.update({}).empty());
  EXPECT_EQ(debug.rebuild_count(), 0);
}

TEST_F(WorldLines, DrawAsTheManualShows) {
  add_crate({.id = crate});
  std::size_t vertices = 0;
  const auto draw_line_list = [&](const void*, std::size_t count) { vertices = count; };
  plinth::DebugLines overlay(world);

  // Each frame:
  const std::span<const plinth::Line> lines =
      overlay.update({.shapes = plinth::DebugShapes::outlines, .contacts = plinth::DebugContacts::reported});
  draw_line_list(lines.data(), 2 * lines.size());
  EXPECT_EQ(vertices, 24);
}

TEST_F(WorldLines, PlaceTheChildrenOfAScaledCompound) {
  const ShapeId rod = shape(Instance{shape(Box{{1, 0.5F, 0.5F}})}, {2, 1, 1});
  add(Compound{{{rod, {0, 3, 0}, axis_angle(z_axis, pi / 2)}, {shape(Sphere{1}), {2, 0, 0}}}},
      {.id = crate, .position = {10, 0, 0}}, {2, 2, 2});
  expect_bounds(debug.update(shapes), {9, -2, -2}, {16, 10, 2});
}

TEST_F(WorldLines, ShowAFluidsSurfaceAndCurrent) {
  add(Box{{4, 1, 2}}, {.id = zone, .type = fixed, .position = {0, -1, 0}, .sensor = true, .fluid_density = 1000});
  expect_bounds(colored(shapes, debug_color::fluid), {-4, 0, -2}, {4, 0, 2});
  EXPECT_TRUE(colored(shapes, debug_color::current).empty());
  send(SetBody{.id = zone, .fluid_velocity = Vec3{0, 0, 0.5F}});
  const Line arrow = colored(shapes, debug_color::current).at(0);
  EXPECT_LT(distance(arrow.to.position - arrow.from.position, {0, 0, 0.5F}), 1e-5F);
  send(SetWorld{.gravity = Vec3{-5, 0, 0}});
  expect_bounds(colored(shapes, debug_color::fluid), {4, -2, -2}, {4, 0, 2});
}

TEST_F(WorldLines, PointToTheSideThatAOneWayBodyStops) {
  add(Box{{2, 0.1F, 2}}, {.id = crate, .type = kinematic, .one_way = {0, 3, 0}});
  expect_bounds(colored(shapes, debug_color::one_way), {-0.1F, 0.1F, 0}, {0.1F, 0.9F, 0});
  send(SetBodyTransform{crate, Vec3{}, axis_angle(z_axis, pi / 2)});
  expect_bounds(colored(shapes, debug_color::one_way), {-0.9F, -0.1F, 0}, {-0.1F, 0.1F, 0});
}

TEST_F(WorldLines, ShowWheelsAndTheirTravel) {
  add_floor();
  add(Box{{0.8F, 0.2F, 1.5F}}, {.id = crate, .position = {0, 1, 0}, .mass = 1000});
  AddVehicle car{.id = crate};
  for (const float x : {-1.0F, 1.0F}) {
    for (const float z : {-1.0F, 1.0F}) car.wheels.push_back({.position = {x, -0.4F, z}});
  }
  send(car);
  expect_bounds(colored(shapes, debug_color::airborne_wheel), {-1.1F, 0.3F, -1.3F}, {1.1F, 0.9F, 1.3F});
  expect_bounds(colored(shapes, debug_color::suspension), {-1, 0.6F, -1}, {1, 0.9F, 1});
  step(90);
  expect_bounds(colored(shapes, debug_color::wheel), {-1.1F, 0, -1.3F}, {1.1F, 0.6F, 1.3F});
  EXPECT_EQ(debug.rebuild_count(), 1);
  send(RemoveVehicle{crate});
  EXPECT_TRUE(colored(shapes, debug_color::suspension).empty());
}

TEST_F(WorldLines, ShowWhereAJointIsDrivenTo) {
  constexpr DebugView joints{.joints = true, .marker_size = 1};
  add_crate({.id = crate});
  send(AddJoint{.id = JointId{1}, .body = crate});
  EXPECT_TRUE(colored(joints, debug_color::joint_target).empty());
  send(SetJointTarget{.id = JointId{1}, .rotation = axis_angle(z_axis, 1), .max_torque = 1e5F});
  const Lines target = colored(joints, debug_color::joint_target);
  ASSERT_EQ(target.size(), 3);
  EXPECT_GT(distance(target[1].to.position, colored(joints, debug_color::y_axis).at(0).to.position), 0.5F);
  step(60);
  EXPECT_LT(distance(normalized(target[1].to.position), colored(joints, debug_color::y_axis).at(0).to.position), 0.02F);
}

TEST_F(WorldLines, TurnBoundsWithTheirBody) {
  add(Capsule{0.5F, 1}, {.id = crate, .rotation = axis_angle(z_axis, pi / 2)});
  const std::span<const Line> lines = debug.update({.shapes = DebugShapes::bounds});
  EXPECT_EQ(lines.size(), 12);
  expect_bounds(lines, {-1.5F, -0.5F, -0.5F}, {1.5F, 0.5F, 0.5F});
  EXPECT_GT(debug.update(shapes).size(), 12);
}

TEST_F(WorldLines, FollowBodiesToSleepWithoutRebuilding) {
  add_floor();
  add_crate({.id = crate, .position = {0, 2, 0}});
  const Line* buffer = debug.update(shapes).data();
  expect_bounds(colored(shapes, debug_color::dynamic_body), {-0.5F, 1.5F, -0.5F}, {0.5F, 2.5F, 0.5F});
  for (int i = 0; i < 150; ++i) {
    step();
    ASSERT_EQ(debug.update(shapes).data(), buffer);
  }
  EXPECT_NEAR(colored(shapes, debug_color::sleeping_body).at(0).from.position.y, 0, 0.03F);
  EXPECT_EQ(colored(shapes, debug_color::static_body).size(), 12);
  EXPECT_EQ(debug.rebuild_count(), 1);
}

TEST_F(WorldLines, RebuildWhenTheBodiesChange) {
  add_crate({.id = crate});
  const Snapshot one_crate = world.save();
  EXPECT_EQ(debug.update(shapes).size(), 12);
  add_block(other, {1, 1, 1}, {5, 0, 0});
  EXPECT_EQ(debug.update(shapes).size(), 24);
  send(SetBodyEnabled{crate, false});
  send(SetBodyTransform{other, Vec3{9, 0, 0}});
  expect_bounds(debug.update(shapes), {8, -1, -1}, {10, 1, 1});
  send(SetBody{.id = other, .shape = shape(Box{{2, 2, 2}})});
  expect_bounds(debug.update(shapes), {7, -2, -2}, {11, 2, 2});
  world.restore(one_crate);
  expect_bounds(debug.update(shapes), {-0.5F, -0.5F, -0.5F}, {0.5F, 0.5F, 0.5F});
  send(RemoveBody{crate});
  EXPECT_TRUE(debug.update(shapes).empty());
}

TEST_F(WorldLines, KeepACharacterUprightAndShrinkAsItCrouches) {
  add_floor();
  add_character({.id = hero});
  send(SetBodyTransform{.id = hero, .rotation = axis_angle(x_axis, 1)});
  expect_bounds(colored(shapes, debug_color::character), {-0.3F, 0, -0.3F}, {0.3F, 1.8F, 0.3F});
  send(SetCharacterHeight{hero, 0.1F});
  step();
  const float y = position(hero).y;
  expect_bounds(colored(shapes, debug_color::character), {-0.3F, y - 0.4F, -0.3F}, {0.3F, y + 0.4F, 0.3F});
}

TEST_F(WorldLines, TakePosesInPlaceOfRows) {
  add_crate({.id = crate});
  expect_bounds(debug.update(shapes, std::array{Pose{{4, 0, 0}}}), {3.5F, -0.5F, -0.5F}, {4.5F, 0.5F, 0.5F});
  EXPECT_THROW(debug.update(shapes, std::array<Pose, 2>{}), Error);
}

TEST_F(WorldLines, CrossReportedContactsOrAllOfThem) {
  add_floor();
  add(Sphere{}, {.id = crate, .position = {0, 0.5F, 0}, .report_contacts = true});
  add(Sphere{}, {.id = other, .position = {0, 1.5F, 0}});
  add(Sphere{}, {.id = zone, .position = {5, 0.5F, 0}});
  step();
  const DebugView reported{.contacts = DebugContacts::reported, .marker_size = 1};
  EXPECT_EQ(debug.update(reported).size(), 2 * 3);
  expect_bounds(debug.update(reported), {-0.5F, -0.5F, -0.5F}, {0.5F, 1.5F, 0.5F});
  step();
  EXPECT_TRUE(debug.update(reported).empty());
  EXPECT_EQ(debug.update({.contacts = DebugContacts::all}).size(), 3 * 3);
}

TEST_F(WorldLines, CarryJointFramesWithTheirBodies) {
  add_crate({.id = crate, .position = {0, 5, 0}});
  send(AddJoint{.id = joint_id, .type = JointType::slider, .body = crate, .anchor = {1, 0, 0}});
  const DebugView joints{.joints = true};
  EXPECT_EQ(debug.update(joints).size(), 7);
  step(30);
  const Line link = colored(joints, debug_color::joint).at(0);
  EXPECT_LT(distance(link.from.position, position(crate) + x_axis), 1e-3F);
  EXPECT_LT(distance(link.to.position, {1, 5, 0}), 1e-3F);
  const Line axis = colored(joints, debug_color::x_axis).at(0);
  EXPECT_LT(distance(axis.to.position - axis.from.position, y_axis * joints.marker_size), 1e-3F);
  EXPECT_EQ(debug.rebuild_count(), 1);
  send(SetBodyEnabled{crate, false});
  EXPECT_TRUE(debug.update(joints).empty());
}

}  // namespace
}  // namespace plinth::test
