#include "bindings/definitions.hpp"
#include "plinth/events.hpp"
#include "scripts/forms.hpp"

namespace plinth::forms {
namespace {

std::string table_of(const std::vector<Key>& keys) {
  if (keys.empty()) return "";
  std::string text = "\n| Field | Type | Default | Range | Meaning |\n|---|---|---|---|---|\n";
  for (const Key& key : keys) {
    const std::string initial = key.required ? "required" : key.initial.empty() ? "absent" : "`" + key.initial + "`";
    text += "| `" + key.name + "` | " + key.type + " | " + initial + " | " + key.range + " | " + key.doc + " |\n";
  }
  return text;
}

std::string sections_of(const std::vector<Form>& forms, const std::string& code_name = "") {
  std::string text;
  for (const Form& form : forms) {
    text += "\n### " + form.name + "\n\n" + form.doc;
    if (form.code != 0) text += " " + code_name + " " + std::to_string(form.code) + ".";
    text += "\n" + table_of(form.keys);
    if (!form.alternative.empty()) text += "\nOr, in a script:\n" + table_of(form.alternative);
    if (!form.common.empty()) text += "\nWith either:\n" + table_of(form.common);
  }
  return text;
}

std::string links_to(const std::string& kind, const std::vector<Form>& forms) {
  std::string links;
  for (const Form& form : forms) links += (links.empty() ? "[" : ", [") + form.name + "](#" + form.name + ")";
  return "| " + kind + " | " + links + " |\n";
}

std::string events_section() {
  const auto side = [](const EventInfo::Side& body, std::string_view key) {
    return std::string(body.doc) + (body.name == key ? "" : " (`" + std::string(body.name) + "` in a trace)");
  };
  std::string text =
      "\n## Events\n\nSee [events](events.md).\n\n| Type | When | `a` | `b` | Also has |\n|---|---|---|---|---|\n";
  for (const EventInfo& event : event_definitions) {
    text += "| `" + std::string(event.name) + "` | " + std::string(event.doc) + " | " + side(event.a, "a") + " | " +
            side(event.b, "b") + " | " + bindings::extras_of(event) + " |\n";
  }
  return text;
}

}  // namespace

std::string reference_page() {
  const Forms& forms = script_forms();
  return R"(<!-- Written by ./dev generate from the field tables. Do not edit. -->
# Command reference

Every command, query, event and shape, under its name in [scripts](scripts.md). In C++ `add-body` is `plinth::AddBody`, with
the same fields. Y is up, a rotation is a unit quaternion, and an id is 1 to 16,777,215. A value outside its range is
refused, and a refused command changes nothing.

| Kind | Names |
|---|---|
)" + links_to("Commands", forms.commands) +
         links_to("Queries", forms.queries) + links_to("Script ops", forms.controls) +
         links_to("Shapes", forms.shapes) + links_to("Components", forms.components) + "\n## World\n\n" +
         forms.world.doc + "\n" + table_of(forms.world.keys) + "\n## Commands\n" +
         sections_of(forms.commands, "Opcode") +
         "\n## Queries\n\nEach also takes these. Outside scripts, all but `at` are a `QueryFilter`.\n" +
         table_of(forms.query_keys) + sections_of(forms.queries, "Code") + events_section() + "\n## Script ops\n" +
         sections_of(forms.controls) + sections_of({forms.set_entity}) +
         R"(
## Shapes

In a script, a shape is the id of an `add-shape`, or an object with a `type` and that type's fields. Elsewhere it is
always an id, and `AddShape` has the fields `id`, `geometry` and `scale`. Every type also takes:
)" + table_of(forms.shape_keys) +
         sections_of(forms.shapes, "Tag") + R"(
## Components

What the [entities](entities.md) of a script are made of, after the top-level `physics` settings. In C++ `rigid-body`
is `plinth::ecs::RigidBody`. "units" are world units. A component with one field is written as that field's value.
)" + sections_of({forms.physics}) +
         sections_of(forms.components) + "\n## Parts\n" + sections_of(forms.parts);
}

}  // namespace plinth::forms
