// Worlds, answers and recordings as text. Link `plinth::script`.
#pragma once

#include <iosfwd>

#include "plinth/recording.hpp"

namespace plinth {

/// The JSON lines of `plinth run --json`, without the line break. `extra` is more members, each after a comma.
[[nodiscard]] std::string state_line(const World& world, std::string_view extra = {});
[[nodiscard]] std::string query_line(std::string_view op, std::span<const Hit> hits);
[[nodiscard]] std::string refusal_line(std::size_t index, std::string_view message);

/// Writes a script that does what a recording did, one op a line. Returns warnings of what it could not carry over.
std::vector<std::string> write_script(const Recording& recording, std::ostream& out,
                                      const std::shared_ptr<Executor>& executor = make_thread_pool());

/// Where two recordings part.
struct Difference {
  /// The first step that the two do not share.
  std::uint64_t step = 0;
  /// Sentences that name the command, or the body and field. They call the recordings A and B.
  std::vector<std::string> details{};
};

/// Compares from the first step that both hold. Empty when they do the same. Throws `Error` if they share no step.
[[nodiscard]] std::optional<Difference> first_difference(
    const Recording& a, const Recording& b, const std::shared_ptr<Executor>& executor = make_thread_pool());

}  // namespace plinth
