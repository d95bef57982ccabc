#include "world/envelope.hpp"

#include <algorithm>

#include "world/digest.hpp"

namespace plinth::detail {

void Envelope::seal(std::span<std::byte> bytes) const {
  const std::span<const std::byte> payload = bytes.subspan(header_size);
  const std::array<std::uint64_t, 2> length_and_checksum{payload.size(), digest_bytes(payload)};
  std::memcpy(bytes.data(), magic.data(), magic.size());
  std::memcpy(&bytes[magic.size()], &version, sizeof version);
  std::memcpy(&bytes[magic.size() + sizeof version], length_and_checksum.data(), sizeof length_and_checksum);
}

std::span<const std::byte> Envelope::open(std::span<const std::byte> bytes, std::string_view name,
                                          std::uint32_t* found_version) const {
  const auto failure = [&](const std::string& cause) { return Error(std::string(name) + ": " + cause); };
  const std::string_view start(reinterpret_cast<const char*>(bytes.data()), std::min(bytes.size(), magic.size()));
  if (!magic.starts_with(start)) throw failure("these bytes are not a Plinth " + std::string(kind));
  if (bytes.size() < header_size) throw failure("is cut short within its header");
  std::uint32_t found = 0;
  std::array<std::uint64_t, 2> length_and_checksum{};
  std::memcpy(&found, &bytes[magic.size()], sizeof found);
  std::memcpy(length_and_checksum.data(), &bytes[magic.size() + sizeof found], sizeof length_and_checksum);
  if (found == 0 || found > version) {
    throw failure("has format version " + std::to_string(found) +
                  (found > version ? ", which is newer than" : ", not") + " the " + std::to_string(version) +
                  " that this Plinth reads");
  }
  const std::span<const std::byte> payload = bytes.subspan(header_size);
  const auto [length, checksum] = length_and_checksum;
  if (payload.size() < length) {
    throw failure("is cut short: " + std::to_string(payload.size()) + " of " + std::to_string(length) + " bytes");
  }
  if (payload.size() > length) throw failure("is damaged: it has bytes past its end");
  if (digest_bytes(payload) != checksum) throw failure("is damaged: its checksum does not match");
  if (found_version != nullptr) *found_version = found;
  return payload;
}

bool Envelope::starts(std::span<const std::byte> bytes) const {
  return bytes.size() >= magic.size() && std::memcmp(bytes.data(), magic.data(), magic.size()) == 0;
}

std::string printable_id(std::span<const std::byte> text) {
  constexpr std::size_t longest = 64;
  std::string id(reinterpret_cast<const char*>(text.data()), std::min(text.size(), longest));
  std::ranges::replace_if(id, [](char c) { return c < ' ' || c > '~'; }, '?');
  return id;
}

}  // namespace plinth::detail
