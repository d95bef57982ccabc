#include "world/shapes/solids.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>

#include <bit>
#include <numeric>

#include "protocol/validate.hpp"
#include "world/shapes/mesh_tree.hpp"

namespace plinth::detail {
namespace {

bool nearly_equal(float a, float b) {
  // Of the larger scale. It admits the rounding in a scale that was taken from a matrix.
  constexpr float scale_tolerance = 1e-4F;
  return std::fabs(a - b) <= scale_tolerance * std::max(a, b);
}

/// Jolt's default rounding would turn a small box into a ball.
float edge_radius(float smallest_half_size) { return std::min(JPH::cDefaultConvexRadius, smallest_half_size / 5); }

std::uint64_t hash_place(Vec3 place) {
  // Adding zero makes -0 and 0 one value.
  const auto bits = std::bit_cast<std::array<std::uint32_t, 3>>(place + Vec3{});
  return JPH::Hash64(JPH::Hash64(bits[0] + (std::uint64_t{bits[1]} << 32U)) + bits[2]);
}

/// For each vertex, the first one at the same place. Jolt smooths an edge only if its two triangles share vertices.
Array<std::uint32_t> weld(const std::vector<Vec3>& vertices) {
  constexpr std::uint32_t vacant = ~0U;
  Array<std::uint32_t> table(std::bit_ceil(2 * vertices.size() + 1), vacant);
  Array<std::uint32_t> first(vertices.size());
  for (std::uint32_t i = 0; i < vertices.size(); ++i) {
    auto at = static_cast<std::size_t>(hash_place(vertices[i]));
    for (at &= table.size() - 1; table[at] != vacant && vertices[table[at]] != vertices[i];) {
      at = (at + 1) & (table.size() - 1);
    }
    if (table[at] == vacant) table[at] = i;
    first[i] = table[at];
  }
  return first;
}

/// Whether each edge is run along as often one way as the other. Vertices at one place count as one.
bool is_closed(const Mesh& mesh) {
  // Each place gets a random point in a plane. The signed areas under an edge and under its reverse cancel, so the
  // triangles' areas sum to zero if every edge has its reverse, and otherwise next to never.
  Array<std::array<std::uint64_t, 2>> points(mesh.vertices.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::uint64_t hash = hash_place(mesh.vertices[i]);
    points[i] = {hash, JPH::Hash64(hash)};
  }
  std::uint64_t area = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto &a = points[mesh.indices[i]], &b = points[mesh.indices[i + 1]], &c = points[mesh.indices[i + 2]];
    area += (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  }
  return area == 0;
}

Mesh to_mesh(const HeightField& field, std::uint32_t rows) {
  Mesh mesh;
  for (std::uint32_t z = 0; z < rows; ++z) {
    for (std::uint32_t x = 0; x < field.columns; ++x) {
      const std::uint32_t at = z * field.columns + x;
      const std::uint32_t beyond = at + field.columns;
      mesh.vertices.push_back(
          {static_cast<float>(x) * field.spacing, field.heights[at], static_cast<float>(z) * field.spacing});
      if (x + 1 < field.columns && z + 1 < rows) {
        mesh.indices.insert(mesh.indices.end(), {at, beyond, beyond + 1, at, beyond + 1, at + 1});
      }
    }
  }
  return mesh;
}

/// Scale goes into the sizes wherever it can, which spares every later query a wrapper.
class SolidBuilder {
 public:
  SolidBuilder(BuiltShape& shape, MeshTree tree) : shape_(shape), tree_(tree), size_(absolute(shape.scale)) {}

  Verdict operator()(const Box& box) {
    const Vec3 half = scaled(box.half_extents, size_);
    if (Verdict problem = check_sizes({half.x, half.y, half.z})) return problem;
    return create(JPH::BoxShapeSettings(to_jolt(half), edge_radius(std::min({half.x, half.y, half.z}))));
  }

  Verdict operator()(const Sphere& sphere) { return (*this)(Capsule{sphere.radius, 0}); }

  Verdict operator()(const Capsule& capsule) {
    return (*this)(TaperedCapsule{capsule.radius, capsule.radius, capsule.half_height});
  }

