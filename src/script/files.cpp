#include "script/files.hpp"

#include <algorithm>

namespace plinth::script {
namespace {

namespace fs = std::filesystem;

std::string with_forward_slashes(std::string_view path) {
  // In "meshes\tree.obj", JSON has read the backslash and the t as a tab.
  constexpr std::string_view controls = "\b\f\n\r\t";
  constexpr std::string_view letters = "bfnrt";
  std::string text;
  for (const char c : path) {
    if (const std::size_t index = controls.find(c); index != std::string_view::npos) {
      text += {'/', letters[index]};
    } else {
      text += c == '\\' ? '/' : c;
    }
  }
  return text;
}

std::string similar_file(const assets::Storage& storage, const fs::path& missing) {
  constexpr std::size_t most_compared = 10'000;
  std::vector<std::string> names = storage.names_in(assets::folder_of(missing), most_compared);
  std::ranges::sort(names);
  const std::optional<std::string_view> name =
      nearest(assets::path_text(missing.filename()), std::vector<std::string_view>(names.begin(), names.end()));
  return name ? "; did you mean " + in_quotes(*name) + "?" : "";
}

}  // namespace

Files::Files(const fs::path& script, const ScriptOptions& options)
    : folder_(script.parent_path()),
      limits_(options.limits),
      storage_(options.source),
      on_warning_(options.listener.on_warning),
      read_{script} {}

fs::path Files::path_of(std::string_view name) const {
  const fs::path as_written = folder_ / assets::path_from_text(name);
  return storage_.status(as_written).exists() ? as_written
                                              : folder_ / assets::path_from_text(with_forward_slashes(name));
}

fs::path Files::resolve(Value file) {
  if (file.string().empty() || file.string().find('\0') != std::string_view::npos) {
    file.fail("must name a file, got " + file.describe());
  }
  fs::path path = path_of(file.string());
  const assets::FileStatus status = storage_.status(path);
  const std::string name = in_quotes(assets::path_text(path));
  if (status.kind == assets::FileStatus::Kind::unreachable) file.fail("cannot read " + name + ": " + status.cause);
  if (!status.exists()) file.fail("there is no file " + name + similar_file(storage_, path));
  if (!status.is_regular()) file.fail(name + " is not a file");
  read_.insert(path);
  return path;
}

template <class Geometry, class Load>
const Geometry& Files::cached(Cache<Geometry>& cache, Value file, std::string_view node, Load load) {
  const std::pair<std::string, std::string> key(file.string(), node);
  if (const auto known = cache.find(key); known != cache.end()) return known->second;
  const fs::path path = resolve(file);
  Loaded<Geometry> loaded;
  try {
    loaded = load(path);
  } catch (const Error& error) {
    file.fail(error.what());
  }
  for (const std::string& warning : loaded.warnings) warn(warning);
  return cache[key] = std::move(loaded.geometry);
}

const Mesh& Files::mesh(Value file, std::string_view node) {
  return cached(meshes_, file, node, [&](const fs::path& path) {
    Loaded<Mesh> loaded = load_mesh(path, node, limits_, surfaces, storage_.source());
    surfaces = loaded.surfaces;
    return loaded;
  });
}

const Hull& Files::hull(Value file, std::string_view node) {
  return cached(hulls_, file, node,
                [&](const fs::path& path) { return load_hull(path, node, limits_, storage_.source()); });
}

void Files::warn(const std::string& message) const {
  if (on_warning_) on_warning_(message);
}

std::string read_script_file(const assets::Storage& storage, const fs::path& file) {
  using FileKind = assets::FileStatus::Kind;
  const std::string name = assets::path_text(file);
  const assets::FileStatus status = storage.status(file);
  if (status.kind == FileKind::missing) throw Error(name + ": there is no such file" + similar_file(storage, file));
  if (status.kind == FileKind::folder) throw Error(name + ": is a folder, not a file");
  check_script_size(status.size, name);
  std::string bytes;
  try {
    bytes = storage.read_to_end(file, max_script_bytes);
  } catch (const Error& error) {
    throw Error(name + ": cannot be read: " + error.what());
  }
  check_script_size(bytes.size(), name);
  return bytes;
}

}  // namespace plinth::script
