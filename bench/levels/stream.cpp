// What streaming a level costs a frame and a loading thread, and what a late join costs the network.
#include <cmath>

#include "cpu_time.hpp"
#include "harness.hpp"
#include "plinth/assets.hpp"
#include "plinth/plinth.hpp"

namespace bench {
namespace {

using namespace plinth;

/// Hills of 1 m cells, as `tiles` by `tiles` meshes that all differ.
LevelDescription describe_hills(int triangles, std::uint32_t tiles) {
  const auto cells = static_cast<std::uint32_t>(std::ceil(std::sqrt(triangles / 2.0) / tiles)), side = cells + 1;
  LevelDescription level{.name = "hills"};
  for (std::uint32_t tile = 0; tile < tiles * tiles; ++tile) {
    Mesh mesh;
    for (std::uint32_t at = 0; at < side * side; ++at) {
      const std::uint32_t column = tile % tiles * cells + at % side, row = tile / tiles * cells + at / side;
      const auto x = static_cast<float>(column), z = static_cast<float>(row);
      mesh.vertices.push_back({x, 3 * std::sin(x / 9) * std::cos(z / 7), z});
      if (at % side == cells || at / side == cells) continue;
      mesh.indices.insert(mesh.indices.end(), {at, at + side, at + 1, at + 1, at + side, at + side + 1});
    }
    level.commands.push(AddShape{ShapeId{tile + 1}, std::move(mesh)});
    level.commands.push(AddBody{.id = BodyId{tile + 1}, .shape = ShapeId{tile + 1}, .type = BodyType::static_});
  }
  return level;
}

/// Drops 100 boxes, balls and barrels of different masses from 1 m above the level, in a square 1.5 m apart.
void scatter_props(World& world, Vec3 corner, std::uint32_t first_id) {
  const std::array<Geometry, 3> kinds{Box{{0.4F, 0.4F, 0.4F}}, Sphere{0.3F}, Cylinder{0.3F, 0.45F}};
  for (std::uint32_t i = 0; i < kinds.size(); ++i) world.apply(AddShape{ShapeId{i + 1}, kinds[i]});
  for (std::uint32_t i = 0; i < 100; ++i) {
    const std::uint32_t row = i / 10;
    const Vec3 above = corner + Vec3{1.5F * static_cast<float>(i % 10), 100, 1.5F * static_cast<float>(row)};
    const std::optional<Hit> ground = world.raycast({above, {0, -1, 0}, 200});
    if (!ground) throw Error("there is no ground under a prop");
    world.apply(AddBody{.id = BodyId{first_id + i},
                        .shape = ShapeId{i % 3 + 1},
                        .position = ground->point + Vec3{0, 1, 0},
                        .mass = 5 + static_cast<float>(i) / 3});
  }
}

void stream_hills(Run& run, std::uint32_t tiles) {
  const LevelDescription description = describe_hills(run.size_or(130'000), tiles);
  const std::vector<std::byte> bytes = PreparedLevel(description).cook();
  std::vector<double> builds, loads, adds, removals;
  for (int round = 0; round < 7; ++round) {
    std::optional<PreparedLevel> built, loaded;
    builds.push_back(cpu_milliseconds([&] { built.emplace(description); }));
    loads.push_back(cpu_milliseconds([&] { loaded = PreparedLevel::from_cooked(bytes); }));
    // A running game, with props in the air over where the level will be.
    World world({}, make_thread_pool(1));
    world.add_level(*built);
    scatter_props(world, {5, 0, 5}, built->last_id() + 1);
    world.remove_level(*built);
    world.step();
    adds.push_back(cpu_milliseconds([&] {
      world.add_level(*loaded);
      world.step();
    }));
    removals.push_back(cpu_milliseconds([&] {
      world.remove_level(*loaded);
      world.step();
    }));
  }
  run.report("build_ms", median_of(builds));
  run.report("add_ms", median_of(adds));
  run.report("add_ratio", median_of(adds) / median_of(builds));
  run.report("remove_ms", median_of(removals));
  run.report("cooked_ms", median_of(loads));
  run.report("cooked_ratio", median_of(loads) / median_of(builds));
  run.report("cooked_mb", static_cast<double>(bytes.size()) / 1e6);
}

void join_late(Run& run) {
  const PreparedLevel town =
      prepare_level(load_level(PLINTH_SOURCE_DIR "/../shared/data/godot-demos/truck_town/town_model.gltf"));
  const SnapshotBase base(town);
  World world({}, make_thread_pool(1));
  world.add_level(town);
  scatter_props(world, {}, town.last_id() + 1);
  std::size_t largest = 0;
  std::vector<std::byte> bytes;
  std::vector<double> writes, reads;
  for (int step = 0; step < run.size_or(600); ++step) {
    world.step();
    const Snapshot now = world.save();
    writes.push_back(cpu_milliseconds([&] { bytes = now.to_bytes(base); }));
    reads.push_back(cpu_milliseconds([&] { (void)Snapshot::from_bytes(bytes, base); }));
    largest = std::max(largest, bytes.size());
  }
  const Snapshot earlier = world.save();
  world.step();
  run.report("whole_kb", static_cast<double>(earlier.to_bytes().size()) / 1e3);
  run.report("largest_kb", static_cast<double>(largest) / 1e3);
  run.report("last_kb", static_cast<double>(bytes.size()) / 1e3);
  run.report("against_last_step_kb", static_cast<double>(world.save().to_bytes(earlier).size()) / 1e3);
  run.report("awake", static_cast<double>(world.awake_body_count()));
  run.report("write_ms", median_of(writes));
  run.report("read_ms", median_of(reads));
}

const Workload stream_workload("stream", "building, adding and loading cooked a mesh of SIZE triangles",
                               [](Run& run) { stream_hills(run, 1); });
const Workload stream_tiles_workload("stream-tiles", "the same, with the triangles in 256 meshes and bodies",
                                     [](Run& run) { stream_hills(run, 16); });
const Workload late_join_workload("late-join", "snapshots of 100 props in Truck Town, over SIZE steps", join_late);

}  // namespace
}  // namespace bench
