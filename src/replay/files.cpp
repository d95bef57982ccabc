// Recordings on disk. The rest of the library needs no file system.
#include <cerrno>
#include <cstdio>

#include "replay/format.hpp"

namespace plinth {
namespace {

[[noreturn]] void fail_file(const std::filesystem::path& path, const char* action) {
  throw Error(path.string() + ": cannot be " + action + ": " + std::generic_category().message(errno));
}

std::shared_ptr<std::FILE> open_file(const std::filesystem::path& path, const char* mode) {
  std::FILE* file = std::fopen(path.string().c_str(), mode);
  if (file == nullptr) return nullptr;
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

/// Appends up to `size` bytes, and says whether there were that many.
bool read_more(std::FILE* file, std::size_t size, replay::Bytes& bytes) {
  const std::size_t at = bytes.size();
  bytes.resize(at + size);
  bytes.resize(at + std::fread(&bytes[at], 1, size, file));
  return bytes.size() == at + size;
}

bool read_magic(std::FILE* file, replay::Bytes& bytes) {
  return read_more(file, replay::magic.size(), bytes) &&
         std::memcmp(bytes.data(), replay::magic.data(), bytes.size()) == 0;
}

}  // namespace

ByteSink file_sink(const std::filesystem::path& path) {
  const std::shared_ptr<std::FILE> file = open_file(path, "wb");
  if (!file) fail_file(path, "written");
  return [file, path](std::span<const std::byte> bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0) {
      fail_file(path, "written");
    }
  };
}

Recording Recording::load(const std::filesystem::path& path) {
  const std::shared_ptr<std::FILE> file = open_file(path, "rb");
  if (!file) fail_file(path, "read");
  replay::Bytes bytes;
  constexpr std::size_t piece_size = std::size_t{1} << 16U;
  for (bool more = read_magic(file.get(), bytes); more;) more = read_more(file.get(), piece_size, bytes);
  if (std::ferror(file.get()) != 0) fail_file(path, "read");
  try {
    return from_bytes(std::move(bytes));
  } catch (const Error& error) {
    throw Error(path.string() + ": " + error.what());
  }
}

bool Recording::is_recording(const std::filesystem::path& path) {
  // Looking into a pipe would use its bytes up.
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return false;
  const std::shared_ptr<std::FILE> file = open_file(path, "rb");
  replay::Bytes bytes;
  return file && read_magic(file.get(), bytes);
}

}  // namespace plinth
