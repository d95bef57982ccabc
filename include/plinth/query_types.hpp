// What queries ask and answer, and the definition of each.
#pragma once

#include <span>

#include "plinth/schema.hpp"

namespace plinth {

struct QueryFilter {
  std::uint32_t mask = 0;
  BodyId exclude{};
  bool sensors = false;
  bool back_faces = false;
  /// Borrowed for the call.
  std::span<const BodyId> ignore{};

  static constexpr schema::RecordInfo info{0, "query-filter", "What a query may find."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("mask", &QueryFilter::mask, any, "The layers to find. 0 is every layer."),
        field("exclude", &QueryFilter::exclude, any, "A body to skip."),
        field("sensors", &QueryFilter::sensors, any, "Find sensors too."),
        field("back_faces", &QueryFilter::back_faces, any, "Casts also hit the back of a mesh."),
        field("ignore", &QueryFilter::ignore, any, "More bodies to skip."),
    };
  }
};

/// Seven floats, so an array of rays is a batch's input buffer.
struct Ray {
  Vec3 origin{};
  Vec3 direction{0, -1, 0};
  float max_distance = 1000;

  static constexpr schema::RecordInfo info{0, "ray", "A line from a point."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("origin", &Ray::origin, coordinate, "Where it starts."),
        required("direction", &Ray::direction, schema::direction, "Of any length."),
        required("max_distance", &Ray::max_distance, distance, "How far it goes."),
    };
  }
};

struct SphereCast {
  Vec3 origin{};
  Vec3 direction{0, -1, 0};
  float max_distance = 1000;
  float radius = 0.5F;

  static constexpr schema::RecordInfo info{0, "sphere-cast", "A sphere that moves along a line."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("origin", &SphereCast::origin, coordinate, "Where it starts."),
        required("direction", &SphereCast::direction, schema::direction, "Of any length."),
        required("max_distance", &SphereCast::max_distance, distance, "How far it goes."),
        required("radius", &SphereCast::radius, size, "Radius."),
    };
  }
};

struct ShapeCast {
  Vec3 origin{};
  Vec3 direction{0, -1, 0};
  float max_distance = 1000;
  ShapeId shape{};
  Quat rotation{};

  static constexpr schema::RecordInfo info{0, "shape-cast", "A convex shape that moves along a line."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("origin", &ShapeCast::origin, coordinate, "Where it starts."),
        required("direction", &ShapeCast::direction, schema::direction, "Of any length."),
        required("max_distance", &ShapeCast::max_distance, distance, "How far it goes."),
        required("shape", &ShapeCast::shape, any, "A convex shape."),
        field("rotation", &ShapeCast::rotation, any, "How it is turned."),
    };
  }
};

struct OverlapSphere {
  Vec3 center{};
  float radius = 0.5F;

  static constexpr schema::RecordInfo info{0, "overlap-sphere", "A sphere to search."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("center", &OverlapSphere::center, coordinate, "Its centre."),
        required("radius", &OverlapSphere::radius, size, "Radius."),
    };
  }
};

struct OverlapBox {
  Vec3 center{};
  Vec3 half_extents{0.5F, 0.5F, 0.5F};
  Quat rotation{};

  static constexpr schema::RecordInfo info{0, "overlap-box", "A box to search."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("center", &OverlapBox::center, coordinate, "Its centre."),
        required("half_extents", &OverlapBox::half_extents, size, "Half the size on each axis."),
        field("rotation", &OverlapBox::rotation, any, "How it is turned."),
    };
  }
};

struct OverlapShape {
  ShapeId shape{};
  Vec3 position{};
  Quat rotation{};

  static constexpr schema::RecordInfo info{0, "overlap-shape", "A shape to search."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("shape", &OverlapShape::shape, any, "A convex shape, or a compound of them."),
        field("position", &OverlapShape::position, coordinate, "Where its origin is. Distances are from here."),
        field("rotation", &OverlapShape::rotation, any, "How it is turned."),
    };
  }
};

struct ClosestPoint {
  Vec3 point{};
  float max_distance = 1000;

