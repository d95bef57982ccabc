// What blows and death do to a ragdoll.
#pragma once

#include "plinth/ecs/ragdolls.hpp"

namespace plinth::gameplay {

struct RagdollReaction {
  entt::entity rig = entt::null;
  float impulse_per_damage = 3;
  bool falls = true;

  /// What its fall changed, to be put back if it is healed.
  struct Standing {
    ecs::RagdollMode mode = ecs::RagdollMode::animated;
    bool body_enabled = false, character_enabled = false;
  };
  /// Present from when its health runs out until it has some again.
  std::optional<Standing> fallen{};

  static constexpr schema::RecordInfo info{
      0, "ragdoll-reaction", "Blows on the health beside it push a ragdoll, which falls when that health runs out."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        field("rig", &RagdollReaction::rig, any, "The entity with the `ragdoll-rig`. Absent: this one."),
        field("impulse_per_damage", &RagdollReaction::impulse_per_damage, Range{"N s", 0, 1e6},
              "What a blow gives the limbs near it, away from its source, for each point of damage."),
        field("falls", &RagdollReaction::falls, any,
              "While its health is 0, the ragdoll is limp and this entity's own body is disabled."),
    };
  }
};

}  // namespace plinth::gameplay
