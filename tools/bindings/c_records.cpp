#include "c_records.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace plinth::bindings {
namespace {

/// What follows a member's name, to reach one of its numbers.
std::string c_part(const Field& field, std::size_t index) {
  if (field.kind == Kind::interval) return index == 0 ? ".low" : ".high";
  if (field.kind == Kind::pose)
    return index < 3 ? ".position" + c_part({.kind = Kind::vec3}, index)
                     : ".rotation" + c_part({.kind = Kind::quat}, index - 3);
  return field.kind == Kind::vec3 || field.kind == Kind::quat ? std::string{'.', "xyzw"[index]} : "";
}

}  // namespace

std::string c_constant(std::string name) {
  for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
  return "PLINTH_" + name;
}

std::string c_type(const Field& field) {
  if (!field.type.empty()) return "plinth_" + field.type;
  constexpr std::array names{
      "float",   "uint32_t", "plinth_bool", "plinth_vec3", "plinth_quat", "plinth_interval", "", "", "plinth_geometry",
      "int32_t", "uint64_t", "double",      "plinth_pose", "const char*", "plinth_bytes"};
  return names.at(static_cast<std::size_t>(field.kind));
}

std::string c_pointer_to(const Field& field) {
  return field.kind == Kind::text ? "const char* const*" : "const " + c_type(field) + "*";
}

std::string c_member_type(const Field& field) {
  const std::string type = field.list ? "struct { " + c_pointer_to(field) + " items; uint32_t count; }" : c_type(field);
  return field.optional ? "struct { plinth_bool set; " + type + " value; }" : type;
}

bool lies_as_on_wire(const Field& field) {
  constexpr std::array others{Kind::record, Kind::geometry, Kind::count, Kind::real, Kind::text, Kind::bytes};
  return std::ranges::count(others, field.kind) == 0;
}

void c_choice(std::ostream& out, const Choice& choice, std::size_t first) {
  out << "typedef uint32_t plinth_" << choice.name << ";\nenum {\n";
  for (std::size_t i = 0; i < choice.values.size(); ++i) {
    if (!choice.docs.empty()) out << "  /* " << choice.docs[i] << " */\n";
    out << "  " << c_constant(choice.name + '_' + choice.values[i]) << " = " << first + i
        << (i + 1 == choice.values.size() ? "\n" : ",\n");
  }
  out << "};\n\n";
}

void c_struct(std::ostream& out, const Record& record) {
  out << "/* " << record.doc << " */\ntypedef struct plinth_" << record.name << " {\n";
  for (const Field& field : record.fields) {
    out << "  /* " << field.doc << (field.required ? " Required." : "") << " */\n  " << c_member_type(field) << " "
        << field.name << ";\n";
  }
  if (record.fields.empty()) out << "  char unused;\n";
  out << "} plinth_" << record.name << ";\n\n";
}

void c_defaults(std::ostream& out, const Record& record) {
  out << "static inline plinth_" << record.name << " plinth_default_" << record.name << "(void) {\n"
      << "  plinth_" << record.name << " value;\n  memset(&value, 0, sizeof value);\n";
  for (const Field& field : record.fields) {
    if (field.kind == Kind::record && !field.optional && !field.list) {
      out << "  value." << field.name << " = plinth_default_" << field.type << "();\n";
    }
    for (std::size_t i = 0; i < field.initial.size(); ++i) {
      if (field.initial[i] == 0) continue;
      const std::string number = literal(field, i);
      const bool is_unsigned = field.kind == Kind::whole || field.kind == Kind::count;
      const char* suffix = is_unsigned ? "u" : number.find('.') != std::string::npos ? "f" : "";
      out << "  value." << field.name << c_part(field, i) << " = " << number << suffix << ";\n";
    }
  }
  out << "  return value;\n}\n\n";
}

std::string c_write(const Field& field, const std::string& value) {
  if (field.kind == Kind::geometry) return "plinth_detail_geometry(out, &" + value + ");";
  if (field.kind == Kind::record) return "plinth_detail_" + field.type + "(out, &" + value + ");";
  if (field.kind == Kind::flag) return "plinth_detail_word(out, " + value + " != 0);";
  if (field.kind == Kind::text) return "plinth_detail_text(out, " + value + ");";
  if (field.kind == Kind::bytes) return "plinth_detail_blob(out, " + value + ".data, " + value + ".size);";
  return "plinth_detail_bytes(out, &" + value + ", sizeof " + value + ");";
}

std::string c_write_list(const Field& field, const std::string& items, const std::string& count,
                         const std::string& indent) {
  const std::string start = indent + "plinth_detail_word(out, " + count + ");\n" + indent;
  if (lies_as_on_wire(field)) {
    return start + "plinth_detail_bytes(out, " + items + ", (uint64_t)" + count + " * sizeof(" + c_type(field) +
           "));\n";
  }
  return start + "if (" + count + " != 0 && " + items + " == NULL) out->status = PLINTH_NULL_POINTER;\n" + indent +
         "else for (uint32_t i = 0; i < " + count + "; ++i) " + c_write(field, items + "[i]") + "\n";
}

void c_write_fields(std::ostream& out, const Record& record) {
  for (const Field& field : record.fields) {
    const std::string member = "in->" + field.name;
    const std::string value = field.optional ? member + ".value" : member;
    const auto list = [&](const char* indent) {
      return c_write_list(field, value + ".items", value + ".count", indent);
    };
    if (field.optional) {
      out << "  plinth_detail_word(out, " << member << ".set != 0);\n  if (" << member << ".set) "
          << (field.list ? "{\n" + list("    ") + "  }" : c_write(field, value)) << "\n";
    } else {
      out << (field.list ? list("  ") : "  " + c_write(field, value) + "\n");
    }
  }
  if (record.fields.empty()) out << "  (void)in;\n";
}

void c_encoder(std::ostream& out, const Record& record) {
  out << "static inline void plinth_detail_" << record.name << "(plinth_detail_writer* out, const plinth_"
      << record.name << "* in) {\n  const uint64_t start = plinth_detail_open(out);\n";
  c_write_fields(out, record);
  out << "  plinth_detail_close(out, start);\n}\n\n";
}

}  // namespace plinth::bindings
