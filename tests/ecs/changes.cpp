// Edits, their cost, bad input and rollback.
#include <limits>
#include <random>

#include "ecs/yard.hpp"

namespace plinth::ecs::test {
namespace {

struct Edits : testing::Test, Yard {};
using BadComponents = Edits;
using Rollback = Edits;

TEST_F(Edits, AKinematicMoveCarriesAndATeleportDoesNot) {
  const auto platform = spawn(Transform{}, driven, BoxCollider{{300, 10, 300}});
  const auto crate = spawn(at(0, 60, 0), RigidBody{}, cube);
  step(20);
  for (int i = 1; i <= 100; ++i) {
    edit(platform, &Transform::position, {static_cast<float>(i), 0, 0});
    step();
    ASSERT_EQ(position(platform).x, static_cast<float>(i));
  }
  EXPECT_NEAR(position(crate).x, 100, 8);
  step(30);
  const float before = position(crate).x;
  physics.teleport(platform, {{200, 0, 0}});
  step(5);
  EXPECT_NEAR(position(crate).x, before, 0.1);
  EXPECT_NEAR(world.row(physics.body(platform))->position.x, 2, 1e-5);
}

TEST_F(Edits, ADynamicOrStaticBodyJumpsToItsTransformOrItsParents) {
  const auto group = spawn(Transform{});
  const auto ball = spawn(Parent{group}, at(0, 0, 0), RigidBody{.start_velocity = {0, 0, 100}}, SphereCollider{20});
  spawn(Parent{group}, at(500, 0, 0), immovable, cube);
  step();
  edit(group, &Transform::position, {1000, 0, 0});
  step();
  EXPECT_NEAR(position(ball).x, 1000, 0.01);
  EXPECT_NEAR(physics.velocity(ball).z, 100, 1);
  EXPECT_NEAR(height_at(1500, 0), 50, 0.01);
  registry.destroy(group);
  EXPECT_NEAR(height_at(500, 0), 50, 0.01);
}

TEST_F(Edits, APlatformCarriesItsOwnChildrenJustOnce) {
  const auto platform = spawn(at(0, 100, 0), driven, BoxCollider{{300, 10, 300}});
  const auto rider = spawn(Parent{platform}, at(0, 100, 0), CharacterController{});
  const auto crate = spawn(Parent{platform}, at(0, 60, 150), RigidBody{}, cube);
  const auto lamp = spawn(Parent{platform}, at(0, 400, 0), driven, cube);
  step(5);
  for (int i = 1; i <= 100; ++i) {
    edit(platform, &Transform::position, {static_cast<float>(i), 100, 0});
    edit(rider, &Transform::rotation, axis_angle(y_axis, static_cast<float>(i) / 100));
    step();
  }
  EXPECT_NEAR(position(rider).x, 100, 2);
  EXPECT_NEAR(position(crate).x, 100, 6);
  EXPECT_NEAR(world.row(physics.body(lamp))->position.x, 1, 1e-3);
  EXPECT_NEAR(world.row(physics.body(rider))->rotation.y, std::sin(0.5F), 1e-3);

  edit(platform, &Transform::position, {101, 100, 0});
  edit(rider, &Transform::position, {-200, 300, 0});
  step();
  EXPECT_NEAR(position(rider).x, -99, 2);
  physics.teleport(platform, {{2101, 100, 0}});
  EXPECT_NEAR(world.row(physics.body(rider))->position.x, 19.01, 0.02);
}

TEST_F(Edits, ReplacingASleepingHingeKeepsItsAngle) {
  const auto door = spawn(at(0, 300, 0), RigidBody{}, cube, HingeJoint{.motor_speed = 1, .max_motor_force = 1e5F});
  step(60);
  get<HingeJoint>(door).motor_speed = 0;
  step(120);
  ASSERT_FALSE(world.awake(physics.body(door)));
  registry.replace<HingeJoint>(door, HingeJoint{.max_motor_force = 1e5F});
  step();
  EXPECT_NEAR(get<HingeJoint>(door).angle, 1, 0.05);
}

TEST_F(Edits, KeepABodysIdVelocityAndJoints) {
  const auto body = spawn(RigidBody{.gravity_scale = 0, .start_velocity = {0, 100, 0}}, cube, SliderJoint{});
  step();
  const BodyId id = physics.body(body);
  const JointId joint = physics.joint(body);
  edit(body, &BoxCollider::half_extents, {10, 10, 10});
  edit(body, &RigidBody::layer, 4);
  step();
  EXPECT_NEAR(world.inspect(id)->mass, 8, 1e-3);
  EXPECT_EQ(world.inspect(id)->body.layer, 16U);
  edit(body, &RigidBody::enabled, false);
  const Vec3 parked = position(body);
  step(10);
  EXPECT_EQ(position(body), parked);
  EXPECT_EQ(height_at(0, 0), -1000);
  edit(body, &RigidBody::enabled, true);
  step();
  EXPECT_EQ(physics.body(body), id);
  EXPECT_EQ(physics.joint(body), joint);
  EXPECT_NEAR(physics.velocity(body).y, 100, 1);
  edit(body, &RigidBody::type, BodyType::static_);
  step();
  EXPECT_TRUE(world.bodies().empty());
}

TEST_F(Edits, AFallingBodyThatIsPickedUpStopsAndIsDroppedWhereItWasPut) {
  const auto crate = spawn(Transform{}, RigidBody{}, cube);
  step(20);
  edit(crate, &RigidBody::type, BodyType::kinematic);
  const Vec3 caught = position(crate);
  step(5);
  EXPECT_EQ(position(crate), caught);
  edit(crate, &Transform::position, {500, 0, 0});
  edit(crate, &RigidBody::type, BodyType::dynamic);
  step();
  EXPECT_TRUE(near(position(crate), {500, 0, 0}, 1));
}

TEST_F(Edits, WhatIsStillCostsNoCommandAndNoWrite) {
  add_floor();
  for (int i = 0; i < 40; ++i) spawn(at(200 * static_cast<float>(i - 20), 50, 0), RigidBody{}, cube);
  const auto awake = spawn(at(0, 50, 500), RigidBody{.can_sleep = false}, cube);
  const auto socket = spawn(Parent{awake}, Transform{});
  const auto scenery = spawn(Transform{});
  step(90);
  Wiretap tap;
  world.add_observer(tap);
  edit(socket, &Transform::position, {1, 2, 3});
  edit(scenery, &Transform::position, {1, 2, 3});
  step();
  EXPECT_EQ(tap.commands, 0U);
  EXPECT_TRUE(std::ranges::equal(physics.moved(), std::array{awake}));
  for (int i = 0; i < 5; ++i) edit(awake, &Transform::position, {static_cast<float>(i), 50, 500});
  step();
  EXPECT_EQ(tap.commands, 1U);
  world.remove_observer(tap);
}

TEST(Attaching, TakesOnExistingEntitiesAndLeavesNothingBehind) {
  entt::registry registry;
  World world({.max_bodies = 16}, make_thread_pool(1));
  world.apply(AddCharacter{.id = BodyId{1}, .position = {9, 0, 0}});
  const auto crate = registry.create();
  registry.emplace<RigidBody>(crate);
  registry.emplace<BoxCollider>(crate);
  EXPECT_TRUE(registry.on_construct<RigidBody>().empty());
  {
    Physics physics(registry, world);
    physics.step();
    EXPECT_EQ(physics.body(crate), BodyId{2});
    EXPECT_EQ(physics.raycast({{9, 5, 0}}).value().entity, nobody);
    EXPECT_LT(registry.get<Transform>(crate).position.y, 0);
  }
  EXPECT_EQ(world.body_ids(), std::vector{BodyId{1}});
  EXPECT_TRUE(registry.on_construct<RigidBody>().empty());
  EXPECT_TRUE(registry.on_update<Transform>().empty());
  EXPECT_TRUE(registry.on_destroy<entt::entity>().empty());
  EXPECT_THROW(Physics(registry, world, {.units_per_metre = 0}), Error);
}

TEST_F(BadComponents, LoseNoOtherEditOncePutRight) {
  const auto box = spawn(at(0, 0, 0), weightless, cube);
  step();
  edit(box, &RigidBody::mass, -1);
  edit(box, &BoxCollider::half_extents, {100, 100, 100});
  EXPECT_NE(step_problems(), "");
  edit(box, &RigidBody::mass, 1);
  EXPECT_NEAR(height_at(0, 0), 100, 0.1);

  edit(box, &Transform::scale, {});
  edit(box, &BoxCollider::half_extents, {20, 20, 20});
  EXPECT_NE(step_problems(), "");
  edit(box, &Transform::scale, {1, 1, 1});
  EXPECT_NEAR(height_at(0, 0), 20, 0.1);
}

TEST_F(BadComponents, InAVelocityEndWithAPlainWrite) {
  const auto hero = spawn(CharacterController{.velocity = {NAN, 0, 0}});
  EXPECT_NE(step_problems().find("must be a finite number"), std::string::npos);
  get<CharacterController>(hero).velocity = {60, 0, 0};
  step(10);
  EXPECT_NEAR(position(hero).x, 10, 0.1);
}

TEST_F(BadComponents, AreReportedWithTheirEntityAndCanBePutRight) {
  const auto ball = spawn(Transform{}, immovable, SphereCollider{-1});
  EXPECT_EQ(step_problems(), "sphere-collider.radius: must be above 0, got -1");
  EXPECT_EQ(physics.problems().front().entity, ball);
  EXPECT_TRUE(world.body_ids().empty());
  edit(ball, &SphereCollider::radius, 30);
  step();
  edit(ball, &RigidBody::layer, 32);
  EXPECT_EQ(step_problems(), "rigid-body.layer: must be at most 31, got 32");
  edit(ball, &Transform::position, {0, std::numeric_limits<float>::infinity(), 0});
  EXPECT_EQ(step_problems(), "transform.position[1]: must be a finite number, got inf");
  EXPECT_NEAR(height_at(0, 0), 30, 0.05);
}

TEST_F(BadComponents, ThatOnlyTheCoreCanJudgeAreReportedOnce) {
  const auto flat = spawn(RigidBody{}, ConvexCollider{sheet(50)}, PointJoint{});
  const auto sound = spawn(at(500, 0, 0), immovable, cube);
  physics.step();
  ASSERT_EQ(physics.problems().size(), 1U);
  EXPECT_EQ(physics.problems().front().entity, flat);
  EXPECT_FALSE(physics.body(flat));
  EXPECT_TRUE(physics.body(sound));
  registry.emplace<BoxCollider>(flat, cube);
  step();
  EXPECT_TRUE(physics.joint(flat));
}

/// Random edits of a few entities, the same for a seed whatever their handles are.
class Vandal {
 public:
  explicit Vandal(unsigned seed) : random_(seed) {}

