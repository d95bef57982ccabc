// Writes a TypeScript file for each group of functions. Each type, encoder and decoder goes where it is first needed.
#include <algorithm>
#include <cctype>
#include <ranges>
#include <set>

#include "groups.hpp"
#include "typescript_records.hpp"

namespace plinth::bindings {
namespace {

struct Export {
  std::string file;
  bool is_type = false;
};
/// By name: what the files so far give to the later ones.
using Exports = std::map<std::string, Export>;

Exports hand_written_and_core_exports() {
  Exports exports{{"Resource", {"backend", true}},
                  {"Backend", {"backend", true}},
                  {"Handle", {"backend", true}},
                  {"StepReport", {"backend", true}},
                  {"begin", {"call"}},
                  {"call", {"call"}},
                  {"callQuotingFiles", {"call"}},
                  {"Queries", {"queries"}},
                  {"Reader", {"reader", true}},
                  {"PoseData", {"reader", true}},
                  {"Geometry", {"definitions", true}}};
  for (const char* name : {"Writer", "Like", "Vec3", "Quat", "Interval", "Pose"}) exports[name] = {"writer", true};
  const Definitions& all = definitions();
  for (const Choice& choice : all.choices) {
    exports[pascal(choice.name)] = {"definitions", true};
    exports[camel(choice.name) + "Names"] = {"definitions"};
  }
  for (const auto& records : {all.parts, all.geometries, all.commands, all.arguments, all.inputs, {all.settings}}) {
    for (const Record& record : records) {
      exports[pascal(record.name)] = {"definitions", true};
      exports["write" + pascal(record.name)] = {"definitions"};
    }
  }
  return exports;
}

bool holds(const Field& field, const std::string& record) {
  return field.kind == Kind::record &&
         (field.type == record ||
          std::ranges::any_of(part_named(field.type).fields, [&](const Field& inner) { return holds(inner, record); }));
}

/// Whether a game also writes it. Its name is then that of what is written, and what is read has `Data` after that.
bool is_written(const std::string& record) {
  static const Exports core = hand_written_and_core_exports();
  const auto has_it = [&](const Field& field) { return holds(field, record); };
  return core.contains("write" + pascal(record)) || std::ranges::any_of(groups(), [&](const Group& group) {
           return std::ranges::any_of(group.components, [&](const auto& it) { return has_it(field_of(it.record)); }) ||
                  std::ranges::any_of(group.functions,
                                      [&](const auto& it) { return std::ranges::any_of(it.parameters, has_it); });
         });
}

std::string data_name(const std::string& record) { return pascal(record) + (is_written(record) ? "Data" : ""); }

bool is_whole_list(const Field& field) { return field.list && field.kind == Kind::whole && field.type.empty(); }

std::string data_type(const Field& field) {
  std::string type = field.kind == Kind::record     ? data_name(field.type)
                     : field.kind == Kind::geometry ? "GeometryData"
                     : field.kind == Kind::pose     ? "PoseData"
                     : field.kind == Kind::handle   ? "Handle"
                                                    : ts_read_type(field);
  if (field.list) type = is_float_list(field) ? "Float32Array" : is_whole_list(field) ? "Uint32Array" : type + "[]";
  return field.optional ? type + " | undefined" : type;
}

/// The expression that reads a field from `from`, a `Reader`.
std::string ts_read(const Field& field) {
  std::string value = field.kind == Kind::record     ? "decode" + pascal(field.type) + "(from)"
                      : field.kind == Kind::geometry ? "decodeGeometry(from)"
                      : field.kind == Kind::choice   ? camel(field.type) + "Names[from.whole()]"
                      : field.kind == Kind::handle   ? "from.handle"
                                                     : "from." + ts_method(field) + "()";
  if (field.kind == Kind::packed) {
    value = "from.packed(" + std::to_string(field.words) + ")";
  } else if (field.list) {
    value = is_float_list(field) || is_whole_list(field) ? "from." + ts_method(field) + "s()"
                                                         : "from.list(() => " + value + ")";
  }
  return field.optional ? "from.flag() ? " + value + " : undefined" : value;
}

std::string argument_type(const Field& field) {
  const bool has_vectors =
      field.kind == Kind::record || (!field.list && (field.kind == Kind::vec3 || field.kind == Kind::quat ||
                                                     field.kind == Kind::interval || field.kind == Kind::pose));
  return has_vectors ? "Like<" + ts_type(field) + ">" : ts_type(field);
}

std::string ts_parameter(const Field& field, bool may_omit) {
  const std::string name = camel(field.name), type = argument_type(field);
  if (!may_omit) return name + ": " + type + (field.optional ? " | undefined" : "");
  return field.optional ? name + "?: " + type : name + ": " + type + " = {}";
}

/// One with a single field and no outputs is written as that field's value.
bool is_single(const Component& component) { return component.record.fields.size() == 1 && component.outputs.empty(); }

class TypeScriptGroup : TypeScriptRecords {
 public:
  TypeScriptGroup(const Group& group, Exports& exports)
      : group_(group), file_(group.name + "-definitions"), exports_(exports) {}

