#include "world/collision/patches.hpp"

namespace plinth::detail {
namespace {

/// Keeps the deepest point, the one farthest from it, and one on each side of their line: the largest quadrilateral
/// that is cheap to find. A point counts for less the farther it is from touching.
void keep_four(std::span<const ContactPoint> points, Patch& patch) {
  // m of extra gap at which a point counts half.
  constexpr float gap_scale = 0.005F;
  // A slight, arbitrary slope that is added to the depths, so that the same one of equally deep points wins in every
  // step.
  constexpr Vec3 tie_break{0.0011F, 0.0007F, 0.0005F};
  // m: points nearer to each other than this count as one.
  constexpr float same_point = 1e-4F;
  const auto best = [&](auto score) {
    std::pair<const ContactPoint*, float> found{points.data(), -FLT_MAX};
    for (const ContactPoint& point : points) {
      if (const float value = score(point); value > found.second) found = {&point, value};
    }
    return found;
  };
  const ContactPoint& first =
      *best([&](const ContactPoint& point) { return dot(point.arm, tie_break) - point.gap; }).first;
  const auto weight = [&](const ContactPoint& point) {
    return 1 / (gap_scale + std::max(0.0F, point.gap - first.gap));
  };
  const ContactPoint& second =
      *best([&](const ContactPoint& point) { return length_squared(point.arm - first.arm) * weight(point); }).first;
  patch.count = 0;
  patch.points[patch.count++] = first;
  if (length_squared(second.arm - first.arm) < squared(same_point)) return;
  patch.points[patch.count++] = second;
  const Vec3 across = normalized(cross(patch.normal, second.arm - first.arm));
  for (const Vec3 side : {across, -across}) {
    const ContactPoint& widest =
        *best([&](const ContactPoint& point) { return dot(point.arm - first.arm, side) * weight(point); }).first;
    if (dot(widest.arm - first.arm, side) > same_point) patch.points[patch.count++] = widest;
  }
}

}  // namespace

bool Patches::can_merge(const Patch& a, const Patch& b) const {
  // Normals merge within 1.8 degrees, or 0.25 for a sphere or capsule, which an impulse off its true normal would set
  // rolling.
  constexpr float flat_cosine = 0.9995F;
  constexpr float round_cosine = 0.99999F;
  if (by_part_ && (a.body_part != b.body_part || a.base_part != b.base_part)) return false;
  return dot(a.normal, b.normal) > (a.radius + b.radius > 0 ? round_cosine : flat_cosine);
}

void Patches::add(const Patch& patch, std::size_t count) {
  const std::span<const ContactPoint> points = room_for(count);
  const auto end = patches_.begin() + static_cast<std::ptrdiff_t>(count_);
  auto place = std::find_if(patches_.begin(), end, [&](const Patch& each) { return can_merge(each, patch); });
  const float gap = std::ranges::min(points, {}, &ContactPoint::gap).gap;
  if (place != end) {
    for (std::size_t i = 0; i < place->count; ++i) pool_[count++] = place->points[i];
    const bool reusable =
        place->reusable && patch.reusable && place->radius == patch.radius && place->on_body_face == patch.on_body_face;
    const float point_error = std::max(place->point_error, patch.point_error);
    const bool on_base_face = place->on_base_face || patch.on_base_face;
    // The merged patch takes a face's normal, which is exact, or else that of the deeper patch.
    if (patch.on_base_face != place->on_base_face ? patch.on_base_face : gap < place->least_gap()) *place = patch;
    place->point_error = point_error;
    place->reusable = reusable;
    place->on_base_face = on_base_face;
    keep_four({pool_.data(), count}, *place);
    return;
  }
  if (count_ < capacity) {
    ++count_;
  } else {
    place = std::ranges::max_element(patches_, {}, &Patch::least_gap);
    if (place->least_gap() <= gap) return;
  }
  *place = patch;
  if (points.size() > patch.points.size()) {
    keep_four(points, *place);
  } else {
    place->count = static_cast<std::uint32_t>(points.size());
    std::ranges::copy(points, place->points.begin());
  }
}

}  // namespace plinth::detail