  void strike(entt::registry& registry) {
    const std::size_t slot = pick(slots.size());
    entt::entity& entity = slots[slot];
    if (!registry.valid(entity)) entity = registry.create();
    const auto toggle = [&]<class T>(const T& component) {
      if (pick(4) == 0) return static_cast<void>(registry.remove<T>(entity));
      registry.emplace_or_replace<T>(entity, component);
    };
    const auto coordinate = [&] { return static_cast<float>(pick(400)); };
    switch (pick(10)) {
      case 0:
        return toggle(RigidBody{.type = static_cast<BodyType>(pick(3)), .enabled = pick(5) != 0});
      case 1:
        return toggle(RigidBody{});
      case 2:
        return toggle(BoxCollider{.half_extents = {20, 30, 40}, .sensor = pick(4) == 0, .enabled = pick(5) != 0});
      case 3:
        return toggle(BoxCollider{{30, 30, 30}});
      case 4:
        return toggle(Parent{slot == 0 ? nobody : slots[pick(slot)]});
      case 5:
        return toggle(HingeJoint{.connected = slots[pick(slots.size())], .motor_speed = 1, .max_motor_force = 50});
      case 6:
        return pick(3) == 0 ? toggle(CharacterController{.velocity = {50, 0, 0}}) : void();
      case 7:
        return pick(2) == 0 ? static_cast<void>(registry.destroy(entity)) : void();
      default:
        return toggle(Transform{{coordinate(), coordinate(), coordinate()}, axis_angle(y_axis, coordinate())});
    }
  }

