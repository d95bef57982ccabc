// Characters, joints, queries, layers and events.
#include "ecs/yard.hpp"

namespace plinth::ecs::test {
namespace {

struct Characters : testing::Test, Yard {
  Characters() { floor = add_floor(); }
  entt::entity floor;
};
struct Joints : testing::Test, Yard {};
using Asking = Joints;
using Touching = Joints;

TEST_F(Characters, ReplaceARigidBodyAndFallByThemselves) {
  const auto hero = spawn(at(0, 300, 0), RigidBody{}, cube, CharacterController{});
  step(5);
  EXPECT_FALSE(get<CharacterController>(hero).is_on_floor);
  step(60);
  EXPECT_EQ(world.body_ids().size(), 2U);
  EXPECT_NEAR(position(hero).y, 90, 3);
  EXPECT_TRUE(get<CharacterController>(hero).is_on_floor);
  EXPECT_EQ(get<CharacterController>(hero).floor, floor);
  EXPECT_TRUE(near(get<CharacterController>(hero).floor_normal, y_axis, 1e-3F));
  registry.remove<CharacterController>(hero);
  step(60);
  EXPECT_NEAR(position(hero).y, 50, 2.5);
}

TEST_F(Characters, WalkAndJumpOnceFromPlainWrites) {
  const auto hero = spawn(at(0, 90, 0), CharacterController{});
  auto& character = get<CharacterController>(hero);
  character.velocity.x = 200;
  step(60);
  EXPECT_NEAR(position(hero).x, 200, 4);
  EXPECT_TRUE(near(character.real_velocity, {200, 0, 0}, 2));
  character.velocity.y = 500;
  step(30);
  EXPECT_NEAR(position(hero).y, 90 + 127, 8);
  step(45);
  EXPECT_TRUE(character.is_on_floor);
  EXPECT_NEAR(position(hero).x, 450, 6);
}

TEST_F(Characters, ClimbOnlyUpToTheirStepHeight) {
  spawn(at(600, 15, 0), immovable, BoxCollider{{500, 15, 1000}});
  const auto walker = [&](float z, std::optional<float> height) {
    return spawn(at(0, 90, z), CharacterController{.velocity = {200, 0, 0}, .step_height = height});
  };
  const auto usual = walker(0, {});
  const auto low = walker(200, 20);
  const auto none = walker(400, 0);
  step(90);
  EXPECT_NEAR(position(usual).y, 120, 3);
  EXPECT_LT(position(low).x, 100);
  EXPECT_LT(position(none).x, 100);
}

TEST_F(Characters, SnapDownKeepsThemOnTheFloorOverAnEdge) {
  spawn(at(0, 15, 0), immovable, BoxCollider{{100, 15, 1000}});
  const auto snapping = spawn(at(0, 120, 0), CharacterController{.velocity = {400, 0, 0}});
  const auto flying = spawn(at(0, 120, 300), CharacterController{.velocity = {400, 0, 0}, .snap_down = 0});
  step(3);
  int snapping_in_air = 0, flying_in_air = 0;
  for (int i = 0; i < 50; ++i) {
    step();
    snapping_in_air += get<CharacterController>(snapping).is_on_floor ? 0 : 1;
    flying_in_air += get<CharacterController>(flying).is_on_floor ? 0 : 1;
  }
  EXPECT_EQ(snapping_in_air, 0);
  EXPECT_GT(flying_in_air, 3);
}

TEST_F(Characters, SlideBeyondTheirMaxSlope) {
  spawn(at(0, 500, 0, axis_angle(z_axis, radians(30))), immovable, BoxCollider{{800, 10, 800}});
  const auto standing = spawn(at(0, 610, 0), CharacterController{});
  const auto sliding = spawn(at(0, 610, 300), CharacterController{.max_slope = radians(20)});
  step(60);
  EXPECT_NEAR(position(standing).x, 0, 2);
  EXPECT_LT(position(sliding).x, -50);
  EXPECT_FALSE(get<CharacterController>(sliding).is_on_floor);
}

TEST_F(Characters, ShoveWithAtMostTheirPushForce) {
  const auto pushed_by = [&](float z, float force, float mass) {
    spawn(at(0, 90, z), CharacterController{.velocity = {200, 0, 0}, .push_force = force});
    return spawn(at(120, 50, z), RigidBody{.mass = mass}, cube);
  };
  const float usual = CharacterController{}.push_force;
  const auto light = pushed_by(0, usual, 70);
  const auto heavy = pushed_by(300, usual, 400);
  const auto heavy_shoved = pushed_by(600, 5000, 400);
  const auto spared = pushed_by(900, 0, 5);
  step(120);
  EXPECT_GT(position(light).x, 170);
  EXPECT_GT(position(heavy_shoved).x, 170);
  EXPECT_NEAR(position(heavy).x, 120, 3);
  EXPECT_NEAR(position(spared).x, 120, 1);
}

TEST_F(Characters, CrouchTeleportAndVanishOnEdits) {
  const auto hero = spawn(at(0, 90, 0), CharacterController{});
  step(5);
  edit(hero, &CharacterController::half_height, 20);
  step(2);
  EXPECT_NEAR(position(hero).y, 50, 3);
  edit(hero, &Transform::position, {700, 50, 0});
  step();
  EXPECT_NEAR(height_at(700, 0), 100, 3);
  edit(hero, &CharacterController::enabled, false);
  step();
  EXPECT_NEAR(height_at(700, 0), 0, 0.01);
  EXPECT_FALSE(get<CharacterController>(hero).is_on_floor);
}

TEST_F(Characters, OneThatIsMovedAndResizedAtOnceIsWhereItWasPut) {
  const auto hero = spawn(at(0, 90, 0), CharacterController{});
  for (const float half_height : {10.0F, 80.0F}) {
    step(5);
    edit(hero, &CharacterController::half_height, half_height);
    edit(hero, &Transform::position, {5 * half_height, 300, 0});
    step();
    EXPECT_TRUE(near(position(hero), {5 * half_height, 300, 0}, 3));
  }
}

TEST_F(Characters, APlatformThatMovesWithItsParentCarriesItsChildOnce) {
  const auto rig = spawn(at(0, 200, 0));
  const auto platform = spawn(Parent{rig}, at(0, 0, 0), driven, BoxCollider{{500, 10, 500}});
  const auto hero = spawn(Parent{platform}, at(0, 101, 0), CharacterController{});
  step(2);
  for (int i = 1; i <= 50; ++i) {
    edit(rig, &Transform::position, {4 * static_cast<float>(i), 200, 0});
    step();
  }
  EXPECT_NEAR(position(hero).x, 200, 1);
}

TEST(CarriedBodies, OneThatItsCharacterWouldBumpIntoIsWarnedOf) {
  Yard yard(60, {~2U});
  const auto hero = yard.spawn(at(0, 90, 0), CharacterController{});
  const auto box = yard.spawn(Parent{hero}, at(0, 0, -60), driven, cube);
  EXPECT_EQ(yard.step_problems(),
            "rigid-body.layer: the character that carries it will bump into it; keep their layers apart");
  yard.edit(box, &RigidBody::layer, 1);
  EXPECT_EQ(yard.step_problems(), "");
}

TEST_F(Joints, ADoorOpensFromItsPlacedPoseToItsUpperLimit) {
  // The frame overlaps the door, which must not fight it.
  const auto frame = spawn(at(50, 0, 0), immovable, BoxCollider{{20, 100, 20}});
  const auto door =
      spawn(at(100, 0, 0), RigidBody{}, BoxCollider{{50, 100, 5}},
            HingeJoint{.connected = frame, .anchor = {-50, 0, 0}, .axis = {0, 1, 0}, .limits = Interval{0, pi / 2}});
  step(30);
  EXPECT_NEAR(get<HingeJoint>(door).angle, 0, 1e-3);
  EXPECT_TRUE(near(position(door), {100, 0, 0}, 0.5F));
  for (int i = 0; i < 90; ++i) {
    physics.apply_impulse(door, rotate(get<Transform>(door).rotation, {0, 0, -5}));
    step();
  }
  EXPECT_NEAR(get<HingeJoint>(door).angle, pi / 2, 0.02);
  EXPECT_TRUE(near(position(door), {50, 0, -50}, 3));
}

TEST_F(Joints, MotorSpeedIsLiveAndWakesASleeper) {
  const auto wheel = spawn(weightless, cube, HingeJoint{.max_motor_force = 1e6});
  const auto lift =
      spawn(at(500, 0, 0), RigidBody{}, cube, SliderJoint{.limits = Interval{0, 150}, .max_motor_force = 1e6});
  step(90);
  ASSERT_EQ(world.awake_body_count(), 0U);
  get<HingeJoint>(wheel).motor_speed = -1;
  get<SliderJoint>(lift).motor_speed = 100;
  step(60);
  EXPECT_NEAR(get<HingeJoint>(wheel).angle, -1, 0.03);
  EXPECT_NEAR(get<SliderJoint>(lift).translation, 100, 3);
  step(60);
  EXPECT_NEAR(position(lift).y, 150, 2);

  // An edit of the limits keeps the zero.
  edit(lift, &SliderJoint::limits, Interval{0, 200});
  step(60);
  EXPECT_NEAR(get<SliderJoint>(lift).translation, 200, 2);
  EXPECT_NEAR(position(lift).y, 200, 2);
}

TEST_F(Joints, AnchorAndAxisAreInTheDeclaringEntitysSpace) {
  const auto bob = spawn(Transform{{0, 0, 0}, axis_angle(z_axis, pi / 2), {2, 2, 2}}, RigidBody{}, SphereCollider{10},
                         PointJoint{.anchor = {0, 100, 0}});
  const auto rail = spawn(at(0, 0, 500, axis_angle(z_axis, pi / 2)), RigidBody{}, cube,
                          SliderJoint{.motor_speed = 60, .max_motor_force = 1e6});
  step(30);
  EXPECT_NEAR(length(position(bob) - Vec3{-200, 0, 0}), 200, 2);
  EXPECT_LT(position(bob).y, -50);
  EXPECT_TRUE(near(position(rail), {-30, 0, 500}, 2));
}

TEST_F(Joints, ADistanceIsARopeARodOrASpring) {
  const auto hang = [&](float x, Interval limits, float frequency) {
    return spawn(at(x, -100, 0), RigidBody{.can_sleep = false}, SphereCollider{10},
                 DistanceJoint{.connected_anchor = {x, 0, 0}, .limits = limits, .frequency = frequency});
  };
  const auto rope = hang(0, {0, 200}, 0);
  const auto rod = hang(300, {100, 100}, 0);
  const auto spring = hang(600, {100, 100}, 1);
  step(240);
  EXPECT_NEAR(position(rope).y, -200, 2);
  EXPECT_NEAR(position(rod).y, -100, 1);
  EXPECT_NEAR(position(spring).y, -100 - 981 / (4 * pi * pi), 2);
}

TEST_F(Joints, AFixedPairMovesAsOneUntilItBreaks) {
  const auto arm = spawn(Transform{}, driven, cube);
  const auto load = spawn(at(200, 0, 0), RigidBody{.mass = 10}, cube, FixedJoint{.connected = arm});
  step();
  for (int i = 1; i <= 60; ++i) {
    edit(arm, &Transform::rotation, axis_angle(y_axis, radians(1.5F * static_cast<float>(i))));
    step();
  }
  step(20);
  EXPECT_TRUE(near(position(load), {0, 0, -200}, 3));
  edit(load, &FixedJoint::break_force, 20);
  std::vector<entt::entity> broken;
  for (int i = 0; i < 40; ++i) {
    step();
    for (const auto entity : physics.events().broken_joints) broken.push_back(entity);
  }
  EXPECT_EQ(broken, std::vector{load});
  EXPECT_FALSE(get<FixedJoint>(load).enabled);
  EXPECT_LT(position(load).y, -50);
}

TEST_F(Joints, AChainIsOneAssemblyUnlessAskedToCollide) {
  const auto first = spawn(at(0, 0, 0), weightless, cube);
  const auto middle = spawn(at(0, 300, 0), weightless, cube, DistanceJoint{.connected = first});
  const auto last = spawn(at(90, 0, 0), weightless, cube, DistanceJoint{.connected = middle});
  step(10);
  EXPECT_NEAR(position(last).x - position(first).x, 90, 0.01);
  edit(last, &DistanceJoint::collide_connected, true);
  step(30);
  EXPECT_GT(position(last).x - position(first).x, 95);
}

TEST_F(Joints, AnEntityHasOneAndAChildCarriesTheSecond) {
  const auto plank = spawn(RigidBody{}, BoxCollider{{100, 5, 20}}, PointJoint{.anchor = {-100, 0, 0}}, FixedJoint{});
  const auto end = spawn(Parent{plank}, at(100, 0, 0), PointJoint{});
  EXPECT_EQ(step_problems(), "fixed-joint: an entity has one joint; put this on a child");
  step(30);
  EXPECT_EQ(world.joints().size(), 2U);
  EXPECT_NEAR(position(plank).y, 0, 1);
  registry.destroy(end);
  step(30);
  EXPECT_EQ(world.joints().size(), 1U);
  EXPECT_LT(position(plank).y, -30);
}

SixAxisJoint rail(Freedom along_x) {
  SixAxisJoint joint{.axes = {along_x}};
  for (const Axis axis : {Axis::y, Axis::z, Axis::turn_x, Axis::turn_y, Axis::turn_z})
    joint.axes.push_back({axis, Interval{0, 0}});
  return joint;
}

TEST_F(Joints, ASixAxisIsInWorldUnitsMirrorsAndKeepsItsZeroWhenDriven) {
  const SixAxisJoint joint = rail({.limits = Interval{-20, 100}, .max_drive_force = 50, .drive_speed = 200});
  const auto cart = spawn(RigidBody{.mass = 1}, cube, joint);
  const auto mirrored = spawn(Transform{{0, 0, 500}, {}, {-1, 1, 1}}, RigidBody{.mass = 1}, cube, joint);
  step(60);
  EXPECT_TRUE(near(position(cart), {100, 0, 0}, 5));
  EXPECT_TRUE(near(position(mirrored), {-100, 0, 500}, 5));
  registry.patch<SixAxisJoint>(cart, [](SixAxisJoint& six) { six.axes[0].drive_speed = -200; });
  step(60);
  EXPECT_TRUE(near(position(cart), {-20, 0, 0}, 5));

  const JointId id = physics.joint(cart);
  registry.patch<SixAxisJoint>(cart, [](SixAxisJoint& six) { six.axes[1].damping = -1; });
  EXPECT_EQ(step_problems(), "six-axis-joint.axes[1].damping: must be at least 0, got -1");
  EXPECT_EQ(physics.joint(cart), id);
}

TEST_F(Joints, MayHangOnABodyThatNeedsNoCollider) {
  const auto hook = spawn(at(0, 300, 0), RigidBody{.type = BodyType::kinematic, .needs_collider = false});
  const auto lamp = spawn(at(0, 200, 0), RigidBody{}, cube, FixedJoint{.connected = hook});
  step();
  physics.set_velocity(hook, Vec3{100, 0, 0});
  step(60);
  EXPECT_TRUE(near(position(lamp), {100, 200, 0}, 3));
}

TEST_F(Joints, WaitForAnEntityThatIsBareOrYetToExist) {
  const auto bare = spawn(), unborn = entt::entity{77};
  const auto first = spawn(weightless, cube, PointJoint{.connected = bare});
  const auto second = spawn(at(0, 0, 500), weightless, cube, PointJoint{.connected = unborn});
  const auto post = spawn(at(500, 0, 0), immovable, cube);
  step();
  registry.emplace<Parent>(bare, post);
  step();
  EXPECT_TRUE(physics.joint(first));
  EXPECT_FALSE(physics.joint(second));
  registry.emplace<RigidBody>(registry.create(unborn), RigidBody{.type = BodyType::static_, .needs_collider = false});
  step();
  EXPECT_TRUE(physics.joint(second));
}

TEST_F(Joints, WaitForTheirBodies) {
  const auto hook = spawn(at(0, 200, 0));
  const auto lamp = spawn(weightless, cube, FixedJoint{.connected = hook});
  step(3);
  EXPECT_FALSE(physics.joint(lamp));
  registry.emplace<RigidBody>(hook, immovable);
  for (int round = 0; round < 2; ++round) {
    registry.emplace<BoxCollider>(hook, cube);
    step();
    EXPECT_TRUE(world.contains(physics.joint(lamp)));
    registry.remove<BoxCollider>(hook);
    step();
    EXPECT_TRUE(world.joints().empty());
  }
}

TEST_F(Asking, ARayFindsTheNearestOnItsLayersInWorldUnits) {
  constexpr std::uint32_t enemies = 1U << 3U;
  const auto wall = spawn(at(0, 0, -500), immovable, cube);
  const auto enemy = spawn(at(0, 0, -1000), RigidBody{.layer = 3}, cube);
  physics.sync();
  const Ray shot{{0, 0, 0}, {0, 0, -2000}, 2000};
  const auto hit = physics.raycast(shot, {.layers = enemies});
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->entity, enemy);
  EXPECT_NEAR(hit->distance, 950, 0.01);
  EXPECT_TRUE(near(hit->point, {0, 0, -950}, 0.01F));
  EXPECT_TRUE(near(hit->normal, z_axis, 1e-5F));
  EXPECT_EQ(physics.raycast(shot, {.layers = 0})->entity, wall);
  EXPECT_EQ(physics.raycast(shot, {.exclude = wall})->entity, enemy);
  EXPECT_FALSE(physics.raycast({{0, 0, 0}, -z_axis, 440}));
  RayResult result;
  physics.raycast_batch({&shot, 1}, {&result, 1}, {.layers = enemies});
  EXPECT_EQ(physics.entity(result.body()), enemy);
  EXPECT_EQ(result.point, hit->point);
  EXPECT_EQ(result.distance, hit->distance);
}

TEST_F(Asking, ASphereDoesNotFitAGapThatARaySlipsThrough) {
  spawn(at(70, 0, -500), immovable, cube);
  spawn(at(-70, 0, -500), immovable, cube);
  physics.sync();
  EXPECT_FALSE(physics.raycast({{}, -z_axis, 1000}));
  EXPECT_FALSE(physics.sphere_cast({{}, -z_axis, 1000, 15}));
  EXPECT_NEAR(physics.sphere_cast({{}, -z_axis, 1000, 30}).value().distance, 430, 6);
}

TEST_F(Asking, OverlapsFindEveryOccupant) {
  std::vector<entt::entity> row;
  row.reserve(50);
  for (int i = 0; i < 50; ++i) row.push_back(spawn(at(20 * static_cast<float>(i), 0, 0), immovable, SphereCollider{5}));
  physics.sync();
  const std::vector<EntityHit> occupants = physics.overlap_sphere({{0, 0, 0}, 50});
  ASSERT_EQ(occupants.size(), 3U);
  EXPECT_EQ(occupants[2].entity, row[2]);
  EXPECT_EQ(physics.overlap_box({{500, 0, 0}, {1000, 10, 10}}).size(), 50U);
  EXPECT_EQ(physics.overlap_box({{500, 0, 0}, {1000, 10, 10}, axis_angle(y_axis, pi / 2)}).size(), 1U);
}

TEST(Layers, OneSideRefusingKeepsTwoApart) {
  Yard yard(60, {0xFFFF, 0xFFFF, ~(1U << 3U), 0xFFFF});
  const auto drop = [&](float x, std::uint32_t falling, std::uint32_t under) {
    yard.spawn(at(x, 0, 0), RigidBody{.type = BodyType::static_, .layer = under}, cube);
    return yard.spawn(at(x, 120, 0), RigidBody{.layer = falling}, cube);
  };
  const auto bullet_on_team = drop(0, 2, 3);
  const auto team_on_bullet = drop(300, 3, 2);
  const auto bullet_on_world = drop(600, 2, 1);
  const auto highest = drop(900, 31, 15);
  yard.step(60);
  EXPECT_LT(yard.position(bullet_on_team).y, -100);
  EXPECT_LT(yard.position(team_on_bullet).y, -100);
  EXPECT_NEAR(yard.position(bullet_on_world).y, 100, 2.5);
  EXPECT_NEAR(yard.position(highest).y, 100, 2.5);
}

TEST_F(Touching, AContactEntersOnceAndOutlastsSleepButNotItsEntity) {
  const auto floor = add_floor();
  const auto ball = spawn(at(300, 40, 0), RigidBody{}, SphereCollider{20});
  std::vector<ContactEnter> enters;
  for (int i = 0; i < 120; ++i) {
    step();
    for (const ContactEnter& enter : physics.events().contact_enters) enters.push_back(enter);
    EXPECT_TRUE(physics.events().contact_exits.empty());
  }
  ASSERT_EQ(enters.size(), 1U);
  EXPECT_EQ(enters[0].a, floor);
  EXPECT_EQ(enters[0].b, ball);
  EXPECT_TRUE(near(enters[0].point, {300, 0, 0}, 3));
  EXPECT_TRUE(near(enters[0].normal, y_axis, 1e-3F));
  EXPECT_FALSE(world.awake(physics.body(ball)));

  registry.destroy(ball);
  const auto heir = spawn(at(0, 19, 0), RigidBody{}, SphereCollider{20});
  step();
  ASSERT_EQ(physics.events().contact_exits.size(), 1U);
  EXPECT_EQ(physics.events().contact_exits[0].b, ball);
  EXPECT_EQ(physics.events().contact_enters.at(0).b, heir);
}

TEST_F(Touching, APairThatBothOptOutIsNotListed) {
  spawn(RigidBody{.type = BodyType::static_, .report_contacts = false}, cube);
  spawn(at(0, 99, 0), RigidBody{.report_contacts = false}, cube);
  step();
  EXPECT_TRUE(physics.events().contact_enters.empty());
}

TEST_F(Touching, ASensorReportsItsVisitorAndStopsNothing) {
  const auto goal = spawn(immovable, BoxCollider{.half_extents = {50, 50, 50}, .sensor = true});
  const auto ball = spawn(at(0, 150, 0), RigidBody{}, SphereCollider{20});
  std::string log;
  for (int i = 0; i < 60; ++i) {
    step();
    EXPECT_TRUE(physics.events().contact_enters.empty());
    for (const auto [sensor, visitor] : physics.events().sensor_enters)
      log += sensor == goal && visitor == ball ? "in " : "?";
    for (const auto [sensor, visitor] : physics.events().sensor_exits)
      log += sensor == goal && visitor == ball ? "out" : "?";
  }
  EXPECT_EQ(log, "in out");
  EXPECT_LT(position(ball).y, -300);
}

TEST_F(Touching, ASensorOnAChildFollowsItsCharacterAndItsOwnTransform) {
  add_floor();
  const auto hero = spawn(at(0, 90, 0), CharacterController{.velocity = {200, 0, 0}});
  const auto magnet = spawn(Parent{hero}, at(0, 0, 200), SphereCollider{.radius = 60, .sensor = true});
  const auto coin = spawn(at(200, 90, 200), weightless, SphereCollider{10});
  int enters = 0, exits = 0;
  for (int i = 0; i < 60; ++i) {
    edit(magnet, &Transform::position, {0, static_cast<float>(i % 2), 200});
    step();
    for (const auto [sensor, visitor] : physics.events().sensor_enters)
      enters += sensor == magnet && visitor == coin ? 1 : 9;
    exits += static_cast<int>(physics.events().sensor_exits.size());
  }
  EXPECT_EQ(enters, 1);
  EXPECT_EQ(exits, 0);
  step(60);
  EXPECT_EQ(physics.overlap_sphere({{400, 90, 200}, 5}, {.sensors = true}).at(0).entity, magnet);
  registry.destroy(hero);
  step();
  EXPECT_EQ(world.body_ids().size(), 2U);
}

}  // namespace
}  // namespace plinth::ecs::test
