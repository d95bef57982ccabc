// A whole ragdoll, limp and driven.
#include "ragdolls/helpers.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;
namespace bone = human_bone;

struct Figure : Stage {
  explicit Figure(float hz = 60, int threads = 1) : Stage({.hz = hz, .max_bodies = 64}, threads) { add_floor(); }

  [[nodiscard]] BodyId body(std::uint32_t of) const { return ragdoll.body(ragdoll.part_of(of).value()); }
  /// A run on the spot, with the feet clear of the floor.
  void animate(float seconds) {
    const float swing = portable::sin(seconds * 9);
    bones[bone::left_thigh].rotation = axis_angle(x_axis, 0.5F * swing - 0.2F);
    bones[bone::right_thigh].rotation = axis_angle(x_axis, -0.5F * swing - 0.2F);
    bones[bone::left_shin].rotation = axis_angle(x_axis, 0.7F + 0.5F * swing);
    bones[bone::right_shin].rotation = axis_angle(x_axis, 0.7F - 0.5F * swing);
    bones[bone::left_upper_arm].rotation = axis_angle(x_axis, -0.5F * swing) * axis_angle(z_axis, -1.1F);
    bones[bone::left_forearm].rotation = axis_angle(y_axis, -1);
    bones[bone::chest].rotation = axis_angle(y_axis, 0.2F * swing);
    placement.position.y = 0.2F;
  }
  [[nodiscard]] SkeletonPose pose() const { return {placement, bones}; }
  /// m from where the pose has it, of the body that is farthest.
  [[nodiscard]] float pose_error() const {
    float worst = 0;
    const std::vector<Pose> wanted = ragdoll.to_bodies(pose());
    for (std::uint32_t part = 0; part < wanted.size(); ++part) {
      worst = std::max(worst, distance(position(ragdoll.body(part)), wanted[part].position));
    }
    return worst;
  }
  [[nodiscard]] float widest_joint() const {
    float widest = 0;
    for (std::uint32_t part = 1; part < ragdoll.parts().size(); ++part) {
      const JointInfo joint = world.inspect(ragdoll.joint(part)).value();
      widest = std::max(widest, distance(joint.frame.position, joint.connected_frame.position));
    }
    return widest;
  }

  Ragdoll ragdoll{human_skeleton(), {.mass = 70}, doll_ids};
  Pose placement;
  std::vector<Pose> bones = rest_of(ragdoll);
};

TEST(Ragdolls, FallInOnePieceAndGoToSleep) {
  for (const auto& [hz, shove] : {std::pair{60.0F, Vec3{0, 0, 60}}, {30.0F, {10, 0, -80}}, {30.0F, {70, 0, 0}}}) {
    Figure figure(hz);
    figure.ragdoll.add(figure.world);
    figure.send(ApplyImpulse{figure.body(bone::chest), shove});
    float widest = 0;
    for (int step = 0; step < figure.steps_in(6) && figure.world.awake(figure.body(bone::hips)); ++step) {
      figure.step();
      widest = std::max(widest, figure.widest_joint());
    }
    EXPECT_FALSE(figure.world.awake(figure.body(bone::hips))) << hz;
    EXPECT_LT(widest, 0.02F) << hz;
    EXPECT_LT(figure.position(figure.body(bone::chest)).y, 0.45F) << hz;
    for (const BodyRow& row : figure.world.bodies()) EXPECT_GT(row.position.y, 0.02F) << hz;
  }
}

TEST(Ragdolls, FollowARunningAnimation) {
  for (const float hz : {30.0F, 60.0F}) {
    Figure figure(hz);
    figure.animate(0);
    figure.ragdoll.add(figure.world, figure.pose());
    for (int step = 1; step <= figure.steps_in(1.5F); ++step) {
      figure.animate(real(step) / hz);
      figure.placement.position.z += 4 / hz;
      figure.ragdoll.drive(figure.world, figure.pose(), {.frequency = 20});
      figure.step();
      if (step > figure.steps_in(0.5F)) {
        ASSERT_LT(figure.pose_error(), 0.1F) << hz << " Hz, step " << step;
      }
    }
  }
}

