#include "assets/files/storage.hpp"

#include <algorithm>
#include <limits>

#include "world/levels/level_data.hpp"

namespace plinth::assets {

namespace fs = std::filesystem;

std::string path_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path path_from_text(std::string_view text) { return std::u8string(text.begin(), text.end()); }

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

FileStatus Storage::status(const fs::path& path) const {
  if (!source_) return disk::status(path);
  try {
    const std::optional<std::uint64_t> size = source_->size_of(path.lexically_normal());
    if (!size) return {.cause = "there is no such file"};
    return {FileStatus::Kind::regular, *size};
  } catch (const Error& error) {
    return {FileStatus::Kind::unreachable, 0, error.what()};
  }
}

void Storage::read(const fs::path& file, std::uint64_t offset, std::span<std::byte> into) const {
  if (!source_) return disk::read(file, offset, into);
  source_->read(file.lexically_normal(), offset, into);
}

std::string Storage::read_to_end(const fs::path& file, std::size_t most) const {
  if (!source_) return disk::read_to_end(file, most);
  const FileStatus found = status(file);
  if (!found.exists()) throw Error(found.cause);
  std::string bytes(static_cast<std::size_t>(std::min<std::uint64_t>(found.size, std::uint64_t{most} + 1)), '\0');
  read(file, 0, std::as_writable_bytes(std::span(bytes)));
  return bytes;
}

fs::path Storage::real_path(const fs::path& path) const {
  return source_ ? path.lexically_normal() : disk::real_path(path);
}

std::vector<std::string> Storage::names_in(const fs::path& folder, std::size_t most) const {
  return source_ ? std::vector<std::string>{} : disk::names_in(folder, most);
}

bool Storage::starts_with(const fs::path& file, std::string_view magic) const {
  if (status(file).size < magic.size()) return false;
  std::string start(magic.size(), '\0');
  try {
    read(file, 0, std::as_writable_bytes(std::span(start)));
  } catch (const Error&) {
    return false;
  }
  return start == magic;
}

bool Storage::is_cooked(const fs::path& file) const { return starts_with(file, detail::cooked_envelope.magic); }

PreparedLevel Storage::load_cooked(const fs::path& file) const {
  const std::uint64_t size = status(file).size;
  if (size > static_cast<std::uint64_t>(std::numeric_limits<std::ptrdiff_t>::max())) throw std::bad_alloc();
  std::vector<std::byte> bytes(static_cast<std::size_t>(size));
  try {
    read(file, 0, bytes);
  } catch (const Error& error) {
    throw Error(path_text(file) + ": cannot be read: " + error.what());
  }
  return PreparedLevel::from_cooked(bytes, path_text(file));
}

}  // namespace plinth::assets
