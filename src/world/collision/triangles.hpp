#pragma once

#include "plinth/commands/shapes.hpp"
#include "world/broad_phase/bounds_tree.hpp"
#include "world/platform/jolt.hpp"

namespace plinth::detail {

/// The triangles of a mesh or height field, for contacts and rays. Jolt's own copy is quantised, gives no triangle's
/// number, and now and then lets a ray through an edge. This class reads the geometry's own lists, which must outlive
/// it.
class Triangles {
 public:
  /// Counter-clockwise from the front.
  using Corners = std::array<Vec3, 3>;

  /// `scale` is the scale that was baked into the vertices of the matching Jolt shape.
  Triangles(const Mesh& mesh, Vec3 scale);
  Triangles(const HeightField& field, Vec3 scale);

  /// Of a leaf of a built shape that is a mesh or a height field.
  static const Triangles& of(const JPH::Shape& solid) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Jolt's user data is an integer.
    return *reinterpret_cast<const Triangles*>(static_cast<std::uintptr_t>(solid.GetUserData()));
  }

  /// Calls `visit(const Corners&, number)` for at least the triangles that reach into `box` after a further scaling by
  /// `scale`. The order depends on the geometry alone. A height field's triangles all have the number 0.
  template <class Visit>
  void overlap(const Bounds& box, Vec3 scale, Visit visit) const {
    const Vec3 shrink{1 / scale.x, 1 / scale.y, 1 / scale.z};
    const Vec3 low = scaled(box.min, shrink);
    const Vec3 high = scaled(box.max, shrink);
    tree_.overlap({lowest(low, high), highest(low, high)},
                  [&](std::uint32_t group) { for_each_in(group, scale, visit); });
  }

  /// The same along a ray, roughly nearest first, up to the fraction `limit`, which `visit` may lower.
  template <class Visit>
  void cast(Vec3 from, Vec3 travel, Vec3 scale, const float& limit, Visit visit) const {
    const Vec3 shrink{1 / scale.x, 1 / scale.y, 1 / scale.z};
    tree_.cast({scaled(from, shrink), scaled(from, shrink)}, scaled(travel, shrink), limit, [&](std::uint32_t group) {
      for_each_in(group, scale, visit);
      return limit;
    });
  }

  /// The same within `limit` m of a point, roughly nearest first. `visit` may lower the limit.
  template <class Visit>
  void nearest(Vec3 point, Vec3 scale, const float& limit, Visit visit) const {
    tree_.nearest({point.x / scale.x, point.y / scale.y, point.z / scale.z}, scale, limit,
                  [&](std::uint32_t group) { for_each_in(group, scale, visit); });
  }

 private:
  /// Each leaf of the tree is a group of triangles. A height field's group is a square of this many cells a side.
  static constexpr std::uint32_t group_side = 2;

  void build(std::size_t groups);

  template <class Visit>
  void for_each_in(std::uint32_t group, Vec3 scale, Visit& visit) const {
    scale = scaled(scale, scale_);
    const bool mirrored = (scale.x < 0) != ((scale.y < 0) != (scale.z < 0));
    const auto offer = [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t number) {
      visit(Corners{scaled(a, scale), scaled(mirrored ? c : b, scale), scaled(mirrored ? b : c, scale)}, number);
    };
    if (columns_ == 0) {
      for (std::uint32_t i = group_starts_[group]; i < group_starts_[group + 1]; ++i) {
        const std::uint32_t* corners = &indices_[std::size_t{3} * i];
        offer(vertices_[corners[0]], vertices_[corners[1]], vertices_[corners[2]], i);
      }
      return;
    }
    const auto at = [&](std::uint32_t x, std::uint32_t z) {
      return Vec3{static_cast<float>(x) * spacing_, heights_[std::size_t{z} * columns_ + x],
                  static_cast<float>(z) * spacing_};
    };
    const std::uint32_t first_x = group % groups_in_row() * group_side;
    const std::uint32_t first_z = group / groups_in_row() * group_side;
    for (std::uint32_t z = first_z; z < first_z + group_side && z + 1 < rows_; ++z) {
      for (std::uint32_t x = first_x; x < first_x + group_side && x + 1 < columns_; ++x) {
        offer(at(x, z), at(x, z + 1), at(x + 1, z + 1), 0);
        offer(at(x, z), at(x + 1, z + 1), at(x + 1, z), 0);
      }
    }
  }
  [[nodiscard]] std::uint32_t groups_in_row() const { return (columns_ + group_side - 2) / group_side; }

  Vec3 scale_;
  std::span<const Vec3> vertices_;
  std::span<const std::uint32_t> indices_;
  /// A mesh's group is one triangle, or two in a row that share an edge.
  Array<std::uint32_t> group_starts_;
  std::span<const float> heights_;
  /// 0 for a mesh.
  std::uint32_t columns_ = 0, rows_ = 0;
  float spacing_ = 0;
  BoundsTree tree_;
};

}  // namespace plinth::detail