  Verdict operator()(const TaperedCapsule& capsule) {
    if (!nearly_equal(size_.x, size_.y) || !nearly_equal(size_.x, size_.z)) {
      return Problem{"scale", "must be the same on every axis for a sphere or capsule; use a hull"};
    }
    const auto [top, bottom] = ends(capsule.top_radius, capsule.bottom_radius);
    const float half_height = capsule.half_height * size_.y;
    if (Verdict problem = check_sizes({top, bottom})) return problem;
    if (top != bottom) return create(JPH::TaperedCapsuleShapeSettings(half_height, top, bottom));
    if (half_height == 0) return create(JPH::SphereShapeSettings(top));
    return create(JPH::CapsuleShapeSettings(half_height, top));
  }

  Verdict operator()(const Cylinder& cylinder) {
    return (*this)(TaperedCylinder{cylinder.radius, cylinder.radius, cylinder.half_height});
  }

  Verdict operator()(const TaperedCylinder& cylinder) {
    if (!nearly_equal(size_.x, size_.z)) {
      return Problem{"scale", "must be the same on X and Z for a cylinder; use a hull"};
    }
    if (std::max(cylinder.top_radius, cylinder.bottom_radius) < static_cast<float>(schema::size.min)) {
      return Problem{"geometry.bottom_radius", "must be above 0 when top_radius is 0"};
    }
    const auto [top, bottom] = ends(cylinder.top_radius, cylinder.bottom_radius);
    const float half_height = cylinder.half_height * size_.y;
    if (Verdict problem = check_sizes({std::max(top, bottom), half_height})) return problem;
    const float rounding = edge_radius(std::min({top, bottom, half_height}));
    if (top == bottom) return create(JPH::CylinderShapeSettings(half_height, top, rounding));
    return create(JPH::TaperedCylinderShapeSettings(half_height, top, bottom, rounding));
  }

  Verdict operator()(const Plane& plane) {
    const JPH::Plane surface(JPH::Vec3(0, shape_.scale.y < 0 ? -1.0F : 1.0F, 0), 0);
    return create(JPH::PlaneShapeSettings(surface, nullptr, plane.half_extent * std::max(size_.x, size_.z)));
  }

  Verdict operator()(const Hull& hull) {
    Verdict flat = Problem{"geometry.vertices", "must have at least 4 points that are not in one plane"};
    if (hull.vertices.size() < 4) return flat;
    JPH::ConvexHullShapeSettings settings;
    JPH::AABox bounds;
    for (const Vec3 vertex : hull.vertices) {
      settings.mPoints.push_back(to_jolt(scaled(vertex, shape_.scale)));
      bounds.Encapsulate(settings.mPoints.back());
    }
    const float extent = bounds.GetExtent().ReduceMax();
    if (bounds.GetExtent().ReduceMin() <= 0) return flat;
    if (Verdict problem = check_sizes({extent})) return problem;
    // Jolt's hull builder has thresholds in metres, so a hull is built with a half extent of at least this many m, and
    // then shrunk.
    constexpr float least_built_extent = 0.25F;
    float growth = 1;
    while (extent * growth < least_built_extent) growth *= 2;
    for (JPH::Vec3& point : settings.mPoints) point *= growth;
    settings.mMaxConvexRadius = edge_radius(bounds.GetExtent().ReduceMin() * growth);
    // It also gives up on some nearly flat faces, which a coarser hull gets past.
    for (int attempt = 0; create(settings); ++attempt) {
      if (attempt == 3) return flat;
      settings.mHullTolerance *= 4;
      settings.ClearCachedResult();
    }
    const auto& solid = static_cast<const JPH::ConvexHullShape&>(*shape_.solid);
    // Of the cube of its half extent. A volume this small is rounding in a flat set of points.
    constexpr float flat_volume = 1e-6F;
    if (solid.GetNumFaces() < 4 || solid.GetVolume() <= flat_volume * JPH::Cubed(extent * growth)) return flat;
    shape_.hull = new_shared<HullTopology>(solid);
    point_solid_at(shape_.hull.get());
    if (growth > 1) shape_.solid = new JPH::ScaledShape(shape_.solid, JPH::Vec3::sReplicate(1 / growth));
    return {};
  }

  Verdict operator()(const Mesh& mesh) {
    if (Verdict problem = create_mesh(mesh)) return problem;
    shape_.indexed = shape_.solid;
    keep_triangles(Triangles(mesh, shape_.scale));
    return {};
  }

  Verdict create_mesh(const Mesh& mesh) {
    if (Verdict problem = check_indices(mesh)) return problem;
    for (const Vec3 vertex : mesh.vertices) {
      if (largest(absolute(scaled(vertex, shape_.scale))) > static_cast<float>(schema::coordinate.max)) {
        return Problem{"scale", "takes the mesh out of range"};
      }
    }
    Verdict problem = tree_.empty() ? build_tree(mesh) : restore_mesh_tree(tree_, mesh, shape_.scale, shape_.solid);
    if (!problem) shape_.has_closed_mesh = is_closed(mesh);
    return problem;
  }

