// What snapshots and recordings cost, against the steps they sit beside.
#include <filesystem>
#include <random>

#include "plinth/recording.hpp"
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

/// Two arenas take turns, so that the machine's noise falls on both.
void measure_recording(Run& run) {
  const std::filesystem::path file =
      std::filesystem::temp_directory_path() / ("plinth-bench-" + std::to_string(std::random_device()()) + ".rec");
  const std::shared_ptr<plinth::Executor> pool = plinth::make_thread_pool(run.threads());
  Arena plain(pool), recorded(pool);
  plinth::Recorder recorder(recorded.world, plinth::file_sink(file.string()));
  const std::uintmax_t start_bytes = std::filesystem::file_size(file);
  constexpr int frames = 300;
  double without = 0, with = 0;
  for (int index = 0; index < frames; ++index) {
    without += milliseconds([&] { plain.frame(index); });
    with += milliseconds([&] { recorded.frame(index); });
  }
  recorder.finish();
  run.report("recording_overhead_percent", 100 * (with / without - 1));
  run.report("recording_kb_per_frame",
             static_cast<double>(std::filesystem::file_size(file) - start_bytes) / 1e3 / frames);
  std::filesystem::remove(file);
}

void rollback(Run& run) {
  measure_awake(run);
  measure_asleep(run);
  measure_recording(run);
}

const Workload rollback_workload("rollback", "save, restore and record, against the cost of a step", rollback);

}  // namespace
}  // namespace bench
