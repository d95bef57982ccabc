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
  };

  ShapeMaker(Reading& reading, Scene& scene, Level& level) : reading_(reading), scene_(scene), level_(level) {}

  /// The shape to put at `placement.pose`. Absent, with a warning, when nothing is left of it.
  [[nodiscard]] std::optional<Made> make(const Form& form, const Placement& placement, bool dynamic,
                                         std::uint32_t node);
  ShapeId add(Geometry geometry, std::uint32_t node, Vec3 scale = {1, 1, 1});

 private:
  struct Use {
    const Placement& placement;
    bool dynamic;
    std::uint32_t node;
  };
  struct Built {
    Made shape;
    Vec3 scale;
  };

  std::optional<Made> from(const Box& box, const Use& use);
  std::optional<Made> from(const TaperedCapsule& capsule, const Use& use);
  std::optional<Made> from(const TaperedCylinder& cylinder, const Use& use);
  std::optional<Made> from(const Sheet& sheet, const Use& use);
  std::optional<Made> from(Triangles triangles, const Use& use);
  std::optional<Made> from(const Unusable& unusable, const Use& use);
  std::optional<Made> build(const Triangles& triangles, const Use& use);
  std::optional<Made> hull_of(std::vector<Vec3> points, const Use& use);
  std::optional<Made> stretched_hull(const Geometry& geometry, const Use& use);
  std::optional<Made> mesh_of(Mesh mesh, const Use& use);
  void warn(const Use& use, std::string_view text) { reading_.warn(scene_.place(use.node), text); }

  Reading& reading_;
  Scene& scene_;
  Level& level_;
  /// The first shape made of each mesh, which later uses share.
  std::map<Triangles, Built> built_;
};

}  // namespace plinth::assets
