// A file that is replaced whole or not at all.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <span>

#include "common/interruption.hpp"

namespace plinth::apps {

/// Writes beside its path, and takes that name in `commit`. Without a commit, nothing is changed or left behind.
/// A link is followed, and a pipe, a device or a standard stream is written directly. Failures throw `Error`.
class OutputFile {
 public:
  enum class Kind : std::uint8_t {
    whole,      ///< Of no use until it is complete.
    recording,  ///< It plays up to a cut, so a crash or a signal leaves it: at its path, if nothing was there.
  };

  explicit OutputFile(std::filesystem::path path, Kind kind = Kind::whole);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Hands the bytes to the operating system at once.
  void write(std::span<const std::byte> bytes);
  /// Its failures are reported by `commit`.
  [[nodiscard]] std::ostream& stream() { return stream_; }
  void commit();

 private:
  void start_draft(const std::filesystem::file_status& earlier, Kind kind);
  void discard();
  [[noreturn]] void fail();

  /// As messages name it, and with links followed.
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
