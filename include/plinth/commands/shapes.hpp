// Shapes, which bodies share by id.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

/// Of two touching materials, the first mode in this order after `automatic` that either names wins.
enum class Combine : std::uint8_t { automatic, average, minimum, maximum, multiply };
constexpr std::array<std::string_view, 5> names_of(Combine /*tag*/) {
  return {"automatic", "average", "minimum", "maximum", "multiply"};
}

struct Material {
  float friction = 0.5F;
  float restitution = 0;
  std::optional<float> static_friction{};
  Combine friction_combine = Combine::automatic;
  Combine restitution_combine = Combine::automatic;

  static constexpr schema::RecordInfo info{0, "material", "The friction and bounce of one child of a compound."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("friction", &Material::friction, coefficient, "Sliding friction."),
        field("restitution", &Material::restitution, fraction, "The share of speed kept in a bounce."),
        field("static_friction", &Material::static_friction, coefficient,
              "Friction while not sliding. Absent: the same as `friction`."),
        field("friction_combine", &Material::friction_combine, any,
              "How two frictions meet. `automatic` is their geometric mean."),
        field("restitution_combine", &Material::restitution_combine, any,
              "How two restitutions meet. `automatic` is the larger."),
    };
  }
};

struct Box {
  Vec3 half_extents{0.5F, 0.5F, 0.5F};

  static constexpr schema::RecordInfo info{1, "box", "A box about the origin."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("half_extents", &Box::half_extents, size, "Half the size on each axis."),
    };
  }
};

struct Sphere {
  float radius = 0.5F;

  static constexpr schema::RecordInfo info{2, "sphere", "A sphere about the origin. Its scale must be even."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("radius", &Sphere::radius, size, "Radius."),
    };
  }
};

struct Capsule {
  float radius = 0.5F;
  float half_height = 0.5F;

  static constexpr schema::RecordInfo info{3, "capsule", "An upright capsule. Its scale must be even."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("radius", &Capsule::radius, size, "Radius."),
        required("half_height", &Capsule::half_height, size_or_zero,
                 "Half the distance along Y between the centres of the caps."),
    };
  }
};

struct Cylinder {
  float radius = 0.5F;
  float half_height = 0.5F;

  static constexpr schema::RecordInfo info{4, "cylinder", "An upright cylinder. Its X and Z scale must match."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("radius", &Cylinder::radius, size, "Radius."),
        required("half_height", &Cylinder::half_height, size, "Half the height along Y."),
    };
  }
};

struct TaperedCapsule {
  float top_radius = 0.5F;
  float bottom_radius = 0.5F;
  float half_height = 0.5F;

  static constexpr schema::RecordInfo info{5, "tapered-capsule",
                                           "An upright capsule with two radii. Its scale must be even."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("top_radius", &TaperedCapsule::top_radius, size, "Radius of the upper cap."),
        required("bottom_radius", &TaperedCapsule::bottom_radius, size, "Radius of the lower cap."),
        required("half_height", &TaperedCapsule::half_height, size_or_zero,
                 "Half the distance along Y between the centres of the caps."),
    };
  }
};

struct TaperedCylinder {
  float top_radius = 0;
  float bottom_radius = 0.5F;
  float half_height = 0.5F;

  static constexpr schema::RecordInfo info{
      6, "tapered-cylinder", "An upright cylinder with two radii; a cone when one is 0. Its X and Z scale must match."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("top_radius", &TaperedCylinder::top_radius, size_or_zero, "Radius at the top."),
        required("bottom_radius", &TaperedCylinder::bottom_radius, size_or_zero, "Radius at the bottom."),
        required("half_height", &TaperedCylinder::half_height, size, "Half the height along Y."),
    };
  }
};

struct Plane {
  float half_extent = 1000;

  static constexpr schema::RecordInfo info{7, "plane", "Solid ground below y = 0. Not for dynamic bodies."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("half_extent", &Plane::half_extent, size, "How far it reaches from its origin."),
    };
  }
};

struct Hull {
  std::vector<Vec3> vertices{};

