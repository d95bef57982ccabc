#pragma once

#include <array>

#include "world/geometry.hpp"

namespace plinth::detail {

/// Up to four points of the Minkowski difference of two shapes, for the search of Gilbert, Johnson and Keerthi (GJK).
class Simplex {
 public:
  /// Adds a point of the difference, with the point of the first shape that it came from. Returns the simplex's nearest
  /// point to the origin, which is zero if the origin is inside, and drops the vertices that this point does not need.
  Vec3 add(Vec3 point, Vec3 source) {
    points_[count_] = point;
    sources_[count_] = source;
    ++count_;
    const Nearest found = count_ == 1   ? Nearest{point, {1, 0, 0, 0}}
                          : count_ == 2 ? on_edge(0, 1)
                          : count_ == 3 ? on_triangle(0, 1, 2)
                                        : in_tetrahedron();
    const std::size_t before = std::exchange(count_, 0);
    source_ = {};
    for (std::size_t i = 0; i < before; ++i) {
      if (found.weights[i] <= 0) continue;
      source_ += sources_[i] * found.weights[i];
      points_[count_] = points_[i];
      sources_[count_++] = sources_[i];
    }
    return found.point;
  }
  /// The point of the first shape that the last result came from.
  [[nodiscard]] Vec3 source() const { return source_; }

 private:
  struct Nearest {
    Vec3 point;
    std::array<float, 4> weights;
  };

  [[nodiscard]] Nearest on_edge(std::size_t i, std::size_t j) const {
    const Vec3 along = points_[j] - points_[i];
    const float t = std::clamp(-dot(points_[i], along) / std::max(length_squared(along), FLT_MIN), 0.0F, 1.0F);
    Nearest found{points_[i] + along * t, {}};
    found.weights[i] = 1 - t;
    found.weights[j] = t;
    return found;
  }

  /// `last` is the newest vertex. It was found beyond the edge of the other two, towards the origin, so the nearest
  /// feature normally includes it.
  [[nodiscard]] Nearest on_triangle(std::size_t i, std::size_t j, std::size_t last) const {
    const Vec3 apex = points_[last];
    const Vec3 to_i = points_[i] - apex;
    const Vec3 to_j = points_[j] - apex;
    const Vec3 normal = cross(to_i, to_j);
    const float area = length_squared(normal);
    // The origin's barycentric coordinates, times `area`.
    const float of_i = dot(cross(to_j, apex), normal);
    const float of_j = dot(cross(apex, to_i), normal);
    if (of_i > 0 && of_j > 0 && of_i + of_j < area) {
      // Along the normal, which is exact however near the origin is.
      Nearest found{normal * (dot(apex, normal) / area), {}};
      found.weights[i] = of_i / area;
      found.weights[j] = of_j / area;
      found.weights[last] = (area - of_i - of_j) / area;
      return found;
    }
    if (of_i > 0 && of_j > 0) return on_edge(i, j);
    if (of_i > 0) return on_edge(i, last);
    return of_j > 0 ? on_edge(j, last) : nearer(on_edge(i, last), on_edge(j, last));
  }

  [[nodiscard]] Nearest in_tetrahedron() const {
    Nearest found{splat(FLT_MAX), {}};
    bool inside = true;
    for (std::size_t i = 0; i < 3; ++i) {
      const std::size_t j = (i + 1) % 3;
      const Vec3 normal = cross(points_[i] - points_[3], points_[j] - points_[3]);
      const float origin_side = -dot(normal, points_[3]);
      const float far_side = dot(normal, points_[(i + 2) % 3] - points_[3]);
      if ((origin_side > 0 && far_side > 0) || (origin_side < 0 && far_side < 0)) continue;
      found = inside ? on_triangle(i, j, 3) : nearer(found, on_triangle(i, j, 3));
      inside = false;
    }
    return inside ? Nearest{{}, {0, 0, 0, 1}} : found;
  }

  static Nearest nearer(const Nearest& a, const Nearest& b) {
    return length_squared(b.point) < length_squared(a.point) ? b : a;
  }

  std::array<Vec3, 4> points_, sources_;
  std::size_t count_ = 0;
  Vec3 source_;
};

}  // namespace plinth::detail
