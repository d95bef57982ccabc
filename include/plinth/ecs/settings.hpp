// Units, layers and ids of the component layer.
#pragma once

#include "plinth/schema.hpp"

namespace plinth::ecs {

struct Settings {
  float units_per_metre = 1;
  std::vector<std::uint32_t> layer_masks{};
  std::uint32_t first_id = 1;

  static constexpr schema::RecordInfo info{0, "physics", "How components are translated for the world."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("units_per_metre", &Settings::units_per_metre, Range{"", 1e-3, 1e4},
              "Scales lengths and speeds. Directions, masses, forces and the world's own settings stay in SI."),
        field("layer_masks", &Settings::layer_masks, any,
              "For each of up to 32 layers, a bit for each that it meets; all, if absent. Both sides must agree."),
        field("first_id", &Settings::first_id, Range{"", 1, max_id},
              "Entities take free body and joint ids from here up."),
    };
  }
};

}  // namespace plinth::ecs
