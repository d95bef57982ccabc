#include "world/broad_phase/bounds_tree.hpp"

#include <numeric>

#include "world/platform/sort.hpp"

namespace plinth::detail {
namespace {

/// Widens a box so that rounding in a slab test cannot lose a hit.
Bounds with_rounding_margin(const Bounds& box) {
  // A fraction of the coordinates, worth about eight float roundings, and a floor in m for boxes near the origin.
  constexpr float relative_margin = 1e-6F;
  constexpr float absolute_margin = 1e-4F;
  const Vec3 margin = highest(absolute(box.min), absolute(box.max)) * relative_margin + splat(absolute_margin);
  return {box.min - margin, box.max + margin};
}

float half_area(const Bounds& box) {
  const Vec3 size = box.max - box.min;
  return size.x * size.y + size.y * size.z + size.z * size.x;
}

/// The ten bits of a fraction from 0 to 1, each followed by two zeros.
std::uint32_t spread_bits(float fraction) {
  auto bits = static_cast<std::uint32_t>(std::clamp(fraction, 0.0F, 1.0F) * 1023);
  bits = (bits | bits << 16U) & 0x030000FFU;
  bits = (bits | bits << 8U) & 0x0300F00FU;
  bits = (bits | bits << 4U) & 0x030C30C3U;
  return (bits | bits << 2U) & 0x09249249U;
}

}  // namespace

void BoundsTree::Node::set_box(std::size_t i, const Bounds& box) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    sides[axis][i] = component(box.min, axis);
    sides[axis + 3][i] = component(box.max, axis);
  }
}

Bounds BoundsTree::Node::whole() const {
  Bounds all = no_bounds;
  for (std::size_t i = 0; i < count; ++i) all = merged(all, box(i));
  return all;
}

std::uint32_t BoundsTree::new_node() {
  if (free_nodes_.empty()) {
    nodes_.emplace_back();
    free_nodes_.reserve(nodes_.capacity());
    return static_cast<std::uint32_t>(nodes_.size() - 1);
  }
  const std::uint32_t node = free_nodes_.back();
  free_nodes_.pop_back();
  nodes_[node] = {};
  return node;
}

void BoundsTree::set_child(std::uint32_t node, std::size_t index, const Child& child) {
  nodes_[node].children[index] = child.child;
  nodes_[node].set_box(index, child.box);
  place_of(child.child) = {node, static_cast<std::uint16_t>(index)};
}

void BoundsTree::insert(Slot slot, const Bounds& box) {
  // An insertion loosens the tree about as much as this many moves.
  constexpr std::size_t insertion_cost = 6;
  if (slot >= places_.size()) places_.resize(std::size_t{slot} + 1);
  ++size_;
  degradation_ += insertion_cost;
  if (root_ == no_node) root_ = new_node();
  const Child child{leaf | slot, with_rounding_margin(box)};
  std::uint32_t at = root_;
  for (bool descends = true; descends;) {
    Node& node = nodes_[at];
    // Descends into the child whose area grows least. This weight on the area itself picks the smallest of those that
    // need not grow.
    constexpr float size_weight = 0.01F;
    std::size_t best = 0;
    float least = FLT_MAX;
    for (std::size_t i = 0; i < node.count; ++i) {
      const float cost = half_area(merged(node.box(i), child.box)) - (1 - size_weight) * half_area(node.box(i));
      if (cost >= least) continue;
      best = i;
      least = cost;
    }
    descends = node.count > 0 && (node.children[best] & leaf) == 0;
    if (!descends) break;
    node.set_box(best, merged(node.box(best), child.box));
    at = node.children[best];
  }
  add_child(at, child);
}

void BoundsTree::add_child(std::uint32_t node, const Child& child) {
  if (nodes_[node].count < fan_out) {
    set_child(node, nodes_[node].count++, child);
    return;
  }
  std::array<Child, fan_out + 1> all{child};
  Bounds middles{middle(child.box), middle(child.box)};
  for (std::size_t i = 0; i < fan_out; ++i) {
    all[i + 1] = {nodes_[node].children[i], nodes_[node].box(i)};
    middles = merged(middles, {middle(all[i + 1].box), middle(all[i + 1].box)});
  }
  const Vec3 spread = half_size(middles);
  const std::size_t axis = spread.x == largest(spread) ? 0 : (spread.y == largest(spread) ? 1 : 2);
  compact_sort(all, [&](const Child& each) { return component(middle(each.box), axis); });
  const std::uint32_t sibling = new_node();
  nodes_[node].count = 0;
  for (std::size_t i = 0; i < all.size(); ++i) add_child(i < fan_out / 2 ? node : sibling, all[i]);
  if (node == root_) {
    root_ = new_node();
    add_child(root_, {node, nodes_[node].whole()});
  }
  const Place parent = nodes_[node].parent;
  nodes_[parent.node].set_box(parent.index, nodes_[node].whole());
  add_child(parent.node, {sibling, nodes_[sibling].whole()});
}

void BoundsTree::remove(Slot slot) {
  --size_;
  for (Place place = std::exchange(places_[slot], {});; place = nodes_[place.node].parent) {
    Node& node = nodes_[place.node];
    const std::size_t last = --node.count;
    if (place.index != last) set_child(place.node, place.index, {node.children[last], node.box(last)});
    if (last > 0 || place.node == root_) {
      refit_upwards(place.node);
      return;
    }
    free_nodes_.push_back(place.node);
  }
}

