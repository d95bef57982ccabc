#pragma once

#include "world/solver/solver.hpp"

namespace plinth::detail {

/// Sleep. An island is the awake bodies that contacts and joints link, and it sleeps once all of them have rested.
/// Islands are found afresh in each step in which some body is ready to sleep, so they are no part of the saved state.
class Islands {
 public:
  Islands(Bodies& bodies, Contacts& contacts, const PairRules& rules) : bodies_(bodies), contacts_(contacts), rules_(rules) {}

  /// To be called after a step's last collision pass. `seconds` is the length of the step.
  void put_resting_to_sleep(const SolverBodies& moved, float seconds);

 private:
  std::uint32_t root_of(std::uint32_t index);
  void join(std::uint32_t a, std::uint32_t b);

  Bodies& bodies_;
  Contacts& contacts_;
  const PairRules& rules_;
  /// A forest over the solver's indices. All that must stay awake is joined to index 0.
  std::vector<std::uint32_t> parents_;
};

}  // namespace plinth::detail
