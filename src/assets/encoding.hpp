// Text in the encodings that editors save.
#pragma once

#include <string>
#include <string_view>

namespace plinth::assets {

/// Drops a byte-order mark, and decodes the UTF-16 or UTF-32 that it announces. Other bytes stay. Throws `Error`.
[[nodiscard]] std::string plain_utf8(std::string bytes);
/// Decodes UTF-8, UTF-16 or UTF-32 with or without a byte-order mark, or else Windows-1252. Throws `Error`.
[[nodiscard]] std::string to_utf8(std::string bytes);
/// Bytes in the first character of a text that is not empty, or 0 if it is not valid.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

}  // namespace plinth::assets
