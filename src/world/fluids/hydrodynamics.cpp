// The solver holds a force constant through a pass. For a light body that would overshoot: the lift of a beach ball is
// hundreds of times its weight. An implicit step of a mass M with damping D and stiffness K, over the time h, is
//   (M + h D + h^2 K) dv = h F,
// so the body takes on at least h D + h^2 K as added mass while it is solved. Contacts and joints see the same mass.
// The force itself is never reduced, so a loaded raft or a moored buoy rests exactly where Archimedes says.
#include "world/fluids/hydrodynamics.hpp"

#include "world/fluids/profile.hpp"

namespace plinth::detail {
namespace {

/// m/s2. Times a body's size, it is the square of the slow speed: 0.8 of the speed of a wave of that size on Earth. So
/// boats of all sizes come to rest within as many bobs.
constexpr float slow_speed_scale = 0.64F * 9.81F;
/// Friction along the skin, as a share of the drag that slow flow against it gives. It is what stops a ball's spin.
constexpr float skin_friction = 0.1F;
/// The damping ratio of bobbing, from the waves that it would make.
constexpr float wave_damping_ratio = 0.2F;
/// A body that is too light for the pass to follow its bobbing gets this many times h K as damping. It then climbs at
/// most a third of its depth in a pass, and so leaves the fluid slower than it came in.
constexpr float stiff_damping = 3;
/// Turning and moving are bounded apart. With this many times the turning's share, their coupling overshoots by at most
/// a third.
constexpr float coupling_margin = 3;
/// The added mass is a bound, so some of it is surplus. A very light body that is wet at one end would coast on that
/// surplus, and rock for ever. So it loses up to this share of the added mass's heave and rocking in each pass.
constexpr float surplus_damping = 0.15F;

void add_outer_product(Mat3& sum, Vec3 v, float weight) {
  const Vec3 weighted = v * weight;
  sum.x += weighted * v.x;
  sum.y += weighted * v.y;
  sum.z += weighted * v.z;
}

/// The three points whose mean is that of any quadratic function over a triangle.
std::array<Vec3, 3> quadrature_points(const std::array<Vec3, 3>& corners) {
  const Vec3 base = (corners[0] + corners[1] + corners[2]) / 6;
  return {base + corners[0] / 2, base + corners[1] / 2, base + corners[2] / 2};
}

/// A diagonal that is at least a symmetric matrix in every direction (Gershgorin), with each entry in its own scale.
template <class Entry>
Vec3 diagonal_bound(Entry entry) {
  std::array<float, 3> roots{};
  for (std::size_t i = 0; i < 3; ++i) roots[i] = std::sqrt(std::max(0.0F, entry(i, i)));
  const auto correlation = [&](std::size_t i, std::size_t j) {
    const float product = roots[i] * roots[j];
    return product > 0 ? std::min(std::fabs(entry(i, j)), product) / product : 0;
  };
  const float xy = correlation(0, 1);
  const float xz = correlation(0, 2);
  const float yz = correlation(1, 2);
  return {squared(roots[0]) * (1 + xy + xz), squared(roots[1]) * (1 + xy + yz), squared(roots[2]) * (1 + xz + yz)};
}

}  // namespace

void Hydrodynamics::Moments::add(Vec3 point, float weight) {
  sum += weight;
  first += point * weight;
  add_outer_product(second, point, weight);
}

void Hydrodynamics::Moments::add(const Moments& other, float factor) {
  sum += other.sum * factor;
  first += other.first * factor;
  second = {second.x + other.second.x * factor, second.y + other.second.y * factor, second.z + other.second.z * factor};
}

Hydrodynamics::Hydrodynamics(const Body& body, Vec3 up)
    : body_(body),
      up_(up),
      principal_axes_(matrix_of(body.rotation * body.inertia_rotation)),
      slow_speed_(std::sqrt(slow_speed_scale * body.reach)) {}

void Hydrodynamics::add_volume(float volume, Vec3 centroid, float low, float high, const Flow& flow) {
  const float mass = volume * flow.density;
  volume_ += volume;
  mass_ += mass;
  mass_moment_ += centroid * mass;
  mass_linear_ += flow.linear * mass;
  mass_angular_ += flow.angular * mass;
  mass_drag_ += flow.drag * mass;
  const float depth = std::max(high, flow.surface_height) - low;
  if (depth > 0) mass_by_depth_ += mass / depth;
}

/// Newton's drag: a face that meets the flow at the speed u feels the pressure rho u^2 / 2. Half of that pushes on the
/// front of the body, and half pulls on its back. It gives a ball a drag coefficient of 0.5, and a cube one of 1.
void Hydrodynamics::add_skin(Vec3 point, Vec3 normal, float area, const Flow& flow) {
  // The slope of u^2 is 2 u, which would never let a fast body stop within a pass; with u alone, its speed would ring.
  constexpr float quadratic_slope = 1.5F;
  const Vec3 velocity = flow.linear + cross(flow.angular, point);
  const float speed = dot(velocity, normal);
  const float scale = flow.density * flow.drag * area / 4;
  const Vec3 force =
      normal * (-scale * (std::fabs(speed) + slow_speed_) * speed) - velocity * (scale * skin_friction * slow_speed_);
  drag_force_ += force;
  drag_torque_ += cross(point, force);
  const float slope = scale * (quadratic_slope * std::fabs(speed) + slow_speed_);
  add_outer_product(linear_slope_, normal, slope);
  add_outer_product(angular_slope_, cross(point, normal), slope);
  skin_.add(point, area);
}

void Hydrodynamics::add_face(std::span<const Vec3> corners, FaceKind kind, Vec3 twice_area, const Flow& flow) {
  const float twice_size = length(twice_area);
  if (twice_size < FLT_MIN || kind == FaceKind::outer_cut) return;
  const Vec3 normal = twice_area / twice_size;
  const float rise = dot(normal, up_);
  if (kind == FaceKind::inner_cut && rise <= 0) return;
  Vec3 center;
  for (const Vec3 corner : corners) center += corner;
  center = center / static_cast<float>(corners.size());
  // A face within a quarter of the body's reach from its own centre is taken at that point alone.
  const auto is_near = [&](Vec3 corner) { return length_squared(corner - center) < squared(body_.reach / 4); };
  if (kind == FaceKind::outer && std::ranges::all_of(corners, is_near))
    return add_skin(center, normal, twice_size / 2, flow);
  // A fan about the centre has every symmetry that the face has, so it makes no level body turn.
  Vec3 from = corners.back();
  for (const Vec3 to : corners) {
    const float third = std::max(0.0F, dot(cross(from - center, to - center), normal)) / 6;
    for (const Vec3 point : quadrature_points({center, from, to})) {
      if (kind == FaceKind::outer) add_skin(point, normal, third, flow);
      if (kind == FaceKind::inner_cut) waterplane_.add(point, flow.density * rise * third);
    }
    from = to;
  }
}

void Hydrodynamics::add_solid(const Polyhedron& solid, const Flow& flow) {
  // The solid is the sum of the tetrahedra between this corner and each triangle of each face.
  const Vec3 apex = solid.corners(solid.faces().front()).front();
  float six_volumes = 0;
  Vec3 moment;
  float low = FLT_MAX;
  float high = -FLT_MAX;
  for (const Polyhedron::Face& face : solid.faces()) {
    const std::span<const Vec3> corners = solid.corners(face);
    const Vec3 base = corners[0] - apex;
    Vec3 twice_area;
    for (std::size_t i = 2; i < corners.size(); ++i) {
      const Vec3 first_edge = corners[i - 1] - corners[0];
      const Vec3 second_edge = corners[i] - corners[0];
      const Vec3 triangle = cross(first_edge, second_edge);
      const float tetrahedron = dot(triangle, base);
      twice_area += triangle;
      six_volumes += tetrahedron;
      moment += (base * 3 + first_edge + second_edge) * tetrahedron;
    }
    for (const Vec3 corner : corners) {
      low = std::min(low, dot(corner, up_));
      high = std::max(high, dot(corner, up_));
    }
    add_face(corners, face.kind, twice_area, flow);
  }
  if (six_volumes > 0) add_volume(six_volumes / 6, apex + moment / (4 * six_volumes), low, high, flow);
}

void Hydrodynamics::add_ball(Vec3 center, float radius, const HalfSpace& space, const Flow& flow) {
  const float depth = std::min(radius - space.distance(center), 2 * radius);
  if (depth <= 0) return;
  const Vec3 axis = space.normal;
  const Vec3 u = normalized(cross(axis, unit_axis(std::fabs(axis.x) < 0.5F ? 0 : 1)));
  const Vec3 v = cross(axis, u);
  const float dry = 2 * radius - depth;
  const float low = dot(center, up_) - radius;
  // m from the ball's centre to the centroid of a spherical cap of height h: 3 (2 r - h)^2 / 4 (3 r - h).
  const float to_centroid = 0.75F * squared(dry) / (radius + dry);
  add_volume(cap_volume(radius, depth), center - axis * to_centroid, low, low + depth, flow);

  // Four points on a circle of half a disc's area have that disc's moments.
  const float section = pi * depth * dry * std::max(0.0F, dot(axis, up_));
  for (const Vec3 side : {u, v, -u, -v}) {
    waterplane_.add(center + axis * (depth - radius) + side * std::sqrt(depth * dry / 2), flow.density * section / 4);
  }
  // A ball has the same area in every slice of one height. These are the nodes and weights of four-point
  // Gauss-Legendre quadrature from 0 to 1.
  constexpr std::array<std::array<float, 2>, 4> slices{
      {{0.06943184F, 0.17392742F}, {0.33000948F, 0.32607258F}, {0.66999052F, 0.32607258F}, {0.93056816F, 0.17392742F}}};
  constexpr std::size_t points_in_slice = turn_steps / 2;
  for (const auto& [place, weight] : slices) {
    const float height = depth * place / radius;
    const float run = std::sqrt(height * (2 - height));
    for (std::size_t i = 0; i < points_in_slice; ++i) {
      const Vec3 normal = axis * (height - 1) + turned_by_steps(u, v, 2 * i) * run;
      add_skin(center + normal * radius, normal, 2 * pi * radius * depth * weight / points_in_slice, flow);
    }
  }
}

/// As vertical springs. The waterplane gives the true stiffness, but that of a plank just under the surface is 0,
/// though all of its lift is gone a little higher. So the rest of lift over depth is spread over the wet skin.
Hydrodynamics::Moments Hydrodynamics::stiffness(float gravity) const {
  Moments springs;
  springs.add(waterplane_, gravity);
  if (mass_by_depth_ > waterplane_.sum && skin_.sum > 0) {
    springs.add(skin_, gravity * (mass_by_depth_ - waterplane_.sum) / skin_.sum);
  }
  return springs;
}

FluidLoad Hydrodynamics::load(float gravity, float seconds) const {
  FluidLoad load{up_ * (gravity * mass_) + drag_force_, cross(mass_moment_, up_) * gravity + drag_torque_};

  // (w h)^2 of the fastest way in which it bobs or rocks.
  const Moments springs = stiffness(gravity);
  const auto rocking = [&](Vec3 axis) { return dot(cross(up_, axis), springs.second * cross(up_, axis)); };
  const Vec3 rockings{rocking(principal_axes_.x), rocking(principal_axes_.y), rocking(principal_axes_.z)};
  const float quickness =
      squared(seconds) * std::max(springs.sum * body_.inverse_mass, largest(scaled(rockings, body_.inverse_inertia)));

  // Near 0 for a body whose bobbing the passes can follow, and near 1 for one that is too light.
  const float lightness = 1 - 1 / (1 + quickness);

  Moments dampers;
  dampers.add(springs, stiff_damping * seconds * lightness);
  // A free body bobs at w^2 = g A / V, for the waterplane A and the displaced volume V. Its damping is 2 z K / w.
  if (waterplane_.sum > FLT_EPSILON * mass_by_depth_) {
    dampers.add(waterplane_,
                2 * wave_damping_ratio * (mass_drag_ / mass_) * std::sqrt(gravity * (mass_ / waterplane_.sum)));
  }
  // The point r rises at `rise + tilt . r`.
  const float rise = dot(up_, mass_linear_ / mass_);
  const Vec3 tilt = cross(up_, mass_angular_ / mass_);
  load.force -= up_ * (dampers.sum * rise + dot(dampers.first, tilt));
  load.torque -= cross(dampers.first * rise + dampers.second * tilt, up_);

  dampers.add(springs, seconds);
  // Lift that acts off the centre of mass swings the body like a pendulum.
  add_inertia(dampers, seconds * gravity * length(mass_moment_ / mass_) * mass_, seconds, load);
  const float loss = surplus_damping * lightness / seconds;
  load.force -= up_ * (loss * load.added_mass * rise);
  load.torque -= principal_axes_ * scaled(unrotate(principal_axes_, cross(tilt, up_)), load.added_inertia) * loss;
  return load;
}

/// `vertical` and `turning` are D + h K: of vertical springs and dampers, and about any axis.
void Hydrodynamics::add_inertia(const Moments& vertical, float turning, float seconds, FluidLoad& load) const {
  const std::array axes{principal_axes_.x, principal_axes_.y, principal_axes_.z};
  // N s/m for each square metre of skin.
  const float friction = mass_drag_ / volume_ / 4 * skin_friction * slow_speed_;
  Mat3 linear = linear_slope_;
  add_outer_product(linear, up_, vertical.sum);
  const float polar = skin_.second.x.x + skin_.second.y.y + skin_.second.z.z;
  const auto angular_entry = [&](std::size_t i, std::size_t j) {
    return dot(axes[i], angular_slope_ * axes[j]) + dot(cross(up_, axes[i]), vertical.second * cross(up_, axes[j])) -
           friction * dot(axes[i], skin_.second * axes[j]) + (i == j ? friction * polar + turning : 0);
  };
  // The greatest row sum and the root of the sum of squares are both at least the largest eigenvalue.
  const float most =
      std::min(largest(absolute(linear.x) + absolute(linear.y) + absolute(linear.z)),
               std::sqrt(length_squared(linear.x) + length_squared(linear.y) + length_squared(linear.z)));
  load.added_mass = seconds * (most + friction * skin_.sum);
  load.added_inertia = diagonal_bound(angular_entry) * (seconds * coupling_margin);
}

}  // namespace plinth::detail