  std::string text() {
    if (!group_.components.empty()) write_components();
    std::map<std::string, std::string> methods;
    for (const Function& function : group_.functions) {
      if (function.form == capi::Form::raw) continue;
      for (const Field& parameter : function.parameters) need_encoder(parameter);
      if (function.result) need_decoder(*function.result);
      if (function.form == capi::Form::method || function.form == capi::Form::property) {
        methods[function.parameters[0].type] += "\n" + text_of(function, true);
      } else {
        out_ << text_of(function, false) << "\n";
      }
    }
    for (const auto& [handle, text] : methods) {
      out_ << "export abstract class " << pascal(handle) << "Methods" << (handle == "world" ? " extends Queries" : "")
           << " {\n  /** @internal */\n  abstract get resource(): Resource;\n"
              "  /** @internal Called after a method that may have changed it. */\n  abstract changed(): void;\n"
           << text << "}\n\n";
    }
    std::string text =
        "// " + group_.doc + " Generated from the tables in src/capi/functions; do not edit.\n" + imports() + body();
    text.pop_back();
    return text;
  }

 private:
  /// Returns false if some file has the name already.
  bool claim(const std::string& name, bool is_type) { return exports_.try_emplace(name, file_, is_type).second; }

  [[nodiscard]] std::string imports() const {
    // The names that the code uses: its words outside comments and strings, but for members.
    std::map<std::string, std::set<std::string>> by_file;
    const std::string code = out_.str();
    for (std::size_t at = 0; at < code.size();) {
      const auto is_letter = [&](std::size_t i) { return std::isalnum(static_cast<unsigned char>(code[i])) != 0; };
      std::size_t end = at + 1;
      if (code.compare(at, 2, "/*") == 0) end = code.find("*/", at) + 2;
      if (code[at] == '\'') end = code.find('\'', at + 1) + 1;
      while (is_letter(at) && is_letter(end)) ++end;
      const auto found = exports_.find(code.substr(at, end - at));
      if (found != exports_.end() && found->second.file != file_) {
        by_file[found->second.file].insert((found->second.is_type ? "type " : "") + found->first);
      }
      at = end;
    }
    std::string text;
    for (const auto& [file, names] : by_file) {
      const bool only_types = std::ranges::all_of(names, [](const auto& name) { return name.starts_with("type "); });
      std::string list;
      for (const std::string& name : names) list += (list.empty() ? "" : ", ") + name.substr(only_types ? 5 : 0);
      text.append(only_types ? "import type { " : "import { ").append(list).append(" } from './" + file + ".js';\n");
    }
    return text;
  }

  void declare(const Field& field) {
    if (field.kind == Kind::choice && claim(pascal(field.type), true)) {
      claim(camel(field.type) + "Names", false);
      write_choice(choice_named(field.type));
    }
    if (field.kind == Kind::whole && !field.type.empty() && claim(pascal(field.type), true)) {
      out_ << "/** A number that Plinth gave. 0 is none. */\nexport type " << pascal(field.type) << " = number;\n\n";
    }
  }

  void need_encoder(const Field& field) {
    declare(field);
    if (field.kind != Kind::record || !claim("write" + pascal(field.type), false)) return;
    claim(pascal(field.type), true);
    for (const Field& inner : part_named(field.type).fields) need_encoder(inner);
    write_record(part_named(field.type));
  }

