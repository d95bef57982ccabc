#include "world/shapes/built_shape.hpp"

#include "protocol/validate.hpp"
#include "world/platform/float_mode.hpp"

#include <Jolt/Physics/Collision/Shape/ScaledShape.h>

namespace plinth {
namespace {

constexpr int segments = 24;

/// A surface of revolution about Y, from (radius, y) pairs listed top to bottom.
void revolve(const std::vector<std::pair<float, float>>& profile, std::vector<Vec3>& corners) {
  const auto at = [&](std::size_t ring, int segment) {
    const auto turn = portable::sin_cos(2 * pi * static_cast<float>(segment % segments) / segments);
    return Vec3{profile[ring].first * turn.sin, profile[ring].second, profile[ring].first * turn.cos};
  };
  for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
    if (profile[ring] == profile[ring + 1]) continue;
    for (int i = 0; i < segments; ++i) {
      if (profile[ring + 1].first > 0)
        corners.insert(corners.end(), {at(ring, i), at(ring + 1, i), at(ring + 1, i + 1)});
      if (profile[ring].first > 0) corners.insert(corners.end(), {at(ring, i), at(ring + 1, i + 1), at(ring, i + 1)});
    }
  }
}

void add_cylinder(float top, float bottom, float half_height, std::vector<Vec3>& corners) {
  revolve({{0, half_height}, {top, half_height}, {bottom, -half_height}, {0, -half_height}}, corners);
}

void add_capsule(float top, float bottom, float half_height, std::vector<Vec3>& corners) {
  // The polar angle at which the side leaves one cap for the other.
  const float lean = half_height > 0 ? std::clamp((bottom - top) / (2 * half_height), -1.0F, 1.0F) : 0;
  const float seam = portable::atan2(std::sqrt(1 - lean * lean), lean);
  constexpr int rings = segments / 4;
  std::vector<std::pair<float, float>> profile;
  for (int i = 0; i <= rings; ++i) {
    const auto polar = portable::sin_cos(seam * static_cast<float>(i) / rings);
    profile.emplace_back(top * polar.sin, half_height + top * polar.cos);
  }
  for (int i = half_height > 0 ? 0 : 1; i <= rings; ++i) {
    const auto polar = portable::sin_cos(seam + (pi - seam) * static_cast<float>(i) / rings);
    profile.emplace_back(i == rings ? 0 : bottom * polar.sin, -half_height + bottom * polar.cos);
  }
  revolve(profile, corners);
}

/// Jolt's own triangles, which are exact for flat-faced shapes.
void add_solid(const Geometry& geometry, std::vector<Vec3>& corners) {
  detail::start_jolt();
  detail::BuiltShape built;
  built.geometry = geometry;
  if (detail::validate(built.geometry, {}) || detail::build_shape(built)) return;
  const auto* shrunk = built.solid->GetSubType() == JPH::EShapeSubType::Scaled
                           ? static_cast<const JPH::ScaledShape*>(built.solid.GetPtr())
                           : nullptr;
  const JPH::Shape& solid = shrunk != nullptr ? *shrunk->GetInnerShape() : *built.solid;
  constexpr int batch = 256;
  std::array<JPH::Float3, std::size_t{3} * batch> buffer{};
  JPH::Shape::GetTrianglesContext context;
  solid.GetTrianglesStart(context, JPH::AABox::sBiggest(), built.solid->GetCenterOfMass(), JPH::Quat::sIdentity(),
                          shrunk != nullptr ? shrunk->GetScale() : JPH::Vec3::sOne());
  while (const int count = solid.GetTrianglesNext(context, batch, buffer.data())) {
    for (int i = 0; i < 3 * count; ++i) corners.push_back(std::bit_cast<Vec3>(buffer[static_cast<std::size_t>(i)]));
  }
}

void add_shape(const Shape& shape, std::vector<Vec3>& corners) {
  const std::size_t start = corners.size();
  const Geometry& geometry = shape.geometry;
  if (const auto* sphere = std::get_if<Sphere>(&geometry)) {
    add_capsule(sphere->radius, sphere->radius, 0, corners);
  } else if (const auto* capsule = std::get_if<Capsule>(&geometry)) {
    add_capsule(capsule->radius, capsule->radius, capsule->half_height, corners);
  } else if (const auto* tapered = std::get_if<TaperedCapsule>(&geometry)) {
    add_capsule(tapered->top_radius, tapered->bottom_radius, tapered->half_height, corners);
  } else if (const auto* cylinder = std::get_if<Cylinder>(&geometry)) {
    add_cylinder(cylinder->radius, cylinder->radius, cylinder->half_height, corners);
  } else if (const auto* cone = std::get_if<TaperedCylinder>(&geometry)) {
    add_cylinder(cone->top_radius, cone->bottom_radius, cone->half_height, corners);
  } else if (const auto* compound = std::get_if<Compound>(&geometry)) {
    for (std::size_t i = 0; i < std::min(shape.parts.size(), compound->children.size()); ++i) {
      const std::size_t child_start = corners.size();
      add_shape(*shape.parts[i], corners);
      const Pose pose{compound->children[i].position, compound->children[i].rotation};
      for (std::size_t k = child_start; k < corners.size(); ++k) corners[k] = pose * corners[k];
    }
  } else if (!shape.parts.empty()) {
    add_shape(*shape.parts[0], corners);
  } else if (const auto* mesh = std::get_if<Mesh>(&geometry)) {
    const auto in_range = [&](std::uint32_t index) { return index < mesh->vertices.size(); };
    if (mesh->indices.size() % 3 != 0 || !std::ranges::all_of(mesh->indices, in_range)) return;
    for (const std::uint32_t index : mesh->indices) corners.push_back(mesh->vertices[index]);
  } else if (!std::holds_alternative<Instance>(geometry)) {
    add_solid(geometry, corners);
  }
  for (std::size_t k = start; k < corners.size(); ++k) corners[k] = scaled(corners[k], shape.scale);
  if (shape.scale.x * shape.scale.y * shape.scale.z > 0) return;
  for (std::size_t k = start; k < corners.size(); k += 3) std::swap(corners[k + 1], corners[k + 2]);
}

}  // namespace

std::vector<Vec3> triangulate(const Shape& shape) {
  std::vector<Vec3> corners;
  const detail::StandardFloats floats;
  add_shape(shape, corners);
  return corners;
}

}  // namespace plinth
