// Writes the TypeScript types, the command encoder, the query methods and the readers of rows.
#include <algorithm>
#include <sstream>

#include "plinth/version.hpp"
#include "typescript_records.hpp"

namespace plinth::bindings {
namespace {

/// `WorldEvent` keeps clear of the DOM's `Event`.
std::string ts_row_name(const Table& table) {
  return table.row.name == "event" ? "WorldEvent" : pascal(table.row.name);
}

class TypeScript : TypeScriptRecords {
 public:
  std::string text() {
    const Definitions& all = definitions();
    out_ << "export const version = '" << version
         << "';\n/** @internal */\nexport const fingerprint = " << all.fingerprint << ";\n\n";
    for (const Choice& choice : all.choices) write_choice(choice);
    for (const auto& records : {all.parts, {all.filter}, all.inputs, {all.settings}, all.commands, all.arguments}) {
      for (const Record& record : records) write_record(record);
    }
    for (const Record& record : all.geometries) write_record(record, Tagged::yes);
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
            "import type { Interval, Like, Quat, Vec3, Writer } from './writer.js';\n";
    return head.str() + body();
  }

 private:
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
