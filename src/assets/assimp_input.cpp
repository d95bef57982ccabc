#include "assets/assimp_input.hpp"

#include <algorithm>
#include <charconv>

#include "assets/encoding.hpp"
#include "assets/fbx_arrays.hpp"

namespace plinth::assets {
namespace {

constexpr std::string_view spaces = " \t\r\n\f\v";

/// Takes the next word off the front of `text`. Empty at its end.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(spaces));
  text.remove_prefix(word.size());
  return word;
}

std::string_view take_line(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

/// The whole number that a word starts with, or 0.
std::int64_t leading_integer(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  std::int64_t value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return value;
}

void check_triangles(std::uint64_t count, const Reading& reading) {
  if (const auto excess = Budget(reading.decoded_triangles).take(count)) fail("", *excess);
}

std::string line_place(std::size_t line) { return "line " + std::to_string(line); }

/// assimp skips an OBJ vertex that has any other word, and elsewhere does not say where it is.
void check_number(std::string_view word, std::size_t line) {
  const std::size_t digit = word.find_first_not_of("+-.,");
  // Windows prints what is not a number as `-1.#IND`.
  if (digit > 2 || word[digit] < '0' || word[digit] > '9' || word.find('#') != std::string_view::npos) {
    fail(line_place(line), "\"" + std::string(word.substr(0, 40)) + "\" is not a number");
  }
}

std::string_view without_comment(std::string_view line) {
  std::size_t mark = line.find('#');
  while (mark != std::string_view::npos && line.substr(0, mark).ends_with("1.")) mark = line.find('#', mark + 1);
  return line.substr(0, mark);
}

/// assimp silently skips an indented line, and a vertex with a number such as `.5`.
std::string tidied_obj(std::string_view text) {
  std::string tidy;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const std::string kind = lower_case(take_word(line));
    tidy += kind;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      tidy.append(kind.starts_with('v') && word.starts_with('.') ? " 0" : " ").append(word);
    }
    tidy += '\n';
  }
  return tidy;
}

/// assimp also skips a malformed corner of a face, and gives no line for an index that is out of range.
void prepare_obj(std::string& text, const Reading& reading) {
  // Joins the lines that a backslash continues.
  for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 1)) {
    const std::size_t end = text.find_first_not_of('\r', at + 1);
    if (end != std::string::npos && text[end] == '\n') std::fill(&text[at], &text[end] + 1, ' ');
  }
  std::int64_t vertices = 0, highest = 0;
  std::uint64_t triangles = 0;
  std::size_t number = 1, highest_line = 0;
  bool untidy = false;
  for (std::string_view rest = text; !rest.empty(); ++number) {
    std::string_view line = take_line(rest);
    untidy = untidy || line.starts_with(' ') || line.starts_with('\t') ||
             (line.starts_with('v') && (line.find(" .") != std::string::npos || line.find("\t.") != std::string::npos));
    line = without_comment(line);
    const std::string_view written = take_word(line);
    const std::string kind = lower_case(written);
    untidy = untidy || kind != written;
    if (kind != "v" && kind != "f") continue;
    std::uint64_t count = 0;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line), ++count) {
      if (kind == "v" && count < 3) check_number(word, number);
      if (kind == "v") continue;
      const std::int64_t index = leading_integer(word);
      if (index == 0 || index < -vertices)
        fail(line_place(number), "there is no vertex " + std::string(word.substr(0, 40)));
      if (index > highest) std::tie(highest, highest_line) = std::pair(index, number);
    }
    if (count < 3 && (kind == "v" || rest.empty())) {
      fail(line_place(number), std::string(rest.empty() ? "is cut short: " : "") +
                                   (kind == "v" ? "a vertex needs 3 numbers" : "a face needs 3 vertices"));
    }
    vertices += kind == "v" ? 1 : 0;
    if (kind == "f" && count > 2) check_triangles(triangles += count - 2, reading);
  }
  if (vertices == 0) fail("", "has no vertices: it is not an OBJ model");
  if (highest > vertices) {
    fail(line_place(highest_line),
         "vertex " + std::to_string(highest) + " is out of range: there are only " + std::to_string(vertices));
  }
  if (untidy) text = tidied_obj(text);
}

/// Gives the text with its keywords in lower case, which is all that assimp knows.
std::string lower_case_stl(std::string_view rest, const Reading& reading) {
  std::string tidy;
  std::uint64_t triangles = 0;
  bool closed = false;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    std::string_view line = take_line(rest);
    bool in_name = false;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      const std::string key = lower_case(word);
      if (tidy.empty() && !key.starts_with("solid")) fail("", "is not an STL model, or is cut short");
      // A name runs to the end of its line, unless the whole file is on that line.
      in_name = in_name && key != "facet" && key != "solid" && key != "endsolid";
      tidy.append(in_name ? word : key) += ' ';
      if (key == "facet") check_triangles(++triangles, reading);
      closed = key != "facet" && (closed || key.starts_with("endsolid"));
      std::string_view ahead = line;
      for (int axis = 0; key == "vertex" && !in_name && axis < 3; ++axis) {
        if (const std::string_view value = take_word(ahead); !value.empty()) check_number(value, number);
      }
      in_name = in_name || key.starts_with("solid") || key.starts_with("endsolid");
    }
    if (tidy.ends_with(' ')) tidy.back() = '\n';
  }
  if (tidy.empty()) fail("", "is empty");
  if (!closed) fail("facet " + std::to_string(triangles), "is cut short: there is no endsolid after it");
  return tidy;
}

