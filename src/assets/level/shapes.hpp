#pragma once

#include "assets/level/description.hpp"

namespace plinth::assets {

/// Turns shape descriptions into the level's shapes. Scale goes into each shape's own sizes, since a compound cannot
/// take it.
class ShapeMaker {
 public:
  struct ShapeInfo {
    ShapeId id{};
    Bounds bounds{};
    /// 0 unless it is a triangle mesh.
    std::size_t triangles = 0;
    /// Of the render material that most of it has.
    std::uint32_t surface = 0;
  };

  struct ShapeUse {
    const Placement& placement;
    bool dynamic;
    /// Whether a mesh of several materials keeps one for each triangle.
    bool own_surfaces;
    std::uint32_t node;
  };

  ShapeMaker(Reading& reading, Scene& scene, const ImportOptions& options, Level& level)
      : reading_(reading), scene_(scene), options_(options), level_(level) {}

  /// The shapes to put at `placement.pose`: one, or the hulls of a mesh that is cut. None, with a warning, when nothing
  /// is left of it.
  [[nodiscard]] std::vector<ShapeInfo> make(const ShapeDescription& form, const ShapeUse& use);
  ShapeId add(Geometry geometry, std::uint32_t node, Vec3 scale = {1, 1, 1});

 private:
  /// The first shapes made of a mesh, which later uses share.
  struct SharedShapes {
    std::vector<ShapeInfo> shapes;
    Vec3 scale;
  };
  enum class MeshKind : std::uint8_t { mesh, mesh_of_one_surface, hull, hulls };

  std::optional<ShapeInfo> from(const Box& box, const ShapeUse& use);
  std::optional<ShapeInfo> from(const TaperedCapsule& capsule, const ShapeUse& use);
  std::optional<ShapeInfo> from(const TaperedCylinder& cylinder, const ShapeUse& use);
  std::optional<ShapeInfo> from(const PlaneDescription& sheet, const ShapeUse& use);
  std::optional<ShapeInfo> from(const UnusableShape& unusable, const ShapeUse& use);
  std::vector<ShapeInfo> share_or_build(MeshReference triangles, const ShapeUse& use);
  std::vector<ShapeInfo> build(const MeshReference& triangles, MeshKind as, const ShapeUse& use);
  std::vector<ShapeInfo> hulls_of(const Mesh& mesh, const ShapeUse& use);
  std::optional<ShapeInfo> hull_of(std::vector<Vec3> points, const ShapeUse& use);
  std::optional<ShapeInfo> stretched_hull(const Geometry& geometry, const ShapeUse& use);
  std::optional<ShapeInfo> mesh_of(Mesh mesh, const ShapeUse& use);
  void warn(const ShapeUse& use, std::string_view text) { reading_.warn(scene_.place(use.node), text); }

  Reading& reading_;
  Scene& scene_;
  const ImportOptions& options_;
  Level& level_;
  std::map<std::pair<MeshReference, MeshKind>, SharedShapes> built_;
  /// The meshes that have been found to have several materials.
  std::set<MeshReference> mixed_;
};

}  // namespace plinth::assets
