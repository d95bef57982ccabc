#include "protocol/validate.hpp"

#include <cstdio>

#include "plinth/math.hpp"

namespace plinth::detail {

std::string to_text(double number) {
  std::array<char, 32> text{};
  const bool whole = std::fabs(number) < 1e10 && number == std::floor(number);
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
  constexpr float smallest_scale = 1e-5F;
  const std::array parts{value.x, value.y, value.z};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (Verdict problem = check_number(parts[i], range)) return problem->within(i);
    if (range.zero == schema::Range::Zero::not_any && std::fabs(parts[i]) < smallest_scale) {
      return Problem{"", "must be at least " + to_text(smallest_scale) + " from 0, got " + to_text(parts[i])}.within(i);
    }
  }
  if (range.zero == schema::Range::Zero::not_all && dot(value, value) < 1e-24F) return Problem{"", "must not be zero"};
  return {};
}

Verdict check_interval(Interval value, const schema::Range& range) {
  if (Verdict problem = check_number(value.low, range)) return problem->within(0);
  if (Verdict problem = check_number(value.high, range)) return problem->within(1);
  if (value.low <= value.high) return {};
  return Problem{"", "must go from low to high, got " + to_text(value.low) + " then " + to_text(value.high)};
}

Verdict check_rotation(Quat& value) {
  const float squared = dot(value, value);
  if (!(squared > 0.9F && squared < 1.1F)) {
    return Problem{"", "must be a unit quaternion [x, y, z, w], got length " + to_text(std::sqrt(squared))};
  }
  // A quaternion that is already unit keeps its bits, so a row can be fed back unchanged.
  if (std::fabs(squared - 1) > 1e-6F) value = normalized(value);
  return {};
}

}  // namespace plinth::detail
