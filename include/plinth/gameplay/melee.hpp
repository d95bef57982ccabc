// A beat says when, the world says what was there, and the damage bus says what that does.
#pragma once

#include "plinth/ecs/transform.hpp"

namespace plinth::gameplay {

/// The moments of a swing. A clip's events of these names are its beats.
enum class Beat : std::uint8_t { attack_start, hit, attack_end };
constexpr std::array<std::string_view, 3> names_of(Beat /*tag*/) { return {"attack-start", "hit", "attack-end"}; }

namespace detail {
/// What a live swing remembers.
struct Swing {
  std::vector<entt::entity> reached{};
  /// Where the anchor has been in the world since the last `hit`; before the first, only its latest place.
  std::vector<Vec3> path{};
  /// Where the attacker was at the end of that path.
  Vec3 origin{};
  bool had_hit_beat = false;
};
}  // namespace detail

struct MeleeAttack {
  std::optional<float> radius{};
  float damage = 25;
  std::uint32_t layers = 0;
  entt::entity anchor = entt::null;
  bool blocked_by_cover = false;

  /// The live swing, or 0.
  std::uint32_t attack_id = 0;
  /// How many targets the live or last swing landed on.
  std::uint32_t hit_count = 0;
  detail::Swing swing{};

  static constexpr schema::RecordInfo info{
      0, "melee-attack", "Tests a sphere on each `hit` beat, and sends damage to each target once a swing."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("radius", &MeleeAttack::radius, units::extent, "Absent: 0.6 m."),
        field("damage", &MeleeAttack::damage, Range{"", -1e9, 1e9}, "What a blow takes off."),
        field("layers", &MeleeAttack::layers, any, "A bit for each layer that it reaches. 0 is every layer."),
        field("anchor", &MeleeAttack::anchor, any, "The socket that the sphere is centred on. Absent: this entity."),
        field("blocked_by_cover", &MeleeAttack::blocked_by_cover, any,
              "No blow lands where another body is between the attacker and the point."),
    };
  }
};

struct Health {
  float current = 100;
  float max = 100;

  static constexpr schema::RecordInfo info{0, "health", "Lets an entity be hurt. Only the damage bus writes it."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("current", &Health::current, Range{"", 0, 1e9}, "Blows keep it between 0 and `max`."),
        field("max", &Health::max, Range{"", 0, 1e9}, "The most that healing gives."),
    };
  }
};

/// One blow on the bus.
struct Damage {
  entt::entity target = entt::null;
  entt::entity source = entt::null;
  /// Negative heals.
  float amount = 0;
  /// Where it landed, in world space.
  Vec3 point{};
  /// The swing that sent it, or 0.
  std::uint32_t attack_id = 0;

  friend bool operator==(const Damage&, const Damage&) = default;
};

}  // namespace plinth::gameplay
