// Writes the TypeScript types and the command encoder.
#include <array>
#include <cctype>
#include <map>
#include <sstream>

#include "definitions.hpp"
#include "plinth/version.hpp"

namespace plinth::bindings {
namespace {

/// Also turns the field names inside a sentence.
std::string camel(const std::string& text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    result += text[i] == '_' && i + 1 < text.size() ? static_cast<char>(std::toupper(text[++i])) : text[i];
  }
  return result;
}

std::string pascal(const std::string& name) { return camel("_" + name); }
std::string ts_string(const std::string& name) { return "'" + replaced(name, '_', '-') + "'"; }

std::string ts_type(const Field& field) {
  constexpr std::array names{"number", "number", "boolean", "Vec3", "Quat", "Interval"};
  if (field.kind == Kind::geometry) return "Geometry";
  if (!field.type.empty()) return field.list ? "readonly " + pascal(field.type) + "[]" : pascal(field.type);
  if (!field.list) return names.at(static_cast<std::size_t>(field.kind));
  return field.kind == Kind::whole ? "Uint32Array | Uint16Array | readonly number[]"
                                   : "Float32Array | readonly number[]";
}

std::string ts_default(const Field& field) {
  if (field.list) return "[]";
  if (field.kind == Kind::flag) return field.initial[0] != 0 ? "true" : "false";
  for (const Choice& choice : definitions().choices) {
    if (choice.name == field.type) return ts_string(choice.values[static_cast<std::size_t>(field.initial[0])]);
  }
  std::string text = literal(field, 0);
  for (std::size_t lane = 1; lane < field.initial.size(); ++lane) text += ", " + literal(field, lane);
  return field.initial.size() > 1 ? "[" + text + "]" : text;
}

class TypeScript {
 public:
  std::string text() {
    const Definitions& all = definitions();
    out_ << "export const version = '" << version
         << "';\n/** @internal */\nexport const fingerprint = " << all.fingerprint << ";\n\n";
    for (const Choice& choice : all.choices) write_choice(choice);
    for (const auto& records : {all.parts, all.queries, {all.settings}, all.commands}) {
      for (const Record& record : records) write_record(record, false);
    }
    for (const Record& record : all.geometries) write_record(record, true);
    write_geometry(all.geometries);
    write_reader(all.settings);
    write_commands(all.commands);

    std::ostringstream head;
    head << "// Generated from the field tables in include/plinth; do not edit.\n"
            "import { CommandBuffer } from './command-buffer.js';\n"
            "import type { Interval, Quat, Vec3, Writer } from './writer.js';\n\n"
            "// Defaults and lists of fields are made once, so that writing a command allocates nothing.\n";
    for (const auto& [value, name] : constants_) head << "const " << name << " = " << value << " as const;\n";
    return head.str() + "\n" + out_.str();
  }

 private:
  void write_choice(const Choice& choice) {
    out_ << "export const " << camel(choice.name) << "Names = [";
    for (const std::string& value : choice.values)
      out_ << (&value == choice.values.data() ? "" : ", ") << ts_string(value);
    out_ << "] as const;\nexport type " << pascal(choice.name) << " = (typeof " << camel(choice.name)
         << "Names)[number];\n\n";
  }

  void write_record(const Record& record, bool tagged) {
    out_ << "/** " << camel(record.doc) << " */\nexport interface " << pascal(record.name) << " {\n";
    if (tagged) out_ << "  type: " << ts_string(record.name) << ";\n";
    for (const Field& field : record.fields) {
      out_ << "  /** " << camel(field.doc);
      if (field.list && field.kind == Kind::vec3) out_ << " Three numbers each.";
      if (!field.required && !field.optional) out_ << " Default: " << ts_default(field) << ".";
      out_ << " */\n  " << camel(field.name) << (field.required ? ": " : "?: ") << ts_type(field)
           << (field.required ? ";\n" : " | undefined;\n");
    }
    out_ << "}\n\n";
    std::string keys = tagged ? "'type'" : "";
    for (const Field& field : record.fields) keys += (keys.empty() ? "'" : ", '") + camel(field.name) + "'";
    out_ << "/** @internal */\nexport function write" << pascal(record.name)
         << "(out: Writer, it: " << pascal(record.name) << "): void {\n  out.only(it, " << constant("[" + keys + "]")
         << ");\n";
    for (const Field& field : record.fields) write_field(field);
    out_ << "}\n\n";
  }

