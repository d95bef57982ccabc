#include "world/collision/triangles.hpp"

namespace plinth::detail {

Triangles::Triangles(const Mesh& mesh, Vec3 scale) : scale_(scale), vertices_(mesh.vertices), indices_(mesh.indices) {
  const auto count = static_cast<std::uint32_t>(indices_.size() / 3);
  const auto shares_an_edge_with_next = [&](std::size_t triangle) {
    const std::span<const std::uint32_t> six = indices_.subspan(3 * triangle, 6);
    return std::ranges::count_if(six.first(3), [&](std::uint32_t own) {
             return std::ranges::any_of(six.last(3),
                                        [&](std::uint32_t other) { return vertices_[own] == vertices_[other]; });
           }) >= 2;
  };
  for (std::uint32_t i = 0; i < count; i += i + 1 < count && shares_an_edge_with_next(i) ? 2 : 1)
    group_starts_.push_back(i);
  group_starts_.push_back(count);
  build(group_starts_.size() - 1);
}

Triangles::Triangles(const HeightField& field, Vec3 scale)
    : scale_(scale),
      heights_(field.heights),
      columns_(field.columns),
      rows_(static_cast<std::uint32_t>(field.heights.size() / field.columns)),
      spacing_(field.spacing) {
  build(std::size_t{groups_in_row()} * ((rows_ + group_side - 2) / group_side));
}

void Triangles::build(std::size_t groups) {
  tree_.assign(groups, [&](std::uint32_t group) {
    Bounds box = no_bounds;
    auto include = [&](const Corners& corners, std::uint32_t /*number*/) {
      for (const Vec3 corner : corners) box = merged(box, {corner, corner});
    };
    for_each_in(group, splat(1), include);
    return box;
  });
}

}  // namespace plinth::detail
