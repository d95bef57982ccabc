// Takes the place of assimp_scene.cpp in the wasm module, since assimp has no wasm32 package.
#include "assets/scene.hpp"

namespace plinth::assets {

Scene read_with_assimp(Reading& /*reading*/, const std::string& format) {
  fail("", "the wasm module reads glTF, but not ." + format +
               " files; cook it with plinth cook, export it as .glb, or read it with a three.js loader");
}

}  // namespace plinth::assets
