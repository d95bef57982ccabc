// Characters that push, stand on and are hit by dynamic bodies.
#include "core/rates.hpp"
#include "support/random_commands.hpp"

namespace plinth::test {
namespace {

struct AmongProps : Walker {
  AmongProps() { add_floor(); }
};
INSTANTIATE_TEST_SUITE_P(Hz, AmongProps, rates, testing::PrintToStringParamName());

TEST_P(AmongProps, PushForceDecidesWhatMoves) {
  for (const auto& [mass, force, moves] :
       {std::tuple{20.0F, 500.0F, true}, {200, 500, false}, {20, 0, false}, {200, 3000, true}}) {
    add_crate({.id = crate, .position = {1, 0.5F, 0}, .mass = mass});
    respawn();
    run(1);
    send(SetCharacter{.id = hero, .push_force = force});
    walk({2, 0, 0}, 2);
    const float pushed = position(crate).x - 1;
    EXPECT_TRUE(moves ? pushed > 1 : pushed < 0.05F) << force << " N moved " << mass << " kg by " << pushed;
    EXPECT_LT(velocity(crate).x, 2.3);
    send(RemoveBody{crate});
  }
}

TEST_P(AmongProps, ItPushesAHeavyPropThroughALightOne) {
  add_crate({.id = crate, .position = {1, 0.5F, 0}, .mass = 2});
  add_crate({.id = other, .position = {2.01F, 0.5F, 0}, .mass = 60});
  spawn();
  walk({1, 0, 0}, 3);
  EXPECT_GT(position(other).x, 3.5);
  send(RemoveBody{other});
  EXPECT_LT(top_speed(follow(crate, 1)), 1.1) << "the light one does not fly when the load goes";
}

TEST_P(AmongProps, CargoThatItShovesAgainstTheCartsWallDoesNotDriveTheCart) {
  const Compound cart{{{shape(Box{{2, 0.1F, 1}})}, {shape(Box{{0.1F, 0.5F, 1}}), {1.9F, 0.5F, 0}}}};
  add(cart, {.id = crate, .position = {0, 0.1F, 0}, .mass = 100, .friction = 0});
  add_crate({.id = other, .position = {1.25F, 0.7F, 0}, .mass = 3});
  spawn({.position = {-0.5F, 0.2F, 0}});
  walk({5, 0, 0}, 3);
  EXPECT_LT(length(velocity(crate)), 0.2);
}

TEST_P(AmongProps, ItCannotPushTheCartThatItStandsIn) {
  const Compound cart{{{shape(Box{{2, 0.1F, 1}})}, {shape(Box{{0.1F, 0.5F, 1}}), {1.9F, 0.5F, 0}}}};
  add(cart, {.id = crate, .position = {0, 0.1F, 0}, .mass = 100, .friction = 0});
  spawn({.position = {0, 0.2F, 0}});
  walk({2, 0, 0}, 2);
  EXPECT_LT(length(velocity(crate)), 0.05);
  walk({-2, 0, 0}, 1);
  add_crate({.id = other, .position = position(crate) + Vec3{1.2F, 0.6F, 0}});
  walk({2, 0, 0}, 3);
  EXPECT_GT(position(other).x - position(crate).x, 1.25);
  EXPECT_LT(length(velocity(crate)), 0.2) << "nor through its cargo";
}

TEST_P(AmongProps, APushEndsWhenThePropIsTeleported) {
  add_crate({.id = crate, .position = {1, 0.5F, 0}});
  spawn();
  walk({2, 0, 0}, 0.5F);
  send(SetBodyTransform{crate, Vec3{10, 0.5F, 0}});
  send(SetBodyVelocity{crate, Vec3{}, Vec3{}});
  EXPECT_LT(travel(follow(crate, 0.5F)), 0.005);
}

TEST_P(AmongProps, APushSurvivesASnapshot) {
  add_crate({.id = crate, .position = {1, 0.5F, 0}, .mass = 40});
  spawn();
  walk({2, 0, 0}, 0.5F);
  const Snapshot saved = Snapshot::from_bytes(world.save().to_bytes());
  const Path first = follow(crate, 0.2F);
  world.restore(saved);
  EXPECT_EQ(follow(crate, 0.2F), first);
  EXPECT_GT(travel(first), 0.1);
}

TEST_P(AmongProps, ThePushIsSharedBetweenEverythingItTouches) {
  for (const BodyId id : {crate, other}) {
    add_crate({.id = id,
               .position = {0.85F, 0.9F, id == crate ? 0.51F : -0.51F},
               .mass = 100,
               .gravity_scale = 0,
               .fixed_rotation = true});
  }
  spawn({.push_force = 200});
  walk({3, 0, 0}, 1);
  const float momentum = 100 * (velocity(crate).x + velocity(other).x);
  EXPECT_LT(momentum, 205);
  EXPECT_GT(momentum, 100);
}

TEST_P(AmongProps, ItWeighsOnWhatItStandsOn) {
  add(Box{{1, 0.1F, 1}}, {.id = crate, .position = {0, 2, 0}, .mass = 30, .can_sleep = false});
  send(AddJoint{.id = joint_id, .type = JointType::fixed, .body = crate});
  spawn({.position = {0, 2.1F, 0}});
  run(1);
  EXPECT_NEAR(joint().force, 100 * gravity, 30);
  send(SetCharacter{.id = hero, .mass = 170});
  run(1);
  EXPECT_NEAR(joint().force, 200 * gravity, 60);
}

TEST_P(AmongProps, ItTipsASleepingSeesaw) {
  add(Box{{3, 0.1F, 1}}, {.id = crate, .position = {0, 0.8F, 0}, .mass = 40});
  send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .axis = z_axis});
  run(2);
  spawn({.position = {2, 0.9F, 0}});
  run(3);
  EXPECT_LT(joint().position, -0.2);
  EXPECT_EQ(character().ground_body(), crate);
}

