// The header that snapshots and cooked levels start with: eight letters, a version, a length and a checksum.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plinth::detail {

struct Envelope {
  static constexpr std::size_t header_size = 8 + 4 + 8 + 8;

  std::string_view magic;
  /// The one that is written. Those from 1 up to it are opened.
  std::uint32_t version;
  /// Such as "snapshot".
  std::string_view kind;

  /// Fills in the first `header_size` bytes, for the payload that follows them.
  void seal(std::span<std::byte> bytes) const;
  /// The payload. Throws `Error`, starting with `name`, for bytes that are foreign, newer, cut or damaged.
  std::span<const std::byte> open(std::span<const std::byte> bytes, std::string_view name,
                                  std::uint32_t* found_version = nullptr) const;
  [[nodiscard]] bool starts(std::span<const std::byte> bytes) const;
};

/// A simulation id from untrusted bytes, made fit for a message.
std::string printable_id(std::span<const std::byte> text);

}  // namespace plinth::detail
