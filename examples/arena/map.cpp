#include "map.hpp"

namespace arena {
namespace {

/// Rolling ground, 12 m wide: gravel on every third strip, and grass on the rest. Its ends are level, so tiles join.
HeightField rolling_ground(std::uint32_t tile) {
  constexpr std::uint32_t columns = 17, rows = 13;
  HeightField ground{.columns = columns, .spacing = tile_length / (columns - 1)};
  for (std::uint32_t z = 0; z < rows; ++z) {
    for (std::uint32_t x = 0; x < columns; ++x) {
      const bool at_end = x == 0 || x == columns - 1;
      ground.heights.push_back(at_end ? 0 : 0.03F * static_cast<float>((x * 3 + z * 2 + tile) % 5));
      if (x + 1 < columns && z + 1 < rows) ground.surfaces.push_back(x / 2 % 3 == 0 ? gravel : grass);
    }
  }
  return ground;
}

/// This runs on another thread. A game would call `PreparedLevel::load_cooked` here.
PreparedLevel build_tile(std::uint32_t tile) {
  LevelDescription level{.name = "tile " + std::to_string(tile)};
  std::uint32_t count = 0;
  const auto add = [&](Geometry geometry, Vec3 position, Surface surface, Vec3 one_way = {}) {
    ++count;
    level.commands.push(AddShape{.id = ShapeId{count}, .geometry = std::move(geometry)});
    level.commands.push(AddBody{.id = BodyId{count},
                                .shape = ShapeId{count},
                                .type = BodyType::static_,
                                .position = position,
                                .surface = surface,
                                .one_way = one_way});
  };
  add(rolling_ground(tile), {}, grass);
  // Two steps up, and then a deck that can be jumped onto from below.
  add(Box{{1.5F, 0.15F, 2}}, {7.5F, 0.15F, 2}, stone);
  add(Box{{1, 0.15F, 2}}, {8, 0.45F, 2}, stone);
  add(Box{{2, 0.05F, 2}}, {12, 1.2F, 2}, wood, {0, 1, 0});
  // Two fences down the middle, of four panels each.
  constexpr std::array panels{glass, wood, glass, concrete, wood};
  for (std::uint32_t i = 0; i < 4; ++i) {
    const float x = 2 + 4 * static_cast<float>(i);
    add(Box{{2, 2, 0.01F}}, {x, 2, 5}, panels[(tile + i) % panels.size()]);
    add(Box{{2, 2, 0.01F}}, {x, 2, 7}, i % 2 == 0 ? glass : wood);
  }
  return PreparedLevel(level);
}

/// A tile's ids follow from its index, so they are the same on every machine, whatever order the tiles come in.
LevelPlacement placement_of(std::uint32_t tile) {
  return {.pose = {{tile_length * static_cast<float>(tile), 0, 0}}, .id_offset = 100 * (tile + 1)};
}

}  // namespace

void TileStreamer::update(World& world, float focus_x) {
  const auto index_at = [](float x) { return static_cast<std::uint32_t>(std::max(x, 0.0F) / tile_length); };
  const std::uint32_t first = index_at(focus_x - reach_ - tile_length);
  const std::uint32_t last = index_at(focus_x + reach_ + tile_length);

  // The tiles that are dropped are farther off than those that are needed, so pacing over a border streams nothing.
  for (auto entry = tiles_.begin(); entry != tiles_.end();) {
    const auto& [index, tile] = *entry;
    const bool is_far = index < first || index > last;
    if (is_far && tile.in_world) {
      world.remove_level(tile.level.get(), placement_of(index));
      ++removed_;
    }
    entry = is_far ? tiles_.erase(entry) : std::next(entry);
  }

  for (std::uint32_t index = first; index <= last; ++index) {
    Tile& tile = tiles_[index];
    if (!tile.level.valid()) tile.level = std::async(std::launch::async, build_tile, index);
    if (tile.in_world || index < index_at(focus_x - reach_) || index > index_at(focus_x + reach_)) continue;
    // It is long since built, unless the game has just begun.
    world.add_level(tile.level.get(), placement_of(index));
    tile.in_world = true;
    ++added_;
  }
}

}  // namespace arena
