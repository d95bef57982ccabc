// The worlds that Plinth's workloads are made from, through the public API alone.
#pragma once

#include <vector>

#include "harness.hpp"
#include "layout.hpp"
#include "plinth/math.hpp"
#include "plinth/world.hpp"

namespace bench {

inline plinth::Vec3 vector(layout::Point point) { return {point.x, point.y, point.z}; }

/// A world that hands out ids, and throws when a command is refused or contacts overflow.
class Scene {
 public:
  explicit Scene(std::shared_ptr<plinth::Executor> threads, const plinth::WorldSettings& settings = {})
      : world(settings, std::move(threads)) {}
  explicit Scene(int threads, const plinth::WorldSettings& settings = {})
      : Scene(plinth::make_thread_pool(threads), settings) {}

  plinth::ShapeId add_shape(plinth::Geometry geometry);
  plinth::BodyId add(plinth::AddBody body);
  void add(plinth::AddJoint joint);
  void add_walker(plinth::Vec3 feet);

  void add_floor();
  void add_terrain(int half_size = layout::terrain_half_size);
  void add_crates();
  void add_pile();
  void add_idle_boxes();
  void add_ragdolls();
  /// Ten links of 0.5 m and 1 kg that swing from `hook`.
  void add_chain(plinth::Vec3 hook, float last_mass);

  /// Steers every walker along its own circle at 3 m/s.
  void walk(int step);
  void apply();
  /// Applies `commands`, steps, and reads the rows and events.
  void step();
  void step(int count);

  /// The figures that show that Plinth and plain Jolt did the same work.
  void report(Run& run) const;

  plinth::World world;
  plinth::Commands commands;
  std::vector<plinth::BodyId> walkers;
  std::span<const plinth::BodyRow> rows;
  long ray_hits = 0;
  long contact_begins = 0;

 private:
  std::uint32_t shapes_ = 0, bodies_ = 0, joints_ = 0;
};

/// A game's frame: rays from every walker, the walkers, and crates on a terrain.
class Arena : public Scene {
 public:
  explicit Arena(std::shared_ptr<plinth::Executor> threads);
  void frame(int index);

 private:
  std::vector<plinth::Ray> rays_;
  std::vector<plinth::RayResult> results_;
};

long count_hits(std::span<const plinth::RayResult> results);

}  // namespace bench
