// Characters' states, vehicles and ragdolls through the shared library.
#include "capi/fixture.hpp"

namespace plinth {
namespace {

class CMachines : public CAbi {
 protected:
  void TearDown() override {
    plinth_ragdoll_destroy(ragdoll);
    CAbi::TearDown();
  }

  /// Three bones of 0.5 m, one above another.
  plinth_status create_ragdoll(std::uint32_t last_parent = 1) {
    std::array<plinth_bone, 3> bones{plinth_default_bone(), plinth_default_bone(), plinth_default_bone()};
    PLINTH_SET(bones[1].parent, 0);
    PLINTH_SET(bones[2].parent, last_parent);
    PLINTH_SET(bones[2].tip, {0, 0.5F, 0});
    bones[1].position.y = bones[2].position.y = 0.5F;
    const plinth_skeleton skeleton{{bones.data(), 3}};

    plinth_write_skeleton(&buffer, &skeleton);
    return plinth_ragdoll_create(buffer.data, buffer.size, nullptr, 0, 100, 100, &ragdoll);
  }

  plinth_vec3 position_of(std::uint32_t id) {
    const plinth_body_row* row = nullptr;
    EXPECT_EQ(plinth_world_row(world, id, &row), PLINTH_OK);
    return row != nullptr ? row->position : plinth_vec3{};
  }

