// The core's only use of files. It is a unit of its own, so that a program that reads none links no streams.
#include <cerrno>
#include <fstream>

#include "world/levels/level_data.hpp"

namespace plinth {

PreparedLevel PreparedLevel::load_cooked(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  const std::string name(text.begin(), text.end());
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) throw Error(name + ": there is no such file");
  if (std::filesystem::is_directory(path, error)) throw Error(name + ": is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  std::vector<std::byte> bytes;
  const auto read_more = [&](std::size_t count) {
    const std::size_t had = bytes.size();
    bytes.resize(had + count);
    stream.read(reinterpret_cast<char*>(bytes.data() + had), static_cast<std::streamsize>(count));
    bytes.resize(had + static_cast<std::size_t>(stream.gcount()));
    if (!stream && !stream.eof()) throw Error(name + ": cannot be read: " + std::generic_category().message(errno));
  };
  // A file of another kind is refused by its first bytes, however long it is.
  read_more(detail::Envelope::header_size);
  if (detail::cooked_envelope.starts(bytes)) {
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    constexpr std::size_t piece_of_pipe = std::size_t{1} << 20U;
    while (stream) read_more(error ? piece_of_pipe : static_cast<std::size_t>(size) + 1);
  }
  return from_cooked(bytes, name);
}

bool PreparedLevel::is_cooked(const std::filesystem::path& path) {
  // Looking into a pipe would take bytes from whoever reads it next.
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return false;
  std::array<std::byte, detail::cooked_envelope.magic.size()> start{};
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(start.data()), start.size());
  return detail::cooked_envelope.starts(start);
}

}  // namespace plinth
