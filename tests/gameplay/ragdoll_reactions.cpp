// What blows and death do to a ragdoll.
#include "gameplay/game.hpp"

namespace plinth::gameplay::test {
namespace {

struct Brawl : Game {
  Brawl() {
    registry.emplace<Transform>(guard, Transform{.position = {0, 90, 0}});
    registry.emplace<CharacterController>(guard);
    registry.emplace<Health>(guard);

    const entt::entity figure = registry.create();
    registry.emplace<Parent>(figure, guard);
    registry.emplace<Transform>(figure, Transform{.position = {0, -90, 0}});
    registry.emplace<RagdollRig>(figure, RagdollRig{.mass = 70});
    registry.emplace<RagdollReaction>(guard, RagdollReaction{.rig = figure});
  }
  RagdollRig& rig() { return get<RagdollRig>(get<RagdollReaction>(guard).rig); }

  entt::entity guard = registry.create();
  entt::entity attacker = spawn(at(0, 140, 100));
};

TEST(RagdollReactions, TheLastBlowGivesTheRagdollItsMomentumAndHealingStandsItUp) {
  Brawl brawl;
  brawl.game.send({brawl.guard, brawl.attacker, 75, {0, 140, 20}});
  brawl.step();
  EXPECT_TRUE(brawl.rig().limbs.empty());
  brawl.game.send({brawl.guard, brawl.attacker, 40, {0, 140, 20}});
  brawl.step();
  EXPECT_FALSE(brawl.get<CharacterController>(brawl.guard).enabled);
  Vec3 momentum;
  for (const entt::entity limb : brawl.rig().limbs) {
    momentum += brawl.physics.velocity(limb) / 100 * brawl.get<RigidBody>(limb).mass.value();
  }
  EXPECT_NEAR(momentum.z, -120, 6);

  brawl.game.send({.target = brawl.guard, .amount = -10});
  brawl.step();
  EXPECT_TRUE(brawl.get<CharacterController>(brawl.guard).enabled);
  EXPECT_EQ(brawl.world.bodies().size(), 1U);
}

TEST(RagdollReactions, ASwingThatMeetsOnlyADrivenLimbHurtsItsOwner) {
  Brawl brawl;
  brawl.rig().mode = RagdollMode::driven;
  brawl.step(10);
  const entt::entity fist = brawl.spawn(at(75, 146, 10), MeleeAttack{.radius = 15});
  brawl.game.beat(fist, Beat::attack_start);
  brawl.game.beat(fist, Beat::hit);
  brawl.step();
  EXPECT_EQ(brawl.get<Health>(brawl.guard).current, 75);
}

}  // namespace
}  // namespace plinth::gameplay::test
