// The objects that a script may hold, as plain data, for the JSON Schema and the reference page.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace plinth::forms {

struct Key {
  std::string name{}, doc{};
  bool required = false;
  /// For a person, such as "[x, y, z]" and "0 to 1 m/s". The range may be empty.
  std::string type{}, range{};
  /// As JSON; empty if it is required or absent.
  std::string initial{};
  /// The members of its JSON Schema.
  std::string schema{};
};

struct Form {
  std::string name{}, doc{};
  /// A command's opcode, a query's code or a geometry's tag; else 0.
  unsigned code = 0;
  std::vector<Key> keys{};
  /// Keys that may stand in for all of `keys`.
  std::vector<Key> alternative{};
  /// Keys that go with either.
  std::vector<Key> common{};
};

struct Forms {
  Form world{};
  std::vector<Form> commands{}, queries{}, controls{}, shapes{};
  /// What every query, and every shape, also takes.
  std::vector<Key> query_keys{}, shape_keys{};
  /// The settings of the `entities` section, what it is made of, and the op that also takes components.
  Form physics{}, set_entity{};
  std::vector<Form> components{};
  /// Objects inside others.
  std::vector<Form> parts{};
};

const Forms& script_forms();

std::string json_schema();
std::string reference_page();

}  // namespace plinth::forms
