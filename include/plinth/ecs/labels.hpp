// What scenes say of an entity for people's sake. Physics reads none of it.
#pragma once

#include <string>

#include "plinth/schema.hpp"

namespace plinth::ecs {

struct Name {
  std::string text{};
};

struct Tint {
  /// sRGB, 0 to 1.
  Vec3 color{1, 1, 1};

  static constexpr schema::RecordInfo info{0, "tint", "How viewers draw an entity, and its children that have none."};
  static constexpr auto fields() {
    return std::tuple{schema::required("color", &Tint::color, schema::fraction, "Red, green and blue, in sRGB.")};
  }
};

}  // namespace plinth::ecs
