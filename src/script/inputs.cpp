#include "script/inputs.hpp"

#include "assets/gltf/document.hpp"

namespace plinth::script {
namespace {

namespace fs = std::filesystem;

/// Ops, shapes and components all name a file under the same key.
void gather_names(Value value, std::set<std::string_view>& names) {
  for (const Value inner : value) {
    if (value.is(Kind::object) && inner.is(Kind::string) && inner.key() == "file") names.insert(inner.string());
    if (inner.size() > 0) gather_names(inner, names);
  }
}

std::set<fs::path> buffers_of(const fs::path& file, const FileLimits& limits) {
  const std::string extension = assets::lower_case(file.extension().string());
  if (extension != ".gltf" && extension != ".glb") return {};
  assets::Reading reading(file, limits);
  try {
    const assets::Document document(reading);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the op that reads the file reports its fault.
  }
  std::error_code error;
  reading.measured.erase(fs::weakly_canonical(file, error));
  return std::move(reading.measured);
}

}  // namespace

std::vector<fs::path> find_inputs(const Files& files, std::optional<Value> root) {
  std::set<std::string_view> names;
  if (root) gather_names(*root, names);
  const std::vector<fs::path> read = files.read();
  std::set<fs::path> named(read.begin(), read.end());
  for (const std::string_view name : names) named.insert(files.path_of(name));

  std::set<fs::path> inputs;
  for (const fs::path& file : named) {
    if (std::error_code error; !fs::exists(file, error)) continue;
    inputs.insert(file);
    inputs.merge(buffers_of(file, files.limits()));
  }
  return {inputs.begin(), inputs.end()};
}

}  // namespace plinth::script

std::vector<std::filesystem::path> plinth::files_of_model(const std::filesystem::path& file, const FileLimits& limits) {
  return script::find_inputs(script::Files(file, {.limits = limits}), std::nullopt);
}
