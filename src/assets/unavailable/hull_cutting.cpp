// Takes the place of hulls/cut.cpp in the npm package. CoACD has no wasm32 build, and its native one weighs 55 MB.
#include "assets/hulls/cut.hpp"

namespace plinth::assets {

detail::Verdict try_cut_into_hulls(const Mesh& /*mesh*/, const HullOptions& /*options*/, std::vector<Hull>& /*hulls*/) {
  throw Error(
      "the npm package cannot cut a mesh into hulls; cut it ahead of time with plinth cook, and load that file");
}

}  // namespace plinth::assets
