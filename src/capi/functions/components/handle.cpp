#include "capi/functions/components/handle.hpp"

#include <bit>

#include "capi/functions/dispatch.hpp"
#include "plinth/c/components.h"

namespace plinth::capi {

std::uint32_t SharedAssets::number_of(const Asset& asset) {
  if (std::visit([](const auto& pointer) { return !pointer; }, asset)) return 0;
  const auto [entry, is_new] = numbers_.try_emplace(asset, last_number_ + 1);
  if (is_new) assets_.emplace(++last_number_, asset);
  return entry->second;
}

bool SharedAssets::remove(std::uint32_t number) {
  const auto entry = assets_.extract(number);
  if (entry) numbers_.erase(entry.mapped());
  return !entry.empty();
}

// A script's entities outlive their handle, and must not call into what the rule's owner has freed.
PhysicsHandle::~PhysicsHandle() {
  if (has_damage_rule) game->set_damage_rule({});
}

entt::entity PhysicsHandle::living(entt::entity entity, std::string_view name) const {
  if (!registry().valid(entity)) throw_missing(entity, name);
  return entity;
}

void PhysicsHandle::throw_missing(entt::entity entity, std::string_view name) {
  throw Error(std::string(name) + ": there is no entity " + std::to_string(number_of(entity)));
}

void PhysicsHandle::expect_room(std::size_t count) const {
  // EnTT has 20 bits for an entity's index. The rest of them are kept for ragdolls' limbs, which a step makes.
  constexpr std::size_t max_entities = 1'000'000;
  if (registry().storage<entt::entity>().free_list() + count <= max_entities) return;
  throw Error("physics: holds at most " + std::to_string(max_entities) + " entities");
}

}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_physics_set_damage_rule(plinth_physics* physics, plinth_damage_rule rule, void* user) {
  return guarded([&] {
    if (physics == nullptr) throw_null("physics");
    ReadOnlyScope::expect_none("physics");
    auto& handle = static_cast<PhysicsHandle&>(*reinterpret_cast<Object*>(physics));
    handle.has_damage_rule = rule != nullptr;
    if (rule == nullptr) return handle.game->set_damage_rule({});
    handle.game->set_damage_rule([rule, user](plinth::gameplay::Damage& blow) {
      plinth_damage copy{number_of(blow.target), number_of(blow.source), blow.amount,
                         std::bit_cast<plinth_vec3>(blow.point), blow.attack_id};
      const ReadOnlyScope scope;
      const bool lands = rule(user, &copy) != 0;
      blow = {entity_numbered(copy.target), entity_numbered(copy.source), copy.amount,
              std::bit_cast<plinth::Vec3>(copy.point), copy.attack_id};
      return lands;
    });
  });
}
