// Converts a level's layer and mask bits to what components have: one layer for a body, and one mask for a layer.
#pragma once

#include "assets/level/layers.hpp"

namespace plinth::assets {

class LayerMatrix {
 public:
  /// Each different pair of bits takes a layer. Absent when none is left.
  [[nodiscard]] std::optional<std::uint32_t> index_for(LayerBits bits);
  [[nodiscard]] std::vector<std::uint32_t> masks() const;

 private:
  /// Layer 0 is kept for the game's own bodies.
  std::array<std::optional<LayerBits>, 32> layers_{LayerBits{}};
};

}  // namespace plinth::assets
