#pragma once

#include "assets/level/description.hpp"

namespace plinth::assets {

/// Turns forms into the level's shapes. Scale goes into each shape's own sizes, since a compound cannot take it.
class ShapeMaker {
 public:
  struct Made {
    ShapeId id{};
    Bounds bounds{};
    /// 0 unless it is a triangle mesh.
    std::size_t triangles = 0;
    /// Of the render material that most of it has.
    std::uint32_t surface = 0;
  };

  struct Use {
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
  [[nodiscard]] std::vector<Made> make(const Form& form, const Use& use);
  ShapeId add(Geometry geometry, std::uint32_t node, Vec3 scale = {1, 1, 1});

 private:
  /// The first shapes made of a mesh, which later uses share.
  struct Built {
    std::vector<Made> shapes;
    Vec3 scale;
  };
  enum class As : std::uint8_t { mesh, mesh_of_one_surface, hull, hulls };

  std::optional<Made> from(const Box& box, const Use& use);
  std::optional<Made> from(const TaperedCapsule& capsule, const Use& use);
  std::optional<Made> from(const TaperedCylinder& cylinder, const Use& use);
  std::optional<Made> from(const Sheet& sheet, const Use& use);
  std::optional<Made> from(const Unusable& unusable, const Use& use);
  std::vector<Made> share_or_build(Triangles triangles, const Use& use);
  std::vector<Made> build(const Triangles& triangles, As as, const Use& use);
  std::vector<Made> hulls_of(const Mesh& mesh, const Use& use);
  std::optional<Made> hull_of(std::vector<Vec3> points, const Use& use);
  std::optional<Made> stretched_hull(const Geometry& geometry, const Use& use);
  std::optional<Made> mesh_of(Mesh mesh, const Use& use);
  void warn(const Use& use, std::string_view text) { reading_.warn(scene_.place(use.node), text); }

  Reading& reading_;
  Scene& scene_;
  const ImportOptions& options_;
  Level& level_;
  std::map<std::pair<Triangles, As>, Built> built_;
  /// The meshes that have been found to have several materials.
  std::set<Triangles> mixed_;
};

}  // namespace plinth::assets
