// Saving, restoring, the ring of past steps and queries against them.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/random_commands.hpp"
#include "support/snapshot_bytes.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

/// An `Error` whose message holds one of these.
template <class... Texts>
auto throws(const Texts*... texts) {
  return testing::ThrowsMessage<Error>(testing::AnyOf(testing::HasSubstr(texts)...));
}

std::vector<Outputs> next_steps(World& world, int count = 40) {
  std::vector<Outputs> outputs{Outputs(world)};
  while (count-- > 0) {
    world.step();
    outputs.emplace_back(world);
  }
  return outputs;
}

struct Snapshots : testing::Test, Stage {
  Snapshots() {
    add_floor();
    add(Box{{2, 1, 2}}, {.id = zone, .type = fixed, .position = {0, 1, 0}, .sensor = true});
    add_character({.id = hero, .position = {-4, 0, 0}, .report_contacts = true});
    for (int i = 0; i < 6; ++i) {
      add_crate(
          {.id = body_id(10 + i), .position = {1.1F * real(i % 3), 0.5F + real(i / 3), 0}, .report_contacts = true});
    }
    add(Box{}, {.id = other, .type = kinematic, .position = {0, 5, 5}});
    add_crate({.id = crate, .position = {2, 5, 5}});
    send(AddJoint{.id = joint_id,
                  .type = JointType::hinge,
                  .body = crate,
                  .connected = other,
                  .anchor = {-2, 0, 0},
                  .axis = z_axis});
    run(1.5F);
  }

  /// The future must be the same after a detour, and in a new world from bytes.
  void expect_the_same_future(const std::function<void()>& detour = [] {}) {
    const Snapshot saved = world.save();
    const std::vector<Outputs> expected = next_steps(world);
    detour();
    world.restore(saved);
    const Snapshot loaded = Snapshot::from_bytes(saved.to_bytes());
    World fresh(loaded.settings(), make_thread_pool(2));
    fresh.restore(loaded);
    for (World* each : {&world, &fresh}) {
      const std::vector<Outputs> outputs = next_steps(*each);
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        ASSERT_EQ(difference(outputs[i], expected[i]), "") << (each == &fresh ? "from bytes" : "in place");
      }
    }
  }
};

TEST_F(Snapshots, KeepWhatIsPendingForTheNextStep) {
  send(MoveCharacter{hero, {3, 5, 0}});
  send(SetCharacterHeight{hero, 0.3F});
  send(ApplyForce{body_id(13), {900, 900, 0}, Vec3{0, 2, 0}});
  send(MoveKinematic{other, Vec3{0, 5.1F, 5}});
  send(RemoveBody{body_id(11)});
  send(SetBodyEnabled{body_id(12), false});
  expect_the_same_future();
}

TEST_F(Snapshots, UndoEveryKindOfEdit) {
  send(MoveCharacter{hero, {6, 0, 0}});
  const ShapeId ball = shape(Sphere{});
  expect_the_same_future([&] {
    send(SetWorld{.gravity = Vec3{1, -3, 0}, .velocity_iterations = 3, .substeps = 2});
    send(SetBody{.id = floor_id, .shape = ball, .friction = 0, .layer = 4});
    send(SetBody{.id = body_id(10), .type = fixed});
    send(SetBodyTransform{zone, Vec3{9, 9, 9}});
    send(SetJointMotor{joint_id, 3, 100});
    send(RemoveShape{ball});
    send(AddShape{ShapeId{1}});
    send(RemoveBody{hero});
    add_crate({.id = hero});
    send(RemoveBody{body_id(11)});
    add_character({.id = body_id(11)});
    send(AddJoint{.id = JointId{2}, .body = body_id(12), .connected = body_id(15)});
    next_steps(world, 10);
  });
  EXPECT_TRUE(world.contains(ball));
  EXPECT_FALSE(world.contains(ShapeId{1}));
  EXPECT_EQ(world.settings().substeps, 1);
}

TEST_F(Snapshots, KeepAnEditedCharacterThatIsDisabled) {
  send(SetBodyEnabled{hero, false});
  send(SetCharacter{.id = hero, .mass = 50});
  EXPECT_EQ(world.row(hero), nullptr);
  expect_the_same_future([&] { send(SetCharacter{.id = hero, .report_stay = true}); });
}

