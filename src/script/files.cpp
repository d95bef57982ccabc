#include "script/files.hpp"

#include <cerrno>
#include <fstream>

namespace plinth::script {
namespace {

namespace fs = std::filesystem;

fs::path from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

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

std::string similar_file(const fs::path& missing) {
  constexpr std::size_t most_compared = 10'000;
  std::set<std::string> names;
  std::error_code error;
  fs::directory_iterator entry(missing.has_parent_path() ? missing.parent_path() : ".", error);
  for (; !error && entry != fs::directory_iterator() && names.size() < most_compared; entry.increment(error)) {
    names.insert(entry->path().filename().string());
  }
  const std::optional<std::string_view> name =
      nearest(missing.filename().string(), std::vector<std::string_view>(names.begin(), names.end()));
  return name ? "; did you mean " + in_quotes(*name) + "?" : "";
}

}  // namespace

Files::Files(const fs::path& script, const ScriptOptions& options)
    : folder_(script.parent_path()), limits_(options.limits), on_warning_(options.listener.on_warning), read_{script} {}

fs::path Files::path_of(std::string_view name) const {
  std::error_code error;
  const fs::path as_written = folder_ / from_utf8(name);
  return fs::exists(as_written, error) ? as_written : folder_ / from_utf8(with_forward_slashes(name));
}

fs::path Files::resolve(Value file) {
  if (file.string().empty() || file.string().find('\0') != std::string_view::npos) {
    file.fail("must name a file, got " + file.describe());
  }
  std::error_code error;
  fs::path path = path_of(file.string());
  if (!fs::exists(path, error)) file.fail("there is no file " + in_quotes(path.string()) + similar_file(path));
  if (!fs::is_regular_file(path, error)) file.fail(in_quotes(path.string()) + " is not a file");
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
    Loaded<Mesh> loaded = load_mesh(path, node, limits_, surfaces);
    surfaces = loaded.surfaces;
    return loaded;
  });
}

const Hull& Files::hull(Value file, std::string_view node) {
  return cached(hulls_, file, node, [&](const fs::path& path) { return load_hull(path, node, limits_); });
}

void Files::warn(const std::string& message) const {
  if (on_warning_) on_warning_(message);
}

std::string read_script_file(const fs::path& file) {
  const std::string name = file.string();
  std::error_code error;
  if (!fs::exists(file, error) && !error) throw Error(name + ": there is no such file" + similar_file(file));
  if (fs::is_directory(file, error)) throw Error(name + ": is a folder, not a file");
  std::string bytes;
  if (const std::uintmax_t size = fs::file_size(file, error); !error) {
    check_script_size(size, name);
    bytes.reserve(size);
  }
  std::ifstream stream(file, std::ios::binary);
  std::string piece(std::size_t{1} << 16U, '\0');
  while (stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    bytes.append(piece, 0, static_cast<std::size_t>(stream.gcount()));
    check_script_size(bytes.size(), name);
  }
  if (!stream.eof()) throw Error(name + ": cannot be read: " + std::generic_category().message(errno));
  return bytes;
}

}  // namespace plinth::script
