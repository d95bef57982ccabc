// The contacts and sensor events that characters report.
#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Reporting : Walker {
  Reporting() { add_floor(); }
};
INSTANTIATE_TEST_SUITE_P(Hz, Reporting, rates, testing::PrintToStringParamName());

/// Enough starting places, spread over one step's travel, that some end a step just short of a touch.
constexpr int phases = 24;

struct Blow : Reporting {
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

TEST_P(Reporting, ItCrossesASensorUnslowed) {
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

TEST_P(Reporting, ItReportsStaticGeometryOnceAPair) {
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

TEST_P(Reporting, TheOtherSidesOptInIsEnoughAndAPushIsOneContact) {
  add_character({.id = other, .position = {-2, 0, 0}, .report_contacts = true});
  add_crate({.id = crate, .position = {2, 0.5F, 0}, .mass = 40, .report_contacts = true});
  spawn();
  take_events();
  walk({1.5F, 0, 0}, 3);
  walk({-4, 0, 0}, 3);
  EXPECT_EQ(take_events(), "contact-begin 2 3, contact-end 2 3, contact-begin 2 4");
}

TEST_P(Reporting, ADisabledOneIsGoneUntilItReturns) {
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

}  // namespace
}  // namespace plinth::test
