// Bad commands name their field and change nothing, which Stage::refused_field checks.
#include <gmock/gmock.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr BodyId unused{50}, missing{77};

struct Refusals : testing::Test, Stage {
  Refusals() {
    add_floor();
    add_character({.id = hero, .position = {5, 0, 0}});
    add_crate({.id = crate, .position = {0, 0.5F, 0}});
    add(grid(1, 1), {.id = other, .type = kinematic, .position = {0, 9, 0}});
    run(1);
  }
  void expect(std::initializer_list<std::pair<Command, const char*>> cases) {
    int index = 0;
    for (const auto& [command, field] : cases) {
      EXPECT_THAT(refused_field(command), testing::StartsWith(field)) << "case " << index;
      ++index;
    }
  }
  ShapeId cube = shape(Box{});
};

TEST_F(Refusals, OfShapes) {
  const auto add = [](Geometry geometry) { return AddShape{ShapeId{1}, std::move(geometry)}; };
  const std::vector<Vec3> triangle{{}, z_axis, x_axis};
  expect({{AddShape{.id = cube}, "id"},
          {AddShape{}, "id"},
          {RemoveShape{ShapeId{1}}, "id"},
          {AddShape{ShapeId{1}, Box{}, {1, 0, 1}}, "scale[1]"},
          {AddShape{ShapeId{1}, Box{{1e5F, 1, 1}}, {1e5F, 1, 1}}, "scale"},
          {add(Sphere{0}), "geometry.radius"},
          {add(Box{{1, 0, 1}}), "geometry.half_extents[1]"},
          {add(Capsule{1, -1}), "geometry.half_height"},
          {add(Cylinder{not_a_number, 1}), "geometry.radius"},
          {add(TaperedCylinder{0, 0, 1}), "geometry"},
          {add(Hull{}), "geometry.vertices"},
          {add(Hull{{{}, x_axis, z_axis, {1, 0, 1}}}), "geometry.vertices"},
          {add(Hull{{{}, x_axis, z_axis, {0, not_a_number, 0}}}), "geometry.vertices[3]"},
          {add(Mesh{triangle, {0, 1, 3}}), "geometry.indices[2]"},
          {add(Mesh{triangle, {0, 1, 2, 0}}), "geometry.indices"},
          {add(Mesh{triangle, {0, 1, 1}}), "geometry"},
          {add(Mesh{}), "geometry"},
          {add(HeightField{{0, 0, 0, 0, 0}, 2}), "geometry.heights"},
          {add(HeightField{{0, 0}, 2}), "geometry.heights"},
          {add(Compound{}), "geometry.children"},
          {add(Compound{{{cube}, {ShapeId{1}}}}), "geometry.children[1].shape"},
          {add(Compound{{{cube, {}, {0, 0, 0, 0}}}}), "geometry.children[0].rotation"},
          {add(Instance{ShapeId{9}}), "geometry.shape"}});
  EXPECT_FALSE(world.contains(ShapeId{1}));
}

TEST_F(Refusals, OfNewBodies) {
  expect(
      {{AddBody{.id = crate, .shape = cube}, "id"},
       {AddBody{.id = hero, .shape = cube}, "id"},
       {AddBody{.shape = cube}, "id"},
       {AddBody{.id = BodyId{max_id + 1}, .shape = cube}, "id"},
       {AddBody{.id = unused}, "shape"},
       {AddBody{.id = unused, .shape = ShapeId{9}}, "shape"},
       {AddBody{.id = unused, .shape = shape(Plane{})}, "shape"},
       {AddBody{.id = unused, .shape = shape(HeightField{{0, 0, 0, 0}})}, "shape"},
       {AddBody{.id = unused, .shape = shape(Compound{{{cube}, {shape(grid(1, 1))}}})}, "shape"},
       {AddBody{.id = unused, .shape = cube, .position = {0, 1e30F, 0}}, "position[1]"},
       {AddBody{.id = unused, .shape = cube, .rotation = {0, 0, 0, 2}}, "rotation"},
       {AddBody{.id = unused, .shape = cube, .mass = 0}, "mass"},
       {AddBody{.id = unused, .shape = cube, .restitution = 1.5F}, "restitution"},
       {AddBody{.id = unused, .shape = cube, .attached_to = crate}, "attached_to"},
       {AddBody{.id = unused, .shape = cube, .type = kinematic, .sensor = true, .attached_to = missing}, "attached_to"},
       {AddCharacter{.id = crate}, "id"},
       {AddCharacter{.id = unused, .radius = 0}, "radius"},
       {AddCharacter{.id = unused, .max_slope = 45}, "max_slope"}});
}

