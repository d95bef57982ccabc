#include "script/inputs.hpp"

#include "assets/needs.hpp"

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

}  // namespace

std::vector<fs::path> find_inputs(const Files& files, std::optional<Value> root) {
  std::set<std::string_view> names;
  if (root) gather_names(*root, names);
  const std::vector<fs::path> read = files.read();
  std::set<fs::path> named(read.begin(), read.end());
  for (const std::string_view name : names) named.insert(files.path_of(name));

  const assets::Storage& storage = files.storage();
  std::set<fs::path> inputs;
  for (const fs::path& file : named) {
    if (!storage.status(file).exists()) continue;
    inputs.insert(file);
    for (const fs::path& buffer : assets::needs_of_model(storage, file, files.limits()).files) {
      if (storage.status(buffer).is_regular()) inputs.insert(storage.real_path(buffer));
    }
  }
  return {inputs.begin(), inputs.end()};
}

std::vector<fs::path> files_named_by(const fs::path& script, const ScriptOptions& options) {
  const Files files(script, options);
  std::vector<fs::path> paths;
  // Reading a pipe would use its bytes up.
  if (is_model_file(script) || !files.storage().status(script).is_regular() || files.storage().is_cooked(script))
    return paths;
  try {
    const Document document(read_script_file(files.storage(), script), "");
    std::set<std::string_view> names;
    gather_names(document.root(), names);
    for (const std::string_view name : names) {
      if (name.empty() || name.find('\0') != std::string_view::npos) continue;
      paths.push_back(options.source ? files.path_of(name).lexically_normal() : files.path_of(name));
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): opening the script reports it.
  }
  return paths;
}

}  // namespace plinth::script

std::vector<std::filesystem::path> plinth::files_of_model(const std::filesystem::path& file, const FileLimits& limits) {
  return script::find_inputs(script::Files(file, {.limits = limits}), std::nullopt);
}
