#include <algorithm>

#include "plinth/file_source.hpp"
#include "plinth/types.hpp"

namespace plinth {

void MemoryFiles::add(const std::filesystem::path& file, std::vector<std::byte> bytes) {
  files_[file.lexically_normal()] = std::move(bytes);
}

std::optional<std::uint64_t> MemoryFiles::size_of(const std::filesystem::path& file) const {
  const auto found = files_.find(file);
  return found == files_.end() ? std::nullopt : std::optional<std::uint64_t>(found->second.size());
}

void MemoryFiles::read(const std::filesystem::path& file, std::uint64_t offset, std::span<std::byte> into) const {
  const auto found = files_.find(file);
  if (found == files_.end() || offset > found->second.size() || into.size() > found->second.size() - offset) {
    throw Error("it has no such bytes");
  }
  std::copy_n(found->second.data() + offset, into.size(), into.data());
}

}  // namespace plinth
