// A file that is replaced whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <system_error>

#include "common/interruption.hpp"

namespace plinth::apps {

/// Writes to a temporary file beside `path`, which `commit` renames to `path`. Without a commit, nothing is changed or
/// left behind. A link is followed, and a pipe, a device or a standard stream is written directly. Failures throw
/// `Error`.
class OutputFile {
 public:
  enum class Kind : std::uint8_t {
    whole,      ///< Of no use until it is complete.
    recording,  ///< Playable when cut short, so it survives a crash or a signal: at `path`, if that was free.
  };

  explicit OutputFile(std::filesystem::path path, Kind kind = Kind::whole);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Hands the bytes to the operating system at once.
  void write(std::span<const std::byte> bytes);
  /// A failure to write to this stream is reported by `commit`.
  [[nodiscard]] std::ostream& stream() { return stream_; }
  void commit();

 private:
  void start_draft(const std::filesystem::file_status& earlier, Kind kind);
  void close_draft();
  void discard();
  /// Discards the file and throws. Without a cause, it reports `errno`.
  [[noreturn]] void fail();
  [[noreturn]] void fail(std::error_code cause);

  /// The path as it was given, for messages, and the same with links followed.
  std::filesystem::path path_, target_;
  /// The file that this has created and not yet committed, if any.
  std::filesystem::path draft_;
  int descriptor_ = -1;
  std::ofstream stream_;
  std::optional<OnInterruption> on_interruption_;
};

/// Throws `Error` if writing `output` would replace one of `inputs`, under any name.
void check_distinct(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

}  // namespace plinth::apps
