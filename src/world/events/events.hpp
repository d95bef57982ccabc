#pragma once

#include "plinth/rows.hpp"
#include "world/part.hpp"

namespace plinth::detail {

/// The events of the last step, in the order in which the parts added them.
class Events final : public Part {
 public:
  struct Saved {
    Array<Event> events;
    Array<EventSurfaces> surfaces;
  };

  void clear() {
    state_.events.clear();
    state_.surfaces.clear();
  }
  void add(const Event& event, EventSurfaces surfaces = {}) {
    state_.events.push_back(event);
    state_.surfaces.push_back(surfaces);
  }
  [[nodiscard]] std::span<const Event> all() const { return state_.events; }
  [[nodiscard]] std::span<const EventSurfaces> surfaces() const { return state_.surfaces; }

  void save(SavedState& state) override;
  void restore(const SavedState& state) override;

 private:
  Saved state_;
};

}  // namespace plinth::detail
