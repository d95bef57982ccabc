// Writes values and records as JSON, in the form that scripts read.
#pragma once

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
/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

template <class T>
  requires std::same_as<T, bool> || schema::Enum<T> || schema::Record<T> || schema::is_a<T, Id> ||
           schema::is_a<T, std::optional> || schema::is_a<T, std::vector> || schema::is_a<T, std::variant>
void append_json(std::string& out, const T& value);

template <class T>
[[nodiscard]] std::string to_json(const T& value) {
  std::string text;
  append_json(text, value);
  return text;
}

/// Appends `"name": value`, after a comma unless it is the first member.
template <class T>
void append_member(std::string& out, std::string_view name, const T& value) {
  if (!out.ends_with('{')) out += ", ";
  append_json(out, name);
  out += ": ";
  append_json(out, value);
}

/// Appends the fields that are required or differ from their defaults.
template <schema::Record T>
void append_members(std::string& out, const T& record) {
  static const T defaults{};
  const auto append = [&](const auto& field) {
    const auto& value = record.*field.member;
    if (field.info.required || to_json(value) != to_json(defaults.*field.member)) {
      append_member(out, field.info.name, value);
    }
  };
  std::apply([&](const auto&... fields) { (append(fields), ...); }, schema::fields_of<T>);
}

template <class T>
  requires std::same_as<T, bool> || schema::Enum<T> || schema::Record<T> || schema::is_a<T, Id> ||
           schema::is_a<T, std::optional> || schema::is_a<T, std::vector> || schema::is_a<T, std::variant>
void append_json(std::string& out, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (schema::Enum<T>) {
    append_json(out, names_of(value).at(static_cast<std::size_t>(value)));
  } else if constexpr (schema::is_a<T, Id>) {
    append_json(out, value.value);
  } else if constexpr (schema::is_a<T, std::optional>) {
    if (value) return append_json(out, *value);
    out += "null";
  } else if constexpr (schema::is_a<T, std::vector>) {
    out += '[';
    for (const auto& item : value) {
      if (&item != value.data()) out += ", ";
      append_json(out, item);
    }
    out += ']';
  } else if constexpr (schema::is_a<T, std::variant>) {
    out += '{';
    std::visit(
        [&](const auto& record) {
          append_member(out, "type", record.info.name);
          append_members(out, record);
        },
        value);
    out += '}';
  } else {
    out += '{';
    append_members(out, value);
    out += '}';
  }
}

}  // namespace plinth::script
