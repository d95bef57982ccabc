// Writes values and records as JSON, in the form that scripts read.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "plinth/schema.hpp"

namespace plinth::script {

/// With the fewest digits that give the float back.
void append_json(std::string& out, float value);
void append_json(std::string& out, std::uint32_t value);
void append_json(std::string& out, std::uint64_t value);
void append_json(std::string& out, std::string_view text);
void append_json(std::string& out, std::span<const float> values);
void append_json(std::string& out, Vec3 value);
void append_json(std::string& out, Quat value);
void append_json(std::string& out, Interval value);
void append_json(std::string& out, const std::vector<Vec3>& points);
/// Appends `"name": `, after a comma unless it is the first member.
void append_key(std::string& out, std::string_view name);
/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

/// Gives the text that stands for a shape's id.
using ShapeText = std::function<std::string(ShapeId)>;

template <class T>
concept Structured = std::same_as<T, bool> || schema::Enum<T> || schema::Record<T> || schema::is_a<T, Id> ||
                     schema::is_a<T, std::optional> || schema::is_a<T, std::variant> ||
                     (schema::List<T> && !std::same_as<T, std::vector<Vec3>>);

template <Structured T>
void append_json(std::string& out, const T& value, const ShapeText& shapes = {});

template <class T>
  requires(!Structured<T>)
void append_json(std::string& out, const T& value, const ShapeText& /*shapes*/) {
  append_json(out, value);
}

template <class T>
[[nodiscard]] std::string to_json(const T& value) {
  std::string text;
  append_json(text, value);
  return text;
}

template <class T>
void append_member(std::string& out, std::string_view name, const T& value, const ShapeText& shapes = {}) {
  append_key(out, name);
  append_json(out, value, shapes);
}

/// Appends the fields that are required or differ from their defaults.
template <schema::Record T>
void append_members(std::string& out, const T& record, const ShapeText& shapes = {}) {
  static const std::vector<std::string> defaults = [] {
    const T fresh{};
    std::vector<std::string> texts;
    schema::for_each_field(fresh,
                           [&](const schema::FieldInfo&, const auto& value) { texts.push_back(to_json(value)); });
    return texts;
  }();
  std::size_t index = 0;
  schema::for_each_field(record, [&](const schema::FieldInfo& info, const auto& value) {
    if (info.required || to_json(value) != defaults[index]) append_member(out, info.name, value, shapes);
    ++index;
  });
}

template <Structured T>
void append_json(std::string& out, const T& value, const ShapeText& shapes) {
  if constexpr (std::same_as<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (schema::Enum<T>) {
    append_json(out, names_of(value).at(static_cast<std::size_t>(value)));
  } else if constexpr (std::same_as<T, ShapeId>) {
    out += shapes ? shapes(value) : to_json(value.value);
  } else if constexpr (schema::is_a<T, Id>) {
    append_json(out, value.value);
  } else if constexpr (schema::is_a<T, std::optional>) {
    if (value) return append_json(out, *value, shapes);
    out += "null";
  } else if constexpr (schema::List<T>) {
    out += '[';
    for (const auto& item : value) {
      if (&item != value.data()) out += ", ";
      append_json(out, item, shapes);
    }
    out += ']';
  } else if constexpr (schema::is_a<T, std::variant>) {
    out += '{';
    std::visit(
        [&](const auto& record) {
          append_member(out, "type", record.info.name);
          append_members(out, record, shapes);
        },
        value);
    out += '}';
  } else {
    out += '{';
    append_members(out, value, shapes);
    out += '}';
  }
}

}  // namespace plinth::script
