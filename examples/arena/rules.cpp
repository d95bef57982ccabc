#include "rules.hpp"

#include <algorithm>

namespace arena {
namespace {

struct SurfaceTraits {
  std::string_view name;
  /// The share of a new bullet's energy that it takes to go through.
  float stopping_power;
};

/// By `Surface`.
constexpr std::array<SurfaceTraits, 7> surface_traits{
    {{"flesh", 1}, {"grass", 1}, {"gravel", 1}, {"stone", 1}, {"glass", 0.1F}, {"wood", 0.6F}, {"concrete", 1}}};

}  // namespace

std::string_view name_of(Surface surface) { return surface_traits.at(surface).name; }

void steer_player(World& world, const Input& input) {
  constexpr float jump_speed = 5.5F;
  command(world, MoveCharacter{player, {input.walk.x, input.jump ? jump_speed : 0, input.walk.z}});
  command(world, SetCharacterHeight{player, input.crouch ? 0.25F : player_at_start.half_height});
}

Vec3 player_eye(const World& world) {
  const CharacterState state = world.character_state(player).value();
  return state.position + Vec3{0, state.half_height, 0};
}

std::vector<Impact> trace_bullet(const Queries& scene, const Ray& ray) {
  std::array<Hit, 12> hits;
  const std::size_t found = scene.raycast_all(ray, hits, {.exclude = player});
  std::vector<Impact> impacts;
  float energy = 1;
  for (const Hit& hit : std::span(hits).first(std::min(found, hits.size()))) {
    impacts.push_back({hit.body, static_cast<Surface>(hit.surface), hit.point});
    energy -= surface_traits.at(hit.surface).stopping_power;
    if (energy <= 0) break;
  }
  return impacts;
}

bool hits_runner(std::span<const Impact> impacts) { return !impacts.empty() && impacts.back().body == runner; }

}  // namespace arena
