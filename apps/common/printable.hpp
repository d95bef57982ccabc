// Escapes users' text for a terminal or for XML.
#pragma once

#include <string>
#include <string_view>

namespace plinth::apps {

/// Makes text safe to print as one line on a terminal. Control characters, line breaks, marks that reorder text and
/// bytes that are not UTF-8 become `\u` escapes, so a line of JSON keeps its meaning.
[[nodiscard]] std::string printable(std::string_view text);
/// Likewise, but it keeps line feeds.
[[nodiscard]] std::string printable_lines(std::string_view text);

/// Any bytes as XML character data. What XML cannot hold becomes U+FFFD.
[[nodiscard]] std::string xml_text(std::string_view text);

}  // namespace plinth::apps
