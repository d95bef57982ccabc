#include "render/surface.hpp"

#include <algorithm>

#include "plinth/math.hpp"
#include "render/vectors.hpp"

namespace plinth::playground {
namespace {

using Surface = std::vector<SurfaceVertex>;

/// A point of a curve that is revolved about Y, with its outward normal.
struct ProfilePoint {
  float radius, y, normal_out, normal_up;
};

/// `profile` runs from the bottom to the top.
Surface revolve(const std::vector<ProfilePoint>& profile) {
  constexpr int sides = 28;
  const auto vertex = [&](std::size_t ring, int side) {
    const auto [sin, cos] = portable::sin_cos(2 * pi * static_cast<float>(side % sides) / sides);
    const ProfilePoint& p = profile[ring];
    return SurfaceVertex{{p.radius * sin, p.y, p.radius * cos}, {p.normal_out * sin, p.normal_up, p.normal_out * cos}};
  };
  Surface surface;
  for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
    if (profile[ring].radius == profile[ring + 1].radius && profile[ring].y == profile[ring + 1].y) continue;
    for (int side = 0; side < sides; ++side) {
      surface.insert(surface.end(), {vertex(ring, side), vertex(ring, side + 1), vertex(ring + 1, side + 1),
                                     vertex(ring, side), vertex(ring + 1, side + 1), vertex(ring + 1, side)});
    }
  }
  return surface;
}

Surface capsule_surface(const TaperedCapsule& capsule) {
  const auto [top, bottom, half_height] = capsule;
  // m. It keeps a sphere, which has no cylinder, from dividing by zero.
  constexpr float least_length = 1e-9F;
  // rad: the latitude at which the side touches both caps.
  const float seam = std::asin(std::clamp((bottom - top) / std::max(2 * half_height, least_length), -1.0F, 1.0F));
  std::vector<ProfilePoint> profile;
  const auto add_cap = [&](float radius, float center, float from, float to) {
    constexpr int rings = 7;
    for (int ring = 0; ring <= rings; ++ring) {
      const auto [sin, cos] = portable::sin_cos(std::lerp(from, to, static_cast<float>(ring) / rings));
      profile.push_back({radius * cos, center + radius * sin, cos, sin});
    }
  };
  add_cap(bottom, -half_height, -pi / 2, seam);
  add_cap(top, half_height, seam, pi / 2);
  return revolve(profile);
}

Surface cylinder_surface(const TaperedCylinder& cylinder) {
  const auto [top, bottom, y] = cylinder;
  const Vec3 side = normalized(Vec3{2 * y, bottom - top, 0});
  return revolve({{0, -y, 0, -1},
                  {bottom, -y, 0, -1},
                  {bottom, -y, side.x, side.y},
                  {top, y, side.x, side.y},
                  {top, y, 0, 1},
                  {0, y, 0, 1}});
}

void add_face(Surface& surface, Vec3 center, Vec3 u, Vec3 v) {
  const Vec3 normal = normalized(cross(u, v));
  constexpr std::array<std::array<float, 2>, 6> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
  for (const auto [s, t] : corners) {
    surface.push_back({center + u * s + v * t, normal, {s * length(u), t * length(v), length(u), length(v)}});
  }
}

Surface box_surface(Vec3 half) {
  const std::array<Vec3, 3> axes{{{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}}};
  Surface surface;
  for (std::size_t i = 0; i < 3; ++i) {
    add_face(surface, axes[i], axes[(i + 1) % 3], axes[(i + 2) % 3]);
    add_face(surface, -axes[i], axes[(i + 2) % 3], axes[(i + 1) % 3]);
  }
  return surface;
}

Surface flat_shaded(const std::vector<Vec3>& corners) {
  Surface surface;
  surface.reserve(corners.size());
  for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
    const Vec3 normal = normalized(cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]), {0, 1, 0});
    for (std::size_t corner = i; corner < i + 3; ++corner) surface.push_back({corners[corner], normal});
  }
  return surface;
}

/// Before scale. Absent for a geometry that the solver's own triangles show best.
std::optional<Surface> primitive(const Geometry& geometry) {
  if (const auto* box = std::get_if<Box>(&geometry)) return box_surface(box->half_extents);
  if (const auto* sphere = std::get_if<Sphere>(&geometry)) return capsule_surface({sphere->radius, sphere->radius, 0});
  if (const auto* c = std::get_if<Capsule>(&geometry)) return capsule_surface({c->radius, c->radius, c->half_height});
  if (const auto* capsule = std::get_if<TaperedCapsule>(&geometry)) return capsule_surface(*capsule);
  if (const auto* c = std::get_if<Cylinder>(&geometry)) return cylinder_surface({c->radius, c->radius, c->half_height});
  if (const auto* cylinder = std::get_if<TaperedCylinder>(&geometry)) return cylinder_surface(*cylinder);
  return std::nullopt;
}

void append(Surface& surface, const Surface& part, const glm::mat4& matrix) {
  const glm::mat3 normal_matrix = glm::transpose(glm::inverse(glm::mat3(matrix)));
  const auto first = static_cast<std::ptrdiff_t>(surface.size());
  for (const SurfaceVertex& vertex : part) {
    surface.push_back({from_glm(matrix * glm::vec4(to_glm(vertex.position), 1)),
                       normalized(from_glm(normal_matrix * to_glm(vertex.normal))), vertex.face});
  }
  const bool mirrored = glm::determinant(glm::mat3(matrix)) < 0;
  if (mirrored) std::reverse(surface.begin() + first, surface.end());
}

void append_shape(Surface& surface, const Shape& shape, const glm::mat4& parent) {
  const glm::mat4 matrix = glm::scale(parent, to_glm(shape.scale));
  if (const auto own = primitive(shape.geometry)) return append(surface, *own, matrix);
  if (shape.parts.empty()) return append(surface, flat_shaded(triangulate(shape)), parent);
  const auto* compound = std::get_if<Compound>(&shape.geometry);
  for (std::size_t i = 0; i < shape.parts.size(); ++i) {
    const Child child = compound != nullptr ? compound->children[i] : Child{};
    append_shape(surface, *shape.parts[i], matrix * to_matrix({child.position, child.rotation}));
  }
}

}  // namespace

std::vector<SurfaceVertex> surface_of(const Shape& shape) {
  Surface surface;
  append_shape(surface, shape, glm::mat4(1));
  return surface;
}

}  // namespace plinth::playground
