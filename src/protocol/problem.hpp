#pragma once

#include <optional>
#include <string>

#include "plinth/types.hpp"

namespace plinth::detail {

/// What is wrong with some input, and where in it.
struct Problem {
  std::string field;
  std::string reason;

  /// Puts the name of the enclosing field, or an index such as "[2]", in front of the place.
  Problem& within(std::string_view outer) {
    field = std::string(outer) + (field.empty() || field.front() == '[' ? "" : ".") + field;
    return *this;
  }
  Problem& within(std::size_t index) { return within("[" + std::to_string(index) + "]"); }

  [[noreturn]] void raise(std::string_view place) { throw Error(within(place).field + ": " + reason); }
};

/// The result of a check: empty if it passed.
using Verdict = std::optional<Problem>;

/// A number as a message shows it.
std::string to_text(double number);

}  // namespace plinth::detail
