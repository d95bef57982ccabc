#include <algorithm>
#include <charconv>
#include <limits>

#include "assets/encoding.hpp"
#include "plinth/types.hpp"
#include "script/json.hpp"

namespace plinth::script {

class Document::Parser {
 public:
  Parser(Document& document, std::string_view text) : document_(document), text_(text) {}

  void parse() {
    if (skip_blanks() == end_of_text) fail("the file is empty");
    parse_value(0);
    if (skip_blanks() != end_of_text) fail("expected the end of the file, found " + found());
  }

 private:
  static constexpr int end_of_text = -1;
  static constexpr std::string_view no_break_space = "\xC2\xA0";

  [[nodiscard]] int peek() const { return at_ < text_.size() ? static_cast<unsigned char>(text_[at_]) : end_of_text; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  void advance() {
    const char passed = text_[at_++];
    if (passed == '\n' || (passed == '\r' && peek() != '\n')) {
      ++line_;
      line_start_ = at_;
    }
  }

  /// Returns the next character that is neither space nor comment.
  int skip_blanks() {
    for (;;) {
      const int next = peek();
      if (next == ' ' || next == '\n' || next == '\r' || next == '\t') {
        advance();
      } else if (next == '/' && rest().starts_with("//")) {
        at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
      } else if (next == '/' && rest().starts_with("/*")) {
        const std::size_t close = text_.find("*/", at_ + 2);
        if (close == std::string_view::npos) fail("this comment is never closed with */");
        while (at_ < close + 2) advance();
      } else if (next > 0x7F && rest().starts_with(no_break_space)) {
        at_ += no_break_space.size();
      } else {
        return next;
      }
    }
  }

  Node& add(Kind kind) {
    if (document_.nodes_.size() == max_script_values) {
      fail("the file has more than the limit of " + std::to_string(max_script_values) + " values");
    }
    Node& node = document_.nodes_.emplace_back();
    node.kind = kind;
    node.line = line_;
    return node;
  }

  void parse_value(std::size_t depth) {
    const int next = skip_blanks();
    if (next == '{') return parse_container(Kind::object, '}', depth + 1);
    if (next == '[') return parse_container(Kind::array, ']', depth + 1);
    if (next == '"') return parse_string();
    parse_word();
  }

  void parse_container(Kind kind, char close, std::size_t depth) {
    if (depth > max_script_depth) fail("values nest deeper than the limit of " + std::to_string(max_script_depth));
    const std::size_t index = document_.nodes_.size();
    const std::uint32_t first_line = add(kind).line;
    const auto opened = [&] {
      return (kind == Kind::object ? "the { of line " : "the [ of line ") + std::to_string(first_line);
    };
    ++at_;
    std::uint32_t count = 0;
    for (; skip_blanks() != close; ++count) {
      if (peek() == end_of_text) fail("the file ends before " + opened() + " is closed");
      if (kind == Kind::object) parse_key();
      parse_value(depth);
      if (skip_blanks() == ',') {
        ++at_;
      } else if (peek() != close && peek() != end_of_text) {
        fail(std::string("expected a comma, or ") + close + " to close " + opened() + ", found " + found());
      }
    }
    ++at_;
    document_.nodes_[index].span = {static_cast<std::uint32_t>(document_.nodes_.size()), count};
  }

  void parse_key() {
    if (peek() != '"') fail("expected a key in double quotes, found " + found());
    parse_string();
    if (skip_blanks() != ':') fail("expected a colon after the key, found " + found());
    ++at_;
  }

  void parse_string() {
    std::string& strings = document_.text_;
    const std::size_t start = strings.size();
    for (++at_; peek() != '"';) {
      if (peek() == end_of_text || peek() == '\n' || peek() == '\r') fail("a string has no closing quote on this line");
      const char next = text_[at_++];
      // A backslash that starts no escape is one in a Windows path.
      if (next != '\\' || !parse_escape(strings)) strings.push_back(next);
    }
    ++at_;
    add(Kind::string).span = {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(strings.size() - start)};
  }

  bool parse_escape(std::string& out) {
    constexpr std::string_view written = "\"\\/bfnrt";
    constexpr std::string_view meant = "\"\\/\b\f\n\r\t";
    if (const std::size_t index = written.find(static_cast<char>(peek())); index != std::string_view::npos) {
      out.push_back(meant[index]);
      ++at_;
      return true;
    }
    std::optional<char32_t> code = escaped_unit(at_ - 1);
    std::size_t length = 5;
    if (code && assets::is_surrogate(*code)) {
      code = assets::join_surrogates(*code, escaped_unit(at_ + 5).value_or(0));
      length += 6;
    }
    if (!code) return false;
    assets::append_utf8(out, *code);
    at_ += length;
    return true;
  }

  /// The value of a backslash, a `u` and four hexadecimal digits.
  [[nodiscard]] std::optional<char32_t> escaped_unit(std::size_t at) const {
    const std::string_view escape = text_.substr(at, 6);
    if (escape.size() < 6 || !escape.starts_with("\\u")) return {};
    std::uint32_t unit = 0;
    const char* last = escape.data() + escape.size();
    if (std::from_chars(escape.data() + 2, last, unit, 16).ptr != last) return {};
    return unit;
  }

  [[nodiscard]] std::string_view word() const {
    const auto in_word = [](char c) {
      return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == '_' || (c >= 'a' && c <= 'z') ||
             (c >= 'A' && c <= 'Z');
    };
    const std::string_view from = rest();
    return {from.begin(), std::ranges::find_if_not(from, in_word)};
  }

  void parse_word() {
    const std::string_view text = word();
    if (const std::optional<double> number = to_number(text)) {
      add(Kind::number).number = *number;
    } else if (text == "true" || text == "false") {
      add(Kind::boolean).number = text == "true" ? 1 : 0;
    } else if (text == "null") {
      add(Kind::null);
    } else {
      fail("expected a value, found " + found() + hint_for(text));
    }
    at_ += text.size();
  }

  static std::optional<double> to_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (text.empty() || stop != text.data() + text.size()) return {};
    if (error == std::errc{}) return number;
    const bool tiny = text.find('-', 1) != std::string_view::npos || text.starts_with("0.") || text.starts_with("-0.");
    return (text.starts_with('-') ? -1 : 1) * (tiny ? 0 : std::numeric_limits<double>::infinity());
  }

