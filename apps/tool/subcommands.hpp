// The subcommands. Each returns an exit status, and throws `Error` for bad input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "plinth/assets.hpp"

namespace plinth::tool {

inline constexpr int exit_ok = 0;
inline constexpr int exit_diverged = 1;
inline constexpr int exit_bad_input = 2;

struct PlayOptions {
  std::string file;
  bool json = false;
  bool trace = false;
  /// 0 is one for each core.
  int threads = 0;
};

struct RunOptions : PlayOptions {
  std::uint32_t steps = 0;
  bool keep_going = false;
  FileLimits limits;
  std::optional<std::string> record;
};

struct ReplayOptions : PlayOptions {
  std::optional<std::uint64_t> seek, until;
};

struct DiffOptions {
  std::string a, b;
  int threads = 0;
};

struct DumpOptions {
  std::string file;
  std::optional<std::string> output;
  int threads = 0;
};

struct DrawOptions {
  std::string file, output;
  std::string view = "corner";
  std::uint32_t steps = 0;
  std::optional<std::uint64_t> until;
  FileLimits limits;
  int threads = 0;
};

struct InspectOptions {
  std::string file;
  bool all = false;
  FileLimits limits;
};

struct CookOptions {
  std::string file, output;
  /// Empty for a whole level.
  std::string shape;
  std::string node;
  std::optional<float> scale;
  std::optional<std::uint32_t> max_hulls;
  FileLimits limits;
};

int run(const RunOptions& options);
int inspect(const InspectOptions& options);
int replay(const ReplayOptions& options);
int diff(const DiffOptions& options);
int dump(const DumpOptions& options);
int draw(const DrawOptions& options);
int cook(const CookOptions& options);

}  // namespace plinth::tool
