// Writes the AssemblyScript classes, the command encoder, the query methods and the rows of a guest.
#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "definitions.hpp"

namespace plinth::bindings {
namespace {

class AssemblyScript {
 public:
  std::string text() {
    out_ << "// Generated from the field tables in include/plinth; do not edit.\n"
            "import { Hit } from './hits';\n"
            "import { all, allOfEach, nearest, nearestOfEach, setFilter } from './queries';\n"
            "import { nameAt, Table } from './rows';\n"
            "import { Flag, Like, noFlag, Or } from './types';\n"
            "import { Interval, Quat, Vec3 } from './vectors';\n"
            "import { CommandBuffer, expectField, given, noNumber, noWhole, Writer } from './writer';\n\n";
    for (const auto& records : {all_.geometries, all_.commands, all_.inputs, {all_.filter}}) {
      for (const Record& record : records) note_types_in(record);
    }
    for (const Table& table : all_.tables) note_types_in(table.row);

    for (const Choice& choice : all_.choices) {
      if (used_.contains(choice.name)) write_choice(choice);
    }
    for (const Record& part : all_.parts) {
      if (used_.contains(part.name)) write_record(part);
    }
    write_geometry();
    for (const auto& records : {{all_.filter}, all_.inputs, all_.commands}) {
      for (const Record& record : records) write_record(record);
    }
    write_reader(record_named(all_.parts, "character_state"));
    write_commands();
    for (const Table& table : all_.tables) {
      if (!table.row.name.empty()) write_row(table);
    }
    write_view();
    return out_.str();
  }

 private:
  static std::string quoted(const std::string& name) { return "'" + replaced(name, '_', '-') + "'"; }

  static std::string row_name(const Table& table) {
    if (table.row.name.empty()) return "u32";
    return table.row.name == "event" ? "WorldEvent" : pascal(table.row.name);
  }

  static bool is_scalar(const Field& field) {
    return !field.list && (field.kind == Kind::number || field.kind == Kind::whole || field.kind == Kind::flag);
  }

  /// The type of a field that always has a value.
  static std::string type_of(const Field& field) {
    constexpr std::array names{"number", "u32", "boolean", "Vec3", "Quat", "Interval"};
    const std::string list = field.list ? "[]" : "";
    if (field.kind == Kind::geometry) return "Like<Geometry>";
    if (field.kind == Kind::record) return "Like<" + pascal(field.type) + ">" + list;
    if (field.kind == Kind::choice) return pascal(field.type) + list;
    if (field.list) return field.kind == Kind::whole ? "u32[]" : "number[]";
    return names.at(static_cast<std::size_t>(field.kind));
  }

  /// The type and first value of a field that shows whether it was given.
  static std::string absent(const Field& field) {
    constexpr std::array scalars{"number = noNumber", "i64 = noWhole", "Flag = noFlag"};
    return is_scalar(field) ? scalars.at(static_cast<std::size_t>(field.kind)) : type_of(field) + " | null = null";
  }

  [[nodiscard]] std::string default_of(const Field& field) const {
    if (field.list) return "[]";
    if (field.kind == Kind::record) return "{}";
    if (field.kind == Kind::flag) return field.initial[0] != 0 ? "true" : "false";
    if (field.kind == Kind::choice) {
      const Choice& choice = *std::ranges::find(all_.choices, field.type, &Choice::name);
      return quoted(choice.values[static_cast<std::size_t>(field.initial[0])]);
    }
    std::string text = literal(field, 0);
    // asc reads digits without a point as a 64-bit integer, which a large float overflows.
    if (field.kind == Kind::number && text.find('.') == std::string::npos) text += ".0";
    for (std::size_t lane = 1; lane < field.initial.size(); ++lane) text += ", " + literal(field, lane);
    return field.initial.size() > 1 ? "[" + text + "]" : text;
  }

