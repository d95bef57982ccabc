// Writes the C structs, their defaults and their encoders.
#include <array>
#include <cctype>
#include <sstream>

#include "definitions.hpp"
#include "plinth/version.hpp"

namespace plinth::bindings {
namespace {

std::string c_constant(std::string name) {
  for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
  return "PLINTH_" + name;
}

std::string c_type(const Field& field) {
  constexpr std::array names{"float", "uint32_t", "plinth_bool", "plinth_vec3", "plinth_quat", "plinth_interval"};
  if (field.kind == Kind::geometry) return "plinth_geometry";
  return field.type.empty() ? names.at(static_cast<std::size_t>(field.kind)) : "plinth_" + field.type;
}

void c_version(std::ostream& out) {
  std::istringstream numbers(replaced(std::string(version), '.', ' '));
  out << "/* The release that this header is of. */\n";
  for (const char* part : {"MAJOR", "MINOR", "PATCH"}) {
    int number = 0;
    numbers >> number;
    out << "#define PLINTH_VERSION_" << part << " " << number << "\n";
  }
  out << "\n";
}

void c_choice(std::ostream& out, const std::string& name, const std::vector<std::string>& values, std::uint32_t first) {
  out << "typedef uint32_t plinth_" << name << ";\nenum {\n";
  for (const std::string& value : values) {
    out << "  " << c_constant(name + '_' += value) << " = " << first++ << (&value == &values.back() ? "\n" : ",\n");
  }
  out << "};\n\n";
}

void c_struct(std::ostream& out, const Record& record) {
  out << "/* " << record.doc << " */\ntypedef struct plinth_" << record.name << " {\n";
  for (const Field& field : record.fields) {
    out << "  /* " << field.doc << (field.required ? " Required." : "") << " */\n  ";
    if (field.optional) {
      out << "struct { plinth_bool set; " << c_type(field) << " value; }";
    } else if (field.list) {
      out << "struct { const " << c_type(field) << "* items; uint32_t count; }";
    } else {
      out << c_type(field);
    }
    out << " " << field.name << ";\n";
  }
  if (record.fields.empty()) out << "  char unused;\n";
  out << "} plinth_" << record.name << ";\n\n";
}

void c_defaults(std::ostream& out, const Record& record) {
  out << "static inline plinth_" << record.name << " plinth_default_" << record.name << "(void) {\n"
      << "  plinth_" << record.name << " value;\n  memset(&value, 0, sizeof value);\n";
  for (const Field& field : record.fields) {
    for (std::size_t lane = 0; lane < field.initial.size(); ++lane) {
      if (field.initial[lane] == 0) continue;
      out << "  value." << field.name;
      if (field.kind == Kind::interval) out << (lane == 0 ? ".low" : ".high");
      if (field.kind == Kind::vec3 || field.kind == Kind::quat) out << '.' << "xyzw"[lane];
      const std::string number = literal(field, lane);
      const char* suffix = field.kind == Kind::whole ? "u" : number.find('.') != std::string::npos ? "f" : "";
      out << " = " << number << suffix << ";\n";
    }
  }
  out << "  return value;\n}\n\n";
}

/// The statement that writes one value of a field's type.
std::string c_write(const Field& field, const std::string& value) {
  if (field.kind == Kind::geometry) return "plinth_detail_geometry(out, &" + value + ");";
  if (field.kind == Kind::record) return "plinth_detail_" + field.type + "(out, &" + value + ");";
  if (field.kind == Kind::flag) return "plinth_detail_word(out, " + value + " != 0);";
  return "plinth_detail_bytes(out, &" + value + ", sizeof " + value + ");";
}

void c_encoder(std::ostream& out, const Record& record) {
  out << "static inline void plinth_detail_" << record.name << "(plinth_detail_writer* out, const plinth_"
      << record.name << "* in) {\n  const uint64_t start = plinth_detail_open(out);\n";
  for (const Field& field : record.fields) {
    const std::string member = "in->" + field.name;
    if (field.optional) {
      out << "  plinth_detail_word(out, " << member << ".set != 0);\n"
          << "  if (" << member << ".set) " << c_write(field, member + ".value") << "\n";
    } else if (field.list) {
      out << "  plinth_detail_word(out, " << member << ".count);\n";
      if (field.kind == Kind::record) {
        out << "  if (" << member << ".count != 0 && " << member
            << ".items == NULL) out->status = PLINTH_NULL_POINTER;\n"
            << "  else for (uint32_t i = 0; i < " << member << ".count; ++i) " << c_write(field, member + ".items[i]")
            << "\n";
      } else {
        out << "  plinth_detail_bytes(out, " << member << ".items, (uint64_t)" << member << ".count * sizeof("
            << c_type(field) << "));\n";
      }
    } else {
      out << "  " << c_write(field, member) << "\n";
    }
  }
  if (record.fields.empty()) out << "  (void)in;\n";
  out << "  plinth_detail_close(out, start);\n}\n\n";
}

void c_geometry(std::ostream& out, const std::vector<Record>& geometries) {
  out << "typedef uint32_t plinth_geometry_type;\nenum {\n";
  for (const Record& record : geometries) {
    out << "  " << c_constant("geometry_" + record.name) << " = " << record.code
        << (&record == &geometries.back() ? "\n" : ",\n");
  }
  out << "};\n\n/* `type` says which member of `as` counts. */\n"
         "typedef struct plinth_geometry {\n  plinth_geometry_type type;\n  union {\n";
  for (const Record& record : geometries) out << "    plinth_" << record.name << " " << record.name << ";\n";
  out << "  } as;\n} plinth_geometry;\n\n"
         "static inline void plinth_detail_geometry(plinth_detail_writer* out, const plinth_geometry* in) {\n"
         "  plinth_detail_word(out, in->type);\n  switch (in->type) {\n";
  for (const Record& record : geometries) {
    out << "    case " << c_constant("geometry_" + record.name) << ": plinth_detail_" << record.name << "(out, &in->as."
        << record.name << "); break;\n";
  }
  out << "    default: plinth_detail_word(out, 0); /* The world refuses it by name. */\n  }\n}\n\n";
}

void c_push(std::ostream& out, const Record& record) {
  out << "static inline plinth_status plinth_push_" << record.name << "(plinth_commands* commands, const plinth_"
      << record.name << "* command) {\n  plinth_detail_writer out;\n"
      << "  const plinth_status status = plinth_detail_begin(&out, commands, command, " << record.code << ");\n"
      << "  if (status != PLINTH_OK) return status;\n  plinth_detail_" << record.name << "(&out, command);\n"
      << "  return plinth_detail_commit(&out);\n}\n\n";
}

}  // namespace

std::string c_header() {
  const Definitions& all = definitions();
  std::ostringstream out;
  out << "/* Generated from the field tables in include/plinth; do not edit. Include \"plinth/plinth.h\" instead of "
         "this.\n * Start each struct from its plinth_default_ function, then add it to a batch with its plinth_push_ "
         "function. */\n/* clang-format off */\n#ifndef PLINTH_C_DEFINITIONS_H\n#define PLINTH_C_DEFINITIONS_H\n"
         "/* NOLINTBEGIN: this is C. */\n\n#include \"plinth/c/base.h\"\n\n"
      << "/* A fingerprint of this file's names, codes, types and defaults. */\n#define PLINTH_DEFINITIONS "
      << all.fingerprint << "u\n\n";
  c_version(out);
  for (const Choice& choice : all.choices) c_choice(out, choice.name, choice.values, 0);
  for (const auto& records : {{all.settings}, all.queries}) {
    for (const Record& record : records) {
      c_struct(out, record);
      c_defaults(out, record);
    }
  }
  for (const auto* records : {&all.parts, &all.geometries, &all.commands}) {
    if (records == &all.commands) c_geometry(out, all.geometries);
    for (const Record& record : *records) {
      c_struct(out, record);
      c_defaults(out, record);
      c_encoder(out, record);
      if (records == &all.commands) c_push(out, record);
    }
  }
  out << "/* NOLINTEND */\n#endif\n";
  return out.str();
}

}  // namespace plinth::bindings
