#include "typescript_records.hpp"

#include <array>

#include "groups.hpp"

namespace plinth::bindings {
namespace {

/// The type of one value that is no list.
std::string ts_item_type(const Field& field) {
  if (!field.type.empty()) return pascal(field.type);
  constexpr std::array names{"number",   "number", "boolean", "Vec3",   "Quat", "Interval", "",          "",
                             "Geometry", "number", "number",  "number", "Pose", "string",   "Uint8Array"};
  return names.at(static_cast<std::size_t>(field.kind));
}

bool is_bits(const Field& field) {
  return field.kind == Kind::whole && (field.name == "layer" || field.name == "layers" ||
                                       field.name.ends_with("mask") || field.name == "layer_masks");
}

}  // namespace

std::string ts_string(const std::string& name) { return "'" + replaced(name, '_', '-') + "'"; }

std::string ts_method(const Field& field) {
  constexpr std::array names{"number", "whole",   "flag",  "vec3", "quat", "interval", "choice", "record",
                             "within", "integer", "count", "real", "pose", "text",     "blob",   "packed"};
  return names.at(static_cast<std::size_t>(field.kind));
}

bool is_float_list(const Field& field) {
  return field.list && (field.kind == Kind::number || field.kind == Kind::vec3 || field.kind == Kind::pose ||
                        field.kind == Kind::packed);
}

std::string ts_type(const Field& field) {
  if (field.kind == Kind::packed) return "Float32Array";
  if (is_float_list(field)) return "Float32Array | readonly number[]";
  if (!field.list) return ts_item_type(field);
  const char* typed = field.kind != Kind::whole ? ""
                      : field.type.empty()      ? "Uint32Array | Uint16Array | "
                                                : "Uint32Array | ";
  return typed + ("readonly " + ts_item_type(field)) + "[]";
}

std::string ts_read_type(const Field& field) {
  if (field.kind == Kind::vec3) return "[number, number, number]";
  if (field.kind == Kind::interval) return "[number, number]";
  return field.kind == Kind::quat ? "[number, number, number, number]" : ts_item_type(field);
}

std::string ts_default(const Field& field) {
  if (field.list) return "[]";
  if (field.kind == Kind::record || field.kind == Kind::pose) return "{}";
  if (field.kind == Kind::text) return "''";
  if (field.kind == Kind::bytes) return "new Uint8Array()";
  if (field.kind == Kind::flag) return field.initial[0] != 0 ? "true" : "false";
  if (field.kind == Kind::choice) {
    return ts_string(choice_named(field.type).values[static_cast<std::size_t>(field.initial[0])]);
  }
  std::string text = literal(field, 0);
  for (std::size_t i = 1; i < field.initial.size(); ++i) text += ", " + literal(field, i);
  return field.initial.size() > 1 ? "[" + text + "]" : text;
}

std::string ts_doc(const Field& field) {
  const char* layout = !field.list                ? ""
                       : field.kind == Kind::vec3 ? " Three numbers each."
                       : field.kind == Kind::pose ? " As `PoseLane` lays them out."
                                                  : "";
  return camel(field.doc) + layout;
}

std::string ts_write(const Field& field, const std::string& value) {
  const char* plural = field.list && field.kind != Kind::packed ? "s" : "";
  const std::string method = !is_bits(field) ? ts_method(field) + plural : field.list ? "bitSets" : "bits";
  std::string text = "out." + method + "('" + camel(field.name) + "', " + value;
  if (field.kind == Kind::choice) text += ", " + camel(field.type) + "Names";
  if (field.kind == Kind::record) text += ", write" + pascal(field.type);
  if (field.kind == Kind::geometry) text += ", writeGeometry";
  if (field.kind == Kind::packed) text += ", " + std::to_string(field.words);
  return (field.optional ? "if (out.given(" + value + ")) " : "") + text + ");";
}

void TypeScriptRecords::write_choice(const Choice& choice) {
  out_ << "export const " << camel(choice.name) << "Names = [";
  for (const std::string& value : choice.values)
    out_ << (&value == choice.values.data() ? "" : ", ") << ts_string(value);
  out_ << "] as const;\n";
  if (!choice.docs.empty()) {
    out_ << "/**\n";
    for (std::size_t i = 0; i < choice.docs.size(); ++i) {
      out_ << " * - " << ts_string(choice.values[i]) << ": " << camel(choice.docs[i]) << "\n";
    }
    out_ << " */\n";
  }
  out_ << "export type " << pascal(choice.name) << " = (typeof " << camel(choice.name) << "Names)[number];\n\n";
}

void TypeScriptRecords::write_record(const Record& record, Tagged tagged) {
  out_ << "/** " << camel(record.doc) << " */\nexport interface " << pascal(record.name) << " {\n";
  if (tagged == Tagged::yes) out_ << "  type: " << ts_string(record.name) << ";\n";
  for (const Field& field : record.fields) {
    out_ << "  /** " << ts_doc(field);
    if (!field.required && !field.optional) out_ << " Default: " << ts_default(field) << ".";
    out_ << " */\n  " << camel(field.name) << (field.required ? ": " : "?: ") << ts_type(field)
         << (field.required ? ";\n" : " | undefined;\n");
  }
  out_ << "}\n\n/** @internal */\nexport function write" << pascal(record.name) << "(out: Writer, it: Like<"
       << pascal(record.name) << ">): void {\n  out.only(it, " << keys_of(record, tagged) << ");\n";
  for (const Field& field : record.fields) {
    const std::string fallback = field.required || field.optional ? "" : " ?? " + constant(ts_default(field));
    out_ << "  " << ts_write(field, "it." + camel(field.name) + fallback) << "\n";
  }
  out_ << "}\n\n";
}

std::string TypeScriptRecords::keys_of(const Record& record, Tagged tagged) {
  std::string keys = tagged == Tagged::yes ? "'type'" : "";
  for (const Field& field : record.fields) keys += (keys.empty() ? "'" : ", '") + camel(field.name) + "'";
  return constant("[" + keys + "]");
}

std::string TypeScriptRecords::constant(const std::string& value) {
  if (value[0] != '[') return value;
  return constants_.try_emplace(value, "list" + std::to_string(constants_.size())).first->second;
}

std::string TypeScriptRecords::body() const {
  std::string text;
  for (const auto& [value, name] : constants_) text.append("const " + name).append(" = " + value + " as const;\n");
  const char* reason = "\n// Defaults and lists of fields are made once, so that writing a record allocates nothing.\n";
  return (text.empty() ? "" : reason + text) + "\n" + out_.str();
}

}  // namespace plinth::bindings
