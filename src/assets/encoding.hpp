// Text in the encodings that editors save.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plinth::assets {

/// Drops a byte-order mark, and decodes the UTF-16 or UTF-32 that it announces. Other bytes stay. Throws `Error`.
[[nodiscard]] std::string plain_utf8(std::string bytes);
/// Decodes UTF-8, UTF-16 or UTF-32 with or without a byte-order mark, or else Windows-1252. Throws `Error`.
[[nodiscard]] std::string to_utf8(std::string bytes);
void append_utf8(std::string& text, char32_t code);
/// Bytes in the first character of a text that is not empty, or 0 if it is not valid.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

constexpr std::optional<char32_t> join_surrogates(char32_t high, char32_t low) {
  if (high < 0xD800 || high >= 0xDC00 || low < 0xDC00 || low >= 0xE000) return {};
  return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

}  // namespace plinth::assets
