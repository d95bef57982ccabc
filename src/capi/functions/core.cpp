#include "capi/functions/core.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>

#include "capi/functions/dispatch.hpp"
#include "capi/handles.hpp"
#include "plinth/history.hpp"
#include "world/step_clock.hpp"

namespace plinth::capi {

struct RunnerHandle : Object {
  int max_catch_up = 0;
  double owed_steps = 0;
};

struct HistoryHandle : Object {
  explicit HistoryHandle(std::size_t capacity) : history(capacity) {}
  History history;
};

namespace {

constexpr std::array core_entries = entries_of(core_functions);
const Group core_group(core_entries);

std::string hexadecimal(std::uint64_t key) {
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); key != 0; ++digit, key >>= 4U) *digit = "0123456789abcdef"[key & 15U];
  return digits;
}

/// Returns the index of `shape`. The world limits how deep shapes nest.
std::uint32_t list_shape(const Shape& shape, std::vector<ShapeInfo>& list,
                         std::map<const Shape*, std::uint32_t>& listed) {
  if (const auto found = listed.find(&shape); found != listed.end()) return found->second;
  std::vector<std::uint32_t> parts;
  parts.reserve(shape.parts.size());
  for (const auto& part : shape.parts) parts.push_back(list_shape(*part, list, listed));
  list.push_back({hexadecimal(shape.key), shape.geometry, shape.scale, std::move(parts), shape.bounds});
  return listed[&shape] = static_cast<std::uint32_t>(list.size() - 1);
}

}  // namespace

std::vector<BodyId> world_body_ids(const plinth_world& world) { return world.read().body_ids(); }
std::optional<BodyInfo> world_inspect(const plinth_world& world, BodyId id) { return world.read().inspect(id); }
std::optional<JointInfo> world_inspect_joint(const plinth_world& world, JointId id) { return world.read().inspect(id); }
std::optional<AddVehicle> world_inspect_vehicle(const plinth_world& world, BodyId id) {
  return world.read().inspect_vehicle(id);
}

std::vector<ShapeInfo> world_inspect_shape(const plinth_world& world, BodyId id) {
  std::vector<ShapeInfo> list;
  std::map<const Shape*, std::uint32_t> listed;
  if (const std::optional<BodyInfo> body = world.read().inspect(id)) list_shape(*body->shape, list, listed);
  return list;
}

std::vector<Vec3> world_triangulate(const plinth_world& world, BodyId id) {
  const std::optional<BodyInfo> body = world.read().inspect(id);
  return body ? triangulate(*body->shape) : std::vector<Vec3>();
}

std::vector<Touch> world_touches(const plinth_world& world, BodyId id) { return world.read().touches(id); }
std::vector<SetPairCollision> world_pair_rules(const plinth_world& world) { return world.read().pair_rules(); }

Bytes world_describe(const plinth_world& world) {
  const Commands commands = world.read().describe();
  return {commands.bytes().begin(), commands.bytes().end()};
}

bool world_has_body(const plinth_world& world, BodyId id) { return world.read().contains(id); }
bool world_has_joint(const plinth_world& world, JointId id) { return world.read().contains(id); }
bool world_has_shape(const plinth_world& world, ShapeId id) { return world.read().contains(id); }
bool world_is_awake(const plinth_world& world, BodyId id) { return world.read().awake(id); }
std::uint32_t world_awake_body_count(const plinth_world& world) {
  return static_cast<std::uint32_t>(world.read().awake_body_count());
}

Packed<BodyRow> world_interpolated_bodies(const plinth_world& world, float alpha) {
  Packed<BodyRow> rows;
  rows.items.reserve(world.read().bodies().size());
  for (const BodyRow& row : world.read().bodies()) {
    const Pose pose = detail::interpolated_pose(world.read(), row, std::clamp(alpha, 0.0F, 1.0F));
    BodyRow& copy = rows.items.emplace_back(row);
    copy.position = pose.position;
    copy.rotation = pose.rotation;
  }
  return rows;
}

std::unique_ptr<RunnerHandle> runner_create(std::uint32_t max_catch_up) {
  auto runner = std::make_unique<RunnerHandle>();
  runner->max_catch_up = static_cast<int>(std::min<std::uint32_t>(max_catch_up, std::numeric_limits<int>::max()));
  detail::check_max_catch_up(runner->max_catch_up);
  return runner;
}

std::uint32_t runner_due_steps(RunnerHandle& runner, const plinth_world& world, double seconds) {
  return static_cast<std::uint32_t>(detail::due_steps(runner.owed_steps, seconds, world.read(), runner.max_catch_up));
}

float runner_alpha(const RunnerHandle& runner) { return detail::alpha_of(runner.owed_steps); }

std::unique_ptr<HistoryHandle> history_create(std::uint32_t capacity) {
  return std::make_unique<HistoryHandle>(capacity);
}

void history_save(HistoryHandle& history, const plinth_world& world) { history.history.save(world.read()); }

void history_restore(HistoryHandle& history, plinth_world& world, std::uint64_t step) {
  history.history.restore(world.owned(), step);
}

std::unique_ptr<plinth_snapshot> history_at(const HistoryHandle& history, std::uint64_t step) {
  return std::unique_ptr<plinth_snapshot>(new plinth_snapshot{history.history.at(step)});
}

std::vector<std::uint64_t> history_steps(const HistoryHandle& history) {
  std::vector<std::uint64_t> steps;
  for (const Snapshot& snapshot : history.history.snapshots()) steps.push_back(snapshot.step_count());
  return steps;
}

}  // namespace plinth::capi

float plinth_portable_sin(float angle) { return plinth::portable::sin(angle); }
float plinth_portable_cos(float angle) { return plinth::portable::cos(angle); }
float plinth_portable_atan2(float y, float x) { return plinth::portable::atan2(y, x); }
