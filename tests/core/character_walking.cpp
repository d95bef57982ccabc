// A character alone in a level: floors, stairs, slopes, walls, ceilings and jumps.
#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Walking : Walker {
  /// Ten steps that rise along +X from x = 1, as boxes or as one mesh.
  void add_stairs(float rise, float tread, bool as_mesh) {
    if (!as_mesh) {
      add_floor();
      for (int i = 0; i < 10; ++i) {
        add_block(body_id(10 + i), {30, rise / 2, 90}, {31 + real(i) * tread, (real(i) + 0.5F) * rise, 0});
      }
      return;
    }
    Mesh mesh;
    const auto edge = [&](float x, float y) {
      const auto at = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.insert(mesh.vertices.end(), {{x, y, -90}, {x, y, 90}});
      if (at > 0) mesh.indices.insert(mesh.indices.end(), {at - 2, at - 1, at, at, at - 1, at + 1});
    };
    edge(-30, 0);
    for (int i = 0; i < 10; ++i) {
      edge(1 + real(i) * tread, real(i) * rise);
      edge(1 + real(i) * tread, real(i + 1) * rise);
    }
    edge(60, 10 * rise);
    add(mesh, {.id = floor_id, .type = fixed});
  }

  void climb_and_descend(float rise, float tread, bool as_mesh) {
    add_stairs(rise, tread, as_mesh);
    for (const float speed : {0.5F, 2.0F, 6.0F, 12.0F}) {
      for (const float angle : {0.0F, 35.0F, 70.0F}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s at " << angle << " degrees");
        respawn();
        const Vec3 wanted = towards(angle, speed);
        const float seconds = (3 + 15 * tread) / wanted.x;
        const Path up = walk(wanted, seconds);
        EXPECT_NEAR(feet(), 10 * rise + 0.01, 0.04);
        const Path down = walk(-wanted, seconds + 1 / wanted.x);
        EXPECT_NEAR(feet(), 0.01, 0.04);
        EXPECT_EQ(seconds_off_ground(up), 0);
        EXPECT_EQ(seconds_off_ground(down), 0);
        EXPECT_LT(std::max(top_speed(up), top_speed(down)), 1.025 * speed + 0.005);
      }
    }
  }

  /// Flat up to x = 1, then rising.
  void replace_ramp(float angle_degrees) {
    if (world.contains(floor_id)) send(RemoveBody{floor_id});
    const float grade = portable::sin(radians(angle_degrees)) / portable::cos(radians(angle_degrees));
    add(grid(20, 1, [&](float x, float) { return std::max(0.0F, x - 1) * grade; }), {.id = floor_id, .type = fixed});
  }
};
INSTANTIATE_TEST_SUITE_P(Hz, Walking, rates, testing::PrintToStringParamName());

TEST_P(Walking, LandsWalksAndStopsAtAWall) {
  add_floor();
  add_block(other, {0.5F, 2, 5}, {3, 2, 0});
  add_character({.id = hero, .position = {0, 2, 0}});
  EXPECT_EQ(row(hero).ground(), Ground::none);
  run(1.0F / 3);
  EXPECT_EQ(character(), (CharacterRow{2, 4, 0, {}, velocity(hero), 0.3F, 0.6F}));
  EXPECT_NEAR(velocity(hero).y, -gravity / 3, 0.2);
  run(1);
  walk({2, 0, 0}, 0.5F);
  EXPECT_NEAR(position(hero).x, 1, 0.01);
  EXPECT_LT(distance(velocity(hero), {2, 0, 0}), 0.01);
  EXPECT_EQ(character().ground_body(), floor_id);
  EXPECT_LT(distance(character().floor_normal, y_axis), 1e-3);
  run(1.5F);
  EXPECT_EQ(row(hero).ground(), Ground::ground);
  EXPECT_NEAR(feet(), 0.01, 0.03);
  EXPECT_NEAR(position(hero).x, 2.19, 0.03);
  EXPECT_LT(length(velocity(hero)), 0.01);
}

