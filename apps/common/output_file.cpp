#include "common/output_file.hpp"

#include <cerrno>
#include <format>
#include <random>
#include <utility>

#include "common/platform.hpp"
#include "common/printable.hpp"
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
  survive_file_size_limit();
  std::error_code error;
  const fs::file_status earlier = fs::status(path_, error);
  if (earlier.type() == fs::file_type::not_found || (fs::is_regular_file(earlier) && !is_printed_to(path_))) {
    start_draft(earlier, kind);
  } else {
    stream_.open(path_, std::ios::binary | std::ios::app);
    if (!stream_) fail();
  }
}

void OutputFile::start_draft(const fs::file_status& earlier, Kind kind) {
  const bool replaces = fs::exists(earlier);
  // Renaming would get round a file's write protection.
  if (replaces && !is_writable(path_)) fail();
  target_ = follow_links(path_);
  const fs::path draft = kind == Kind::recording && !replaces ? target_ : name_beside(target_);
  if (kind == Kind::whole) {
    on_interruption_.emplace(draft, "");
  } else if (replaces) {
    const std::string note =
        std::format("{}: is unchanged; the steps so far are in {}", path_.string(), draft.string());
    on_interruption_.emplace("", printable(note) + '\n');
  }
  descriptor_ = create_new_file(draft);
  if (descriptor_ < 0) fail();
  draft_ = draft;
  stream_.open(draft_, std::ios::binary);
  if (!stream_) fail();
  // A failure is ignored, since some file systems have no permissions.
  if (std::error_code error; replaces) fs::permissions(draft_, earlier.permissions() & fs::perms::all, error);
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
  if (!sync_file(descriptor_)) fail();
  close_draft();
  std::error_code error;
  fs::rename(draft_, target_, error);
  if (error) fail(error);
  draft_.clear();
  on_interruption_.reset();
}

/// Windows neither renames nor removes a file that is open.
void OutputFile::close_draft() {
  if (stream_.is_open()) stream_.close();
  if (descriptor_ >= 0) close_file(std::exchange(descriptor_, -1));
}

void OutputFile::discard() {
  close_draft();
  if (std::error_code error; !draft_.empty()) fs::remove(std::exchange(draft_, {}), error);
  on_interruption_.reset();
}

void OutputFile::fail() { fail({errno, std::generic_category()}); }

void OutputFile::fail(std::error_code cause) {
  discard();
  throw Error(path_.string() + ": cannot be written: " + cause.message());
}

void check_distinct(const fs::path& output, std::span<const fs::path> inputs) {
  for (const fs::path& input : inputs) {
    if (std::error_code error; fs::equivalent(output, input, error)) {
      throw Error(output.string() + ": is also the input; choose another name to write to");
    }
  }
}

}  // namespace plinth::apps
