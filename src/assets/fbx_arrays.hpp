#pragma once

#include <string_view>

namespace plinth::assets {

/// Throws `Error` when a binary FBX file has an array that claims more than its data can unpack to, since assimp takes
/// the memory first. All other damage is left for assimp to find.
void check_fbx_arrays(std::string_view file);

}  // namespace plinth::assets
