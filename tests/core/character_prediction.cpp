// Reading a character's state, setting it, and stepping that character alone.
#include <random>

#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Predicted : Walker {
  /// Bumpy ground between walls, with stairs, a belt, a one-way ledge, a low roof and a steep face.
  static void build_level(Stage& stage) {
    stage.add(grid(6, 1, [](float x, float z) { return 0.2F * portable::sin(x) * portable::cos(2 * z); }),
              {.id = floor_id, .type = fixed});
    for (int i = 0; i < 4; ++i) {
      stage.add_block(body_id(10 + i), {0.3F, 0.2F * real(i + 1), 1}, {1 + 0.6F * real(i), 0, 0});
      const Quat side = axis_angle(y_axis, real(i) * pi / 2);
      stage.add_block(body_id(20 + i), {0.5F, 20, 6}, rotate(side, {4.5F, 0, 0}), side);
    }
    stage.add(Box{{1, 0.3F, 1}},
              {.id = body_id(30), .type = fixed, .position = {-2, 0, 0}, .surface_velocity = {0, 0, 2}});
    stage.add(Box{{2, 0.05F, 1}}, {.id = body_id(31), .type = fixed, .position = {0, 1, 2}, .one_way = y_axis});
    stage.add_block(body_id(32), {2, 0.1F, 1}, {0, 1.6F, -2});
    stage.add_block(body_id(33), {1, 1, 1}, {-3, 0, 3}, axis_angle(z_axis, 1));
  }

  static std::vector<Commands> random_inputs(std::uint32_t seed, int count) {
    std::mt19937 random(seed);
    const auto between = [&](float low, float high) {
      return low + (high - low) * static_cast<float>(random() % 1001) / 1000;
    };
    std::vector<Commands> inputs(static_cast<std::size_t>(count));
    for (Commands& input : inputs) {
      if (random() % 12 == 0)
        input.push(MoveCharacter{hero, {between(-7, 7), std::max(0.0F, between(-12, 6)), between(-7, 7)}});
      if (random() % 30 == 0) input.push(SetCharacterHeight{hero, random() % 2 == 0 ? 0.2F : 0.6F});
      if (random() % 90 == 0) input.push(LaunchCharacter{hero, {between(-4, 4), between(0, 4), between(-4, 4)}});
    }
    return inputs;
  }

  [[nodiscard]] CharacterState state() const { return world.character_state(hero).value(); }
};
INSTANTIATE_TEST_SUITE_P(Hz, Predicted, rates, testing::PrintToStringParamName());

TEST_P(Predicted, AReplayFromAnyCorrectionGivesTheServersBits) {
  build_level(*this);
  add_character({.id = hero, .position = {0, 0.5F, 0}});
  const std::vector<Commands> inputs = random_inputs(static_cast<std::uint32_t>(GetParam()), 400);
  std::vector<std::vector<std::byte>> sent{state().to_bytes()};
  std::vector<std::pair<BodyRow, CharacterRow>> rows;
  for (const Commands& input : inputs) {
    ASSERT_TRUE(world.apply(input).empty());
    step();
    sent.push_back(state().to_bytes());
    rows.emplace_back(row(hero), character());
  }
  EXPECT_LT(sent.back().size(), 200);

  // Its bodies are in other slots, and its character is somewhere else before each correction.
  Stage client(world.settings());
  client.add_character({.id = hero, .position = {3, 5, 3}});
  build_level(client);
  constexpr std::size_t replayed = 20;
  for (std::size_t from = 0; from + replayed <= inputs.size(); from += 7) {
    client.send(SetCharacterState{hero, CharacterState::from_bytes(sent[from])});
    for (std::size_t tick = from; tick < from + replayed; ++tick) {
      client.world.apply(inputs[tick]);
      client.send(StepCharacter{hero});
      ASSERT_EQ(client.world.character_state(hero)->to_bytes(), sent[tick + 1]) << from << " to " << tick;
      ASSERT_EQ(std::pair(client.row(hero), client.character()), rows[tick]) << from << " to " << tick;
    }
    if (from % 2 == 0) client.step();
  }
}

TEST_P(Predicted, AKnockbackIsReplayedToo) {
  add_floor();
  spawn({.yields = true});
  add_crate({.id = crate, .position = {-1, 0.6F, 0}, .linear_velocity = {9, 0, 0}, .mass = 300});
  run(0.1F);
  send(RemoveBody{crate});
  const CharacterState hit = state();
  ASSERT_GT(hit.knockback_velocity.x, 3);
  step(12);
  const CharacterState later = state();
  send(SetCharacterState{hero, hit});
  for (int i = 0; i < 12; ++i) send(StepCharacter{hero});
  EXPECT_EQ(state(), later);
}

