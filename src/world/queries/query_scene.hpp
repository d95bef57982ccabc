#pragma once

#include "plinth/executor.hpp"
#include "plinth/query_types.hpp"
#include "world/bodies/bodies.hpp"
#include "world/platform/float_mode.hpp"
#include "world/shapes/shapes.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

namespace plinth::detail {

class Simulation;

/// A body as a query meets it.
struct Target {
  JPH::Vec3 center;
  JPH::Quat rotation;
  const JPH::Shape* solid;
  const BuiltShape* shape;
  Slot slot;
  BodyTraits traits;
  JPH::AABox bounds;

  /// Whether a hit at `point` is within the body's bounds. Jolt takes a plane to be endless, so it can report hits
  /// outside them.
  [[nodiscard]] bool reaches(JPH::Vec3Arg point) const {
    // How far outside the bounds a true hit may be reported: m, and a share of its coordinates for rounding.
    constexpr float margin = 0.01F;
    constexpr float relative_margin = 1e-5F;
    return bounds.GetSqDistanceTo(point) <= JPH::Square(margin + relative_margin * point.Abs().ReduceMax());
  }
  [[nodiscard]] JPH::Mat44 transform() const { return JPH::Mat44::sRotationTranslation(rotation, center); }
  /// A point of the world in the body's own space.
  [[nodiscard]] Vec3 to_local(JPH::Vec3Arg point) const {
    return from_jolt(rotation.Conjugated() * (point - center) + solid->GetCenterOfMass());
  }
};

/// The fraction of a path to skip when a body's bounds are `gap` metres along it. A test that starts far from a round
/// shape loses its radius in rounding, so it starts near the bounds instead.
inline float head_start(float gap, float length) {
  // m. From nearer than this, the test is accurate as it is.
  constexpr float far = 8;
  // It skips this share of the gap less this many m, so that it starts outside the bounds however `gap` was rounded.
  constexpr float skipped_share = 0.999F;
  constexpr float clearance = 1;
  return gap > far && gap <= 2 * length ? (skipped_share * gap - clearance) / length : 0;
}

/// A filter's `ignore` list may be in any order up to this length. A scene takes a longer one to be ascending.
inline constexpr std::size_t short_ignore_list = 32;

/// The bodies that queries see: the live ones, or those of a snapshot.
/// A snapshot is the live broad phase less the bodies that have changed since, plus their old selves in a tree.
class QueryScene final : public Part {
 public:
  explicit QueryScene(Simulation& world);
  QueryScene(Simulation& world, std::shared_ptr<const SavedState> past);

  /// Whether the world has changed since this scene was rewound from it.
  [[nodiscard]] bool stale() const;
  /// To be called before each query.
  void prepare() const;
  /// Ends every scene that was rewound from this one.
  void world_changed() { ++changes_; }
  void restore(const SavedState& /*state*/) override { world_changed(); }
  [[nodiscard]] Executor& executor() const;
  [[nodiscard]] const Shapes::Table& shapes() const;
  [[nodiscard]] const BodyRecord& record(const Target& target) const;
  /// Whether the filter also admits the child that was hit.
  [[nodiscard]] bool admits_part(const Target& target, JPH::SubShapeID part, const QueryFilter& filter) const {
    return !target.traits.has(BodyTraits::part_filters) || filter.mask == 0 ||
           (record(target).shape->resolve(part).narrow(record(target).filter()).layer & filter.mask) != 0;
  }
  /// Fills in `body`, `child`, `triangle` and `surface`. `point` is on that part, in world space. Without a `triangle`,
  /// `part` must reach down to one.
  void identify(const Target& target, JPH::SubShapeID part, JPH::Vec3Arg point, Hit& hit,
                std::optional<std::uint32_t> triangle = {}) const;

