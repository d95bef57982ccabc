// Scripts and scratch folders for tests.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "plinth/script.hpp"

namespace plinth::test {

inline const std::filesystem::path source_folder = PLINTH_SOURCE_DIR;

inline const std::string floor_op =
    R"({"op": "add-body", "id": 1, "type": "static", "shape": {"type": "box", "half_extents": [50, 0.5, 50]}, )"
    R"("position": [0, -0.5, 0]})";

inline std::string ball_op(int id, const std::string& position, const std::string& more = "") {
  return R"({"op": "add-body", "id": )" + std::to_string(id) + R"(, "shape": {"type": "sphere", "radius": 0.5}, )" +
         R"("position": )" + position + (more.empty() ? "" : ", " + more) + "}";
}

inline std::string step_op(int count) { return R"({"op": "step", "count": )" + std::to_string(count) + "}"; }

/// Op N is on line N + 2.
inline std::string script_of(const std::vector<std::string>& ops, const std::string& world = R"({"max_bodies": 256})") {
  std::string text = R"({"plinth": 1, "world": )" + world + R"(, "script": [)";
  for (const std::string& op : ops) text += (&op == ops.data() ? "\n" : ",\n") + op;
  return text + "]}";
}

inline Script parsed(const std::string& text, ScriptListener listener = {},
                     const std::filesystem::path& file = "a.json") {
  return Script::parse(text, file, {make_thread_pool(1), std::move(listener)});
}

inline void play_all(Script& script) {
  while (script.run_to_step()) script.step();
}

inline Script played(const std::string& text, ScriptListener listener = {},
                     const std::filesystem::path& file = "a.json") {
  Script script = parsed(text, std::move(listener), file);
  play_all(script);
  return script;
}

template <class Function>
std::string error_from(Function function) {
  try {
    function();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline std::string file_content(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path_); }

  [[nodiscard]] std::string operator/(const std::string& name) const { return (path_ / name).string(); }

  std::string write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return *this / name;
  }

 private:
  std::filesystem::path path_ = testing::TempDir() + "plinth-" + std::to_string(std::random_device{}());
};

}  // namespace plinth::test
