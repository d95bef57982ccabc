#include "output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "common/platform.hpp"
#include "common/printable.hpp"
#include "plinth/types.hpp"
#include "progress.hpp"

namespace plinth::tool {
namespace {

bool defers_output_errors = false;
/// The `errno` of the first failure of standard output, or 0.
int output_error = 0;

void write_line(std::FILE* stream, std::string_view line) {
  Progress::erase_before(stream);
  const std::string shown = apps::printable(line) + '\n';
  std::fwrite(shown.data(), 1, shown.size(), stream);
}

void note_output_error() {
  if (output_error == 0 && std::ferror(stdout) != 0) output_error = errno != 0 ? errno : EIO;
}

void flush_output() {
  std::fflush(stdout);
  note_output_error();
}

void check_output() {
  if (output_error == 0) return;
  throw Error("standard output cannot be written: " + std::generic_category().message(output_error));
}

}  // namespace

void print_line(std::string_view line) {
  if (output_error == 0) write_line(stdout, line);
  note_output_error();
  if (!defers_output_errors) check_output();
}

void defer_output_errors() {
  defers_output_errors = true;
  apps::survive_broken_pipes();
}

void finish_output() {
  flush_output();
  check_output();
}

void print_error(std::string_view line) {
  flush_output();
  write_line(stderr, line);
}

void print_warning(std::string_view message) { print_error("warning: " + std::string(message)); }

}  // namespace plinth::tool
