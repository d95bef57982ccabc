// The default car, and a driver's controls as commands.
#pragma once

#include "scene/timeline.hpp"

namespace plinth::playground {

/// The id of the car that the playground adds.
inline constexpr BodyId default_car{max_id};

/// Null if the body is not an enabled vehicle.
[[nodiscard]] const VehicleRow* vehicle_row(const World& world, BodyId id);

/// Adds the commands that place, drive and park vehicles.
void add_driving(const World& world, const StepInput& input, Commands& commands);

}  // namespace plinth::playground
