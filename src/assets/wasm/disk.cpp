#include "assets/files/disk.hpp"

#include "assets/wasm/host.hpp"

namespace plinth::assets::disk {
namespace {

namespace fs = std::filesystem;

std::span<const std::byte> bytes_of(const fs::path& path) { return std::as_bytes(std::span(path.native())); }

}  // namespace

FileStatus status(const fs::path& path) {
  try {
    const auto answer = answer_of<std::vector<double>>("status", bytes_of(path));
    const auto kind = static_cast<FileStatus::Kind>(answer.at(0));
    if (kind == FileStatus::Kind::missing) return {.cause = "No such file or directory"};
    return {kind, static_cast<std::uint64_t>(answer.at(1))};
  } catch (const Error& error) {
    return {FileStatus::Kind::unreachable, 0, error.what()};
  }
}

void read(const fs::path& file, std::uint64_t offset, std::span<std::byte> into) {
  ask_host("read", bytes_of(file), {static_cast<double>(offset), static_cast<double>(into.size())});
  take_answer(into);
}

std::string read_to_end(const fs::path& file, std::size_t most) {
  return answer_of<std::string>("readToEnd", bytes_of(file), {static_cast<double>(most)});
}

fs::path real_path(const fs::path& path) { return answer_of<std::string>("realPath", bytes_of(path)); }

std::vector<std::string> names_in(const fs::path& folder, std::size_t most) {
  // Each name ends with a zero byte.
  const auto answer = answer_of<std::string>("namesIn", bytes_of(folder), {static_cast<double>(most)});
  std::vector<std::string> names;
  for (std::size_t at = 0; at < answer.size(); at += names.back().size() + 1) names.emplace_back(&answer[at]);
  return names;
}

}  // namespace plinth::assets::disk
