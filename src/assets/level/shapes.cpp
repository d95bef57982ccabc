#include "assets/level/shapes.hpp"

#include <algorithm>

#include "assets/hulls/cut.hpp"
#include "assets/level/solids.hpp"

namespace plinth::assets {
namespace {

constexpr auto least_size = static_cast<float>(schema::size.min);
/// m from its origin to the edge of a plane that should have none.
constexpr float infinite_plane_extent = 1e4F;
/// Ratios of the largest scale to the smallest. Below the first, a scale counts as uniform. Below the second, a round
/// shape of the mean size fits better than a hull of the stretched one.
constexpr float uniform_ratio = 1.001F, nearly_uniform_ratio = 1.05F;

float size_ratio(std::initializer_list<float> sizes) {
  // Keeps a size of 0 from dividing.
  constexpr float tiny = 1e-30F;
  return std::max(sizes) / std::max(std::min(sizes), tiny);
}
Bounds about_origin(Vec3 half) { return {-half, half}; }

std::vector<ShapeMaker::ShapeInfo> as_list(const std::optional<ShapeMaker::ShapeInfo>& shape) {
  return shape ? std::vector{*shape} : std::vector<ShapeMaker::ShapeInfo>{};
}

}  // namespace

ShapeId ShapeMaker::add(Geometry geometry, std::uint32_t node, Vec3 scale) {
  const ShapeId id{max_id + 1 + static_cast<std::uint32_t>(level_.shapes.size())};
  level_.shapes.push_back({{id, std::move(geometry), scale}, node, scene_[node].name});
  return id;
}

std::vector<ShapeMaker::ShapeInfo> ShapeMaker::make(const ShapeDescription& form, const ShapeUse& use) {
  if (use.placement.scale == Vec3{}) {
    warn(use, "has a scale of 0, which disables its shape");
    return {};
  }
  const auto make_kind = [&]<class Kind>(const Kind& kind) {
    if constexpr (std::is_same_v<Kind, MeshReference>) {
      return share_or_build(kind, use);
    } else {
      return as_list(from(kind, use));
    }
  };
  std::vector<ShapeInfo> shapes = std::visit(make_kind, form);
  constexpr std::uint64_t bytes_of_a_part = 4096;
  if (const auto excess = reading_.decoded_bytes.take(bytes_of_a_part * std::max<std::size_t>(shapes.size(), 1))) {
    fail(scene_.place(use.node), *excess);
  }
  return shapes;
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::from(const Box& box, const ShapeUse& use) {
  const Vec3 half = scaled(box.half_extents, absolute(use.placement.scale));
  if (use.placement.sheared || std::min({half.x, half.y, half.z}) < least_size) return stretched_hull(box, use);
  return ShapeInfo{add(Box{half}, use.node), about_origin(half)};
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::from(const TaperedCapsule& capsule, const ShapeUse& use) {
  const Vec3 size = absolute(use.placement.scale);
  const float unevenness = size_ratio({size.x, size.y, size.z});
  if (use.placement.sheared || unevenness > nearly_uniform_ratio) {
    warn(use, "a sphere or capsule cannot take an uneven scale, so a hull stands in for it");
    return stretched_hull(capsule, use);
  }
  if (unevenness > uniform_ratio) warn(use, "a sphere or capsule cannot take an uneven scale, so it takes the mean");
  const float scale = unevenness == 1 ? size.x : (size.x + size.y + size.z) / 3;
  if (std::max(capsule.top_radius, capsule.bottom_radius) * scale < least_size) return stretched_hull(capsule, use);
  const float top = std::max(capsule.top_radius * scale, least_size);
  const float bottom = std::max(capsule.bottom_radius * scale, least_size);
  const float half_height = capsule.half_height * size.y, radius = std::max(top, bottom);
  const Geometry geometry = top != bottom      ? Geometry(TaperedCapsule{top, bottom, half_height})
                            : half_height == 0 ? Geometry(Sphere{top})
                                               : Geometry(Capsule{top, half_height});
  return ShapeInfo{add(geometry, use.node), about_origin({radius, half_height + radius, radius})};
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::from(const TaperedCylinder& cylinder, const ShapeUse& use) {
  const Vec3 size = absolute(use.placement.scale);
  const float unevenness = size_ratio({size.x, size.z});
  if (use.placement.sheared || unevenness > nearly_uniform_ratio) {
    warn(use, "a cylinder cannot take a scale that differs across it, so a hull stands in for it");
    return stretched_hull(cylinder, use);
  }
  if (unevenness > uniform_ratio)
    warn(use, "a cylinder cannot take a scale that differs across it, so it takes the mean");
  const float across = (size.x + size.z) / 2;
  const float top = cylinder.top_radius * across, bottom = cylinder.bottom_radius * across;
  const float half_height = cylinder.half_height * size.y, radius = std::max(top, bottom);
  if (std::min(radius, half_height) < least_size) return stretched_hull(cylinder, use);
  const Geometry geometry =
      top == bottom ? Geometry(Cylinder{top, half_height}) : TaperedCylinder{top, bottom, half_height};
  return ShapeInfo{add(geometry, use.node), about_origin({radius, half_height, radius})};
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::from(const PlaneDescription& sheet, const ShapeUse& use) {
  if (!sheet.size_x && !sheet.size_z && !sheet.double_sided && !use.dynamic && !use.placement.sheared) {
    return ShapeInfo{add(Plane{infinite_plane_extent}, use.node),
                     about_origin({infinite_plane_extent, 0, infinite_plane_extent})};
  }
  const Vec3 size = absolute(use.placement.scale);
  // A triangle much longer than this cannot place a contact to the millimetre.
  constexpr float reach = 1e3F;
  const float x = sheet.size_x ? *sheet.size_x / 2 : reach / std::max(size.x, least_size);
  const float z = sheet.size_z ? *sheet.size_z / 2 : reach / std::max(size.z, least_size);
  if (!sheet.size_x || !sheet.size_z) warn(use, "this kind of infinite plane ends 1 km from its origin");
  if (use.dynamic) return stretched_hull(Box{{x, 0, z}}, use);

  Mesh mesh = floor_quad(x, z);
  if (sheet.double_sided) mesh.indices.insert(mesh.indices.end(), {0, 2, 1, 0, 3, 2});
  const Affine stretch = use.placement.stretch * Affine::from_scale({use.placement.scale.x < 0 ? -1.0F : 1.0F, 1,
                                                                     use.placement.scale.z < 0 ? -1.0F : 1.0F});
  for (Vec3& vertex : mesh.vertices) vertex = stretch * vertex;
  return mesh_of(std::move(mesh), use);
}

std::vector<ShapeMaker::ShapeInfo> ShapeMaker::share_or_build(MeshReference triangles, const ShapeUse& use) {
  MeshKind as = triangles.hull ? MeshKind::hull : MeshKind::mesh;
  if (use.dynamic && as == MeshKind::mesh) {
    as = options_.max_hulls > 1 ? MeshKind::hulls : MeshKind::hull;
    if (as == MeshKind::hull) {
      warn(use, "a triangle mesh cannot be dynamic, so its convex hull is used; set max_hulls to cut it into several");
    }
  }
  triangles.hull = false;
  if (triangles.of == MeshReference::Of::tree) {
    const Node& root = scene_[triangles.index];
    if (root.mesh && root.children.empty() && root.instances.empty()) triangles = {.index = *root.mesh};
  }
  if (use.placement.sheared) return build(triangles, as, use);

  const auto key = [&] {
    return std::pair{triangles, as == MeshKind::mesh && !use.own_surfaces && mixed_.contains(triangles)
                                    ? MeshKind::mesh_of_one_surface
                                    : as};
  };
  const Vec3 scale = use.placement.scale;
  if (const auto found = built_.find(key()); found != built_.end()) {
    auto [shapes, first] = found->second;
    if (scale == first) return shapes;
    const Vec3 ratio{scale.x / first.x, scale.y / first.y, scale.z / first.z}, size = absolute(ratio);
    // Ratios to the scale that it was built at. Beyond them, the rounding of its vertices would show.
    constexpr float least_ratio = 1e-2F, most_ratio = 1e2F;
    if (std::min({size.x, size.y, size.z}) > least_ratio && std::max({size.x, size.y, size.z}) < most_ratio) {
      for (ShapeInfo& shape : shapes) {
        shape.id = add(Instance{shape.id}, use.node, ratio);
        shape.bounds = bounds_of({scaled(shape.bounds.min, ratio), scaled(shape.bounds.max, ratio)});
      }
      return shapes;
    }
  }
  std::vector<ShapeInfo> shapes = build(triangles, as, use);
  if (!shapes.empty() && scale.x * scale.y * scale.z != 0) built_.try_emplace(key(), SharedShapes{shapes, scale});
  return shapes;
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::from(const UnusableShape& unusable, const ShapeUse& use) {
  const auto& type = unusable.unknown_type;
  warn(use, type ? "its shape's type \"" + std::string(*type) + "\" is unknown, so it is left out"
                 : "its shape names no mesh, and is left out");
  return {};
}

std::vector<ShapeMaker::ShapeInfo> ShapeMaker::build(const MeshReference& triangles, MeshKind as, const ShapeUse& use) {
  Mesh mesh;
  if (triangles.of == MeshReference::Of::mesh) {
    scene_.append_mesh(mesh, triangles.index, use.placement.stretch, use.node);
  } else {
    scene_.append_tree(mesh, triangles.index, use.placement.stretch);
  }
  const bool mixed = std::ranges::adjacent_find(mesh.surfaces, std::not_equal_to{}) != mesh.surfaces.end();
  if (mixed) mixed_.insert(triangles);
  const std::uint32_t surface = mixed ? main_surface(mesh) : mesh.surfaces.empty() ? 0 : mesh.surfaces.front();
  // One surface for the whole goes on the child or the body, where it takes no memory.
  if (!mixed || !use.own_surfaces) mesh.surfaces = {};

  std::vector<ShapeInfo> shapes = as == MeshKind::hulls  ? hulls_of(mesh, use)
                                  : as == MeshKind::hull ? as_list(hull_of(std::move(mesh.vertices), use))
                                                         : as_list(mesh_of(std::move(mesh), use));
  for (ShapeInfo& shape : shapes) shape.surface = surface;
  return shapes;
}

std::vector<ShapeMaker::ShapeInfo> ShapeMaker::hulls_of(const Mesh& mesh, const ShapeUse& use) {
  HullOptions options{.max_hulls = options_.max_hulls};
  if (options_.progress) options.progress = [&](float done) { options_.progress(scene_.place(use.node), done); };
  std::vector<Hull> hulls;
  if (const detail::Verdict problem = try_cut_into_hulls(mesh, options, hulls)) {
    warn(use, "its mesh cannot be cut, so its convex hull is used: " + problem->field + ": " + problem->reason);
    return as_list(hull_of(mesh.vertices, use));
  }
  std::vector<ShapeInfo> shapes;
  for (Hull& hull : hulls) {
    const Bounds bounds = bounds_of(hull.vertices);
    shapes.push_back({add(std::move(hull), use.node), bounds});
  }
  return shapes;
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::stretched_hull(const Geometry& geometry, const ShapeUse& use) {
  std::vector<Vec3> points = outline_points(geometry);
  // A mirror does not turn a cone upside down: implicit shapes take the size of a scale, and not its sign.
  const Vec3 upright{1, use.placement.scale.y < 0 ? -1.0F : 1.0F, 1};
  for (Vec3& point : points) {
    point = use.placement.stretch * scaled(point, upright);
    if (!(length(point) <= schema::coordinate.max))
      fail(scene_.place(use.node), "has a shape that is over 1000 km across");
  }
  return hull_of(std::move(points), use);
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::hull_of(std::vector<Vec3> points, const ShapeUse& use) {
  points = distinct(std::move(points));
  const Bounds bounds = bounds_of(points);
  if (length(bounds.max - bounds.min) < 4 * least_size) {
    warn(use, "its shape has no size, and is left out");
    return {};
  }
  if (thicken(points)) warn(use, "its shape has no volume, so it is made a few millimetres thick");
  return ShapeInfo{add(Hull{std::move(points)}, use.node), bounds};
}

std::optional<ShapeMaker::ShapeInfo> ShapeMaker::mesh_of(Mesh mesh, const ShapeUse& use) {
  reading_.degenerate_triangles += weld(mesh);
  if (mesh.indices.empty()) {
    warn(use, "its mesh has no triangle with an area, and is left out");
    return {};
  }
  const Bounds bounds = bounds_of(mesh.vertices);
  const std::size_t triangles = mesh.indices.size() / 3;
  return ShapeInfo{add(std::move(mesh), use.node), bounds, triangles};
}

}  // namespace plinth::assets
