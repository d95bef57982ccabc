// The world's queries, in entities and world units.
#include "ecs/bridge.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs {
namespace {

/// An `EntityFilter` as the world takes it. It owns the list that its `QueryFilter` borrows.
class BodyFilter {
 public:
  BodyFilter(const Physics& physics, const EntityFilter& filter)
      : filter_{filter.layers, physics.body(filter.exclude), filter.sensors, filter.back_faces} {
    for (const entt::entity entity : filter.ignore) {
      if (const BodyId body = physics.body(entity)) ignored_.push_back(body);
    }
    filter_.ignore = ignored_;
  }
  BodyFilter(const BodyFilter&) = delete;
  BodyFilter& operator=(const BodyFilter&) = delete;

  operator const QueryFilter&() const { return filter_; }

 private:
  std::vector<BodyId> ignored_;
  QueryFilter filter_;
};

EntityHit entity_hit(const Physics& physics, const Hit& hit) {
  const float units = physics.settings().units_per_metre;
  return {.entity = physics.entity(hit.body),
          .collider = physics.collider(hit.body, hit.child),
          .point = hit.point * units,
          .normal = hit.normal,
          .distance = hit.distance * units,
          .started_inside = hit.started_inside,
          .surface = hit.surface};
}

std::optional<EntityHit> entity_hit(const Physics& physics, const std::optional<Hit>& hit) {
  return hit ? std::optional(entity_hit(physics, *hit)) : std::nullopt;
}

template <class Overlap>
std::vector<EntityHit> all_hits(const Physics& physics, Overlap overlap) {
  std::array<Hit, 32> few;
  std::vector<Hit> many;
  std::span<Hit> hits = few;
  const std::size_t count = overlap(hits);
  if (count > hits.size()) {
    many.resize(count);
    overlap(hits = many);
  }
  std::vector<EntityHit> found;
  found.reserve(count);
  for (const Hit& hit : hits.first(count)) found.push_back(entity_hit(physics, hit));
  return found;
}

Ray in_metres(const Ray& ray, float units) { return {ray.origin / units, ray.direction, ray.max_distance / units}; }

OverlapSphere in_metres(const OverlapSphere& sphere, float units) {
  return {sphere.center / units, sphere.radius / units};
}

}  // namespace

std::optional<EntityHit> Physics::raycast(const Ray& ray, const EntityFilter& filter) const {
  return entity_hit(*this, world().raycast(in_metres(ray, bridge_->units()), BodyFilter(*this, filter)));
}

void Physics::raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const EntityFilter& filter) const {
  const float units = bridge_->units();
  if (units == 1) return world().raycast_batch(rays, results, BodyFilter(*this, filter));
  std::vector<Ray> metres(rays.begin(), rays.end());
  for (Ray& ray : metres) ray = in_metres(ray, units);
  world().raycast_batch(metres, results, BodyFilter(*this, filter));
  for (RayResult& result : results.first(rays.size())) {
    result.point = result.point * units;
    result.distance *= units;
  }
}

std::optional<EntityHit> Physics::sphere_cast(const SphereCast& cast, const EntityFilter& filter) const {
  const float units = bridge_->units();
  const SphereCast metres{cast.origin / units, cast.direction, cast.max_distance / units, cast.radius / units};
  return entity_hit(*this, world().sphere_cast(metres, BodyFilter(*this, filter)));
}

std::vector<EntityHit> Physics::overlap_sphere(const OverlapSphere& sphere, const EntityFilter& filter) const {
  const OverlapSphere metres = in_metres(sphere, bridge_->units());
  return all_hits(*this,
                  [&](std::span<Hit> hits) { return world().overlap_sphere(metres, hits, BodyFilter(*this, filter)); });
}

std::vector<EntityHit> Physics::overlap_box(const OverlapBox& box, const EntityFilter& filter) const {
  const OverlapBox metres{box.center / bridge_->units(), box.half_extents / bridge_->units(), box.rotation};
  return all_hits(*this,
                  [&](std::span<Hit> hits) { return world().overlap_box(metres, hits, BodyFilter(*this, filter)); });
}

std::vector<EntityHit> Physics::overlap_sphere_by_collider(const OverlapSphere& sphere,
                                                           const EntityFilter& filter) const {
  const OverlapSphere metres = in_metres(sphere, bridge_->units());
  return all_hits(*this, [&](std::span<Hit> hits) {
    return world().overlap_sphere_by_child(metres, hits, BodyFilter(*this, filter));
  });
}

std::vector<EntityHit> Physics::raycast_all(const Ray& ray, const EntityFilter& filter) const {
  const Ray metres = in_metres(ray, bridge_->units());
  return all_hits(*this,
                  [&](std::span<Hit> hits) { return world().raycast_all(metres, hits, BodyFilter(*this, filter)); });
}

std::optional<EntityHit> Physics::closest_point(const ClosestPoint& point, const EntityFilter& filter) const {
  const ClosestPoint metres{point.point / bridge_->units(), point.max_distance / bridge_->units()};
  return entity_hit(*this, world().closest_point(metres, BodyFilter(*this, filter)));
}

std::vector<EntityHit> Physics::overlap_shape(const OverlapShape& shape, const EntityFilter& filter) const {
  const OverlapShape metres{shape.shape, shape.position / bridge_->units(), shape.rotation};
  return all_hits(*this,
                  [&](std::span<Hit> hits) { return world().overlap_shape(metres, hits, BodyFilter(*this, filter)); });
}

}  // namespace plinth::ecs
