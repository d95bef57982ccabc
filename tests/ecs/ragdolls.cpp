// Joint targets, and the ragdoll component.
#include "ecs/yard.hpp"

namespace plinth::ecs::test {
namespace {

namespace bone = human_bone;

TEST(TargetComponents, TurnAJointInItsOwnEntitysSpaceAndKeepItsZero) {
  Yard yard;
  const entt::entity arm = yard.spawn(at(0, 0, 0), RigidBody{.mass = 3}, BoxCollider{{5, 30, 5}});
  // The shoulder's X is the arm's -Z.
  const entt::entity shoulder = yard.spawn(Parent{arm}, at(0, 30, 0, axis_angle(y_axis, pi / 2)), PointJoint{});
  for (const float side : {1.0F, -1.0F}) {
    yard.edit(shoulder, &PointJoint::target,
              JointTarget{.rotation = axis_angle(x_axis, side * pi / 2), .max_torque = 100});
    yard.step(40);
    EXPECT_TRUE(near(yard.position(arm), {-side * 30, 30, 0}, 1));
  }
  yard.edit(shoulder, &PointJoint::target, {});
  yard.step(20);
  EXPECT_LT(yard.position(arm).y, 10);
}

/// A person with an entity for each bone.
struct Puppet : Yard {
  Puppet() {
    add_floor();
    for (const Bone& each : human_skeleton().bones) {
      bones.push_back(spawn(Parent{each.parent ? bones[*each.parent] : root}, Transform{each.position * 100}));
    }
    registry.emplace<RagdollRig>(root, RagdollRig{.bones = bones, .mass = 70});
  }
  RagdollRig& rig() { return get<RagdollRig>(root); }

