#include "assets/affine.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <optional>

// glm's `quat_cast`, `mat3_cast` and `inverse` round differently from the formulas here. Using them would change the
// last bits of imported poses, and so the hashes of stored scripts.

namespace plinth::assets {
namespace {

using glm::dmat3, glm::dvec3;

/// The direction of the part of `v` that is perpendicular to `unit`.
std::optional<dvec3> direction_of(const dvec3& v, const dvec3& unit = dvec3{0}) {
  // A share of the squared length of `v`: what is left of a parallel vector by rounding.
  constexpr double parallel = 1e-12;
  const dvec3 part = v - unit * glm::dot(v, unit);
  if (!(glm::dot(part, part) > parallel * glm::dot(v, v))) return {};
  return glm::normalize(part);
}

/// The rotation nearest to some axes. Y is kept exactly, because round shapes stand along it.
dmat3 orthonormalized(const dvec3& x, const dvec3& y, const dvec3& z) {
  const dvec3 up = direction_of(y).value_or(direction_of(glm::cross(z, x)).value_or(dvec3{0, 1, 0}));
  dvec3 right{0};
  for (const dvec3& candidate : {dvec3{0, 0, 1}, dvec3{1, 0, 0}, glm::cross(up, z), x}) {
    right = direction_of(candidate, up).value_or(right);
  }
  return {right, up, glm::cross(right, up)};
}

Quat rotation_of(const dmat3& m) {
  // Row i is the quaternion times four times its component i; the row with the largest diagonal is the most precise.
  const double xy = m[0][1] + m[1][0], xz = m[2][0] + m[0][2], yz = m[1][2] + m[2][1];
  const double xw = m[1][2] - m[2][1], yw = m[2][0] - m[0][2], zw = m[0][1] - m[1][0];
  const std::array<std::array<double, 4>, 4> rows{{{1 + m[0][0] - m[1][1] - m[2][2], xy, xz, xw},
                                                   {xy, 1 - m[0][0] + m[1][1] - m[2][2], yz, yw},
                                                   {xz, yz, 1 - m[0][0] - m[1][1] + m[2][2], zw},
                                                   {xw, yw, zw, 1 + m[0][0] + m[1][1] + m[2][2]}}};
  std::size_t best = 3;
  for (std::size_t i = 0; i < 3; ++i) {
    if (rows[i][i] > rows[best][best]) best = i;
  }
  const auto& q = rows[best];
  const double size = (q[3] < 0 ? -2 : 2) * std::sqrt(q[best]);
  const auto part = [&](std::size_t i) { return static_cast<float>(q[i] / size); };
  return {part(0), part(1), part(2), part(3)};
}

float sign_of(float value) { return value < 0 ? -1 : 1; }

}  // namespace

Affine Affine::from(const Pose& pose, Vec3 scale) {
  const double x = pose.rotation.x, y = pose.rotation.y, z = pose.rotation.z, w = pose.rotation.w;
  const double s = 2 / (x * x + y * y + z * z + w * w);
  return {{dvec3{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)} * double{scale.x},
           dvec3{s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)} * double{scale.y},
           dvec3{s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)} * double{scale.z}},
          to_double(pose.position),
          {sign_of(scale.x), sign_of(scale.y), sign_of(scale.z)}};
}

Affine Affine::from_matrix(const float* matrix) {
  const auto column = [&](std::size_t i) { return dvec3{matrix[4 * i], matrix[4 * i + 1], matrix[4 * i + 2]}; };
  Affine result{{column(0), column(1), column(2)}, column(3)};
  if (result.determinant() < 0) {
    const std::array diagonal{matrix[0], matrix[5], matrix[10]};
    dvec3 mirrored{1};
    mirrored[static_cast<int>(std::ranges::min_element(diagonal) - diagonal.begin())] = -1;
    result.signs = to_float(mirrored);
  }
  return result;
}

Affine Affine::operator*(const Affine& child) const {
  return {columns * child.columns, columns * child.origin + origin, scaled(signs, child.signs)};
}

double Affine::determinant() const { return glm::dot(columns[0], glm::cross(columns[1], columns[2])); }

Affine Affine::inverse() const {
  const dmat3 cofactors{glm::cross(columns[1], columns[2]), glm::cross(columns[2], columns[0]),
                        glm::cross(columns[0], columns[1])};
  const dmat3 undone = glm::transpose(cofactors * (1 / determinant()));
  return {undone, (undone * origin) * -1.0, signs};
}

Placement split(const Affine& transform) {
  // A share of a length. Exporters leave errors of about this size in scales and matrices.
  constexpr double noise = 1e-5;
  const dmat3& columns = transform.columns;
  const dvec3 signs = to_double(transform.signs);
  const dmat3 basis = orthonormalized(columns[0] * signs.x, columns[1] * signs.y, columns[2] * signs.z);
  Placement result{.pose = {to_float(transform.origin), rotation_of(basis)}, .rigid = {basis, transform.origin}};
  dvec3 scale{0};
  for (int column = 0; column < 3; ++column) {
    const double size = glm::length(columns[column]);
    for (int row = 0; row < 3; ++row) {
      const double entry = glm::dot(columns[column], basis[row]);
      result.stretch.columns[column][row] = entry;
      if (row == column) scale[row] = std::fabs(std::fabs(entry) - 1) < noise ? std::round(entry) : entry;
      result.sheared |= row != column && std::fabs(entry) > 10 * noise * size;
    }
  }
  result.scale = to_float(scale);
  if (!result.sheared) result.stretch = Affine::from_scale(result.scale);
  return result;
}

}  // namespace plinth::assets