TEST_P(Walking, AVerySlowWalkStillMovesAndAVeryFastOneDoesNotTunnel) {
  add_floor();
  add_block(other, {0.01F, 2, 5}, {5, 2, 0});
  spawn();
  walk({0.01F, 0, 0}, 2);
  EXPECT_NEAR(position(hero).x, 0.02, 0.002);
  walk({500, 0, 0}, 0.2F);
  EXPECT_NEAR(position(hero).x, 4.68, 0.03);
}

TEST_P(Walking, StairsOfBoxes) { climb_and_descend(0.18F, 0.28F, false); }
TEST_P(Walking, StairsOfTriangles) { climb_and_descend(0.18F, 0.28F, true); }
TEST_P(Walking, StairsSteeperThanItsSlopeLimit) { climb_and_descend(0.3F, 0.25F, false); }

TEST_P(Walking, StepHeightIsTheLimitAtAnySpeedAndSize) {
  add_floor();
  for (const AddCharacter& walker : {AddCharacter{}, AddCharacter{.radius = 0.5F, .step_height = 0.2F},
                                     AddCharacter{.radius = 0.15F, .step_height = 0.6F}}) {
    for (const float excess : {-0.03F, 0.04F, 0.2F}) {
      const float rise = walker.step_height + excess;
      add_block(other, {30, rise / 2, 30}, {31, rise / 2, 0});
      for (const float speed : {0.5F, 3.0F, 10.0F}) {
        respawn(walker);
        walk({speed, 0, 0}, 2.5F / speed + 0.2F);
        EXPECT_NEAR(feet(), excess < 0 ? rise + 0.01 : 0.01, 0.04) << rise << " m at " << speed << " m/s";
      }
      send(RemoveBody{other});
    }
  }
}

TEST_P(Walking, AStepNeedsHeadroomButOnlyForItself) {
  add_floor();
  add_block(other, {5, 0.1F, 5}, {6, 0.1F, 0});
  add_block(zone, {9, 0.5F, 9}, {0, 2.4F, 0});
  spawn();
  walk({2, 0, 0}, 1.5F);
  EXPECT_LT(position(hero).x, 1);
  send(SetBodyTransform{.id = zone, .position = Vec3{0, 2.58F, 0}});
  run(1);
  EXPECT_GT(position(hero).x, 2);
}

TEST_P(Walking, SnapDownDecidesBetweenAStepAndAFall) {
  add_floor();
  for (const auto& [drop, snap, falls] : {std::tuple{0.4F, 0.5F, false}, {0.4F, 0.0F, true}, {1.2F, 0.5F, true}}) {
    add_block(other, {1, drop / 2, 1}, {0, drop / 2, 0});
    respawn({.position = {0, drop, 0}});
    send(SetCharacter{.id = hero, .snap_down = snap});
    EXPECT_EQ(seconds_off_ground(walk({3, 0, 0}, 1.5F)) > 0, falls) << drop << " m with " << snap;
    EXPECT_NEAR(feet(), 0.01, 0.03);
    send(RemoveBody{other});
  }
}

TEST_P(Walking, AWalkableSlopeHasNoCreepAndNoHopsOnTheWayDown) {
  for (const float angle : {10.0F, 30.0F, 44.0F}) {
    SCOPED_TRACE(angle);
    replace_ramp(angle);
    respawn();
    const Path up = walk({5, 0, 0}, 2);
    EXPECT_GT(position(hero).x, 5);
    EXPECT_NEAR(character().floor_normal.y, portable::cos(radians(angle)), 0.01);
    walk({}, 0.1F);
    EXPECT_LT(travel(follow(hero, 5)), 0.005);
    const float across = position(hero).x;
    walk({0, 0, 3}, 1);
    EXPECT_NEAR(position(hero).x, across, 0.01);
    const Path down = walk({-8, 0, 0}, 2);
    EXPECT_EQ(seconds_off_ground(up) + seconds_off_ground(down), 0);
    EXPECT_LT(std::max(top_speed(up) / 5, top_speed(down) / 8), 1.025);
  }
}

