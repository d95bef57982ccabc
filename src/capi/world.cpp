#include <cmath>

#include "capi/handles.hpp"

namespace plinth::capi {
namespace {

// A caller built against an older header passes a shorter struct, down to this first one.
constexpr std::size_t first_settings_size = 40;
static_assert(sizeof(plinth_world_settings) == sizeof(WorldSettings));

void check_settings_size(std::size_t size) {
  if (size >= first_settings_size && size <= sizeof(WorldSettings) && size % 4 == 0) return;
  throw Failure(PLINTH_WRONG_SIZE, "settings_size: must be sizeof(plinth_world_settings), which is " +
                                       std::to_string(sizeof(WorldSettings)) + " here, got " + std::to_string(size));
}

void keep_refusals(plinth_world& world, std::span<const Refusal> refusals) {
  world.refusals.clear();
  world.refusal_text.clear();
  world.refusal_text.reserve(refusals.size());
  for (const Refusal& refusal : refusals) {
    const auto& [op, field, reason, message] = world.refusal_text.emplace_back(
        std::array{std::string(refusal.op), refusal.field, refusal.reason, refusal.message()});
    world.refusals.push_back({op.c_str(), field.c_str(), reason.c_str(), message.c_str(), refusal.index});
  }
}

DebugView view_from(const plinth_debug_view& view) {
  if (view.shapes > PLINTH_DEBUG_SHAPES_BOUNDS) throw Error("view.shapes: is not a PLINTH_DEBUG_SHAPES_ value");
  if (view.contacts > PLINTH_DEBUG_CONTACTS_ALL) throw Error("view.contacts: is not a PLINTH_DEBUG_CONTACTS_ value");
  if (!std::isfinite(view.marker_size) || view.marker_size < 0)
    throw Error("view.marker_size: must be finite and at least 0");
  return {static_cast<DebugShapes>(view.shapes), static_cast<DebugContacts>(view.contacts), view.joints != 0,
          view.marker_size};
}

}  // namespace

void give_settings(const WorldSettings& settings, plinth_world_settings* out, std::size_t size) {
  need(out, "settings");
  check_settings_size(size);
  std::memcpy(out, &settings, size);
}

}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_world_create(const plinth_world_settings* settings, size_t settings_size, plinth_pool* pool,
                                  plinth_world** world) {
  return guarded([&] {
    plinth_world*& result = output(world, "world");
    plinth::WorldSettings chosen;
    if (settings != nullptr) {
      check_settings_size(settings_size);
      std::memcpy(static_cast<void*>(&chosen), settings, settings_size);
    }
    result = new plinth_world{.own = plinth::World(chosen, executor_of(pool))};
  });
}

void plinth_world_destroy(plinth_world* world) {
  if (world != nullptr && world->own) delete world;
}

plinth_status plinth_world_apply(plinth_world* world, const void* commands, size_t size) {
  return guarded([&]() -> plinth_status {
    const auto bytes = array<const std::byte>(commands, size, "commands");
    const auto refusals = need(world, "world").change().apply(bytes);
    keep_refusals(*world, refusals);
    if (refusals.empty()) return PLINTH_OK;
    return fail(PLINTH_REFUSED, world->refusals.front().message);
  });
}

plinth_status plinth_world_refusals(const plinth_world* world, const plinth_refusal** refusals, size_t* count) {
  return lend(refusals, count, [&] { return std::span(need(world, "world").refusals); });
}

plinth_status plinth_world_step(plinth_world* world, plinth_step_report* report) {
  return guarded([&] {
    const plinth::StepReport result = need(world, "world").change().step();
    world->warning = result.warning;
    if (report != nullptr) *report = {result.contacts_overflowed, result.dropped_events, world->warning.c_str()};
  });
}

plinth_status plinth_world_hash(const plinth_world* world, uint64_t* hash) {
  return guarded([&] { need(hash, "hash") = need(world, "world").read().hash(); });
}

plinth_status plinth_world_get_info(const plinth_world* world, plinth_world_info* info) {
  return guarded([&] {
    const plinth::World& source = need(world, "world").read();
    need(info, "info") = {source.step_count(), source.revision()};
  });
}

plinth_status plinth_world_get_settings(const plinth_world* world, plinth_world_settings* settings,
                                        size_t settings_size) {
  return guarded([&] { give_settings(need(world, "world").read().settings(), settings, settings_size); });
}

plinth_status plinth_world_bodies(const plinth_world* world, const plinth_body_row** rows, size_t* count) {
  return lend(rows, count, [&] { return need(world, "world").read().bodies(); });
}

plinth_status plinth_world_read_bodies(const plinth_world* world, plinth_body_row* rows, size_t capacity,
                                       size_t* count) {
  return guarded([&] {
    std::size_t& total = output(count, "count");
    total = need(world, "world").read().read_bodies(array<plinth::BodyRow>(rows, capacity, "rows"));
    return fits(total, capacity, "rows");
  });
}

plinth_status plinth_world_changed_rows(const plinth_world* world, const uint32_t** indices, size_t* count) {
  return lend(indices, count, [&] { return need(world, "world").read().changed_rows(); });
}

plinth_status plinth_world_teleported(const plinth_world* world, const uint32_t** ids, size_t* count) {
  return lend(ids, count, [&] { return need(world, "world").read().teleported(); });
}

plinth_status plinth_world_characters(const plinth_world* world, const plinth_character_row** rows, size_t* count) {
  return lend(rows, count, [&] { return need(world, "world").read().characters(); });
}

plinth_status plinth_world_joints(const plinth_world* world, const plinth_joint_row** rows, size_t* count) {
  return lend(rows, count, [&] { return need(world, "world").read().joints(); });
}

plinth_status plinth_world_events(const plinth_world* world, const plinth_event** events, size_t* count) {
  return lend(events, count, [&] { return need(world, "world").read().events(); });
}

plinth_status plinth_world_debug_lines(plinth_world* world, const plinth_debug_view* view, const plinth_line** lines,
                                       size_t* count) {
  return lend(lines, count, [&] {
    if (!need(world, "world").lines) world->lines.emplace(world->read());
    return world->lines->update(view_from(need(view, "view")));
  });
}
