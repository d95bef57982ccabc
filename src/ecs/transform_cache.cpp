#include "ecs/transform_cache.hpp"

#include <ranges>

namespace plinth::ecs::detail {

Transform TransformCache::place(NodeIndex index, NodeIndex ancestor, const Transform& base) {
  if (index == ancestor) return base;
  if (ancestor == no_node && tree_[index].parent == no_node) return local(index);
  return compose(index, ancestor, base).place;
}

Transform TransformCache::local(NodeIndex index) const {
  const entt::entity entity = tree_[index].entity;
  return transforms_.contains(entity) ? transforms_.get(entity) : Transform{};
}

TransformCache::Known TransformCache::compose(NodeIndex index, NodeIndex ancestor, const Transform& base) {
  if (known_.size() < tree_.nodes().size()) known_.resize(tree_.nodes().size());
  chain_.clear();
  for (; index != ancestor && known_[index].pass != pass_; index = tree_[index].parent) chain_.push_back(index);
  Known above = index == ancestor ? Known{pass_, 0, base} : known_[index];
  for (const NodeIndex at : chain_ | std::views::reverse) {
    above = known_[at] = {pass_, above.depth + 1, above.place * local(at)};
  }
  return above;
}

}  // namespace plinth::ecs::detail
