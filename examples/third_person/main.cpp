// A player runs up to a dummy and cuts it down, with a camera behind. 100 units are a metre.
#include <cstdio>

#include "plinth/gameplay/gameplay.hpp"

using namespace plinth;
using namespace plinth::ecs;
using namespace plinth::gameplay;

int main() {
  entt::registry registry;
  World world;
  Physics physics(registry, world, {.units_per_metre = 100});

  const entt::entity floor = registry.create();
  registry.emplace<Transform>(floor, Transform{.position = {0, -50, 0}});
  registry.emplace<RigidBody>(floor, RigidBody{.type = BodyType::static_});
  registry.emplace<BoxCollider>(floor, BoxCollider{.half_extents = {2000, 50, 2000}});

  const entt::entity dummy = registry.create();
  registry.emplace<Transform>(dummy, Transform{.position = {0, 80, -600}});
  registry.emplace<RigidBody>(dummy, RigidBody{.type = BodyType::static_});
  registry.emplace<CapsuleCollider>(dummy, CapsuleCollider{.radius = 30, .half_height = 50});
  registry.emplace<Health>(dummy);

  Gameplay game(physics);
  const entt::entity player = registry.create();
  const entt::entity camera = registry.create();
  registry.emplace<Transform>(player, Transform{.position = {0, 90, 0}});
  registry.emplace<CharacterController>(player);
  registry.emplace<ThirdPersonController>(player, ThirdPersonController{.camera = camera, .jump_speed = 520});
  registry.emplace<ThirdPersonCamera>(camera, ThirdPersonCamera{.target = player, .distance = 420});

  const entt::entity sword = registry.create();
  registry.emplace<Parent>(sword, player);
  const auto slash = std::make_shared<Clip>(Clip{
      .duration = 0.4F,
      .tracks = {{.node = 0, .times = {0.1F, 0.2F}, .values = {80, 20, -70, -80, 20, -70}}},
      .events = {{0, "attack-start"}, {0.1F, "hit"}, {0.2F, "hit"}, {0.3F, "attack-end"}},
  });
  registry.emplace<ClipPlayer>(player, ClipPlayer{.clip = slash, .nodes = {sword}});
  registry.emplace<MeleeAttack>(player, MeleeAttack{.radius = 70, .damage = 25, .anchor = sword});

  for (int step = 0; step < 180; ++step) {
    const bool close = registry.get<Transform>(player).position.z < -470;
    registry.get<ThirdPersonController>(player).stick_forward = close ? 0 : 1;
    if (close) registry.get<ClipPlayer>(player).playing = true;

    game.step();
    for (const Problem& problem : physics.problems()) std::puts(problem.message.c_str());
    for (const Damage& blow : game.blows()) {
      std::printf("step %d: the dummy has %g left\n", step, registry.get<Health>(blow.target).current);
    }
  }
  const Vec3 eye = registry.get<Transform>(camera).position;
  std::printf("the camera is at %.0f, %.0f, %.0f\n", eye.x, eye.y, eye.z);
}