TEST_P(Walking, ASteepSlopeIsNotClimbedAndDoesNotShakeIt) {
  for (const float angle : {47.0F, 60.0F, 80.0F}) {
    replace_ramp(angle);
    for (const float speed : {1.0F, 8.0F}) {
      SCOPED_TRACE(testing::Message() << angle << " degrees at " << speed << " m/s");
      respawn();
      EXPECT_LT(highest_feet(walk({speed, 0, 0}, 1.5F)), 0.15);
      const Path pressing = follow(hero, 1);
      EXPECT_LT(travel(pressing), 0.01);
      EXPECT_EQ(seconds_off_ground(pressing), 0);
      EXPECT_LT(highest_feet(walk(towards(60, speed), 1.5F)), 0.15);
    }
  }
}

TEST_P(Walking, JumpingDoesNotClimbASteepSlope) {
  replace_ramp(55);
  spawn();
  for (int i = steps_in(5); i > 0; --i) {
    send(MoveCharacter{hero, {4, 4, 0}});
    step();
    ASSERT_LT(feet(), 1.1);
  }
}

TEST_P(Walking, ItSlidesDownASteepSlopeUnlessItsLimitIsRaised) {
  replace_ramp(55);
  spawn({.position = {6, 7.4F, 0}});
  run(0.3F);
  EXPECT_EQ(row(hero).ground(), Ground::steep);
  EXPECT_EQ(character().ground_body(), floor_id);
  run(3);
  EXPECT_LT(feet(), 0.15);
  send(SetCharacter{.id = hero, .max_slope = radians(60)});
  walk({3, 0, 0}, 3);
  EXPECT_GT(feet(), 2);
}

TEST_P(Walking, HeldBetweenSteepFacesItIsGroundedAndCanJumpOut) {
  for (const float grade : {1.5F, 4.0F}) {
    add(grid(4, 1, [&](float x, float) { return grade * std::fabs(x); }), {.id = floor_id, .type = fixed});
    respawn({.position = {0.1F, 2, 0}});
    run(2);
    EXPECT_EQ(seconds_off_ground(follow(hero, 0.5F)), 0) << grade;
    EXPECT_LT(travel(follow(hero, 0.5F)), 0.01) << grade;
    walk({0, 0, 1}, 1);
    EXPECT_GT(position(hero).z, 0.8) << grade;
    const float start = feet();
    EXPECT_GT(highest_feet(walk({0, 5, 0}, 1)) - start, 1.1) << grade;
    send(RemoveBody{floor_id});
  }
}

TEST_P(Walking, NothingThatItBrushesMakesItFasterThanAsked) {
  add_floor();
  for (const float height : {0.1F, 0.39F, 0.45F, 0.5F, 0.6F, 2.0F}) {
    for (const Geometry& wall :
         {Geometry{Box{{50, height, 0.5F}}}, Geometry{Cylinder{0.8F, height}}, Geometry{Sphere{height}}}) {
      add(wall, {.id = other, .type = fixed, .position = {1.5F, 0, 1.2F}});
      for (const float angle : {10.0F, 30.0F, 60.0F}) {
        respawn({.position = {-1, 0, -0.5F}});
        EXPECT_LT(top_speed(walk(towards(angle, 4), 1.5F)), 4.1)
            << "geometry " << wall.index() << ", " << height << " m, " << angle << " degrees";
      }
      send(RemoveBody{other});
    }
  }
}

TEST_P(Walking, ItSlidesAlongASeamedWallAndRestsInASharpCorner) {
  add_floor();
  for (int i = 0; i < 12; ++i) add_block(body_id(10 + i), {0.5F, 2, 0.5F}, {real(i), 2, 0.83F});
  add_block(other, {4, 2, 0.1F}, {9, 2, -0.5F}, axis_angle(y_axis, -0.4F));
  spawn();
  walk({3, 0, 3}, 1.5F);
  EXPECT_NEAR(position(hero).x, 4.5, 0.05);
  walk({4, 0, 0}, 2);
  EXPECT_LT(travel(follow(hero, 1)), 0.01);
}

