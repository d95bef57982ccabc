#include "script/json_text.hpp"
#include "script/ops.hpp"
#include "scripts/forms.hpp"

namespace plinth::forms {
namespace {

using Texts = std::vector<std::string>;

std::string string_of(const std::string& text) { return script::to_json(text); }

/// One item a line, indented inside its brackets.
std::string lines_in(char open, const Texts& items, char close) {
  std::string text(1, open);
  for (const std::string& item : items) {
    text += &item == items.data() ? "\n  " : ",\n  ";
    for (const char c : item) text += c == '\n' ? "\n  " : std::string(1, c);
  }
  return text + '\n' + close;
}

std::string object_of(const Texts& members) { return lines_in('{', members, '}'); }
std::string member_of(const std::string& name, const std::string& value) { return string_of(name) + ": " + value; }

std::string property_of(const Key& key) {
  const std::string doc = key.doc + (key.range.empty() ? "" : " (" + key.range + ")");
  const std::string initial = key.initial.empty() ? "" : R"(, "default": )" + key.initial;
  return member_of(key.name, R"({"description": )" + string_of(doc) + ", " + key.schema + initial + "}");
}

Texts required_of(const std::vector<Key>& keys) {
  Texts names;
  for (const Key& key : keys) {
    if (key.required) names.push_back(key.name);
  }
  return names;
}

/// `properties` are those that it has besides the form's.
std::string schema_of(const Form& form, Texts properties = {}, const std::vector<Key>& shared = {}) {
  for (const std::vector<Key>* keys : {&form.keys, &form.alternative, &form.common, &shared}) {
    for (const Key& key : *keys) properties.push_back(property_of(key));
  }
  std::string required = member_of("required", script::to_json(required_of(form.keys)));
  if (!form.alternative.empty()) {
    required =
        R"("oneOf": [{)" + required + R"(}, {"required": )" + script::to_json(required_of(form.alternative)) + "}]";
  }
  return object_of({member_of("description", string_of(form.doc)), R"("type": "object")",
                    member_of("properties", object_of(properties)), required, R"("additionalProperties": false)"});
}

/// Objects whose `tag` member picks their form.
class TaggedUnion {
 public:
  explicit TaggedUnion(std::string tag) : tag_(std::move(tag)) {}

  void add(const std::vector<Form>& forms, const std::vector<Key>& shared = {}) {
    for (const Form& form : forms) {
      const std::string tag = member_of(tag_, R"({"const": )" + string_of(form.name) + "}");
      names_.push_back(form.name);
      cases_.push_back(object_of({R"("if": {"properties": {)" + tag + R"(}, "required": [)" + string_of(tag_) + "]}",
                                  member_of("then", schema_of(form, {tag}, shared))}));
    }
  }

  [[nodiscard]] std::string schema() const {
    return object_of({R"("type": "object")", R"("required": [)" + string_of(tag_) + "]",
                      R"("properties": {)" + member_of(tag_, R"({"enum": )" + script::to_json(names_) + "}") + "}",
                      member_of("allOf", lines_in('[', cases_, ']'))});
  }

 private:
  std::string tag_;
  Texts names_, cases_;
};

/// A component with one field is written as that field. An edit may be null, and may leave out any field.
std::vector<Key> component_keys(std::vector<Form> components, bool edit) {
  std::vector<Key> keys;
  for (Form& form : components) {
    for (Key& key : form.keys) key.required = key.required && !edit;
    const std::string schema = form.keys.size() == 1 ? "{" + form.keys.front().schema + "}" : schema_of(form);
    keys.push_back({.name = form.name, .doc = form.doc, .schema = R"("anyOf": [{"type": "null"}, )" + schema + "]"});
  }
  return keys;
}

}  // namespace

std::string json_schema() {
  const Forms& forms = script_forms();
  TaggedUnion ops("op");
  ops.add(forms.commands);
  ops.add(forms.queries, forms.query_keys);
  ops.add(forms.controls);
  ops.add({forms.set_entity}, component_keys(forms.components, true));
  TaggedUnion shapes("type");
  shapes.add(forms.shapes, forms.shape_keys);

  Texts definitions{
      member_of("op", ops.schema()),
      member_of("shape",
                object_of({R"("if": {"type": "number"})",
                           R"("then": {"type": "integer", "minimum": 1, "maximum": )" + std::to_string(max_id) + "}",
                           member_of("else", shapes.schema())})),
  };
  for (const Form& part : forms.parts) definitions.push_back(member_of(part.name, schema_of(part)));

  const Form entity{.doc = "An entity.", .keys = component_keys(forms.components, false)};
  const Texts properties{
      R"("$schema": {"type": "string"})",
      R"("plinth": {"description": "The format's version.", "const": )" + std::to_string(script::script_version) + "}",
      member_of("world", schema_of(forms.world)),
      member_of("physics", schema_of(forms.physics)),
      member_of("entities", object_of({R"("description": "Each entity's components, under its name.")",
                                       R"("type": "object")", member_of("additionalProperties", schema_of(entity))})),
      R"("script": {"description": "Ops, run in order.", "type": "array", "items": {"$ref": "#/definitions/op"}})",
  };
  return object_of({R"("$schema": "http://json-schema.org/draft-07/schema#")",
                    R"("$comment": "Written by ./dev generate from the field tables. Do not edit.")",
                    R"("title": "Plinth script")", R"("allowComments": true)", R"("allowTrailingCommas": true)",
                    R"("type": "object")", member_of("properties", object_of(properties)), R"("required": ["plinth"])",
                    R"("additionalProperties": false)", member_of("definitions", object_of(definitions))}) +
         '\n';
}

}  // namespace plinth::forms
