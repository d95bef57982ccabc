// The rules of the game, which the client and the server both run.
#pragma once

#include <map>
#include <plinth/plinth.hpp>

namespace arena {

using namespace plinth;

/// One step of the world.
using Tick = std::uint64_t;

/// The player walks down one side of a street, and shoots through its fence at the runner on the other.
inline constexpr BodyId player{1}, runner{2};
inline constexpr AddCharacter player_at_start{.id = player, .position = {2, 0.9F, 2}};
inline constexpr AddCharacter runner_at_start{.id = runner, .position = {4, 0.9F, 10}};

/// This game's surface numbers. A character's is always 0.
enum Surface : std::uint16_t { flesh, grass, gravel, stone, glass, wood, concrete };
std::string_view name_of(Surface surface);

/// Everything that steers the player in one tick.
struct Input {
  /// m/s
  Vec3 walk{};
  bool jump = false;
  bool crouch = false;
};

/// Where a bullet leaves a mark.
struct Impact {
  BodyId body{};
  Surface surface = flesh;
  Vec3 point{};
};

/// Throws `Error` if the world refuses the command, which in this game is a bug.
template <CommandType T>
void command(World& world, const T& order) {
  for (const Refusal& refusal : world.apply(order)) throw Error(refusal.message());
}

void steer_player(World& world, const Input& input);
Vec3 player_eye(const World& world);

/// Follows a bullet of the player's through all that it pierces. `scene` is a world, or a rewound one.
std::vector<Impact> trace_bullet(const Queries& scene, const Ray& ray);
bool hits_runner(std::span<const Impact> impacts);

}  // namespace arena
