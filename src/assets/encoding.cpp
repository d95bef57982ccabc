#include "assets/encoding.hpp"

#include <array>

#include "plinth/types.hpp"

namespace plinth::assets {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::string_view mark;
  std::size_t unit_size;
  bool big_endian;
};

/// UTF-32's little-endian mark starts with UTF-16's, so it comes first.
constexpr std::array wide_encodings{WideEncoding{"\xFF\xFE\0\0"sv, 4, false}, WideEncoding{"\0\0\xFE\xFF"sv, 4, true},
                                    WideEncoding{"\xFF\xFE"sv, 2, false}, WideEncoding{"\xFE\xFF"sv, 2, true}};

char32_t unit_at(std::string_view bytes, std::size_t at, const WideEncoding& encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_size; ++i) {
    const std::size_t place = encoding.big_endian ? i : encoding.unit_size - 1 - i;
    unit = unit << 8U | static_cast<unsigned char>(bytes[at + place]);
  }
  return unit;
}

/// JSON starts with an ASCII character, which gives the encoding away even without a mark.
bool starts_as_ascii(std::string_view bytes, const WideEncoding& encoding) {
  if (bytes.size() < encoding.unit_size) return false;
  const char32_t first = unit_at(bytes, 0, encoding);
  return first > 0 && first < 0x80;
}

std::string from_wide(std::string_view bytes, const WideEncoding& encoding) {
  const std::size_t size = encoding.unit_size;
  const auto fail = [&](std::size_t at) {
    return Error("byte " + std::to_string(at) + ": is cut short or is not valid UTF-" + std::to_string(size * 8) +
                 "; save it again as UTF-8");
  };
  if (bytes.size() % size != 0) throw fail(bytes.size() - 1);
  std::string text;
  text.reserve(bytes.size() / size);
  for (std::size_t at = 0; at < bytes.size(); at += size) {
    char32_t code = unit_at(bytes, at, encoding);
    if (size == 2 && at + size < bytes.size()) {
      if (const std::optional<char32_t> whole = join_surrogates(code, unit_at(bytes, at + size, encoding))) {
        code = *whole;
        at += size;
      }
    }
    if (is_surrogate(code) || code > 0x10FFFF) throw fail(at);
    append_utf8(text, code);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t length = utf8_length(bytes.substr(at));
    if (length == 0) return false;
    at += length;
  }
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  // It differs from Latin-1 only from 0x80 to 0x9F.
  constexpr std::u32string_view high =
      U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
      U"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_utf8(text, code >= 0x80 && code < 0xA0 ? high[code - 0x80] : code);
  }
  return text;
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text.push_back(static_cast<char>(0xFF80U >> trailing | code >> (6 * trailing)));
  for (unsigned i = trailing; i-- > 0;) text.push_back(static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU)));
}

std::size_t utf8_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return 1;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80) return 0;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  return code >= least[length] && code <= 0x10FFFF && !is_surrogate(code) ? length : 0;
}

std::string plain_utf8(std::string bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (!bytes.starts_with(encoding.mark)) continue;
    bytes = from_wide(bytes, encoding);
    break;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string to_utf8(std::string bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (!starts_as_ascii(bytes, encoding)) continue;
    bytes = from_wide(bytes, encoding);
    break;
  }
  bytes = plain_utf8(std::move(bytes));
  if (!is_utf8(bytes)) bytes = from_windows_1252(bytes);
  return bytes;
}

}  // namespace plinth::assets
