// The standard streams, as whoever started the process left them.
#pragma once

#include <filesystem>

namespace plinth::apps {

/// Call it first in `main`. A closed stream's number would otherwise go to the next file opened, and so would its text.
/// Writing to that stream still fails.
void reserve_standard_streams();

/// Whether standard output or error goes to this file or pipe. A device, such as /dev/null, does not count.
[[nodiscard]] bool is_printed_to(const std::filesystem::path& path);

}  // namespace plinth::apps
