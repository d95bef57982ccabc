#include "definitions.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "plinth/commands.hpp"
#include "plinth/query_types.hpp"
#include "plinth/ragdoll.hpp"

namespace plinth::bindings {
namespace {

const char* choice_name(BodyType /*tag*/) { return "body_type"; }
const char* choice_name(Combine /*tag*/) { return "combine"; }
const char* choice_name(JointType /*tag*/) { return "joint_type"; }
const char* choice_name(Axis /*tag*/) { return "axis"; }
const char* choice_name(BoneRole /*tag*/) { return "bone_role"; }

std::string snake(std::string_view name) { return replaced(std::string(name), '-', '_'); }

template <class Item>
std::string add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item.name, &Item::name) == items.end()) items.push_back(item);
  return item.name;
}

template <schema::Enum T>
std::string add_choice(Definitions& all, T tag) {
  Choice choice{choice_name(tag)};
  for (const std::string_view value : names_of(tag)) choice.values.push_back(snake(value));
  return add_once(all.choices, choice);
}

template <schema::Record T>
Record record_of(Definitions& all, const T& record, std::string_view name = T::info.name);

template <class T>
void set_type(Definitions& all, Field& field, const T& value) {
  const auto plain = [&](Kind kind, auto... numbers) {
    field.kind = kind;
    if (!field.optional && !field.list) field.initial = {static_cast<double>(numbers)...};
  };
  if constexpr (schema::is_a<T, std::optional> || schema::List<T>) {
    (schema::is_a<T, std::optional> ? field.optional : field.list) = true;
    set_type(all, field, typename T::value_type{});
  } else if constexpr (std::is_same_v<T, float>) {
    plain(Kind::number, value);
  } else if constexpr (std::is_same_v<T, std::uint32_t>) {
    plain(Kind::whole, value);
  } else if constexpr (schema::is_a<T, Id>) {
    plain(Kind::whole, value.value);
  } else if constexpr (std::is_same_v<T, bool>) {
    plain(Kind::flag, value);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    plain(Kind::vec3, value.x, value.y, value.z);
  } else if constexpr (std::is_same_v<T, Quat>) {
    plain(Kind::quat, value.x, value.y, value.z, value.w);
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

template <schema::Record T>
Record record_of(Definitions& all, const T& record, std::string_view name) {
  Record result{snake(name), std::string(T::info.doc), T::info.code};
  schema::for_each_field(record, [&](const schema::FieldInfo& info, const auto& member) {
    Field field{std::string(info.name), std::string(info.doc), info.required};
    if (!info.range.unit.empty()) field.doc += " (" + std::string(info.range.unit) + ")";
    set_type(all, field, member);
    result.fields.push_back(field);
  });
  return result;
}

template <class T>
Query query_of(Definitions& all, const T& definition) {
  const std::string name = snake(T::info.name);
  const std::string input = add_once(all.inputs, record_of(all, definition.input));
  return {name,
          T::info.batch_name.empty() ? name + "_batch" : snake(T::info.batch_name),
          std::string(T::info.doc),
          T::info.code,
          T::info.finds == query::Finds::all,
          input,
          input.substr(input.rfind('_') + 1)};
}

/// FNV-1a of everything but the prose.
std::uint32_t fingerprint_of(const Definitions& all) {
  std::string text;
  for (const Choice& choice : all.choices) {
    for (const std::string& value : choice.values) text += value + ",";
  }
  for (const Query& query : all.queries) text += query.name + std::to_string(query.code) + query.input;
  std::vector<Record> rows;
  for (const Table& table : all.tables) {
    text += table.name;
    rows.push_back(table.row);
  }
  for (const auto& records :
       {all.parts, all.geometries, all.commands, all.arguments, all.inputs, rows, {all.settings}, {all.filter}}) {
    for (const Record& record : records) {
      text += record.name + std::to_string(record.code);
      for (const Field& field : record.fields) {
        text += field.name + std::to_string(static_cast<int>(field.kind)) + field.type;
        text += std::string(field.optional ? "?" : "") + (field.list ? "*" : "=");
        for (std::size_t lane = 0; lane < field.initial.size(); ++lane) text += literal(field, lane) + ",";
      }
    }
  }
  std::uint32_t hash = 2166136261U;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  return hash;
}

Definitions gather_definitions() {
  Definitions all;
  schema::for_each_alternative<Geometry>([&](const auto& record) { all.geometries.push_back(record_of(all, record)); });
  schema::for_each_alternative<Command>([&](const auto& record) { all.commands.push_back(record_of(all, record)); });
  schema::for_each_alternative<query::Any>([&](const auto& query) { all.queries.push_back(query_of(all, query)); });
  all.filter = record_of(all, QueryFilter{});
  all.settings = record_of(all, WorldSettings{}, "world-settings");
  all.arguments = {record_of(all, Skeleton{}), record_of(all, RagdollSettings{}, "ragdoll-settings"),
                   record_of(all, RagdollDrive{})};
  add_tables(all);
  all.fingerprint = fingerprint_of(all);
  return all;
}

}  // namespace

const Definitions& definitions() {
  static const Definitions all = gather_definitions();
  return all;
}

std::string literal(const Field& field, std::size_t lane) {
  const double value = field.initial[lane];
  if (field.kind == Kind::whole || field.kind == Kind::flag || field.kind == Kind::choice) {
    return std::to_string(static_cast<std::uint32_t>(value));
  }
  std::array<char, 64> text{};
  return {
      text.data(),
      std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(value), std::chars_format::fixed).ptr};
}

std::string replaced(std::string text, char from, char to) {
  std::ranges::replace(text, from, to);
  return text;
}

std::string camel(const std::string& text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    result += text[i] == '_' && i + 1 < text.size() ? static_cast<char>(std::toupper(text[++i])) : text[i];
  }
  return result;
}

std::string pascal(const std::string& name) { return camel("_" + name); }

std::size_t words_in(const Field& field) {
  return field.kind == Kind::quat ? 4 : field.kind == Kind::vec3 ? 3 : field.kind == Kind::interval ? 2 : 1;
}

std::size_t words_in(const Record& record) {
  std::size_t words = 0;
  for (const Field& field : record.fields) words += words_in(field);
  return words;
}

const Record& record_named(const std::vector<Record>& records, const std::string& name) {
  return records.at(static_cast<std::size_t>(std::ranges::find(records, name, &Record::name) - records.begin()));
}

}  // namespace plinth::bindings
