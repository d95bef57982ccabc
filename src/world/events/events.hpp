#pragma once

#include "plinth/rows.hpp"
#include "world/part.hpp"

namespace plinth::detail {

/// What happened in the last step. Any part adds to it, in the order that the step gives them.
class Events final : public Part {
 public:
  using Saved = std::vector<Event>;

  void clear() { events_.clear(); }
  void add(const Event& event) { events_.push_back(event); }
  [[nodiscard]] std::span<const Event> all() const { return events_; }

  void save(SavedState& state) override;
  void restore(const SavedState& state) override;

 private:
  Saved events_;
};

}  // namespace plinth::detail
