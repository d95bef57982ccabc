// An endless street along +X, made of tiles that are streamed in and out around a point.
#pragma once

#include <future>
#include <plinth/streaming.hpp>

#include "rules.hpp"

namespace arena {

/// m along X.
inline constexpr float tile_length = 16;

class TileStreamer {
 public:
  /// Keeps the world's tiles within `reach` m of the focus.
  explicit TileStreamer(float reach) : reach_(reach) {}

  /// To be called before each step. Tiles are built on other threads, from a tile's length before they are needed.
  void update(World& world, float focus_x);

  [[nodiscard]] int added() const { return added_; }
  [[nodiscard]] int removed() const { return removed_; }

 private:
  struct Tile {
    std::shared_future<PreparedLevel> level;
    bool in_world = false;
  };

  float reach_;
  /// By index along the street.
  std::map<std::uint32_t, Tile> tiles_;
  int added_ = 0, removed_ = 0;
};

}  // namespace arena
