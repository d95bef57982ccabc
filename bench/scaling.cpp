// How cost grows with the size of a world, and with the number of worlds.
#include <deque>

#include "scenes.hpp"

namespace bench {
namespace {

using plinth::Vec3;

Vec3 on_grid(int index, int count, float spacing, float height) {
  return vector(layout::on_grid(index, count, spacing, height));
}

/// Capacity follows the size, so that memory does too.
plinth::WorldSettings room_for(int bodies) { return {.max_bodies = static_cast<std::uint32_t>(bodies + 1)}; }

void time_walking(Run& run, Scene& scene) {
  scene.step(10);
  run.time_frames(100, [&](int index) {
    scene.walk(index);
    scene.step();
  });
  scene.report(run);
}

void many_walkers(Run& run) {
  const int count = run.size_or(500);
  Scene scene(run.threads(), room_for(count));
  scene.add_terrain(static_cast<int>(std::sqrt(count)) + 10);
  for (int i = 0; i < count; ++i) {
    const Vec3 at = on_grid(i, count, 2, 0);
    scene.add_walker(vector(layout::on_terrain(at.x, 0.1F, at.z)));
  }
  time_walking(run, scene);
}

void many_bodies(Run& run) {
  const int count = run.size_or(1000);
  Scene scene(run.threads(), room_for(count));
  scene.add_floor();
  const plinth::ShapeId box = scene.add_shape(plinth::Box{});
  for (int i = 0; i < count; ++i) {
    const Vec3 at = on_grid(i / 2, count / 2, 2, 0.5F + layout::real(i % 2));
    scene.add({.shape = box, .position = at, .can_sleep = false, .report_contacts = true});
  }
  time_walking(run, scene);
}

void many_joints(Run& run) {
  const int chains = (run.size_or(1000) + 9) / 10;
  Scene scene(run.threads(), room_for(10 * chains));
  for (int i = 0; i < chains; ++i) scene.add_chain(on_grid(i, chains, 3, 10), 1);
  time_walking(run, scene);
}

/// Each body gets one command a frame: a teleport, a velocity, an edit, or its removal and return.
void many_commands(Run& run) {
  const int count = run.size_or(2000);
  Scene scene(run.threads(), room_for(count));
  const plinth::ShapeId box = scene.add_shape(plinth::Box{});
  std::vector<plinth::AddBody> bodies(count, {.shape = box, .gravity_scale = 0});
  for (int i = 0; i < count; ++i) {
    bodies[i].position = on_grid(i, count, 2, 0);
    bodies[i].id = scene.add(bodies[i]);
  }
  scene.step();
  run.time_frames(50, [&](int index) {
    for (const plinth::AddBody& body : bodies) {
      switch ((body.id.value + index) % 4) {
        case 0:
          scene.commands.push(plinth::SetBodyTransform{body.id, body.position});
          break;
        case 1:
          scene.commands.push(plinth::SetBodyVelocity{body.id, Vec3{0, 1, 0}});
          break;
        case 2:
          scene.commands.push(plinth::SetBody{.id = body.id, .friction = 0.7F});
          break;
        default:
          scene.commands.push(plinth::RemoveBody{body.id});
          scene.commands.push(body);
      }
    }
    scene.step();
  });
  scene.report(run);
}

void rooms(Run& run) {
  const std::shared_ptr<plinth::Executor> pool = plinth::make_thread_pool(run.threads());
  std::deque<Scene> scenes;
  for (int room = 0; room < run.size_or(200); ++room) {
    Scene& scene = scenes.emplace_back(pool, plinth::WorldSettings{.max_bodies = 1024});
    scene.add_floor();
    const plinth::ShapeId crate = scene.add_shape(plinth::Box{{0.25F, 0.25F, 0.25F}});
    for (int i = 0; i < 100; ++i) scene.add({.shape = crate, .position = on_grid(i, 100, 1.5F, 1), .mass = 10});
    for (int i = 0; i < 8; ++i) scene.add_walker(on_grid(i, 8, 3, 0));
    scene.apply();
  }
  run.time_frames(120, [&](int index) {
    pool->for_each(scenes.size(), [&](std::size_t room) {
      scenes[room].walk(index);
      scenes[room].step();
    });
  });
  scenes.back().report(run);
}

const std::array<Workload, 5> scaling_workloads{{
    {"walkers", "SIZE (500) characters, 2 m apart on a terrain", many_walkers},
    {"bodies", "SIZE (1,000) awake boxes in stacks of two", many_bodies},
    {"joints", "SIZE (1,000) joints in swinging chains of ten", many_joints},
    {"commands", "SIZE (2,000) bodies, each moved, edited or replaced every frame", many_commands},
    {"rooms", "SIZE (200) worlds of 100 props and 8 characters on one pool", rooms},
}};

}  // namespace
}  // namespace bench