TEST_P(Predicted, SteppingAloneMovesNothingElse) {
  add_floor();
  add_crate({.id = crate, .position = {2, 0.5F, 0}, .mass = 1});
  add_crate({.id = other, .position = {0, 50, 9}});
  add_character({.id = zone, .position = {0, 0, 2}});
  spawn({.report_contacts = true});
  run(1.5F);
  const Outputs before(world);
  const auto walk_alone = [&](Vec3 wanted) {
    send(MoveCharacter{hero, wanted});
    for (int i = steps_in(1); i > 0; --i) send(StepCharacter{hero});
  };
  walk_alone({0, 0, 3});
  EXPECT_NEAR(position(hero).z, 1.39, 0.02);
  send(SetBodyTransform{hero, Vec3{0, 0.91F, 0}});
  walk_alone({3, 0, 0});
  EXPECT_NEAR(position(hero).x, 1.19, 0.02);
  EXPECT_EQ(world.raycast({{1.19F, 5, 0}, -y_axis, 10})->body, hero);

  const Outputs after(world);
  EXPECT_EQ(after.step, before.step);
  EXPECT_EQ(after.events, before.events);
  EXPECT_TRUE(std::ranges::equal(std::span(after.bodies).subspan(1), std::span(before.bodies).subspan(1)));
  EXPECT_FALSE(world.awake(crate));
}

TEST_P(Predicted, BothCommandsRollBackAndTakeAttachedSensorsAlong) {
  add_floor();
  spawn();
  add(Sphere{1}, {.id = zone, .type = kinematic, .position = position(hero), .sensor = true, .attached_to = hero});
  step();
  const Snapshot saved = world.save();
  const std::uint64_t hash = world.hash();
  send(SetCharacterState{hero, state()});
  EXPECT_EQ(world.hash(), hash);

  CharacterState moved = state();
  moved.position.x = 5;
  moved.walk_velocity = {hz, 0, 0};
  send(SetCharacterState{hero, moved});
  EXPECT_NEAR(position(zone).x, 5, 1e-4);
  send(StepCharacter{hero});
  EXPECT_NEAR(position(zone).x, 6, 1e-4);
  world.restore(saved);
  EXPECT_EQ(world.hash(), hash);
  EXPECT_FALSE(world.raycast({{6, 5, 0}, -y_axis, 4}));
}

TEST_P(Predicted, AGroundThatThisWorldLacksIsLookedForAfresh) {
  add_floor();
  spawn();
  CharacterState elsewhere = state();
  elsewhere.ground_body = BodyId{99};
  send(SetCharacterState{hero, elsewhere});
  EXPECT_EQ(character().ground(), Ground::none);
  send(StepCharacter{hero});
  EXPECT_EQ(character().ground_body(), floor_id);
}

TEST_P(Predicted, BadStatesAreRefusedByField) {
  add_floor();
  spawn();
  const auto refused_after = [&](const std::function<void(CharacterState&)>& edit) {
    CharacterState bad = state();
    edit(bad);
    return refused_field(SetCharacterState{hero, bad});
  };
  EXPECT_EQ(refused_after([](CharacterState& bad) { bad.position.x = NAN; }), "state.position[0]");
  EXPECT_EQ(refused_after([](CharacterState& bad) { bad.radius = 0; }), "state.radius");
  EXPECT_EQ(refused_after([](CharacterState& bad) { bad.ground_lane = 5; }), "state.ground_lane");
  EXPECT_EQ(refused_after([](CharacterState& bad) { bad.ground_body = {}; }), "state.ground_body");
  EXPECT_EQ(refused_after([](CharacterState& bad) { bad.ground_body = hero; }), "state.ground_body");
  EXPECT_EQ(refused_after([](CharacterState& bad) { bad.knockback_velocity.y = 1; }), "state.knockback_velocity");
  EXPECT_EQ(refused_field(SetCharacterState{floor_id, state()}), "id");
  EXPECT_EQ(refused_field(StepCharacter{floor_id}), "id");
  EXPECT_EQ(refused_field(StepCharacter{crate}), "id");
  EXPECT_FALSE(world.character_state(floor_id));

  std::vector<std::byte> bytes = state().to_bytes();
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THROW((void)CharacterState::from_bytes(std::span(bytes).first(size)), Error) << size;
  bytes.emplace_back();
  EXPECT_THROW((void)CharacterState::from_bytes(bytes), Error);
}

TEST_P(Predicted, AnyAcceptedStateStepsAndSaves) {
  build_level(*this);
  add_crate({.id = crate, .position = {0, 3, 0}});
  add_character({.id = other, .position = {-1, 1, 0}});
  spawn({.position = {0, 0.5F, 0}, .yields = true});
  const CharacterState usual = state();
  std::mt19937 random(static_cast<std::uint32_t>(GetParam()));
  for (int round = 0; round < 60; ++round) {
    CharacterState odd = usual;
    const auto extreme = [&](const schema::Range& range) {
      return static_cast<float>(std::array{range.min, range.max, std::max(range.min, 0.0)}[random() % 3]);
    };
    schema::for_each_field(odd, [&]<class T>(const schema::FieldInfo& info, T& value) {
      if (random() % 6 != 0) return;
      if constexpr (std::is_same_v<T, float>) value = extreme(info.range);
      if constexpr (std::is_same_v<T, Vec3>) value = {extreme(info.range), extreme(info.range), extreme(info.range)};
      if constexpr (std::is_same_v<T, bool>) value = true;
      if constexpr (std::is_same_v<T, BodyId>) value = random() % 2 == 0 ? crate : other;
    });
    odd.knockback_velocity.y = 0;
    send(SetCharacterState{hero, odd});
    if (round % 2 == 0) send(StepCharacter{hero});
    step(2);
    ASSERT_NO_THROW((void)Snapshot::from_bytes(world.save().to_bytes())) << round;
    ASSERT_NO_THROW((void)CharacterState::from_bytes(state().to_bytes())) << round;
  }
}

}  // namespace
}  // namespace plinth::test
