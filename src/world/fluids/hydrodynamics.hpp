// What fluids do to a body, from the pieces of it that are in them.
// Points are from the body's centre of mass, along the world's axes.
#pragma once

#include "world/bodies/body.hpp"
#include "world/fluids/polyhedra.hpp"

namespace plinth::detail {

/// A fluid, as one body meets it.
struct Flow {
  /// kg/m3
  float density = 0;
  float drag = 0;
  /// The body's velocities through it.
  Vec3 linear{}, angular{};
  /// m from the body's centre of mass up to the surface.
  float surface_height = 0;
};

/// What the solver adds to a body for one pass.
struct FluidLoad {
  Vec3 force{}, torque{};
  /// kg, and kg m2 about the body's principal axes.
  float added_mass = 0;
  Vec3 added_inertia{};
};

class Hydrodynamics {
 public:
  /// `up` is a unit vector against gravity.
  Hydrodynamics(const Body& body, Vec3 up);

  void add_solid(const Polyhedron& solid, const Flow& flow);
  /// The part of a ball that is inside a half-space, exactly.
  void add_ball(Vec3 center, float radius, const HalfSpace& space, const Flow& flow);

  /// kg
  [[nodiscard]] float displaced_mass() const { return mass_; }
  /// For a pass of `seconds`, under `gravity` m/s2.
  [[nodiscard]] FluidLoad load(float gravity, float seconds) const;

 private:
  /// The sums of w, w r and w r r' over points r with weights w.
  struct Moments {
    void add(Vec3 point, float weight);
    void add(const Moments& other, float factor);

    float sum = 0;
    Vec3 first{};
    Mat3 second{{}, {}, {}};
  };

  /// `low` and `high` are its extent along `up_`.
  void add_volume(float volume, Vec3 centroid, float low, float high, const Flow& flow);
  /// The drag on a face of the skin, or the stiffness of a face that the surface cut.
  void add_face(std::span<const Vec3> corners, FaceKind kind, Vec3 twice_area, const Flow& flow);
  void add_skin(Vec3 point, Vec3 normal, float area, const Flow& flow);
  [[nodiscard]] Moments stiffness(float gravity) const;
  void add_inertia(const Moments& vertical, float turning, float seconds, FluidLoad& load) const;

  const Body& body_;
  Vec3 up_;
  Mat3 principal_axes_;
  /// m/s under which drag is mostly proportional to speed, and not to its square.
  float slow_speed_;

  /// m3 displaced.
  float volume_ = 0;
  /// The displaced mass, and the sums of that mass times its place, its `Flow`'s velocities and its drag.
  float mass_ = 0;
  Vec3 mass_moment_{}, mass_linear_{}, mass_angular_{};
  float mass_drag_ = 0;
  /// kg/m: the sum of each piece's displaced mass over the depth of its lowest point.
  float mass_by_depth_ = 0;
  /// Of the section that the surface cuts, times the density; and of the wet skin's area.
  Moments waterplane_, skin_;
  /// The drag, and how much more of it a further unit of velocity or spin would bring.
  Vec3 drag_force_{}, drag_torque_{};
  Mat3 linear_slope_{{}, {}, {}}, angular_slope_{{}, {}, {}};
};

}  // namespace plinth::detail
