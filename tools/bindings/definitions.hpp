// The field tables as plain data, for the writers of other languages' bindings.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace plinth {
struct EventInfo;
}

namespace plinth::bindings {

enum class Kind : std::uint8_t {
  number,
  whole,
  flag,
  vec3,
  quat,
  interval,
  choice,
  record,
  geometry,
  // Only functions have the rest.
  integer,  ///< Signed, of 32 bits.
  count,    ///< Unsigned, of 64 bits.
  real,     ///< A double.
  pose,
  text,
  bytes,
  packed,  ///< Always a list, of the C struct that `type` names.
  handle,
};

/// Names are in snake case.
struct Field {
  std::string name{};
  /// With the unit, if it has one. Empty for a row's member that needs no words.
  std::string doc{};
  bool required = false;
  Kind kind = Kind::number;
  /// Of a choice, a record or a handle, or of a whole number that stands for something, such as an entity.
  std::string type{};
  /// With both, it is a list that may be absent.
  bool optional = false, list = false;
  /// The default's numbers; empty for an optional, a list or a record.
  std::vector<double> initial{};
  /// A handle that the function changes.
  bool changes = false;
  /// In one item of a packed list.
  std::size_t words = 0;
};

struct Record {
  std::string name{}, doc{};
  std::uint32_t code = 0;
  std::vector<Field> fields{};
};

struct Choice {
  std::string name{};
  std::vector<std::string> values{};
  /// One for each value, or none.
  std::vector<std::string> docs{};
};

struct Query {
  std::string name{}, batch_name{}, doc{};
  std::uint32_t code = 0;
  /// It finds a list of hits, and not just the nearest.
  bool finds_all = false;
  /// The name of one of `Definitions::inputs`, and of a parameter of that type.
  std::string input{}, parameter{};
};

/// A packed array that `World` gives, under the name of that member.
struct Table {
  std::string name{}, doc{};
  /// Empty for an array of plain words. A whole number or a choice is held in a float, unless `integer_lanes` is set.
  Record row{};
  bool integer_lanes = false;
};

struct Definitions {
  std::vector<Choice> choices{};
  /// Records inside others, each after those it holds.
  std::vector<Record> parts{};
  std::vector<Record> geometries{}, commands{};
  Record settings{}, filter{};
  /// Records other than commands that a function takes in wire form.
  std::vector<Record> arguments{};
  std::vector<Query> queries{};
  std::vector<Record> inputs{};
  /// A table's code is its place here.
  std::vector<Table> tables{};
  /// Changes with any name, code, type or default.
  std::uint32_t fingerprint = 0;
};

const Definitions& definitions();

/// The shortest text that reads back as the same float, or a whole number's digits.
std::string literal(const Field& field, std::size_t index);
std::string replaced(std::string text, char from, char to);
/// Also turns the field names inside a sentence.
std::string camel(const std::string& text);
std::string pascal(const std::string& name);
/// How many 32-bit words a number, a vector or a record of those takes.
std::size_t words_in(const Field& field);
std::size_t words_in(const Record& record);
const Record& record_named(const std::vector<Record>& records, const std::string& name);

/// What an event has besides its bodies, as a list for a person.
std::string extras_of(const EventInfo& event);
/// Adds the tables, and the choices that only they use.
void add_tables(Definitions& all);

/// include/plinth/query_methods.hpp
std::string query_methods();
/// include/plinth/c/definitions.h
std::string c_header();
/// The prototypes at the end of that header.
std::string c_prototypes();
/// src/capi/definitions.cpp
std::string c_functions();
/// js/src/definitions.ts
std::string typescript();
/// js/src/lane-definitions.ts
std::string typescript_lanes();
/// js/assembly/definitions.ts
std::string assemblyscript();

}  // namespace plinth::bindings
