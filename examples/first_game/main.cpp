// A hero shoves a crate into a goal.
#include <cstdio>
#include <plinth/plinth.hpp>

using namespace plinth;

constexpr ShapeId slab{1}, cube{2};
constexpr BodyId ground{1}, hero{2}, crate{3}, goal{4};

Commands make_level() {
  Commands level;
  level.push(AddShape{.id = slab, .geometry = Box{{20, 0.5F, 20}}});
  level.push(AddShape{.id = cube, .geometry = Box{{0.5F, 0.5F, 0.5F}}});
  level.push(AddBody{.id = ground, .shape = slab, .type = BodyType::static_, .position = {0, -0.5F, 0}});
  level.push(AddBody{.id = crate, .shape = cube, .position = {2, 3, 0}, .mass = 20});
  level.push(AddBody{.id = goal, .shape = cube, .type = BodyType::static_, .position = {6, 0.5F, 0}, .sensor = true});
  level.push(AddCharacter{.id = hero, .position = {0, 0.9F, 0}});
  return level;
}

int main() {
  World world;
  for (const Refusal& refusal : world.apply(make_level())) std::puts(refusal.message().c_str());

  bool scored = false;
  const auto tick = [&](const World& now, Commands& commands) {
    for (const Event& event : now.events()) {
      if (event.type == EventType::sensor_enter && event.a == goal && event.b == crate) scored = true;
    }
    const Vec3 to_crate = now.row(crate)->position - now.row(hero)->position;
    commands.push(MoveCharacter{.id = hero, .velocity = 1.5F * normalized(Vec3{to_crate.x, 0, to_crate.z})});
  };

  Runner runner(world, {.tick = tick});
  for (int frame = 0; frame < 1000 && !scored; ++frame) {
    runner.advance(1.0 / 144);
    for (const BodyRow& row : world.bodies()) {
      const Pose pose = runner.interpolated(row);
      if (frame % 144 == 0) std::printf("body %u is at x = %.2f\n", row.id().value, pose.position.x);
    }
  }

  std::puts(scored ? "Goal!" : "Out of time.");
  return scored ? 0 : 1;
}