  entt::entity root = spawn(at(0, 0, 0));
  std::vector<entt::entity> bones;
};

TEST(RagdollRigs, FallWithTheVelocityOfTheAnimationAndMoveTheirBones) {
  Puppet puppet;
  for (int step = 0; step < 3; ++step) {
    EXPECT_TRUE(puppet.world.bodies().empty());
    puppet.edit(puppet.root, &Transform::position, {5.0F * static_cast<float>(step), 0, 0});
    if (step == 2) puppet.rig().mode = RagdollMode::limp;
    puppet.step();
  }
  ASSERT_EQ(puppet.rig().limbs.size(), 16U);
  EXPECT_NEAR(puppet.physics.velocity(puppet.rig().limbs.front()).x, 300, 10);
  puppet.step(100);
  EXPECT_LT(puppet.position(puppet.bones[bone::head]).y, 50);
  for (const entt::entity limb : puppet.rig().limbs) {
    const entt::entity own = puppet.bones[puppet.get<RagdollLimb>(limb).bone];
    if (own == puppet.bones[bone::hips]) continue;
    const Vec3 joint = puppet.get<Transform>(limb) * puppet.get<SixAxisJoint>(limb).anchor;
    EXPECT_TRUE(near(puppet.position(own), joint, 2));
  }

  puppet.rig().mode = RagdollMode::animated;
  puppet.step();
  EXPECT_TRUE(puppet.world.bodies().empty());
  EXPECT_TRUE(near(puppet.position(puppet.bones[bone::head]), {10, 155.7F, 0}, 0.01F));
}

TEST(RagdollRigs, FollowAPoseThatIsWrittenOnceRecoverFromAHitAndSleep) {
  Puppet puppet;
  puppet.registry.emplace<RigidBody>(puppet.root, driven);
  puppet.registry.emplace<BoxCollider>(puppet.root, BoxCollider{{30, 200, 30}});
  puppet.rig().mode = RagdollMode::driven;
  puppet.step(5);
  puppet.edit(puppet.bones[bone::left_upper_arm], &Transform::rotation, axis_angle(y_axis, -pi / 2));
  puppet.step(40);
  const Vec3 hand{18.9F, 145.8F, 54.9F};
  EXPECT_TRUE(near(puppet.position(puppet.bones[bone::left_hand]), hand, 2));
  puppet.physics.apply_impulse(puppet.rig().limbs.front(), {300, 0, 0});
  puppet.step(4);
  EXPECT_GT(puppet.position(puppet.bones[bone::hips]).x, 10);
  puppet.step(120);
  EXPECT_TRUE(near(puppet.position(puppet.bones[bone::left_hand]), hand, 2));
  EXPECT_FALSE(puppet.world.awake(puppet.physics.body(puppet.rig().limbs.front())));
}

TEST(RagdollRigs, TakeTheScaleOfTheirEntityAndAnAnimationWithoutBoneEntities) {
  Yard yard;
  RagdollRig given{.mode = RagdollMode::driven, .height = 100};
  for (const Bone& each : human_skeleton(1).bones) given.animation.push_back({each.position * 100});
  given.animation[bone::hips].position.y = 80;
  const entt::entity giant = yard.spawn(Transform{.scale = {3, 3, 3}}, given);
  yard.step(10);
  const RagdollRig& rig = yard.get<RagdollRig>(giant);
  EXPECT_NEAR(yard.get<CapsuleCollider>(rig.limbs.front()).radius, 21.6F, 0.01F);
  EXPECT_NEAR(yard.position(rig.limbs.front()).y, 252, 2);
  EXPECT_NEAR(rig.pose[bone::hips].position.y, 80, 0.5F);
}

TEST(RagdollRigs, AreRolledBackThroughEveryMode) {
  Puppet puppet;
  std::vector<Checkpoint> saves;
  const auto play_from = [&](int first) {
    for (int step = first; step < 24; ++step) {
      if (saves.size() == static_cast<std::size_t>(step)) saves.push_back(puppet.physics.save());
      puppet.rig().mode = static_cast<RagdollMode>(step / 4 % 3);
      puppet.edit(puppet.bones[bone::chest], &Transform::rotation,
                  axis_angle(y_axis, 0.02F * static_cast<float>(step)));
      puppet.step();
    }
    return std::pair(puppet.world.hash(), puppet.position(puppet.bones[bone::left_hand]));
  };
  const auto end = play_from(0);
  for (const int step : {21, 2, 6, 10, 13}) {
    puppet.physics.restore(saves[static_cast<std::size_t>(step)]);
    EXPECT_TRUE(play_from(step) == end) << step;
  }
}

TEST(RagdollRigs, OutliveALimbAndTakeTheRestWithThem) {
  for (const bool destroys : {false, true}) {
    Puppet puppet;
    puppet.rig().mode = RagdollMode::driven;
    puppet.step();
    puppet.registry.destroy(puppet.rig().limbs[destroys ? 0 : 5]);
    puppet.step(2);
    if (destroys) {
      puppet.registry.destroy(puppet.root);
    } else {
      puppet.registry.remove<RagdollRig>(puppet.root);
    }
    puppet.step();
    EXPECT_TRUE(puppet.world.bodies().empty());
    EXPECT_TRUE(puppet.registry.view<RagdollLimb>().empty());
  }
}

TEST(RagdollRigs, ListABadFieldAndMakeNothing) {
  const auto problem_of = [](RagdollRig rig) {
    Yard yard;
    rig.mode = RagdollMode::limp;
    yard.spawn(rig);
    const std::string text = yard.step_problems();
    EXPECT_TRUE(yard.world.bodies().empty());
    return text.substr(0, text.find(':'));
  };
  EXPECT_EQ(problem_of({.mass = -1}), "ragdoll-rig.mass");
  EXPECT_EQ(problem_of({.bones = {nobody}}), "ragdoll-rig.bones");
  EXPECT_EQ(problem_of({.strengths = {1, 1}}), "ragdoll-rig.strengths");
  EXPECT_EQ(problem_of({.animation = std::vector<Pose>(16, {{NAN, 0, 0}})}), "ragdoll-rig.animation[0].position[0]");
  EXPECT_EQ(problem_of({.skeleton = std::make_shared<Skeleton>(Skeleton{{{.parent = 0}}})}),
            "ragdoll-rig.skeleton.bones[0].parent");
}

}  // namespace
}  // namespace plinth::ecs::test
