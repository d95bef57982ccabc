// Props that drift on a river. Plain Jolt has no such workload.
#include "scenes.hpp"

namespace bench {
namespace {

using namespace plinth;

void floating(Run& run) {
  constexpr int props = 2000;
  Scene scene(run.threads());
  scene.add({.shape = scene.add_shape(Box{{200, 5, 200}}),
             .type = BodyType::static_,
             .position = {0, -5, 0},
             .sensor = true,
             .fluid_density = 1000,
             .fluid_velocity = {1, 0, 0}});
  const std::array shapes{scene.add_shape(Box{{0.5F, 0.2F, 0.4F}}), scene.add_shape(Sphere{0.4F}),
                          scene.add_shape(Cylinder{0.3F, 0.5F}), scene.add_shape(Capsule{0.3F, 0.3F})};
  for (int i = 0; i < props; ++i) {
    scene.add(
        {.shape = shapes[i % shapes.size()], .position = vector(layout::on_grid(i, props, 3, 0.3F)), .mass = 120});
  }
  scene.step(60);
  run.time_frames(200, [&](int) { scene.step(); });
  scene.report(run);
}

const Workload floating_workload{"floating", "2,000 boxes, balls, barrels and capsules adrift on a river", floating};

}  // namespace
}  // namespace bench
