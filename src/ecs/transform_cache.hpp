// Products of transforms down the hierarchy, each worked out once however many descendants ask for it.
#pragma once

#include <entt/entity/storage.hpp>

#include "ecs/tree.hpp"

namespace plinth::ecs::detail {

class TransformCache {
 public:
  TransformCache(const Tree& tree, const entt::storage<Transform>& transforms) : tree_(tree), transforms_(transforms) {}

  /// The product of the transforms below `ancestor`, down to the node, on top of `base`. Until `invalidate`, nodes
  /// that share a part of that path must be given the same `ancestor` and `base`.
  [[nodiscard]] Transform transform(NodeIndex index, NodeIndex ancestor = no_node, const Transform& base = {});
  /// How many nodes there are from a root down to this one.
  [[nodiscard]] std::uint32_t depth(NodeIndex index) {
    return index == no_node ? 0 : compose(index, no_node, {}).depth;
  }
  /// To be called when a transform or the hierarchy may have changed.
  void invalidate() { ++pass_; }

 private:
  /// It is valid only while its `pass` is the cache's.
  struct Entry {
    std::uint64_t pass = 0;
    std::uint32_t depth = 0;
    Transform transform{};
  };

  [[nodiscard]] Transform local(NodeIndex index) const;
  Entry compose(NodeIndex index, NodeIndex ancestor, const Transform& base);

  const Tree& tree_;
  const entt::storage<Transform>& transforms_;
  std::uint64_t pass_ = 1;
  /// By node.
  std::vector<Entry> entries_;
  std::vector<NodeIndex> chain_;
};

}  // namespace plinth::ecs::detail
