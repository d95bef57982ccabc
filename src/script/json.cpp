#include "script/json.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "protocol/problem.hpp"
#include "script/json_text.hpp"

namespace plinth::script {
namespace {

constexpr std::size_t longest_quote = 200;

/// Lower case and without separators, so that `halfExtents` is `half_extents`.
std::string folded(std::string_view name) {
  std::string text;
  for (const char c : name) {
    if (c != '_' && c != '-' && c != ' ') text.push_back(c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c);
  }
  return text;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), last(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

std::string shortened(std::string_view text) {
  return std::string(text.substr(0, longest_quote)) + (text.size() > longest_quote ? "..." : "");
}

}  // namespace

std::optional<std::string_view> nearest(std::string_view given, std::span<const std::string_view> names) {
  const std::string typed = folded(given.substr(0, longest_quote));
  std::optional<std::string_view> best;
  std::size_t best_score = SIZE_MAX;
  for (const std::string_view name : names) {
    const std::string candidate = folded(name.substr(0, longest_quote));
    const auto [shorter, longer] = std::minmax({typed.size(), candidate.size()});
    const std::size_t distance = edit_distance(typed, candidate);
    const bool typo = distance <= std::max<std::size_t>(1, longer / 3) && distance < shorter;
    const bool part = shorter >= 3 && distance == longer - shorter &&
                      (candidate.find(typed) != std::string::npos || typed.find(candidate) != std::string::npos);
    // Any typo is likelier than a name that only holds the other, such as "pos" for "position".
    const std::size_t score = typo ? distance : distance + longest_quote;
    if ((typo || part) && score < best_score) {
      best = name;
      best_score = score;
    }
  }
  return best;
}

std::string suggestion(std::string_view given, std::span<const std::string_view> names) {
  if (const std::optional<std::string_view> name = nearest(given, names)) {
    return "; did you mean " + in_quotes(*name) + "?";
  }
  constexpr std::size_t most_listed = 40;
  std::string text;
  for (const std::string_view name : names.first(std::min(names.size(), most_listed))) {
    text += (text.empty() ? "; expected one of " : ", ") + shortened(name);
  }
  return names.size() > most_listed ? text + ", ..." : text;
}

std::string in_quotes(std::string_view text) { return to_json(std::string_view(shortened(text))); }

std::size_t Value::choice(std::span<const std::string_view> names, std::string_view what) const {
  const auto match = std::ranges::find(names, string());
  if (match == names.end())
    fail("unknown " + std::string(what) + " " + in_quotes(string()) + suggestion(string(), names));
  return static_cast<std::size_t>(match - names.begin());
}

std::optional<Value> Value::find(std::string_view name) const {
  expect(Kind::object);
  for (const Value member : *this) {
    if (member.key() == name) return member;
  }
  return {};
}

std::string Value::place() const {
  std::string text;
  for (Value outer = document_->root(); outer.index_ != index_;) {
    const auto [inner, position] = outer.child_holding(index_);
    if (outer.is(Kind::array)) {
      text += "[" + std::to_string(position) + "]";
    } else {
      const std::string key = in_quotes(inner.key());
      text += (text.empty() ? "" : ".") + key.substr(1, key.size() - 2);
    }
    outer = inner;
  }
  return text;
}

std::pair<Value, std::size_t> Value::child_holding(std::uint32_t index) const {
  const auto [entry, fresh] = document_->children_.try_emplace(index_);
  std::vector<std::uint32_t>& children = entry->second;
  if (fresh) {
    for (const Value child : *this) children.push_back(child.index_);
  }
  const auto holder = std::ranges::upper_bound(children, index) - 1;
  return {Value(*document_, *holder), static_cast<std::size_t>(holder - children.begin())};
}

std::string Value::message(std::string_view reason, std::string_view field) const {
  detail::Problem problem{std::string(field), ""};
  const std::string outer = place();
  const std::string& where = outer.empty() ? problem.field : problem.within(outer).field;
  const std::string_view first_name = field.substr(0, field.find_first_of(".["));
  const Value nearest_value = is(Kind::object) ? find(first_name).value_or(*this) : *this;
  return document_->name() + ": " + (where.empty() ? "" : where + ": ") + std::string(reason) + " (line " +
         std::to_string(nearest_value.node().line) + ")";
}

void Value::fail(std::string_view reason) const { throw Error(message(reason)); }

std::string Value::describe() const {
  switch (kind()) {
    case Kind::null:
      return "null";
    case Kind::boolean:
      return boolean() ? "true" : "false";
    case Kind::number:
      return "the number " + detail::to_text(number());
    case Kind::string:
      return "the string " + in_quotes(string());
    case Kind::array:
      return "a list of " + std::to_string(size());
    case Kind::object:
      break;
  }
  return "an object";
}

void Value::fail_kind(Kind wanted) const {
  constexpr std::array<std::string_view, 6> kinds{"null",     "true or false", "a number",
                                                  "a string", "a list",        "an object"};
  std::string reason = "must be " + std::string(kinds.at(static_cast<std::size_t>(wanted))) + ", got " + describe();
  if (is(Kind::string)) {
    const std::string_view text = string();
    const bool numeric = text.find_first_of("0123456789") != std::string_view::npos &&
                         text.find_first_not_of("0123456789+-.eE ") == std::string_view::npos;
    if ((wanted == Kind::number && numeric) || (wanted == Kind::boolean && (text == "true" || text == "false"))) {
      reason += "; remove the quotes";
    }
  }
  fail(reason);
}

}  // namespace plinth::script
