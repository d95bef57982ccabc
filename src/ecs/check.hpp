// Checks a component against its field table.
#pragma once

#include <algorithm>
#include <entt/entity/fwd.hpp>
#include <memory>

#include "protocol/validate.hpp"

namespace plinth::ecs::detail {

/// As `validate`, for any field of a component, and without changing it.
template <class T>
plinth::detail::Verdict check_value(const T& value, const schema::FieldInfo& info) {
  plinth::detail::Verdict first;
  if constexpr (schema::Record<T>) {
    schema::for_each_field(value, [&](const schema::FieldInfo& own, const auto& member) {
      if (first) return;
      if (plinth::detail::Verdict problem = check_value(member, own)) first = problem->within(own.name);
    });
  } else if constexpr (schema::is_a<T, std::vector>) {
    for (std::size_t i = 0; i < value.size() && !first; ++i) {
      if (plinth::detail::Verdict problem = check_value(value[i], info)) first = problem->within(i);
    }
  } else if constexpr (!std::is_same_v<T, entt::entity> && !std::is_same_v<T, std::string> &&
                       !schema::is_a<T, std::shared_ptr>) {
    T copy = value;
    first = plinth::detail::validate(copy, info);
  }
  return first;
}

/// Such as "sphere-collider.radius: must be above 0, got -1"; absent when all is well.
/// Entities, and shared data such as meshes, are checked where they are used.
template <schema::Record T>
std::optional<std::string> fault_in(const T& component) {
  plinth::detail::Verdict problem = check_value(component, {});
  if (!problem) return {};
  const plinth::detail::Problem placed = problem->within(T::info.name);
  return placed.field + ": " + placed.reason;
}

/// As `==`, but records are compared by their field tables.
template <class T>
bool same_value(const T& a, const T& b) {
  if constexpr (schema::Record<T>) {
    return std::apply([&](const auto&... field) { return (same_value(a.*field.member, b.*field.member) && ...); },
                      schema::fields_of<T>);
  } else if constexpr (schema::is_a<T, std::vector>) {
    return std::ranges::equal(a, b, same_value<typename T::value_type>);
  } else if constexpr (schema::is_a<T, std::optional>) {
    return a && b ? same_value(*a, *b) : a.has_value() == b.has_value();
  } else {
    return a == b;
  }
}

/// A length in world units whose default is in metres.
inline float or_metres(std::optional<float> length, float metres, float units_per_metre) {
  return length ? *length : metres * units_per_metre;
}

}  // namespace plinth::ecs::detail
