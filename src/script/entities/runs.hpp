// Finds ops of one kind that stand in a row, which can then reach the world together.
#pragma once

#include "script/json.hpp"

namespace plinth::script {

class OpRuns {
 public:
  /// `ops` need not have been checked.
  explicit OpRuns(std::optional<Value> ops);

  /// `op`, which names an `entity`, and those like it that follow.
  [[nodiscard]] std::span<const Value> from(Value op) const;

 private:
  std::vector<Value> ops_;
  /// Where the run from each op starts and ends in `ops_`. An op goes by where the document keeps its name.
  std::map<const char*, std::pair<std::size_t, std::size_t>> runs_;
};

}  // namespace plinth::script
