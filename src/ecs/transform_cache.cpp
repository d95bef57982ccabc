#include "ecs/transform_cache.hpp"

#include <ranges>

namespace plinth::ecs::detail {

Transform TransformCache::transform(NodeIndex index, NodeIndex ancestor, const Transform& base) {
  if (index == ancestor) return base;
  if (ancestor == no_node && tree_[index].parent == no_node) return local(index);
  return compose(index, ancestor, base).transform;
}

Transform TransformCache::local(NodeIndex index) const {
  const entt::entity entity = tree_[index].entity;
  return transforms_.contains(entity) ? transforms_.get(entity) : Transform{};
}

TransformCache::Entry TransformCache::compose(NodeIndex index, NodeIndex ancestor, const Transform& base) {
  if (entries_.size() < tree_.nodes().size()) entries_.resize(tree_.nodes().size());
  chain_.clear();
  for (; index != ancestor && entries_[index].pass != pass_; index = tree_[index].parent) chain_.push_back(index);
  Entry above = index == ancestor ? Entry{pass_, 0, base} : entries_[index];
  for (const NodeIndex at : chain_ | std::views::reverse) {
    above = entries_[at] = {pass_, above.depth + 1, above.transform * local(at)};
  }
  return above;
}

}  // namespace plinth::ecs::detail
