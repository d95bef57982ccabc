#pragma once

#include "world/bodies/bodies.hpp"
#include "world/fluids/polyhedra.hpp"

namespace plinth::detail {

/// A sensor that has a fluid, as it is now. The fluid fills the convex parts of its shape, and the bounds of its closed
/// meshes.
class Pool {
 public:
  Pool(const Bodies& bodies, Slot slot);

  [[nodiscard]] const Body& sensor() const { return *sensor_; }
  [[nodiscard]] const AddBody& settings() const { return *settings_; }
  /// What the fluid moves with, apart from its current: the sensor itself, or the body that it follows.
  [[nodiscard]] const Body& carrier() const { return *carrier_; }

  /// Replaces `leaves` with at least its parts within `reach` of a point, in a fixed order.
  void leaves_near(Vec3 point, float reach, Array<Leaf>& leaves) const;
  /// Appends the half-spaces that bound a part, with `point` as their origin. Those of a curved part fit it best where
  /// that point is. False if the part holds no fluid there.
  bool add_bounds(const Leaf& leaf, Vec3 point, Array<HalfSpace>& spaces) const;

 private:
  const Body* sensor_;
  const AddBody* settings_;
  const Body* carrier_;
  Pose pose_;
};

/// Replaces `leaves` with at least those of a shape that reach into `box`, in a fixed order.
void ordered_leaves(const BuiltShape& shape, const Bounds& box, Array<Leaf>& leaves);

}  // namespace plinth::detail