  static constexpr schema::RecordInfo info{8, "hull", "The smallest convex solid around some points."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("vertices", &Hull::vertices, coordinate, "At least four points that are not in one plane."),
    };
  }
};

struct Mesh {
  std::vector<Vec3> vertices{};
  std::vector<std::uint32_t> indices{};
  std::vector<std::uint32_t> surfaces{};

  static constexpr schema::RecordInfo info{9, "mesh", "One-sided triangles. Not for dynamic bodies."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("vertices", &Mesh::vertices, coordinate, "The corners."),
        required("indices", &Mesh::indices, any, "Three corners a triangle, counter-clockwise from the front."),
        field("surfaces", &Mesh::surfaces, surface_number, "One for each triangle. Empty: the child's or the body's."),
    };
  }
};

struct HeightField {
  std::vector<float> heights{};
  std::uint32_t columns = 2;
  float spacing = 1;
  std::vector<std::uint32_t> surfaces{};

  static constexpr schema::RecordInfo info{
      10, "height-field",
      "A grid of heights that starts at the origin and runs along +X and +Z. Not for dynamic bodies."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("heights", &HeightField::heights, coordinate, "Rows along X, one after another along Z."),
        required("columns", &HeightField::columns, Range{"", 2, 8192}, "Heights in one row."),
        field("spacing", &HeightField::spacing, size, "Distance between neighbouring heights."),
        field("surfaces", &HeightField::surfaces, surface_number,
              "One for each cell, in the order of the heights. Empty: the child's or the body's."),
    };
  }
};

struct Child {
  ShapeId shape{};
  Vec3 position{};
  Quat rotation{};
  std::optional<Material> material{};
  std::optional<std::uint32_t> layer{};
  std::optional<std::uint32_t> mask{};
  std::optional<std::uint32_t> surface{};

  static constexpr schema::RecordInfo info{0, "child", "One part of a compound."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("shape", &Child::shape, any, "The part's shape."),
        field("position", &Child::position, coordinate, "Its place in the compound."),
        field("rotation", &Child::rotation, any, "Its rotation in the compound."),
        field("material", &Child::material, any, "Its friction and bounce. Absent: the body's."),
        field("layer", &Child::layer, any,
              "What this part is. It narrows the body's `layer`, which should include it."),
        field("mask", &Child::mask, any,
              "What this part collides with. It narrows the body's `mask`, which should include it."),
        field("surface", &Child::surface, surface_number,
              "The game's own number for what it is made of. Absent: the body's."),
    };
  }
};

struct Compound {
  std::vector<Child> children{};

  static constexpr schema::RecordInfo info{11, "compound", "Several shapes that move as one."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("children", &Compound::children, any, "At least one part."),
    };
  }
};

struct Instance {
  ShapeId shape{};

  static constexpr schema::RecordInfo info{12, "instance", "Another shape at a new scale, sharing its data."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("shape", &Instance::shape, any, "The shape to share."),
    };
  }
};

struct Empty {
  static constexpr schema::RecordInfo info{13, "empty", "No extent, for a body that only carries joints or mass."};
  static constexpr auto fields() { return std::tuple{}; }
};

using Geometry = std::variant<Box, Sphere, Capsule, Cylinder, TaperedCapsule, TaperedCylinder, Plane, Hull, Mesh,
                              HeightField, Compound, Instance, Empty>;

struct AddShape {
  ShapeId id{};
  Geometry geometry{};
  Vec3 scale{1, 1, 1};

  static constexpr schema::RecordInfo info{1, "add-shape",
                                           "Gives a shape an id. Equal shapes are built and stored once."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &AddShape::id, any, "An unused shape id."),
        required("geometry", &AddShape::geometry, any, "What it is."),
        field("scale", &AddShape::scale, scale_factor, "Scale on each axis; negative mirrors."),
    };
  }
};

struct RemoveShape {
  ShapeId id{};

  static constexpr schema::RecordInfo info{2, "remove-shape",
                                           "Frees a shape's id. Bodies and compounds that use the shape keep it."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &RemoveShape::id, any, "The shape."),
    };
  }
};

}  // namespace plinth
