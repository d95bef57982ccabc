#include "script/entities/runs.hpp"

namespace plinth::script {
namespace {

/// Empty unless it is an op on an entity.
std::string_view name_of(Value op) {
  const std::optional<Value> name = op.is(Kind::object) && op.find("entity") ? op.find("op") : std::nullopt;
  return name && name->is(Kind::string) ? name->string() : std::string_view{};
}

}  // namespace

OpRuns::OpRuns(std::optional<Value> ops) {
  if (!ops) return;
  for (const Value op : *ops) ops_.push_back(op);
  std::string_view following;
  for (std::size_t index = ops_.size(), end = index; index-- > 0;) {
    const std::string_view name = name_of(ops_[index]);
    if (name != following) end = index + 1;
    if (!name.empty()) runs_.try_emplace(name.data(), index, end);
    following = name;
  }
}

std::span<const Value> OpRuns::from(Value op) const {
  const auto [first, end] = runs_.at(name_of(op).data());
  return std::span(ops_).subspan(first, end - first);
}

}  // namespace plinth::script
