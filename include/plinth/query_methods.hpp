// Generated from plinth/query_types.hpp; do not edit. The members of `Queries`, natively and in a guest.
// clang-format off
#pragma once

#include "plinth/query_types.hpp"

namespace plinth::detail {

/// A member that returns a size writes the nearest hits that fit, nearest first, and returns how many there are.
///
/// A batch runs on all threads and equals the single calls. Without `counts`, each query has one place in `hits`, whose
/// `body` is 0 for a miss. With it, each has `hits.size() / batch.size()` places, and a count that may be more.
template <class Queries>
class QueryMethods {  // NOLINT(bugprone-crtp-constructor-accessibility): a guest's `Queries` is an aggregate
 public:
  /// The nearest body on a line.
  [[nodiscard]] std::optional<Hit> raycast(const Ray& ray, const QueryFilter& filter = {}) const {
    return nearest(1, bytes_of(ray), filter);
  }
  void raycast_hit_batch(std::span<const Ray> batch, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    self().ask_batch(1, std::as_bytes(batch), hits, {}, filter);
  }

  /// The first body that a moving sphere meets.
  [[nodiscard]] std::optional<Hit> sphere_cast(const SphereCast& cast, const QueryFilter& filter = {}) const {
    return nearest(2, bytes_of(cast), filter);
  }
  void sphere_cast_batch(std::span<const SphereCast> batch, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    self().ask_batch(2, std::as_bytes(batch), hits, {}, filter);
  }

  /// The first body that a moving convex shape meets.
  [[nodiscard]] std::optional<Hit> shape_cast(const ShapeCast& cast, const QueryFilter& filter = {}) const {
    return nearest(3, bytes_of(cast), filter);
  }
  void shape_cast_batch(std::span<const ShapeCast> batch, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    self().ask_batch(3, std::as_bytes(batch), hits, {}, filter);
  }

  /// A hit for each body that reaches into a sphere.
  std::size_t overlap_sphere(const OverlapSphere& sphere, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return self().ask(4, bytes_of(sphere), hits, filter);
  }
  void overlap_sphere_batch(std::span<const OverlapSphere> batch, std::span<Hit> hits, std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const {
    self().ask_batch(4, std::as_bytes(batch), hits, counts, filter);
  }

  /// A hit for each body that reaches into a box.
  std::size_t overlap_box(const OverlapBox& box, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return self().ask(5, bytes_of(box), hits, filter);
  }
  void overlap_box_batch(std::span<const OverlapBox> batch, std::span<Hit> hits, std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const {
    self().ask_batch(5, std::as_bytes(batch), hits, counts, filter);
  }

  /// A hit for each body, or each child of a compound, that reaches into a sphere.
  std::size_t overlap_sphere_by_child(const OverlapSphere& sphere, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return self().ask(6, bytes_of(sphere), hits, filter);
  }
  void overlap_sphere_by_child_batch(std::span<const OverlapSphere> batch, std::span<Hit> hits, std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const {
    self().ask_batch(6, std::as_bytes(batch), hits, counts, filter);
  }

  /// A hit for each body on a line, where the line enters it.
  std::size_t raycast_all(const Ray& ray, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return self().ask(7, bytes_of(ray), hits, filter);
  }
  void raycast_all_batch(std::span<const Ray> batch, std::span<Hit> hits, std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const {
    self().ask_batch(7, std::as_bytes(batch), hits, counts, filter);
  }

  /// A hit for each body that reaches into a shape.
  std::size_t overlap_shape(const OverlapShape& shape, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    return self().ask(8, bytes_of(shape), hits, filter);
  }
  void overlap_shape_batch(std::span<const OverlapShape> batch, std::span<Hit> hits, std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const {
    self().ask_batch(8, std::as_bytes(batch), hits, counts, filter);
  }

  /// The nearest point on any body's surface. Inside a solid, it is the point itself.
  [[nodiscard]] std::optional<Hit> closest_point(const ClosestPoint& point, const QueryFilter& filter = {}) const {
    return nearest(9, bytes_of(point), filter);
  }
  void closest_point_batch(std::span<const ClosestPoint> batch, std::span<Hit> hits, const QueryFilter& filter = {}) const {
    self().ask_batch(9, std::as_bytes(batch), hits, {}, filter);
  }

 private:
  [[nodiscard]] const Queries& self() const { return static_cast<const Queries&>(*this); }
  template <class Input>
  static std::span<const std::byte> bytes_of(const Input& input) {
    return {reinterpret_cast<const std::byte*>(&input), sizeof input};
  }
  [[nodiscard]] std::optional<Hit> nearest(std::uint32_t code, std::span<const std::byte> input, const QueryFilter& filter) const {
    Hit hit;
    return self().ask(code, input, {&hit, 1}, filter) != 0 ? std::optional(hit) : std::nullopt;
  }
};

}  // namespace plinth::detail