  static constexpr schema::RecordInfo info{0, "closest-point", "A point to search around."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("point", &ClosestPoint::point, coordinate, "Where to measure from."),
        required("max_distance", &ClosestPoint::max_distance, distance, "How far to look."),
    };
  }
};

struct Hit {
  /// 0 for a miss in a batch.
  BodyId body{};
  Vec3 point{};
  /// Unit, out of the body and towards the query.
  Vec3 normal{};
  /// Along a cast, or from an overlap's centre to `point`.
  float distance = 0;
  /// Index into a compound's `children`, else 0.
  std::uint32_t child = 0;
  /// Index of a mesh's triangle, else 0.
  std::uint32_t triangle = 0;
  /// The cast began in the body, or the overlap's centre is in it; `distance` is then 0.
  bool started_inside = false;
  /// The game's own number for what `point` is made of.
  std::uint16_t surface = 0;

  friend bool operator==(const Hit&, const Hit&) = default;
};

/// Nine floats, so an array of these is a batch's output buffer. All zero for a miss.
struct RayResult {
  float hit = 0;
  float body_lane = 0;
  Vec3 point{};
  Vec3 normal{};
  float distance = 0;

  [[nodiscard]] BodyId body() const { return BodyId{static_cast<std::uint32_t>(body_lane)}; }
};

static_assert(sizeof(Ray) == 7 * sizeof(float) && sizeof(RayResult) == 9 * sizeof(float) && sizeof(Hit) == 44);

/// A query is a struct here, an entry in `Any`, and an `answer` in src/world/queries. Its C++ member, script op,
/// C function, TypeScript method, guest import, batch and reference entry follow from the struct.
namespace query {

enum class Finds : std::uint8_t {
  nearest,  ///< At most one hit.
  all,      ///< A list of hits, nearest first.
};

struct Info {
  /// Counts from 1 in the order of `Any`, and is never reused.
  std::uint32_t code;
  std::string_view name;
  Finds finds;
  std::string_view doc;
  /// The name of its batch, if that is not its own and "-batch".
  std::string_view batch_name{};
};

// An `input` is a record of 32-bit numbers alone, so that it has one layout in every language.

struct Raycast {
  Ray input{};
  static constexpr Info info{1, "raycast", Finds::nearest, "The nearest body on a line.", "raycast-hit-batch"};
};

struct SphereCast {
  plinth::SphereCast input{};
  static constexpr Info info{2, "sphere-cast", Finds::nearest, "The first body that a moving sphere meets."};
};

struct ShapeCast {
  plinth::ShapeCast input{};
  static constexpr Info info{3, "shape-cast", Finds::nearest, "The first body that a moving convex shape meets."};
};

struct OverlapSphere {
  plinth::OverlapSphere input{};
  static constexpr Info info{4, "overlap-sphere", Finds::all, "A hit for each body that reaches into a sphere."};
};

struct OverlapBox {
  plinth::OverlapBox input{};
  static constexpr Info info{5, "overlap-box", Finds::all, "A hit for each body that reaches into a box."};
};

struct OverlapSphereByChild {
  plinth::OverlapSphere input{};
  static constexpr Info info{6, "overlap-sphere-by-child", Finds::all,
                             "A hit for each body, or each child of a compound, that reaches into a sphere."};
};

struct RaycastAll {
  Ray input{};
  static constexpr Info info{7, "raycast-all", Finds::all, "A hit for each body on a line, where the line enters it."};
};

struct OverlapShape {
  plinth::OverlapShape input{};
  static constexpr Info info{8, "overlap-shape", Finds::all, "A hit for each body that reaches into a shape."};
};

struct ClosestPoint {
  plinth::ClosestPoint input{};
  static constexpr Info info{9, "closest-point", Finds::nearest,
                             "The nearest point on any body's surface. Inside a solid, it is the point itself."};
};

using Any = std::variant<Raycast, SphereCast, ShapeCast, OverlapSphere, OverlapBox, OverlapSphereByChild, RaycastAll,
                         OverlapShape, ClosestPoint>;

}  // namespace query

}  // namespace plinth
