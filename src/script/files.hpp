// The files that a script names.
#pragma once

#include <filesystem>
#include <set>

#include "assets/files/storage.hpp"
#include "plinth/assets.hpp"
#include "plinth/script.hpp"
#include "script/json.hpp"

namespace plinth::script {

class Files {
 public:
  Files(const std::filesystem::path& script, const ScriptOptions& options);

  /// Where a name leads from the script's folder, whichever way its slashes lean.
  [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;
  /// The file that a string names, which counts as read. Throws `Error`, with the place and the nearest name, if there
  /// is none.
  std::filesystem::path resolve(Value file);
  /// The triangles of a mesh or glTF file, or of its node of that name. Each is read once. Throws `Error`.
  const Mesh& mesh(Value file, std::string_view node = {});
  /// Likewise, but its vertices, with those of points and lines.
  const Hull& hull(Value file, std::string_view node = {});
  void warn(const std::string& message) const;

  [[nodiscard]] const FileLimits& limits() const { return limits_; }
  [[nodiscard]] const assets::Storage& storage() const { return storage_; }
  [[nodiscard]] std::vector<std::filesystem::path> read() const { return {read_.begin(), read_.end()}; }

  /// The materials of the files read so far: a script numbers them all in one list.
  SurfaceNames surfaces;

 private:
  template <class Geometry>
  using Cache = std::map<std::pair<std::string, std::string>, Geometry>;
  template <class Geometry, class Load>
  const Geometry& cached(Cache<Geometry>& cache, Value file, std::string_view node, Load load);

  std::filesystem::path folder_;
  FileLimits limits_;
  assets::Storage storage_;
  std::function<void(const std::string&)> on_warning_;
  std::set<std::filesystem::path> read_;
  Cache<Mesh> meshes_;
  Cache<Hull> hulls_;
};

/// All of a script, which may also be a pipe. Throws `Error`.
[[nodiscard]] std::string read_script_file(const assets::Storage& storage, const std::filesystem::path& file);

}  // namespace plinth::script
