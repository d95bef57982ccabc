// What snapshots and recordings cost, against the steps they sit beside.
#include "scenes.hpp"

namespace bench {
namespace {

/// Each frame saves, takes a wrong step, restores and takes the right one.
void measure_awake(Run& run) {
  Scene scene(run.threads());
  scene.add_floor();
  const plinth::ShapeId box = scene.add_shape(plinth::Box{});
  for (int i = 0; i < 1000; ++i) {
    const plinth::Vec3 at{2 * layout::real(i / 4 % 16), 0.5F + layout::real(i % 4), 2 * layout::row_of(i, 64)};
    scene.add({.shape = box, .position = at, .mass = 10, .can_sleep = false});
  }
  for (int i = 0; i < 16; ++i) scene.add_walker({2 * layout::real(i), 0, -8});
  scene.step(60);

  constexpr int frames = 200;
  double saving = 0, restoring = 0, stepping = 0;
  plinth::Snapshot saved = scene.world.save();
  run.time_frames(frames, [&](int index) {
    saving += milliseconds([&] { saved = scene.world.save(); });
    scene.walk(index + 50);
    scene.step();
    restoring += milliseconds([&] { scene.world.restore(saved); });
    scene.walk(index);
    stepping += milliseconds([&] { scene.step(); });
  });
  run.report("step_ms", stepping / frames);
  run.report("save_ms", saving / frames);
  run.report("restore_ms", restoring / frames);
  run.report("save_and_restore_in_steps", (saving + restoring) / stepping);
  run.report("snapshot_kb", static_cast<double>(scene.world.save().memory_beyond(saved)) / 1e3);
  run.report("snapshot_bytes_kb", static_cast<double>(saved.to_bytes().size()) / 1e3);
}

void measure_asleep(Run& run) {
  Scene scene(run.threads());
  scene.add_floor();
  scene.add_idle_boxes();
  scene.step(60);
  std::optional<plinth::Snapshot> saved;
  run.report("idle_first_save_ms", milliseconds([&] { saved = scene.world.save(); }));
  double saving = 0, stepping = 0;
  for (int index = 0; index < 100; ++index) {
    stepping += milliseconds([&] { scene.step(); });
    saving += milliseconds([&] { saved = scene.world.save(); });
  }
  run.report("idle_save_in_frames", saving / stepping);
}

void rollback(Run& run) {
  measure_awake(run);
  measure_asleep(run);
}

const Workload rollback_workload("rollback", "save, restore and record, against the cost of a step", rollback);

}  // namespace
}  // namespace bench
