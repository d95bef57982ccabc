// The JSON library parses a script. One that it refuses is rewritten without the forms that only scripts may use, and
// parsed again.
#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <iterator>
#include <nlohmann/json.hpp>

#include "assets/encoding.hpp"
#include "plinth/types.hpp"
#include "script/json.hpp"

namespace plinth::script {
namespace {

/// Numbers such as `.5`, `+2` and `1e999`. Each is rewritten as `0`, and its key is the offset after that.
using OddNumbers = std::map<std::size_t, double>;

constexpr std::string_view json_blanks = " \t\r\n";
constexpr std::string_view word_letters = "0123456789.-+eE_abcdfghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ";

std::string_view first_word(std::string_view text) { return text.substr(0, text.find_first_not_of(word_letters)); }
bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }

/// A decimal number in any form that C reads. One that is too large is infinite.
std::optional<double> to_number(std::string_view text) {
  if (text.empty() || text.find_first_of("xX") != std::string_view::npos) return {};
  // `std::from_chars` reads no floats in libc++ before 20, and `strtod` takes the locale's decimal point.
  std::string digits(text);
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.replace(point, 1, std::localeconv()->decimal_point);
  }
  char* stop = nullptr;
  const double number = std::strtod(digits.c_str(), &stop);
  return *stop == '\0' ? std::optional(number) : std::nullopt;
}

/// An input iterator over characters, which keeps its position where its owner can see it.
struct SharedPosition {
  // NOLINTBEGIN(readability-identifier-naming): the standard names these.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  const char** position;

  char operator*() const { return **position; }
  SharedPosition& operator++() { return ++*position, *this; }
  bool operator==(const SharedPosition& other) const { return *position == *other.position; }
};

/// Copies the string that `text` starts with, escaping control characters and the lone backslashes of Windows paths.
/// Returns its length in `text`.
std::size_t copy_string(std::string_view text, std::string& out) {
  out += '"';
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char next = text[at];
    if (next == '\n' || next == '\r') return at;
    const auto escapes = [&](std::size_t size) {
      return nlohmann::json::accept('"' + std::string(text.substr(at, size)) + '"');
    };
    // A letter, a code point, or a pair of surrogates.
    if (const std::size_t size = next != '\\' ? 0 : escapes(2) ? 2 : escapes(6) ? 6 : escapes(12) ? 12 : 0) {
      out += text.substr(at, size);
      at += size - 1;
    } else if (next == '\\' || static_cast<unsigned char>(next) < ' ') {
      const std::string quoted = nlohmann::json(std::string(1, next)).dump();
      out.append(quoted, 1, quoted.size() - 2);
    } else {
      out += next;
      if (next == '"') return at + 1;
    }
  }
  return text.size();
}

/// Of the comment or no-break space that `text` starts with, or 0.
std::size_t ignored_size(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (!text.starts_with("/*")) return text.starts_with("\xC2\xA0") ? 2 : 0;
  const std::size_t close = text.find("*/", 2);
  return close == std::string_view::npos ? 0 : close + 2;
}

/// Everything stays on its line, and any other fault stays for the parser to find.
std::string repaired(std::string_view text, OddNumbers& numbers) {
  std::string out;
  // Where the last two tokens start in `out`.
  std::size_t last = 0, before_last = 0;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    if (size = ignored_size(text); size != 0) {
      for (const char byte : text.substr(0, size)) {
        if (starts_character(byte)) out += byte == '\n' || byte == '\r' ? byte : ' ';
      }
      continue;
    }
    if (text.starts_with("/*") || numbers.size() > max_script_values) return out.append(text);
    const bool closes = text.front() == ']' || text.front() == '}';
    if (closes && out[last] == ',' && std::string_view("[{,:").find(out[before_last]) == std::string_view::npos)
      out[last] = ' ';
    if (json_blanks.find(text.front()) == std::string_view::npos) before_last = std::exchange(last, out.size());
    const std::string_view word = first_word(text);
    size = std::max<std::size_t>(word.size(), 1);
    if (text.front() == '"') {
      size = copy_string(text, out);
    } else if (const std::optional<double> number = to_number(word); number && !nlohmann::json::accept(word)) {
      numbers[out.size() + 1] = *number;
      out.append("0").append(size - 1, ' ');
    } else {
      out += text.substr(0, size);
    }
  }
  return out;
}

