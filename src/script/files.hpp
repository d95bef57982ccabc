// The files that a script names.
#pragma once

#include <filesystem>
#include <set>

#include "plinth/script.hpp"
#include "script/json.hpp"

namespace plinth::script {

class Files {
 public:
  Files(const std::filesystem::path& script, const ScriptOptions& options);

  /// The file that a string names, from the script's folder, whichever way its slashes lean. It counts as read.
  /// Throws `Error`, with the place and the nearest name, if there is none.
  std::filesystem::path resolve(Value file);
  /// The triangles of a mesh or glTF file, or of its node of that name. Each is read once. Throws `Error`.
  const Mesh& mesh(Value file, std::string_view node = {});
  void warn(const std::string& message) const;

  [[nodiscard]] bool allow_outside_files() const { return allow_outside_files_; }
  [[nodiscard]] std::vector<std::filesystem::path> read() const { return {read_.begin(), read_.end()}; }

 private:
  std::filesystem::path folder_;
  bool allow_outside_files_;
  std::function<void(const std::string&)> on_warning_;
  std::set<std::filesystem::path> read_;
  std::map<std::pair<std::filesystem::path, std::string>, Mesh> meshes_;
};

}  // namespace plinth::script
