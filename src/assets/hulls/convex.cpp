#include "assets/hulls/convex.hpp"

#include "assets/level/solids.hpp"
#include "world/platform/jolt.hpp"
// After Jolt.h, which it needs.
#include <Jolt/Geometry/ConvexHullBuilder.h>

#include <algorithm>
#include <queue>
#include <set>

namespace plinth::assets {
namespace {

using Builder = JPH::ConvexHullBuilder;

/// No volume when the points have none, or when the builder gives up on them.
Convex try_hull(const std::vector<Vec3>& points, int most_points, float tolerance) {
  // The builder's own thresholds suit points that are about 1 from their centre.
  const Bounds bounds = bounds_of(points);
  const float half = longest_side(bounds) / 2;
  Builder::Positions positions;
  positions.reserve(points.size());
  for (const Vec3 point : points) positions.push_back(detail::to_jolt((point - centre_of(bounds)) / half));
  Builder builder(positions);
  const char* message = nullptr;
  const Builder::EResult result = builder.Initialize(most_points, tolerance, message);
  if (result != Builder::EResult::Success && result != Builder::EResult::MaxVerticesReached) return {};

  JPH::Vec3 centre;
  float volume = 0;
  builder.GetCenterOfMassAndVolume(centre, volume);
  // In half sizes cubed: twenty times what the core refuses as flat.
  constexpr float least_volume = 2e-5F;
  if (!(volume > least_volume)) return {};
  std::set<int> used;
  for (const Builder::Face* face : builder.GetFaces()) {
    const Builder::Edge* edge = face->mFirstEdge;
    do {
      used.insert(edge->mStartIdx);
      edge = edge->mNextEdge;
    } while (edge != face->mFirstEdge);
  }
  Convex hull{.bounds = bounds, .volume = volume * half * half * half};
  for (const int index : used) hull.points.push_back(points[static_cast<std::size_t>(index)]);
  return hull;
}

/// Negative along an axis on which they are apart.
Vec3 overlap_of(const Bounds& a, const Bounds& b) {
  return {std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x),
          std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y),
          std::min(a.max.z, b.max.z) - std::max(a.min.z, b.min.z)};
}

Vec3 positive_part(Vec3 v) { return {std::max(v.x, 0.0F), std::max(v.y, 0.0F), std::max(v.z, 0.0F)}; }

class HullMerger {
 public:
  explicit HullMerger(std::vector<Convex> parts) : parts_(std::move(parts)) {
    for (std::size_t part = 0; part < parts_.size(); ++part) live_.insert(part);
    for (const std::size_t part : live_) propose_joins(part);
  }

  std::vector<Convex> merge(std::size_t most) {
    while (!joins_.empty()) {
      const Join join = joins_.top();
      joins_.pop();
      if (!live_.contains(join.a) || !live_.contains(join.b) || (live_.size() <= most && !join.free)) continue;
      parts_.push_back(joined(parts_[join.a], parts_[join.b]));
      live_.erase(join.a);
      live_.erase(join.b);
      live_.insert(parts_.size() - 1);
      propose_joins(parts_.size() - 1);
    }
    std::vector<Convex> result;
    result.reserve(live_.size());
    for (const std::size_t part : live_) result.push_back(std::move(parts_[part]));
    return result;
  }

 private:
  struct Join {
    float cost;
    std::size_t a, b;
    bool free;

    bool operator>(const Join& other) const { return std::tie(cost, a, b) > std::tie(other.cost, other.a, other.b); }
  };

  static Convex joined(const Convex& a, const Convex& b) {
    std::vector<Vec3> points = a.points;
    points.insert(points.end(), b.points.begin(), b.points.end());
    Convex hull = convex_hull(points);
    hull.shell = a.volume >= b.volume ? a.shell : b.shell;
    return hull;
  }

  void propose_joins(std::size_t part) {
    constexpr std::size_t most_neighbours = 10;
    // Bounds that touch are ranked by their centres, with this weight against a gap.
    constexpr float centre_weight = 0.25F;
    const Bounds& own = parts_[part].bounds;
    std::vector<std::pair<float, std::size_t>> others;
    for (const std::size_t other : live_) {
      if (other == part) continue;
      const Bounds& bounds = parts_[other].bounds;
      const float gap = length(positive_part(-overlap_of(own, bounds)));
      others.emplace_back(gap + centre_weight * length(centre_of(own) - centre_of(bounds)), other);
    }
    std::ranges::sort(others);
    others.resize(std::min(others.size(), most_neighbours));
    for (const auto& [distance, other] : others) {
      const auto [a, b] = std::minmax(part, other);
      if (proposed_.emplace(a, b).second) joins_.push(price(a, b));
    }
  }

  [[nodiscard]] Join price(std::size_t first, std::size_t second) const {
    // A share of the joined volume that is too little to be a hollow.
    constexpr float negligible = 0.005F;
    // The gaps between pieces that were modelled apart, such as the paddles of a wheel, are the last to be filled.
    constexpr float between_shells = 16;
    const Convex &a = parts_[first], &b = parts_[second];
    const float volume = joined(a, b).volume;
    float added = volume - a.volume - b.volume;
    if (a.shell != b.shell) {
      // Shells may overlap, and the most that they can share must not pass for a gain.
      const Vec3 shared = positive_part(overlap_of(a.bounds, b.bounds));
      added += std::min({shared.x * shared.y * shared.z, a.volume, b.volume});
    }
    return {a.shell == b.shell ? added : added * between_shells, first, second, added <= negligible * volume};
  }

  std::vector<Convex> parts_;
  std::set<std::size_t> live_;
  std::set<std::pair<std::size_t, std::size_t>> proposed_;
  std::priority_queue<Join, std::vector<Join>, std::greater<>> joins_;
};

}  // namespace

Convex convex_hull(const std::vector<Vec3>& points, int most_points) {
  detail::start_jolt();
  // In half sizes: how far a point may be left outside. The builder fails on some nearly flat faces at the finer one.
  constexpr float fine = 1e-4F, coarse = 4e-3F;
  for (const float tolerance : {fine, coarse}) {
    if (Convex hull = try_hull(points, most_points, tolerance); hull.volume > 0) return hull;
  }

  // A share of the size, which gives even a line the least volume.
  constexpr float padding = 2e-3F;
  const float pad = longest_side(bounds_of(points)) * padding;
  std::vector<Vec3> padded;
  for (const Vec3 point : points) {
    for (const Vec3 offset : {Vec3{pad, 0, 0}, Vec3{0, pad, 0}, Vec3{0, 0, pad}}) {
      padded.insert(padded.end(), {point + offset, point - offset});
    }
  }
  if (Convex hull = try_hull(padded, most_points, fine); hull.volume > 0) return hull;

  Convex box{.bounds = bounds_of(padded)};
  const Vec3 size = box.bounds.max - box.bounds.min;
  for (const Vec3 corner : outline_points(Box{size / 2})) box.points.push_back(centre_of(box.bounds) + corner);
  box.volume = size.x * size.y * size.z;
  return box;
}

std::vector<Convex> merge_hulls(std::vector<Convex> parts, std::size_t most) {
  return HullMerger(std::move(parts)).merge(most);
}

}  // namespace plinth::assets
