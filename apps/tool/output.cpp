#include "output.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "plinth/types.hpp"
#include "progress.hpp"

namespace plinth::tool {
namespace {

void write_line(std::FILE* stream, std::string_view line) {
  Progress::erase_before(stream);
  std::fwrite(line.data(), 1, line.size(), stream);
  std::fputc('\n', stream);
}

void check_output() {
  if (std::ferror(stdout) != 0)
    throw Error("standard output cannot be written: " + std::generic_category().message(errno));
}

}  // namespace

void print_line(std::string_view line) {
  write_line(stdout, line);
  check_output();
}

void finish_output() {
  std::fflush(stdout);
  check_output();
}

void print_error(std::string_view line) {
  std::fflush(stdout);
  write_line(stderr, line);
}

void print_warning(std::string_view message) { print_error("warning: " + std::string(message)); }

void check_distinct(const std::string& output, const std::string& input) {
  if (std::error_code error; std::filesystem::equivalent(output, input, error)) {
    throw Error(output + ": is also the input; choose another name to write to");
  }
}

}  // namespace plinth::tool
