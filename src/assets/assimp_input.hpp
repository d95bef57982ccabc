#pragma once

#include "assets/reading.hpp"

namespace plinth::assets {

/// Rewrites the spellings of OBJ, STL, PLY and FBX that assimp does not know. Throws `Error` for the damage that assimp
/// would silently misread, report without a place, or take unbounded memory for. It builds no geometry.
void prepare_for_assimp(std::string& bytes, std::string_view format, const Reading& reading);

}  // namespace plinth::assets
