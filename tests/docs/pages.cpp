// The manual cannot drift: its code is quoted from files that are compiled, and its links lead somewhere.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

namespace {

namespace fs = std::filesystem;

const fs::path root = PLINTH_SOURCE_DIR;

std::vector<fs::path> files_under(std::initializer_list<const char*> folders, const std::set<std::string>& extensions) {
  std::vector<fs::path> files;
  for (const char* folder : folders) {
    for (fs::recursive_directory_iterator entry(root / folder), end; entry != end; ++entry) {
      const fs::path name = entry->path().filename();
      if (name == "node_modules" || name == "dist") entry.disable_recursion_pending();
      if (extensions.contains(entry->path().extension().string())) files.push_back(entry->path());
    }
  }
  return files;
}

std::vector<fs::path> pages() {
  std::vector<fs::path> files = files_under({"docs", "examples", "js"}, {".md"});
  files.push_back(root / "README.md");
  return files;
}

/// Without indentation or blank lines, since a sample is often cut from inside a function.
std::vector<std::string> lines_of(const fs::path& file) {
  std::vector<std::string> lines;
  std::ifstream in(file);
  for (std::string line; std::getline(in >> std::ws, line);) lines.push_back(line);
  return lines;
}

TEST(Pages, QuoteTheirCodeFromCompiledFiles) {
  std::string compiled = "\n";
  for (const fs::path& file : files_under({"examples", "tests", "js"}, {".c", ".cpp", ".hpp", ".ts"})) {
    for (const std::string& line : lines_of(file)) compiled.append(line).append("\n");
  }
  const std::set<std::string> fences{"```c", "```cpp", "```c++", "```js", "```javascript", "```ts", "```typescript"};
  int samples = 0;
  for (const fs::path& page : pages()) {
    std::string sample;
    for (const std::string& line : lines_of(page)) {
      if (fences.contains(line)) {
        sample = "\n";
      } else if (line == "```" && !sample.empty()) {
        EXPECT_NE(compiled.find(sample), std::string::npos) << page << " has code that nothing compiles:" << sample;
        sample.clear();
        ++samples;
      } else if (!sample.empty()) {
        sample.append(line).append("\n");
      }
    }
  }
  EXPECT_GT(samples, 10);
}

TEST(Pages, LinkToFilesThatExist) {
  for (const fs::path& page : pages()) {
    bool in_code = false;
    for (const std::string& line : lines_of(page)) {
      in_code = in_code != line.starts_with("```");
      for (std::size_t at = line.find("]("); !in_code && at != std::string::npos; at = line.find("](", at + 2)) {
        const std::string target = line.substr(at + 2, line.find_first_of(")#", at) - at - 2);
        EXPECT_TRUE(target.starts_with("http") || fs::exists(page.parent_path() / target)) << page << ": " << target;
      }
    }
  }
}

}  // namespace