  Verdict build_tree(const Mesh& mesh) {
    const Array<std::uint32_t> first = weld(mesh.vertices);
    const bool mirrored = shape_.scale.x * shape_.scale.y * shape_.scale.z < 0;
    JPH::MeshShapeSettings settings;
    settings.mPerTriangleUserData = true;
    settings.mTriangleVertices.reserve(mesh.vertices.size());
    for (const Vec3 vertex : mesh.vertices) {
      const Vec3 placed = scaled(vertex, shape_.scale);
      settings.mTriangleVertices.emplace_back(placed.x, placed.y, placed.z);
    }
    settings.mIndexedTriangles.reserve(mesh.indices.size() / 3);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto corner = [&](std::size_t k) { return first[mesh.indices[i + k]]; };
      settings.mIndexedTriangles.emplace_back(corner(0), corner(mirrored ? 2 : 1), corner(mirrored ? 1 : 2), 0,
                                              static_cast<JPH::uint32>(i / 3));
    }
    settings.Sanitize();
    if (settings.mIndexedTriangles.empty()) return Problem{"geometry.indices", "must give a triangle with an area"};
    return create(settings);
  }

  Verdict operator()(const HeightField& field) {
    const auto rows = static_cast<std::uint32_t>(field.heights.size() / field.columns);
    if (rows < 2 || field.heights.size() % field.columns != 0) {
      return Problem{"geometry.heights", "must be 2 or more whole rows of " + to_text(field.columns) + ", got " +
                                             std::to_string(field.heights.size()) + " numbers"};
    }
    // Jolt's height fields are square, so a strip is cheaper as a mesh.
    const std::uint32_t side = std::max({rows, field.columns, 4U});
    if (side > 3 * std::min(rows, field.columns) || !tree_.empty()) return create_as_mesh(field, rows);
    Array<float> square(std::size_t{side} * side, JPH::HeightFieldShapeConstants::cNoCollisionValue);
    for (std::size_t z = 0; z < rows; ++z) {
      std::copy_n(&field.heights[z * field.columns], field.columns, &square[z * side]);
    }
    const JPH::Vec3 cell(field.spacing, 1, field.spacing);
    if (Verdict problem = create(JPH::HeightFieldShapeSettings(square.data(), JPH::Vec3::sZero(), cell, side)))
      return problem;
    // Jolt keeps 8 bits of each height within its block, which loses small steps beside a cliff. Past this many
    // samples a mesh would take minutes and gigabytes.
    constexpr std::size_t most_for_a_mesh = std::size_t{1025} * 1025;
    // m
    constexpr float most_error = 0.005F;
    if (field.heights.size() <= most_for_a_mesh && rounding_error(field) * size_.y > most_error &&
        !create_as_mesh(field, rows)) {
      return {};
    }
    keep_triangles(Triangles(field, splat(1)));
    return wrap_in_scale();
  }

  Verdict operator()(const Compound& compound) {
    if (compound.children.empty()) return Problem{"geometry.children", "must have at least one child"};
    JPH::StaticCompoundShapeSettings settings;
    for (std::size_t i = 0; i < compound.children.size(); ++i) {
      const Child& child = compound.children[i];
      settings.AddShape(to_jolt(child.position), to_jolt(child.rotation), shape_.part(i).solid.GetPtr());
    }
    if (Verdict problem = create(settings)) return problem;
    if (compound.children.size() > 1) shape_.indexed = shape_.solid;
    return wrap_in_scale();
  }

  Verdict operator()(const Instance& /*instance*/) {
    shape_.solid = shape_.part(0).solid;
    return wrap_in_scale();
  }

  Verdict operator()(const Empty& /*empty*/) { return create(JPH::EmptyShapeSettings()); }

 private:
  /// The solid was made just now, and nothing else holds it yet.
  void point_solid_at(const void* data) const {
    const_cast<JPH::Shape&>(*shape_.solid).SetUserData(reinterpret_cast<std::uintptr_t>(data));
  }

  void keep_triangles(Triangles triangles) {
    shape_.triangles = new_shared<Triangles>(std::move(triangles));
    shape_.has_triangles = true;
    point_solid_at(shape_.triangles.get());
  }

