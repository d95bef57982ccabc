#include "common/printable.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <format>

#include "assets/encoding.hpp"

namespace plinth::apps {
namespace {

bool is_plain(char c) { return c >= ' ' && c <= '~'; }

bool is_control(std::uint32_t code) {
  const bool breaks_or_reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || breaks_or_reorders;
}

bool is_allowed_in_xml(std::uint32_t code) {
  return (code >= 0x20 || code == '\t' || code == '\n') && code != 0xFFFE && code != 0xFFFF;
}

bool is_continuation(char byte) { return std::countl_one(static_cast<unsigned char>(byte)) == 1; }

/// The code point of one valid UTF-8 sequence.
std::uint32_t code_of(std::string_view sequence) {
  std::uint32_t code = static_cast<unsigned char>(sequence.front()) & (0xFFU >> sequence.size());
  for (const char next : sequence.substr(1)) code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  return code;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for (;;) {
    const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
    shown += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return shown;
    const std::string_view sequence = text.substr(0, assets::utf8_length(text));
    if (sequence.empty()) {
      shown += "\\ufffd";
    } else if (const std::uint32_t code = code_of(sequence); is_control(code)) {
      shown += std::format("\\u{:04x}", code);
    } else {
      shown += sequence;
    }
    text.remove_prefix(std::max<std::size_t>(sequence.size(), 1));
  }
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    shown += printable(text.substr(0, end)) + '\n';
  }
  return shown + printable(text);
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view sequence = text.substr(0, assets::utf8_length(text));
    if (sequence.empty() || !is_allowed_in_xml(code_of(sequence))) {
      escaped += "\xEF\xBF\xBD";
      text.remove_prefix(1);
      while (!text.empty() && is_continuation(text.front())) text.remove_prefix(1);
      continue;
    }
    const bool is_markup = sequence.find_first_of("&<>\"'") != std::string_view::npos;
    escaped += is_markup ? std::format("&#{};", code_of(sequence)) : std::string(sequence);
    text.remove_prefix(sequence.size());
  }
  return escaped;
}

}  // namespace plinth::apps
