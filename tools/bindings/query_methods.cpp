// Writes the C++ members for each query.
#include <sstream>

#include "definitions.hpp"

namespace plinth::bindings {
namespace {

void single(std::ostream& out, const Query& query) {
  const std::string input = "const " + pascal(query.input) + "& " + query.parameter;
  out << "  /// " << query.doc << "\n";
  if (query.finds_all) {
    out << "  std::size_t " << query.name << "(" << input
        << ", std::span<Hit> hits, const QueryFilter& filter = {}) const {\n"
        << "    return self().ask(" << query.code << ", bytes_of(" << query.parameter << "), hits, filter);\n  }\n";
  } else {
    out << "  [[nodiscard]] std::optional<Hit> " << query.name << "(" << input
        << ", const QueryFilter& filter = {}) const {\n"
        << "    return nearest(" << query.code << ", bytes_of(" << query.parameter << "), filter);\n  }\n";
  }
}

void batch(std::ostream& out, const Query& query) {
  out << "  void " << query.batch_name << "(std::span<const " << pascal(query.input) << "> batch, std::span<Hit> hits, "
      << (query.finds_all ? "std::span<std::uint32_t> counts, " : "") << "const QueryFilter& filter = {}) const {\n"
      << "    self().ask_batch(" << query.code << ", std::as_bytes(batch), hits, "
      << (query.finds_all ? "counts" : "{}") << ", filter);\n  }\n\n";
}

}  // namespace

std::string query_methods() {
  std::ostringstream out;
  out << R"(// Generated from plinth/query_types.hpp; do not edit. The members of `Queries`, natively and in a guest.
// clang-format off
#pragma once

#include "plinth/query_types.hpp"

namespace plinth::detail {

/// A member that returns a size writes the nearest hits that fit, nearest first, and returns how many there are.
///
/// A batch runs on all threads and equals the single calls. Without `counts`, each query has one place in `hits`, whose
/// `body` is 0 for a miss. With it, each has `hits.size() / batch.size()` places, and a count that may be more.
template <class Queries>
class QueryMethods {  // NOLINT(bugprone-crtp-constructor-accessibility): a guest's `Queries` is an aggregate
 public:
)";
  for (const Query& query : definitions().queries) {
    single(out, query);
    batch(out, query);
  }
  out << R"( private:
  [[nodiscard]] const Queries& self() const { return static_cast<const Queries&>(*this); }
  template <class Input>
  static std::span<const std::byte> bytes_of(const Input& input) {
    return {reinterpret_cast<const std::byte*>(&input), sizeof input};
  }
  [[nodiscard]] std::optional<Hit> nearest(std::uint32_t code, std::span<const std::byte> input, const QueryFilter& filter) const {
    Hit hit;
    return self().ask(code, input, {&hit, 1}, filter) != 0 ? std::optional(hit) : std::nullopt;
  }
};

}  // namespace plinth::detail
)";
  return out.str();
}

}  // namespace plinth::bindings