TEST_P(Walking, OneCommandIsOneJumpAndOneInTheAirIsDropped) {
  add_floor();
  spawn();
  const Path rising = walk({1, 5, 0}, 0.7F);
  const Path falling = walk({1, 5, 0}, 2.3F);
  EXPECT_NEAR(highest_feet(rising), 1.28, 0.1);
  EXPECT_NEAR(seconds_off_ground(rising) + seconds_off_ground(falling), 1.03, 0.08);
  EXPECT_NEAR(position(hero).x, 3, 0.03);
}

TEST_P(Walking, AJumpSurvivesALaterWalkInTheSameStepAndASlopeBelowIt) {
  replace_ramp(30);
  spawn();
  walk({4, 0, 0}, 1);
  send(MoveCharacter{hero, {4, 5, 0}});
  EXPECT_GT(seconds_off_ground(walk({4, 0, 0}, 1)), 0.3);
}

TEST_P(Walking, ACeilingEndsAJump) {
  add_floor();
  for (const float tilt : {0.0F, 0.3F}) {
    add_block(other, {5, 0.5F, 5}, {0, 2.62F, 0}, axis_angle(z_axis, tilt));
    respawn();
    const Path path = walk({0, 5, 0}, 1.5F);
    EXPECT_NEAR(seconds_off_ground(path), 0.3, 0.1) << tilt;
    EXPECT_LT(top_speed(path), 0.1) << tilt;
    send(RemoveBody{other});
  }
}

TEST_P(Walking, ALaunchWorksInTheAirAndItsSidewaysPartEndsOnLanding) {
  add_floor();
  spawn();
  walk({1, 5, 0}, 0.5F);
  send(LaunchCharacter{hero, {0, 5, 2}});
  EXPECT_NEAR(highest_feet(follow(hero, 1)), 2.55, 0.2);
  EXPECT_NEAR(velocity(hero).z, 2, 0.01);
  run(1);
  EXPECT_LT(distance(velocity(hero), x_axis), 0.01);
}

TEST_P(Walking, OfALaunchOffTheGroundAndALaterJumpTheFasterCounts) {
  add_floor();
  for (const Vec3 launch : {Vec3{}, {0, 0.01F, 0}, {0, 2, 0}, {0, -3, 0}, {3, 0, 0}, {0, 7, 0}}) {
    SCOPED_TRACE(testing::PrintToString(launch));
    respawn();
    send(LaunchCharacter{hero, launch});
    send(MoveCharacter{hero, {0, 5, 0}});
    world.restore(Snapshot::from_bytes(world.save().to_bytes()));
    const float speed = std::max(launch.y, 5.0F);
    EXPECT_NEAR(highest_feet(follow(hero, 2)), speed * speed / (2 * gravity), 0.03);
    EXPECT_NEAR(position(hero).x, launch.x * 2 * speed / gravity, 0.15);
  }
}

TEST_P(Walking, AJumpAfterALaunchOffALiftKeepsTheLiftsSpeed) {
  add(Box{{2, 0.5F, 2}}, {.id = other, .type = kinematic, .position = {0, -0.5F, 0}, .linear_velocity = {0, 2, 0}});
  spawn();
  send(LaunchCharacter{hero, {0.1F, 0, 0}});
  walk({0, 5, 0}, 0.2F);
  EXPECT_NEAR(velocity(hero).y, 7 - 0.2F * gravity, 0.2);
}

TEST_P(Walking, ALaunchGivesNoJumpInTheAir) {
  add_floor();
  spawn();
  send(LaunchCharacter{hero, {0, 4, 0}});
  step();
  EXPECT_LT(highest_feet(walk({0, 9, 0}, 0.3F)), 0.9);
  send(LaunchCharacter{hero, {}});
  EXPECT_LT(highest_feet(walk({0, 9, 0}, 1)), 0.9);
}

