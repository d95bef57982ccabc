// The tables of src/capi/functions as plain data.
#pragma once

#include <optional>

#include "capi/functions/table.hpp"
#include "definitions.hpp"

namespace plinth::bindings {

struct Function {
  std::string name{}, doc{};
  std::uint32_t code = 0;
  capi::Form form = capi::Form::raw;
  std::vector<Field> parameters{};
  std::optional<Field> result{};
};

/// Its code is its place in its group's list.
struct Component {
  std::string name{};
  Record record{};
  std::vector<Field> outputs{};
};

/// It becomes include/plinth/c/NAME.h and js/src/NAME-definitions.ts, which may use those of the groups before it.
struct Group {
  std::string name{}, doc{};
  /// Its errors quote files, so TypeScript must not respell the names in them.
  bool quotes_files = false;
  std::vector<Choice> choices{};
  /// Every record that it uses, whichever file declares it.
  std::vector<Record> parts{};
  std::vector<Component> components{};
  std::vector<Function> functions{};
};

const std::vector<Group>& groups();

/// These search the core's definitions, and then every group.
const Choice& choice_named(std::string_view name);
const Record& part_named(std::string_view name);
const Function& function_named(std::string_view name);
Record with_outputs(const Component& component);
/// A field that holds the record.
Field field_of(const Record& record);

/// The text of each group's file, in order.
std::vector<std::string> c_group_headers();
std::vector<std::string> typescript_groups();
/// A line for each function, component, record and choice. A later release may only add lines, or add to their ends.
std::vector<std::string> signatures();

}  // namespace plinth::bindings
