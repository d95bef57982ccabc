// Which bodies and joints a skeleton gets.
#include <numeric>
#include <random>

#include "ragdolls/helpers.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;

/// A rig as a game has it, with joints alone: a root on the floor, controls, collarbones, fingers and end markers.
struct Rig {
  explicit Rig(Vec3 arm_direction = {1, 0, 0}, float facing = 1) {
    add("root", "", {});
    add("hips", "root", {0, 0.98F, 0});
    add("spine", "hips", {0, 0.1F, 0});
    add("ribs", "spine", {0, 0.12F, 0});
    add("chest", "ribs", {0, 0.14F, 0});
    add("neck", "chest", {0, 0.16F, 0});
    add("head", "neck", {0, 0.1F, 0});
    add("crown", "head", {0, 0.2F, 0});
    for (const auto& [side, x] : {std::pair{std::string("left "), 1.0F}, std::pair{std::string("right "), -1.0F}}) {
      const Vec3 out = scaled(arm_direction, {x, 1, 1});
      add(side + "collarbone", "chest", {x * 0.04F, 0.1F, 0});
      add(side + "arm", side + "collarbone", {x * 0.15F, 0, 0});
      add(side + "forearm", side + "arm", out * 0.29F);
      add(side + "hand", side + "forearm", out * 0.27F);
      for (int finger = 0; finger < 4; ++finger) {
        const std::string name = side + "finger " + std::to_string(finger);
        add(name, side + "hand", out * 0.09F + Vec3{0, 0, 0.02F * real(finger) - 0.03F});
        add(name + " middle", name, out * 0.04F);
        add(name + " end", name + " middle", out * 0.05F);
      }
      add(side + "thigh", "hips", {x * 0.1F, -0.05F, 0});
      add(side + "shin", side + "thigh", {0, -0.43F, 0});
      add(side + "foot", side + "shin", {0, -0.41F, 0});
      add(side + "toes", side + "foot", {0, -0.06F, facing * 0.14F});
      add(side + "toes end", side + "toes", {0, 0, facing * 0.07F});
      add(side + "knee control", "root", {x * 0.1F, 0.5F, 0.6F});
    }
  }
  void add(const std::string& name, const std::string& parent, Vec3 position) {
    skeleton.bones.push_back({.position = position});
    if (!parent.empty()) skeleton.bones.back().parent = index.at(parent);
    index[name] = static_cast<std::uint32_t>(skeleton.bones.size() - 1);
  }
  Bone& operator[](const std::string& name) { return skeleton.bones[index.at(name)]; }
  /// Gives a bone the corners of a box about its Y axis.
  void wrap(const std::string& name, float radius, float from, float to) {
    for (const float y : {from, (from + to) / 2, to}) {
      for (const Vec3 side : {x_axis, -x_axis, z_axis, -z_axis})
        (*this)[name].vertices.push_back(side * radius + y_axis * y);
    }
  }
  [[nodiscard]] std::set<std::string> bodies(const Ragdoll& ragdoll) const {
    std::set<std::string> names;
    for (const auto& [name, bone] : index) {
      if (ragdoll.part_of(bone) && ragdoll.parts()[*ragdoll.part_of(bone)].bone == bone) names.insert(name);
    }
    return names;
  }
  [[nodiscard]] const RagdollPart& part(const Ragdoll& ragdoll, const std::string& name) const {
    return ragdoll.parts()[ragdoll.part_of(index.at(name)).value()];
  }

  Skeleton skeleton;
  std::map<std::string, std::uint32_t> index;
};

/// Where the far end of a part sets off to, in the skeleton's space, when its knee or elbow bends.
Vec3 bend_of(const RagdollPart& part) { return rotate(part.rest.rotation * part.joint.frame, -z_axis); }

TEST(Fitting, AGamesRigGetsABodyForEachLimbAndNoneForFingersOrControls) {
  for (const Vec3 arms : {Vec3{1, 0, 0}, normalized(Vec3{1, -1, 0}), normalized(Vec3{0.2F, -1, 0})}) {
    const Rig rig(arms);
    const Ragdoll ragdoll(rig.skeleton, {.mass = 70});
    EXPECT_THAT(rig.bodies(ragdoll),
                testing::UnorderedElementsAre("hips", "ribs", "chest", "head", "left arm", "left forearm", "left hand",
                                              "left thigh", "left shin", "left foot", "right arm", "right forearm",
                                              "right hand", "right thigh", "right shin", "right foot"));
    EXPECT_EQ(ragdoll.part_of(rig.index.at("left finger 2 end")), ragdoll.part_of(rig.index.at("left hand")));
    EXPECT_FALSE(ragdoll.part_of(rig.index.at("root")));
    EXPECT_FALSE(ragdoll.part_of(rig.index.at("left knee control")));
    float mass = 0;
    for (const RagdollPart& part : ragdoll.parts()) mass += part.mass;
    EXPECT_NEAR(mass, 70, 1e-3F);
    // A person's thigh is about a tenth of them, a head a twelfth, and a forearm a fiftieth.
    EXPECT_NEAR(rig.part(ragdoll, "left thigh").mass, 7, 3);
    EXPECT_NEAR(rig.part(ragdoll, "head").mass, 5, 3);
    EXPECT_NEAR(rig.part(ragdoll, "left forearm").mass, 1.5F, 0.8F);
    EXPECT_NEAR(rig.part(ragdoll, "left arm").mass, rig.part(ragdoll, "right arm").mass, 1e-3F);
  }
}

