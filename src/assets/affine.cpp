#include "assets/affine.hpp"

#include <algorithm>
#include <optional>

namespace plinth::assets {
namespace {

using Basis = std::array<Triple, 3>;

double inner(const Triple& a, const Triple& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
Triple times(const Triple& v, double s) { return {v[0] * s, v[1] * s, v[2] * s}; }
Triple plus(const Triple& a, const Triple& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }
Triple across(const Triple& a, const Triple& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// The direction of the part of `v` that is square to `unit`.
std::optional<Triple> direction_of(const Triple& v, const Triple& unit = {}) {
  const Triple part = plus(v, times(unit, -inner(v, unit)));
  const double squared = inner(part, part);
  if (!(squared > 1e-12 * inner(v, v))) return {};
  return times(part, 1 / std::sqrt(squared));
}

/// The rotation nearest to some columns. Y is kept exactly, because round shapes stand along it.
Basis square_up(const Basis& columns) {
  const auto& [x, y, z] = columns;
  const Triple up = direction_of(y).value_or(direction_of(across(z, x)).value_or(Triple{0, 1, 0}));
  Triple right{};
  for (const Triple& candidate : {Triple{0, 0, 1}, Triple{1, 0, 0}, across(up, z), x}) {
    right = direction_of(candidate, up).value_or(right);
  }
  return {right, up, across(right, up)};
}

Quat rotation_of(const Basis& m) {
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
  return {{times({1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)}, scale.x),
           times({s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)}, scale.y),
           times({s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)}, scale.z)},
          triple(pose.position),
          {sign_of(scale.x), sign_of(scale.y), sign_of(scale.z)}};
}

Affine Affine::from_matrix(const float* matrix) {
  const auto column = [&](std::size_t i) { return Triple{matrix[4 * i], matrix[4 * i + 1], matrix[4 * i + 2]}; };
  Affine result{{column(0), column(1), column(2)}, column(3)};
  if (result.determinant() < 0) {
    const Triple diagonal{matrix[0], matrix[5], matrix[10]};
    Triple mirrored{1, 1, 1};
    mirrored[static_cast<std::size_t>(std::ranges::min_element(diagonal) - diagonal.begin())] = -1;
    result.signs = vec3(mirrored);
  }
  return result;
}

Triple Affine::turn(const Triple& v) const {
  return plus(plus(times(columns[0], v[0]), times(columns[1], v[1])), times(columns[2], v[2]));
}

Vec3 Affine::operator*(Vec3 point) const { return vec3(plus(turn(triple(point)), origin)); }

Affine Affine::operator*(const Affine& child) const {
  return {{turn(child.columns[0]), turn(child.columns[1]), turn(child.columns[2])},
          plus(turn(child.origin), origin),
          scaled(signs, child.signs)};
}

double Affine::determinant() const { return inner(columns[0], across(columns[1], columns[2])); }

Affine Affine::inverse() const {
  Affine result{.signs = signs};
  const double volume = determinant();
  for (std::size_t row = 0; row < 3; ++row) {
    const Triple values = times(across(columns[(row + 1) % 3], columns[(row + 2) % 3]), 1 / volume);
    for (std::size_t column = 0; column < 3; ++column) result.columns[column][row] = values[column];
    result.origin[row] = -inner(values, origin);
  }
  return result;
}

Placement split(const Affine& transform) {
  // Exporters leave noise of about this size in scales and matrices.
  constexpr double noise = 1e-5;
  const auto& columns = transform.columns;
  const Basis basis = square_up({times(columns[0], transform.signs.x), times(columns[1], transform.signs.y),
                                 times(columns[2], transform.signs.z)});
  Placement result{.pose = {vec3(transform.origin), rotation_of(basis)}, .rigid = {basis, transform.origin}};
  Triple scale{};
  for (std::size_t column = 0; column < 3; ++column) {
    const double size = std::sqrt(inner(columns[column], columns[column]));
    for (std::size_t row = 0; row < 3; ++row) {
      const double entry = inner(columns[column], basis[row]);
      result.stretch.columns[column][row] = entry;
      if (row == column) scale[row] = std::fabs(std::fabs(entry) - 1) < noise ? std::round(entry) : entry;
      result.sheared |= row != column && std::fabs(entry) > 10 * noise * size;
    }
  }
  result.scale = vec3(scale);
  if (!result.sheared) result.stretch = Affine::from_scale(result.scale);
  return result;
}

}  // namespace plinth::assets
