#include "common/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <format>
#include <random>
#include <utility>

#include "common/printable.hpp"
#include "common/streams.hpp"
#include "plinth/types.hpp"

namespace plinth::apps {
namespace {

namespace fs = std::filesystem;

/// Unlike `weakly_canonical`, it also follows a link to a file that is not there yet.
fs::path follow_links(fs::path path) {
  for (std::error_code error;;) {
    const fs::path next = fs::read_symlink(path, error);
    if (error) return path;
    path = path.parent_path() / next;
  }
}

fs::path name_beside(const fs::path& target) {
  // Bytes of the target's name that are kept. This leaves room for the suffix within the 255 that a file name may have.
  constexpr std::size_t longest_start = 200;
  const std::string start = target.filename().string().substr(0, longest_start);
  return target.parent_path() / std::format("{}.{:08x}.partial", start, std::random_device{}());
}

}  // namespace

OutputFile::OutputFile(fs::path path, Kind kind) : path_(std::move(path)) {
  // Past a limit on file size, a write should fail and not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
  std::error_code error;
  const fs::file_status earlier = fs::status(path_, error);
  if (earlier.type() == fs::file_type::not_found || (fs::is_regular_file(earlier) && !is_printed_to(path_))) {
    start_draft(earlier, kind);
  } else {
    stream_.open(path_, std::ios::binary | std::ios::app);
  }
  if (!stream_) fail();
}

void OutputFile::start_draft(const fs::file_status& earlier, Kind kind) {
  const bool replaces = fs::exists(earlier);
  // Renaming would get round a file's write protection.
  if (replaces && access(path_.c_str(), W_OK) != 0) fail();
  target_ = follow_links(path_);
  const fs::path draft = kind == Kind::recording && !replaces ? target_ : name_beside(target_);
  if (kind == Kind::whole) {
    on_interruption_.emplace(draft.string(), "");
  } else if (replaces) {
    const std::string note =
        std::format("{}: is unchanged; the steps so far are in {}", path_.string(), draft.string());
    on_interruption_.emplace("", printable(note) + '\n');
  }
  descriptor_ = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail();
  draft_ = draft;
  stream_.open(draft_, std::ios::binary);
  // A failure is ignored, since some file systems have no permissions.
  if (replaces) fchmod(descriptor_, static_cast<mode_t>(earlier.permissions() & fs::perms::all));
}

OutputFile::~OutputFile() { discard(); }

void OutputFile::write(std::span<const std::byte> bytes) {
  if (!stream_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush()) fail();
}

void OutputFile::commit() {
  stream_.close();
  if (!stream_) fail();
  if (draft_.empty()) return;
  // Otherwise a power cut could keep the new name and lose the bytes.
  if (fsync(descriptor_) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
  on_interruption_.reset();
}

void OutputFile::discard() {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
  if (!draft_.empty()) unlink(std::exchange(draft_, {}).c_str());
  on_interruption_.reset();
}

void OutputFile::fail() {
  const std::string cause = std::generic_category().message(errno);
  discard();
  throw Error(path_.string() + ": cannot be written: " + cause);
}

void check_distinct(const fs::path& output, std::span<const fs::path> inputs) {
  for (const fs::path& input : inputs) {
    if (std::error_code error; fs::equivalent(output, input, error)) {
      throw Error(output.string() + ": is also the input; choose another name to write to");
    }
  }
}

}  // namespace plinth::apps