TEST(Fitting, KneesBendAwayFromTheToesAndElbowsTowardsThem) {
  for (const float facing : {1.0F, -1.0F}) {
    const Rig rig({1, 0, 0}, facing);
    const Ragdoll ragdoll(rig.skeleton);
    for (const std::string side : {"left ", "right "}) {
      EXPECT_LT(distance(bend_of(rig.part(ragdoll, side + "shin")), z_axis * -facing), 0.01F);
      EXPECT_LT(distance(bend_of(rig.part(ragdoll, side + "forearm")), z_axis * facing), 0.01F);
      EXPECT_GT(rig.part(ragdoll, side + "shin").joint.axes[4].limits->low, -0.1F);
    }
  }
}

TEST(Fitting, NeitherTheOrderOfTheBonesNorTheirAxesChangeTheBodies) {
  const Rig rig;
  const std::size_t count = rig.skeleton.bones.size();
  std::mt19937 random(3);
  std::vector<Quat> turns(count);
  for (Quat& turn : turns)
    turn =
        axis_angle(normalized(Vec3{1, real(static_cast<int>(random() % 5)), -2}), real(static_cast<int>(random() % 6)));
  Skeleton reversed;
  for (std::size_t bone = count; bone-- > 0;) {
    const Bone& old = rig.skeleton.bones[bone];
    const Quat back = old.parent ? inverse(turns[*old.parent]) : Quat{};
    reversed.bones.push_back({.position = rotate(back, old.position), .rotation = back * turns[bone]});
    if (old.parent) reversed.bones.back().parent = static_cast<std::uint32_t>(count - 1 - *old.parent);
  }
  const Ragdoll plain(rig.skeleton), changed(reversed);
  ASSERT_EQ(changed.parts().size(), plain.parts().size());
  for (const RagdollPart& part : plain.parts()) {
    const RagdollPart& same =
        changed.parts()[changed.part_of(static_cast<std::uint32_t>(count - 1 - part.bone)).value()];
    // A hand's farthest finger is one of two.
    EXPECT_LT(distance(same.rest.position, part.rest.position), 0.04F) << part.bone;
    EXPECT_NEAR(same.mass, part.mass, 0.01F) << part.bone;
  }
}

TEST(Fitting, CapsulesFollowTheSkinAndAFootUnderAControlStaysOnItsLeg) {
  Rig rig;
  rig.wrap("hips", 0.16F, -0.1F, 0.3F);
  for (const std::string side : {"left ", "right "}) {
    rig.wrap(side + "thigh", 0.09F, -0.43F, 0);
    rig.wrap(side + "shin", 0.04F, -0.41F, 0);
    rig.wrap(side + "foot", 0.04F, -0.08F, 0);
  }
  rig.add("left twist", "left thigh", {0, -0.2F, 0});
  rig.wrap("left twist", 0.09F, -0.2F, 0.1F);
  rig["left foot"].parent = rig.index.at("root");
  rig["left foot"].position = {0.1F, 0.09F, 0};
  const Ragdoll ragdoll(rig.skeleton, {.min_bone_length = 0.12F});
  EXPECT_THAT(rig.bodies(ragdoll),
              testing::UnorderedElementsAre("hips", "left thigh", "left shin", "right thigh", "right shin"));
  const RagdollPart& thigh = rig.part(ragdoll, "left thigh");
  EXPECT_NEAR(thigh.capsule.radius, 0.09F, 1e-4F);
  EXPECT_NEAR(thigh.capsule.half_height, 0.215F - 0.09F, 1e-4F);

  const Pose moved{{3, 1, 0}, axis_angle(z_axis, 1)};
  std::vector<Pose> bones = rest_of(ragdoll);
  ragdoll.to_bones(ragdoll.to_bodies({moved}), {}, bones);
  EXPECT_LT(distance(bones[rig.index.at("left foot")].position, moved * rig["left foot"].position), 1e-4F);
}

TEST(Fitting, WhatABoneIsGivenIsKept) {
  Rig rig;
  rig["left hand"].role = BoneRole::merged;
  rig["right arm"].role = BoneRole::skipped;
  rig["neck"].role = BoneRole::body;
  rig["head"].radius = 0.2F;
  rig["head"].mass = 30;
  rig["ribs"].hinge_axis = x_axis;
  rig["ribs"].limits = Interval{0, 1};
  const Ragdoll ragdoll(rig.skeleton, {.mass = 100});
  EXPECT_THAT(rig.bodies(ragdoll), testing::Contains("neck"));
  EXPECT_EQ(&rig.part(ragdoll, "left hand"), &rig.part(ragdoll, "left forearm"));
  EXPECT_FALSE(ragdoll.part_of(rig.index.at("right hand")));
  EXPECT_EQ(rig.part(ragdoll, "head").capsule.radius, 0.2F);
  EXPECT_EQ(rig.part(ragdoll, "head").mass, 30);
  const RagdollPart& ribs = rig.part(ragdoll, "ribs");
  EXPECT_LT(distance(bend_of(ribs), z_axis), 1e-3F);
  EXPECT_EQ(ribs.joint.axes[4].limits, (Interval{0, 1}));
  EXPECT_EQ(ribs.joint.axes[5].limits, Interval{});
}

