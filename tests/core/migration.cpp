// Files of format version 1, made by Plinth 1.0.0 from fixtures/yard-v1.json, which says what each id is.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "plinth/recording.hpp"
#include "support/snapshot_bytes.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

std::vector<std::byte> yard_bytes() {
  std::ifstream file(PLINTH_SOURCE_DIR "/tests/core/fixtures/yard-v1.snapshot", std::ios::binary);
  const std::string text = (std::ostringstream() << file.rdbuf()).str();
  const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

/// It steps its world itself, since `Stage::step` has not seen the snapshot's pairs begin.
struct Version1 : testing::Test, Stage {
  Version1() { world.restore(yard); }

  void play(int steps) {
    while (steps-- > 0) {
      world.step();
      events.insert(events.end(), world.events().begin(), world.events().end());
    }
  }

  const Snapshot yard = Snapshot::from_bytes(yard_bytes());
};

TEST_F(Version1, OpensWholeAndIsNotExact) {
  EXPECT_FALSE(yard.exact());
  EXPECT_EQ(world.step_count(), 120);
  EXPECT_EQ(world.body_ids().size(), 12);
  EXPECT_EQ(world.characters().size(), 1);
  EXPECT_EQ(world.joints().size(), 2);
  EXPECT_TRUE(world.contains(ShapeId{1}));
}

TEST_F(Version1, SleepersStayAsleepUntilTheirSupportGoes) {
  const BodyRow lower = row(body_id(10)), upper = row(body_id(11));
  play(30);
  for (const BodyRow& before : {lower, upper}) {
    EXPECT_FALSE(world.awake(before.id()));
    EXPECT_EQ(row(before.id()), before);
  }
  send(RemoveBody{lower.id()});
  play(60);
  EXPECT_NEAR(position(upper.id()).y, 0.5, 0.005);
}

TEST_F(Version1, ASleeperThatWakesStillStandsOnWhatItStoodOn) {
  send(ApplyImpulse{body_id(11), -y_axis});
  for (int i = 0; i < 30; ++i) {
    play(1);
    ASSERT_NEAR(position(body_id(11)).y, 1.5, 0.002) << i;
  }
  EXPECT_EQ(take_events(), "");
}

TEST_F(Version1, OpenPairsDoNotBeginAgainAndStillEnd) {
  play(30);
  EXPECT_EQ(take_events(), "");
  send(RemoveBody{body_id(22)});
  play(1);
  EXPECT_EQ(take_events(), "contact-end 21 22");
  send(RemoveBody{body_id(11)});
  play(1);
  EXPECT_THAT(take_events(),
              testing::AnyOf("contact-end 10 11, sensor-exit 5 11", "sensor-exit 5 11, contact-end 10 11"));
}

TEST_F(Version1, AnAwakeLoadedStackDoesNotJump) {
  const BodyId load = body_id(22);
  const Vec3 start = position(load);
  EXPECT_TRUE(world.awake(load));
  float furthest = 0, fastest = 0;
  for (int i = 0; i < 60; ++i) {
    play(1);
    furthest = std::max(furthest, distance(position(load), start));
    fastest = std::max(fastest, length(velocity(load)));
  }
  // It was saved 5 mm deep, and may rise by that.
  EXPECT_LT(furthest, 0.01);
  EXPECT_LT(fastest, gravity / 60) << "what a step of free fall would give it";
}

TEST_F(Version1, AStaticSensorIsAsleepAndStillSees) {
  EXPECT_FALSE(world.awake(zone));
  add(Sphere{0.1F}, {.id = body_id(60), .position = {1.5F, 3, 0}});
  play(1);
  EXPECT_EQ(take_events(), "sensor-enter 5 60");
}

TEST_F(Version1, AKinematicBodyKeepsItsPoseAndThenTurnsAboutItsCentreOfMass) {
  const BodyRow start = row(body_id(30));
  EXPECT_LT(distance(start.position, {10, 3, 0}), 1e-5);
  EXPECT_NEAR(start.rotation.y, std::sin(1.0), 1e-4);
  play(30);
  const BodyRow end = row(body_id(30));
  EXPECT_LT(distance(end.pose() * x_axis, start.pose() * x_axis), 1e-3);
  EXPECT_NEAR(end.rotation.y, std::sin(1.25), 1e-3);
}

TEST_F(Version1, ACharacterPushesOnAtItsPace) {
  for (int i = 0; i < 30; ++i) {
    play(1);
    ASSERT_NEAR(velocity(body_id(41)).x, 1, 0.1) << i;
    ASSERT_NEAR(velocity(body_id(40)).x, 1, 0.1) << i;
    ASSERT_EQ(character(body_id(40)).ground_body(), floor_id) << i;
  }
}

TEST_F(Version1, JointsKeepTheirReadingsMotorsAndLoads) {
  const JointId hinge{1}, rope{2};
  EXPECT_NEAR(joint(hinge).position, 1, 1e-3);
  EXPECT_NEAR(joint(rope).force, 10 * gravity, 1);
  play(30);
  EXPECT_NEAR(joint(hinge).position, 1.25, 0.005);
  EXPECT_NEAR(joint(rope).force, 10 * gravity, 1);
  EXPECT_LT(distance(position(body_id(51)), {-10, 3, 0}), 0.002);
}

TEST_F(Version1, WrittenAgainItHasTheSameFuture) {
  const Snapshot again = Snapshot::from_bytes(yard.to_bytes());
  EXPECT_FALSE(again.exact());
  World second(again.settings(), make_thread_pool(1));
  second.restore(again);
  for (int i = 0; i < 20; ++i) {
    play(1);
    second.step();
    ASSERT_EQ(difference(Outputs(second), Outputs(world)), "");
  }
}

TEST_F(Version1, AWordChangedUnderACorrectChecksumIsRefusedOrHarmless) {
  const std::vector<std::byte> bytes = yard_bytes();
  int refused = 0;
  for (std::size_t at = snapshot_header_size; at + 4 <= bytes.size(); at += 12) {
    std::vector<std::byte> edited = bytes;
    std::fill_n(&edited[at], 4, std::byte{0xFF});
    try {
      world.restore(Snapshot::from_bytes(seal_snapshot(std::span(edited).subspan(snapshot_header_size), 1)));
    } catch (const Error&) {
      ++refused;
    }
    world.step();
    for (const BodyRow& each : world.bodies()) ASSERT_TRUE(std::isfinite(length(each.position))) << at;
  }
  EXPECT_GT(refused, 100);
}

TEST_F(Version1, ARecordingPlaysWholeThroughTheSnapshotInIt) {
  const Recording recording = Recording::load(PLINTH_SOURCE_DIR "/tests/core/fixtures/yard-v1.rec");
  EXPECT_EQ(recording.ending(), Recording::Ending::complete);
  EXPECT_FALSE(recording.exact());
  EXPECT_EQ(recording.steps(), 410);
  Replay replay(recording, make_thread_pool(1));
  while (const std::optional<ReplayEntry> entry = replay.next()) EXPECT_TRUE(entry->refusals.empty());
  play(30);
  EXPECT_EQ(difference(Outputs(replay.world()), Outputs(world)), "");
}

}  // namespace
}  // namespace plinth::test
