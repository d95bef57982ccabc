// PLACEHOLDER
#include "world/handlers.hpp"

namespace plinth::detail {

Verdict handle(Simulation& /*world*/, const SetJointTarget& /*command*/) { return Problem{"id", "is not built yet"}; }

}  // namespace plinth::detail
