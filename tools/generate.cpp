// Writes the files that are made from the field tables. With --check it only says which are out of date.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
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
      {"js/src/lane-definitions.ts", typescript_lanes()},
      {"js/assembly/definitions.ts", assemblyscript()},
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

}  // namespace

int main(int argc, char** argv) {
  const bool check = argc == 2 && std::string_view(argv[1]) == "--check";
  if (argc > 1 && !check) {
    std::fputs("usage: plinth-generate [--check]\n", stderr);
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
