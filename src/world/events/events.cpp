#include "world/events/events.hpp"

#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

void Events::save(SavedState& state) { state.events = state_; }

void Events::restore(const SavedState& state) { state_ = state.events; }

}  // namespace plinth::detail
