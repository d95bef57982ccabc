#include "debug/markers.hpp"

#include "world/geometry.hpp"

namespace plinth::detail {
namespace {

using Triangle = std::array<Vec3, 3>;
using Segment = std::pair<Vec3, Vec3>;

Line line_of(Vec3 from, Vec3 to, Color color) { return {{from, color}, {to, color}}; }

/// A unit vector at a right angle to another, and as near to X or Z as it can be.
Vec3 perpendicular(Vec3 unit) {
  // The cosine of 26 degrees. Nearer to Z than that, a cross product with Z is too short to be steady.
  constexpr float near_z_cosine = 0.9F;
  return normalized(cross(unit, unit_axis(std::fabs(unit.z) < near_z_cosine ? 2 : 0)));
}

void append_arrow(Vec3 from, Vec3 travel, Color color, std::vector<Line>& lines) {
  const Vec3 tip = from + travel;
  const Vec3 side = perpendicular(normalized(travel)) * (length(travel) / 8);
  lines.push_back(line_of(from, tip, color));
  for (const Vec3 barb : {side, -side}) lines.push_back(line_of(tip, tip - travel / 4 + barb, color));
}

/// The shape's triangles that face within 60 degrees of `up`.
std::vector<Triangle> top_triangles(const Shape& shape, Vec3 up) {
  constexpr float least_cosine = 0.5F;
  const std::vector<Vec3> corners = triangulate(shape);
  std::vector<Triangle> top;
  for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
    const Vec3 normal = normalized(cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]));
    if (dot(normal, up) > least_cosine) top.push_back({corners[i], corners[i + 1], corners[i + 2]});
  }
  return top;
}

/// The point of a segment that is `offset` along `axis`, if it has one.
std::optional<Vec3> crossing(const Segment& segment, Vec3 axis, float offset) {
  const float from = dot(segment.first, axis) - offset;
  const float to = dot(segment.second, axis) - offset;
  if ((from < 0) == (to < 0)) return {};
  return lerp(segment.first, segment.second, from / (from - to));
}

/// Offsets along an axis that divide the triangles' extent evenly.
std::array<float, 7> grid_offsets(const std::vector<Triangle>& triangles, Vec3 axis) {
  float low = FLT_MAX;
  float high = -FLT_MAX;
  for (const Triangle& triangle : triangles) {
    for (const Vec3 corner : triangle) {
      low = std::min(low, dot(corner, axis));
      high = std::max(high, dot(corner, axis));
    }
  }
  std::array<float, 7> offsets{};
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    offsets[i] = low + (high - low) * static_cast<float>(i + 1) / (offsets.size() + 1);
  }
  return offsets;
}

std::optional<Segment> slice(const Triangle& triangle, Vec3 axis, float offset) {
  std::optional<Vec3> first;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::optional<Vec3> point = crossing({triangle[i], triangle[(i + 1) % 3]}, axis, offset);
    if (point && first) return Segment{*first, *point};
    if (point) first = point;
  }
  return {};
}

/// A grid on the top of a shape, and the points where every second one of its lines meet.
void trace_surface(const Shape& shape, Vec3 up, std::vector<Line>& grid, std::vector<Vec3>& points) {
  const std::vector<Triangle> top = top_triangles(shape, up);
  if (top.empty()) return;
  const std::array axes{perpendicular(up), cross(up, perpendicular(up))};
  const std::array offsets{grid_offsets(top, axes[0]), grid_offsets(top, axes[1])};
  for (std::size_t way = 0; way < 2; ++way) {
    for (std::size_t i = 0; i < offsets[way].size(); ++i) {
      for (const Triangle& triangle : top) {
        const std::optional<Segment> segment = slice(triangle, axes[way], offsets[way][i]);
        if (!segment) continue;
        grid.push_back(line_of(segment->first, segment->second, debug_color::fluid));
        for (std::size_t j = 1; way == 0 && i % 2 == 1 && j < offsets[1].size(); j += 2) {
          if (const std::optional<Vec3> point = crossing(*segment, axes[1], offsets[1][j])) points.push_back(*point);
        }
      }
    }
  }
}

}  // namespace

void Markers::clear() {
  marked_.clear();
  wheel_travels_.clear();
}

void Markers::lay_out(const World& world, const BodyInfo& info) {
  const AddBody& body = info.body;
  if (const std::optional<AddVehicle> vehicle = world.inspect_vehicle(body.id)) {
    for (const Wheel& wheel : vehicle->wheels) wheel_travels_.push_back(wheel.travel);
  }
  if (body.fluid_density == 0 && body.one_way == Vec3{}) return;
  Marked& marked = marked_.emplace_back(Marked{std::nullopt, {body.position, body.rotation}});
  if (const BodyRow* row = world.row(body.id)) marked.row = static_cast<std::size_t>(row - world.bodies().data());
  marked.one_way = normalized(body.one_way);
  marked.one_way_point = middle(info.shape->bounds) + scaled(marked.one_way, half_size(info.shape->bounds));
  if (body.fluid_density == 0) return;
  const Vec3 up = rotate(inverse(body.rotation), normalized(-world.settings().gravity, {0, 1, 0}));
  trace_surface(*info.shape, up, marked.surface, marked.current_points);
  marked.current = body.fluid_velocity;
  if (marked.current == Vec3{}) marked.current_points.clear();
}

void Markers::append(const World& world, std::span<const Pose> poses, float marker_size,
                     std::vector<Line>& lines) const {
  // The length of a one-way arrow, in marker sizes.
  constexpr float one_way_length = 4;
  for (const Marked& marked : marked_) {
    Pose pose = marked.pose;
    if (marked.row) pose = poses.empty() ? world.bodies()[*marked.row].pose() : poses[*marked.row];
    for (const Line& line : marked.surface) {
      lines.push_back(line_of(pose * line.from.position, pose * line.to.position, debug_color::fluid));
    }
    for (const Vec3 point : marked.current_points)
      append_arrow(pose * point, marked.current, debug_color::current, lines);
    if (marked.one_way == Vec3{}) continue;
    const Vec3 travel = rotate(pose.rotation, marked.one_way) * (one_way_length * marker_size);
    append_arrow(pose * marked.one_way_point, travel, debug_color::one_way, lines);
  }
  append_wheels(world, poses, lines);
}

void Markers::append_wheels(const World& world, std::span<const Pose> poses, std::vector<Line>& lines) const {
  const Quat y_to_axle = axis_angle({0, 0, 1}, pi / 2);
  const std::span<const WheelRow> wheels = world.wheels();
  for (std::size_t i = 0; i < std::min(wheels.size(), wheel_travels_.size()); ++i) {
    const WheelRow& wheel = wheels[i];
    const BodyRow* row = world.row(wheel.vehicle());
    const Pose chassis = poses.empty() ? row->pose() : poses[static_cast<std::size_t>(row - world.bodies().data())];
    const Pose pose = chassis * (inverse(row->pose()) * wheel.pose());
    const Color color = wheel.ground_body() ? debug_color::wheel : debug_color::airborne_wheel;
    outline(lines, Cylinder{wheel.radius, wheel.width / 2}, {1, 1, 1}, pose * Pose{{}, y_to_axle}, {color});
    lines.push_back(line_of(pose.position, pose * Vec3{0, 0, wheel.radius}, color));
    const Vec3 up = rotate(chassis.rotation, {0, 1, 0});
    const Vec3 lowest_center = pose.position - up * wheel.compression;
    lines.push_back(line_of(lowest_center, lowest_center + up * wheel_travels_[i], debug_color::suspension));
  }
}

}  // namespace plinth::detail
