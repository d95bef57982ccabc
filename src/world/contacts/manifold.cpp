#include "world/contacts/manifold.hpp"

namespace plinth::detail {

Vec3 Contact::middle_arm() const {
  Vec3 sum;
  float total = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float weight = 1 / squared(middle_gap_scale + (points[i].gap - least_gap));
    sum += points[i].arm * weight;
    total += weight;
  }
  return sum / total;
}

void take_patch(const Patch& patch, const Body& body, const Body& base, Manifold& manifold, Contact& contact) {
  const Vec3 normal = patch.normal;
  const Vec3 apart = body.center - base.center;
  manifold.normal = unrotate(patch.on_body_face ? body.axes : base.axes, normal);
  manifold.radius = patch.radius;
  manifold.body_part = patch.body_part.GetValue();
  manifold.base_part = patch.base_part.GetValue();
  manifold.count = static_cast<std::uint8_t>(patch.count);
  manifold.on_base_face = patch.on_base_face;
  manifold.on_body_face = patch.on_body_face;
  for (std::size_t i = 0; i < patch.count; ++i) {
    const auto [arm, gap] = contact.points[i] = patch.points[i];
    if (patch.on_body_face) {
      const Vec3 core = arm - normal * (gap + patch.radius);
      manifold.points[i] = unrotate(base.axes, core + apart);
      manifold.levels[i] = dot(normal, core) + gap;
    } else {
      const Vec3 core = arm + normal * patch.radius;
      manifold.points[i] = unrotate(body.axes, core);
      manifold.levels[i] = dot(normal, core + apart) - gap;
    }
  }
  contact.normal = normal;
  contact.count = patch.count;
  contact.least_gap = patch.least_gap();
  contact.gap_before_impact = patch.gap_before_impact;
  contact.point_error = patch.point_error;
  contact.offset = patch.offset - normal * (contact.least_gap - patch.gap_before_impact);
  contact.on_base_face = patch.on_base_face;
}

void place(const Manifold& manifold, const Body& body, const Body& base, Contact& contact) {
  const Vec3 normal = (manifold.on_body_face ? body.axes : base.axes) * manifold.normal;
  const Vec3 apart = body.center - base.center;
  float least_gap = FLT_MAX;
  for (std::size_t i = 0; i < manifold.count; ++i) {
    ContactPoint& point = contact.points[i];
    if (manifold.on_body_face) {
      const Vec3 core = base.axes * manifold.points[i] - apart;
      point.gap = manifold.levels[i] - dot(normal, core);
      point.arm = core + normal * (point.gap + manifold.radius);
    } else {
      const Vec3 core = body.axes * manifold.points[i];
      point.gap = dot(normal, core + apart) - manifold.levels[i];
      point.arm = core - normal * manifold.radius;
    }
    least_gap = std::min(least_gap, point.gap);
  }
  contact.normal = normal;
  contact.count = manifold.count;
  contact.least_gap = least_gap;
  contact.offset = apart - normal * least_gap;
  contact.on_base_face = manifold.on_base_face;
}

void inherit_impulses(const Manifold& old, const Body& body, const Body& base, std::span<Manifold> manifolds,
                      std::span<const Contact> contacts) {
  // The cosine of 25 degrees. Impulses along a normal that has turned by more would be a poor start.
  constexpr float least_cosine = 0.9F;
  // Added to the cosine for a manifold between the same two sub-shapes, so that it wins a near tie.
  constexpr float same_parts_bonus = 0.002F;
  if (old.impulses == std::array<float, 4>{}) return;
  Contact before;
  place(old, body, base, before);
  std::size_t match = manifolds.size();
  float best = least_cosine;
  for (std::size_t i = 0; i < manifolds.size(); ++i) {
    const bool same = manifolds[i].body_part == old.body_part && manifolds[i].base_part == old.base_part;
    const float likeness = dot(contacts[i].normal, before.normal) + (same ? same_parts_bonus : 0);
    if (likeness <= best) continue;
    best = likeness;
    match = i;
  }
  if (match == manifolds.size()) return;
  Manifold& manifold = manifolds[match];
  manifold.friction_impulse += old.friction_impulse;
  manifold.twist_impulse += old.twist_impulse;
  manifold.rolling_impulse += old.rolling_impulse;
  const std::span points(contacts[match].points.data(), manifold.count);
  for (std::size_t i = 0; i < old.count; ++i) {
    const auto distance = [&](const ContactPoint& point) { return length_squared(point.arm - before.points[i].arm); };
    manifold.impulses[static_cast<std::size_t>(std::ranges::min_element(points, {}, distance) - points.begin())] +=
        old.impulses[i];
  }
}

}  // namespace plinth::detail
