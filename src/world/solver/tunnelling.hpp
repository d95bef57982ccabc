#pragma once

#include "world/solver/solver.hpp"

namespace plinth::detail {

/// Speculative contacts cover only the path that a body was on as the pass began, and an impact can send it along
/// another. This casts a ray along the path that each body's centre really took, and puts the body back on the near
/// side of any static surface that it crossed; for a `continuous` body, of moving bodies too. The velocity is kept, for
/// the next pass's contact to resolve.
void undo_tunnelling(Bodies& bodies, const Solver& solver, const PairRules& rules);

}  // namespace plinth::detail
