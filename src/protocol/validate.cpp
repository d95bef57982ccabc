#include "protocol/validate.hpp"

#include <cstdio>

#include "plinth/math.hpp"

namespace plinth::detail {

std::string to_text(double number) {
  std::array<char, 32> text{};
  // Whole numbers below this, which include every 32-bit id, are written in full rather than with an exponent.
  constexpr double largest_in_full = 1e10;
  const bool whole = std::fabs(number) < largest_in_full && number == std::floor(number);
  std::snprintf(text.data(), text.size(), whole ? "%.0f" : "%g", number);
  return text.data();
}

Problem out_of_range(double value, const schema::Range& range) {
  const std::string got = ", got " + to_text(value);
  if (!std::isfinite(value)) return {"", "must be a finite number" + got};
  if (value > range.max) {
    return {"", "must be at most " + to_text(range.max) + got + (range.unit == "rad" ? "; angles are in radians" : "")};
  }
  if (value <= 0 && range.min > 0) return {"", "must be above 0" + got};
  return {"", "must be at least " + to_text(range.min) + got};
}

Problem unknown_choice(std::uint32_t value, std::size_t count) {
  return {"", "must be one of the choices 0 to " + std::to_string(count - 1) + ", got " + std::to_string(value)};
}

Verdict check_vector(Vec3 value, const schema::Range& range) {
  // Shapes divide by their scale, and Jolt refuses one that is nearly zero.
  constexpr float smallest_scale = 1e-5F;
  // A direction shorter than 1e-12 counts as zero, which keeps its squared length far from underflow.
  constexpr float least_length_squared = 1e-24F;
  const std::array parts{value.x, value.y, value.z};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (Verdict problem = check_number(parts[i], range)) return problem->within(i);
    if (range.zero == schema::Range::Zero::not_any && std::fabs(parts[i]) < smallest_scale) {
      return Problem{"", "must be at least " + to_text(smallest_scale) + " from 0, got " + to_text(parts[i])}.within(i);
    }
  }
  if (range.zero == schema::Range::Zero::not_all && dot(value, value) < least_length_squared)
    return Problem{"", "must not be zero"};
  return {};
}

Verdict check_interval(Interval value, const schema::Range& range) {
  if (Verdict problem = check_number(value.low, range)) return problem->within(0);
  if (Verdict problem = check_number(value.high, range)) return problem->within(1);
  if (value.low <= value.high) return {};
  return Problem{"", "must go from low to high, got " + to_text(value.low) + " then " + to_text(value.high)};
}

Verdict check_rotation(Quat& value) {
  // Bounds on the squared length. They admit a quaternion written with few digits, and refuse one that is a mistake.
  constexpr float least_squared = 0.9F;
  constexpr float most_squared = 1.1F;
  // A squared length this near 1 is unit, but for a few float roundings.
  constexpr float unit_tolerance = 1e-6F;
  const float squared = dot(value, value);
  if (!(squared > least_squared && squared < most_squared)) {
    return Problem{"", "must be a unit quaternion [x, y, z, w], got length " + to_text(std::sqrt(squared))};
  }
  // A quaternion that is already unit keeps its bits, so a row can be fed back unchanged.
  if (std::fabs(squared - 1) > unit_tolerance) value = normalized(value);
  return {};
}

}  // namespace plinth::detail