TEST(Fitting, ThePoseComesBackFromTheBodies) {
  const Rig rig;
  const Ragdoll ragdoll(rig.skeleton, {}, doll_ids);
  std::vector<Pose> posed = rest_of(ragdoll);
  for (std::size_t bone = 0; bone < posed.size(); ++bone) {
    posed[bone].rotation = axis_angle(normalized(Vec3{1, static_cast<float>(bone % 3), 1}), 0.3F);
  }
  posed[rig.index.at("hips")].position.x += 1;
  const Pose placement{{5, 1, -2}, axis_angle(y_axis, 2)};
  Stage stage;
  ragdoll.add(stage.world, {placement, posed});
  std::vector<Pose> read = posed;
  for (const RagdollPart& part : ragdoll.parts()) read[part.bone] = ragdoll.rest_pose()[part.bone];
  ragdoll.read_pose(stage.world, placement, read);
  for (std::size_t bone = 0; bone < posed.size(); ++bone) {
    EXPECT_LT(distance(read[bone].position, posed[bone].position), 1e-4F) << bone;
    EXPECT_LT(angle_between(read[bone].rotation, posed[bone].rotation), 1e-4F) << bone;
  }
  for (std::uint32_t part = 1; part < ragdoll.parts().size(); ++part) {
    const JointInfo joint = stage.world.inspect(ragdoll.joint(part)).value();
    EXPECT_LT(distance(joint.frame.position, joint.connected_frame.position), 1e-4F);
  }
}

TEST(Fitting, ABadSkeletonIsRefusedWithItsField) {
  const auto refusal = [](auto spoil, RagdollSettings settings = {}) {
    Skeleton skeleton = human_skeleton();
    spoil(skeleton.bones);
    return error_of([&] { Ragdoll(skeleton, settings); });
  };
  using Bones = std::vector<Bone>;
  EXPECT_THAT(refusal([](Bones& bones) { bones[0].parent = 3; }), HasSubstr("skeleton.bones[0].parent: makes a loop"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[2].parent = bones[5].parent = 5; }),
              HasSubstr("bones[5].parent: makes a"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[4].parent = 16; }), HasSubstr("bones[4].parent: must be an index"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[1].parent.reset(); }), HasSubstr(".parent: is absent"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[7].position.y = NAN; }), HasSubstr("bones[7].position[1]: must be a"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[7].rotation.w = 0; }), HasSubstr("bones[7].rotation: must be a unit"));
  EXPECT_THAT(refusal([](Bones& bones) { bones.clear(); }), HasSubstr("skeleton.bones: must have from 1"));
  EXPECT_THAT(refusal([](Bones& bones) { bones.resize(max_bones + 1); }), HasSubstr("skeleton.bones: must have from"));
  EXPECT_THAT(refusal([](Bones& bones) { bones = {Bone{}}; }), HasSubstr("bones[0].tip: or a radius is needed"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[0].role = BoneRole::skipped; }), HasSubstr("skeleton.bones: every"));
  EXPECT_THAT(refusal([](Bones& bones) { bones[0].mass = 80; }, {.mass = 70}),
              HasSubstr("ragdoll.mass: must be above"));
  EXPECT_THAT(refusal([](Bones& bones) {
                for (std::uint32_t i = 0; i < 300; ++i) bones.push_back({.parent = 15 + i, .role = BoneRole::body});
              }),
              HasSubstr("would make over 256 bodies"));
}

TEST(Fitting, AnyTreeOfBonesGivesBodiesThatAWorldTakes) {
  std::mt19937 random(11);
  const auto length = [&] { return random() % 4 == 0 ? 0 : real(static_cast<int>(random() % 100) - 50) / 100; };
  for (int round = 0; round < 60; ++round) {
    Skeleton skeleton{{{.tip = Vec3{0, 0.1F, 0}}}};
    for (std::uint32_t bone = 1; bone <= static_cast<std::uint32_t>(round) / 2; ++bone) {
      skeleton.bones.push_back(
          {.parent = static_cast<std::uint32_t>(random() % bone), .position = {length(), length(), length()}});
      if (round % 3 == 0) skeleton.bones.back().vertices.assign(random() % 12, {length(), length(), 0});
    }
    Stage stage({.max_bodies = 64});
    const Ragdoll ragdoll(skeleton);
    ragdoll.add(stage.world);
    ragdoll.drive(stage.world, {});
    stage.step(3);
    for (std::uint32_t part = 0; part < ragdoll.parts().size(); ++part) {
      EXPECT_LT(distance(stage.position(ragdoll.body(part)), ragdoll.parts()[part].rest.position), 0.03F) << round;
    }
  }
}

}  // namespace
}  // namespace plinth::test
