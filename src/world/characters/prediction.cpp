// PLACEHOLDER
#include "world/handlers.hpp"

namespace plinth {

namespace detail {
Verdict handle(Simulation& /*world*/, const StepCharacter& /*command*/) { return Problem{"id", "is not built yet"}; }
Verdict handle(Simulation& /*world*/, const SetCharacterState& /*command*/) {
  return Problem{"id", "is not built yet"};
}
}  // namespace detail

std::optional<CharacterState> World::character_state(BodyId /*id*/) const { return std::nullopt; }
std::span<const FootingRow> World::footings() const { return {}; }

}  // namespace plinth
