#include <algorithm>
#include <map>

#include "plinth/debug_lines.hpp"
#include "plinth/math.hpp"

namespace plinth {
namespace {

/// m. It keeps a capsule with no cylinder from dividing by zero.
constexpr float least_capsule_length = 1e-9F;
/// The cosine of 0.8 degrees. Triangles of a hull that are nearer to parallel belong to one face.
constexpr float coplanar_cosine = 0.9999F;

constexpr Vec3 unit_x{1, 0, 0}, unit_y{0, 1, 0}, unit_z{0, 0, 1};

/// Nested poses and scales, which a `Pose` cannot hold.
struct Placement {
  Vec3 x = unit_x, y = unit_y, z = unit_z, origin{};

  [[nodiscard]] Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  [[nodiscard]] Vec3 point(Vec3 v) const { return origin + direction(v); }
  [[nodiscard]] Placement scaled_by(Vec3 scale) const { return {x * scale.x, y * scale.y, z * scale.z, origin}; }
  [[nodiscard]] Placement moved_by(const Pose& pose) const {
    const auto turned = [&](Vec3 axis) { return direction(rotate(pose.rotation, axis)); };
    return {turned(unit_x), turned(unit_y), turned(unit_z), point(pose.position)};
  }
};

/// Draws one geometry, given in its own space.
class OutlineWriter {
 public:
  OutlineWriter(std::vector<Line>& lines, const Placement& placement, LineStyle style)
      : lines_(lines), placement_(placement), style_(style) {}

  void operator()(const Box& box) { bounds({-box.half_extents, box.half_extents}); }

  void operator()(const Sphere& sphere) {
    ring(0, sphere.radius);
    for (const Vec3 side : {unit_x, unit_z})
      arc({}, side * sphere.radius, unit_y * sphere.radius, 0, 2 * pi, 2 * half_turn_chords);
  }

  void operator()(const Capsule& capsule) {
    (*this)(TaperedCapsule{capsule.radius, capsule.radius, capsule.half_height});
  }

  void operator()(const Cylinder& cylinder) {
    frustum(cylinder.half_height, cylinder.radius, -cylinder.half_height, cylinder.radius);
  }

  void operator()(const TaperedCapsule& capsule) {
    const auto [top, bottom, half_height] = capsule;
    // The side touches both caps at the same latitude.
    const float rise = std::clamp((bottom - top) / std::max(2 * half_height, least_capsule_length), -1.0F, 1.0F);
    const float run = std::sqrt(1 - rise * rise);
    const float latitude = portable::atan2(rise, run);
    frustum(half_height + top * rise, top * run, bottom * rise - half_height, bottom * run);
    for (const Vec3 side : {unit_x, unit_z}) {
      arc(unit_y * half_height, side * top, unit_y * top, latitude, pi - latitude, half_turn_chords);
      arc(unit_y * -half_height, side * bottom, unit_y * bottom, pi - latitude, 2 * pi + latitude, half_turn_chords);
    }
  }

  void operator()(const TaperedCylinder& cylinder) {
    frustum(cylinder.half_height, cylinder.top_radius, -cylinder.half_height, cylinder.bottom_radius);
  }

  void operator()(const Plane& plane) {
    const float reach = plane.half_extent;
    for (const float offset : {-reach, 0.0F, reach}) {
      edge({-reach, 0, offset}, {reach, 0, offset});
      edge({offset, 0, -reach}, {offset, 0, reach});
    }
    edge({}, unit_y * std::min(reach, 1.0F));
  }

  /// Only creases: the diagonals that cut a flat face into triangles are left out.
  void operator()(const Hull& hull) {
    const std::vector<Vec3> corners = triangulate(Shape{.geometry = hull});
    std::map<std::array<float, 6>, Vec3> open_edges;
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
      const Vec3* triangle = &corners[first];
      const Vec3 normal = normalized(cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
      for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 a = triangle[i];
        const Vec3 b = triangle[(i + 1) % 3];
        const auto twin = open_edges.find({b.x, b.y, b.z, a.x, a.y, a.z});
        if (twin == open_edges.end()) {
          open_edges[{a.x, a.y, a.z, b.x, b.y, b.z}] = normal;
        } else if (dot(normal, twin->second) < coplanar_cosine) {
          edge(a, b);
        }
      }
    }
  }

