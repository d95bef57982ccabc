// Writes the files that are made from the field tables. With --check it only says which are out of date.
// --signatures prints the wire form of the C functions, and --released holds it to what a release printed.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <vector>

#include "bindings/definitions.hpp"
#include "bindings/groups.hpp"
#include "scripts/forms.hpp"

namespace {

struct Output {
  std::string path, text;
};

std::vector<Output> outputs() {
  using namespace plinth::bindings;
  std::vector<Output> all{
      {"docs/commands.md", plinth::forms::reference_page()}, {"schema/script.json", plinth::forms::json_schema()},
      {"include/plinth/c/definitions.h", c_header()},        {"include/plinth/query_methods.hpp", query_methods()},
      {"src/capi/definitions.cpp", c_functions()},           {"js/src/definitions.ts", typescript()},
      {"js/src/lane-definitions.ts", typescript_lanes()},    {"js/assembly/definitions.ts", assemblyscript()},
  };
  const std::vector<std::string> headers = c_group_headers(), modules = typescript_groups();
  for (std::size_t i = 0; i < groups().size(); ++i) {
    all.push_back({"include/plinth/c/" + groups()[i].name + ".h", headers[i]});
    all.push_back({"js/src/" + groups()[i].name + "-definitions.ts", modules[i]});
  }
  return all;
}

std::string content_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// Each line of that file was released, and a program built against it writes and reads exactly that.
int check_released_functions() {
  constexpr const char* released = "tests/capi/functions-v1.txt";
  const std::vector<std::string> present = plinth::bindings::signatures();
  std::istringstream lines(content_of(std::filesystem::path(PLINTH_SOURCE_DIR) / released));
  int kept = 0, lost = 0;
  for (std::string line; std::getline(lines, line);) {
    const bool is_kept =
        std::ranges::any_of(present, [&](const std::string& now) { return (now + " ").starts_with(line + " "); });
    ++(is_kept ? kept : lost);
    if (!is_kept) std::fprintf(stderr, "%s: this was released, and has changed: %s\n", released, line.c_str());
  }
  return kept > 0 && lost == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view flag = argc == 2 ? argv[1] : "";
  const bool check = flag == "--check";
  if (flag == "--released") return check_released_functions();
  if (flag == "--signatures") {
    for (const std::string& line : plinth::bindings::signatures()) std::puts(line.c_str());
    return 0;
  }
  if (argc > 1 && !check) {
    std::fputs("usage: plinth-generate [--check | --signatures | --released]\n", stderr);
    return 2;
  }
  int status = 0;
  for (const auto& [name, text] : outputs()) {
    const std::filesystem::path path = std::filesystem::path(PLINTH_SOURCE_DIR) / name;
    if (content_of(path) == text) continue;
    const bool written = !check && (std::ofstream(path, std::ios::binary) << text << std::flush);
    const char* outcome = written ? "written" : check ? "is out of date; run ./dev generate" : "cannot be written";
    std::fprintf(stderr, "%s: %s\n", name.c_str(), outcome);
    if (!written) status = 1;
  }
  return status;
}
