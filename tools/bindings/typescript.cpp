// Writes the TypeScript types, the command encoder, the query methods and the readers of rows.
#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include "definitions.hpp"
#include "plinth/version.hpp"

namespace plinth::bindings {
namespace {

std::string ts_string(const std::string& name) { return "'" + replaced(name, '_', '-') + "'"; }

std::string ts_type(const Field& field) {
  constexpr std::array names{"number", "number", "boolean", "Vec3", "Quat", "Interval"};
  if (field.kind == Kind::geometry) return "Geometry";
  if (!field.type.empty()) return field.list ? "readonly " + pascal(field.type) + "[]" : pascal(field.type);
  if (!field.list) return names.at(static_cast<std::size_t>(field.kind));
  return field.kind == Kind::whole ? "Uint32Array | Uint16Array | readonly number[]"
                                   : "Float32Array | readonly number[]";
}

/// What reading gives, which is always a plain array.
std::string ts_read_type(const Field& field) {
  if (field.kind == Kind::vec3) return "[number, number, number]";
  return field.kind == Kind::quat ? "[number, number, number, number]" : ts_type(field);
}

/// `WorldEvent` keeps clear of the DOM's `Event`.
std::string ts_row_name(const Table& table) {
  return table.row.name == "event" ? "WorldEvent" : pascal(table.row.name);
}

std::string ts_default(const Field& field) {
  if (field.list) return "[]";
  if (field.kind == Kind::record) return "{}";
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
    for (const auto& records : {all.parts, {all.filter}, all.inputs, {all.settings}, all.commands, all.arguments}) {
      for (const Record& record : records) write_record(record, false);
    }
    for (const Record& record : all.geometries) write_record(record, true);
    write_geometry(all.geometries);
    write_reader(all.settings);
    write_reader(record_named(all.parts, "character_state"));
    write_commands(all.commands);
    write_query_definitions(all);
    write_query_methods(all.queries);
    write_tables(all.tables);

    std::ostringstream head;
    head << "// Generated from the field tables in include/plinth; do not edit.\n"
            "import { CommandBuffer } from './command-buffer.js';\n"
            "import type { Hit } from './hits.js';\n"
            "import type { Interval, Like, Quat, Vec3, Writer } from './writer.js';\n\n"
            "// Defaults and lists of fields are made once, so that writing a command allocates nothing.\n";
    for (const auto& [value, name] : constants_) head << "const " << name << " = " << value << " as const;\n";
    return head.str() + "\n" + out_.str();
  }

 private:
  void write_choice(const Choice& choice) {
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
    out_ << "/** @internal */\nexport function write" << pascal(record.name) << "(out: Writer, it: Like<"
         << pascal(record.name) << ">): void {\n  out.only(it, " << constant("[" + keys + "]") << ");\n";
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
    out_ << "];\n\nfunction writeGeometry(out: Writer, it: Like<Geometry>): void {\n  switch (it.type) {\n";
    for (const Record& record : geometries) {
      out_ << "    case " << ts_string(record.name) << ": out.tagged(" << record.code << ", it, write"
           << pascal(record.name) << "); break;\n";
    }
    out_ << "    default: out.choice('type', (it as Geometry).type, geometryNames);\n  }\n}\n\n";
  }

  /// For a record of numbers, flags and vectors alone.
  void write_reader(const Record& record) {
    out_ << "/** @internal */\nexport function read" << pascal(record.name) << "(view: DataView) {\n  return {\n";
    std::size_t at = 0;
    for (const Field& field : record.fields) {
      const bool vector = field.initial.size() > 1;
      const bool flag = field.kind == Kind::flag;
      out_ << "    " << camel(field.name) << (vector ? ": [" : ": ");
      for (std::size_t lane = 0; lane < field.initial.size(); ++lane, at += 4) {
        out_ << (lane == 0 ? "" : ", ") << (flag || field.kind == Kind::whole ? "view.getUint32(" : "view.getFloat32(")
             << at << (flag ? ", true) !== 0" : ", true)");
      }
      out_ << (vector ? "] as const,\n" : ",\n");
    }
    out_ << "  };\n}\n\n/** @internal */\nexport const " << camel(record.name) << "Bytes = " << at << ";\n\n";
  }

  void write_commands(const std::vector<Record>& commands) {
    out_ << "/** A batch of commands in wire form. Each method copies its argument, which can then be reused. */\n"
            "export class Commands extends CommandBuffer {";
    for (const Record& record : commands) {
      out_ << "\n  /** " << camel(record.doc) << " */\n  " << camel(record.name) << "(command: Like<"
           << pascal(record.name) << ">): this {\n    return this.push(" << record.code << ", '" << camel(record.name)
           << "', command, write" << pascal(record.name) << ");\n  }\n";
    }
    out_ << "}\n";
  }

  void write_query_definitions(const Definitions& all) {
    out_ << R"(
/** @internal */
export interface QueryDefinition<Input> {
  code: number;
  /** As a guest imports it, and as errors call its input. */
  name: string;
  parameter: string;
  findsAll: boolean;
  /** The size of its input, and which words of that are whole numbers. */
  words: number;
  wholeLanes: readonly number[];
  write: (out: Writer, input: Input) => void;
}

/** @internal */
export const queries = {
)";
    for (const Query& query : all.queries) {
      std::string whole_lanes;
      std::size_t words = 0;
      for (const Field& field : record_named(all.inputs, query.input).fields) {
        if (field.kind == Kind::whole) whole_lanes += (whole_lanes.empty() ? "" : ", ") + std::to_string(words);
        words += words_in(field);
      }
      out_ << "  " << camel(query.name) << ": { code: " << query.code << ", name: '" << query.name << "', parameter: '"
           << query.parameter << "', findsAll: " << (query.finds_all ? "true" : "false") << ", words: " << words
           << ", wholeLanes: [" << whole_lanes << "], write: write" << pascal(query.input) << " },\n";
    }
    out_ << "};\n\n";
  }

