#include "assets/level/layers.hpp"

#include <algorithm>
#include <set>

namespace plinth::assets {
namespace {

constexpr std::size_t layer_count = 32;

/// For each filter, whether it collides with some collider. Colliders with equal answers can share a bit.
using CollidesWith = std::vector<bool>;

class LayerTable {
 public:
  explicit LayerTable(const std::vector<CollisionFilter>& filters) : filters_(filters) {
    for (std::size_t i = 0; i < filters.size(); ++i) {
      for (const std::string& system : filters[i].listed) filters_listing_[system].push_back(i);
    }
    // A file cannot name the game's bodies, so only a filter that collides with nothing at all keeps them out.
    CollidesWith& game_bodies = bits_.emplace_back();
    for (const CollisionFilter& filter : filters) game_bodies.push_back(!filter.only || !filter.listed.empty());
  }

  [[nodiscard]] CollidesWith collides_with(const std::vector<std::string>& systems) const {
    CollidesWith result;
    for (const CollisionFilter& filter : filters_) result.push_back(!filter.only);
    for (const std::string& system : systems) {
      const auto found = filters_listing_.find(system);
      if (found == filters_listing_.end()) continue;
      for (const std::size_t filter : found->second) result[filter] = filters_[filter].only;
    }
    return result;
  }

  /// Whether `layer` is treated as `wanted` by every mask.
  [[nodiscard]] bool gives(std::uint32_t layer, const CollidesWith& wanted) const {
    for (std::size_t filter = 0; filter < wanted.size(); ++filter) {
      if (((mask(filter) & layer) != 0) != wanted[filter]) return false;
    }
    return true;
  }

  /// 0 when no bit is left.
  std::uint32_t bit_for(const CollidesWith& wanted, bool share) {
    auto found = share ? std::ranges::find(bits_, wanted) : bits_.end();
    if (found == bits_.end()) {
      if (bits_.size() == layer_count) return 0;
      found = bits_.insert(bits_.end(), wanted);
    }
    return 1U << static_cast<std::uint32_t>(found - bits_.begin());
  }

  [[nodiscard]] std::uint32_t mask(std::size_t filter) const {
    std::uint32_t result = 0;
    // A bit that the file does not use is treated like bit 0, that of the game's own bodies.
    for (std::size_t bit = 0; bit < layer_count; ++bit) {
      if (bits_[bit < bits_.size() ? bit : 0][filter]) result |= 1U << bit;
    }
    return result;
  }

 private:
  const std::vector<CollisionFilter>& filters_;
  std::map<std::string, std::vector<std::size_t>> filters_listing_;
  std::vector<CollidesWith> bits_;
};

/// Blender numbers its collision collections. The ones that a file skips keep their place, so that files can be mixed.
std::optional<std::vector<std::string>> as_blender_collections(const std::vector<std::string>& names) {
  constexpr int collection_count = 20;
  std::vector<std::string> collections;
  std::size_t found = 0;
  for (int i = 0; i < collection_count && found < names.size(); ++i) {
    found +=
        static_cast<std::size_t>(std::ranges::count(names, collections.emplace_back("System_" + std::to_string(i))));
  }
  return found == names.size() ? std::optional(collections) : std::nullopt;
}

std::vector<std::string> system_names(const std::vector<CollisionFilter>& filters) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const auto list : {&CollisionFilter::systems, &CollisionFilter::listed}) {
    for (const CollisionFilter& filter : filters) {
      for (const std::string& name : filter.*list) {
        if (seen.insert(name).second) names.push_back(name);
      }
    }
  }
  return names;
}

}  // namespace

std::vector<LayerBits> assign_layers(Reading& reading, std::vector<CollisionFilter> filters,
                                     std::map<std::string, std::uint32_t, std::less<>>& by_name) {
  // The work below grows with the square of this.
  constexpr std::size_t most_filters = 4096;
  if (filters.size() > most_filters)
    fail("collisionFilters", "has more than the limit of " + std::to_string(most_filters));
  filters.emplace_back();
  const std::vector<std::string> names = system_names(filters);
  const std::optional<std::vector<std::string>> collections = as_blender_collections(names);
  const auto in_several = std::ranges::count_if(filters, [](const auto& filter) { return filter.systems.size() > 1; });
  // One more may go to the colliders that are in no system.
  const bool few_bits_left = !collections && names.size() + static_cast<std::size_t>(in_several) + 1 >= layer_count;

  LayerTable table(filters);
  for (const std::string& name : collections.value_or(names)) {
    if (const std::uint32_t bit = table.bit_for(table.collides_with({name}), few_bits_left)) by_name[name] = bit;
  }
  std::vector<LayerBits> result;
  for (const CollisionFilter& filter : filters) {
    std::uint32_t layer = filter.systems.empty() ? 1 : 0;
    for (const std::string& name : filter.systems) layer |= by_name.contains(name) ? by_name[name] : 1;
    // A mask lets a collider through for any one of its bits, while notCollideWithSystems stops it for any one.
    if (const CollidesWith wanted = table.collides_with(filter.systems); !table.gives(layer, wanted)) {
      const std::uint32_t own = table.bit_for(wanted, true);
      layer = own != 0 ? own : layer;
      if (own == 0) {
        reading.warn(&filter == &filters.back() ? "the default collision filter"
                                                : "collisionFilters[" + std::to_string(result.size()) + "]",
                     "does not fit in 32 layers, so other filters may not treat it as written");
      }
    }
    result.push_back({layer});
  }
  for (std::size_t i = 0; i < result.size(); ++i) result[i].mask = table.mask(i);
  return result;
}

}  // namespace plinth::assets
