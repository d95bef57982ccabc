// Plinth's vectors as glm's, which only drawing uses.
#pragma once

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "plinth/types.hpp"

namespace plinth::playground {

inline glm::vec3 to_glm(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 from_glm(glm::vec3 v) { return {v.x, v.y, v.z}; }

inline glm::mat4 to_matrix(const Pose& pose) {
  const auto [x, y, z, w] = pose.rotation;
  return glm::translate(glm::mat4(1), to_glm(pose.position)) * glm::mat4_cast(glm::quat(w, x, y, z));
}

}  // namespace plinth::playground
