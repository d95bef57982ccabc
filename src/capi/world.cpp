#include <algorithm>
#include <bit>
#include <cmath>

#include "capi/handles.hpp"
#include "world/step_clock.hpp"

namespace plinth::capi {
namespace {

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

/// The C struct has the same fields in the same order, with a word for each flag.
plinth_character_state to_c(const CharacterState& state) {
  plinth_character_state result{};
  auto* end = reinterpret_cast<std::byte*>(&result);
  schema::for_each_field(state, [&]<class Value>(const schema::FieldInfo& /*info*/, const Value& member) {
    const std::conditional_t<std::is_same_v<Value, bool>, plinth_bool, Value> value = member;
    static_assert(wire::Plain<std::remove_const_t<decltype(value)>>);
    std::memcpy(end, &value, sizeof value);
    end += sizeof value;
  });
  return result;
}

}  // namespace
}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_world_create(const plinth_world_settings* settings, size_t settings_size, plinth_pool* pool,
                                  plinth_world** world) {
  return guarded([&] {
    plinth_world*& result = output(world, "world");
    const plinth_world_settings chosen = take(settings, settings_size, plinth_default_world_settings(), "settings");
    result = new plinth_world{
        .own = std::make_shared<plinth::World>(std::bit_cast<plinth::WorldSettings>(chosen), executor_of(pool))};
  });
}

void plinth_world_destroy(plinth_world* world) {
  if (world != nullptr && world->own) delete world;
}

plinth_status plinth_world_apply(plinth_world* world, const void* commands, size_t size) {
  return guarded([&]() -> plinth_status {
    const auto bytes = array<const std::byte>(commands, size, "commands");
    const auto refusals = need(world, "world").owned().apply(bytes);
    keep_refusals(*world, refusals);
    if (refusals.empty()) return PLINTH_OK;
    return fail(PLINTH_REFUSED, world->refusals.front().message);
  });
}

plinth_status plinth_world_refusals(const plinth_world* world, const plinth_refusal** refusals, size_t* count) {
  return lend(refusals, count, [&] { return std::span(need(world, "world").refusals); });
}

plinth_status plinth_world_step(plinth_world* world, plinth_step_report* report, size_t report_size) {
  return guarded([&] {
    const auto step = [&]() -> plinth_step_report {
      const plinth::StepReport result = need(world, "world").owned().step();
      world->warning = result.warning;
      return {result.contacts_overflowed, result.dropped_events, world->warning.c_str()};
    };
    if (report != nullptr) {
      give(report, report_size, "report", step);
    } else {
      step();
    }
  });
}

plinth_status plinth_world_hash(const plinth_world* world, uint64_t* hash) {
  return guarded([&] { need(hash, "hash") = need(world, "world").read().hash(); });
}

plinth_status plinth_world_get_info(const plinth_world* world, plinth_world_info* info, size_t info_size) {
  return guarded([&] {
    const plinth::World& source = need(world, "world").read();
    give(info, info_size, "info", [&] { return plinth_world_info{source.step_count(), source.revision()}; });
  });
}

plinth_status plinth_world_get_settings(const plinth_world* world, plinth_world_settings* settings,
                                        size_t settings_size) {
  return guarded([&] {
    const plinth::World& source = need(world, "world").read();
    give(settings, settings_size, "settings", [&] { return std::bit_cast<plinth_world_settings>(source.settings()); });
  });
}

plinth_status plinth_world_table(const plinth_world* world, plinth_table table, const uint32_t** words, size_t* count) {
  return lend(words, count, [&] {
    const std::span<const std::byte> bytes = table_of(need(world, "world").read(), table);
    return std::span(reinterpret_cast<const std::uint32_t*>(bytes.data()), bytes.size() / sizeof(std::uint32_t));
  });
}

plinth_status plinth_world_row(const plinth_world* world, uint32_t id, const plinth_body_row** row) {
  return guarded([&] {
    const plinth_body_row*& result = output(row, "row");
    result = reinterpret_cast<const plinth_body_row*>(need(world, "world").read().row(plinth::BodyId{id}));
  });
}

plinth_status plinth_world_read_bodies(const plinth_world* world, plinth_body_row* rows, size_t capacity,
                                       size_t* count) {
  return guarded([&] {
    std::size_t& total = output(count, "count");
    total = need(world, "world").read().read_bodies(array<plinth::BodyRow>(rows, capacity, "rows"));
    return fits(total, capacity, "rows");
  });
}

plinth_status plinth_world_character_state(const plinth_world* world, uint32_t id, plinth_character_state* state,
                                           size_t state_size, plinth_bool* found) {
  return guarded([&] {
    plinth_bool& is_character = output(found, "found");
    const auto source = need(world, "world").read().character_state(plinth::BodyId{id});
    give(state, state_size, "state", [&] { return to_c(source.value_or(plinth::CharacterState{})); });
    is_character = source.has_value();
  });
}

plinth_status plinth_world_debug_lines(plinth_world* world, const plinth_debug_view* view, size_t view_size,
                                       const plinth_line** lines, size_t* count) {
  return plinth_world_interpolated_debug_lines(world, view, view_size, 1, lines, count);
}

plinth_status plinth_world_interpolated_debug_lines(plinth_world* world, const plinth_debug_view* view,
                                                    size_t view_size, float alpha, const plinth_line** lines,
                                                    size_t* count) {
  return lend(lines, count, [&] {
    if (!need(world, "world").lines) world->lines.emplace(world->read());
    if (std::isnan(alpha)) throw plinth::Error("alpha: must be a number, got NaN");
    std::vector<plinth::Pose> poses;
    if (alpha < 1) {
      for (const plinth::BodyRow& row : world->read().bodies()) {
        poses.push_back(plinth::detail::interpolated_pose(world->read(), row, std::max(alpha, 0.0F)));
      }
    }
    return world->lines->update(view_from(take(view, view_size, plinth_default_debug_view(), "view")), poses);
  });
}
