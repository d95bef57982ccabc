// Checks values against their field tables, normalises nearly unit quaternions, and turns -0 into 0.
#pragma once

#include "plinth/schema.hpp"
#include "protocol/problem.hpp"

namespace plinth::detail {

Problem out_of_range(double value, const schema::Range& range);
Problem unknown_choice(std::uint32_t value, std::size_t count);

inline Verdict check_number(double value, const schema::Range& range) {
  // Limits are compared as floats, so that a float written as the limit passes.
  if (value >= static_cast<float>(range.min) && value <= static_cast<float>(range.max)) return {};
  return out_of_range(value, range);
}
Verdict check_vector(Vec3 value, const schema::Range& range);
Verdict check_interval(Interval value, const schema::Range& range);
Verdict check_rotation(Quat& value);

/// JSON and JavaScript make and lose -0 by accident, and it must not change a hash. Adding 0 to it gives 0.
inline void drop_negative_zeros(float& value) { value += 0.0F; }
inline void drop_negative_zeros(Vec3& value) { value = {value.x + 0.0F, value.y + 0.0F, value.z + 0.0F}; }
inline void drop_negative_zeros(Interval& value) { value = {value.low + 0.0F, value.high + 0.0F}; }
inline void drop_negative_zeros(Quat& value) {
  value = {value.x + 0.0F, value.y + 0.0F, value.z + 0.0F, value.w + 0.0F};
}

template <schema::Record T>
Verdict validate(T& record);

template <class T>
Verdict validate(T& value, const schema::FieldInfo& info) {
  if constexpr (requires { drop_negative_zeros(value); }) drop_negative_zeros(value);
  if constexpr (std::is_same_v<T, bool>) {
    return {};
  } else if constexpr (std::is_arithmetic_v<T>) {
    return check_number(value, info.range);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    return check_vector(value, info.range);
  } else if constexpr (std::is_same_v<T, Interval>) {
    return check_interval(value, info.range);
  } else if constexpr (std::is_same_v<T, Quat>) {
    return check_rotation(value);
  } else if constexpr (schema::is_a<T, Id>) {
    constexpr double highest = std::is_same_v<T, ShapeId> ? schema::any.max : max_id;
    return check_number(value.value, {"", info.required ? 1.0 : 0.0, highest});
  } else if constexpr (schema::Enum<T>) {
    const auto number = static_cast<std::uint32_t>(value);
    return number < names_of(value).size() ? Verdict{} : unknown_choice(number, names_of(value).size());
  } else if constexpr (schema::is_a<T, std::optional>) {
    return value ? validate(*value, info) : Verdict{};
  } else if constexpr (schema::is_a<T, std::vector>) {
    for (std::size_t i = 0; i < value.size(); ++i) {
      if (Verdict problem = validate(value[i], info)) return problem->within(i);
    }
    return {};
  } else if constexpr (schema::is_a<T, std::variant>) {
    return std::visit([](auto& record) { return validate(record); }, value);
  } else {
    return validate(value);
  }
}

/// Does nothing once `first` has a problem. All records share its code for each type of field.
template <class T>
void validate_field(T& member, const schema::FieldInfo& info, Verdict& first) {
  if (first) return;
  if (Verdict problem = validate(member, info)) first = problem->within(info.name);
}

template <schema::Record T>
Verdict validate(T& record) {
  Verdict first;
  schema::for_each_field(record,
                         [&](const schema::FieldInfo& info, auto& member) { validate_field(member, info, first); });
  return first;
}

/// A checked copy of an argument. Throws `Error` naming the record and the field.
template <schema::Record T>
T validated(T record) {
  if (Verdict problem = validate(record)) problem->raise(T::info.name);
  return record;
}

}  // namespace plinth::detail
