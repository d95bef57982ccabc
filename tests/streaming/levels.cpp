// Preparing shapes and levels, adding them to worlds and removing them.
#include <thread>

#include "replay/helpers.hpp"
#include "streaming/checks.hpp"

namespace plinth::test {
namespace {

struct Levels : testing::Test {
  PreparedLevel level{describe_yard()};
  World world = small_world();
  LevelPlacement aside{{{100, 5, -40}, {0, 0.70710678F, 0, 0.70710678F}}, 10};
};

TEST_F(Levels, GiveTheBitsThatTheirCommandsDo) {
  World plain = small_world();
  ASSERT_TRUE(plain.apply(describe_yard().commands).empty());
  world.add_level(level);
  expect_same_future(world, plain);
}

TEST_F(Levels, ACopyAtAPoseBehavesAsTheFirstDoes) {
  world.add_level(level);
  world.add_level(level, aside);
  for (int i = 0; i < 30; ++i) world.step();
  for (const BodyId id : {yard::table, yard::door, yard::bell, yard::weight}) {
    EXPECT_LT(distance(world.row(aside.id_of(id))->position, aside.pose * world.row(id)->position), 0.01F) << id.value;
  }
  EXPECT_GT(distance(world.row(yard::door)->position, {0, 2, 2}), 0.2F);
  EXPECT_EQ(world.raycast({aside.pose * Vec3{1, 1, 0}, {0, -1, 0}, 5})->body, aside.id_of(yard::ground));
  EXPECT_EQ(world.inspect(yard::ground)->shape, world.inspect(aside.id_of(yard::ground))->shape);
}

TEST_F(Levels, RemovingOneCopyLeavesTheOtherAndDropsWhatStoodOnIt) {
  world.add_level(level);
  world.add_level(level, aside);
  world.add_shape(ShapeId{1}, PreparedShape(Box{}));
  world.apply(AddBody{.id = BodyId{50}, .shape = ShapeId{1}, .position = aside.pose * Vec3{0, 0.5F, -1}});
  for (int i = 0; i < 60; ++i) world.step();
  ASSERT_FALSE(world.awake(BodyId{50}));
  world.apply(RemoveBody{aside.id_of(yard::table)});

  EXPECT_EQ(world.remove_level(level, aside), 5U);
  EXPECT_EQ(world.remove_level(level, aside), 0U);
  EXPECT_EQ(world.body_ids().size(), 7U);
  EXPECT_FALSE(world.contains(aside.id_of(yard::hinge)));
  EXPECT_TRUE(world.contains(yard::hinge));
  EXPECT_TRUE(world.awake(BodyId{50}));
}

TEST_F(Levels, ARemovedLevelsShapesAreFreed) {
  std::weak_ptr<const Shape> shape;
  {
    const PreparedLevel passing(describe_yard());
    world.add_level(passing);
    world.step();
    shape = world.inspect(yard::ground)->shape;
    world.remove_level(passing);
  }
  EXPECT_TRUE(shape.expired());
}

TEST_F(Levels, ARefusedCopyChangesNothing) {
  world = small_world(13);
  world.add_level(level);
  const Bytes before = world.save().to_bytes();
  const auto adding = [&](LevelPlacement placement) {
    return [this, placement] { world.add_level(level, placement); };
  };
  EXPECT_THAT(adding({.id_offset = 5}), fails_with("yard: body 1: id 6 is in use; choose another id_offset"));
  EXPECT_THAT(adding({.id_offset = max_id - 5}), fails_with("placement.id_offset: must be at most"));
  EXPECT_THAT(adding({{{NAN, 0, 0}}, 10}), fails_with("placement.pose.position[0]: must be a finite number"));
  EXPECT_THAT(adding({{{}, {0, 0, 0, 0}}, 10}), fails_with("placement.pose.rotation"));
  EXPECT_THAT(adding({{{0, 0, 999'999}}, 10}), fails_with("body 4 \"Door\": position[2]: must be at most"));
  EXPECT_EQ(world.save().to_bytes(), before);
  world.add_level(level, aside);
  EXPECT_THAT(adding({.id_offset = 20}), fails_with("its 6 bodies do not fit: the world has 12"));
}

TEST_F(Levels, AJointThatWouldLeaveTheRangeIsRefusedBeforeAnyBodyIsAdded) {
  LevelDescription mast;
  mast.commands.push(AddShape{ShapeId{1}, Box{}});
  mast.commands.push(AddBody{.id = crate, .shape = ShapeId{1}});
  mast.commands.push(AddJoint{.id = joint_id, .body = crate, .anchor = {0, 50, 0}});
  EXPECT_THAT([&] { world.add_level(PreparedLevel(mast), {{{0, 999'990, 0}}}); },
              fails_with("joint 1: connected_anchor[1]"));
  EXPECT_TRUE(world.body_ids().empty());
}

TEST_F(Levels, LocksTurnWithTheLevel) {
  LevelDescription rail;
  rail.commands.push(AddShape{ShapeId{1}, Box{}});
  rail.commands.push(AddBody{.id = crate, .shape = ShapeId{1}, .locked_axes = {Axis::x, Axis::turn_x, Axis::turn_z}});
  const PreparedLevel locked(rail);
  world.add_level(locked, aside);
  EXPECT_THAT(world.inspect(aside.id_of(crate))->body.locked_axes,
              testing::ElementsAre(Axis::z, Axis::turn_x, Axis::turn_z));
  EXPECT_THAT([&] { world.add_level(locked, {{{}, {0, 0.6F, 0, 0.8F}}}); },
              fails_with("locked_axes: do not lie along"));
}

TEST_F(Levels, PreparingNamesWhatIsRefused) {
  const auto with = [](const Command& command) {
    return [command] {
      LevelDescription bad = describe_yard();
      bad.commands.push(command);
      (void)PreparedLevel(bad);
    };
  };
  EXPECT_THAT(with(AddShape{ShapeId{9}, Sphere{-1}}), fails_with("yard: commands[14] (add-shape).geometry.radius"));
  EXPECT_THAT(with(AddBody{.id = yard::door, .shape = ShapeId{3}}), fails_with("commands[14] (add-body).id"));
  EXPECT_THAT(with(AddBody{.id = BodyId{9}, .shape = ShapeId{9}}), fails_with("there is no shape 9"));
  EXPECT_THAT(with(SetWorld{}), fails_with("(set-world): cannot be part of a level"));
  LevelDescription misnamed = describe_yard();
  misnamed.names.body_ids["Ghost"] = BodyId{99};
  EXPECT_THAT([&] { (void)PreparedLevel(misnamed); }, fails_with("names.body_ids: the level has no id 99"));
  EXPECT_THAT([] { (void)PreparedShape(Instance{ShapeId{1}}); },
              fails_with("shape.geometry.shape: there is no shape 1"));
  world.add_shape(ShapeId{1}, PreparedShape(Box{}));
  EXPECT_THAT([&] { world.add_shape(ShapeId{1}, PreparedShape(Box{})); }, fails_with("shape 1 already exists"));
}

TEST_F(Levels, ProgressRisesToOneAndCanCancel) {
  std::vector<float> shares;
  (void)PreparedLevel(describe_yard(), [&](float done) { shares.push_back(done); });
  ASSERT_GT(shares.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
  EXPECT_THAT([] { (void)PreparedLevel(describe_yard(), [](float) { throw Error("stop"); }); }, fails_with("stop"));
}

TEST_F(Levels, ThreadsPrepareAndShareThemWhileAWorldSteps) {
  std::array<std::uint64_t, 3> hashes{};
  const auto play = [&](World& own) {
    own.add_level(level);
    own.add_level(PreparedLevel(describe_yard()), aside);
    for (int i = 0; i < 5; ++i) own.step();
    return own.hash();
  };
  std::vector<std::thread> threads;
  threads.reserve(hashes.size());
  for (std::uint64_t& hash : hashes) {
    threads.emplace_back([&play, &hash] {
      World own = small_world();
      hash = play(own);
    });
  }
  const std::uint64_t expected = play(world);
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(hashes, testing::Each(expected));
}

TEST_F(Levels, RollbackCrossesAddingAndRemoving) {
  world.add_level(level);
  world.step();
  const Snapshot with_first = world.save();
  World straight = small_world();
  straight.restore(with_first);
  world.remove_level(level);
  world.add_level(level, aside);
  world.step();
  world.restore(with_first);
  for (World* each : {&world, &straight}) each->add_level(level, aside);
  expect_same_future(world, straight);
}

TEST_F(Levels, ARecordingNeedsNoLevelToPlay) {
  const PreparedShape ball(Sphere{0.3F});
  const PreparedShape dumbbell(Compound{{{ShapeId{1}, {-1, 0, 0}}, {ShapeId{1}, {1, 0, 0}}}}, {1, 1, 1}, {&ball, 1});
  Tape tape(world);
  // In the range that levels borrow from.
  world.add_shape(ShapeId{max_id + 2}, dumbbell);
  world.add_level(PreparedLevel::from_cooked(level.cook()));
  world.apply(AddBody{.id = BodyId{50}, .shape = ShapeId{max_id + 2}, .position = {0, 0.4F, 0}});
  const Snapshot early = world.save();
  world.step();
  world.add_level(level, aside);
  world.step();
  world.remove_level(level);
  world.step();
  world.restore(early);
  world.add_level(level, aside);
  for (int i = 0; i < 5; ++i) world.step();

  Replay replay(tape.finish(), make_thread_pool(1));
  while (const std::optional<ReplayEntry> entry = replay.next()) EXPECT_TRUE(entry->refusals.empty());
  EXPECT_FALSE(replay.divergence());
  EXPECT_EQ(replay.world().save().to_bytes(), world.save().to_bytes());
}

}  // namespace
}  // namespace plinth::test