TEST_F(Refusals, OfUnknownIdsAndTheWrongKindOfBody) {
  for (const BodyId id : {missing, hero, floor_id, other}) {
    expect({{ApplyImpulse{id, x_axis}, "id"}, {ApplyForce{id, x_axis}, "id"}});
  }
  for (const BodyId id : {missing, hero, floor_id, crate}) expect({{MoveKinematic{id, x_axis}, "id"}});
  for (const BodyId id : {missing, crate}) {
    expect({{MoveCharacter{id}, "id"},
            {LaunchCharacter{id}, "id"},
            {SetCharacter{id}, "id"},
            {SetCharacterHeight{id}, "id"}});
  }
  for (const BodyId id : {missing, hero}) expect({{SetBody{id}, "id"}, {SetBodyVelocity{id, x_axis}, "id"}});
  expect({{SetBodyVelocity{floor_id, x_axis}, "id"},
          {RemoveBody{missing}, "id"},
          {SetBodyTransform{missing}, "id"},
          {SetBodyEnabled{missing}, "id"}});
}

TEST_F(Refusals, AnEditIsAllOrNothing) {
  expect({{SetBody{.id = crate, .shape = shape(grid(1, 1)), .friction = 0, .layer = 4}, "shape"},
          {SetBody{.id = crate, .shape = ShapeId{9}, .type = fixed}, "shape"},
          {SetBody{.id = other, .type = BodyType::dynamic, .mask = 0}, "type"},
          {SetBodyTransform{crate, x_axis, Quat{0, 0, 0, 0}}, "rotation"},
          {SetWorld{.gravity = Vec3{}, .substeps = 0}, "substeps"}});
}

TEST_F(Refusals, ADynamicMeshSuggestsAHull) {
  const auto refusals = world.apply(AddBody{.id = unused, .shape = shape(grid(1, 1))});
  ASSERT_EQ(refusals.size(), 1);
  EXPECT_THAT(refusals[0].reason, testing::HasSubstr("hull"));
}

TEST_F(Refusals, AnAngleInDegreesSuggestsRadians) {
  const auto refusals = world.apply(AddCharacter{.id = unused, .max_slope = 45});
  ASSERT_EQ(refusals.size(), 1);
  EXPECT_THAT(refusals[0].reason, testing::HasSubstr("radians"));
}

TEST_F(Refusals, EachHasItsIndexAndTheRestOfTheBatchRuns) {
  Commands batch;
  batch.push(RemoveBody{crate});
  batch.push(AddShape{ShapeId{1}, Sphere{-1}});
  batch.push(RemoveBody{crate});
  batch.push(AddBody{.id = crate, .shape = cube});
  const auto refusals = world.apply(batch);
  ASSERT_EQ(refusals.size(), 2);
  EXPECT_EQ(refusals[0].message(), "commands[1] (add-shape).geometry.radius: must be above 0, got -1");
  EXPECT_EQ(refusals[1].index, 2);
  EXPECT_EQ(position(crate), Vec3{});
  EXPECT_THAT(world.apply(Commands{}), testing::IsEmpty());
}

TEST_F(Refusals, ANearlyUnitQuaternionIsNormalised) {
  send(AddBody{.id = unused, .shape = cube, .type = fixed, .rotation = {0, 0.71F, 0, 0.71F}});
  const Quat kept = world.inspect(unused)->body.rotation;
  EXPECT_NEAR(dot(kept, kept), 1, 1e-6);
}

TEST(Settings, BadOnesThrowAndNameTheField) {
  for (const auto& [settings, field] : {std::pair{WorldSettings{.gravity = {0, not_a_number, 0}}, "gravity"},
                                        {{.hz = 0}, "hz"},
                                        {{.max_bodies = 0}, "max_bodies"},
                                        {{.max_contacts = all_layers}, "max_contacts"},
                                        {{.velocity_iterations = 0}, "velocity_iterations"},
                                        {{.substeps = 0}, "substeps"}}) {
    EXPECT_THAT([&] { World world(settings); }, testing::ThrowsMessage<Error>(testing::HasSubstr(field)));
  }
}

TEST(Settings, CapacitiesTakeNoMemory) {
  const auto bytes_with = [](const WorldSettings& settings) {
    const std::size_t before = bytes_in_use();
    Stage stage(settings);
    stage.add_floor();
    stage.add_crate({.id = crate, .position = {0, 0.5F, 0}});
    stage.step();
    return bytes_in_use() - before;
  };
  const std::size_t smallest = bytes_with({.max_bodies = 2, .max_contacts = 1});
  EXPECT_LE(bytes_with({.max_bodies = 1048576, .max_contacts = 2097152}), smallest + 100'000);
}

TEST(Settings, TheSmallestWorldWorks) {
  Stage stage({.hz = 1, .max_bodies = 1, .max_contacts = 1});
  stage.add_crate({.id = crate});
  stage.step();
  EXPECT_NEAR(stage.velocity(crate).y, -gravity, 1e-4);
}

}  // namespace
}  // namespace plinth::test
