#include "world/fluids/immersion.hpp"

#include "world/geometry.hpp"
#include "world/platform/sort.hpp"

namespace plinth::detail {
namespace {

Filter filter_of(const Body& body, const Leaf& leaf) {
  return body.traits.has(BodyTraits::part_filters) ? body.shape->resolve(leaf.part).narrow(body.filter) : body.filter;
}

/// m from the origin up to the nearest of the bounds that face up more than sideways.
float surface_height(std::span<const HalfSpace> spaces, Vec3 up) {
  constexpr float least_cosine = 0.5F;
  float height = FLT_MAX;
  for (const HalfSpace& space : spaces) {
    const float cosine = dot(space.normal, up);
    if (cosine > least_cosine) height = std::min(height, space.offset / cosine);
  }
  return height;
}

/// The heights between which the line through the origin is inside all of the half-spaces. Reversed if it never is.
std::pair<float, float> heights_inside(std::span<const HalfSpace> spaces, Vec3 up) {
  float low = -farthest;
  float high = farthest;
  for (const HalfSpace& space : spaces) {
    const float cosine = dot(space.normal, up);
    if (cosine > 0) high = std::min(high, space.offset / cosine);
    if (cosine < 0) low = std::max(low, space.offset / cosine);
    if (cosine == 0 && space.offset < 0) return {farthest, -farthest};
  }
  return {low, high};
}

}  // namespace

bool acts_on(const Bodies& bodies, const PairRules& rules, Slot pool, Slot visitor) {
  return bodies[pool].filter.meets(bodies[visitor].filter) &&
         bodies.record(pool).settings.attached_to != bodies[visitor].traits.id && !rules.ignores(pool, visitor);
}

void Immersion::find_pools(Slot slot, const Bounds& box) {
  pools_.clear();
  bodies_->broad_phase().for_each_near(box, {Tree::sensors}, [&](Slot near) {
    const Body& sensor = (*bodies_)[near];
    if (sensor.traits.has(BodyTraits::fluid) && overlap(box, sensor.bounds) && acts_on(*bodies_, *rules_, near, slot)) {
      pools_.emplace_back(*bodies_, near);
    }
  });
  compact_sort(pools_, [](const Pool& pool) { return std::pair(-pool.settings().fluid_density, pool.settings().id); });
}

float Immersion::find_regions(const Body& body, Vec3 up, float seconds) {
  regions_.clear();
  spaces_.clear();
  // A round leaf's facets stand out from it by up to this share of its radius.
  constexpr float facet_margin = 0.05F;
  const float reach = body.reach * (1 + facet_margin);
  float current = 0;
  for (const Pool& pool : pools_) {
    const AddBody& settings = pool.settings();
    const Vec3 through_pool = body.linear_velocity - pool.carrier().velocity_at(body.center);
    const Vec3 center = body.center + through_pool * (seconds / 2);
    Flow flow{settings.fluid_density, settings.fluid_drag, through_pool - settings.fluid_velocity,
              body.angular_velocity - pool.carrier().angular_velocity};
    pool.leaves_near(center, reach, leaves_);
    for (const Leaf& leaf : leaves_) {
      const std::size_t first = spaces_.size();
      if (!pool.add_bounds(leaf, center, spaces_)) continue;
      const std::span<HalfSpace> own = std::span(spaces_).subspan(first);
      if (std::ranges::any_of(own, [&](const HalfSpace& space) { return space.offset <= -reach; })) {
        spaces_.resize(first);
        continue;
      }
      flow.surface_height = surface_height(own, up);
      const auto distant = std::ranges::remove_if(own, [&](const HalfSpace& space) { return space.offset >= reach; });
      spaces_.resize(spaces_.size() - distant.size());
      regions_.push_back({flow, filter_of(pool.sensor(), leaf), first, spaces_.size() - first});
      current = std::max(current, length(pool.carrier().velocity_at(body.center) + settings.fluid_velocity));
    }
  }
  return current;
}

void Immersion::clip(const Polyhedron& solid, const Region& region, float tolerance, Solids* left) {
  const std::size_t count_before = left != nullptr ? left->count : 0;
  wet_ = solid;
  for (const HalfSpace& space : bounds_of(region)) {
    const Overlap share = wet_.overlap_with(space, tolerance);
    if (share == Overlap::whole) continue;
    if (share == Overlap::none) {
      wet_.clear();
      break;
    }
    wet_.cut(space, clipped_, left != nullptr ? &left->add() : nullptr);
    std::swap(wet_, clipped_);
  }
  if (!wet_.empty() || left == nullptr) return;
  // The cuts came to nothing, so it stays in one piece.
  left->count = count_before;
  left->add() = solid;
}

/// Each region takes its share of what the regions before it left dry, so nothing is lifted twice.
void Immersion::wet_leaf(const PlacedConvex& leaf, Filter filter, Vec3 up, Hydrodynamics& water) {
  // Past this many pieces of one leaf, the rest of it counts as dry. It takes dozens of pools at odd angles.
  constexpr std::size_t most_pieces = 256;
  const Convex& convex = *leaf.convex;
  const float radius = convex.outer_radius;
  near_.clear();
  HalfSpace only_cut{up, dot(up, leaf.position) + 2 * radius};
  std::size_t cuts = 0;
  for (const Region& region : regions_) {
    const auto excludes = [&](const HalfSpace& space) { return space.distance(leaf.position) >= radius; };
    if (!filter.meets(region.filter) || std::ranges::any_of(bounds_of(region), excludes)) continue;
    near_.push_back(&region);
    const std::size_t cuts_before = cuts;
    for (const HalfSpace& space : bounds_of(region)) {
      if (space.distance(leaf.position) <= -radius) continue;
      only_cut = space;
      ++cuts;
    }
    if (cuts == cuts_before) break;
  }
  if (near_.empty()) return;
  if (convex.kind == Convex::Kind::sphere && near_.size() == 1 && cuts <= 1) {
    water.add_ball(leaf.position, convex.radius, only_cut, near_.front()->flow);
    return;
  }

  // m: about what rounding moves a corner by. Pools that abut then leave no sliver between them.
  const float tolerance = relative_rounding * (radius + length(leaf.position));
  dry_.count = 0;
  dry_.add().assign(leaf, up);
  for (const Region* region : near_) {
    still_dry_.count = 0;
    for (const Polyhedron& piece : std::span(dry_.all).first(dry_.count)) {
      const bool keeps_rest = region != near_.back() && still_dry_.count < most_pieces;
      clip(piece, *region, tolerance, keeps_rest ? &still_dry_ : nullptr);
      if (!wet_.empty()) water.add_solid(wet_, region->flow);
    }
    if (region != near_.back()) std::swap(dry_, still_dry_);
  }
}

std::optional<Immersion::Result> Immersion::measure(Slot slot, Vec3 gravity, float seconds) {
  const Body& body = (*bodies_)[slot];
  find_pools(slot, body.swept_bounds);
  if (pools_.empty()) return {};
  const Vec3 up = up_of(gravity);
  const float current = find_regions(body, up, seconds);
  if (regions_.empty()) return {};

  Hydrodynamics water(body, up);
  const Quat rotation = turned(body.rotation, body.angular_velocity * (seconds / 2));
  ordered_leaves(*body.shape, expanded(body.shape->bounds, body.reach), leaves_);
  for (const Leaf& leaf : leaves_) {
    if (!leaf.is_solid()) continue;
    const Vec3 position = rotate(rotation, leaf.pose.position - body.local_center);
    wet_leaf({&leaf.convex, matrix_of(rotation * leaf.pose.rotation), position}, filter_of(body, leaf), up, water);
  }
  if (water.displaced_mass() <= 0) return {};
  // Lift is the weight of the fluid under the body's own gravity, so `gravity_scale` leaves its draught as it is.
  const float own_gravity = length(gravity) * std::fabs(bodies_->record(slot).settings.gravity_scale);
  return Result{water.load(own_gravity, seconds), water.displaced_mass(), current};
}

float Immersion::depth_of(Slot character, Vec3 gravity) {
  // m between one pool's top and the next one's bottom, within which they are one body of fluid.
  constexpr float widest_gap = 1e-3F;
  const Body& body = (*bodies_)[character];
  const Vec3 up = up_of(gravity);
  const Convex& capsule = body.shape->only_leaf->convex;
  const float half_height = capsule.radius + capsule.half.y * std::fabs(up.y);
  const Vec3 feet = body.center - up * half_height;
  float depth = 0;
  // It looks along the character first, and then just above each surface that it finds.
  for (float top = 2 * half_height;; top = std::max(top, depth + widest_gap)) {
    const float before = depth;
    const Vec3 from = feet + up * before;
    const float span = top - before;
    find_pools(character, swept({from, from}, up * span));
    for (const Pool& pool : pools_) {
      pool.leaves_near(from, span, leaves_);
      for (const Leaf& leaf : leaves_) {
        spaces_.clear();
        if (!filter_of(pool.sensor(), leaf).meets(body.filter) || !pool.add_bounds(leaf, feet, spaces_)) continue;
        const auto [low, high] = heights_inside(spaces_, up);
        if (low < high && low <= top && high < farthest) depth = std::max(depth, high);
      }
    }
    if (depth == before || depth + widest_gap <= top) return depth;
  }
}

}  // namespace plinth::detail