/// What `text` starts with, and the likely fix.
std::string describe_start(std::string_view text) {
  if (text.empty()) return "the end of the file";
  if (text.starts_with('"')) return "a string";
  if (to_number(first_word(text))) return "a number";
  if (text.starts_with("```")) return "a Markdown code fence; remove the lines that start with ```";
  if (text.starts_with('#')) return "#; start a comment with //";
  for (const std::string_view quote : {"'", "\u201C", "\u201D", "\u201E", "\u2018", "\u2019"}) {
    if (text.starts_with(quote)) return std::string(quote) + "; use straight double quotes";
  }
  if (text.starts_with("\u2212") || text.starts_with("\u2013")) return "a dash; use the minus sign -";
  return in_quotes(first_word(text).empty() ? text.substr(0, assets::utf8_length(text)) : first_word(text));
}

std::string hint_for(std::string_view text) {
  if (text.empty()) return "";
  if (text.find_first_of("+-.0123456789") == 0) return "; write a plain decimal number, such as 255, -0.5 or 1e-3";
  if (text == "True" || text == "TRUE") return "; write true";
  if (text == "False" || text == "FALSE") return "; write false";
  return "; put text in double quotes";
}

}  // namespace

/// Takes the library's SAX events. It watches how far the library has read, to give each value its line.
class Document::Parser {
 public:
  Parser(Document& document, std::string_view text, OddNumbers numbers)
      : document_(document), text_(text), next_(text.data()), numbers_(std::move(numbers)) {
    document.nodes_.clear();
    document.text_.clear();
  }

  bool parse() {
    const char* end = text_.data() + text_.size();
    // The library takes a zero byte for the end of the file.
    return nlohmann::json::sax_parse(SharedPosition{&next_}, SharedPosition{&end}, this) &&
           text_.find('\0', at_) == std::string_view::npos;
  }