  std::vector<entt::entity> slots = std::vector(10, nobody);

 private:
  std::size_t pick(std::size_t count) { return random_() % count; }
  std::mt19937 random_;
};

/// A joint outlasts both of its sides turning static, but is not made between two such.
std::size_t working_joints(const World& world) {
  const auto moves = [&](BodyId id) { return id && world.inspect(id)->body.type != BodyType::static_; };
  return std::ranges::count_if(world.joints(), [&](const JointRow& row) {
    const AddJoint joint = world.inspect(row.id())->joint;
    return moves(joint.body) || moves(joint.connected);
  });
}

TEST(RandomEdits, LeaveTheWorldThatAFreshAttachWouldBuild) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    Yard yard;
    Vandal vandal(seed);
    for (int round = 0; round < 60; ++round) {
      for (int i = 0; i < 4; ++i) vandal.strike(yard.registry);
      yard.physics.step();
      if (round % 6 != 5) continue;
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
      yard.physics.sync();
      World fresh_world({.max_bodies = 64}, make_thread_pool(1));
      Physics fresh(yard.registry, fresh_world, yard.physics.settings());
      fresh.sync();
      ASSERT_EQ(yard.world.body_ids().size(), fresh_world.body_ids().size());
      ASSERT_EQ(working_joints(yard.world), fresh_world.joints().size());
      for (const BodyId id : fresh_world.body_ids()) {
        const BodyInfo wanted = *fresh_world.inspect(id);
        if (wanted.body.attached_to) continue;
        const BodyInfo got = yard.world.inspect(yard.physics.body(fresh.entity(id))).value();
        EXPECT_EQ(got.enabled, wanted.enabled);
        EXPECT_EQ(got.body.type, wanted.body.type);
        EXPECT_EQ(got.body.sensor, wanted.body.sensor);
        EXPECT_TRUE(near(got.shape->bounds.max, wanted.shape->bounds.max, 0.02F));
        // A kinematic body under a moving parent reaches its place a step later.
        if (got.character || got.body.type != BodyType::kinematic) {
          EXPECT_TRUE(near(got.body.position, wanted.body.position, 0.01F));
        }
      }
    }
  }
}

