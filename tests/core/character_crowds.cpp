// Characters among each other.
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
