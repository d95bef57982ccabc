#pragma once

#include "assets/level/description.hpp"

namespace plinth::assets {

struct LayerBits {
  std::uint32_t layer = 1;
  std::uint32_t mask = all_layers;

  friend bool operator==(const LayerBits&, const LayerBits&) = default;
};

/// The bits for each filter, and last those for a collider that has none. Bit 0 stays with the game's own bodies.
/// Fills `by_name` with each system's bit.
[[nodiscard]] std::vector<LayerBits> assign_layers(Reading& reading, std::vector<CollisionFilter> filters,
                                                   std::map<std::string, std::uint32_t, std::less<>>& by_name);

}  // namespace plinth::assets