  void operator()(const Mesh& mesh) {
    std::optional<Bounds> box;
    for (const std::uint32_t index : mesh.indices) {
      if (index >= mesh.vertices.size()) continue;
      const Vec3 v = mesh.vertices[index];
      const auto [low, high] = box.value_or(Bounds{v, v});
      box = {{std::min(low.x, v.x), std::min(low.y, v.y), std::min(low.z, v.z)},
             {std::max(high.x, v.x), std::max(high.y, v.y), std::max(high.z, v.z)}};
    }
    if (box) bounds(*box);
  }

  void operator()(const HeightField& field) {
    if (field.columns == 0 || field.heights.size() < field.columns) return;
    const auto [low, high] = std::ranges::minmax(field.heights);
    const std::size_t rows = field.heights.size() / field.columns;
    const auto span = [&](std::size_t samples) { return static_cast<float>(samples - 1) * field.spacing; };
    bounds({{0, low, 0}, {span(field.columns), high, span(rows)}});
  }

  void operator()(const Compound& /*compound*/) {}
  void operator()(const Instance& /*instance*/) {}
  void operator()(const Empty& /*empty*/) {}

 private:
  static constexpr int half_turn_chords = 12;

  void stroke(Vec3 from, Vec3 to) {
    lines_.push_back({{placement_.point(from), style_.color}, {placement_.point(to), style_.color}});
  }

  void edge(Vec3 from, Vec3 to) {
    if (!style_.dashed) return stroke(from, to);
    // An odd number of pieces puts a dash at both corners.
    constexpr int pieces = 9;
    const auto along = [&](int piece) { return lerp(from, to, static_cast<float>(piece) / pieces); };
    for (int piece = 0; piece < pieces; piece += 2) stroke(along(piece), along(piece + 1));
  }

  void arc(Vec3 center, Vec3 u, Vec3 v, float from, float to, int chords) {
    const auto along = [&](int chord) {
      const auto [sin, cos] =
          portable::sin_cos(from + (to - from) * static_cast<float>(chord) / static_cast<float>(chords));
      return center + u * cos + v * sin;
    };
    for (int chord = 0; chord < chords; chord += style_.dashed ? 2 : 1) stroke(along(chord), along(chord + 1));
  }

  void ring(float y, float radius) {
    if (radius > 0) arc(unit_y * y, unit_x * radius, unit_z * radius, 0, 2 * pi, 2 * half_turn_chords);
  }

  void frustum(float top_y, float top_radius, float bottom_y, float bottom_radius) {
    ring(top_y, top_radius);
    ring(bottom_y, bottom_radius);
    for (const Vec3 side : {unit_x, unit_z, -unit_x, -unit_z}) {
      edge(unit_y * top_y + side * top_radius, unit_y * bottom_y + side * bottom_radius);
    }
  }

  void bounds(const Bounds& box) {
    const auto corner = [&](unsigned bits) {
      return Vec3{(bits & 1U) != 0 ? box.max.x : box.min.x, (bits & 2U) != 0 ? box.max.y : box.min.y,
                  (bits & 4U) != 0 ? box.max.z : box.min.z};
    };
    for (unsigned bits = 0; bits < 8; ++bits) {
      for (const unsigned axis : {1U, 2U, 4U}) {
        if ((bits & axis) == 0) edge(corner(bits), corner(bits | axis));
      }
    }
  }

  std::vector<Line>& lines_;
  Placement placement_;
  LineStyle style_;
};

void outline_parts(std::vector<Line>& lines, const Shape& shape, const Placement& parent, LineStyle style) {
  const Placement placement = parent.scaled_by(shape.scale);
  std::visit(OutlineWriter{lines, placement, style}, shape.geometry);
  const auto* compound = std::get_if<Compound>(&shape.geometry);
  for (std::size_t i = 0; i < shape.parts.size(); ++i) {
    const Pose pose =
        compound != nullptr ? Pose{compound->children[i].position, compound->children[i].rotation} : Pose{};
    outline_parts(lines, *shape.parts[i], placement.moved_by(pose), style);
  }
}

}  // namespace

void outline(std::vector<Line>& lines, const Geometry& geometry, Vec3 scale, const Pose& pose, LineStyle style) {
  std::visit(OutlineWriter{lines, Placement{}.moved_by(pose).scaled_by(scale), style}, geometry);
}

void outline(std::vector<Line>& lines, const Shape& shape, const Pose& pose, LineStyle style) {
  outline_parts(lines, shape, Placement{}.moved_by(pose), style);
}

}  // namespace plinth
