// Turns any triangles into the closed surfaces that CoACD cuts quickly and exactly.
#pragma once

#include "plinth/commands/shapes.hpp"

namespace plinth::assets {

/// The pieces whose triangles are joined edge to edge, each wound one way throughout. An edge of three or more
/// triangles joins none of them. Repeated triangles count once. The mesh must be welded.
[[nodiscard]] std::vector<Mesh> split_into_shells(const Mesh& mesh);

/// Leaves about `triangles` of them, and never more than twice that.
void simplify(Mesh& shell, std::size_t triangles);

/// Fills small holes, or else makes a wall of the surface that reaches `half_thickness` to each side. Turns an
/// inside-out shell the right way. Returns whether the result is closed and does not cross itself.
[[nodiscard]] bool make_solid(Mesh& shell, float half_thickness);

[[nodiscard]] float area_of(const Mesh& mesh);
/// Of a closed mesh. Negative when it is inside out.
[[nodiscard]] float volume_of(const Mesh& mesh);

}  // namespace plinth::assets
