// The Node-API back end: `Backend` of src/backend.ts, over the C ABI. It lends JavaScript no memory of its own.
#include <new>
#include <string>

#include "calls.hpp"

namespace plinth::addon {
namespace {

/// From its wire form, which it borrows the `ignore` list from.
plinth_query_filter filter_in(Words words) {
  constexpr std::size_t length_at = offsetof(plinth_query_filter, ignore) / sizeof(std::uint32_t);
  require(words.size() > length_at && words[length_at] < words.size() - length_at);
  plinth_query_filter filter{};
  std::memcpy(&filter, words.data(), offsetof(plinth_query_filter, ignore));
  filter.ignore = {words.data() + length_at + 1, words[length_at]};
  return filter;
}

plinth_world_settings* settings_in(Words words) { return reinterpret_cast<plinth_world_settings*>(words.data()); }

void set_error_maker(Js js, napi_value maker) {
  ok(napi_create_reference(js.env, maker, 1, &js.holdings().error_maker));
}

napi_value identity(Js js) { return js((plinth_version() + ("/" + std::to_string(plinth_definitions()))).c_str()); }

const char* simulation_id(Js) { return plinth_simulation_id(); }

plinth_pool* create_pool(Js js, std::uint32_t threads) {
  return make<plinth_pool, plinth_pool_destroy>(js, plinth_pool_create, threads);
}

plinth_world* create_world(Js js, Words settings, plinth_pool* pool) {
  return make<plinth_world, plinth_world_destroy>(js, plinth_world_create, settings_in(settings), settings.size_bytes(),
                                                  pool);
}

void destroy(Js js, std::uint32_t /*kind*/, void* handle) { js.holdings().release(handle); }

napi_value apply(Js js, plinth_world* world, Bytes commands) {
  const plinth_status status = plinth_world_apply(world, commands.data(), commands.size());
  if (status != PLINTH_REFUSED) {
    check(status);
    return nullptr;
  }
  napi_value list = js.make(napi_create_array);
  std::uint32_t count = 0;
  for (const plinth_refusal& refusal : borrow<plinth_refusal>(plinth_world_refusals, world)) {
    ok(napi_set_element(js.env, list, count++,
                        js.object({{"index", js(refusal.index)},
                                   {"op", js(refusal.op)},
                                   {"field", js(refusal.field)},
                                   {"reason", js(refusal.reason)},
                                   {"message", js(refusal.message)}})));
  }
  return list;
}

napi_value step(Js js, plinth_world* world) {
  const auto report = get_sized<plinth_step_report>(plinth_world_step, world);
  if (report.contacts_overflowed == 0 && report.dropped_events == 0 && *report.warning == '\0') return nullptr;
  return js.object({{"contactsOverflowed", js(report.contacts_overflowed != 0)},
                    {"droppedEvents", js(report.dropped_events)},
                    {"warning", js(report.warning)}});
}

napi_value hash(Js js, plinth_world* world) { return hash_to_js(js, get<std::uint64_t>(plinth_world_hash, world)); }

void info(Js, plinth_world* world, std::span<double> into) {
  require(into.size() >= 2);
  const auto found = get_sized<plinth_world_info>(plinth_world_get_info, world);
  into[0] = static_cast<double>(found.step_count);
  into[1] = static_cast<double>(found.revision);
}

void settings(Js, plinth_world* world, Words into) {
  check(plinth_world_get_settings(world, settings_in(into), into.size_bytes()));
}

std::uint64_t read_table(Js, plinth_world* world, std::uint32_t table, Words into) {
  return copy_out(borrow<std::uint32_t>(plinth_world_table, world, table), into);
}

bool read_changed(Js, plinth_world* world, std::span<plinth_body_row> into) {
  const auto rows = borrow<plinth_body_row>(plinth_world_bodies, world);
  if (rows.size() != into.size()) return false;
  for (const std::uint32_t index : borrow<std::uint32_t>(plinth_world_changed_rows, world)) into[index] = rows[index];
  return true;
}

bool character_state(Js, plinth_world* world, std::uint32_t id, Words into) {
  auto* state = reinterpret_cast<plinth_character_state*>(into.data());
  return get<plinth_bool>(plinth_world_character_state, world, id, state, into.size_bytes()) != 0;
}

std::uint64_t debug_lines(Js, plinth_world* world, std::span<const plinth_debug_view> view, double alpha, Words into) {
  require(!view.empty());
  return copy_out(borrow<plinth_line>(plinth_world_interpolated_debug_lines, world, view.data(), sizeof view[0],
                                      static_cast<float>(alpha)),
                  into);
}

const plinth_queries* queries(Js, plinth_world* world) { return plinth_world_queries(world); }

plinth_queries* rewind_world(Js js, plinth_world* world, plinth_snapshot* snapshot) {
  return make<plinth_queries, plinth_queries_destroy>(js, plinth_world_rewind, world, snapshot);
}

std::uint64_t ask(Js, plinth_queries* scene, plinth_query query, std::uint32_t words, Words input,
                  std::span<plinth_hit> hits, Words surfaces) {
  require(words <= input.size() && surfaces.size() <= hits.size());
  const plinth_query_filter filter = filter_in(input.subspan(words));
  std::size_t count = 0;
  const plinth_status status = plinth_queries_ask(scene, query, input.data(), input.first(words).size_bytes(), &filter,
                                                  sizeof filter, hits.data(), surfaces.data(), surfaces.size(), &count);
  if (status != PLINTH_SHORT_BUFFER) check(status);
  return count;
}

void ask_batch(Js, plinth_queries* scene, plinth_query query, Words inputs, Words filter_words,
               std::span<plinth_hit> hits, Words surfaces, Words counts) {
  if (counts.empty()) return;
  require(surfaces.size() <= hits.size());
  const plinth_query_filter filter = filter_in(filter_words);
  check(plinth_queries_ask_batch(scene, query, inputs.data(), inputs.size_bytes() / counts.size(), counts.size(),
                                 &filter, sizeof filter, hits.data(), surfaces.data(), surfaces.size(), counts.data()));
}

void raycast_batch(Js, plinth_queries* scene, Words filter_words, std::span<const plinth_ray> rays,
                   std::span<plinth_ray_result> results) {
  const plinth_query_filter filter = filter_in(filter_words);
  check(plinth_queries_raycast_batch(scene, rays.data(), rays.size(), &filter, sizeof filter, results.data(),
                                     results.size()));
}

plinth_snapshot* save(Js js, plinth_world* world) {
  return make<plinth_snapshot, plinth_snapshot_destroy>(js, plinth_world_save, world);
}
void restore(Js, plinth_world* world, plinth_snapshot* snapshot) { check(plinth_world_restore(world, snapshot)); }
Bytes snapshot_to_bytes(Js, plinth_snapshot* snapshot) {
  return borrow<std::uint8_t>(plinth_snapshot_to_bytes, snapshot);
}

plinth_snapshot* snapshot_from_bytes(Js js, Bytes bytes) {
  return make<plinth_snapshot, plinth_snapshot_destroy>(js, plinth_snapshot_from_bytes, bytes.data(), bytes.size());
}

napi_value snapshot_info(Js js, plinth_snapshot* snapshot, Words into) {
  check(plinth_snapshot_get_settings(snapshot, settings_in(into), into.size_bytes()));
  const auto found = get_sized<plinth_snapshot_info>(plinth_snapshot_get_info, snapshot);
  return js.object({{"stepCount", js(found.step_count)}, {"exact", js(found.exact != 0)}});
}

void start_recording(Js, plinth_world* world) { check(plinth_world_start_recording(world)); }
void stop_recording(Js, plinth_world* world) { check(plinth_world_stop_recording(world)); }
Bytes take_recording(Js, plinth_world* world) { return borrow<std::uint8_t>(plinth_world_take_recording, world); }

plinth_replay* create_replay(Js js, Bytes bytes, plinth_pool* pool) {
  return make<plinth_replay, plinth_replay_destroy>(js, plinth_replay_create, bytes.data(), bytes.size(), pool);
}

bool replay_step(Js, plinth_replay* replay) { return get<plinth_bool>(plinth_replay_step, replay) != 0; }

void replay_seek(Js, plinth_replay* replay, double step_count) {
  check(plinth_replay_seek(replay, static_cast<std::uint64_t>(step_count)));
}

napi_value replay_info(Js js, plinth_replay* replay) {
  const auto found = get_sized<plinth_replay_info>(plinth_replay_get_info, replay);
  return js.object({{"steps", js(found.steps)},
                    {"divergedStep", js(found.diverged_step)},
                    {"diverged", js(found.diverged != 0)},
                    {"warnings", js(found.warnings)}});
}

plinth_world* replay_world(Js, plinth_replay* replay) { return plinth_replay_world(replay); }

}  // namespace
}  // namespace plinth::addon

