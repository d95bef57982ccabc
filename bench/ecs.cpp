// `arena` and `idle` built from components. Each frame is played beside the same frame through the core.
#include <algorithm>

#include "plinth/ecs/physics.hpp"
#include "scenes.hpp"

namespace bench {
namespace {

using namespace plinth;

class EntityScene {
 public:
  explicit EntityScene(std::shared_ptr<Executor> threads) : world({}, std::move(threads)), physics(registry, world) {}

  template <class... Components>
  entt::entity spawn(Vec3 position, const Components&... components) {
    const entt::entity entity = registry.create();
    registry.emplace<ecs::Transform>(entity, position);
    (registry.emplace<Components>(entity, components), ...);
    return entity;
  }

  void step() {
    physics.step();
    for (const ecs::Problem& problem : physics.problems()) throw Error(problem.message);
    contact_begins += static_cast<long>(physics.events().contact_enters.size());
  }

  entt::registry registry;
  World world;
  ecs::Physics physics;
  long ray_hits = 0, contact_begins = 0;
};

constexpr ecs::RigidBody unreported_ground{.type = BodyType::static_, .report_contacts = false};

/// Alternates the two sides frame by frame, so that a change in the machine's speed affects both.
template <class Frame, class CoreFrame>
void compare_frames(Run& run, const EntityScene& scene, const Scene& core, Frame frame, CoreFrame core_frame) {
  constexpr int frames = 300;
  double total = 0, core_total = 0;
  std::vector<double> ratios;
  for (int index = 0; index < frames; ++index) {
    const auto time_core = [&] { return milliseconds([&] { core_frame(index); }); };
    double theirs = index % 2 == 0 ? time_core() : 0;
    const double ours = milliseconds([&] { frame(index); });
    if (index % 2 != 0) theirs = time_core();
    total += ours;
    core_total += theirs;
    ratios.push_back(ours / theirs);
  }
  std::ranges::sort(ratios);
  run.report("ms_per_frame", total / frames);
  run.report("core_ms_per_frame", core_total / frames);
  run.report("median_ratio", ratios[frames / 2]);

  double height = 0;
  for (const BodyRow& row : scene.world.bodies()) {
    height += scene.registry.get<ecs::Transform>(scene.physics.entity(row.id())).position.y;
  }
  run.report("rows", static_cast<double>(scene.world.bodies().size()));
  run.report("mean_y", height / static_cast<double>(scene.world.bodies().size()));
  run.report("ray_hits", static_cast<double>(scene.ray_hits));
  run.report("contact_begins", static_cast<double>(scene.contact_begins));
  run.report("same_rows_as_core", std::ranges::equal(scene.world.bodies(), core.world.bodies()) ? 1 : 0);
}

void arena_from_components(Run& run) {
  const auto threads = make_thread_pool(run.threads());
  Arena core(threads);
  EntityScene scene(threads);
  const auto terrain = std::make_shared<Mesh>(std::get<Mesh>(core.world.inspect(BodyId{1})->shape->geometry));
  scene.spawn({}, unreported_ground, ecs::MeshCollider{terrain});
  for (int i = 0; i < layout::arena_crates; ++i) {
    scene.spawn(vector(layout::crate(i)), ecs::RigidBody{.mass = 10, .report_contacts = i % 10 == 0},
                ecs::BoxCollider{{0.25F, 0.25F, 0.25F}});
  }
  std::vector<entt::entity> walkers(layout::arena_walkers);
  for (int i = 0; i < layout::arena_walkers; ++i) {
    walkers[i] = scene.spawn(vector(layout::walker_feet(i)) + Vec3{0, 0.9F, 0},
                             ecs::CharacterController{.push_force = 100, .report_contacts = false});
  }
  scene.physics.sync();

  const auto view = scene.registry.view<ecs::Transform, ecs::CharacterController>();
  std::vector<Ray> rays(layout::arena_rays);
  std::vector<RayResult> results(rays.size());
  const auto frame = [&](int index) {
    for (int i = 0; i < layout::arena_rays; ++i) {
      const float heading = layout::heading(i, index);
      const Vec3 aim{std::cos(heading), -0.1F, std::sin(heading)};
      rays[i] = {view.get<ecs::Transform>(walkers[i / 4]).position + Vec3{0, 0.6F, 0} + 0.5F * aim, aim, 30};
    }
    scene.physics.raycast_batch(rays, results);
    scene.ray_hits += count_hits(results);
    for (int i = 0; i < layout::arena_walkers; ++i) {
      const float heading = layout::heading(i, index);
      view.get<ecs::CharacterController>(walkers[i]).velocity = {3 * std::cos(heading), 0, 3 * std::sin(heading)};
    }
    scene.step();
  };
  compare_frames(run, scene, core, frame, [&](int index) { core.frame(index); });
}

void idle_from_components(Run& run) {
  const auto threads = make_thread_pool(run.threads());
  Scene core(threads);
  core.add_floor();
  core.add_idle_boxes();
  core.step(60);
  EntityScene scene(threads);
  scene.spawn({0, -0.5F, 0}, unreported_ground, ecs::BoxCollider{{300, 0.5F, 300}});
  for (int i = 0; i < layout::idle_boxes; ++i) {
    scene.spawn(vector(layout::idle_box(i)),
                ecs::RigidBody{.mass = 10, .can_sleep = layout::idle_box_sleeps(i), .report_contacts = false},
                ecs::BoxCollider{});
  }
  run.report("build_ms", milliseconds([&] { scene.physics.sync(); }));
  for (int i = 0; i < 60; ++i) scene.step();
  compare_frames(run, scene, core, [&](int) { scene.step(); }, [&](int) { core.step(); });
  run.report("checkpoint_ms", milliseconds([&] { static_cast<void>(scene.physics.save()); }));
}

const std::array<Workload, 2> component_workloads{{
    {"arena-components", "arena from components, against the core", arena_from_components},
    {"idle-components", "idle from components, against the core", idle_from_components},
}};

}  // namespace
}  // namespace bench
