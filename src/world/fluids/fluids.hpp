#pragma once

#include "plinth/commands/world.hpp"
#include "plinth/executor.hpp"
#include "world/contacts/pair_rules.hpp"

namespace plinth::detail {

/// PLACEHOLDER. Floats bodies in the sensors that have a `fluid_density`.
class Fluids final : public Part {
 public:
  Fluids(Bodies& /*bodies*/, const PairRules& /*rules*/, std::size_t /*threads*/) {}

  /// Before a collision pass of `seconds`: after its contacts have woken what they reach, and before the solver.
  void before_solver(const WorldSettings& /*settings*/, float /*seconds*/, Executor& /*executor*/) {}
  /// After the solver of that pass.
  void after_solver() {}
  /// m from a character's feet up to the surface of the fluid that it is in, or 0.
  [[nodiscard]] float depth_of(Slot /*character*/, const WorldSettings& /*settings*/) const { return 0; }
};

}  // namespace plinth::detail
