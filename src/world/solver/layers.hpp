#pragma once

#include "world/solver/jolt.hpp"

#include <map>
#include <vector>

namespace plinth::detail {

/// Each has its own broad-phase tree, so that a search skips the kinds it cannot hit.
enum class Tree : std::uint8_t { fixed, moving, characters, sensors };
inline constexpr JPH::uint tree_count = 4;

struct Filter {
  std::uint32_t layer = 0;
  std::uint32_t mask = 0;

  [[nodiscard]] bool meets(Filter other) const { return (layer & other.mask) != 0 && (other.layer & mask) != 0; }
  friend auto operator<=>(const Filter&, const Filter&) = default;
};

struct LayerKey {
  Filter filter;
  Tree tree = Tree::fixed;
  friend auto operator<=>(const LayerKey&, const LayerKey&) = default;
};

/// Searches the given trees only.
class TreeFilter final : public JPH::BroadPhaseLayerFilter {
 public:
  TreeFilter(std::initializer_list<Tree> trees) {
    for (const Tree tree : trees) bits_ |= 1U << static_cast<unsigned>(tree);
  }
  [[nodiscard]] bool ShouldCollide(JPH::BroadPhaseLayer tree) const override {
    return ((bits_ >> tree.GetValue()) & 1U) != 0;
  }

 private:
  unsigned bits_ = 0;
};

/// Gives each distinct key in use one of Jolt's 16-bit object layers, and answers Jolt's questions about them.
class Layers final : public JPH::BroadPhaseLayerInterface,
                     public JPH::ObjectVsBroadPhaseLayerFilter,
                     public JPH::ObjectLayerPairFilter {
 public:
  static constexpr std::size_t capacity = 65535;

  [[nodiscard]] bool has_room_for(const LayerKey& key) const { return ids_.size() < capacity || ids_.contains(key); }
  JPH::ObjectLayer acquire(const LayerKey& key);
  void release(JPH::ObjectLayer layer);
  [[nodiscard]] const LayerKey& operator[](JPH::ObjectLayer layer) const { return entries_[layer].key; }
  [[nodiscard]] std::uint32_t population(Tree tree) const { return population_[static_cast<std::size_t>(tree)]; }

  [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return tree_count; }
  [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override;
  [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer layer, JPH::BroadPhaseLayer tree) const override;
  [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer first, JPH::ObjectLayer second) const override;
#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
  [[nodiscard]] const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer /*tree*/) const override { return "plinth"; }
#endif

 private:
  struct Entry {
    LayerKey key;
    std::uint32_t users = 0;
  };
  std::vector<Entry> entries_;
  std::vector<JPH::ObjectLayer> unused_;
  std::map<LayerKey, JPH::ObjectLayer> ids_;
  std::array<std::uint32_t, tree_count> population_{};
};

}  // namespace plinth::detail