  [[nodiscard]] std::string doc_of(const Field& field) const {
    std::string doc = camel(field.doc) + (field.list && field.kind == Kind::vec3 ? " Three numbers each." : "");
    if (field.optional) return doc;
    return doc + (field.required ? " Required." : " Default: " + default_of(field) + ".");
  }

  /// Parts and choices that only the host's functions take are left out.
  void note_types_in(const Record& record) {
    for (const Field& field : record.fields) {
      const bool is_new = !field.type.empty() && used_.insert(field.type).second;
      if (is_new && field.kind == Kind::record) note_types_in(record_named(all_.parts, field.type));
    }
  }

  void write_union(const std::string& name, const std::vector<std::string>& values) {
    out_ << "export type " << pascal(name) << " = ";
    for (std::size_t i = 0; i + 1 < values.size(); ++i) out_ << "Or<" << quoted(values[i]) << ", ";
    out_ << quoted(values.back()) << std::string(values.size() - 1, '>') << ";\n";
    out_ << "export const " << camel(name) << "Names: string[] = [";
    for (const std::string& value : values) out_ << (&value == values.data() ? "" : ", ") << quoted(value);
    out_ << "];\n\n";
  }

  void write_choice(const Choice& choice) {
    if (!choice.docs.empty()) {
      out_ << "/**\n";
      for (std::size_t i = 0; i < choice.docs.size(); ++i) {
        out_ << " * - " << quoted(choice.values[i]) << ": " << camel(choice.docs[i]) << "\n";
      }
      out_ << " */\n";
    }
    write_union(choice.name, choice.values);
  }

  void write_record(const Record& record) {
    const std::string name = pascal(record.name);
    out_ << "/** " << camel(record.doc) << " */\nexport class " << name << " {\n";
    for (const Field& field : record.fields) {
      out_ << "  /** " << doc_of(field) << " */\n  " << camel(field.name);
      if (field.required && !is_scalar(field)) {
        // asc itself refuses a literal without it.
        out_ << "!: " << type_of(field);
      } else if (field.required || field.optional) {
        out_ << ": " << absent(field);
      } else {
        out_ << ": " << type_of(field) << " = " << default_of(field);
      }
      out_ << ";\n";
    }
    out_ << "}\n\n/** @internal */\nexport function write" << name << "(out: Writer, it: " << name << "): void {\n";
    for (const Field& field : record.fields) write_field(camel(record.name), field, "it." + camel(field.name));
    out_ << "}\n\n";
  }

  void write_field(const std::string& owner, const Field& field, const std::string& value) {
    const std::string named = "('" + owner + "." + camel(field.name) + "', ";
    const std::string type = field.kind == Kind::geometry ? "Geometry" : pascal(field.type);
    out_ << (field.optional ? "  if (out.given(" + value + ")) " : "  ");
    if (field.kind == Kind::geometry) {
      out_ << "writeGeometry(out, <Geometry>" << value;
    } else if (field.kind == Kind::record && field.list) {
      out_ << "out.records<" << type << ">" << named << "<" << type << "[] | null>" << value << ", write" << type;
    } else if (field.kind == Kind::record) {
      out_ << "out.record<" << type << ">(<" << type << ">" << value << ", write" << type;
    } else if (field.kind == Kind::choice) {
      out_ << (field.list ? "out.choices" : "out.choice") << named << value << ", " << camel(field.type) << "Names";
    } else if (field.kind == Kind::whole) {
      out_ << (field.list ? "out.wholes" : "out.whole") << named << value;
    } else if (is_scalar(field)) {
      out_ << (field.kind == Kind::flag ? "out.flag" : "out.number") << named << value;
    } else {
      out_ << (field.list ? "out.numbers" : "out.vector") << named << value << ", " << words_in(field);
    }
    out_ << ");\n";
  }