TEST(Ragdolls, StaggerWhenHitRecoverAndSleep) {
  for (const float hz : {30.0F, 60.0F}) {
    Figure figure(hz);
    figure.ragdoll.add(figure.world);
    const auto drive_for = [&](float seconds) {
      float worst = 0;
      for (int step = 0; step < figure.steps_in(seconds); ++step) {
        figure.ragdoll.drive(figure.world, {}, {.strength = 0.5F, .root_strength = 0.5F});
        figure.step();
        worst = std::max(worst, figure.pose_error());
      }
      return worst;
    };
    EXPECT_LT(drive_for(1), 0.02F);
    EXPECT_FALSE(figure.world.awake(figure.body(bone::hips)));
    figure.send(ApplyImpulse{figure.body(bone::chest), {0, 0, -150}});
    EXPECT_GT(drive_for(2), 0.1F);
    EXPECT_LT(figure.pose_error(), 0.02F);
    EXPECT_FALSE(figure.world.awake(figure.body(bone::hips)));
  }
}

TEST(Ragdolls, AWeakJointHangsWhileTheOthersHold) {
  Figure figure;
  figure.ragdoll.add(figure.world);
  RagdollDrive drive{.strengths = std::vector<float>(figure.bones.size(), 1)};
  drive.strengths[bone::left_upper_arm] = 0;
  figure.ragdoll.drive(figure.world, {}, drive);
  figure.run(1);
  EXPECT_LT(figure.position(figure.body(bone::left_hand)).y, 1.1F);
  EXPECT_NEAR(figure.position(figure.body(bone::right_hand)).y, 1.46F, 0.02F);
}

TEST(Ragdolls, AHandDoesNotGoThroughTheChest) {
  Figure figure;
  figure.ragdoll.add(figure.world);
  figure.bones[bone::left_upper_arm].rotation = axis_angle(y_axis, -1.85F) * axis_angle(z_axis, -0.4F);
  figure.bones[bone::left_forearm].rotation = axis_angle(y_axis, -2.2F);
  const auto gap = [&](const Pose& hand, const Pose& chest) { return flat_length(hand.position - chest.position); };
  const std::uint32_t hand = *figure.ragdoll.part_of(bone::left_hand), chest = *figure.ragdoll.part_of(bone::chest);
  const std::vector<Pose> wanted = figure.ragdoll.to_bodies(figure.pose());
  const float radius = figure.ragdoll.parts()[chest].capsule.radius;
  ASSERT_LT(gap(wanted[hand], wanted[chest]), radius);
  figure.ragdoll.drive(figure.world, figure.pose());
  figure.run(1);
  EXPECT_GT(gap(figure.row(figure.ragdoll.body(hand)).pose(), figure.row(figure.ragdoll.body(chest)).pose()), radius);
}

TEST(Ragdolls, StartWithTheVelocityOfTheirAnimation) {
  Figure figure;
  const std::vector<Pose> before = figure.bones;
  figure.bones[bone::left_upper_arm].rotation = axis_angle(y_axis, -0.1F);
  figure.ragdoll.add(figure.world, {{{0.1F, 1, 0}}, figure.bones}, {{{0, 1, 0}}, before}, 0.02F);
  EXPECT_LT(distance(figure.velocity(figure.body(bone::hips)), {5, 0, 0}), 1e-3F);
  EXPECT_LT(distance(figure.row(figure.body(bone::left_hand)).angular_velocity, {0, -5, 0}), 1e-3F);
  EXPECT_NEAR(figure.velocity(figure.body(bone::left_hand)).z, 5 * 0.62F, 0.1F);
  figure.run(0.2F);
  EXPECT_NEAR(figure.position(figure.body(bone::hips)).x, 1.1F, 0.05F);
}

