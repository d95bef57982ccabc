// Every file that playing a script could read, found before any op runs.
#pragma once

#include "script/files.hpp"

namespace plinth::script {

/// `root` is absent for a level that has no script. Files that are not there are left out.
[[nodiscard]] std::vector<std::filesystem::path> find_inputs(const Files& files, std::optional<Value> root);
/// The meshes and levels that a script names, whether or not they are there. None if the file is no script, or has a
/// fault.
[[nodiscard]] std::vector<std::filesystem::path> files_named_by(const std::filesystem::path& script,
                                                                const ScriptOptions& options);

}  // namespace plinth::script
