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

void c_choice(std::ostream& out, const Choice& choice, std::size_t first = 0) {
  out << "typedef uint32_t plinth_" << choice.name << ";\nenum {\n";
  for (std::size_t i = 0; i < choice.values.size(); ++i) {
    if (!choice.docs.empty()) out << "  /* " << choice.docs[i] << " */\n";
    out << "  " << c_constant(choice.name + '_' + choice.values[i]) << " = " << first + i
        << (i + 1 == choice.values.size() ? "\n" : ",\n");
  }
  out << "};\n\n";
}

/// A choice among the names of queries or tables.
template <class Item>
Choice choice_of(std::string name, const std::vector<Item>& items) {
  Choice choice{std::move(name)};
  for (const Item& item : items) choice.values.push_back(item.name);
  return choice;
}

void c_struct(std::ostream& out, const Record& record) {
  out << "/* " << record.doc << " */\ntypedef struct plinth_" << record.name << " {\n";
  for (const Field& field : record.fields) {
    out << "  /* " << field.doc << (field.required ? " Required." : "") << " */\n  ";
    if (field.optional) out << "struct { plinth_bool set; ";
    out << (field.list ? "struct { const " + c_type(field) + "* items; uint32_t count; }" : c_type(field));
    out << (field.optional ? " value; } " : " ") << field.name << ";\n";
  }
  if (record.fields.empty()) out << "  char unused;\n";
  out << "} plinth_" << record.name << ";\n\n";
}

void c_row(std::ostream& out, const Table& table) {
  out << "/* An item of plinth_world_" << table.name << ". */\ntypedef struct plinth_" << table.row.name << " {\n";
  for (const Field& field : table.row.fields) {
    const bool is_choice = field.kind == Kind::choice;
    const bool in_float = !table.integer_lanes && (is_choice || field.kind == Kind::whole);
    std::string doc = field.doc;
    if (is_choice && in_float) doc = "A " + c_constant(field.type) + "_ value." + (doc.empty() ? "" : " ") + field.doc;
    if (!doc.empty()) out << "  /* " << doc << " */\n";
    out << "  " << (in_float ? "float" : c_type(field)) << " " << field.name << ";\n";
  }
  out << "} plinth_" << table.row.name << ";\n\n";
}

void c_defaults(std::ostream& out, const Record& record) {
  out << "static inline plinth_" << record.name << " plinth_default_" << record.name << "(void) {\n"
      << "  plinth_" << record.name << " value;\n  memset(&value, 0, sizeof value);\n";
  for (const Field& field : record.fields) {
    if (field.kind == Kind::record && !field.optional && !field.list) {
      out << "  value." << field.name << " = plinth_default_" << field.type << "();\n";
    }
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

/// The statements that write a list, each on a line that starts with `indent`.
std::string c_write_list(const Field& field, const std::string& list, const std::string& indent) {
  const std::string count = indent + "plinth_detail_word(out, " + list + ".count);\n" + indent;
  if (field.kind != Kind::record) {
    return count + "plinth_detail_bytes(out, " + list + ".items, (uint64_t)" + list + ".count * sizeof(" +
           c_type(field) + "));\n";
  }
  return count + "if (" + list + ".count != 0 && " + list + ".items == NULL) out->status = PLINTH_NULL_POINTER;\n" +
         indent + "else for (uint32_t i = 0; i < " + list + ".count; ++i) " + c_write(field, list + ".items[i]") + "\n";
}

void c_encoder(std::ostream& out, const Record& record) {
  out << "static inline void plinth_detail_" << record.name << "(plinth_detail_writer* out, const plinth_"
      << record.name << "* in) {\n  const uint64_t start = plinth_detail_open(out);\n";
  for (const Field& field : record.fields) {
    const std::string member = "in->" + field.name;
    if (field.optional) {
      const std::string value = member + ".value";
      out << "  plinth_detail_word(out, " << member << ".set != 0);\n  if (" << member << ".set) "
          << (field.list ? "{\n" + c_write_list(field, value, "    ") + "  }" : c_write(field, value)) << "\n";
    } else {
      out << (field.list ? c_write_list(field, member, "  ") : "  " + c_write(field, member) + "\n");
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

/// A command goes after its opcode, and any other record alone.
void c_push(std::ostream& out, const Record& record) {
  const bool is_command = record.code != 0;
  const std::string to = is_command ? "commands" : "buffer";
  const std::string from = is_command ? "command" : "record";
  out << "static inline plinth_status plinth_" << (is_command ? "push_" : "write_") << record.name
      << "(plinth_commands* " << to << ", const plinth_" << record.name << "* " << from << ") {\n"
      << "  plinth_detail_writer out;\n  const plinth_status status = plinth_detail_begin(&out, " << to << ", " << from
      << ");\n  if (status != PLINTH_OK) return status;\n";
  if (is_command) out << "  plinth_detail_word(&out, " << record.code << ");\n";
  out << "  plinth_detail_" << record.name << "(&out, " << from << ");\n  return plinth_detail_commit(&out);\n}\n\n";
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
  for (const Choice& choice : all.choices) c_choice(out, choice);
  c_choice(out, choice_of("query", all.queries), 1);
  c_choice(out, choice_of("table", all.tables));
  for (const Table& table : all.tables) {
    if (!table.row.name.empty()) c_row(out, table);
  }
  for (const auto& records : {std::vector{all.settings, all.filter}, all.inputs}) {
    for (const Record& record : records) {
      c_struct(out, record);
      c_defaults(out, record);
    }
  }
  for (const auto* records : {&all.parts, &all.geometries, &all.commands, &all.arguments}) {
    if (records == &all.commands) c_geometry(out, all.geometries);
    for (const Record& record : *records) {
      c_struct(out, record);
      c_defaults(out, record);
      c_encoder(out, record);
      if (records == &all.commands || records == &all.arguments) c_push(out, record);
    }
  }
  out << c_prototypes() << "/* NOLINTEND */\n#endif\n";
  return out.str();
}

}  // namespace plinth::bindings
