#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Physics/Collision/SimShapeFilter.h>

#include <algorithm>
#include <vector>

namespace plinth::detail {

/// Kinematic bodies that move with a dynamic one. They get no contact with it, or they would drive their own ride.
class Riders final : public JPH::SimShapeFilter {
 public:
  void add(const JPH::Body& rider, const JPH::Body& ride) { pairs_.push_back(pair_of(rider, ride)); }
  /// To be called between the last `add` and the step. Null if there is nothing to filter.
  const JPH::SimShapeFilter* filter() {
    std::ranges::sort(pairs_);
    return pairs_.empty() ? nullptr : this;
  }
  void clear() { pairs_.clear(); }

  [[nodiscard]] bool ShouldCollide(const JPH::Body& first, const JPH::Shape* /*first_shape*/,
                                   const JPH::SubShapeID& /*first_part*/, const JPH::Body& second,
                                   const JPH::Shape* /*second_shape*/,
                                   const JPH::SubShapeID& /*second_part*/) const override {
    // Jolt puts the dynamic body first.
    return !second.IsKinematic() || !std::ranges::binary_search(pairs_, pair_of(second, first));
  }

 private:
  using Pair = std::pair<std::uint32_t, std::uint32_t>;
  static Pair pair_of(const JPH::Body& rider, const JPH::Body& ride) {
    return {rider.GetID().GetIndex(), ride.GetID().GetIndex()};
  }

  std::vector<Pair> pairs_;
};

}  // namespace plinth::detail
