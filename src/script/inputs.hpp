// Every file that playing a script could read, found before any op runs.
#pragma once

#include "script/files.hpp"

namespace plinth::script {

/// `root` is absent for a level that has no script. Files that are not there are left out.
[[nodiscard]] std::vector<std::filesystem::path> find_inputs(const Files& files, std::optional<Value> root);

}  // namespace plinth::script