  std::array<std::byte, 1024> memory{};
  plinth_commands buffer{memory.data(), memory.size(), 0, 0};
  plinth_ragdoll* ragdoll = nullptr;
};

TEST_F(CMachines, ACharacterIsCorrectedAndSteppedAlone) {
  ASSERT_EQ(apply({SetBody{.id = BodyId{1}, .surface = 4}, AddCharacter{.id = BodyId{4}, .position = {-9, 0.9F, 0}},
                   MoveCharacter{BodyId{4}, {1, 0, 0}}}),
            PLINTH_OK);
  step(5);
  plinth_set_character_state correction = plinth_default_set_character_state();
  correction.id = 4;
  plinth_bool found = 0;
  ASSERT_EQ(plinth_world_character_state(world, 4, &correction.state, sizeof correction.state, &found), PLINTH_OK);
  EXPECT_EQ(std::tuple(found, correction.state.ground_body, correction.state.walk_velocity.x),
            std::tuple(1U, 1U, 1.0F));
  step(1);
  const float later = position_of(4).x;
  step(9);

  const plinth_step_character alone{4};
  plinth_push_set_character_state(&buffer, &correction);
  plinth_push_step_character(&buffer, &alone);
  ASSERT_EQ(plinth_world_apply(world, buffer.data, buffer.size), PLINTH_OK);
  EXPECT_EQ(position_of(4).x, later);

  const plinth_footing_row* footings = nullptr;
  ASSERT_EQ(plinth_world_footings(world, &footings, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(std::tuple(footings->id, footings->ground_surface), std::tuple(4.0F, 4.0F));
  ASSERT_EQ(plinth_world_character_state(world, 2, &correction.state, sizeof correction.state, &found), PLINTH_OK);
  EXPECT_EQ(found, 0U);
  EXPECT_EQ(plinth_world_character_state(world, 4, &correction.state, 12, &found), PLINTH_WRONG_SIZE);
}

TEST_F(CMachines, AVehicleHasARowAndOneForEachWheel) {
  AddVehicle car{.id = BodyId{5}};
  for (const float x : {-0.6F, 0.6F}) {
    for (const float z : {-0.8F, 0.8F}) car.wheels.push_back({.position = {x, -0.6F, z}, .driven = true});
  }
  ASSERT_EQ(apply({AddBody{.id = car.id, .shape = ShapeId{2}, .position = {9, 0.9F, 0}}, car,
                   DriveVehicle{.id = car.id, .throttle = 0.5F}}),
            PLINTH_OK);
  step(30);
  const plinth_vehicle_row* vehicles = nullptr;
  ASSERT_EQ(plinth_world_vehicles(world, &vehicles, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(std::tuple(vehicles->id, vehicles->throttle, vehicles->wheel_count), std::tuple(5.0F, 0.5F, 4.0F));
  EXPECT_GT(vehicles->speed, 0.2);
  const plinth_wheel_row* wheels = nullptr;
  ASSERT_EQ(plinth_world_wheels(world, &wheels, &count), PLINTH_OK);
  ASSERT_EQ(count, 4U);
  EXPECT_EQ(std::tuple(wheels[3].vehicle, wheels[3].ground_body, wheels[3].radius), std::tuple(5.0F, 1.0F, 0.3F));
  EXPECT_NEAR(wheels[3].spin * 0.3, vehicles->speed, 0.2);
}

TEST_F(CMachines, ARagdollIsHeldUpAndThenFalls) {
  ASSERT_EQ(create_ragdoll(), PLINTH_OK) << plinth_last_error();
  const std::uint32_t* bodies = nullptr;
  ASSERT_EQ(plinth_ragdoll_bodies(ragdoll, &bodies, &count), PLINTH_OK);
  ASSERT_EQ(std::vector(bodies, bodies + count), (std::vector{100U, 101U, 102U}));
  const plinth_pose* rest = nullptr;
  ASSERT_EQ(plinth_ragdoll_rest_pose(ragdoll, &rest, &count), PLINTH_OK);
  std::vector bones(rest, rest + count);

  const plinth_skeleton_pose pose{{{9, 3, 0}, {0, 0, 0, 1}}, rest, count};
  const auto root_height = [&] {
    EXPECT_EQ(plinth_world_read_ragdoll_pose(world, ragdoll, nullptr, bones.data(), bones.size()), PLINTH_OK);
    return bones[0].position.y;
  };
  ASSERT_EQ(plinth_world_add_ragdoll(world, ragdoll, &pose, nullptr, 0), PLINTH_OK);
  ASSERT_EQ(plinth_world_drive_ragdoll(world, ragdoll, &pose, nullptr, 0), PLINTH_OK);
  step(30);
  EXPECT_NEAR(root_height(), 3, 0.05);
  ASSERT_EQ(plinth_world_make_ragdoll_limp(world, ragdoll), PLINTH_OK);
  step(30);
  EXPECT_NEAR(root_height(), 3 - 1.25, 0.1);

  plinth_skeleton_pose before = pose;
  before.placement.position.x -= 1;
  ASSERT_EQ(plinth_world_set_ragdoll_pose(world, ragdoll, &pose, &before, 0.5F), PLINTH_OK);
  const plinth_body_row* row = nullptr;
  ASSERT_EQ(plinth_world_row(world, 102, &row), PLINTH_OK);
  EXPECT_NEAR(row->linear_velocity.x, 2, 1e-3);

  plinth_ragdoll* twin = nullptr;
  ASSERT_EQ(plinth_ragdoll_with_ids(ragdoll, 200, 200, &twin), PLINTH_OK);
  EXPECT_EQ(plinth_world_add_ragdoll(world, twin, nullptr, nullptr, 0), PLINTH_OK);
  plinth_ragdoll_destroy(twin);
  ASSERT_EQ(plinth_world_remove_ragdoll(world, ragdoll), PLINTH_OK);
  ASSERT_EQ(plinth_world_bodies(world, &row, &count), PLINTH_OK);
  EXPECT_EQ(count, 2U + 3);
}

TEST_F(CMachines, ABadRagdollOrDriveIsRefusedByField) {
  EXPECT_TRUE(fails(create_ragdoll(2), PLINTH_BAD_INPUT, "bones[2].parent"));
  EXPECT_TRUE(fails(plinth_ragdoll_create(buffer.data, buffer.size - 4, nullptr, 0, 1, 1, &ragdoll), PLINTH_BAD_INPUT,
                    "skeleton"));
  buffer.size = 0;
  ASSERT_EQ(create_ragdoll(), PLINTH_OK);
  ASSERT_EQ(plinth_world_add_ragdoll(world, ragdoll, nullptr, nullptr, 0), PLINTH_OK);
  const std::uint64_t hash = hash_of(world);
  plinth_ragdoll_drive drive = plinth_default_ragdoll_drive();
  drive.strength = -1;
  buffer.size = 0;
  ASSERT_EQ(plinth_write_ragdoll_drive(&buffer, &drive), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_world_drive_ragdoll(world, ragdoll, nullptr, buffer.data, buffer.size), PLINTH_BAD_INPUT,
                    "strength"));
  EXPECT_EQ(plinth_world_add_ragdoll(world, ragdoll, nullptr, nullptr, 0), PLINTH_BAD_INPUT);
  EXPECT_EQ(hash_of(world), hash);
}

}  // namespace
}  // namespace plinth
