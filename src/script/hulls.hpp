// The meshes that a script has cut into hulls.
#pragma once

#include <map>

#include "plinth/commands.hpp"

namespace plinth::script {

struct HullPart {
  Hull hull;
  /// The one that covers most of the mesh around it. Absent when the mesh has none.
  std::optional<std::uint32_t> surface;
};

/// A cut takes seconds, so equal meshes share one.
class HullCache {
 public:
  /// Throws `Error`, naming the field.
  const std::vector<HullPart>& cut(const Mesh& mesh, std::uint32_t max_hulls);

 private:
  /// By the wire form of the arguments.
  std::map<std::string, std::vector<HullPart>> parts_;
};

}  // namespace plinth::script
