#pragma once

#include "assets/level/description.hpp"

namespace plinth::assets {

struct PlacedWheel {
  std::uint32_t node = 0;
  const WheelDescription* wheel = nullptr;
  /// In the chassis's space, in metres.
  Placement placement{};
};

/// The command that comes nearest to some wheels under a chassis of `mass` kg. Warns of what it approximates.
[[nodiscard]] AddVehicle plan_vehicle(Reading& reading, const Scene& scene, const FromNode<AddBody>& chassis,
                                      float mass, std::span<const PlacedWheel> wheels);

}  // namespace plinth::assets
