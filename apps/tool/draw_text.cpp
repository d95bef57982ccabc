#include <algorithm>

#include "draw.hpp"

namespace plinth::tool {
namespace {

/// The length of the UTF-8 sequence that `text` starts with, or 0 if that is no character that XML allows.
std::size_t xml_character_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto count = static_cast<std::size_t>(std::countl_one(lead));
  if (count == 0) return lead >= 0x20 || lead == '\t' || lead == '\n' ? 1 : 0;
  if (count < 2 || count > 4 || count > text.size()) return 0;
  std::uint32_t code = lead & (0x7FU >> count);
  for (const char next : text.substr(1, count - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if (std::countl_one(byte) != 1) return 0;
    code = (code << 6U) | (byte & 0x3FU);
  }
  constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool forbidden = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
  return code < least[count] || forbidden ? 0 : count;
}

}  // namespace

std::string xml_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::size_t count = xml_character_length(text);
    if (count == 0) {
      escaped += "\xEF\xBF\xBD";
      while (text.size() > 1 && std::countl_one(static_cast<unsigned char>(text[1])) == 1) text.remove_prefix(1);
    } else if (std::string_view("&<>\"'").find(text[0]) != std::string_view::npos) {
      escaped += "&#" + std::to_string(text[0]) + ";";
    } else {
      escaped += text.substr(0, count);
    }
    text.remove_prefix(std::max<std::size_t>(count, 1));
  }
  return escaped;
}

}  // namespace plinth::tool
