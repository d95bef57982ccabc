// Writes the C header of commands, queries and tables.
#include <sstream>

#include "c_records.hpp"
#include "plinth/version.hpp"

namespace plinth::bindings {
namespace {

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

/// A choice among the names of queries or tables.
template <class Item>
Choice choice_of(std::string name, const std::vector<Item>& items) {
  Choice choice{std::move(name)};
  for (const Item& item : items) choice.values.push_back(item.name);
  return choice;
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
