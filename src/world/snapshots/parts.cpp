// The stored forms of the surfaces of events, of pair rules and of vehicles.
#include "world/snapshots/format.hpp"

namespace plinth::detail::snapshot_format {

void store_parts(const SavedState& /*state*/, StoredWorld& /*out*/) {}

void load_parts(const StoredWorld& /*stored*/, const std::map<BodyId, Slot>& /*slots*/, SavedState& out) {
  out.events.surfaces.resize(out.events.events.size());
}

}  // namespace plinth::detail::snapshot_format
