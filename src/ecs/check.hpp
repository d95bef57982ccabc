// Checks a component against its field table.
#pragma once

#include <entt/entity/fwd.hpp>
#include <memory>

#include "protocol/validate.hpp"

namespace plinth::ecs::detail {

template <class Field>
inline constexpr bool is_plain = std::is_trivially_copyable_v<Field> && !std::is_same_v<Field, entt::entity>;
template <schema::Record Item>
inline constexpr bool is_plain<std::vector<Item>> = is_plain<Item>;

/// Such as "sphere-collider.radius: must be above 0, got -1"; absent when all is well.
/// Entities, and shared data such as meshes, are checked where they are used.
template <schema::Record T>
std::optional<std::string> fault_in(const T& component) {
  std::optional<std::string> fault;
  schema::for_each_field(component, [&]<class Field>(const schema::FieldInfo& info, const Field& member) {
    if constexpr (is_plain<Field>) {
      if (fault) return;
      Field copy = member;
      if (plinth::detail::Verdict problem = plinth::detail::validate(copy, info)) {
        fault = problem->within(info.name).within(T::info.name).field + ": " + problem->reason;
      }
    }
  });
  return fault;
}

/// A length in world units whose default is in metres.
inline float or_metres(std::optional<float> length, float metres, float units_per_metre) {
  return length ? *length : metres * units_per_metre;
}

}  // namespace plinth::ecs::detail
