// The wire form of every function, a line each, so that a test can hold it to what was released.
#include <algorithm>

#include "groups.hpp"

namespace plinth::bindings {
namespace {

std::string form_of(const Field& field) {
  constexpr std::array kinds{"float", "word", "flag",   "vec3", "quat", "interval", "choice", "record", "geometry",
                             "int",   "long", "double", "pose", "text", "bytes",    "packed", "handle"};
  return field.name + ":" + (field.type.empty() ? kinds.at(static_cast<std::size_t>(field.kind)) : field.type) +
         (field.list ? "*" : "") + (field.optional ? "?" : "");
}

std::string forms_of(const std::vector<Field>& fields) {
  std::string text;
  for (const Field& field : fields) text += " " + form_of(field);
  return text;
}

}  // namespace

std::vector<std::string> signatures() {
  std::vector<std::string> lines;
  const auto add = [&](const std::string& line) {
    if (std::ranges::count(lines, line) == 0) lines.push_back(line);
  };
  for (const Group& group : groups()) {
    for (const Function& function : group.functions) {
      add("function " + std::to_string(function.code) + " " + function.name + " " +
          (function.result ? form_of(*function.result) : "void") + forms_of(function.parameters));
    }
    for (const Component& component : group.components) {
      add("component " + std::to_string(&component - group.components.data()) + " " + component.name +
          forms_of(component.outputs));
    }
    for (const Record& record : group.parts) add("record " + record.name + forms_of(record.fields));
    for (const Choice& choice : group.choices) {
      std::string line = "choice " + choice.name;
      for (const std::string& value : choice.values) line += " " + value;
      add(line);
    }
  }
  return lines;
}

}  // namespace plinth::bindings