  /// AssemblyScript has no unions, so one class has the fields of every type.
  void write_geometry() {
    std::vector<std::string> types;
    std::vector<Field> fields;
    for (const Record& record : all_.geometries) {
      types.push_back(record.name);
      for (const Field& field : record.fields) {
        auto same = std::ranges::find(fields, field.name, &Field::name);
        if (same == fields.end()) {
          same = fields.insert(same, field);
          same->doc.clear();
        }
        same->doc += "   * - " + quoted(record.name) + ": " + doc_of(field) + "\n";
      }
    }
    write_union("geometry_type", types);
    out_ << "export class Geometry {\n  /**\n";
    for (const Record& record : all_.geometries) {
      out_ << "   * - " << quoted(record.name) << ": " << camel(record.doc) << "\n";
    }
    out_ << "   */\n  type!: GeometryType;\n";
    for (const Field& field : fields) {
      out_ << "  /**\n" << field.doc << "   */\n  " << camel(field.name) << ": " << absent(field) << ";\n";
    }
    out_ << "}\n\nfunction expectOnly(it: Geometry, fields: string[]): void {\n";
    for (const Field& field : fields) {
      const std::string name = camel(field.name);
      out_ << "  if (given(it." << name << ")) expectField('" << name << "', it.type, fields);\n";
    }
    out_ << "}\n\n";
    for (const Record& record : all_.geometries) write_alternative(record);

    out_ << "function writeGeometry(out: Writer, it: Geometry): void {\n  const type: string = it.type;\n  ";
    for (const Record& record : all_.geometries) {
      out_ << "if (type == " << quoted(record.name) << ") write" << pascal(record.name) << "(out, it);\n  else ";
    }
    out_ << "out.choice('geometry.type', type, geometryTypeNames);\n}\n\n";
  }

  void write_alternative(const Record& record) {
    out_ << "function write" << pascal(record.name) << "(out: Writer, it: Geometry): void {\n  expectOnly(it, [";
    for (const Field& field : record.fields) {
      out_ << (&field == record.fields.data() ? "'" : ", '") << camel(field.name) << "'";
    }
    out_ << "]);\n  out.word(" << record.code << ");\n  const start = out.begin();\n";
    for (const Field& field : record.fields) {
      std::ostringstream value;
      const std::string member = "it." + camel(field.name);
      if (field.required || field.optional) {
        value << member;
      } else {
        value << "given(" << member << ") ? " << member << " : " << default_of(field);
      }
      write_field("geometry", field, value.str());
    }
    out_ << "  out.end(start);\n}\n\n";
  }

  /// For a record of numbers, flags and vectors alone.
  void write_reader(const Record& record) {
    out_ << "/** @internal */\nexport function read" << pascal(record.name) << "(at: usize): " << pascal(record.name)
         << " {\n  const it = new " << pascal(record.name) << "();\n";
    std::size_t at = 0;
    for (const Field& field : record.fields) {
      const bool whole = field.kind == Kind::flag || field.kind == Kind::whole;
      out_ << "  it." << camel(field.name) << (is_scalar(field) ? " = " : " = [");
      for (std::size_t lane = 0; lane < words_in(field); ++lane, at += 4) {
        out_ << (lane == 0 ? "" : ", ") << (whole ? "load<u32>(at, " : "load<f32>(at, ") << at << ")";
      }
      out_ << (field.kind == Kind::flag ? " != 0" : "") << (is_scalar(field) ? ";\n" : "];\n");
    }
    out_ << "  return it;\n}\n\n/** @internal */\nexport const " << camel(record.name) << "Bytes = " << at << ";\n\n";
  }

  void write_commands() {
    out_ << "/** A batch of commands in wire form. Each method copies its argument, which can then be reused. */\n"
            "export class Commands extends CommandBuffer {";
    for (const Record& record : all_.commands) {
      const std::string name = pascal(record.name);
      out_ << "\n  /** " << camel(record.doc) << " */\n  " << camel(record.name) << "(command: Like<" << name
           << ">): this {\n    this.push<" << name << ">(" << record.code << ", <" << name << ">command, write" << name
           << ");\n    return this;\n  }\n";
    }
    out_ << "}\n\n";
  }

