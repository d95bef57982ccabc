// Writes the files that are made from the field tables. With --check it only says which are out of date.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "bindings/definitions.hpp"
#include "scripts/forms.hpp"

namespace {

struct Output {
  const char* path;
  std::string (*text)();
};

constexpr std::array outputs{
    Output{"docs/commands.md", plinth::forms::reference_page},
    Output{"schema/script.json", plinth::forms::json_schema},
    Output{"include/plinth/c/definitions.h", plinth::bindings::c_header},
    Output{"include/plinth/query_methods.hpp", plinth::bindings::query_methods},
    Output{"src/capi/definitions.cpp", plinth::bindings::c_functions},
    Output{"js/src/definitions.ts", plinth::bindings::typescript},
    Output{"js/src/lane-definitions.ts", plinth::bindings::typescript_lanes},
};

std::string content_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

int main(int argc, char** argv) {
  const bool check = argc == 2 && std::string_view(argv[1]) == "--check";
  if (argc > 1 && !check) {
    std::fputs("usage: plinth-generate [--check]\n", stderr);
    return 2;
  }
  int status = 0;
  for (const Output& output : outputs) {
    const std::filesystem::path path = std::filesystem::path(PLINTH_SOURCE_DIR) / output.path;
    const std::string text = output.text();
    if (content_of(path) == text) continue;
    const bool written = !check && (std::ofstream(path, std::ios::binary) << text << std::flush);
    const char* outcome = written ? "written" : check ? "is out of date; run ./dev generate" : "cannot be written";
    std::fprintf(stderr, "%s: %s\n", output.path, outcome);
    if (!written) status = 1;
  }
  return status;
}