void BoundsTree::refit_upwards(std::uint32_t node) {
  while (node != root_) {
    const Place parent = nodes_[node].parent;
    const Bounds box = nodes_[node].whole();
    if (encloses(box, nodes_[parent.node].box(parent.index))) return;
    nodes_[parent.node].set_box(parent.index, box);
    node = parent.node;
  }
}

void BoundsTree::move(Slot slot, const Bounds& box) {
  // A leaf that has enlarged its node more often than this is moving away from its siblings, and is inserted afresh.
  constexpr std::uint16_t most_stretches = 12;
  Place& place = places_[slot];
  const Bounds wide = with_rounding_margin(box);
  if (place.stretches > most_stretches || !detail::overlap(wide, nodes_[place.node].box(place.index))) {
    remove(slot);
    insert(slot, box);
    return;
  }
  ++degradation_;
  nodes_[place.node].set_box(place.index, wide);
  for (std::uint32_t node = place.node; node != root_; node = nodes_[node].parent.node) {
    const Place parent = nodes_[node].parent;
    const Bounds outer = nodes_[parent.node].box(parent.index);
    if (encloses(outer, wide)) return;
    if (node == place.node) ++place.stretches;
    nodes_[parent.node].set_box(parent.index, merged(outer, wide));
  }
}

void BoundsTree::rebuild_if_degraded() {
  // A rebuild costs about as much as two moves for each leaf. The constant keeps small trees from rebuilding often.
  const std::size_t rebuild_cost = 2 * size_ + 64;
  if (degradation_ <= rebuild_cost || size_ == 0) return;
  leaves_.clear();
  for (const Node& node : nodes_) {
    for (std::size_t i = 0; i < node.count; ++i) {
      if ((node.children[i] & leaf) != 0) leaves_.push_back({node.children[i], node.box(i)});
    }
  }
  build();
}

void BoundsTree::build_immutable() {
  if (leaves_.empty()) return;
  for (Child& each : leaves_) each.box = with_rounding_margin(each.box);
  places_.resize(size_ = leaves_.size());
  build();
  leaves_ = Array<Child>();
  places_ = Array<Place>();
  items_ = Array<Item>();
  sorted_ = Array<Item>();
  free_nodes_ = Array<std::uint32_t>();
}

void BoundsTree::build() {
  Bounds middles = no_bounds;
  for (const Child& each : leaves_) middles = merged(middles, {middle(each.box), middle(each.box)});
  // m: keeps the division below finite when all the boxes have one centre.
  constexpr float least_span = 1e-3F;
  const float span = std::max(largest(middles.max - middles.min), least_span);
  items_.clear();
  items_.reserve(leaves_.capacity());
  for (const Child& each : leaves_) {
    const Vec3 place = (middle(each.box) - middles.min) / span;
    const bool large = largest(each.box.max - each.box.min) > span / 4;
    items_.push_back(
        {(large ? 1U << 30U : 0) | spread_bits(place.x) << 2U | spread_bits(place.z) << 1U | spread_bits(place.y),
         static_cast<std::uint32_t>(items_.size())});
  }
  sort_items();
  nodes_.clear();
  free_nodes_.clear();
  nodes_.reserve(size_ / 2 + 1);
  root_ = build_node(items_).child;
  degradation_ = 0;
}

/// A radix sort by code, in four passes of 8 bits.
void BoundsTree::sort_items() {
  constexpr unsigned bits = 8;
  sorted_.resize(items_.size());
  for (unsigned shift = 0; shift < 32; shift += bits) {
    std::array<std::uint32_t, 1U << bits> starts{};
    const auto digit = [&](const Item& item) { return item.code >> shift & (starts.size() - 1); };
    for (const Item& item : items_) ++starts[digit(item)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Item& item : items_) sorted_[starts[digit(item)]++] = item;
    items_.swap(sorted_);
  }
}

BoundsTree::Child BoundsTree::build_node(std::span<const Item> items) {
  // Split the longest run where its codes first differ, until there is one for each child.
  std::array<std::span<const Item>, fan_out> runs{items};
  if (items.size() <= fan_out) {
    for (std::size_t i = 0; i < items.size(); ++i) runs[i] = items.subspan(i, 1);
  }
  for (std::size_t count = 1; count < fan_out && items.size() > fan_out; ++count) {
    std::span<const Item>& longest = *std::ranges::max_element(runs, {}, [](auto run) { return run.size(); });
    if (count > 1 && longest.size() <= fan_out) break;
    const std::uint32_t bit = std::bit_floor(longest.front().code ^ longest.back().code);
    const auto split = std::ranges::partition_point(longest, [&](const Item& item) { return (item.code & bit) == 0; });
    const std::size_t size = bit != 0 ? static_cast<std::size_t>(split - longest.begin()) : longest.size() / 2;
    runs[count] = longest.subspan(size);
    longest = longest.first(size);
  }
  Child whole{new_node(), no_bounds};
  for (const std::span<const Item> run : runs) {
    if (run.empty()) break;
    const Child child = run.size() == 1 ? leaves_[run.front().index] : build_node(run);
    set_child(whole.child, nodes_[whole.child].count++, child);
    whole.box = merged(whole.box, child.box);
  }
  return whole;
}

}  // namespace plinth::detail