TEST_F(Snapshots, ARestoreListsEveryRowAndGoesForwardToo) {
  const Snapshot early = world.save();
  step(10);
  const Snapshot late = world.save();
  const Outputs expected(world);
  const std::uint64_t revision = world.revision();
  send(RemoveBody{floor_id});
  world.restore(early);
  EXPECT_EQ(world.step_count(), early.step_count());
  EXPECT_EQ(world.changed_rows().size(), world.moving_body_count());
  EXPECT_GT(world.revision(), revision + 1) << "what a renderer built since the removal is stale";
  world.restore(late);
  EXPECT_EQ(difference(Outputs(world), expected), "");
}

TEST(Rollback, ABulletAtASeamDoesNotDependOnTheOrderInWhichTheLevelWasBuilt) {
  Stage stage;
  Random random(5);
  const ShapeId tile = stage.shape(Box{{1, 1, 1}});
  std::vector<AddBody> tiles;
  for (int i = 0; i < 25; ++i) {
    const Vec3 at{2 * real(i % 5 - 2), 0, 2 * real(i / 5 - 2)};
    const float height = std::max(std::fabs(at.x), std::fabs(at.z)) > 3 ? 1 : -1;
    stage.send(tiles.emplace_back(AddBody{body_id(10 + i), tile, fixed, at + height * y_axis}));
  }
  const Snapshot room = stage.world.save();
  for (int round = 0; round < 100; ++round) {
    stage.world.restore(room);
    for (int i = 0; i < 6; ++i) {
      stage.add(Box{{0.2F, 0.1F, 0.3F}}, {.id = body_id(50 + i),
                                          .position = {0.8F * real(i) - 2, 1, random.between(-2, 2)},
                                          .linear_velocity = {random.between(-40, 40), -9, random.between(-40, 40)},
                                          .restitution = 0.5F,
                                          .continuous = true});
    }
    const Snapshot start = stage.world.save();
    const std::vector<Outputs> first = next_steps(stage.world, 20);
    for (int i = 0; i < 25; i += 1 + round % 3) stage.send(RemoveBody{tiles[i].id});
    stage.world.step();
    stage.world.restore(start);
    ASSERT_EQ(difference(next_steps(stage.world, 20).back(), first.back()), "") << round;
  }
}

TEST_F(Snapshots, OutliveTheirWorldAndRestoreIntoAnyThatFits) {
  const Snapshot saved = world.save();
  const std::uint64_t hash = next_steps(world).back().hash;
  world = World({.hz = 30, .max_bodies = 300}, make_thread_pool(1));
  add_crate({.id = body_id(99)});
  world.restore(saved);
  EXPECT_EQ(world.settings().max_bodies, 300);
  EXPECT_EQ(next_steps(world).back().hash, hash);

  Stage small({.max_bodies = 4});
  small.add_crate({.id = crate});
  const Outputs before(small.world);
  EXPECT_THAT([&] { small.world.restore(saved); }, throws("max_bodies"));
  EXPECT_EQ(difference(Outputs(small.world), before), "");
}

TEST_F(Snapshots, ALargeLevelAddsUnderAKilobyteToEach) {
  const auto cost = [&] {
    const Snapshot saved = world.save();
    const Snapshot first = world.save();
    step();
    const std::size_t bytes = world.save().memory_beyond(first);
    world.restore(saved);
    return bytes;
  };
  const std::size_t without = cost();
  add(grid(112, 1), {.id = body_id(99), .type = fixed, .position = {0, -9, 0}});
  step();
  EXPECT_LT(cost(), without + 1000);
}

TEST_F(Snapshots, BytesAreStableAndDamageIsRefusedWithItsCause) {
  const std::vector<std::byte> bytes = world.save().to_bytes();
  EXPECT_EQ(Snapshot::from_bytes(bytes).to_bytes(), bytes);
  EXPECT_TRUE(Snapshot::from_bytes(bytes).exact());
  for (std::size_t at = 0; at < bytes.size(); at += 1 + at / 16) {
    std::vector<std::byte> damaged = bytes;
    damaged[at] ^= std::byte{0x10};
    EXPECT_THAT([&] { return Snapshot::from_bytes(damaged); }, throws("damaged", "cut", "newer", "not a")) << at;
    EXPECT_THAT([&] { return Snapshot::from_bytes(std::span(bytes).first(at)); },
                throws("cut", at < 16 ? "not a" : "cut"))
        << at;
  }
}

