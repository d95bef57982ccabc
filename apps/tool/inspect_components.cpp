#include <entt/entity/registry.hpp>
#include <format>
#include <map>

#include "inspect_checks.hpp"
#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/labels.hpp"

namespace plinth::tool {

Warnings find_shadowed_components(const entt::registry& registry) {
  Warnings warnings;
  std::map<entt::entity, std::string_view> winners;
  const auto visit = [&]<class Collider>(std::type_identity<Collider> /*tag*/) {
    for (const auto& [entity, collider] : registry.view<Collider>().each()) {
      if (!collider.enabled || winners.try_emplace(entity, Collider::info.name).second) continue;
      const auto* name = registry.try_get<ecs::Name>(entity);
      warnings.push_back(std::format("entity \"{}\": its {} is shadowed by its {}; put one of them on a child",
                                     name != nullptr ? name->text : std::to_string(entt::to_integral(entity)),
                                     Collider::info.name, winners[entity]));
    }
  };
  // In the order that an entity chooses its one shape.
  visit(std::type_identity<ecs::BoxCollider>{});
  visit(std::type_identity<ecs::SphereCollider>{});
  visit(std::type_identity<ecs::MeshCollider>{});
  visit(std::type_identity<ecs::ConvexCollider>{});
  visit(std::type_identity<ecs::CapsuleCollider>{});
  visit(std::type_identity<ecs::CylinderCollider>{});
  return warnings;
}

}  // namespace plinth::tool
