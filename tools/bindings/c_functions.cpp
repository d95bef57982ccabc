// Writes the C function of each query and table: its prototype, and its body in the library.
#include <sstream>

#include "definitions.hpp"

namespace plinth::bindings {
namespace {

struct Prototype {
  /// Empty when the one before it says it all.
  std::string doc;
  /// From its name on.
  std::string signature;
  std::string body;
};

const std::string filter_parameters = "const plinth_query_filter* filter, size_t filter_size, ";

Prototype single(const Query& query) {
  const std::string start = "plinth_queries_" + query.name + "(const plinth_queries* queries, const plinth_" +
                            query.input + "* " + query.parameter + ", " + filter_parameters;
  const std::string arguments = "(queries, " + std::to_string(query.code) + ", " + query.parameter + ", sizeof *" +
                                query.parameter + ", filter, filter_size, ";
  if (!query.finds_all) return {query.doc, start + "plinth_hit* hit)", "ask_nearest" + arguments + "hit)"};
  return {query.doc, start + "plinth_hit* hits, size_t capacity, size_t* count)",
          "plinth_queries_ask" + arguments + "hits, nullptr, capacity, count)"};
}

Prototype batch(const Query& query) {
  return {"",
          "plinth_queries_" + query.batch_name + "(const plinth_queries* queries, const plinth_" + query.input +
              "* batch, size_t count, " + filter_parameters + "plinth_hit* hits, uint32_t* surfaces, size_t capacity" +
              (query.finds_all ? ", uint32_t* counts)" : ")"),
          "plinth_queries_ask_batch(queries, " + std::to_string(query.code) +
              ", batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, " +
              (query.finds_all ? "counts)" : "nullptr)")};
}

Prototype table_function(const Table& table) {
  const std::string item = table.row.name.empty() ? "uint32_t" : "plinth_" + table.row.name;
  return {table.doc,
          "plinth_world_" + table.name + "(const plinth_world* world, const " + item + "** items, size_t* count)",
          "lend(items, count, [&] { return need(world, \"world\").read()." + table.name + "(); })"};
}

std::vector<Prototype> functions() {
  std::vector<Prototype> all;
  for (const Table& table : definitions().tables) all.push_back(table_function(table));
  for (const Query& query : definitions().queries) all.insert(all.end(), {single(query), batch(query)});
  return all;
}

}  // namespace

std::string c_prototypes() {
  std::ostringstream out;
  out << "/* plinth/plinth.h gives the rules for tables, queries and batches. */\n"
         "#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
  for (const Prototype& function : functions()) {
    if (!function.doc.empty()) out << "\n/* " << function.doc << " */\n";
    out << "PLINTH_API plinth_status " << function.signature << ";\n";
  }
  out << "\n#ifdef __cplusplus\n}\n#endif\n\n";
  return out.str();
}

std::string c_functions() {
  std::ostringstream out;
  out << "// Generated from the definitions of queries and tables; do not edit.\n// clang-format off\n"
         "#include \"capi/handles.hpp\"\n\nusing namespace plinth::capi;\n\n";
  for (const Prototype& function : functions()) {
    out << "plinth_status " << function.signature << " {\n  return " << function.body << ";\n}\n\n";
  }
  out << "std::span<const std::byte> plinth::capi::table_of(const World& world, plinth_table table) {\n"
         "  switch (table) {\n";
  std::size_t code = 0;
  for (const Table& table : definitions().tables) {
    out << "    case " << code++ << ": return std::as_bytes(world." << table.name << "());\n";
  }
  out << "    default: throw Error(\"table: is not a PLINTH_TABLE_ value\");\n  }\n}\n";
  return out.str();
}

}  // namespace plinth::bindings