  /// Calls `visit(const Target&)` for at least every admitted body that reaches into `box`.
  template <class Visit>
  void overlap(const JPH::AABox& box, const QueryFilter& filter, Visit visit) const {
    const Bounds bounds = from_jolt(box);
    for (const Tree tree : trees(filter)) {
      bodies_.broad_phase().tree(tree).overlap(bounds, [&](Slot slot) {
        if (detail::overlap(bodies_[slot].bounds, bounds)) offer(slot, filter, visit);
      });
    }
    past_tree_.overlap(bounds, [&](std::uint32_t index) {
      const PastBody& past = past_bodies_[index];
      if (past.target.bounds.Overlaps(box) && admits(past.target.traits.id, past.filter, past.tree, filter))
        visit(past.target);
    });
  }

  /// The same along the path of a box, which may be a point. `visit` returns the fraction of the path that is still of
  /// interest.
  template <class Visit>
  void sweep(const Bounds& box, Vec3 travel, const QueryFilter& filter, Visit visit) const {
    float limit = with_margin(1);
    const auto narrow = [&](const Target& target) { limit = with_margin(visit(target)); };
    for (const Tree tree : trees(filter)) {
      bodies_.broad_phase().tree(tree).cast(box, travel, limit, [&](Slot slot) {
        offer(slot, filter, narrow);
        return limit;
      });
    }
    past_tree_.cast(box, travel, limit, [&](std::uint32_t index) {
      const PastBody& past = past_bodies_[index];
      if (admits(past.target.traits.id, past.filter, past.tree, filter)) narrow(past.target);
      return limit;
    });
  }

  /// The same within `limit` m of a point, roughly nearest first. `visit` may lower the limit.
  template <class Visit>
  void nearest(Vec3 point, const float& limit, const QueryFilter& filter, Visit visit) const {
    for (const Tree tree : trees(filter)) {
      bodies_.broad_phase().tree(tree).nearest(point, splat(1), limit, [&](Slot slot) { offer(slot, filter, visit); });
    }
    past_tree_.nearest(point, splat(1), limit, [&](std::uint32_t index) {
      const PastBody& past = past_bodies_[index];
      if (admits(past.target.traits.id, past.filter, past.tree, filter)) visit(past.target);
    });
  }

  /// A little past a fraction, so that rounding in a box test cannot hide a tie.
  static float with_margin(float fraction) {
    // A hundred times the rounding of a box test, and a least margin for a fraction near 0.
    constexpr float growth = 1.0001F;
    constexpr float least_margin = 1e-6F;
    return fraction * growth + least_margin;
  }

 private:
  struct PastBody {
    Target target;
    Filter filter;
    Tree tree;
    JPH::RefConst<JPH::Shape> solid;
  };

  static std::span<const Tree> trees(const QueryFilter& filter) {
    static constexpr std::array all{Tree::fixed, Tree::moving, Tree::characters, Tree::sensors};
    return std::span(all).first(filter.sensors ? 4 : 3);
  }
  static bool admits(BodyId id, Filter own, Tree tree, const QueryFilter& filter) {
    return id != filter.exclude && (filter.mask == 0 || (own.layer & filter.mask) != 0) &&
           (filter.sensors || tree != Tree::sensors) && (filter.ignore.empty() || !is_listed(id, filter.ignore));
  }
  static bool is_listed(BodyId id, std::span<const BodyId> ignore);
  static Target target_of(const Body& body, Slot slot) {
    return {to_jolt(body.center), to_jolt(body.rotation), body.solid, body.shape, slot,
            body.traits,          to_jolt(body.bounds)};
  }

  template <class Visit>
  void offer(Slot slot, const QueryFilter& filter, Visit&& visit) const {
    const Body& body = bodies_[slot];
    if (!changed_.contains(slot) && admits(body.traits.id, body.filter, body.tree, filter))
      visit(target_of(body, slot));
  }

  Simulation& world_;
  const Bodies& bodies_;
  std::shared_ptr<const SavedState> past_;
  /// How often the world had changed: so far, or for a past scene, when it was made.
  std::uint64_t changes_ = 0;
  SlotSet changed_;
  Array<PastBody> past_bodies_;
  /// Of indices into `past_bodies_`.
  BoundsTree past_tree_;
};

}  // namespace plinth::detail
