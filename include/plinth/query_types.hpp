// What queries ask and answer.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

struct QueryFilter {
  std::uint32_t mask = 0;
  BodyId exclude{};
  bool sensors = false;
  bool back_faces = false;

  static constexpr schema::RecordInfo info{0, "filter", "What a query may find."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("mask", &QueryFilter::mask, any, "The layers to find. 0 is every layer."),
        field("exclude", &QueryFilter::exclude, any, "A body to skip."),
        field("sensors", &QueryFilter::sensors, any, "Find sensors too."),
        field("back_faces", &QueryFilter::back_faces, any, "Casts also hit the back of a mesh."),
    };
  }
};

/// Seven floats, so an array of rays is a batch's input buffer.
struct Ray {
  Vec3 origin{};
  Vec3 direction{0, -1, 0};
  float max_distance = 1000;

  static constexpr schema::RecordInfo info{0, "raycast", "The nearest body on a line."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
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

  static constexpr schema::RecordInfo info{0, "sphere-cast", "The first body that a moving sphere meets."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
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

  static constexpr schema::RecordInfo info{0, "shape-cast", "The first body that a moving convex shape meets."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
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

  static constexpr schema::RecordInfo info{0, "overlap-sphere", "Every body that reaches into a sphere."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("center", &OverlapSphere::center, coordinate, "Its centre."),
        required("radius", &OverlapSphere::radius, size, "Radius."),
    };
  }
};

struct OverlapBox {
  Vec3 center{};
  Vec3 half_extents{0.5F, 0.5F, 0.5F};
  Quat rotation{};

  static constexpr schema::RecordInfo info{0, "overlap-box", "Every body that reaches into a box."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("center", &OverlapBox::center, coordinate, "Its centre."),
        required("half_extents", &OverlapBox::half_extents, size, "Half the size on each axis."),
        field("rotation", &OverlapBox::rotation, any, "How it is turned."),
    };
  }
};

struct Hit {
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

static_assert(sizeof(Ray) == 7 * sizeof(float) && sizeof(RayResult) == 9 * sizeof(float));

}  // namespace plinth