TEST(RandomEdits, ReplayExactlyAfterARestore) {
  for (unsigned seed = 0; seed < 8; ++seed) {
    Yard yard;
    yard.add_floor();
    const auto play = [&](Vandal& vandal) {
      std::vector<std::uint64_t> trace;
      for (int round = 0; round < 25; ++round) {
        yard.physics.step();
        for (int i = 0; i < 4; ++i) vandal.strike(yard.registry);
        trace.push_back(yard.world.hash());
        for (const entt::entity entity : vandal.slots) trace.push_back(entt::to_integral(entity));
      }
      return trace;
    };
    Vandal first(seed);
    play(first);
    Vandal second = first;
    const Checkpoint checkpoint = yard.physics.save();
    const std::vector<std::uint64_t> trace = play(first);
    yard.physics.restore(checkpoint);
    EXPECT_EQ(play(second), trace) << "seed " << seed;
  }
}

TEST_F(Rollback, BringsBackEntitiesWithTrackedComponentsAndDestroysNewOnes) {
  struct Score {
    int points;
  };
  struct Marked {};
  physics.track<Score>();
  physics.track<Marked>();
  const auto old = spawn(at(0, 100, 0), RigidBody{}, cube, Score{7});
  registry.emplace<Marked>(old);
  step(5);
  const Vec3 then = position(old);
  const Checkpoint checkpoint = physics.save();
  registry.destroy(old);
  const auto young = spawn(RigidBody{}, cube, Score{1});
  step(5);
  physics.restore(checkpoint);
  EXPECT_FALSE(registry.valid(young));
  EXPECT_EQ(position(old), then);
  EXPECT_EQ(get<Score>(old).points, 7);
  EXPECT_TRUE(registry.all_of<Marked>(old));
  step();
  EXPECT_LT(position(old).y, then.y);
  EXPECT_THROW(Yard().physics.restore(checkpoint), Error);
}

}  // namespace
}  // namespace plinth::ecs::test
