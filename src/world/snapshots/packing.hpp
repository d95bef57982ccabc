// Lists of the simulation's own structs as words. A packed list is the number of words in an entry, then the entries.
// An entry is its `members()` in order, one word for each number. Members are only ever appended, and those that an
// older writer did not know keep their defaults. Unlike the wire's records, reading one changes no bit.
#pragma once

#include <cmath>

#include "plinth/rows.hpp"
#include "protocol/problem.hpp"
#include "world/digest.hpp"

namespace plinth::detail::snapshot_format {

using Words = std::vector<std::uint32_t>;

/// Calls `visit` with each number in a value.
template <class T, class Visit>
void for_each_number(T& value, Visit& visit) {
  using Bare = std::remove_const_t<T>;
  const auto each = [&](auto&... parts) { (for_each_number(parts, visit), ...); };
  if constexpr (std::is_arithmetic_v<Bare> || std::is_enum_v<Bare>) {
    visit(value);
  } else if constexpr (schema::is_a<Bare, Id>) {
    each(value.value);
  } else if constexpr (std::is_same_v<Bare, Vec3>) {
    each(value.x, value.y, value.z);
  } else if constexpr (std::is_same_v<Bare, Quat>) {
    each(value.x, value.y, value.z, value.w);
  } else if constexpr (std::is_same_v<Bare, Pose>) {
    each(value.position, value.rotation);
  } else if constexpr (std::is_same_v<Bare, Event>) {
    each(value.type, value.a, value.b, value.joint, value.point, value.normal, value.impulse);
  } else if constexpr (HasMembers<Bare>) {
    std::apply([&](auto... member) { each(value.*member...); }, Bare::members());
  } else {
    for (auto& item : value) each(item);
  }
}

template <class T>
std::uint32_t words_in() {
  std::uint32_t count = 0;
  const T blank{};
  auto add = [&](auto /*number*/) { ++count; };
  for_each_number(blank, add);
  return count;
}

template <class T, class Memory>
Words pack(const std::vector<T, Memory>& items) {
  Words words{words_in<T>()};
  words.reserve(1 + items.size() * words.front());
  auto write = [&]<class Number>(Number number) {
    if constexpr (std::is_same_v<Number, float>) {
      words.push_back(std::bit_cast<std::uint32_t>(number));
    } else {
      words.push_back(static_cast<std::uint32_t>(number));
    }
  };
  for (const T& item : items) for_each_number(item, write);
  return words;
}

/// Every float that it gives is finite.
template <class T, class Memory>
Verdict unpack(const Words& words, std::vector<T, Memory>& items) {
  // An entry has at least half of today's words, so a short list cannot demand much memory.
  const std::size_t stride = words.empty() ? 0 : words.front();
  if (stride > words_in<T>() || 2 * stride < words_in<T>() || (words.size() - 1) % stride != 0) {
    return Problem{"", "is not a whole number of entries"};
  }
  items.resize((words.size() - 1) / stride);
  std::span<const std::uint32_t> rest;
  bool sound = true;
  auto read = [&]<class Number>(Number& number) {
    if (rest.empty()) return;
    const std::uint32_t word = rest.front();
    rest = rest.subspan(1);
    if constexpr (std::is_same_v<Number, float>) {
      number = std::bit_cast<float>(word);
      sound &= std::isfinite(number);
    } else {
      number = static_cast<Number>(word);
      sound &= static_cast<std::uint32_t>(number) == word;
    }
  };
  for (std::size_t i = 0; i < items.size(); ++i) {
    rest = std::span(words).subspan(1 + i * stride, stride);
    for_each_number(items[i], read);
    if (!sound) return Problem{"", "has a number that is not finite, or is out of range"}.within(i);
  }
  return {};
}

}  // namespace plinth::detail::snapshot_format
