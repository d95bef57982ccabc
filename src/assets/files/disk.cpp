#include "assets/files/disk.hpp"

#include <cerrno>
#include <fstream>

#include "assets/files/storage.hpp"
#include "plinth/types.hpp"

namespace plinth::assets::disk {

namespace fs = std::filesystem;

FileStatus status(const fs::path& path) {
  using Kind = FileStatus::Kind;
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::not_found) return {Kind::missing, 0, error.message()};
  const std::uint64_t size = type == fs::file_type::regular ? fs::file_size(path, error) : 0;
  if (error) return {Kind::unreachable, 0, error.message()};
  if (type == fs::file_type::regular) return {Kind::regular, size};
  return {type == fs::file_type::directory ? Kind::folder : Kind::special};
}

void read(const fs::path& file, std::uint64_t offset, std::span<std::byte> into) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw Error(std::generic_category().message(errno));
  stream.seekg(static_cast<std::streamoff>(offset));
  stream.read(reinterpret_cast<char*>(into.data()), static_cast<std::streamsize>(into.size()));
  if (!stream) throw Error(stream.eof() ? "it ends too soon" : std::generic_category().message(errno));
}

std::string read_to_end(const fs::path& file, std::size_t most) {
  std::string bytes;
  if (const std::uint64_t size = disk::status(file).size; size <= most) bytes.reserve(static_cast<std::size_t>(size));
  std::ifstream stream(file, std::ios::binary);
  std::string piece(std::size_t{1} << 16U, '\0');
  while (stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    bytes.append(piece, 0, static_cast<std::size_t>(stream.gcount()));
    if (bytes.size() > most) return bytes;
  }
  if (!stream.eof()) throw Error(std::generic_category().message(errno));
  return bytes;
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::absolute(path, error);
  if (!error) real = fs::weakly_canonical(real, error);
  if (error) throw Error(error.message());
  return real;
}

std::vector<std::string> names_in(const fs::path& folder, std::size_t most) {
  std::vector<std::string> names;
  std::error_code error;
  fs::directory_iterator entry(folder, error);
  for (; !error && entry != fs::directory_iterator() && names.size() < most; entry.increment(error)) {
    names.push_back(path_text(entry->path().filename()));
  }
  return names;
}

}  // namespace plinth::assets::disk
