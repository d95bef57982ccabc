// Snapshots that are written against a base.
#include "streaming/checks.hpp"
#include "support/random_commands.hpp"

namespace plinth::test {
namespace {

struct Bases : testing::Test {
  Bases() {
    world.add_level(level);
    for (int i = 0; i < 10; ++i) world.step();
  }

  PreparedLevel level{describe_yard()};
  World world = small_world();
};

TEST_F(Bases, AJoinerWithTheCookedLevelGetsEveryBitAndBuildsNoShape) {
  world.add_level(level, {{{20, 0, 0}}, 10});
  exercise(world);
  const Snapshot saved = world.save();
  const PreparedLevel own = PreparedLevel::from_cooked(level.cook());
  const Snapshot loaded = Snapshot::from_bytes(saved.to_bytes(level), own);
  EXPECT_EQ(loaded.to_bytes(), Snapshot::from_bytes(saved.to_bytes()).to_bytes());
  EXPECT_LT(saved.to_bytes(level).size(), saved.to_bytes().size() / 3);
  World joiner = small_world();
  joiner.restore(loaded);
  EXPECT_EQ(joiner.inspect(yard::ground)->shape.get(), &own.shape_of(yard::ground).shape());
  expect_same_future(world, joiner);
}

TEST_F(Bases, AnyOtherBaseIsRefused) {
  const Snapshot saved = world.save();
  const Bytes bytes = saved.to_bytes(level);
  LevelDescription changed = describe_yard();
  changed.commands.push(SetBodyEnabled{yard::ridge, false});
  EXPECT_THAT([&] { (void)Snapshot::from_bytes(bytes, PreparedLevel(changed)); }, fails_with("against another base"));
  EXPECT_THAT([&] { (void)Snapshot::from_bytes(bytes, saved); }, fails_with("against another base"));
  EXPECT_THAT([&] { (void)Snapshot::from_bytes(bytes); }, fails_with("was written against a base, and needs it"));
  EXPECT_THAT([&] { (void)Snapshot::from_bytes(std::span(bytes).first(50), level); }, fails_with("is cut short"));
  const Bytes later = saved.to_bytes(saved);
  world.step();
  EXPECT_THAT([&] { (void)Snapshot::from_bytes(later, world.save()); }, fails_with("against another base"));
  EXPECT_EQ(SnapshotBase::key_in(bytes), SnapshotBase(level).key());
  EXPECT_EQ(Snapshot::from_bytes(saved.to_bytes(), level).step_count(), 10U);
}

TEST_F(Bases, LevelsMayComeInAnyOrderAndNeedNotBeInTheWorld) {
  LevelDescription hill;
  hill.commands.push(AddShape{ShapeId{1}, grid(8, 1)});
  hill.commands.push(AddBody{.id = floor_id, .shape = ShapeId{1}, .type = fixed});
  const std::array forwards{level, PreparedLevel(hill)};
  const std::array backwards{forwards[1], forwards[0], forwards[1]};
  const Bytes without_hill = world.save().to_bytes(SnapshotBase(forwards));
  EXPECT_EQ(Snapshot::from_bytes(without_hill, SnapshotBase(backwards)).step_count(), 10U);
  world.add_level(forwards[1], {{{0, -9, 0}}, 30});
  EXPECT_LT(world.save().to_bytes(SnapshotBase(forwards)).size(), without_hill.size() + 100);

  // A shape that the base lacks is sent.
  const SnapshotBase nothing(std::span<const PreparedLevel>{});
  World joiner = small_world();
  joiner.restore(Snapshot::from_bytes(world.save().to_bytes(nothing), nothing));
  expect_same_future(world, joiner, 2);
}

TEST_F(Bases, BodiesThatHaveNotChangedCostNextToNothing) {
  world = small_world(1024);
  Random random(1);
  world.add_shape(ShapeId{1}, PreparedShape(Box{}));
  for (int i = 1; i <= 1000; ++i) {
    const Vec3 place{real(2 * i), random.between(0, 9), random.between(0, 9)};
    world.apply(AddBody{.id = body_id(i), .shape = ShapeId{1}, .type = fixed, .position = place});
  }
  const Snapshot earlier = world.save();
  world.apply(RemoveBody{BodyId{400}});
  world.apply(SetBodyTransform{BodyId{700}, Vec3{1, 2, 3}});
  EXPECT_LT(world.save().to_bytes(earlier).size(), 300U);
}

TEST_F(Bases, TheContactsOfAHeapShrinkByHalfAndLoseNoBit) {
  world.add_shape(ShapeId{1}, PreparedShape(Box{{0.3F, 0.3F, 0.3F}}));
  for (int i = 0; i < 27; ++i) {
    const Vec3 place{0.61F * real(i % 3) - 0.5F, 0.3F + 0.6F * real(i / 9), 0.61F * real(i / 3 % 3) - 1};
    world.apply(AddBody{.id = body_id(20 + i), .shape = ShapeId{1}, .position = place});
  }
  const Snapshot apart = world.save();
  for (int i = 0; i < 5; ++i) world.step();
  const Snapshot heap = world.save();
  EXPECT_LT(heap.to_bytes(level).size() - apart.to_bytes(level).size(),
            (heap.to_bytes().size() - apart.to_bytes().size()) / 2);
  EXPECT_EQ(Snapshot::from_bytes(heap.to_bytes(level), level).to_bytes(),
            Snapshot::from_bytes(heap.to_bytes()).to_bytes());
}

TEST(RandomBases, EachSnapshotServesAsTheBaseOfTheNext) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Random random(seed);
    World server = small_world(64), client = small_world(128);
    server.apply(random_scene(random));
    Snapshot sent = server.save();
    client.restore(Snapshot::from_bytes(sent.to_bytes()));
    for (int round = 0; round < 6; ++round) {
      server.apply(random_batch(random, round % 3 == 2 ? Values::extreme : Values::plausible, 30));
      for (std::uint32_t steps = random.below(4); steps > 0; --steps) server.step();
      const Snapshot now = server.save();
      const Snapshot received = Snapshot::from_bytes(now.to_bytes(sent), client.save());
      ASSERT_EQ(received.to_bytes(), Snapshot::from_bytes(now.to_bytes()).to_bytes()) << seed << " " << round;
      client.restore(received);
      sent = now;
    }
    expect_same_future(server, client, 3);
  }
}

TEST_F(Bases, ChangedBytesUnderACorrectChecksumAreRefusedOrSafe) {
  const SnapshotBase base(level);
  const Bytes good = world.save().to_bytes(base);
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Bytes payload(payload_of(good).begin(), payload_of(good).end());
    payload[random.below(payload.size())] ^= static_cast<std::byte>(1U << random.below(8));
    try {
      world.restore(Snapshot::from_bytes(sealed_as("PLINTHSD", payload), base));
      world.step();
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 30);

  Bytes greedy(payload_of(good).begin(), payload_of(good).end());
  const std::size_t word_count_at = sizeof(std::uint64_t) + sizeof(std::uint32_t) + simulation_id.size();
  greedy[word_count_at + 3] = std::byte{1};
  EXPECT_THAT([&] { (void)Snapshot::from_bytes(sealed_as("PLINTHSD", greedy), base); },
              fails_with("more than its size allows"));
}

}  // namespace
}  // namespace plinth::test