void prepare_stl(std::string& bytes, const Reading& reading) {
  constexpr std::size_t header_size = 84, triangle_size = 50;
  std::uint32_t count = 0;
  if (bytes.size() >= header_size) std::memcpy(&count, &bytes[header_size - 4], 4);
  const std::uint64_t binary_size = header_size + std::uint64_t{count} * triangle_size;
  // A binary file may start with "solid" too, but then it has zeros in it.
  const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (bytes.size() == binary_size || (!wide && bytes.find('\0') != std::string::npos)) {
    if (bytes.size() < binary_size) fail("", cut_short(binary_size, bytes.size()));
    check_triangles(count, reading);
    bytes.resize(static_cast<std::size_t>(binary_size));
    return;
  }
  bytes = lower_case_stl(plain_utf8(std::move(bytes)), reading);
}

struct PlyElement {
  struct Property {
    /// 0 unless it is a list.
    std::size_t count_size = 0;
    std::size_t size = 0;
  };
  std::string name;
  std::int64_t count = 0;
  std::vector<Property> properties{};
};

std::size_t ply_size(std::string_view type) {
  if (type.ends_with("char") || type.ends_with("int8")) return 1;
  if (type.ends_with("short") || type.ends_with("int16")) return 2;
  if (type.ends_with("int") || type.ends_with("32") || type == "float") return 4;
  if (type == "double" || type == "float64") return 8;
  fail("header", "the type \"" + std::string(type.substr(0, 40)) + "\" is unknown");
}

/// Takes one value off the front of `data`, and gives it as a count. Absent when the data has ended.
std::optional<std::uint64_t> take_ply_value(std::string_view& data, std::string_view format, std::size_t size) {
  if (format == "ascii") {
    const std::string_view word = take_word(data);
    return word.empty() ? std::nullopt : std::optional(static_cast<std::uint64_t>(leading_integer(word)));
  }
  if (data.size() < size) return {};
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < size; ++i) {
    value = value << 8U | static_cast<unsigned char>(data[format == "binary_big_endian" ? i : size - 1 - i]);
  }
  data.remove_prefix(size);
  return value;
}

/// Takes one record off the front of `data`. False when it is not all there.
bool take_ply_record(std::string_view& data, std::string_view format, const PlyElement& element,
                     bool lists_are_optional) {
  for (const auto [count_size, size] : element.properties) {
    const std::optional<std::uint64_t> count = count_size == 0 ? 1 : take_ply_value(data, format, count_size);
    // Some writers declare a list that they leave off every line.
    if (!count) return lists_are_optional;
    for (std::uint64_t left = *count; left > 0; --left) {
      if (!take_ply_value(data, format, size)) return false;
    }
  }
  return true;
}

/// assimp makes up the values that a short file lacks, and stops at a blank line in the header.
void prepare_ply(std::string& bytes, const Reading& reading) {
  if (lower_case(bytes.substr(0, 3)) != "ply") fail("", "is not a PLY model");
  std::string_view rest = bytes, format;
  std::string tidy;
  std::size_t number = 0;
  const auto next_line = [&] {
    std::string_view line;
    for (; line.find_first_not_of(spaces) == std::string_view::npos && !rest.empty(); ++number) line = take_line(rest);
    tidy.append(line) += '\n';
    return line;
  };
  std::vector<PlyElement> elements;
  for (std::string_view kind; kind != "end_header";) {
    if (rest.empty()) fail("header", "is cut short");
    std::string_view line = next_line();
    kind = take_word(line);
    const std::string_view first = take_word(line);
    if (kind == "format") format = first;
    if (kind == "element") elements.push_back({std::string(first), leading_integer(take_word(line))});
    if (kind != "property" || elements.empty()) continue;
    const std::size_t count_size = first == "list" ? ply_size(take_word(line)) : 0;
    elements.back().properties.push_back({count_size, ply_size(first == "list" ? take_word(line) : first)});
  }
  const bool text = format == "ascii";
  for (const PlyElement& element : elements) {
    if (element.count < 0 || (element.count > 0 && element.properties.empty())) {
      fail("header", "the element \"" + element.name + "\" has a negative count or no properties");
    }
    if (element.name == "face") check_triangles(static_cast<std::uint64_t>(element.count), reading);
    for (std::int64_t index = 0; index < element.count; ++index) {
      std::string_view line = text ? next_line() : "", words = line;
      // Only the first three: later properties, such as normals, may well be `nan`.
      for (const std::string_view word : {take_word(words), take_word(words), take_word(words)}) {
        if (!word.empty()) check_number(word, number);
      }
      if (take_ply_record(text ? line : rest, format, element, text && !rest.empty())) continue;
      fail(element.name + " " + std::to_string(index),
           "is cut short: there should be " + std::to_string(element.count));
    }
  }
  if (text) bytes = std::move(tidy);
}

}  // namespace

void prepare_for_assimp(std::string& bytes, std::string_view format, const Reading& reading) {
  if (bytes.empty()) fail("", "is empty");
  if (format == "stl") return prepare_stl(bytes, reading);
  bytes = plain_utf8(std::move(bytes));
  if (format == "obj") prepare_obj(bytes, reading);
  if (format == "ply") prepare_ply(bytes, reading);
  if (format == "fbx") check_fbx_arrays(bytes);
}

}  // namespace plinth::assets
