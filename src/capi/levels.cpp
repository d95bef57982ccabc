#include <bit>

#include "capi/handles.hpp"

namespace plinth::capi {

plinth_level* handle_of(PreparedLevel level) {
  std::unique_ptr<plinth_level> handle(new plinth_level{std::move(level)});
  const LevelNames& names = handle->level.names();
  auto& lists = handle->names;
  for (const auto& [name, id] : names.body_ids) lists[PLINTH_NAMES_BODIES].push_back({name.c_str(), id.value});
  for (const auto& [name, id] : names.joint_ids) lists[PLINTH_NAMES_JOINTS].push_back({name.c_str(), id.value});
  for (const auto& [name, bit] : names.layers) lists[PLINTH_NAMES_LAYERS].push_back({name.c_str(), bit});
  for (std::uint32_t surface = 0; surface < names.surfaces.size(); ++surface) {
    const std::string& name = names.surfaces[surface];
    if (!name.empty()) lists[PLINTH_NAMES_SURFACES].push_back({name.c_str(), surface});
  }
  return handle.release();
}

}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_level_create(const void* commands, size_t size, plinth_level** level) {
  return guarded([&] {
    plinth_level*& result = output(level, "level");
    plinth::LevelDescription description;
    for (const plinth::Command& command : plinth::decode(array<const std::byte>(commands, size, "commands"))) {
      description.commands.push(command);
    }
    result = handle_of(plinth::PreparedLevel(description));
  });
}

plinth_status plinth_level_from_cooked(const void* bytes, size_t size, plinth_level** level) {
  return guarded([&] {
    plinth_level*& result = output(level, "level");
    result = handle_of(plinth::PreparedLevel::from_cooked(array<const std::byte>(bytes, size, "bytes")));
  });
}

plinth_status plinth_level_cook(const plinth_level* level, const uint8_t** bytes, size_t* size) {
  return lend(bytes, size, [&] {
    const std::scoped_lock lock(need(level, "level").cooked_lock);
    if (level->cooked.empty()) level->cooked = level->level.cook();
    return std::span(level->cooked);
  });
}

void plinth_level_destroy(plinth_level* level) { delete level; }

plinth_status plinth_level_get_info(const plinth_level* level, plinth_level_info* info, size_t info_size) {
  return guarded([&] {
    const plinth::PreparedLevel& source = need(level, "level").level;
    give(info, info_size, "info", [&]() -> plinth_level_info {
      const plinth::Bounds bounds = source.bounds();
      return {source.key(), static_cast<std::uint32_t>(source.body_ids().size()), source.last_id(),
              std::bit_cast<plinth_vec3>(bounds.min), std::bit_cast<plinth_vec3>(bounds.max)};
    });
  });
}

plinth_status plinth_level_names(const plinth_level* level, uint32_t kind, const plinth_name** names, size_t* count) {
  return lend(names, count, [&] {
    if (kind >= need(level, "level").names.size()) throw plinth::Error("kind: is not a PLINTH_NAMES_ value");
    return std::span(level->names[kind]);
  });
}

plinth_status plinth_world_add_level(plinth_world* world, const plinth_level* level, const plinth_placement* placement,
                                     size_t placement_size) {
  return guarded([&] {
    const plinth::PreparedLevel& source = need(level, "level").level;
    const plinth_placement place = take(placement, placement_size, plinth_default_placement(), "placement");
    need(world, "world").owned().add_level(source, {std::bit_cast<plinth::Pose>(place.pose), place.id_offset});
  });
}

plinth_status plinth_world_remove_level(plinth_world* world, const plinth_level* level, uint32_t id_offset) {
  return guarded([&] {
    const plinth::PreparedLevel& source = need(level, "level").level;
    need(world, "world").owned().remove_level(source, {.id_offset = id_offset});
  });
}

plinth_status plinth_world_add_level_shape(plinth_world* world, uint32_t id, const plinth_level* level, uint32_t body) {
  return guarded([&] {
    const plinth::PreparedLevel& source = need(level, "level").level;
    const plinth::BodyId owner = body == 0 && !source.body_ids().empty() ? source.body_ids()[0] : plinth::BodyId{body};
    need(world, "world").owned().add_shape(plinth::ShapeId{id}, source.shape_of(owner));
  });
}