  void write_query_methods(const std::vector<Query>& queries) {
    out_ << R"(/**
 * A method for each query. Lists of hits are nearest first.
 *
 * A batch crosses once, runs on all threads and makes no objects. `HitLane` lays out `hits`, where a `body` of 0 is no
 * hit. Without `counts` each query has one row. With it they share the rows equally, and a count may exceed its share.
 */
export abstract class QueryMethods {
  /** @internal */
  protected abstract nearest<Input>(query: QueryDefinition<Input>, input: Input, filter?: QueryFilter): Hit | undefined;
  /** @internal */
  protected abstract all<Input>(query: QueryDefinition<Input>, input: Input, filter?: QueryFilter): Hit[];
  /** @internal */
  protected abstract batch(query: QueryDefinition<never>, batch: Float32Array, hits: Float32Array, counts?: Uint32Array, filter?: QueryFilter): void;
)";
    for (const Query& query : queries) {
      const std::string definition = "queries." + camel(query.name);
      out_ << "\n  /** " << camel(query.doc) << " */\n  " << camel(query.name) << "(" << query.parameter << ": Like<"
           << pascal(query.input) << ">, filter?: QueryFilter): " << (query.finds_all ? "Hit[]" : "Hit | undefined")
           << " {\n    return this." << (query.finds_all ? "all(" : "nearest(") << definition << ", " << query.parameter
           << ", filter);\n  }\n\n  /** Many of `" << camel(query.name) << "`, as `" << pascal(query.input)
           << "Lane` lays them out. */\n  " << camel(query.batch_name) << "(batch: Float32Array, hits: Float32Array, "
           << (query.finds_all ? "counts: Uint32Array, " : "") << "filter?: QueryFilter): void {\n    this.batch("
           << definition << ", batch, hits, " << (query.finds_all ? "counts" : "undefined") << ", filter);\n  }\n";
    }
    out_ << "}\n\n";
  }

  void write_tables(const std::vector<Table>& tables) {
    out_ << "/** @internal Each table's code, its name as a guest imports it, and the words in one of its items. */\n"
            "export const tables = {\n";
    for (const Table& table : tables) {
      out_ << "  " << camel(table.name) << ": { code: " << &table - tables.data() << ", name: '" << table.name
           << "', words: " << std::max<std::size_t>(words_in(table.row), 1) << " },\n";
    }
    out_ << "};\n";
    for (const Table& table : tables) {
      if (!table.row.name.empty()) write_row(table);
    }
  }

  void write_row(const Table& table) {
    const std::string name = ts_row_name(table);
    out_ << "\n/** An item of `world." << camel(table.name) << "`, as an object. */\nexport interface " << name
         << " {\n";
    for (const Field& field : table.row.fields) {
      if (!field.doc.empty()) out_ << "  /** " << camel(field.doc) << " */\n";
      out_ << "  " << camel(field.name) << ": " << ts_read_type(field) << ";\n";
    }
    out_ << "}\n\n/** @internal */\nexport function read" << name << "(lanes: ArrayLike<number>, at: number): " << name
         << " {\n  return {\n";
    std::size_t at = 0;
    for (const Field& field : table.row.fields) {
      std::string value;
      for (std::size_t lane = 0; lane < words_in(field); ++lane, ++at) {
        value += (lane == 0 ? "lanes[at" : ", lanes[at") + (at == 0 ? "]" : " + " + std::to_string(at) + "]");
      }
      const bool bracketed = field.kind == Kind::choice || words_in(field) > 1;
      out_ << "    " << camel(field.name) << ": " << (field.kind == Kind::choice ? camel(field.type) + "Names" : "")
           << (bracketed ? "[" + value + "]" : value) << ",\n";
    }
    out_ << "  };\n}\n";
  }

  std::ostringstream out_;
  /// The names of array literals.
  std::map<std::string, std::string> constants_;
};

void write_lanes(std::ostream& out, const Record& record) {
  const std::string name = record.name.ends_with("_row") ? record.name.substr(0, record.name.size() - 4) : record.name;
  out << "\nexport const " << pascal(name) << "Lane = {\n";
  std::size_t at = 0;
  for (const Field& field : record.fields) {
    if (field.kind == Kind::choice) {
      out << "  /** An index into `" << camel(field.type) << "Names`. */\n";
    } else if (!field.doc.empty()) {
      out << "  /** " << camel(field.doc) << " */\n";
    }
    out << "  " << camel(field.name) << ": " << at << ",\n";
    at += words_in(field);
  }
  out << "  stride: " << at << ",\n} as const;\n";
}

}  // namespace

std::string typescript() { return TypeScript().text(); }

std::string typescript_lanes() {
  const Definitions& all = definitions();
  std::ostringstream out;
  out << "// Generated from the definitions of tables and queries; do not edit. See lanes.ts.\nexport {\n";
  for (const Choice& choice : all.choices) out << "  " << camel(choice.name) << "Names,\n";
  out << "} from './definitions.js';\n";
  for (const Table& table : all.tables) {
    if (!table.row.name.empty()) write_lanes(out, table.row);
  }
  for (const Record& input : all.inputs) write_lanes(out, input);
  return out.str();
}

}  // namespace plinth::bindings
