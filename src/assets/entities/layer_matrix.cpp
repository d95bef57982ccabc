#include "assets/entities/layer_matrix.hpp"

#include <algorithm>
#include <bit>

namespace plinth::assets {

std::optional<std::uint32_t> LayerMatrix::index_for(LayerBits bits) {
  const auto found = std::ranges::find(layers_, std::optional(bits));
  if (found != layers_.end()) return static_cast<std::uint32_t>(found - layers_.begin());
  const auto take = [&](std::size_t index) {
    layers_.at(index) = bits;
    return static_cast<std::uint32_t>(index);
  };
  const auto own = static_cast<std::size_t>(std::countr_zero(bits.layer));
  if (std::has_single_bit(bits.layer) && !layers_.at(own)) return take(own);
  // Takes the highest free layer, since the low ones match the bits of the file's collision systems.
  for (std::size_t index = layers_.size() - 1; index > 0; --index) {
    if (!layers_.at(index)) return take(index);
  }
  return {};
}

std::vector<std::uint32_t> LayerMatrix::masks() const {
  const auto bits_of = [&](std::size_t index) { return layers_.at(index).value_or(LayerBits{1U << index}); };
  std::vector<std::uint32_t> result(layers_.size());
  for (std::size_t one = 0; one < layers_.size(); ++one) {
    for (std::size_t other = 0; other < layers_.size(); ++other) {
      if ((bits_of(one).mask & bits_of(other).layer) != 0) result[one] |= 1U << other;
    }
  }
  return result;
}

}  // namespace plinth::assets
