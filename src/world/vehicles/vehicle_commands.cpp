// PLACEHOLDER
#include "world/handlers.hpp"

namespace plinth::detail {

Verdict handle(Simulation& /*world*/, const AddVehicle& /*command*/) { return Problem{"id", "is not built yet"}; }
Verdict handle(Simulation& /*world*/, const DriveVehicle& /*command*/) { return Problem{"id", "is not built yet"}; }
Verdict handle(Simulation& /*world*/, const RemoveVehicle& /*command*/) { return Problem{"id", "is not built yet"}; }
Verdict handle(Simulation& /*world*/, const SetPairCollision& /*command*/) { return Problem{"a", "is not built yet"}; }
Verdict handle(Simulation& /*world*/, const SetBodyAwake& /*command*/) { return Problem{"id", "is not built yet"}; }

}  // namespace plinth::detail

namespace plinth {

std::span<const VehicleRow> World::vehicles() const { return {}; }
std::span<const WheelRow> World::wheels() const { return {}; }
std::optional<AddVehicle> World::inspect_vehicle(BodyId /*id*/) const { return std::nullopt; }
std::vector<SetPairCollision> World::pair_rules() const { return {}; }

}  // namespace plinth
