// Beats, hits, damage, and the clips that drive them.
#include "gameplay/game.hpp"
#include "plinth/recording.hpp"

namespace plinth::gameplay::test {
namespace {

/// A player whose sword is 150 units out along an arm that turns.
struct Duel : Game {
  explicit Duel(float hz = 60) : Game(hz) {}

  entt::entity add_dummy(float x, float z) {
    return spawn(at(x, 90, z), immovable, CapsuleCollider{20, 60}, Health{.current = 100, .max = 100});
  }
  void point_arm(float angle) { edit(arm, &Transform::rotation, axis_angle(y_axis, radians(angle))); }
  void swing() {
    for (const Beat beat : {Beat::attack_start, Beat::hit, Beat::attack_end}) game.beat(player, beat);
  }
  /// From the right, through straight ahead, to the left, in 40 ms.
  ClipPlayer& give_clip(std::vector<ClipEvent> events) {
    ClipTrack track{.property = ClipProperty::rotation, .times = {0.1F, 0.14F}};
    for (const float angle : {-85.0F, 85.0F}) {
      const Quat key = axis_angle(y_axis, radians(angle));
      track.values.insert(track.values.end(), {key.x, key.y, key.z, key.w});
    }
    const auto clip = std::make_shared<Clip>(Clip{.duration = 0.25F, .tracks = {track}, .events = std::move(events)});
    return registry.emplace_or_replace<ClipPlayer>(player, ClipPlayer{.clip = clip, .nodes = {arm}, .playing = true});
  }
  ClipPlayer& give_swing() {
    return give_clip({{0, "attack-start"}, {0.1F, "hit"}, {0.14F, "hit"}, {0.25F, "attack-end"}});
  }
  float health(entt::entity entity) { return get<Health>(entity).current; }

