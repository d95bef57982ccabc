// From a file on disk to bodies in a world.
#include <algorithm>
#include <format>
#include <fstream>
#include <random>

#include "cpu_time.hpp"
#include "harness.hpp"
#include "plain_jolt/mesh_building.hpp"
#include "plinth/assets.hpp"
#include "plinth/world.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

plinth::World small_world() { return plinth::World({.max_bodies = 1024}, plinth::make_thread_pool(1)); }

double load_milliseconds(const fs::path& file) {
  plinth::World world = small_world();
  return cpu_milliseconds([&] { plinth::add_level(world, plinth::load_level(file)); });
}

void load_town(Run& run) {
  const fs::path file = PLINTH_SOURCE_DIR "/../shared/data/godot-demos/truck_town/town_model.gltf";
  const plinth::World keeps_jolt_set_up = small_world();
  // Jolt gets each distinct mesh once, welded and indexed.
  std::vector<std::pair<std::vector<float>, std::vector<std::uint32_t>>> meshes;
  double triangles = 0;
  for (const auto& shape : plinth::load_level(file).shapes) {
    const auto* mesh = std::get_if<plinth::Mesh>(&shape.command.geometry);
    if (mesh == nullptr) continue;
    std::vector<float> coordinates;
    for (const plinth::Vec3 vertex : mesh->vertices)
      coordinates.insert(coordinates.end(), {vertex.x, vertex.y, vertex.z});
    if (std::ranges::count(meshes, std::pair(coordinates, mesh->indices)) != 0) continue;
    meshes.emplace_back(std::move(coordinates), mesh->indices);
    triangles += static_cast<double>(mesh->indices.size()) / 3;
  }

  std::vector<double> loads, builds, ratios;
  for (int round = 0; round < run.size_or(31); ++round) {
    loads.push_back(load_milliseconds(file));
    builds.push_back(cpu_milliseconds([&] {
      for (const auto& [coordinates, indices] : meshes) plain_jolt::build_mesh(coordinates, indices);
    }));
    ratios.push_back(loads.back() / builds.back());
  }
  run.report("triangles", triangles);
  run.report("load_ms", median_of(loads));
  run.report("jolt_ms", median_of(builds));
  run.report("ratio", median_of(ratios));
}

/// Hills in one mesh. It is streamed out, so that making it does not count as memory used.
fs::path write_hills(const fs::path& folder, int triangles) {
  const auto cells = static_cast<std::uint32_t>(std::lround(std::sqrt(triangles / 2.0))), side = cells + 1;
  const std::string name = std::to_string(triangles);
  std::ofstream binary(folder / (name + ".bin"), std::ios::binary);
  const auto put = [&](const auto& values) { binary.write(reinterpret_cast<const char*>(&values), sizeof values); };
  for (std::uint32_t at = 0; at < side * side; ++at) {
    const std::uint32_t row = at / side;
    const auto x = static_cast<float>(at % side), z = static_cast<float>(row);
    put(std::array{x, 3 * std::sin(x / 9) * std::cos(z / 7), z});
  }
  for (std::uint32_t cell = 0; cell < cells * cells; ++cell) {
    const std::uint32_t at = cell / cells * side + cell % cells;
    put(std::array{at, at + side, at + 1, at + 1, at + side, at + side + 1});
  }
  std::ofstream(folder / (name + ".gltf")) << std::format(
      R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}],
          "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
          "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {0}}},
                        {{"bufferView": 1, "componentType": 5125, "type": "SCALAR", "count": {1}}}],
          "bufferViews": [{{"buffer": 0, "byteLength": {2}}}, {{"buffer": 0, "byteOffset": {2}, "byteLength": {3}}}],
          "buffers": [{{"uri": "{4}.bin", "byteLength": {5}}}]}})",
      side * side, 6 * cells * cells, 12 * side * side, 24 * cells * cells, name,
      12 * side * side + 24 * cells * cells);
  return folder / (name + ".gltf");
}

void load_scaling(Run& run) {
  const fs::path folder = fs::temp_directory_path() / std::format("plinth-bench-{}", std::random_device()());
  fs::create_directory(folder);
  const int triangles = run.size_or(100'000);
  const fs::path small_file = write_hills(folder, triangles), large_file = write_hills(folder, 10 * triangles);

  // The peak only rises, so the loads come in order of size.
  load_milliseconds(write_hills(folder, 2));
  const double idle_peak = peak_megabytes();
  load_milliseconds(small_file);
  const double small_memory = peak_megabytes() - idle_peak;
  load_milliseconds(large_file);
  const double large_memory = peak_megabytes() - idle_peak;

  std::vector<double> smalls, larges;
  for (int round = 0; round < 5; ++round) {
    smalls.push_back(load_milliseconds(small_file));
    larges.push_back(load_milliseconds(large_file));
  }
  fs::remove_all(folder);
  run.report("triangles", triangles);
  run.report("ms", median_of(smalls));
  run.report("ms_times_ten", median_of(larges));
  run.report("time_ratio", median_of(larges) / median_of(smalls));
  run.report("mb", small_memory);
  run.report("mb_times_ten", large_memory);
  run.report("memory_ratio", large_memory / small_memory);
}

const Workload load_town_workload("load-town", "Truck Town into a world, against Jolt building its meshes", load_town);
const Workload load_scaling_workload("load-scaling", "time and memory to load SIZE triangles, and ten times as many",
                                     load_scaling);

}  // namespace
}  // namespace bench