TEST_F(Snapshots, OneFromAnotherSimulationOpensWholeAndSaysSo) {
  std::vector<std::byte> bytes = world.save().to_bytes();
  std::ranges::search(bytes, std::as_bytes(std::span(simulation_id))).back() = std::byte{'x'};
  const Snapshot foreign = Snapshot::from_bytes(seal_snapshot(std::span(bytes).subspan(snapshot_header_size)));
  EXPECT_FALSE(foreign.exact());
  Stage later;
  later.world.restore(foreign);
  later.invariants = invariants;
  EXPECT_EQ(difference(Outputs(later.world), Outputs(world)), "");
  take_events();
  later.run(0.5F);
  run(0.5F);
  EXPECT_EQ(later.take_events(), take_events());
  for (const BodyRow& each : world.bodies()) EXPECT_LT(distance(later.position(each.id()), each.position), 0.01);
}

TEST_F(Snapshots, AWordChangedUnderACorrectChecksumIsRefusedOrHarmless) {
  const std::vector<std::byte> bytes = world.save().to_bytes();
  int refused = 0;
  for (std::size_t at = snapshot_header_size; at < bytes.size(); at += 12) {
    std::vector<std::byte> edited = bytes;
    std::fill_n(&edited[at], 4, std::byte{0xFF});
    try {
      world.restore(Snapshot::from_bytes(seal_snapshot(std::span(edited).subspan(snapshot_header_size))));
    } catch (const Error&) {
      ++refused;
    }
    world.step();
    for (const BodyRow& each : world.bodies()) ASSERT_TRUE(std::isfinite(length(each.position))) << at;
  }
  EXPECT_GT(refused, 100);
}

TEST_F(Snapshots, TheRingHoldsTheLastStepsAndForgetsAnUndoneFuture) {
  History history(4);
  std::vector<std::uint64_t> hashes;
  const std::uint64_t first = world.step_count();
  for (int i = 0; i < 6; ++i) {
    history.save(world);
    history.save(world);
    hashes.push_back(world.hash());
    step();
  }
  EXPECT_EQ(history.snapshots().size(), 4);
  EXPECT_FALSE(history.contains(first + 1));
  EXPECT_THAT([&] { history.restore(world, first + 1); }, throws("91"));
  EXPECT_THAT([&] { return history.at(first + 6); }, throws("96"));
  history.restore(world, first + 3);
  EXPECT_EQ(world.hash(), hashes[3]);
  EXPECT_EQ(history.snapshots().back().step_count(), first + 3);
  EXPECT_EQ(history.snapshots().front().step_count(), first + 2);
}

TEST_F(Snapshots, AStrafingTargetIsFoundWhereItWasAndTheWorldIsLeftAlone) {
  History history(10);
  send(MoveCharacter{hero, {0, 0, -6}});
  for (int i = 0; i < 30; ++i) {
    step();
    history.save(world);
  }
  const Outputs before(world);
  const Vec3 then = position(hero) + Vec3{0, 0, 0.6F};
  const Rewound past = world.rewind(history.at(world.step_count() - 6));
  EXPECT_LT(distance(past.raycast({then + y_axis * 5}).value().point, then + y_axis * 0.9F), 1e-3);
  EXPECT_EQ(past.raycast({position(hero) + y_axis * 5}).value().body, floor_id);
  EXPECT_EQ(world.raycast({then + y_axis * 5}).value().body, floor_id);
  EXPECT_EQ(difference(Outputs(world), before), "");
  step();
  EXPECT_THROW(std::ignore = past.raycast({then}), Error) << "it borrowed from a world that has changed";
}

TEST_F(Snapshots, ThePastHasItsOwnBodiesShapesAndLayers) {
  const Snapshot saved = world.save();
  send(RemoveBody{body_id(13)});
  add_crate({.id = body_id(99), .position = {0, 4, 0}});
  send(SetCharacterHeight{hero, 0});
  send(SetBody{.id = floor_id, .layer = 2});
  step();
  const Rewound past = world.rewind(saved);
  EXPECT_EQ(past.raycast({{0, 9, 0}}).value().body, body_id(13));
  EXPECT_NEAR(past.raycast({{-4, 9, 0}}).value().point.y, 1.81, 0.03);
  EXPECT_FALSE(past.raycast({{20, 9, 0}}, {.mask = 2}));
}

}  // namespace
}  // namespace plinth::test