  static std::string hint_for(std::string_view text) {
    if (text.empty()) return "";
    if (text.find_first_of("+-.0123456789") == 0) return "; write a plain decimal number, such as 255, -0.5 or 1e-3";
    if (text == "True" || text == "TRUE") return "; write true";
    if (text == "False" || text == "FALSE") return "; write false";
    return "; put text in double quotes";
  }

  /// What stands at the cursor, for a message.
  [[nodiscard]] std::string found() const {
    if (peek() == end_of_text) return "the end of the file";
    if (peek() == '"') return "a string";
    if (rest().starts_with("```")) return "a Markdown code fence; remove the lines that start with ```";
    if (peek() == '#') return "#; start a comment with //";
    for (const std::string_view quote : {"'", "\u201C", "\u201D", "\u201E", "\u2018", "\u2019"}) {
      if (rest().starts_with(quote)) return std::string(quote) + "; use straight double quotes";
    }
    if (rest().starts_with("\u2212") || rest().starts_with("\u2013")) return "a dash; use the minus sign -";
    return in_quotes(word().empty() ? rest().substr(0, assets::utf8_length(rest())) : word());
  }

  [[noreturn]] void fail(const std::string& reason) const {
    const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; };
    const auto column = 1 + std::ranges::count_if(text_.substr(line_start_, at_ - line_start_), starts_character);
    throw Error(document_.name_ + ": line " + std::to_string(line_) + ", column " + std::to_string(column) + ": " +
                reason);
  }

  Document& document_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  std::uint32_t line_ = 1;
};

Document::Document(std::string bytes, std::string name) : name_(std::move(name)) {
  check_script_size(bytes.size(), name_);
  std::string text;
  try {
    text = assets::to_utf8(std::move(bytes));
  } catch (const Error& error) {
    throw Error(name_ + ": " + error.what());
  }
  Parser(*this, text).parse();

  std::vector<std::pair<std::string_view, std::uint32_t>> keys;
  for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
    if (nodes_[index].kind != Kind::object) continue;
    keys.clear();
    for (const Value member : Value(*this, index)) keys.emplace_back(member.key(), member.index_);
    std::ranges::sort(keys);
    const auto twin = std::ranges::adjacent_find(keys, [](const auto& a, const auto& b) { return a.first == b.first; });
    if (twin == keys.end()) continue;
    Value(*this, twin[1].second)
        .fail("duplicate key, first given on line " + std::to_string(nodes_[twin->second].line) +
              "; remove one of them");
  }
}

void check_script_size(std::uintmax_t bytes, const std::string& name) {
  if (bytes <= max_script_bytes) return;
  throw Error(name + ": is larger than the limit of " + std::to_string(max_script_bytes >> 20U) +
              " MiB for a script; keep large meshes in files of their own");
}

}  // namespace plinth::script
