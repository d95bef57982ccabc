// The code on the pages about bodies, events, queries and rollback, and that it does what they say.
#include <gtest/gtest.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Sample : testing::Test, Stage {
  Sample() { add_floor(); }
};

TEST_F(Sample, AHammer) {
  constexpr ShapeId handle{1}, head{2}, hammer{3};
  constexpr BodyId tool{10};
  Commands commands;
  commands.push(AddShape{.id = handle, .geometry = Capsule{.radius = 0.03F, .half_height = 0.3F}});
  commands.push(AddShape{.id = head, .geometry = Box{{0.12F, 0.05F, 0.05F}}});
  commands.push(AddShape{.id = hammer, .geometry = Compound{{{handle}, {head, {0, 0.3F, 0}}}}});
  commands.push(AddBody{.id = tool, .shape = hammer, .position = {0, 2, 0}, .mass = 1.5F});
  for (const Refusal& refusal : world.apply(commands)) std::puts(refusal.message().c_str());
  run(1);
  EXPECT_LT(position(tool).y, 0.4);
}

TEST_F(Sample, DrawingWhatChanged) {
  add_crate({.id = crate, .position = {0, 3, 0}});
  float height = 0;
  const auto place_model = [&](BodyId /*id*/, const Pose& pose) { height = pose.position.y; };
  world.step();
  for (const std::uint32_t index : world.changed_rows()) {
    const BodyRow& moved = world.bodies()[index];
    place_model(moved.id(), moved.pose());
  }
  EXPECT_EQ(height, position(crate).y);
}

TEST_F(Sample, HearingAnImpact) {
  add_crate({.id = crate, .position = {0, 0.51F, 0}, .linear_velocity = {0, -5, 0}});
  float loudness = 0;
  const auto play_thud = [&](Vec3 /*point*/, float impulse) { loudness = impulse; };
  world.apply(SetBody{.id = crate, .report_contacts = true});
  world.step();
  for (const Event& event : world.events()) {
    if (event.type == EventType::contact_begin && event.impulse > 20) play_thud(event.point, event.impulse);
  }
  EXPECT_NEAR(loudness, 50, 5);
}

TEST_F(Sample, ShootingAndBlasting) {
  add_character({.id = hero});
  add_crate({.id = crate, .position = {5, 0.5F, 0}});
  const Vec3 eye{0, 0.8F, 0}, aim = x_axis;
  const Ray shot{.origin = eye, .direction = aim, .max_distance = 100};
  if (const std::optional<Hit> hit = world.raycast(shot, {.exclude = hero})) {
    world.apply(ApplyImpulse{.id = hit->body, .impulse = aim * 50, .point = hit->point});
  }
  EXPECT_NEAR(velocity(crate).x, 5, 1e-4);

  std::vector<BodyId> hurt;
  std::array<Hit, 32> hits;
  const std::size_t found = world.overlap_sphere({.center = eye, .radius = 5}, hits);
  for (const Hit& hit : std::span(hits).first(std::min(found, hits.size()))) hurt.push_back(hit.body);
  EXPECT_EQ(hurt, (std::vector{hero, floor_id, crate}));
}

TEST_F(Sample, SavingAndLoading) {
  add_crate({.id = crate, .position = {0, 3, 0}});
  step(5);
  const std::vector<std::byte> bytes = world.save().to_bytes();

  const Snapshot loaded = Snapshot::from_bytes(bytes);
  World joiner(loaded.settings());
  joiner.restore(loaded);
  EXPECT_EQ(joiner.hash(), world.hash());
}

TEST_F(Sample, LagCompensation) {
  add_crate({.id = crate, .position = {0, 3, 0}, .linear_velocity = {6, 0, 0}, .gravity_scale = 0});
  History history(8);
  for (int i = 0; i < 7; ++i) {
    history.save(world);
    step();
  }
  const Ray shot{{0, 3, -5}, z_axis};
  const Rewound past = world.rewind(history.at(world.step_count() - 6));
  const std::optional<Hit> hit = past.raycast(shot);
  EXPECT_EQ(hit.value().body, crate);
  EXPECT_FALSE(world.raycast(shot));
}

}  // namespace
}  // namespace plinth::test
