#include "world/solver/tunnelling.hpp"

#include "world/collision/ray_cast.hpp"

namespace plinth::detail {
namespace {

/// The first crossing of a front face by a path in a base's space, as a share of the path; more than 1 for none.
float first_crossing(const Body& body, const Body& base, Vec3 from, Vec3 to) {
  const Filter own = body.shape->resolve(body.shape->inner_part).narrow(body.filter);
  const std::optional<ShapeRayHit> hit = cast_ray(*base.shape, {.from = from + base.local_center - base.shape->center,
                                                                .travel = to - from,
                                                                .insides = false,
                                                                .layer = own.layer,
                                                                .mask = own.mask,
                                                                .body_filter = base.filter});
  return hit ? hit->fraction : 2;
}

}  // namespace

void undo_tunnelling(Bodies& bodies, const Solver& solver, const PairRules& rules) {
  // A body whose centre moved less than this fraction of its inner radius cannot have crossed a surface, and is not
  // tested.
  constexpr float safe_share = 0.75F;
  const SolverBodies& moved = solver.moved();
  for (std::uint32_t index = 1; index <= moved.dynamic_count(); ++index) {
    const Slot slot = moved.slots()[index];
    const Body& body = bodies[slot];
    const float radius = body.shape->inner_radius;
    const Vec3 inner = body.shape->inner_center - body.local_center;
    const Vec3 from = moved.start_poses[index] * inner;
    const Vec3 to = body.mass_pose() * inner;
    const float safe = std::max(0.0F, safe_share * radius - solver.colouring().depth_in_immovable(index));
    if (length_squared(to - from) <= safe * safe || radius == 0 || body.is_sensor()) continue;

    // The earliest crossing wins, and the slot breaks a tie, so the result does not depend on the order of the search.
    std::pair<float, Slot> first{1, no_slot};
    Vec3 stop;
    const auto visit = [&](Slot near) {
      const Body& base = bodies[near];
      if (near == slot || !body.filter.meets(base.filter) || !rules.collide(slot, near)) return;
      // A body may be meant to pass through a one-way body, and only their contact pair records that.
      if (((body.traits.flags | base.traits.flags) & BodyTraits::one_way) != 0) return;
      const std::uint32_t base_index = moved.index_of(near);
      const Vec3 start = inverse(base_index != 0 ? moved.start_poses[base_index] : base.mass_pose()) * from;
      const Vec3 end = inverse(base.mass_pose()) * to;
      if (start == end || !overlap({lowest(from, to), highest(from, to)}, base.bounds)) return;
      const std::pair crossing{first_crossing(body, base, start, end), near};
      if (crossing >= first) return;
      first = crossing;
      stop = base.mass_pose() * lerp(start, end, std::max(0.0F, crossing.first - radius / length(end - start)));
    };
    const Bounds path{lowest(from, to), highest(from, to)};
    bodies.broad_phase().for_each_near(path, {Tree::fixed}, visit);
    if (body.continuous) bodies.broad_phase().for_each_near(path, {Tree::moving}, visit);
    if (first.second == no_slot) continue;
    bodies.edit(slot).center += scaled(stop - to, body.locks.linear_freedom());
    bodies.edit(slot).update_bounds();
    bodies.refit(slot);
  }
}

}  // namespace plinth::detail
