#include "definitions.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "describe.hpp"
#include "groups.hpp"
#include "plinth/commands.hpp"
#include "plinth/query_types.hpp"
#include "plinth/ragdoll.hpp"

namespace plinth::bindings {
namespace {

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
  std::vector<Record> grouped;
  for (const Group& group : groups()) {
    grouped.insert(grouped.end(), group.parts.begin(), group.parts.end());
    for (const Component& component : group.components) grouped.push_back(with_outputs(component));
    for (const Function& function : group.functions) {
      grouped.push_back({function.name, "", function.code, function.parameters});
      if (function.result) grouped.back().fields.push_back(*function.result);
    }
  }
  for (const auto& records : {all.parts, all.geometries, all.commands, all.arguments, all.inputs, rows, grouped,
                              std::vector{all.settings, all.filter}}) {
    for (const Record& record : records) {
      text += record.name + std::to_string(record.code);
      for (const Field& field : record.fields) {
        text += field.name + std::to_string(static_cast<int>(field.kind)) + field.type;
        text += std::string(field.optional ? "?" : "") + (field.list ? "*" : "=");
        for (std::size_t i = 0; i < field.initial.size(); ++i) text += literal(field, i) + ",";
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

std::string literal(const Field& field, std::size_t index) {
  const double value = field.initial[index];
  if (field.kind == Kind::whole || field.kind == Kind::flag || field.kind == Kind::choice ||
      field.kind == Kind::count) {
    return std::to_string(static_cast<std::uint64_t>(value));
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
