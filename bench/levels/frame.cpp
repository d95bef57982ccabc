#include "scene/draw_list.hpp"
#include "scenes.hpp"

namespace bench {
namespace {

/// All that the playground does on the CPU between a step of `pile` and the upload of its instances.
void prepare_frames(Run& run) {
  Scene scene(run.threads());
  scene.add_floor();
  scene.add_pile();
  scene.apply();
  std::vector<plinth::Pose> poses;
  plinth::playground::DrawList list(scene.world, [](const plinth::BodyInfo&) { return std::vector<plinth::Color>(1); });
  plinth::DebugLines lines(scene.world);
  const int frames = run.size_or(200);
  double stepping = 0;
  double preparing = 0;
  double outlining = 0;
  for (int frame = 0; frame < frames; ++frame) {
    stepping += milliseconds([&] { scene.step(); });
    preparing += milliseconds([&] {
      plinth::playground::blend_poses(scene.world, 0.5F, poses);
      list.update(poses);
    });
    outlining += milliseconds([&] { lines.update({.shapes = plinth::DebugShapes::outlines}, poses); });
  }
  run.report("step_ms", stepping / frames);
  run.report("prepare_ms", preparing / frames);
  run.report("prepare_to_step", preparing / stepping);
  run.report("debug_lines_to_step", outlining / stepping);
  run.report("instances", static_cast<double>(list.drawing().instances.size()));
  run.report("batches", static_cast<double>(list.drawing().batches.size()));
}

const Workload frame_workload("frame", "preparing the playground's frame of pile, against its step", prepare_frames);

}  // namespace
}  // namespace bench