  void write_field(const Field& field) {
    constexpr std::array methods{"number", "whole", "flag", "vec3", "quat", "interval", "choice", "record", "within"};
    const std::string member = "it." + camel(field.name);
    out_ << "  ";
    if (field.optional) out_ << "if (out.given(" << member << ")) ";
    const bool bits = field.name == "layer" || field.name == "mask";
    out_ << "out." << (bits ? "bits" : methods.at(static_cast<std::size_t>(field.kind))) << (field.list ? "s" : "")
         << "('" << camel(field.name) << "', " << member;
    if (!field.required && !field.optional) out_ << " ?? " << constant(ts_default(field));
    if (field.kind == Kind::choice) out_ << ", " << camel(field.type) << "Names";
    if (field.kind == Kind::record) out_ << ", write" << pascal(field.type);
    if (field.kind == Kind::geometry) out_ << ", writeGeometry";
    out_ << ");\n";
  }

  std::string constant(const std::string& value) {
    if (value[0] != '[') return value;
    return constants_.try_emplace(value, "list" + std::to_string(constants_.size())).first->second;
  }

  void write_geometry(const std::vector<Record>& geometries) {
    out_ << "export type Geometry =";
    for (const Record& record : geometries) out_ << "\n  | " << pascal(record.name);
    out_ << ";\n\nconst geometryNames = [";
    for (const Record& record : geometries)
      out_ << (&record == geometries.data() ? "" : ", ") << ts_string(record.name);
    out_ << "];\n\nfunction writeGeometry(out: Writer, it: Geometry): void {\n  switch (it.type) {\n";
    for (const Record& record : geometries) {
      out_ << "    case " << ts_string(record.name) << ": out.tagged(" << record.code << ", it, write"
           << pascal(record.name) << "); break;\n";
    }
    out_ << "    default: out.choice('type', (it as Geometry).type, geometryNames);\n  }\n}\n\n";
  }

  /// For a record of numbers and vectors alone.
  void write_reader(const Record& record) {
    out_ << "/** @internal */\nexport function read" << pascal(record.name) << "(view: DataView) {\n  return {\n";
    std::size_t at = 0;
    for (const Field& field : record.fields) {
      const bool vector = field.initial.size() > 1;
      out_ << "    " << camel(field.name) << (vector ? ": [" : ": ");
      for (std::size_t lane = 0; lane < field.initial.size(); ++lane, at += 4) {
        out_ << (lane == 0 ? "" : ", ") << (field.kind == Kind::whole ? "view.getUint32(" : "view.getFloat32(") << at
             << ", true)";
      }
      out_ << (vector ? "] as const,\n" : ",\n");
    }
    out_ << "  };\n}\n\n/** @internal */\nexport const " << camel(record.name) << "Bytes = " << at << ";\n\n";
  }

  void write_commands(const std::vector<Record>& commands) {
    out_ << "/** A batch of commands in wire form. Each method copies its argument, which can then be reused. */\n"
            "export class Commands extends CommandBuffer {";
    for (const Record& record : commands) {
      out_ << "\n  /** " << camel(record.doc) << " */\n  " << camel(record.name) << "(command: " << pascal(record.name)
           << "): this {\n    return this.push(" << record.code << ", '" << camel(record.name) << "', command, write"
           << pascal(record.name) << ");\n  }\n";
    }
    out_ << "}\n";
  }

  std::ostringstream out_;
  /// The names of array literals.
  std::map<std::string, std::string> constants_;
};

}  // namespace

std::string typescript() { return TypeScript().text(); }

}  // namespace plinth::bindings
