// The addon's levels, and snapshots against a base.
#include "calls.hpp"

namespace plinth::addon {
namespace {

plinth_level* create_level(Js js, Bytes commands) {
  return make<plinth_level, plinth_level_destroy>(js, plinth_level_create, commands.data(), commands.size());
}

plinth_level* level_from_cooked(Js js, Bytes bytes) {
  return make<plinth_level, plinth_level_destroy>(js, plinth_level_from_cooked, bytes.data(), bytes.size());
}

Bytes cook_level(Js, plinth_level* level) { return borrow<std::uint8_t>(plinth_level_cook, level); }

void level_info(Js, plinth_level* level, Words into) {
  const auto found = get_sized<plinth_level_info>(plinth_level_get_info, level);
  require(into.size_bytes() == sizeof found);
  std::memcpy(into.data(), &found, sizeof found);
}

napi_value level_names(Js js, plinth_level* level, std::uint32_t kind) {
  napi_value list = js.make(napi_create_array);
  std::uint32_t count = 0;
  for (const plinth_name& name : borrow<plinth_name>(plinth_level_names, level, kind)) {
    ok(napi_set_element(js.env, list, count++, js.object({{"text", js(name.text)}, {"number", js(name.number)}})));
  }
  return list;
}

void add_level(Js, plinth_world* world, plinth_level* level, std::span<const plinth_placement> placement) {
  require(!placement.empty());
  check(plinth_world_add_level(world, level, placement.data(), sizeof placement[0]));
}

void remove_level(Js, plinth_world* world, plinth_level* level, std::uint32_t id_offset) {
  check(plinth_world_remove_level(world, level, id_offset));
}

void add_level_shape(Js, plinth_world* world, std::uint32_t id, plinth_level* level, std::uint32_t body) {
  check(plinth_world_add_level_shape(world, id, level, body));
}

plinth_snapshot_base* base_from_snapshot(Js js, plinth_snapshot* snapshot) {
  return make<plinth_snapshot_base, plinth_snapshot_base_destroy>(js, plinth_snapshot_base_from_snapshot, snapshot);
}

plinth_snapshot_base* base_from_levels(Js js, napi_value list) {
  std::uint32_t count = 0;
  ok(napi_get_array_length(js.env, list, &count));
  std::vector<plinth_level*> levels(count);
  for (std::uint32_t i = 0; i < count; ++i) from_js(js.env, js.make(napi_get_element, list, i), levels[i]);
  return make<plinth_snapshot_base, plinth_snapshot_base_destroy>(js, plinth_snapshot_base_from_levels, levels.data(),
                                                                  levels.size());
}

napi_value base_key(Js js, plinth_snapshot_base* base) {
  return hash_to_js(js, get<std::uint64_t>(plinth_snapshot_base_key, base));
}

napi_value base_key_in(Js js, Bytes bytes) {
  return hash_to_js(js, get<std::uint64_t>(plinth_snapshot_base_key_in, bytes.data(), bytes.size()));
}

Bytes snapshot_to_bytes_against(Js, plinth_snapshot* snapshot, plinth_snapshot_base* base) {
  return borrow<std::uint8_t>(plinth_snapshot_to_bytes_against, snapshot, base);
}

plinth_snapshot* snapshot_from_bytes_against(Js js, Bytes bytes, plinth_snapshot_base* base) {
  return make<plinth_snapshot, plinth_snapshot_destroy>(js, plinth_snapshot_from_bytes_against, bytes.data(),
                                                        bytes.size(), base);
}

}  // namespace

Methods streaming_methods() {
  return {
      method<create_level>("createLevel"),
      method<level_from_cooked>("levelFromCooked"),
      method<cook_level>("cookLevel"),
      method<level_info>("levelInfo"),
      method<level_names>("levelNames"),
      method<add_level>("addLevel"),
      method<remove_level>("removeLevel"),
      method<add_level_shape>("addLevelShape"),
      method<base_from_snapshot>("baseFromSnapshot"),
      method<base_from_levels>("baseFromLevels"),
      method<base_key>("baseKey"),
      method<base_key_in>("baseKeyIn"),
      method<snapshot_to_bytes_against>("snapshotToBytesAgainst"),
      method<snapshot_from_bytes_against>("snapshotFromBytesAgainst"),
  };
}

}  // namespace plinth::addon
