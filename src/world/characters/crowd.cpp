#include "world/characters/crowd.hpp"

#include <numeric>

namespace plinth::detail {
namespace {

constexpr std::uint32_t nobody = ~0U;
/// So many must stand for a character to bury it. Those that walk into each other never pile up this deep.
constexpr int burying_count = 4;

bool could_meet(const Plan& a, const Plan& b) {
  const Vec3 apart = a.place - b.place;
  return dot(flat(apart), flat(apart)) <= JPH::Square(a.reach + b.reach) && std::fabs(apart.y) <= a.height + b.height;
}

/// Whether `other`, whose centre is `apart` from its own, blocks nearly all that `own` would.
bool stands_for(const Character& other, const Character& own, Vec3 apart) {
  // In radii of `own`: how far off the other may be, and how much thinner or shorter.
  constexpr float most_offset = 0.5F;
  constexpr float most_shortfall = 0.25F;
  const float radius = own.state.radius;
  const float thinner = radius - other.state.radius;
  const float shorter = thinner + own.state.half_height - other.state.half_height;
  return dot(apart, apart) <= JPH::Square(most_offset * radius) &&
         std::max(thinner, shorter) <= most_shortfall * radius && (own.settings.layer & ~other.settings.layer) == 0 &&
         (own.settings.mask & ~other.settings.mask) == 0;
}

}  // namespace

void Crowd::arrange(std::span<Character* const> characters, std::span<const Plan> plans) {
  find_neighbours(characters, plans);
  deal_turns(plans.size());
}

void Crowd::find_neighbours(std::span<Character* const> characters, std::span<const Plan> plans) {
  float widest = 0;
  for (const Plan& plan : plans) widest = std::max(widest, plan.reach);
  // Cells this large put everyone within reach into the nearest two by two.
  const double per_metre = 1 / (4.001 * widest);
  const auto cell_at = [&](Vec3 place, double shift) {
    return Cell{static_cast<std::int64_t>(std::floor(place.x * per_metre - shift)),
                static_cast<std::int64_t>(std::floor(place.z * per_metre - shift))};
  };
  first_in_bucket_.assign(std::bit_ceil(4 * plans.size()), nobody);
  const auto bucket = [&](Cell cell) -> std::uint32_t& {
    const std::uint32_t hash =
        static_cast<std::uint32_t>(cell.x) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.z) * 0x85EBCA77U;
    return first_in_bucket_[(hash ^ hash >> 15U) & (first_in_bucket_.size() - 1)];
  };
  next_in_bucket_.resize(plans.size());
  cells_.resize(plans.size());
  buried_.resize(plans.size());
  for (std::uint32_t i = 0; i < plans.size(); ++i) {
    cells_[i] = cell_at(plans[i].place, 0);
    std::uint32_t& first = bucket(cells_[i]);
    int above = 0;
    for (std::uint32_t other = first; other != nobody && above < burying_count; other = next_in_bucket_[other]) {
      const Vec3 apart = plans[other].place - plans[i].place;
      // The plans rule out most, and are already in the cache.
      if (dot(apart, apart) < JPH::Square(plans[i].reach) && stands_for(*characters[other], *characters[i], apart))
        ++above;
    }
    buried_[i] = above == burying_count;
    if (!buried_[i]) next_in_bucket_[i] = std::exchange(first, i);
  }

  neighbours_.clear();
  neighbours_.reserve(8 * plans.size());
  neighbour_starts_.assign(1, 0);
  for (std::uint32_t i = 0; i < plans.size(); ++i) {
    const Cell corner = cell_at(plans[i].place, 0.5);
    for (int k = 0; k < 4; ++k) {
      const Cell cell{corner.x + k % 2, corner.z + k / 2};
      for (std::uint32_t other = bucket(cell); other != nobody; other = next_in_bucket_[other]) {
        if (other != i && cells_[other] == cell && could_meet(plans[i], plans[other])) neighbours_.push_back(other);
      }
    }
    std::sort(neighbours_.begin() + neighbour_starts_.back(), neighbours_.end());
    neighbour_starts_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
  }
}

/// In id order, each takes the first turn that no earlier neighbour has. The buried share one more, at the end.
void Crowd::deal_turns(std::size_t count) {
  turn_of_.resize(count);
  taken_by_.reserve(count);
  taken_by_.clear();
  for (std::uint32_t i = 0; i < count; ++i) {
    if (buried_[i]) continue;
    for (const std::uint32_t other : neighbours(i)) {
      if (other < i) taken_by_[turn_of_[other]] = i;
    }
    const auto free = std::ranges::find_if(taken_by_, [&](std::uint32_t taker) { return taker != i; });
    turn_of_[i] = static_cast<std::uint32_t>(free - taken_by_.begin());
    if (free == taken_by_.end()) taken_by_.push_back(nobody);
  }
  std::size_t turns = taken_by_.size();
  for (std::uint32_t i = 0; i < count; ++i) {
    if (!buried_[i]) continue;
    turn_of_[i] = static_cast<std::uint32_t>(taken_by_.size());
    turns = taken_by_.size() + 1;
  }
  turn_starts_.reserve(count + 1);
  turn_starts_.assign(turns + 1, 0);
  for (const std::uint32_t turn : turn_of_) ++turn_starts_[turn];
  std::partial_sum(turn_starts_.begin(), turn_starts_.end(), turn_starts_.begin());
  by_turn_.resize(count);
  for (auto i = static_cast<std::uint32_t>(count); i-- > 0;) by_turn_[--turn_starts_[turn_of_[i]]] = i;
}

}  // namespace plinth::detail
