#pragma once

#include "world/solver/solver.hpp"

namespace plinth::detail {

/// Contacts are found along the path that a body was on as the pass began. One that was struck, bounced or crushed
/// during the pass took another. This follows the centre of each such body, and puts it back on the near side of any
/// static surface that it crossed, or any solid one if it is `continuous`. It keeps its velocity, for the next contact.
void undo_tunnelling(Bodies& bodies, const Solver& solver, const PairRules& rules);

}  // namespace plinth::detail