TEST(Ragdolls, GoLimpWithTheVelocityThatTheyWereDrivenAt) {
  Figure figure;
  figure.animate(0);
  figure.ragdoll.add(figure.world, figure.pose());
  for (int step = 0; step < 40; ++step) {
    figure.placement.position.x += 0.05F;
    figure.ragdoll.drive(figure.world, figure.pose());
    figure.step();
  }
  figure.ragdoll.go_limp(figure.world);
  EXPECT_EQ(figure.world.bodies().size(), figure.ragdoll.parts().size());
  figure.run(0.1F);
  EXPECT_LT(distance(figure.velocity(figure.body(bone::hips)), {3, -1, 0}), 0.3F);
}

TEST(Ragdolls, AreRolledBackWithTheWorldOnAnyThreads) {
  const auto play = [](Figure& figure, int from, int to) {
    for (int step = from; step < to; ++step) {
      figure.animate(real(step) / 60);
      if (step == 0) figure.ragdoll.add(figure.world, figure.pose());
      if (step < 25) figure.ragdoll.drive(figure.world, figure.pose(), {.root_strength = 1 - real(step) / 50});
      if (step == 25) figure.ragdoll.go_limp(figure.world);
      figure.world.step();
    }
    return figure.world.hash();
  };
  Figure first, second(60, 3);
  play(first, 0, 10);
  const Snapshot saved = first.world.save();
  const std::uint64_t end = play(first, 10, 50);
  second.world.restore(Snapshot::from_bytes(saved.to_bytes()));
  EXPECT_EQ(play(second, 10, 50), end);
  first.world.restore(saved);
  EXPECT_EQ(play(first, 10, 50), end);
}

TEST(Ragdolls, BadInputChangesNothing) {
  Figure figure;
  const Ragdoll& ragdoll = figure.ragdoll;
  const auto refusal = [&](auto call) {
    const std::uint64_t hash = figure.world.hash();
    std::string error = error_of(call);
    EXPECT_EQ(figure.world.hash(), hash) << error;
    return error;
  };
  EXPECT_THAT(refusal([&] { ragdoll.drive(figure.world, {}); }), HasSubstr("is not in this world"));
  EXPECT_THAT(refusal([&] { ragdoll.add(figure.world, {{}, std::span(figure.bones).first(3)}); }),
              HasSubstr("pose.bones: must have one pose for each of the 16 bones, got 3"));
  EXPECT_THAT(refusal([&] { ragdoll.add(figure.world, {}, {}, 0); }), HasSubstr("seconds: must be above 0"));
  ragdoll.add(figure.world);
  EXPECT_THAT(refusal([&] { ragdoll.with_ids({BodyId{90}, JointId{1}}).add(figure.world); }),
              HasSubstr("first_body: body 106 already exists"));
  EXPECT_THAT(refusal([&] { ragdoll.drive(figure.world, {}, {.strengths = {1}}); }), HasSubstr("strengths: must have"));
  figure.bones[5].rotation.x = NAN;
  EXPECT_THAT(refusal([&] { ragdoll.drive(figure.world, figure.pose()); }), HasSubstr("pose.bones[5].rotation"));
  EXPECT_THAT(refusal([&] { static_cast<void>(ragdoll.with_ids({BodyId{max_id - 3}, JointId{1}})); }),
              HasSubstr("first_body: leaves no room"));
  ragdoll.with_ids({BodyId{200}, JointId{200}}).add(figure.world);
  ragdoll.with_ids({BodyId{300}, JointId{300}}).add(figure.world);
  EXPECT_THAT(refusal([&] { ragdoll.with_ids({BodyId{400}, JointId{400}}).add(figure.world); }),
              HasSubstr("max_bodies"));
}

}  // namespace
}  // namespace plinth::test