TEST_P(AmongProps, ItStandsStillOnALightProp) {
  add(Box{{0.4F, 0.15F, 0.4F}}, {.id = crate, .position = {0, 0.15F, 0}, .mass = 0.5F});
  spawn({.position = {0.1F, 0.3F, 0}});
  run(1);
  EXPECT_LT(travel(follow(hero, 2)), 0.02);
  EXPECT_NEAR(feet(), 0.3, 0.05);
}

TEST_P(AmongProps, StandingOffCentreOnABallOrALogDrivesNothing) {
  for (const Geometry& round : {Geometry{Sphere{0.6F}}, Geometry{Cylinder{0.6F, 1}}}) {
    for (const float mass : {1.0F, 60.0F, 200.0F}) {
      add(round, {.id = crate, .position = {0, 0.6F, 0}, .rotation = axis_angle(x_axis, pi / 2), .mass = mass});
      respawn({.position = {0.3F, 1.2F, 0}});
      EXPECT_LT(top_speed(follow(hero, 5)), 3) << mass << " kg";
      EXPECT_LT(length(velocity(hero)), 0.05) << mass << " kg";
      send(RemoveBody{crate});
    }
  }
}

TEST_P(AmongProps, ARollingFootballDoesNotCarryItOff) {
  add_character({.id = hero, .position = {0, 0.61F, 0}});
  add(Sphere{0.3F}, {.id = crate, .position = {0, 0.3F, 0}, .linear_velocity = {1, 0, 0}, .mass = 0.5F});
  EXPECT_LT(travel(follow(hero, 3)), 0.5);
}

TEST_P(AmongProps, ALightSwingKeepsItsPeriodUnderIt) {
  add(Box{{1, 0.1F, 1}}, {.id = crate, .position = {0, 3, 0}, .linear_velocity = {4, 0, 0}, .mass = 15});
  send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .anchor = {0, 4, 0}, .axis = z_axis});
  add_character({.id = hero, .position = {0, 3.1F, 0}});
  const Path path = follow(crate, 3);
  const auto back = std::ranges::find_if(path, [](const BodyRow& at) { return at.position.x < 0; });
  EXPECT_NEAR(static_cast<float>(back - path.begin()) / hz, pi * std::sqrt(4 / gravity), 0.25);
  EXPECT_EQ(character().ground_body(), crate);
}

TEST_P(AmongProps, LoosePropsDoNotFlingIt) {
  Random random(7);
  for (int i = 0; i < 120; ++i) {
    const float size = random.between(0.04F, 0.16F);
    add(i % 2 == 0 ? Geometry{Sphere{size}} : Geometry{Box{{size, size, size}}},
        {.id = body_id(10 + i), .position = {random.between(1, 7), 0.2F, random.between(-0.7F, 0.7F)}, .mass = 0.3F});
  }
  spawn();
  const Path path = walk({3, 0, 0}, 4);
  EXPECT_LT(highest_feet(path), 0.6);
  EXPECT_LT(top_speed(path), 4);
  EXPECT_GT(position(hero).x, 8);
  for (const BodyRow& prop : world.bodies()) EXPECT_GT(prop.position.y, 0) << "pressed into the floor";
}

TEST_P(AmongProps, AMovingPropDoesNotPassThroughIt) {
  for (const auto& [mass, speed] : {std::pair{1.0F, 8.0F}, {500, 8}, {0.1F, 200}}) {
    respawn({.report_contacts = true});
    add(Sphere{0.3F}, {.id = crate,
                       .position = {-4, 0.9F, 0},
                       .linear_velocity = {speed, 0, 0},
                       .mass = mass,
                       .gravity_scale = 0,
                       .continuous = speed > 10});
    EXPECT_LT(top_speed(follow(hero, 1.5F)), 10);
    EXPECT_LT(position(crate).x, position(hero).x - 0.5) << mass << " kg";
    EXPECT_NE(take_events().find("contact-begin 2 3"), std::string::npos) << mass << " kg";
    send(RemoveBody{crate});
  }
}

TEST_P(AmongProps, ACrateOnItsHeadFallsWhenItWalksOffOrCrouches) {
  for (const bool crouch : {false, true}) {
    respawn();
    add_crate({.id = crate, .position = {0, 2.4F, 0}, .mass = 300, .fixed_rotation = true});
    run(2);
    EXPECT_NEAR(feet(), 0.01, 0.03);
    EXPECT_NEAR(position(crate).y, 2.3, 0.06);
    if (crouch) send(SetCharacterHeight{hero, 0.1F});
    walk({crouch ? 0.0F : 6.0F, 0, 0}, 2);
    EXPECT_LT(position(crate).y, 1.4);
    send(RemoveBody{crate});
  }
}

}  // namespace
}  // namespace plinth::test