  /// Its private fields have the layout of the host's row.
  void write_row(const Table& table) {
    out_ << "/** An item of `frame." << camel(table.name) << "`. */\nexport class " << row_name(table) << " {\n";
    std::ostringstream getters;
    std::size_t at = 0;
    for (const Field& field : table.row.fields) {
      const bool whole = field.kind == Kind::whole || field.kind == Kind::choice;
      std::string lanes;
      for (std::size_t lane = 0; lane < words_in(field); ++lane, ++at) {
        out_ << "  private readonly lane" << at << (whole && table.integer_lanes ? ": u32" : ": f32") << " = 0;\n";
        lanes += (lane == 0 ? "this.lane" : ", this.lane") + std::to_string(at);
      }
      if (!field.doc.empty()) getters << "\n  /** " << camel(field.doc) << " */";
      getters << "\n  get " << camel(field.name) << "(): " << type_of(field) << " {\n    return ";
      if (field.kind == Kind::choice) {
        getters << "<" << type_of(field) << ">nameAt(" << camel(field.type) << "Names, <u32>" << lanes << ")";
      } else if (is_scalar(field)) {
        getters << (whole ? "<u32>" : "") << lanes;
      } else {
        getters << "[" << lanes << "]";
      }
      getters << ";\n  }\n";
    }
    out_ << getters.str() << "}\n\n";
  }

  void write_view() {
    out_ << R"(const everything = new QueryFilter();

/** @internal */
export function useFilter(filter: Like<QueryFilter> | null): void {
  setFilter<QueryFilter>(filter ? <QueryFilter>filter : everything, writeQueryFilter);
}

/** The tables and the queries. Lists of hits are nearest first, and a batch crosses to the host once. */
export class WorldView {
)";
    for (const Table& table : all_.tables) {
      const std::string type = "Table<" + row_name(table) + ">";
      out_ << "  protected readonly " << camel(table.name) << "Table: " << type << " = new " << type << "("
           << &table - all_.tables.data() << ");\n";
    }
    out_ << "\n  protected forgetTables(): void {\n";
    for (const Table& table : all_.tables) out_ << "    this." << camel(table.name) << "Table.forget();\n";
    out_ << "  }\n";
    for (const Table& table : all_.tables) {
      out_ << "\n  /** " << camel(table.doc) << " */\n  get " << camel(table.name) << "(): " << row_name(table)
           << "[] {\n    return this." << camel(table.name) << "Table.rows;\n  }\n";
    }
    for (const Query& query : all_.queries) write_query(query);
    out_ << "}\n";
  }

  void write_query(const Query& query) {
    const std::string input = pascal(query.input);
    const auto method = [&](const std::string& name, const std::string& parameter, const char* list, const char* result,
                            const char* function) {
      out_ << "  " << camel(name) << "(" << parameter << ": Like<" << input << ">" << list
           << ", filter: Like<QueryFilter> | null = null): " << result << " {\n    useFilter(filter);\n    return "
           << function << "<" << input << ">(" << query.code << ", <" << input << list << ">" << parameter << ", write"
           << input << ");\n  }\n";
    };
    out_ << "\n  /** " << camel(query.doc) << " */\n";
    method(query.name, query.parameter, "", query.finds_all ? "Hit[]" : "Hit | null",
           query.finds_all ? "all" : "nearest");
    out_ << "\n  /** What `" << camel(query.name) << "` gives, for each of many. */\n";
    method(query.batch_name, "batch", "[]", query.finds_all ? "Hit[][]" : "Array<Hit | null>",
           query.finds_all ? "allOfEach" : "nearestOfEach");
  }

  const Definitions& all_ = definitions();
  /// The names of choices and parts.
  std::set<std::string> used_;
  std::ostringstream out_;
};

}  // namespace

std::string assemblyscript() { return AssemblyScript().text(); }

}  // namespace plinth::bindings