  entt::entity player = spawn(at(0, 90, 0), CharacterController{}, Health{});
  entt::entity arm = spawn(Parent{player}, Transform{});
  entt::entity sword = spawn(Parent{arm}, at(0, 0, -150));
  MeleeAttack& attack = registry.emplace<MeleeAttack>(player, MeleeAttack{.radius = 70, .damage = 25, .anchor = sword});
};

struct Melee : testing::Test, Duel {};
using Clips = Melee;

TEST_F(Melee, ABlowSentThisStepLandsOnTheNext) {
  const auto dummy = add_dummy(0, -200);
  give_clip({{0, "attack-start"}, {0.12F, "hit"}});
  while (attack.hit_count == 0 && world.step_count() < 20) step();
  EXPECT_EQ(attack.hit_count, 1U);
  EXPECT_EQ(health(dummy), 100);
  step();
  EXPECT_EQ(health(dummy), 75);
  ASSERT_EQ(game.blows().size(), 1U);
  EXPECT_EQ(blows[0].target, dummy);
  EXPECT_EQ(blows[0].source, player);
  EXPECT_EQ(blows[0].amount, 25);
  EXPECT_NEAR(blows[0].point.z, -180, 1);
  step();
  EXPECT_TRUE(game.blows().empty());
}

TEST_F(Melee, ASwingLandsOnEachPartOfOneBodyThatHasHealth) {
  const auto boss = spawn(at(0, 90, -150), immovable, SphereCollider{10});
  const auto left = spawn(Parent{boss}, at(-60, 0, 0), SphereCollider{10}, Health{});
  const auto right = spawn(Parent{boss}, at(50, 0, 0), BoxCollider{{10, 10, 10}}, Health{});
  const auto tail = spawn(Parent{boss}, at(0, 0, -90), SphereCollider{10}, Health{});
  swing();
  step();
  ASSERT_EQ(blows.size(), 2U);
  EXPECT_EQ(blows[0].target, right);
  EXPECT_TRUE(near(blows[0].point, {40, 90, -150}, 1));
  EXPECT_EQ(blows[1].target, left);
  EXPECT_EQ(health(tail), 100);
}

TEST_F(Melee, ASwingLandsOnEachTargetOnceAndTheNextLandsAgain) {
  const auto left = add_dummy(-50, -150);
  const auto right = add_dummy(50, -150);
  game.beat(player, Beat::hit);
  EXPECT_EQ(attack.attack_id, 0U);
  EXPECT_EQ(attack.hit_count, 0U);
  game.beat(player, Beat::attack_start);
  const std::uint32_t first = attack.attack_id;
  EXPECT_NE(first, 0U);
  for (int i = 0; i < 3; ++i) {
    game.beat(player, Beat::hit);
    step();
  }
  EXPECT_EQ(attack.hit_count, 2U);
  game.beat(player, Beat::attack_end);
  EXPECT_EQ(attack.attack_id, 0U);
  EXPECT_EQ(health(left), 75);
  swing();
  step();
  EXPECT_EQ(health(right), 50);
  EXPECT_NE(blows.back().attack_id, first);
}

TEST_F(Melee, AsksWhereTheAnchorIsNow) {
  const auto dummy = add_dummy(0, -200);
  step();
  point_arm(180);
  swing();
  step();
  EXPECT_EQ(health(dummy), 100);
  point_arm(0);
  swing();
  step();
  EXPECT_EQ(health(dummy), 75);
}

TEST_F(Melee, SparesItselfWhatHasNoHealthAndOtherLayers) {
  const auto dummy = add_dummy(0, -200);
  const auto ally = add_dummy(50, -150);
  edit(ally, &RigidBody::layer, 1);
  spawn(Parent{player}, at(60, 0, 0), driven, SphereCollider{10});
  EXPECT_TRUE(step_problems().ends_with("keep their layers apart"));
  attack.radius = 300;
  attack.layers = 1;
  swing();
  step();
  ASSERT_EQ(blows.size(), 1U);
  EXPECT_EQ(blows[0].target, dummy);
}

TEST_F(Melee, LimbsShareTheHealthAboveThem) {
  const auto beast = spawn(at(0, 90, -150), Health{});
  for (const float x : {-30.0F, 30.0F}) spawn(Parent{beast}, at(x, 0, 0), driven, SphereCollider{20});
  swing();
  step();
  EXPECT_EQ(health(beast), 75);
}

TEST_F(Melee, HasARadiusOf60CentimetresByDefault) {
  const auto within = add_dummy(0, -228);
  const auto beyond = add_dummy(82, -150);
  attack = {.anchor = sword};
  swing();
  step();
  EXPECT_EQ(health(within), 75);
  EXPECT_EQ(health(beyond), 100);
}

TEST_F(Melee, CoverBlocksOnlyWhenAskedTo) {
  const auto hidden = add_dummy(-40, -200);
  const auto exposed = add_dummy(60, -150);
  spawn(at(-50, 100, -100), immovable, BoxCollider{{50, 100, 5}});
  attack.blocked_by_cover = true;
  swing();
  attack.blocked_by_cover = false;
  swing();
  step();
  EXPECT_EQ(health(hidden), 75);
  EXPECT_EQ(health(exposed), 50);
}

TEST_F(Melee, SweepsAHostsAnchorBetweenHitBeatsButNotThroughItsWindUp) {
  const auto ahead = add_dummy(0, -170);
  const auto behind = add_dummy(0, 170);
  const auto pose_and_step = [&](std::initializer_list<float> angles) {
    for (const float angle : angles) {
      point_arm(angle);
      step();
    }
  };
  point_arm(-225);
  game.beat(player, Beat::attack_start);
  pose_and_step({-180, -135, -90});
  game.beat(player, Beat::hit);
  pose_and_step({-45, 45, 90});
  game.beat(player, Beat::hit);
  step();
  EXPECT_EQ(health(ahead), 75);
  EXPECT_EQ(health(behind), 100);
}

TEST_F(Melee, ATeleportCutsNoPath) {
  const auto bystander = add_dummy(1000, -150);
  game.beat(player, Beat::attack_start);
  game.beat(player, Beat::hit);
  physics.teleport(player, {{2000, 90, 0}});
  game.beat(player, Beat::hit);
  step();
  EXPECT_EQ(health(bystander), 100);
}

TEST_F(Melee, OneRuleSitsBetweenEveryBlowAndHealth) {
  const auto dummy = add_dummy(0, -200);
  const auto doomed = add_dummy(900, 0);
  game.set_damage_rule([&](Damage& blow) { return blow.amount *= 2, blow.target != player; });
  swing();
  game.send({.target = player, .amount = 10});
  game.send({.target = doomed, .amount = 10});
  registry.destroy(doomed);
  step();
  EXPECT_EQ(blows.size(), 1U);
  EXPECT_EQ(health(dummy), 50);
  EXPECT_EQ(health(player), 100);
  game.send({.target = dummy, .amount = 999});
  step();
  EXPECT_EQ(health(dummy), 0);
  game.send({.target = dummy, .amount = -999});
  step();
  EXPECT_EQ(health(dummy), 100);
}

TEST_F(Melee, AReaderOfBlowsFindsTheTargetsEmitter) {
  struct Emitter {
    int bursts = 0;
  };
  const auto sparks = spawn(Parent{add_dummy(0, -200)}, Emitter{});
  swing();
  step();
  for (const Damage& blow : game.blows()) {
    for (const entt::entity child : physics.children(blow.target)) {
      if (auto* emitter = registry.try_get<Emitter>(child)) ++emitter->bursts;
    }
  }
  EXPECT_EQ(get<Emitter>(sparks).bursts, 1);
}

TEST(Swings, LandAlongTheirArcAtAnyStepRate) {
  for (const float hz : {2.0F, 10.0F, 30.0F, 60.0F, 144.0F, 1000.0F}) {
    Duel duel(hz);
    duel.attack.radius = 10;
    const auto on_the_arc = duel.add_dummy(0, -150);
    const auto on_the_chord = duel.add_dummy(80, -13);
    const ClipPlayer& clip = duel.give_swing();
    duel.run(1);
    EXPECT_EQ(duel.health(on_the_arc), 75) << hz;
    EXPECT_EQ(duel.health(on_the_chord), 100) << hz;
    EXPECT_FALSE(clip.playing);
    EXPECT_EQ(duel.attack.attack_id, 0U);
  }
}

TEST(Swings, BeatsAreNeitherLostNorDoubledAtAnyRateOrLoop) {
  for (const float hz : {1.0F, 4.0F, 7.0F, 30.0F, 60.0F, 144.0F}) {
    for (const float speed : {0.5F, 1.0F, 13.0F}) {
      Duel duel(hz);
      ClipPlayer& clip = duel.give_clip({{0, "a"}, {0.125F, "b"}, {0.125F, "c"}, {0.25F, "d"}});
      clip.loop = true;
      clip.speed = speed;
      std::string heard;
      for (int i = 0; i < static_cast<int>(2 * hz); ++i) {
        duel.step();
        for (const ClipCue& cue : duel.game.cues()) heard += cue.name;
      }
      // Rounding may leave the last step just short of the last lap's end, or just past it.
      std::string laps;
      for (int lap = 0; lap < static_cast<int>(8 * speed); ++lap) laps += "abcd";
      EXPECT_TRUE(heard == laps || heard + "d" == laps || heard == laps + "a") << hz << " Hz: " << heard;
    }
  }
}

TEST(Tracks, InterpolateAsGltfDoes) {
  const auto x_at = [](const ClipTrack& track, float time) {
    Transform transform;
    sample(track, time, transform);
    return transform.position.x;
  };
  ClipTrack track{.times = {1, 3}, .values = {10, 0, 0, 20, 0, 0}};
  EXPECT_EQ(x_at(track, 0), 10);
  EXPECT_EQ(x_at(track, 1.5F), 12.5F);
  EXPECT_EQ(x_at(track, 9), 20);
  track.interpolation = Interpolation::step;
  EXPECT_EQ(x_at(track, 2.9F), 10);
  track.interpolation = Interpolation::cubic;
  track.values = {99, 0, 0, 10, 0, 0, 8, 0, 0, 4, 0, 0, 20, 0, 0, 99, 0, 0};
  EXPECT_FLOAT_EQ(x_at(track, 2), 15 + 2 * (8 - 4) / 8.0F);

  const Quat end = axis_angle(y_axis, radians(160));
  Transform turned;
  sample({.property = ClipProperty::rotation, .times = {0, 1}, .values = {0, 0, 0, 1, 0, -end.y, 0, -end.w}}, 0.25F,
         turned);
  EXPECT_NEAR(turned.rotation.y, std::sin(radians(20)), 1e-5);
}

TEST_F(Clips, ABadOneIsReportedAndStops) {
  const ClipPlayer& clip = give_clip({{0.2F, "hit"}, {0.1F, "hit"}});
  game.step();
  EXPECT_EQ(problems(), "clip-player.clip.events[1].time: must be from 0.2 to 0.25, got 0.1");
  EXPECT_FALSE(clip.playing);
}

TEST_F(Clips, NodesSpawnAsAHierarchy) {
  const Clip skeleton{
      .nodes = {{.name = "hand", .parent = 1, .position = {0, 0, -50}}, {.name = "shoulder", .position = {20, 0, 0}}}};
  EXPECT_TRUE(near(position(spawn_nodes(registry, skeleton, player).front()), {20, 90, -50}, 1e-4F));
}

TEST_F(Clips, MoveAKinematicBodyThatCarries) {
  const auto platform = spawn(at(600, 20, 0), driven, BoxCollider{{100, 10, 100}});
  const auto crate = spawn(at(600, 80, 0), RigidBody{}, cube);
  const Clip rise{.duration = 2, .tracks = {{.times = {0, 2}, .values = {600, 20, 0, 600, 220, 0}}}};
  registry.emplace<ClipPlayer>(platform, ClipPlayer{std::make_shared<Clip>(rise), {platform}, true});
  run(3);
  EXPECT_NEAR(position(crate).y, 280, 3);
}

TEST_F(Melee, RollsBackToAnyStepOfASwingAndReplaysFromARecording) {
  const auto dummy = add_dummy(0, -200);
  registry.emplace<ThirdPersonController>(player,
                                          ThirdPersonController{.jump_speed = 200, .stick_right = 0.1F, .jump = true});
  give_swing().loop = true;
  std::vector<std::byte> bytes;
  Recorder recorder(world,
                    [&](std::span<const std::byte> part) { bytes.insert(bytes.end(), part.begin(), part.end()); });
  const auto outcome = [&] {
    return std::tuple(world.hash(), health(dummy), attack.attack_id, attack.hit_count, get<Transform>(arm),
                      std::vector(game.blows().begin(), game.blows().end()));
  };
  std::vector<Gameplay::Checkpoint> checkpoints;
  std::vector<decltype(outcome())> outcomes;
  for (int i = 0; i < 30; ++i) {
    checkpoints.push_back(game.save());
    step();
    outcomes.push_back(outcome());
  }
  ASSERT_LT(health(dummy), 100);
  for (std::size_t from = 0; from < 12; ++from) {
    game.restore(checkpoints[from]);
    for (std::size_t i = from; i < outcomes.size(); ++i) {
      step();
      ASSERT_TRUE(outcome() == outcomes[i]) << "from " << from << ", at " << i;
    }
  }
  recorder.finish();
  Replay replay(Recording::from_bytes(bytes), make_thread_pool(2));
  while (replay.step()) ASSERT_FALSE(replay.divergence());
  EXPECT_EQ(replay.world().hash(), world.hash());
}

}  // namespace
}  // namespace plinth::gameplay::test
