#pragma once

#include "plinth/query_types.hpp"
#include "world/bodies/bodies.hpp"
#include "world/queries/ray_tree.hpp"
#include "world/shapes/shapes.hpp"

#include <Jolt/Physics/Collision/AABoxCast.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

namespace plinth::detail {

class Simulation;
struct SavedState;

/// A body as a query meets it.
struct Target {
  JPH::Vec3 center;
  JPH::Quat rotation;
  const JPH::Shape* solid;
  Slot slot;
  BodyTraits traits;
  JPH::AABox bounds;

  /// A plane goes on for ever, and only its bounds end it.
  [[nodiscard]] bool reaches(JPH::Vec3Arg point) const {
    return bounds.GetSqDistanceTo(point) <= JPH::Square(0.01F + 1e-5F * point.Abs().ReduceMax());
  }
  [[nodiscard]] JPH::Mat44 transform() const { return JPH::Mat44::sRotationTranslation(rotation, center); }
};

/// The fraction of a path to skip when a body's bounds are `gap` metres along it. From far away, floats cannot tell a
/// round surface from its middle.
inline float head_start(float gap, float length) {
  constexpr float far = 8;
  return gap > far && gap <= 2 * length ? (0.999F * gap - 1) / length : 0;
}

/// The bodies that queries see: the live ones, or those of a snapshot.
/// A snapshot is the live broad phase less the bodies that have changed since, plus their old selves in a list.
class QueryScene {
 public:
  explicit QueryScene(Simulation& world);
  QueryScene(Simulation& world, std::shared_ptr<const SavedState> past);

  /// Whether the world has changed since this scene was rewound from it.
  [[nodiscard]] bool stale() const;
  /// To be called before each query.
  void prepare() const;
  /// The same before a batch, which may be worth a tree of its own.
  void prepare_for_rays(std::size_t count) const;
  /// Ends the ray tree, and every scene that was rewound from this one.
  void world_changed() {
    has_ray_tree_ = false;
    ++changes_;
  }
  [[nodiscard]] Executor& executor() const;
  [[nodiscard]] const Shapes::Table& shapes() const;
  [[nodiscard]] const BodyRecord& record(const Target& target) const;
  /// Whether the filter also admits the child that was hit.
  [[nodiscard]] bool admits_part(const Target& target, JPH::SubShapeID part, const QueryFilter& filter) const {
    return !target.traits.has(BodyTraits::part_filters) || filter.mask == 0 ||
           (record(target).shape->resolve(part).narrow(record(target).filter()).layer & filter.mask) != 0;
  }
  /// Fills in `body`, `child` and `triangle`.
  void identify(const Target& target, JPH::SubShapeID part, Hit& hit) const;

  /// Calls `visit(const Target&)` for at least every admitted body that reaches into `box`.
  template <class Visit>
  void overlap(const JPH::AABox& box, const QueryFilter& filter, Visit visit) const {
    solver_.for_each_near(box, trees(filter), [&](JPH::BodyID id) {
      if (bodies_.body(id).GetWorldSpaceBounds().Overlaps(box)) offer(id.GetIndex(), filter, visit);
    });
    for (const PastBody& body : past_bodies_) {
      if (body.target.bounds.Overlaps(box) && admits(body.target.traits.id, body.key, filter)) visit(body.target);
    }
  }

  /// The same along the path of a ray or a box. `visit` returns the fraction of the path that is still of interest.
  template <class Cast, class Visit>
  void sweep(const Cast& cast, const QueryFilter& filter, Visit visit) const {
    constexpr bool is_ray = std::is_same_v<Cast, JPH::RayCast>;
    if constexpr (is_ray) {
      if (has_ray_tree_.load(std::memory_order_acquire)) {
        float limit = with_margin(1);
        ray_tree_.cast(cast, limit, [&](Slot slot) {
          offer(slot, filter, [&](const Target& target) { limit = with_margin(visit(target)); });
          return limit;
        });
        return;
      }
    }
    using Base = std::conditional_t<is_ray, JPH::RayCastBodyCollector, JPH::CastShapeBodyCollector>;
    struct Collector final : Base {
      Collector(const QueryScene& owner, const QueryFilter& wanted, Visit& callback)
          : scene(owner), filter(wanted), visit(callback) {}
      void AddHit(const JPH::BroadPhaseCastResult& result) override {
        scene.offer(result.mBodyID.GetIndex(), filter, [&](const Target& target) {
          this->UpdateEarlyOutFraction(std::min(this->GetEarlyOutFraction(), with_margin(visit(target))));
        });
      }
      const QueryScene& scene;
      const QueryFilter& filter;
      Visit& visit;
    } collector(*this, filter, visit);
    JPH::Vec3 start;
    JPH::Vec3 extent = JPH::Vec3::sZero();
    if constexpr (is_ray) {
      solver_.broad_phase().CastRay(cast, collector, trees(filter));
      start = cast.mOrigin;
    } else {
      solver_.broad_phase().CastAABox(cast, collector, trees(filter));
      start = cast.mBox.GetCenter();
      extent = cast.mBox.GetExtent();
    }
    if (!past_bodies_.empty()) sweep_past(start, extent, cast.mDirection, filter, visit);
  }

  /// A little past a fraction, so that rounding in a box test cannot hide a tie.
  static float with_margin(float fraction) { return fraction * 1.0001F + 1e-6F; }

 private:
  struct PastBody {
    Target target;
    LayerKey key;
    JPH::RefConst<JPH::Shape> solid;
  };

  static TreeFilter trees(const QueryFilter& filter) {
    using enum Tree;
    return filter.sensors ? TreeFilter{fixed, moving, characters, sensors} : TreeFilter{fixed, moving, characters};
  }
  static bool admits(BodyId id, const LayerKey& key, const QueryFilter& filter) {
    return id != filter.exclude && (filter.mask == 0 || (key.filter.layer & filter.mask) != 0) &&
           (filter.sensors || key.tree != Tree::sensors);
  }

  template <class Visit>
  void offer(Slot slot, const QueryFilter& filter, Visit&& visit) const {
    if (changed_.contains(slot)) return;
    const JPH::Body& body = bodies_.body(slot);
    const BodyTraits traits = BodyTraits::of(body);
    if (!admits(traits.id, solver_.layers()[body.GetObjectLayer()], filter)) return;
    visit(Target{body.GetCenterOfMassPosition(), body.GetRotation(), body.GetShape(), slot, traits,
                 body.GetWorldSpaceBounds()});
  }

  void sweep_past(JPH::Vec3Arg start, JPH::Vec3Arg extent, JPH::Vec3Arg travel, const QueryFilter& filter,
                  const std::function<float(const Target&)>& visit) const;

  Simulation& world_;
  const Solver& solver_;
  const Bodies& bodies_;
  std::shared_ptr<const SavedState> past_;
  /// How often the world had changed: so far, or for a past scene, when it was made.
  std::uint64_t changes_ = 0;
  SlotSet changed_;
  std::vector<PastBody> past_bodies_;
  /// Filled under the world's lock for readers.
  mutable RayTree ray_tree_;
  mutable std::atomic<bool> has_ray_tree_{false};
};

}  // namespace plinth::detail
