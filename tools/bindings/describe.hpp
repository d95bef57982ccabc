// Turns C++ types and their field tables into plain data. `all` collects the `choices` and `parts` that are met.
#pragma once

#include <algorithm>

#include "capi/functions/table.hpp"
#include "definitions.hpp"

namespace plinth::bindings {

inline std::string snake(std::string_view name) { return replaced(std::string(name), '-', '_'); }

template <class Item>
std::string add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item.name, &Item::name) == items.end()) items.push_back(item);
  return item.name;
}

template <schema::Enum T>
std::string add_choice(auto& all, T tag) {
  static_assert(!capi::choice_name<T>.empty(), "give the enum a choice_name");
  Choice choice{std::string(capi::choice_name<T>)};
  for (const std::string_view value : names_of(tag)) choice.values.push_back(snake(value));
  return add_once(all.choices, choice);
}

template <capi::BoundRecord T>
Record record_of(auto& all, const T& record, std::string_view name = capi::Bound<T>::info.name);

template <class T>
void set_type(auto& all, Field& field, const T& value) {
  const auto plain = [&](Kind kind, auto... numbers) {
    field.kind = kind;
    if (!field.optional && !field.list) field.initial = {static_cast<double>(numbers)...};
  };
  if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
    field.kind = Kind::text;
  } else if constexpr (std::is_same_v<T, capi::Bytes>) {
    field.kind = Kind::bytes;
  } else if constexpr (schema::is_a<T, std::optional> || schema::List<T>) {
    (schema::is_a<T, std::optional> ? field.optional : field.list) = true;
    set_type(all, field, typename T::value_type{});
  } else if constexpr (schema::is_a<T, capi::Packed>) {
    using Item = decltype(value.items)::value_type;
    field.kind = Kind::packed;
    field.list = true;
    field.type = capi::packed_name<Item>;
    field.words = sizeof(Item) / sizeof(float);
  } else if constexpr (!capi::word_name<T>.empty()) {
    plain(Kind::whole, 0);
    field.type = capi::word_name<T>;
  } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) {
    plain(std::is_same_v<T, float> ? Kind::number : Kind::real, value);
  } else if constexpr (std::is_same_v<T, std::uint32_t> || std::is_same_v<T, std::uint64_t>) {
    plain(std::is_same_v<T, std::uint32_t> ? Kind::whole : Kind::count, value);
  } else if constexpr (std::is_same_v<T, std::int32_t>) {
    plain(Kind::integer, value);
  } else if constexpr (schema::is_a<T, Id>) {
    plain(Kind::whole, value.value);
  } else if constexpr (std::is_same_v<T, bool>) {
    plain(Kind::flag, value);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    plain(Kind::vec3, value.x, value.y, value.z);
  } else if constexpr (std::is_same_v<T, Quat>) {
    plain(Kind::quat, value.x, value.y, value.z, value.w);
  } else if constexpr (std::is_same_v<T, Pose>) {
    const auto& [position, rotation] = value;
    plain(Kind::pose, position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w);
  } else if constexpr (std::is_same_v<T, Interval>) {
    plain(Kind::interval, value.low, value.high);
  } else if constexpr (schema::Enum<T>) {
    plain(Kind::choice, static_cast<std::uint32_t>(value));
    field.type = add_choice(all, value);
  } else if constexpr (std::is_same_v<T, Geometry>) {
    field.kind = Kind::geometry;
  } else {
    field.kind = Kind::record;
    field.type = add_once(all.parts, record_of(all, value));
  }
}

template <class FieldTable>
std::vector<Field> fields_in(auto& all, const auto& record) {
  std::vector<Field> fields;
  capi::visit_fields<FieldTable>(record, [&](const schema::FieldInfo& info, const auto& member) {
    Field& field = fields.emplace_back(Field{std::string(info.name), std::string(info.doc), info.required});
    if (!info.range.unit.empty()) field.doc += " (" + std::string(info.range.unit) + ")";
    set_type(all, field, member);
  });
  return fields;
}

template <capi::BoundRecord T>
Record record_of(auto& all, const T& record, std::string_view name) {
  constexpr schema::RecordInfo info = capi::Bound<T>::info;
  return {snake(name), std::string(info.doc), info.code, fields_in<capi::Bound<T>>(all, record)};
}

}  // namespace plinth::bindings
