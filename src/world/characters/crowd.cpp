#include "world/characters/crowd.hpp"

#include <numeric>

namespace plinth::detail {
namespace {

constexpr std::uint32_t nobody = ~0U;
/// A character counts as covered once `covers` holds for this many others. That happens when many are placed at one
/// spot, and never from walking into each other.
constexpr int covering_count = 4;

bool could_meet(const StepPlan& a, const StepPlan& b) {
  const Vec3 apart = a.place - b.place;
  return dot(flat(apart), flat(apart)) <= JPH::Square(a.reach + b.reach) && std::fabs(apart.y) <= a.height + b.height;
}

/// Whether `other`, whose centre is `apart` from its own, blocks nearly all that `own` would.
bool covers(const Character& other, const Character& own, Vec3 apart) {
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

void Crowd::arrange(std::span<Character* const> characters, std::span<const StepPlan> plans) {
  find_neighbours(characters, plans);
  assign_batches(plans.size());
}

void Crowd::find_neighbours(std::span<Character* const> characters, std::span<const StepPlan> plans) {
  float widest = 0;
  for (const StepPlan& plan : plans) widest = std::max(widest, plan.reach);
  // A cell's width, in reaches. Two characters meet within two reaches, so at four the nearest two by two cells hold
  // every neighbour. The rest is for rounding.
  constexpr double cell_width = 4.001;
  const double per_metre = 1 / (cell_width * widest);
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
  covered_.resize(plans.size());
  for (std::uint32_t i = 0; i < plans.size(); ++i) {
    cells_[i] = cell_at(plans[i].place, 0);
    std::uint32_t& first = bucket(cells_[i]);
    int covering = 0;
    for (std::uint32_t other = first; other != nobody && covering < covering_count; other = next_in_bucket_[other]) {
      const Vec3 apart = plans[other].place - plans[i].place;
      // The distance is tested first, since it rules out most pairs without reading either character.
      if (dot(apart, apart) < JPH::Square(plans[i].reach) && covers(*characters[other], *characters[i], apart))
        ++covering;
    }
    covered_[i] = covering == covering_count;
    if (!covered_[i]) next_in_bucket_[i] = std::exchange(first, i);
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
    std::ranges::sort(neighbours_.begin() + neighbour_starts_.back(), neighbours_.end());
    neighbour_starts_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
  }
}

/// In id order, each character takes the first batch that holds none of its neighbours. Covered characters all go in
/// one more batch, which is the last.
void Crowd::assign_batches(std::size_t count) {
  batch_of_.resize(count);
  taken_by_.reserve(count);
  taken_by_.clear();
  for (std::uint32_t i = 0; i < count; ++i) {
    if (covered_[i]) continue;
    for (const std::uint32_t other : neighbours(i)) {
      if (other < i) taken_by_[batch_of_[other]] = i;
    }
    const auto free = std::ranges::find_if(taken_by_, [&](std::uint32_t taker) { return taker != i; });
    batch_of_[i] = static_cast<std::uint32_t>(free - taken_by_.begin());
    if (free == taken_by_.end()) taken_by_.push_back(nobody);
  }
  std::size_t batches = taken_by_.size();
  for (std::uint32_t i = 0; i < count; ++i) {
    if (!covered_[i]) continue;
    batch_of_[i] = static_cast<std::uint32_t>(taken_by_.size());
    batches = taken_by_.size() + 1;
  }
  batch_starts_.reserve(count + 1);
  batch_starts_.assign(batches + 1, 0);
  for (const std::uint32_t batch : batch_of_) ++batch_starts_[batch];
  std::partial_sum(batch_starts_.begin(), batch_starts_.end(), batch_starts_.begin());
  by_batch_.resize(count);
  for (auto i = static_cast<std::uint32_t>(count); i-- > 0;) by_batch_[--batch_starts_[batch_of_[i]]] = i;
}

}  // namespace plinth::detail
