#include "script/json_text.hpp"

#include <charconv>
#include <cmath>

#include "assets/encoding.hpp"

namespace plinth::script {
namespace {

template <class Number, class... Format>
void append_digits(std::string& out, Number value, Format... format) {
  std::array<char, 32> digits{};
  out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, format...).ptr);
}

}  // namespace

void append_json(std::string& out, float value) {
  // The one float whose shortest digits, read as a double first, round to its neighbour. Its longer form is
  // spelt out, since printing a double would add large tables to the wasm module.
  if (std::fabs(value) == 7.038531e-26F) {
    out += value < 0 ? "-7.038530691851209e-26" : "7.038530691851209e-26";
    return;
  }
  append_digits(out, value);
}

void append_json(std::string& out, std::uint32_t value) { append_digits(out, value); }
void append_json(std::string& out, std::uint64_t value) { append_digits(out, value); }

void append_json(std::string& out, std::string_view text) {
  out += '"';
  while (!text.empty()) {
    const std::size_t length = assets::utf8_length(text);
    const auto first = static_cast<unsigned char>(text.front());
    if (length == 0) {
      out += "\\ufffd";
    } else if (first < 0x20 || first == 0x7F) {
      out += first < 0x10 ? "\\u000" : "\\u00";
      append_digits(out, first, 16);
    } else {
      if (first == '"' || first == '\\') out += '\\';
      out += text.substr(0, length);
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  out += '"';
}

void append_json(std::string& out, std::span<const float> values) {
  out += '[';
  for (const float& value : values) {
    if (&value != values.data()) out += ", ";
    append_json(out, value);
  }
  out += ']';
}

void append_json(std::string& out, Vec3 value) { append_json(out, std::array{value.x, value.y, value.z}); }
void append_json(std::string& out, Quat value) { append_json(out, std::array{value.x, value.y, value.z, value.w}); }
void append_json(std::string& out, Interval value) { append_json(out, std::array{value.low, value.high}); }

void append_json(std::string& out, const std::vector<Vec3>& points) {
  std::vector<float> flat;
  flat.reserve(points.size() * 3);
  for (const Vec3 point : points) flat.insert(flat.end(), {point.x, point.y, point.z});
  append_json(out, flat);
}

void append_key(std::string& out, std::string_view name) {
  if (!out.ends_with('{')) out += ", ";
  append_json(out, name);
  out += ": ";
}

std::string hash_text(std::uint64_t hash) {
  std::string text;
  append_digits(text, hash, 16);
  return std::string(16 - text.size(), '0') + text;
}

}  // namespace plinth::script
