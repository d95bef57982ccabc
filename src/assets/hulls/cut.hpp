// `cut_into_hulls`, for an importer that has another way to go on.
#pragma once

#include "plinth/assets.hpp"
#include "protocol/problem.hpp"

namespace plinth::assets {

/// Fills `hulls`, or returns what is wrong with the mesh. `max_hulls` must have been checked.
[[nodiscard]] detail::Verdict try_cut_into_hulls(const Mesh& mesh, const HullOptions& options,
                                                 std::vector<Hull>& hulls);

}  // namespace plinth::assets