  void need_decoder(const Field& field) {
    declare(field);
    if (field.kind == Kind::geometry && claim("decodeGeometry", false)) write_geometry_decoder();
    if (field.kind == Kind::record) write_decoder(part_named(field.type), {});
  }

  void write_decoder(const Record& record, const std::vector<Field>& outputs, Tagged tagged = Tagged::no) {
    if (!claim("decode" + pascal(record.name), false)) return;
    const Record whole = with_outputs({"", record, outputs});
    for (const Field& field : whole.fields) need_decoder(field);
    const std::string name = data_name(record.name);
    if (claim(name, true)) {
      out_ << "/** " << camel(record.doc) << " */\nexport interface " << name << " {\n";
      if (tagged == Tagged::yes) out_ << "  type: " << ts_string(record.name) << ";\n";
      for (const Field& field : whole.fields) {
        out_ << "  /** " << ts_doc(field) << " */\n  " << camel(field.name) << ": " << data_type(field) << ";\n";
      }
      out_ << "}\n\n";
    }
    out_ << "/** @internal */\nexport function decode" << pascal(record.name) << "(from: Reader): " << name
         << " {\n  from.skipLength();\n  " << (outputs.empty() ? "return" : "const fields =") << " {\n";
    if (tagged == Tagged::yes) out_ << "    type: " << ts_string(record.name) << ",\n";
    for (const Field& field : record.fields) out_ << "    " << camel(field.name) << ": " << ts_read(field) << ",\n";
    if (!outputs.empty()) out_ << "  };\n  from.skipLength();\n  return {\n    ...fields,\n";
    for (const Field& field : outputs) out_ << "    " << camel(field.name) << ": " << ts_read(field) << ",\n";
    out_ << "  };\n}\n\n";
  }

  void write_geometry_decoder() {
    const std::vector<Record>& geometries = definitions().geometries;
    for (const Record& record : geometries) write_decoder(record, {}, Tagged::yes);
    claim("GeometryData", true);
    out_ << "export type GeometryData =";
    for (const Record& record : geometries) out_ << "\n  | " << data_name(record.name);
    out_ << ";\n\n/** @internal */\nexport function decodeGeometry(from: Reader): GeometryData {\n  switch "
            "(from.whole()) {\n";
    for (const Record& record : geometries) {
      out_ << "    " << (&record == &geometries.back() ? "default" : "case " + std::to_string(record.code))
           << ": return decode" << pascal(record.name) << "(from);\n";
    }
    out_ << "  }\n}\n\n";
  }

  [[nodiscard]] std::string text_of(const Function& function, bool is_method) const {
    const std::string indent = is_method ? "    " : "  ";
    std::vector<std::string> parameters, handles;
    std::string backend = "backend", writes;
    // Parameters may be left out from the last one back.
    bool may_omit = true;
    for (const Field& field : function.parameters | std::views::reverse) {
      const std::string name = camel(field.name);
      const bool has_default = field.kind == Kind::record && !field.list &&
                               std::ranges::none_of(part_named(field.type).fields, &Field::required);
      may_omit = may_omit && (field.optional || has_default);
      if (field.kind == Kind::handle) {
        const bool is_this = is_method && &field == function.parameters.data();
        if (!is_this) parameters.insert(parameters.begin(), name + ": Resource");
        handles.insert(handles.begin(), is_this ? "this.resource" : name);
        continue;
      }
      parameters.insert(parameters.begin(), ts_parameter(field, may_omit));
      writes.insert(0, indent + ts_write(field, name) + "\n");
    }
    if (handles.empty()) parameters.insert(parameters.begin(), "backend: Backend");
    if (!handles.empty()) backend = handles[0] + ".backend";

    std::string call =
        (group_.quotes_files ? "callQuotingFiles(" : "call(") + backend + ", " + std::to_string(function.code);
    if (!handles.empty()) call += ", " + handles[0] + ".handle";
    if (handles.size() > 1) call += ", " + handles[1] + ".handleFor(" + backend + ", '" + handles[1] + "')";

    std::string text = "/** @internal */\nexport function " + camel(function.name);
    if (is_method) {
      const std::string name = function.name.substr(function.parameters[0].type.size() + 1);
      const bool is_property = function.form == capi::Form::property;
      text = "  /** " + camel(function.doc) + " */\n  " + (is_property ? "get " : "") +
             camel(is_property && name.starts_with("get_") ? name.substr(4) : name);
    }
    text += "(";
    for (const std::string& parameter : parameters) text += (&parameter == parameters.data() ? "" : ", ") + parameter;
    text += "): " + (function.result ? data_type(*function.result) : "void") + " {\n" + indent +
            (writes.empty() ? "begin();\n" : "const out = begin();\n" + writes) + indent +
            (function.result ? "const from = " : "") + call + ");\n";
    if (is_method && function.parameters[0].changes) text += indent + "this.changed();\n";
    if (function.result) text += indent + "return " + ts_read(*function.result) + ";\n";
    return text + indent.substr(2) + "}\n";
  }

