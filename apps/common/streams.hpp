// The standard streams, as whoever started the process left them.
#pragma once

#include <filesystem>

namespace plinth::apps {

/// Call first in `main`. If a standard stream is closed, the next file to be opened would take its descriptor and
/// receive its output. This occupies such descriptors; writing to them still fails.
void reserve_standard_streams();

/// Whether standard output or error goes to this file or pipe. A device, such as /dev/null, does not count.
[[nodiscard]] bool is_printed_to(const std::filesystem::path& path);

}  // namespace plinth::apps