  bool null() { return add(Kind::null), true; }
  bool boolean(bool value) { return add(Kind::boolean).number = value ? 1 : 0, true; }
  /// Only a number with a minus sign comes here, and `-0` keeps it.
  bool number_integer(std::int64_t value) { return number(std::copysign(static_cast<double>(value), -1)); }
  bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return number(value); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::array); }
  bool end_object() { return close(2); }
  bool end_array() { return close(1); }
  bool key(const std::string& text) { return string(text); }
  bool string(const std::string& text) {
    add(Kind::string).span = {static_cast<std::uint32_t>(document_.text_.size()),
                              static_cast<std::uint32_t>(text.size())};
    document_.text_ += text;
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    bad_string_ = std::string_view(error.what()).find("invalid string") != std::string_view::npos;
    return false;
  }

  /// The library's own messages name tokens, and neither the open bracket nor the fix.
  [[noreturn]] void explain_error() {
    const Node outer = open_.empty() ? Node{} : document_.nodes_[open_.back()];
    const bool in_object = outer.kind == Kind::object, after_key = in_object && outer.span.size % 2 == 1;
    const std::string opened = std::string("the ") + (in_object ? '{' : '[') + " of line " + std::to_string(outer.line);
    const auto skip_blanks = [&] { move_to(std::min(text_.find_first_not_of(json_blanks, at_), text_.size())); };
    // The library takes the start of a word such as `0xFF` for a value.
    const bool in_word = at_ > 0 && first_word(text_.substr(at_ - 1)).size() > 1;
    if (in_word) at_ = text_.find_last_not_of(word_letters, at_) + 1;
    skip_blanks();
    std::string expected = in_object && !after_key && !in_word ? "a key in double quotes" : "a value";
    if (!in_word && open_.empty() && !document_.nodes_.empty()) {
      expected = "the end of the file";
    } else if (!in_word && !open_.empty() && outer.span.size != 0) {
      if (text_.substr(at_).starts_with(after_key ? ':' : ',')) {
        ++at_;
        skip_blanks();
      } else {
        expected = after_key ? "a colon after the key"
                             : std::string("a comma, or ") + (in_object ? '}' : ']') + " to close " + opened;
      }
    }
    const std::string_view rest = text_.substr(at_);
    if (rest.empty() && open_.empty()) fail("the file is empty");
    if (rest.empty() && !after_key) fail("the file ends before " + opened + " is closed");
    if (rest.starts_with("/*")) fail("this comment is never closed with */");
    if (bad_string_ && (expected == "a value" || expected.starts_with("a key")))
      fail("a string has no closing quote on this line");
    fail("expected " + expected + ", found " + describe_start(rest) +
         (expected == "a value" ? hint_for(first_word(rest)) : ""));
  }

 private:
  [[nodiscard]] std::size_t bytes_read() const { return static_cast<std::size_t>(next_ - text_.data()); }

  void move_to(std::size_t offset) {
    for (; at_ < offset; ++at_) {
      if (text_[at_] != '\n' && (text_[at_] != '\r' || text_.substr(at_).starts_with("\r\n"))) continue;
      ++line_;
      line_start_ = at_ + 1;
    }
  }

  Node& add(Kind kind) {
    // To find the end of a number, the library reads the character after its last digit.
    const char last = next_[-1];
    move_to(bytes_read() - (kind == Kind::number && (last < '0' || last > '9') ? 1 : 0));
    if (document_.nodes_.size() == max_script_values) {
      fail("the file has more than the limit of " + std::to_string(max_script_values) + " values");
    }
    if (!open_.empty()) ++document_.nodes_[open_.back()].span.size;
    Node& node = document_.nodes_.emplace_back();
    node.kind = kind;
    node.line = line_;
    return node;
  }

  bool number(double value) {
    Node& node = add(Kind::number);
    const auto odd = numbers_.find(at_);
    node.number = odd != numbers_.end() ? odd->second : value;
    return true;
  }

  bool open(Kind kind) {
    add(kind).span = {};
    open_.push_back(document_.nodes_.size() - 1);
    if (open_.size() > max_script_depth)
      fail("values nest deeper than the limit of " + std::to_string(max_script_depth));
    return true;
  }

  bool close(std::uint32_t nodes_of_an_item) {
    move_to(bytes_read());
    Span& span = document_.nodes_[open_.back()].span;
    span = {static_cast<std::uint32_t>(document_.nodes_.size()), span.size / nodes_of_an_item};
    open_.pop_back();
    return true;
  }

  [[noreturn]] void fail(const std::string& reason) const {
    const auto column = 1 + std::ranges::count_if(text_.substr(line_start_, at_ - line_start_), starts_character);
    throw Error(document_.name_ + ": line " + std::to_string(line_) + ", column " + std::to_string(column) + ": " +
                reason);
  }

  Document& document_;
  std::string_view text_;
  /// The character that the library reads next.
  const char* next_;
  OddNumbers numbers_;
  /// The nodes of the containers that are not closed yet.
  std::vector<std::size_t> open_;
  bool bad_string_ = false;
  /// The offset after the last token that was taken, and its line.
  std::size_t at_ = 0, line_start_ = 0;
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
  if (!Parser(*this, text, {}).parse()) {
    OddNumbers numbers;
    text = repaired(text, numbers);
    if (Parser parser(*this, text, std::move(numbers)); !parser.parse()) parser.explain_error();
  }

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
