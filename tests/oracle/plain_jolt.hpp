// Jolt's own step, as a second opinion. It takes and gives Plinth's structs, and runs none of Plinth's code.
#pragma once

#include <memory>

#include "plinth/commands/bodies.hpp"
#include "plinth/rows.hpp"

namespace plinth::test {

class PlainJolt {
 public:
  PlainJolt();
  ~PlainJolt();

  /// A box, sphere, capsule, cylinder or hull; static or dynamic. It reads the pose, velocities, friction and damping.
  void add(const Geometry& geometry, const AddBody& body);
  /// A point joint to the world.
  void pin(BodyId id, Vec3 point);
  /// A 60th of a second.
  void step();
  [[nodiscard]] BodyRow row(BodyId id) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace plinth::test
