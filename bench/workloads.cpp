// The workloads that plain_jolt/ also runs.
#include "scenes.hpp"

namespace bench {
namespace {

void pile(Run& run) {
  Scene scene(run.threads());
  scene.add_floor();
  scene.add_pile();
  scene.apply();
  run.time_frames(200, [&](int) { scene.step(); });
  scene.report(run);
}

void arena(Run& run) {
  Arena scene(plinth::make_thread_pool(run.threads()));
  run.time_frames(300, [&](int index) { scene.frame(index); });
  scene.report(run);
}

void rays(Run& run) {
  Scene scene(run.threads());
  scene.add_terrain();
  scene.add_crates();
  scene.step(120);
  std::vector<plinth::Ray> batch(layout::batch_rays);
  std::vector<plinth::RayResult> results(batch.size());
  for (int i = 0; i < layout::batch_rays; ++i) {
    batch[i] = {vector(layout::ray_origin(i)), vector(layout::ray_direction(i)), 30};
  }
  run.time_frames(10, [&](int) {
    scene.world.raycast_batch(batch, results);
    scene.ray_hits += count_hits(results);
  });
  scene.report(run);
}

void idle(Run& run) {
  Scene scene(run.threads());
  scene.add_floor();
  scene.add_idle_boxes();
  scene.step(60);
  run.time_frames(300, [&](int) { scene.step(); });
  scene.report(run);
}

void ragdolls(Run& run) {
  Scene scene(run.threads());
  scene.add_terrain();
  scene.add_ragdolls();
  scene.apply();
  run.time_frames(180, [&](int) { scene.step(); });
  scene.report(run);
}

const std::array<Workload, 5> shared_workloads{{
    {"pile", "4,000 stacked boxes that may not sleep", pile},
    {"arena", "2,000 rays, 500 walkers and 2,000 crates on a terrain", arena},
    {"rays", "100,000 rays at that terrain", rays},
    {"idle", "50,000 boxes, 100 of them awake", idle},
    {"ragdolls", "200 ragdolls falling on the terrain", ragdolls},
}};

}  // namespace
}  // namespace bench
