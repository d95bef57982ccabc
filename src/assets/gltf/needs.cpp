#include "assets/needs.hpp"

#include "assets/gltf/document.hpp"

namespace plinth::assets {

Needs needs_of_model(const Storage& storage, const std::filesystem::path& file, const FileLimits& limits) {
  Needs needs;
  if (const std::string format = format_of(file); format != "gltf" && format != "glb") return needs;
  try {
    Reading reading(file, limits, storage);
    const Container container = read_container(reading);
    const Json root = container.text.root();
    for (const Json& buffer : root["buffers"].items()) {
      if (!buffer["uri"] || is_fallback(buffer) || is_data_uri(buffer["uri"])) continue;
      needs.files.push_back(path_of_uri(buffer["uri"], reading));
    }
    for (const Json& view : root["bufferViews"].items()) needs.meshopt |= static_cast<bool>(meshopt_of(view));
    for (const Json& mesh : root["meshes"].items()) {
      // A load looks only at the meshes that it uses, so a fault in one must not hide the others.
      try {
        for (const Json& primitive : mesh["primitives"].items()) {
          needs.draco |= static_cast<bool>(primitive["extensions"]["KHR_draco_mesh_compression"]);
        }
      } catch (const Error&) {
        needs.draco = true;
        break;
      }
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the load reports it.
  }
  return needs;
}

}  // namespace plinth::assets
