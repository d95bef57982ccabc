// The field tables as plain data, for the writers of other languages' bindings.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace plinth::bindings {

enum class Kind : std::uint8_t { number, whole, flag, vec3, quat, interval, choice, record, geometry };

/// Names are in snake case.
struct Field {
  std::string name{};
  /// With the unit, if it has one.
  std::string doc{};
  bool required = false;
  Kind kind = Kind::number;
  /// Of a choice or a record.
  std::string type{};
  bool optional = false, list = false;
  /// The default's numbers; empty for an optional, a list or a record.
  std::vector<double> initial{};
};

struct Record {
  std::string name{}, doc{};
  std::uint32_t code = 0;
  std::vector<Field> fields{};
};

struct Choice {
  std::string name{};
  std::vector<std::string> values{};
};

struct Definitions {
  std::vector<Choice> choices{};
  /// Records inside others, each after those it holds.
  std::vector<Record> parts{};
  std::vector<Record> geometries{}, commands{}, queries{};
  Record settings{};
  /// Changes with any name, code, type or default.
  std::uint32_t fingerprint = 0;
};

const Definitions& definitions();

/// The shortest text that reads back as the same float, or a whole number's digits.
std::string literal(const Field& field, std::size_t lane);
std::string replaced(std::string text, char from, char to);

/// include/plinth/c/definitions.h
std::string c_header();
/// js/src/definitions.ts
std::string typescript();

}  // namespace plinth::bindings
