#include "groups.hpp"

#include <sstream>

#include "capi/functions/assets.hpp"
#include "capi/functions/components.hpp"
#include "capi/functions/core.hpp"
#include "capi/functions/scripts.hpp"
#include "describe.hpp"

namespace plinth::bindings {
namespace {

template <class Declared>
Field value_of(Group& group, std::string name) {
  using Value = std::remove_cvref_t<Declared>;
  Field field{std::move(name)};
  if constexpr (schema::is_a<Value, std::unique_ptr>) {
    return value_of<typename Value::element_type>(group, field.name);
  } else if constexpr (capi::Handle<Value>) {
    field.kind = Kind::handle;
    field.type = capi::handle_name<Value>;
    field.changes = !std::is_const_v<std::remove_reference_t<Declared>>;
  } else if constexpr (!std::is_same_v<Value, capi::Edits> && !std::is_same_v<Value, capi::ComponentOf>) {
    set_type(group, field, Value{});
  }
  return field;
}

template <class Result, class... Parameters>
void add_function(Group& group, const capi::FunctionInfo& info,
                  std::type_identity<Result (*)(Parameters...)> /*type*/) {
  Function function{std::string(info.name), std::string(info.doc), info.code, info.form};
  std::istringstream names{std::string(info.parameters)};
  const auto next_name = [&] {
    std::string name;
    if (!(names >> name)) throw Error(function.name + ": has too few names for its parameters");
    return name;
  };
  (function.parameters.push_back(value_of<Parameters>(group, next_name())), ...);
  if constexpr (!std::is_void_v<Result>) function.result = value_of<Result>(group, "result");
  group.functions.push_back(function);
}

template <auto... callees>
Group group_of(Group group, const std::tuple<capi::Function<callees>...>& table) {
  std::apply(
      [&](const auto&... declared) {
        (add_function(group, declared.info, std::type_identity<decltype(callees)>{}), ...);
      },
      table);
  for (std::size_t i = 1; i < group.functions.size(); ++i) {
    if (group.functions[i].code == group.functions[i - 1].code + 1) continue;
    throw Error(group.functions[i].name + ": its code must follow the one before, since it is found by its place");
  }
  return group;
}

Group with_components(Group group) {
  schema::for_each_alternative<capi::Component>([&]<class T>(const T& component) {
    group.components.push_back(
        {snake(capi::component_name<T>), record_of(group, component), fields_in<capi::Outputs<T>>(group, component)});
    add_once(group.parts, group.components.back().record);
  });
  return group;
}

template <class Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
  const auto found = std::ranges::find(items, name, &Item::name);
  return found == items.end() ? nullptr : &*found;
}

template <class Item>
const Item& in_any_group(std::vector<Item> Group::* list, std::string_view name) {
  for (const Group& group : groups()) {
    if (const Item* found = find_named(group.*list, name)) return *found;
  }
  throw Error(std::string(name) + ": no group has it");
}

}  // namespace

const std::vector<Group>& groups() {
  static const std::vector<Group> all{
      group_of({"core", "The runner, the history and inspection."}, capi::core_functions),
      group_of(with_components({"components", "Entities and their components, in world units, with gameplay."}),
               capi::component_functions),
      group_of({"assets", "Levels, meshes, clips, skins and entities from files.", true}, capi::asset_functions),
      group_of({"scripts", "Scripts, played a step at a time.", true}, capi::script_functions),
  };
  return all;
}

const Choice& choice_named(std::string_view name) {
  const Choice* found = find_named(definitions().choices, name);
  return found != nullptr ? *found : in_any_group(&Group::choices, name);
}

const Record& part_named(std::string_view name) {
  const Record* found = find_named(definitions().parts, name);
  if (found == nullptr) found = find_named(definitions().geometries, name);
  return found != nullptr ? *found : in_any_group(&Group::parts, name);
}

const Function& function_named(std::string_view name) { return in_any_group(&Group::functions, name); }

Record with_outputs(const Component& component) {
  Record record = component.record;
  for (Field field : component.outputs) {
    field.doc = "Output. " + field.doc;
    record.fields.push_back(field);
  }
  return record;
}

Field field_of(const Record& record) { return {.name = record.name, .kind = Kind::record, .type = record.name}; }

}  // namespace plinth::bindings
