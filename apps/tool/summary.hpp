// What a person wants to know after a run.
#pragma once

#include <array>
#include <chrono>
#include <functional>

#include "plinth/world.hpp"

namespace plinth::tool {

/// Topics of the notes in the tool's recordings. Each holds what the entities add to a state line.
inline constexpr std::string_view state_topic = "plinth.state";
inline constexpr std::string_view read_topic = "plinth.read";

class Summary {
 public:
  using Clock = std::chrono::steady_clock;
  using Rows = std::vector<std::pair<std::string, std::string>>;
  using BodyNamer = std::function<std::string(BodyId)>;

  void count_step(const World& world, const StepReport& report, Clock::duration time);
  /// `more` goes before the hash. `name_of` may be empty.
  void print(const std::string& title, const World& world, const Rows& more, const BodyNamer& name_of) const;

 private:
  [[nodiscard]] std::string events() const;

  std::uint64_t steps_ = 0, dropped_events_ = 0;
  Clock::duration total_time_{}, longest_time_{};
  std::array<std::uint64_t, names_of(EventType{}).size()> events_{};
};

/// Such as "1 step" or "3 steps".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view one, std::string_view many);
/// "7", or "7 (Door)".
[[nodiscard]] std::string body_label(BodyId id, const Summary::BodyNamer& name_of);

}  // namespace plinth::tool
