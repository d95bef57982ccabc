// Characters among props, sensors and each other.
#include <filesystem>
#include <fstream>
#include <map>

#include "core/rates.hpp"
#include "support/random_commands.hpp"

namespace plinth::test {
namespace {

struct Meeting : Walker {
  Meeting() { add_floor(); }
};
INSTANTIATE_TEST_SUITE_P(Hz, Meeting, rates, testing::PrintToStringParamName());

TEST_P(Meeting, TwoBlockEachOtherHeadOnWithoutJitter) {
  add_character({.id = other, .position = {2, 0, 0}});
  spawn({.position = {-2, 0, 0}});
  send(MoveCharacter{other, {-8, 0, 0}});
  EXPECT_LT(highest_feet(walk({8, 0, 0}, 1)), 0.05);
  EXPECT_NEAR(position(other).x - position(hero).x, 0.62, 0.05);
  EXPECT_LT(travel(follow(hero, 1)) + travel(follow(other, 1)), 0.01);
}

TEST_P(Meeting, OneThatStandsIsNeitherPushedNorClimbed) {
  add_character({.id = other, .position = {2, 0, 0}});
  spawn();
  EXPECT_LT(highest_feet(walk({5, 0, 0}, 2)), 0.05);
  EXPECT_NEAR(position(other).x, 2, 0.01);
  EXPECT_LT(position(hero).x, 1.43);
}

TEST_P(Meeting, ManyThatStartInOnePlaceWalkApart) {
  for (int i = 0; i < 20; ++i) add_character({.id = body_id(10 + i)});
  for (int tick = steps_in(2); tick > 0; --tick) {
    step();
    for (const BodyRow& at : world.bodies()) ASSERT_LT(flat_length(at.linear_velocity), 1.6);
  }
}

TEST_P(Meeting, ACrowdConvergesWithoutOverlapOrClimbing) {
  constexpr int count = 30;
  for (int i = 0; i < count; ++i) {
    const Vec3 out = towards(12 * real(i), 1);
    add_character({.id = body_id(10 + i), .position = out * (4 + real(i % 3))});
  }
  for (int tick = steps_in(4); tick > 0; --tick) {
    for (const BodyRow& walker : Outputs(world).bodies) {
      send(MoveCharacter{walker.id(), normalized(Vec3{-walker.position.x, 0, -walker.position.z}) * 4});
    }
    step();
    for (const BodyRow& a : world.bodies()) {
      ASSERT_LT(a.position.y, 0.97);
      ASSERT_LT(flat_length(a.linear_velocity), 4.1);
      for (const BodyRow& b : world.bodies()) ASSERT_TRUE(&a == &b || distance(a.position, b.position) > 0.57F);
    }
  }
}

TEST_P(Meeting, TwoSpawnedInOnePlaceCanPart) {
  add_character({.id = other});
  spawn();
  EXPECT_LT(highest_feet(walk({2, 0, 0}, 2)), 0.1);
  EXPECT_GT(distance(position(hero), position(other)), 2);
  EXPECT_NEAR(feet(other), 0.01, 0.03);
}

TEST_P(Meeting, MasksApplyBothWays) {
  add_character({.id = other, .position = {2, 0, 0}, .layer = 2, .mask = 1});
  add(Box{{0.1F, 2, 2}}, {.id = crate, .type = fixed, .position = {4, 2, 0}, .layer = 8});
  spawn({.layer = 4, .mask = 3});
  walk({3, 0, 0}, 2);
  EXPECT_NEAR(position(hero).x, 6, 0.05);
  EXPECT_NEAR(position(other).x, 2, 0.01);
  send(SetCharacter{.id = hero, .mask = all_layers});
  walk({-3, 0, 0}, 2);
  EXPECT_NEAR(position(hero).x, 4.41, 0.03);
  send(SetCharacter{.id = hero, .layer = 0});
  run(1);
  EXPECT_LT(feet(), -3);
}

TEST_P(Meeting, PushForceDecidesWhatMoves) {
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

TEST_P(Meeting, ItPushesAHeavyPropThroughALightOne) {
  add_crate({.id = crate, .position = {1, 0.5F, 0}, .mass = 2});
  add_crate({.id = other, .position = {2.01F, 0.5F, 0}, .mass = 60});
  spawn();
  walk({1, 0, 0}, 3);
  EXPECT_GT(position(other).x, 3.5);
  send(RemoveBody{other});
  EXPECT_LT(top_speed(follow(crate, 1)), 1.1) << "the light one does not fly when the load goes";
}

TEST_P(Meeting, CargoThatItShovesAgainstTheCartsWallDoesNotDriveTheCart) {
  const Compound cart{{{shape(Box{{2, 0.1F, 1}})}, {shape(Box{{0.1F, 0.5F, 1}}), {1.9F, 0.5F, 0}}}};
  add(cart, {.id = crate, .position = {0, 0.1F, 0}, .mass = 100, .friction = 0});
  add_crate({.id = other, .position = {1.25F, 0.7F, 0}, .mass = 3});
  spawn({.position = {-0.5F, 0.2F, 0}});
  walk({5, 0, 0}, 3);
  EXPECT_LT(length(velocity(crate)), 0.2);
}

TEST_P(Meeting, ItCannotPushTheCartThatItStandsIn) {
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

TEST_P(Meeting, APushEndsWhenThePropIsTeleported) {
  add_crate({.id = crate, .position = {1, 0.5F, 0}});
  spawn();
  walk({2, 0, 0}, 0.5F);
  send(SetBodyTransform{crate, Vec3{10, 0.5F, 0}});
  send(SetBodyVelocity{crate, Vec3{}, Vec3{}});
  EXPECT_LT(travel(follow(crate, 0.5F)), 0.005);
}

TEST_P(Meeting, APushSurvivesASnapshot) {
  add_crate({.id = crate, .position = {1, 0.5F, 0}, .mass = 40});
  spawn();
  walk({2, 0, 0}, 0.5F);
  const Snapshot saved = Snapshot::from_bytes(world.save().to_bytes());
  const Path first = follow(crate, 0.2F);
  world.restore(saved);
  EXPECT_EQ(follow(crate, 0.2F), first);
  EXPECT_GT(travel(first), 0.1);
}

TEST_P(Meeting, ThePushIsSharedBetweenEverythingItTouches) {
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

TEST_P(Meeting, ItWeighsOnWhatItStandsOn) {
  add(Box{{1, 0.1F, 1}}, {.id = crate, .position = {0, 2, 0}, .mass = 30, .can_sleep = false});
  send(AddJoint{.id = joint_id, .type = JointType::fixed, .body = crate});
  spawn({.position = {0, 2.1F, 0}});
  run(1);
  EXPECT_NEAR(joint().force, 100 * gravity, 30);
  send(SetCharacter{.id = hero, .mass = 170});
  run(1);
  EXPECT_NEAR(joint().force, 200 * gravity, 60);
}

TEST_P(Meeting, ItTipsASleepingSeesaw) {
  add(Box{{3, 0.1F, 1}}, {.id = crate, .position = {0, 0.8F, 0}, .mass = 40});
  send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .axis = z_axis});
  run(2);
  spawn({.position = {2, 0.9F, 0}});
  run(3);
  EXPECT_LT(joint().position, -0.2);
  EXPECT_EQ(character().ground_body(), crate);
}

TEST_P(Meeting, ItStandsStillOnALightProp) {
  add(Box{{0.4F, 0.15F, 0.4F}}, {.id = crate, .position = {0, 0.15F, 0}, .mass = 0.5F});
  spawn({.position = {0.1F, 0.3F, 0}});
  run(1);
  EXPECT_LT(travel(follow(hero, 2)), 0.02);
  EXPECT_NEAR(feet(), 0.3, 0.05);
}

TEST_P(Meeting, StandingOffCentreOnABallOrALogDrivesNothing) {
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

TEST_P(Meeting, ARollingFootballDoesNotCarryItOff) {
  add_character({.id = hero, .position = {0, 0.61F, 0}});
  add(Sphere{0.3F}, {.id = crate, .position = {0, 0.3F, 0}, .linear_velocity = {1, 0, 0}, .mass = 0.5F});
  EXPECT_LT(travel(follow(hero, 3)), 0.5);
}

TEST_P(Meeting, ALightSwingKeepsItsPeriodUnderIt) {
  add(Box{{1, 0.1F, 1}}, {.id = crate, .position = {0, 3, 0}, .linear_velocity = {4, 0, 0}, .mass = 15});
  send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .anchor = {0, 4, 0}, .axis = z_axis});
  add_character({.id = hero, .position = {0, 3.1F, 0}});
  const Path path = follow(crate, 3);
  const auto back = std::ranges::find_if(path, [](const BodyRow& at) { return at.position.x < 0; });
  EXPECT_NEAR(static_cast<float>(back - path.begin()) / hz, pi * std::sqrt(4 / gravity), 0.25);
  EXPECT_EQ(character().ground_body(), crate);
}

TEST_P(Meeting, LoosePropsDoNotFlingIt) {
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

TEST_P(Meeting, AMovingPropDoesNotPassThroughIt) {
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

/// Enough starting places, spread over one step's travel, that some end a step just short of a touch.
constexpr int phases = 24;

struct Blow : Meeting {
  /// Of the one contact between the hero and `id` that begins within `seconds`. It then removes `id`.
  float impulse_from(BodyId id, float seconds) {
    take_events();
    run(seconds);
    const auto begin = std::ranges::find_if(events, [&](const Event& event) {
      return event.type == EventType::contact_begin && event.a == hero && event.b == id;
    });
    const float impulse = begin != events.end() ? begin->impulse : -1;
    send(RemoveBody{id});
    return impulse;
  }
  [[nodiscard]] float start(int phase, float speed) const { return -1 - speed / hz * real(phase) / phases; }
};
INSTANTIATE_TEST_SUITE_P(Hz, Blow, rates, testing::PrintToStringParamName());

TEST_P(Blow, OfAPropReportsTheMomentumThatItLoses) {
  for (const auto& [mass, speed] : {std::pair{200.0F, 20.0F}, {200, 2}, {1, 5}}) {
    for (int phase = 0; phase < phases; ++phase) {
      respawn({.report_contacts = true});
      add(Sphere{0.4F}, {.id = crate,
                         .position = {start(phase, speed), 0.9F, 0},
                         .linear_velocity = {speed, 0, 0},
                         .mass = mass,
                         .gravity_scale = 0});
      EXPECT_NEAR(impulse_from(crate, 0.4F), mass * speed, 0.1 * mass * speed) << speed << " m/s, " << phase;
    }
  }
}

TEST_P(Blow, OfAMovingWallReportsTheMomentumThatItGives) {
  for (int phase = 0; phase < phases; ++phase) {
    respawn({.report_contacts = true});
    add(Box{{0.2F, 1, 1}},
        {.id = crate, .type = kinematic, .position = {start(phase, 3), 1, 0}, .linear_velocity = {3, 0, 0}});
    EXPECT_NEAR(impulse_from(crate, 0.4F), 70 * 3, 10) << phase;
  }
}

TEST_P(Blow, OnAWallOrAnotherCharacterReportsItsOwnMomentum) {
  for (int phase = 0; phase < 2 * phases; ++phase) {
    respawn({.report_contacts = true});
    const float x = start(phase / 2, 3);
    phase % 2 == 0 ? add_block(other, {0.2F, 1, 1}, {x, 1, 0}) : add_character({.id = other, .position = {x, 0, 0}});
    send(MoveCharacter{hero, {-3, 0, 0}});
    EXPECT_NEAR(impulse_from(other, 0.4F), 70 * 3, 10) << phase;
  }
}

TEST_P(Meeting, ACrateOnItsHeadFallsWhenItWalksOffOrCrouches) {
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

TEST_P(Meeting, ItCrossesASensorUnslowed) {
  add(Box{{1, 1, 1}}, {.id = zone, .type = fixed, .position = {2, 1, 0}, .sensor = true});
  spawn();
  walk({2, 0, 0}, 0.45F);
  EXPECT_EQ(take_events(), "sensor-enter 5 2");
  run(1.1F);
  EXPECT_EQ(take_events(), "");
  run(0.2F);
  EXPECT_EQ(take_events(), "sensor-exit 5 2");
  EXPECT_NEAR(position(hero).x, 3.5, 0.07);
}

TEST_P(Meeting, ItReportsStaticGeometryOnceAPair) {
  send(RemoveBody{floor_id});
  add(grid(10, 0.5F, [](float x, float z) { return 0.1F * portable::sin(x) * portable::sin(z); }),
      {.id = floor_id, .type = fixed});
  add_block(other, {0.5F, 2, 9}, {5, 1, 0});
  spawn({.report_contacts = true});
  walk({3, 0, 1}, 2);
  ASSERT_FALSE(events.empty());
  EXPECT_GT(events.front().normal.y, 0.9);
  EXPECT_GT(events.back().normal.x, 0.99);
  EXPECT_NEAR(events.back().point.x, 4.5, 0.03);
  EXPECT_EQ(take_events(), "contact-begin 1 2, contact-begin 2 4");
  walk({-3, 0, 0}, 0.5F);
  walk({0, 4, 0}, 1.5F);
  EXPECT_EQ(take_events(), "contact-end 2 4, contact-end 1 2, contact-begin 1 2");
  send(SetCharacter{.id = hero, .report_stay = true});
  step(2);
  send(RemoveBody{hero});
  step();
  EXPECT_EQ(take_events(), "contact-stay 1 2, contact-stay 1 2, contact-end 1 2");
}

TEST_P(Meeting, TheOtherSidesOptInIsEnoughAndAPushIsOneContact) {
  add_character({.id = other, .position = {-2, 0, 0}, .report_contacts = true});
  add_crate({.id = crate, .position = {2, 0.5F, 0}, .mass = 40, .report_contacts = true});
  spawn();
  take_events();
  walk({1.5F, 0, 0}, 3);
  walk({-4, 0, 0}, 3);
  EXPECT_EQ(take_events(), "contact-begin 2 3, contact-end 2 3, contact-begin 2 4");
}

TEST_P(Meeting, ADisabledOneIsGoneUntilItReturns) {
  add_character({.id = other, .position = {-2, 0, 0}});
  spawn();
  send(MoveCharacter{hero, {0, 0, 1}});
  send(SetBodyEnabled{hero, false});
  EXPECT_EQ(world.raycast({{0, 5, 0}}).value().body, floor_id);
  EXPECT_EQ(world.characters().size(), 1);
  send(MoveCharacter{other, {4, 0, 0}});
  run(1);
  EXPECT_NEAR(position(other).x, 2, 0.02);
  add(Sphere{0.2F}, {.id = crate, .position = {0, 3, 0}});
  run(1);
  EXPECT_LT(position(crate).y, 0.3);
  send(RemoveBody{crate});
  send(SetBodyEnabled{hero, true});
  run(1);
  EXPECT_LT(distance(position(hero), {0, 0.91F, 1}), 0.04);
}

Mesh read_triangles(const std::filesystem::path& file) {
  Mesh mesh;
  std::ifstream in(file);
  for (std::string word; in >> word;) {
    if (Vec3 v; word == "v" && in >> v.x >> v.y >> v.z) mesh.vertices.push_back(v);
    if (std::uint32_t a = 0, b = 0, c = 0; word == "f" && in >> a >> b >> c) {
      mesh.indices.insert(mesh.indices.end(), {a - 1, b - 1, c - 1});
    }
  }
  return mesh;
}

TEST(Dungeon, AMinutesRandomWalkPutsNoneOf200ThroughAFloorOrWall) {
  const std::filesystem::path file = PLINTH_SOURCE_DIR "/../shared/data/recast/dungeon.obj";
  if (!std::filesystem::exists(file)) GTEST_SKIP() << file << " is absent";
  Stage stage({.max_bodies = 1024}, 2);
  const QueryFilter level{.mask = 2, .back_faces = true};
  stage.add(read_triangles(file), {.id = floor_id, .type = fixed, .layer = level.mask});
  Random random(2024);
  for (int count = 0; count < 200;) {
    const auto hit = stage.world.raycast({{random.between(-24, 49), random.between(0, 40), random.between(-89, 8)}});
    if (!hit || hit->body != floor_id || hit->normal.y < 0.95F) continue;
    if (stage.world.overlap_box({hit->point + y_axis * 1.1F, {0.4F, 0.9F, 0.4F}}, {}) > 0) continue;
    stage.add_character({.id = body_id(10 + count++), .position = hit->point + y_axis * 0.1F});
  }

  std::vector<BodyRow> before(200);
  std::vector<Ray> moves(before.size());
  std::vector<RayResult> crossings(before.size());
  double walked = 0;
  for (int tick = 0; tick < 3600; ++tick) {
    stage.world.read_bodies(before);
    for (int i = tick % 50; i < 200; i += 50) {
      const Vec3 wanted{random.between(-6, 6), random.one_in(4) ? 5.0F : 0.0F, random.between(-6, 6)};
      stage.send(MoveCharacter{body_id(10 + i), wanted});
    }
    stage.world.step();
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Vec3 move = stage.world.bodies()[i].position - before[i].position;
      moves[i] = {before[i].position, normalized(move, y_axis), length(move)};
      walked += flat_length(move);
    }
    stage.world.raycast_batch(moves, crossings, level);
    const auto through = std::ranges::find(crossings, 1.0F, &RayResult::hit);
    ASSERT_EQ(through, crossings.end()) << "step " << tick << ": " << testing::PrintToString(through->point);
  }
  EXPECT_GT(walked / 200, 100);
}

/// Characters from id 10 up, all within a few centimetres of the origin.
void pile_up(Stage& stage, int count, AddCharacter character = {}) {
  stage.add_floor();
  Random random(3);
  for (int i = 0; i < count; ++i) {
    character.id = body_id(10 + i);
    character.position = {random.between(-0.03F, 0.03F), 0, random.between(-0.03F, 0.03F)};
    stage.add_character(character);
  }
}

TEST(Pile, EachMeetsOnlyAFewOfTheOthers) {
  constexpr int count = 600;
  Stage stage({.max_bodies = 1024, .max_events_per_step = 0});
  pile_up(stage, count, {.report_contacts = true});
  stage.step(2);
  EXPECT_GT(stage.events.size(), 2 * count);
  EXPECT_LT(stage.events.size(), 40 * count);
}

TEST(Pile, SpreadsAlikeOnAnyThreadCountAndAfterARollback) {
  Stage alone;
  Stage shared({.max_bodies = 1024}, 4);
  for (Stage* stage : {&alone, &shared}) pile_up(*stage, 300);
  for (int tick = 0; tick < 60; ++tick) {
    if (tick % 10 == 5) {
      const Snapshot saved = shared.world.save();
      for (int i = 0; i < 3; ++i) shared.world.step();
      shared.world.restore(saved);
    }
    alone.step();
    shared.step();
    ASSERT_EQ(difference(Outputs(alone.world), Outputs(shared.world)), "") << "step " << tick;
  }
  const auto has_left = [](const BodyRow& row) { return flat_length(row.position) > 0.3F; };
  EXPECT_GT(std::ranges::count_if(alone.world.bodies(), has_left), 150);
}

TEST(Pile, HidesNobodyWhoBlocksWhatItDoesNot) {
  for (const AddCharacter& last :
       {AddCharacter{.layer = 4, .mask = 1}, {.radius = 0.8F, .half_height = 0.1F, .layer = 2, .mask = 1}}) {
    Stage stage;
    pile_up(stage, 20, {.layer = 2, .mask = 1});
    AddCharacter blocker = last;
    blocker.id = body_id(50);
    stage.add_character(blocker);
    stage.add_character({.id = hero, .position = {-3, 0, 0}, .mask = 1 | last.layer});
    stage.send(MoveCharacter{hero, {3, 0, 0}});
    stage.run(2);
    EXPECT_NEAR(stage.position(hero).x, -0.31 - last.radius, 0.02);
  }
}

TEST(Characters, ComeAndGoInAnyOrderWithinOneBatch) {
  Stage stage;
  stage.add_floor();
  Random random(7);
  std::map<BodyId, float> radii;
  for (int batch = 0; batch < 40; ++batch) {
    for (int i = 0; i < 1 + batch * 5; ++i) {
      const float lane = std::floor(random.between(0, 40));
      const BodyId id = body_id(10 + static_cast<int>(lane));
      if (radii.erase(id) == 1) {
        stage.send(RemoveBody{id});
        continue;
      }
      radii[id] = random.between(0.2F, 0.4F);
      stage.add_character({.id = id, .position = {2 * lane, 0, 0}, .radius = radii[id]});
      stage.send(MoveCharacter{id, {0, 0, radii[id]}});
    }
    stage.step();
    ASSERT_EQ(stage.world.characters().size(), radii.size());
    auto expected = radii.begin();
    for (const CharacterRow& row : stage.world.characters()) {
      EXPECT_EQ(row.id(), expected->first);
      EXPECT_EQ(row.radius, expected->second);
      EXPECT_NEAR(row.velocity.z, expected->second, 1e-3);
      ++expected;
    }
  }
}

}  // namespace
}  // namespace plinth::test
