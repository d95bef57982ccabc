#include "world/characters/mesh_patch.hpp"

namespace plinth::detail {
namespace {

/// Triangles. It bounds the memory of a patch, and the number that each step tests.
constexpr std::size_t most_kept = 48;

/// Returns false as soon as there are more than `most`.
bool collect(const JPH::Shape& mesh, JPH::Vec3Arg scale, const JPH::AABox& box, std::size_t most,
             Array<MeshPatch::Triangle>& found) {
  found.clear();
  constexpr int batch = 64;
  std::array<JPH::Float3, std::size_t{3} * batch> corners;
  JPH::Shape::GetTrianglesContext context;
  mesh.GetTrianglesStart(context, box, JPH::Vec3::sZero(), JPH::Quat::sIdentity(), scale);
  while (const int count = mesh.GetTrianglesNext(context, batch, corners.data())) {
    for (std::size_t i = 0; i < 3 * static_cast<std::size_t>(count); i += 3) {
      const JPH::Vec3 a(corners[i]);
      const JPH::Vec3 b(corners[i + 1]);
      const JPH::Vec3 c(corners[i + 2]);
      if (!bounds_of(a, b, c).Overlaps(box)) continue;
      if (found.size() == most) return false;
      found.push_back({corners[i], corners[i + 1], corners[i + 2]});
    }
  }
  return true;
}

Vec3 round_down(JPH::Vec3Arg metres, float unit) {
  const Vec3 units = from_jolt(metres / unit);
  return Vec3{std::floor(units.x), std::floor(units.y), std::floor(units.z)} * unit;
}

}  // namespace

std::span<const MeshPatch::Triangle> MeshPatch::around(const JPH::Shape& mesh, JPH::Vec3Arg scale,
                                                       const JPH::AABox& box, Array<Triangle>& uncached) {
  // m. The patch holds a box of about this size anywhere in its cell.
  constexpr float cell = 0.5F;
  constexpr float size_unit = 0.25F;
  const Vec3 low = round_down(box.mMin, cell);
  const Vec3 high = low + round_down(box.GetSize(), size_unit) + Vec3{1, 1, 1} * (cell + size_unit);
  if (mesh_ != &mesh || scale_ != from_jolt(scale) || low_ != low || high_ != high) {
    mesh_ = &mesh;
    scale_ = from_jolt(scale);
    low_ = low;
    high_ = high;
    triangles_.reserve(most_kept);
    too_fine_ = !collect(mesh, scale, {to_jolt(low), to_jolt(high)}, most_kept, triangles_);
  }
  if (!too_fine_) return triangles_;
  collect(mesh, scale, box, uncached.max_size(), uncached);
  return uncached;
}

}  // namespace plinth::detail
