#include "assets/encoding.hpp"

#include <simdutf.h>

#include <algorithm>
#include <cstring>

#include "plinth/types.hpp"

namespace plinth::assets {
namespace {

/// `Unit` is `char16_t` or `char32_t`.
template <class Unit>
std::string from_wide(std::string bytes, bool big_endian) {
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  const std::size_t whole = units.size() * sizeof(Unit);
  for (std::size_t at = 0; big_endian && at < whole; at += sizeof(Unit))
    std::reverse(&bytes[at], &bytes[at + sizeof(Unit)]);
  std::memcpy(units.data(), bytes.data(), whole);

  std::string text;
  simdutf::result result;
  if constexpr (sizeof(Unit) == 2) {
    text.resize(3 * units.size());
    result = simdutf::convert_utf16_to_utf8_with_errors(units.data(), units.size(), text.data());
  } else {
    text.resize(4 * units.size());
    result = simdutf::convert_utf32_to_utf8_with_errors(units.data(), units.size(), text.data());
  }
  if (result.error != simdutf::SUCCESS || whole != bytes.size()) {
    throw Error("byte " + std::to_string(result.error != simdutf::SUCCESS ? result.count * sizeof(Unit) : whole) +
                ": is cut short or is not valid UTF-" + std::to_string(8 * sizeof(Unit)) + "; save it again as UTF-8");
  }
  text.resize(result.count);
  return text;
}

std::string decoded(std::string bytes, simdutf::encoding_type encoding) {
  if (encoding == simdutf::UTF16_LE || encoding == simdutf::UTF16_BE) {
    return from_wide<char16_t>(std::move(bytes), encoding == simdutf::UTF16_BE);
  }
  if (encoding == simdutf::UTF32_LE || encoding == simdutf::UTF32_BE) {
    return from_wide<char32_t>(std::move(bytes), encoding == simdutf::UTF32_BE);
  }
  return bytes;
}

/// JSON starts with an ASCII character, so the zero bytes around it give the encoding away even without a mark.
simdutf::encoding_type encoding_of_ascii_start(std::string_view bytes) {
  std::string pattern;
  for (const char byte : bytes.substr(0, 4)) pattern += byte == 0 ? '0' : (byte & 0x80) == 0 ? 'a' : '?';
  if (pattern == "a000") return simdutf::UTF32_LE;
  if (pattern == "000a") return simdutf::UTF32_BE;
  return pattern.starts_with("a0") ? simdutf::UTF16_LE : pattern.starts_with("0a") ? simdutf::UTF16_BE : simdutf::UTF8;
}

std::string from_windows_1252(std::string_view bytes) {
  // simdutf has only Latin-1, which lacks these characters from 0x80 to 0x9F.
  constexpr std::u16string_view high =
      u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
      u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
  std::u16string units;
  for (const char byte : bytes) {
    const char16_t code = static_cast<unsigned char>(byte);
    units += code >= 0x80 && code < 0xA0 ? high[code - 0x80] : code;
  }
  std::string text(3 * units.size(), 0);
  text.resize(simdutf::convert_valid_utf16_to_utf8(units.data(), units.size(), text.data()));
  return text;
}

}  // namespace

std::size_t utf8_length(std::string_view text) {
  if ((text.front() & 0x80) == 0) return 1;
  for (std::size_t length = 2; length <= std::min<std::size_t>(text.size(), 4); ++length) {
    if (const std::string_view start = text.substr(0, length); simdutf::validate_utf8(start.data(), start.size()))
      return length;
  }
  return 0;
}

std::string plain_utf8(std::string bytes) {
  const simdutf::encoding_type marked = simdutf::BOM::check_bom(bytes.data(), bytes.size());
  bytes = decoded(std::move(bytes), marked);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string to_utf8(std::string bytes) {
  const simdutf::encoding_type unmarked = encoding_of_ascii_start(bytes);
  bytes = plain_utf8(decoded(std::move(bytes), unmarked));
  if (!simdutf::validate_utf8(bytes.data(), bytes.size())) bytes = from_windows_1252(bytes);
  return bytes;
}

}  // namespace plinth::assets
