#include "world/queries/ray_tree.hpp"

#include <Jolt/Geometry/MortonCode.h>

#include <numeric>

namespace plinth::detail {

void RayTree::build(const Bodies& bodies) {
  items_.clear();
  bounds_.resize(bodies.slot_count());
  JPH::AABox centres;
  for (Slot slot = 0; slot < bodies.slot_count(); ++slot) {
    const JPH::Body* body = bodies.body_if_any(slot);
    if (body == nullptr || !body->IsInBroadPhase()) continue;
    JPH::AABox& box = bounds_[slot] = body->GetWorldSpaceBounds();
    // Wide enough that no rounding in the box test loses a hit.
    box.ExpandBy(JPH::Vec3::sMax(box.mMin.Abs(), box.mMax.Abs()) * 1e-6F + JPH::Vec3::sReplicate(1e-4F));
    centres.Encapsulate(box.GetCenter());
    items_.push_back({0, slot});
  }
  const float span = items_.empty() ? 1 : std::max(centres.GetSize().ReduceMax(), 1e-3F);
  for (Item& item : items_) {
    const JPH::AABox& box = bounds_[item.slot];
    const JPH::Vec3 place = JPH::Vec3::sMin((box.GetCenter() - centres.mMin) / span, JPH::Vec3::sOne());
    item.code = JPH::MortonCode::sExpandBits(place.GetX()) << 2U | JPH::MortonCode::sExpandBits(place.GetZ()) << 1U |
                JPH::MortonCode::sExpandBits(place.GetY());
    if (box.GetSize().ReduceMax() > span / 4) item.code |= 1U << 30U;
  }
  sort_items();
  nodes_.reserve(items_.size() / 2 + 1);
  nodes_.resize(1);
  std::ignore = fill(0, items_);
}

/// By radix, in three passes of 11 bits.
void RayTree::sort_items() {
  constexpr unsigned bits = 11;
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

JPH::AABox RayTree::fill(std::size_t node, std::span<const Item> items) {
  // Split the longest run where its codes first differ, until there is one for each child.
  std::array<std::span<const Item>, width> runs{items};
  if (items.size() <= width) {
    for (std::size_t i = 0; i < items.size(); ++i) runs[i] = items.subspan(i, 1);
  }
  for (std::size_t count = 1; count < width && items.size() > width; ++count) {
    std::span<const Item>& longest = *std::ranges::max_element(runs, {}, [](auto run) { return run.size(); });
    if (count > 1 && longest.size() <= width) break;
    const std::uint32_t bit = std::bit_floor(longest.front().code ^ longest.back().code);
    const auto split = std::ranges::partition_point(longest, [&](const Item& item) { return (item.code & bit) == 0; });
    const std::size_t size = bit != 0 ? static_cast<std::size_t>(split - longest.begin()) : longest.size() / 2;
    runs[count] = longest.subspan(size);
    longest = longest.first(size);
  }
  JPH::AABox whole;
  for (std::size_t lane = 0; lane < width; ++lane) {
    JPH::AABox box;
    auto child = static_cast<std::uint32_t>(nodes_.size());
    if (runs[lane].size() == 1) {
      child = leaf | runs[lane].front().slot;
      box = bounds_[runs[lane].front().slot];
    } else if (!runs[lane].empty()) {
      nodes_.emplace_back();
      box = fill(child, runs[lane]);
    }
    nodes_[node].children[lane] = child;
    for (JPH::uint axis = 0; axis < 3; ++axis) {
      nodes_[node].sides[axis][lane] = box.mMin[axis];
      nodes_[node].sides[axis + 3][lane] = box.mMax[axis];
    }
    whole.Encapsulate(box);
  }
  return whole;
}

}  // namespace plinth::detail