  /// The interface of what `set` takes, in which any field may be left out, and its encoder.
  void write_edit(const Component& component) {
    const Record& record = component.record;
    for (const Field& field : record.fields) need_encoder(field);
    const std::string name = pascal(record.name);
    claim(name, true);
    out_ << "/** " << camel(record.doc) << " */\n"
         << (is_single(component) ? "" : "export ") << "interface " << name << " {\n";
    for (const Field& field : record.fields) {
      out_ << "  /** " << ts_doc(field)
           << (field.required   ? " A new component must have it."
               : field.optional ? " Null clears it."
                                : " Default: " + ts_default(field) + ".")
           << " */\n  " << camel(field.name) << "?: " << ts_type(field) << (field.optional ? " | null" : "")
           << " | undefined;\n";
    }
    out_ << "}\n\nfunction edit" << name << "(out: Writer, it: Like<" << name << ">): void {\n  out.only(it, "
         << keys_of(with_outputs(component)) << ");\n  const at = out.reserve(1);\n  let given = 0;\n";
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
      const std::string member = "it." + camel(record.fields[i].name);
      out_ << "  if (" << member << " !== undefined) { given |= 1 << " << i << "; "
           << ts_write(record.fields[i], member) << " }\n";
    }
    out_ << "  out.words[at] = given;\n}\n\n";
  }

  void write_components() {
    std::ostringstream edits, data, types;
    for (const Component& component : group_.components) {
      const Record& record = component.record;
      const bool can_set = !record.fields.empty();
      if (can_set) write_edit(component);
      const std::string name = camel(component.name), doc = "  /** " + camel(record.doc) + " */\n  ";
      types << "  " << name << ": { code: " << &component - group_.components.data();
      if (is_single(component)) {
        const Field& only = record.fields[0];
        need_decoder(only);
        edits << doc << name << "?: " << argument_type(only) << " | null | undefined;\n";
        data << doc << name << ": " << data_type(only) << ";\n";
        types << ", only: '" << camel(only.name) << "', decode: (from: Reader) => (from.skipLength(), " << ts_read(only)
              << ")";
      } else {
        write_decoder(record, component.outputs);
        if (can_set) edits << doc << name << "?: Like<" << pascal(record.name) << "> | null | undefined;\n";
        data << doc << name << ": " << data_name(record.name) << ";\n";
        types << ", decode: decode" << pascal(record.name);
      }
      types << (can_set ? ", edit: edit" + pascal(record.name) : "") << " },\n";
    }
    out_ << "/** Components to add or change. A field that is left out stays as it is, and null removes a component. "
            "*/\n"
         << "export interface Components {\n"
         << edits.str() << "}\n\n/** What `get` gives for each component. */\n"
         << "export interface ComponentData {\n"
         << data.str() << "}\n\n/** @internal */\nexport const componentTypes = {\n"
         << types.str() << "};\n\n/** @internal */\nexport const componentCodes = {";
    for (const char* name : {"spawn", "set", "get"}) {
      out_ << " " << name << ": " << function_named(std::string("physics_") + name).code << ",";
    }
    out_ << " };\n\n";
  }

  const Group& group_;
  std::string file_;
  Exports& exports_;
};

}  // namespace

std::vector<std::string> typescript_groups() {
  Exports exports = hand_written_and_core_exports();
  std::vector<std::string> files;
  for (const Group& group : groups()) files.push_back(TypeScriptGroup(group, exports).text());
  return files;
}

}  // namespace plinth::bindings
