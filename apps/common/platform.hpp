// All that the tool and the playground need of the operating system beyond standard C++.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>
#include <vector>

namespace plinth::apps {

/// Call first in `main`. If a standard stream is closed, the next file to be opened would take its descriptor and
/// receive its output. This occupies such descriptors; writing to them still fails.
void reserve_standard_streams();
/// Whether standard output or error goes to this file or pipe. A device, such as /dev/null, does not count.
[[nodiscard]] bool is_printed_to(const std::filesystem::path& path);
[[nodiscard]] bool is_terminal(std::FILE* stream);
[[nodiscard]] std::filesystem::path executable_path();

// These three set `errno` when they fail.
[[nodiscard]] bool is_writable(const std::filesystem::path& path);
/// Returns a descriptor, or -1. It fails if the file exists.
[[nodiscard]] int create_new_file(const std::filesystem::path& path);
/// Waits until the file's bytes are on the disk.
[[nodiscard]] bool sync_file(int descriptor);
void close_file(int descriptor);

// After these, the write fails and the process goes on, where by default a signal would end it.
void survive_broken_pipes();
void survive_file_size_limit();

/// Gives `handler` the signals that end a process, and returns those. It leaves alone a signal that is ignored, as
/// under nohup, or that already has a handler, such as a sanitizer's.
[[nodiscard]] std::vector<int> handle_fatal_signals(void (*handler)(int));
// These two may be called from a signal handler. They ignore failure, and Windows does not remove a file that is open.
void remove_from_handler(const std::filesystem::path& path);
void print_from_handler(std::string_view message);

}  // namespace plinth::apps
