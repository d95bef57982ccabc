// The workloads of mixed props, which plain_jolt/ also runs.
#include <utility>

#include "mixed_layout.hpp"
#include "scenes.hpp"

namespace bench {
namespace {

using namespace plinth;

std::vector<ShapeId> add_prop_shapes(Scene& scene) {
  const ShapeId box = scene.add_shape(Box{vector(layout::prop_box)});
  const ShapeId sphere = scene.add_shape(Sphere{layout::prop_sphere_radius});
  const ShapeId capsule = scene.add_shape(Capsule{layout::prop_capsule_radius, layout::prop_capsule_half_height});
  std::vector<ShapeId> shapes;
  for (int corners = layout::fewest_corners; corners <= layout::most_corners; ++corners) {
    Hull rock;
    for (int i = 0; i < corners; ++i) rock.vertices.push_back(vector(layout::rock_corner(i, corners)));
    shapes.insert(shapes.end(), {box, sphere, capsule, scene.add_shape(std::move(rock))});
  }
  return shapes;
}

BodyId add_drum(Scene& scene) {
  Compound drum;
  for (const layout::Plank& plank : layout::drum()) {
    drum.children.push_back({.shape = scene.add_shape(Box{vector(plank.half_extents)}),
                             .position = vector(plank.position),
                             .rotation = axis_angle({0, 0, 1}, plank.angle)});
  }
  return scene.add({.shape = scene.add_shape(std::move(drum)),
                    .type = BodyType::kinematic,
                    .angular_velocity = vector(layout::drum_spin),
                    .can_sleep = false});
}

/// Leaves out the props that escaped, so that the count of rows shows any that tunnelled.
void report_props(Run& run, Scene& scene, bool (*stayed)(layout::Point), BodyId drum = {}) {
  std::vector<BodyRow> props;
  for (const BodyRow& row : scene.rows) {
    if (row.id() != drum && stayed({row.position.x, row.position.y, row.position.z})) props.push_back(row);
  }
  const std::span<const BodyRow> all = std::exchange(scene.rows, props);
  scene.report(run);
  scene.rows = all;
}

void tumble(Run& run) {
  Scene scene(run.threads());
  const BodyId drum = add_drum(scene);
  const std::vector<ShapeId> shapes = add_prop_shapes(scene);
  for (int i = 0; i < layout::tumble_props; ++i) {
    scene.add({.shape = shapes[i % shapes.size()],
               .position = vector(layout::tumble_prop(i)),
               .mass = 10,
               .can_sleep = false});
  }
  scene.step(120);
  run.time_frames(240, [&](int) { scene.step(); });
  report_props(run, scene, layout::inside_drum, drum);
}

void debris(Run& run) {
  Scene scene(run.threads());
  scene.add_terrain();
  const std::vector<ShapeId> shapes = add_prop_shapes(scene);
  for (int i = 0; i < layout::debris_props; ++i) {
    scene.add({.shape = shapes[i % shapes.size()],
               .position = vector(layout::debris_prop(i)),
               .linear_velocity = vector(layout::debris_velocity(i)),
               .angular_velocity = vector(layout::debris_spin(i)),
               .mass = 10});
  }
  scene.step(30);
  run.time_frames(120, [&](int) { scene.step(); });
  report_props(run, scene, layout::above_terrain);
}

const std::array<Workload, 2> mixed_workloads{{
    {"tumble", "2,000 mixed props in a turning drum", tumble},
    {"debris", "3,000 mixed props landing on the terrain", debris},
}};

}  // namespace
}  // namespace bench
