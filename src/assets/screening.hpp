#pragma once

#include "assets/reading.hpp"

namespace plinth::assets {

/// Prepares a file for assimp, and refuses the damage that assimp would read past or report without a place.
void screen(std::string& bytes, std::string_view format, const Reading& reading);

}  // namespace plinth::assets
