// Contact pairs are the largest part of a heap's snapshot, and much of each follows from its two bodies.
#pragma once

#include "world/snapshots/delta.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail::snapshot_format {

/// Turns each pair's geometry key into its difference, usually 0, from the one that its bodies give now; or back again.
SavedState toggle_geometry_keys(SavedState state);

/// The `Predictor` for a `StoredWorld`: a pair's pose is near the one that its bodies have now.
void guess_pair_pose(const Entries& entries, std::uint32_t section, std::array<std::uint32_t, 2> start, Words& guess);

}  // namespace plinth::detail::snapshot_format
