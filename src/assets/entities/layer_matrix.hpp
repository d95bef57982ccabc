// A level's layer and mask bits, as the one layer a body and the one mask a layer that components have.
#pragma once

#include "assets/level/layers.hpp"

namespace plinth::assets {

class LayerMatrix {
 public:
  /// Each different pair of bits takes a layer. Absent when none is left.
  [[nodiscard]] std::optional<std::uint32_t> index_for(LayerBits bits);
  [[nodiscard]] std::vector<std::uint32_t> masks() const;

 private:
  /// The first stays with the game's own bodies.
  std::array<std::optional<LayerBits>, 32> layers_{LayerBits{}};
};

}  // namespace plinth::assets