NAPI_MODULE_INIT() {
  using namespace plinth::addon;
  Methods methods{
      method<set_error_maker>("setErrorMaker"),
      method<identity>("identity"),
      method<simulation_id>("simulationId"),
      method<create_pool>("createPool"),
      method<create_world>("createWorld"),
      method<destroy>("destroy"),
      method<apply>("apply"),
      method<step>("step"),
      method<hash>("hash"),
      method<info>("info"),
      method<settings>("settings"),
      method<read_table>("read"),
      method<read_changed>("readChanged"),
      method<character_state>("characterState"),
      method<debug_lines>("debugLines"),
      method<queries>("queries"),
      method<rewind_world>("rewind"),
      method<ask>("ask"),
      method<ask_batch>("askBatch"),
      method<raycast_batch>("raycastBatch"),
      method<save>("save"),
      method<restore>("restore"),
      method<snapshot_to_bytes>("snapshotToBytes"),
      method<snapshot_from_bytes>("snapshotFromBytes"),
      method<snapshot_info>("snapshotInfo"),
      method<start_recording>("startRecording"),
      method<stop_recording>("stopRecording"),
      method<take_recording>("takeRecording"),
      method<create_replay>("createReplay"),
      method<replay_step>("replayStep"),
      method<replay_seek>("replaySeek"),
      method<replay_info>("replayInfo"),
      method<replay_world>("replayWorld"),
  };
  for (const Methods& more : {streaming_methods(), ragdoll_methods(), function_methods()})
    methods.insert(methods.end(), more.begin(), more.end());
  auto* holdings = new (std::nothrow) Holdings;
  const napi_finalize free_all = [](napi_env, void* data, void*) { delete static_cast<Holdings*>(data); };
  if (holdings == nullptr || napi_set_instance_data(env, holdings, free_all, nullptr) != napi_ok) {
    delete holdings;
    return nullptr;
  }
  return napi_define_properties(env, exports, methods.size(), methods.data()) == napi_ok ? exports : nullptr;
}
