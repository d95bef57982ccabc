// What solver settings cost in time, and what they buy in accuracy.
#include <algorithm>

#include "scenes.hpp"

namespace bench {
namespace {

/// The pile should come to rest with each box straight below where it started.
void measure_pile(Run& run, const plinth::WorldSettings& settings) {
  Scene scene(run.threads(), settings);
  scene.add_floor();
  scene.add_pile();
  scene.apply();
  run.time_frames(200, [&](int) { scene.step(); });
  double sink = 0, drift = 0, speed = 0;
  for (int i = 0; i < layout::pile_boxes; ++i) {
    const plinth::BodyRow& row = scene.rows[i];
    const layout::Point start = layout::pile_box(i);
    sink += 0.5F + layout::row_of(i, 400) - row.position.y;
    drift += std::hypot(row.position.x - start.x, row.position.z - start.z);
    speed += length(row.linear_velocity);
  }
  run.report("sink_mm", 1e3 * sink / layout::pile_boxes);
  run.report("drift_mm", 1e3 * drift / layout::pile_boxes);
  run.report("jitter_mm_per_s", 1e3 * speed / layout::pile_boxes);
}

/// The centre of a chain's last link should stay within 4.75 m of its hook, however heavy it is.
void measure_chain(Run& run, const plinth::WorldSettings& settings) {
  Scene scene(1, settings);
  scene.add_chain({}, 20);
  float reach = 0;
  for (int index = 0; index < 300; ++index) {
    scene.step();
    reach = std::max(reach, length(scene.rows.back().position));
  }
  run.report("stretch_mm", 1e3 * (reach - 4.75));
}

template <const plinth::SetWorld& Quality>
void preset(Run& run) {
  const plinth::WorldSettings settings{.velocity_iterations = *Quality.velocity_iterations,
                                       .position_iterations = *Quality.position_iterations,
                                       .substeps = *Quality.substeps};
  run.report("velocity_iterations", settings.velocity_iterations);
  run.report("position_iterations", settings.position_iterations);
  run.report("substeps", settings.substeps);
  measure_pile(run, settings);
  measure_chain(run, settings);
}

const std::array<Workload, 4> preset_workloads{{
    {"preset-fast", "pile and a loaded chain, with the fewest solver passes that hold", preset<plinth::quality::fast>},
    {"preset-balanced", "the same, between fast and the default", preset<plinth::quality::balanced>},
    {"preset-standard", "the same, with the default settings", preset<plinth::quality::standard>},
    {"preset-precise", "the same, with two substeps", preset<plinth::quality::precise>},
}};

}  // namespace
}  // namespace bench