TEST_P(Walking, ALaunchOfZeroLeavesEvenAWeightlessOneStanding) {
  add_floor();
  spawn({.gravity_scale = 0});
  send(LaunchCharacter{hero, {}});
  EXPECT_EQ(seconds_off_ground(follow(hero, 0.2F)), 0);
}

struct Gully : Walker {
  enum class Made : std::uint8_t { of_triangles, of_heights, of_boxes };

  /// Two faces whose crease runs along X, and rises out of the floor at x = 1. Both numbers are rises over a metre.
  void dig(Made made, float crease, float side) {
    for (const BodyId id : {floor_id, crate, other}) {
      if (world.contains(id)) send(RemoveBody{id});
    }
    add_floor();
    const auto height = [&](float x, float z) { return crease * (x - 1) + side * std::fabs(z); };
    if (made == Made::of_triangles) {
      add(grid(12, 1, height), {.id = other, .type = fixed});
    } else if (made == Made::of_heights) {
      HeightField field{.columns = 25};
      for (int i = 0; i < 25 * 25; ++i) field.heights.push_back(height(real(i % 25 - 12), real(i / 25 - 12)));
      add(field, {.id = other, .type = fixed, .position = {-12, 0, -12}});
    } else {
      for (const BodyId id : {crate, other}) {
        const Vec3 normal = normalized(Vec3{-crease, 1, id == crate ? side : -side});
        const Quat tilt = axis_angle(normalized(cross(y_axis, normal)), portable::atan2(flat_length(normal), normal.y));
        add_block(id, {30, 0.5F, 30}, x_axis - normal * 0.5F, tilt);
      }
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Hz, Gully, rates, testing::PrintToStringParamName());

TEST_P(Gully, TwoSteepFacesLiftItByOneStepAtMost) {
  for (const Made made : {Made::of_triangles, Made::of_heights, Made::of_boxes}) {
    for (const auto& [crease, side] : {std::pair{1.4F, 1.0F}, {0.7F, 1}, {0.95F, 0.5F}, {0.3F, 1.5F}}) {
      dig(made, crease, side);
      for (const Vec3 wanted : {towards(0, 1), towards(0, 8), towards(10, 3), towards(-25, 3)}) {
        respawn({.position = {-1, 0, 0}});
        const float rest = feet();
        EXPECT_LT(highest_feet(walk(wanted, 4)) - rest, 0.45)
            << static_cast<int>(made) << ": " << crease << ", " << side << " at " << testing::PrintToString(wanted);
      }
    }
  }
}

TEST_P(Gully, ItWalksAlongALevelGrooveAndDownASlopingOne) {
  for (const float crease : {0.0F, 0.3F}) {
    dig(Made::of_triangles, crease, 1.5F);
    respawn({.position = {9, 8 * crease + 0.3F, 0}});
    run(0.3F);
    EXPECT_EQ(seconds_off_ground(walk({-3, 0, 0}, 2)), 0) << crease;
    EXPECT_NEAR(position(hero).x, 3, 0.3) << crease;
  }
}

TEST_P(Gully, ItWalksUpACreaseBetweenGentleFaces) {
  dig(Made::of_triangles, 0.5F, 0.5F);
  spawn({.position = {-1, 0, 0}});
  walk({3, 0, 0}, 3);
  EXPECT_NEAR(position(hero).x, 8, 0.3);
}

TEST_P(Walking, GravityAndItsScaleApply) {
  add_character({.id = hero, .gravity_scale = 0});
  run(1);
  EXPECT_EQ(velocity(hero), Vec3{});
  send(SetCharacter{.id = hero, .gravity_scale = 2});
  send(SetWorld{.gravity = Vec3{5, -2, 0}});
  run(1);
  EXPECT_LT(distance(velocity(hero), {0, -4, 0}), 0.1);
}

TEST_P(Walking, ItStandsUpOnlyWithHeadroomAndItsFeetStayPut) {
  add_floor();
  add_block(other, {1, 0.5F, 2}, {2, 1.7F, 0});
  spawn();
  send(SetCharacterHeight{hero, 0.2F});
  walk({2, 0, 0}, 1);
  EXPECT_NEAR(world.raycast({{position(hero).x, 1.15F, 0}}).value().point.y, 1.01, 0.03);
  send(SetCharacterHeight{hero, 0.6F});
  run(0.25F);
  EXPECT_EQ(character().half_height, 0.2F);
  EXPECT_NEAR(feet(), 0.01, 0.03);
  EXPECT_EQ(seconds_off_ground(follow(hero, 1.25F)), 0);
  EXPECT_EQ(character().half_height, 0.6F);
  EXPECT_NEAR(feet(), 0.01, 0.03);
  EXPECT_NEAR(position(hero).x, 5, 0.1);
}

TEST_P(Walking, ItWidensOnlyWithRoomAndMayBeABall) {
  add_floor();
  add_block(crate, {1, 2, 0.5F}, {0, 2, 0.9F});
  add_block(other, {1, 2, 0.5F}, {0, 2, -0.9F});
  spawn({.half_height = 0});
  send(SetCharacter{.id = hero, .radius = 0.6F});
  run(0.2F);
  EXPECT_EQ(character().radius, 0.3F);
  walk({2, 0, 0}, 1.5F);
  EXPECT_EQ(character().radius, 0.6F);
  EXPECT_NEAR(position(hero).y, 0.61, 0.03);
}

TEST_P(Walking, ATeleportKeepsTheWalkAndTheCapsuleUpright) {
  add_floor();
  spawn();
  walk({2, 0, 0}, 0.2F);
  const Quat lying = axis_angle(z_axis, pi / 2);
  send(SetBodyTransform{hero, Vec3{50, 5, 0}, lying});
  EXPECT_EQ(position(hero), (Vec3{50, 5, 0}));
  EXPECT_NEAR(world.raycast({{50, 9, 0}}).value().point.y, 5.9, 0.01);
  send(MoveCharacter{hero, {2, 5, 0}});
  step();
  EXPECT_LT(distance(velocity(hero), {2, 0, 0}), 0.4) << "no speed from the teleport, and no jump from the old floor";
  run(2);
  EXPECT_NEAR(feet(), 0.01, 0.03);
  EXPECT_NEAR(dot(row(hero).rotation, lying), 1, 1e-6);
}

TEST_P(Walking, ItFollowsAMeshThatIsMovedOrReplacedUnderIt) {
  add(grid(4, 1), {.id = floor_id, .type = fixed});
  spawn();
  send(SetBodyTransform{floor_id, Vec3{0, -0.2F, 0}});
  run(0.5F);
  EXPECT_NEAR(feet(), -0.19, 0.005);
  send(SetBody{.id = floor_id, .shape = shape(grid(4, 1, [](float, float) { return -0.2F; }))});
  run(0.5F);
  EXPECT_NEAR(feet(), -0.39, 0.005);
}

TEST_P(Walking, ItFindsTheHighestOfManyMeshesHoweverFine) {
  for (const float cell : {1.0F, 0.1F}) {
    for (int i = 0; i < 6; ++i) {
      if (world.contains(body_id(10 + i))) send(RemoveBody{body_id(10 + i)});
      const Pose pose{{0, 0.05F * real(i - 5), 0}, axis_angle(y_axis, real(i))};
      add(grid(4, cell), {.id = body_id(10 + i), .type = fixed, .position = pose.position, .rotation = pose.rotation});
    }
    respawn();
    EXPECT_EQ(seconds_off_ground(walk({2, 0, 1}, 1)), 0);
    EXPECT_EQ(character().ground_body(), body_id(15));
    EXPECT_NEAR(feet(), 0.01, 0.005);
  }
}

TEST_P(Walking, SpawnedSunkIntoTheFloorItComesOutWithoutFlying) {
  add_floor();
  add_character({.id = hero, .position = {0, -0.25F, 0}});
  EXPECT_LT(highest_feet(follow(hero, 1)), 0.05);
  EXPECT_NEAR(feet(), 0.01, 0.03);
}

}  // namespace
}  // namespace plinth::test
