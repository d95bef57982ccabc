// The baseline for loading a level: Jolt building its meshes from arrays that are already in memory.
#pragma once

#include <cstdint>
#include <span>

namespace plain_jolt {

/// Three floats a vertex, and three indices a triangle. A world must exist, so that Jolt is set up.
void build_mesh(std::span<const float> coordinates, std::span<const std::uint32_t> indices);

}  // namespace plain_jolt