  Verdict create_as_mesh(const HeightField& field, std::uint32_t rows) {
    if (Verdict problem = create_mesh(to_mesh(field, rows))) return problem;
    keep_triangles(Triangles(field, shape_.scale));
    return {};
  }

  /// The most that the solid, which is Jolt's height field, misses a height by.
  [[nodiscard]] float rounding_error(const HeightField& field) const {
    const auto& solid = static_cast<const JPH::HeightFieldShape&>(*shape_.solid);
    float worst = 0;
    for (std::uint32_t i = 0; i < field.heights.size(); ++i) {
      worst =
          std::max(worst, std::fabs(solid.GetPosition(i % field.columns, i / field.columns).GetY() - field.heights[i]));
    }
    return worst;
  }

  static Verdict check_sizes(std::initializer_list<float> sizes) {
    for (const float size : sizes) {
      if (check_number(size, schema::size)) {
        return Problem{"scale", "gives a size of " + to_text(size) + " m, outside " + to_text(schema::size.min) +
                                    " to " + to_text(schema::size.max)};
      }
    }
    return {};
  }

  static Verdict check_indices(const Mesh& mesh) {
    if (mesh.indices.empty() || mesh.indices.size() % 3 != 0) {
      return Problem{"geometry.indices",
                     "must be three for each of one or more triangles, got " + std::to_string(mesh.indices.size())};
    }
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
      if (mesh.indices[i] < mesh.vertices.size()) continue;
      Problem problem{"", "must be below the " + std::to_string(mesh.vertices.size()) + " vertices, got " +
                              std::to_string(mesh.indices[i])};
      return problem.within(i).within("geometry.indices");
    }
    return {};
  }

  /// The scaled radii, which a mirror in Y swaps.
  [[nodiscard]] std::pair<float, float> ends(float top, float bottom) const {
    if (shape_.scale.y < 0) std::swap(top, bottom);
    return {top * size_.x, bottom * size_.x};
  }

  Verdict create(const JPH::ShapeSettings& settings) {
    const JPH::ShapeSettings::ShapeResult result = settings.Create();
    if (!result.IsValid()) return Problem{"geometry", std::string("cannot be built: ") + result.GetError().c_str()};
    shape_.solid = result.Get();
    return {};
  }

  Verdict wrap_in_scale() {
    const JPH::Vec3 scale = to_jolt(shape_.scale);
    if (shape_.scale == Vec3{1, 1, 1}) return {};
    if (shape_.solid->IsValidScale(scale)) {
      shape_.solid = new JPH::ScaledShape(shape_.solid, scale);
      return {};
    }
    // Jolt mirrors rotated parts only through a point. With half a turn, that makes any other mirror.
    const JPH::Vec3 signs = scale.GetSign();
    const float handedness = signs.GetX() * signs.GetY() * signs.GetZ();
    if (!nearly_equal(size_.x, size_.y) || !nearly_equal(size_.x, size_.z)) {
      return Problem{"scale", "is uneven in a way that a round or rotated part cannot take; scale the parts instead"};
    }
    const JPH::Vec3 axis = (signs * handedness + JPH::Vec3::sOne()) / 2;
    shape_.solid = new JPH::ScaledShape(shape_.solid, JPH::Vec3::sReplicate(handedness * size_.x));
    if (axis == JPH::Vec3::sOne()) return {};
    shape_.solid = new JPH::RotatedTranslatedShape(JPH::Vec3::sZero(), JPH::Quat(JPH::Vec4(axis, 0)), shape_.solid);
    return {};
  }

  BuiltShape& shape_;
  MeshTree tree_;
  Vec3 size_;
};

}  // namespace

Verdict build_solid(BuiltShape& shape, MeshTree tree) { return std::visit(SolidBuilder(shape, tree), shape.geometry); }

std::vector<std::byte> cook_tree(const BuiltShape& shape) {
  if (!shape.parts.empty() || shape.solid->GetSubType() != JPH::EShapeSubType::Mesh) return {};
  std::vector<std::byte> tree = save_mesh_tree(*shape.solid);
  const auto is_sound = [&](const Mesh& mesh) { return !check_mesh_tree(tree, mesh, shape.scale); };
  const auto* field = std::get_if<HeightField>(&shape.geometry);
  const bool sound = field != nullptr
                         ? is_sound(to_mesh(*field, static_cast<std::uint32_t>(field->heights.size() / field->columns)))
                         : is_sound(std::get<Mesh>(shape.geometry));
  if (!sound) tree.clear();
  return tree;
}

}  // namespace plinth::detail
