// Edits that are taken whole or not at all.
#include "ecs/yard.hpp"

namespace plinth::ecs::test {
namespace {

struct Trials : testing::Test, Yard {
  /// The message of the refusal, or nothing.
  template <class... Components>
  std::string try_replacing(entt::entity entity, const Components&... components) {
    const std::tuple<Components...> old{get<Components>(entity)...};
    const std::optional<Problem> problem =
        physics.try_edit([&] { (registry.replace<Components>(entity, components), ...); },
                         [&] { (registry.replace<Components>(entity, std::get<Components>(old)), ...); });
    return problem ? problem->message : "";
  }

  /// The refused edit must leave the next steps as they would have been without it.
  template <class... Components>
  std::string refusal_of(entt::entity entity, const Components&... components) {
    const auto future = [&] {
      step(10);
      return std::pair(world.hash(), position(entity));
    };
    const Checkpoint before = physics.save();
    const auto untouched = future();
    physics.restore(before);
    const std::string message = try_replacing(entity, components...);
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(future(), untouched);
    return message;
  }
};

TEST_F(Trials, AGoodEditIsTaken) {
  const auto crate = spawn(Transform{}, RigidBody{}, cube);
  EXPECT_EQ(try_replacing(crate, at(100, 0, 0), RigidBody{.mass = 5}), "");
  EXPECT_EQ(world.inspect(physics.body(crate))->mass, 5);
  EXPECT_EQ(world.inspect(physics.body(crate))->body.position.x, 1);
}

TEST_F(Trials, ARefusalAtAnyStageChangesNothing) {
  add_floor();
  const HingeJoint hinge{.motor_speed = 1, .max_motor_force = 1e4};
  const auto door = spawn(at(0, 200, 0), RigidBody{}, cube, hinge);
  spawn(Parent{door}, SphereCollider{.radius = 80, .sensor = true});
  step(5);
  const Transform away = at(300, 200, 0);
  EXPECT_EQ(refusal_of(door, away, RigidBody{.mass = -1}).substr(0, 15), "rigid-body.mass");
  EXPECT_NE(refusal_of(door, RigidBody{.fixed_rotation = true, .fixed_position = true}), "");
  EXPECT_EQ(refusal_of(door, away, BoxCollider{{1e-5F, 1, 1}}).substr(0, 12), "box-collider");
  EXPECT_EQ(refusal_of(door, away, HingeJoint{.axis = x_axis, .limits = Interval{0, 90}}).substr(0, 18),
            "hinge-joint.limits");
  get<HingeJoint>(door).motor_speed = -2;
  step(30);
  EXPECT_NEAR(physics.angular_velocity(door).y, -2, 0.05);
}

TEST_F(Trials, ARefusalKeepsTheEditsAndCommandsBeforeIt) {
  const auto door = spawn(at(0, 200, 0), RigidBody{}, cube, HingeJoint{});
  EXPECT_EQ(try_replacing(door, at(100, 200, 0), RigidBody{.mass = 5}), "");
  physics.set_velocity(door, {}, y_axis);
  const std::uint64_t hash = world.hash();
  for (int i = 0; i < 2; ++i) {
    EXPECT_NE(try_replacing(door, at(300, 200, 0), HingeJoint{.axis = x_axis, .limits = Interval{0, 90}}), "");
    EXPECT_EQ(world.hash(), hash);
  }
}

TEST_F(Trials, ARefusedMoveOfAPlatformLeavesItsRiders) {
  const auto platform = spawn(Transform{}, driven, BoxCollider{{300, 10, 300}});
  const auto rider = spawn(Parent{platform}, at(0, 60, 0), RigidBody{}, cube);
  step(5);
  const Transform before = get<Transform>(rider);
  EXPECT_NE(try_replacing(platform, at(10, 0, 0), BoxCollider{{1e-5F, 1, 1}}), "");
  EXPECT_EQ(get<Transform>(rider), before);
}

TEST_F(Trials, AJointStillWaitsAfterARefusal) {
  const auto post = spawn(immovable, BoxCollider{.enabled = false});
  const auto bob = spawn(RigidBody{}, cube, PointJoint{.connected = post});
  EXPECT_NE(try_replacing(post, BoxCollider{{1e-5F, 1, 1}}), "");
  EXPECT_FALSE(physics.joint(bob));
  EXPECT_EQ(try_replacing(post, cube), "");
  EXPECT_TRUE(physics.joint(bob));
}

}  // namespace
}  // namespace plinth::ecs::test
