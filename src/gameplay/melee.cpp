#include <algorithm>

#include "gameplay/systems.hpp"

namespace plinth::gameplay::detail {
namespace {

/// Spheres a quarter of a radius apart miss under 1% of the radius of a true sweep.
constexpr float sphere_spacing = 0.25F;
/// Bounds the work of a swing whose radius is tiny.
constexpr float max_spheres_per_segment = 1024;
/// Bounds the memory of a swing that never ends.
constexpr std::size_t max_path_points = 512;
/// m. An attacker that moves this much farther in a step than twice its velocity allows was teleported, and its swing
/// does not sweep what lay between.
constexpr float teleport_metres = 2;
/// m, for a `MeleeAttack` with no `radius`.
constexpr float default_attack_radius = 0.6F;
/// m. Nothing fits between an attacker and a nearer point, and a ray to it would have no direction.
constexpr float least_cover_distance = 1e-3F;
/// The ray that looks for cover stops at this share of the way, short of the target's own surface.
constexpr float cover_ray_share = 0.99F;

bool is_within(const entt::registry& registry, entt::entity entity, entt::entity ancestor) {
  return ecs::detail::find_upwards(registry, entity, [&](entt::entity link) { return link == ancestor; }) != entt::null;
}

/// The collider that was met; or for a ragdoll's limb, which has no parent, its rig.
entt::entity struck_entity(const entt::registry& registry, const ecs::EntityHit& hit) {
  const auto* limb = registry.try_get<ecs::RagdollLimb>(hit.entity);
  return limb != nullptr && registry.valid(limb->rig) ? limb->rig : hit.collider;
}

bool behind_cover(const ecs::Physics& physics, entt::entity attacker, entt::entity target, const ecs::EntityHit& hit) {
  const entt::registry& registry = physics.registry();
  Vec3 from = ecs::world_transform(registry, attacker).position;
  if (const std::optional<BodyInfo> body = physics.world().inspect(physics.body(attacker))) {
    from = lerp(body->bounds.min, body->bounds.max, 0.5F) * physics.settings().units_per_metre;
  }
  const float distance = length(hit.point - from);
  if (distance < least_cover_distance * physics.settings().units_per_metre) return false;
  const auto first =
      physics.raycast({from, hit.point - from, distance * cover_ray_share}, {.exclude = attacker, .back_faces = true});
  if (!first || first->started_inside) return false;
  const entt::entity cover = struck_entity(registry, *first);
  return !is_within(registry, cover, target) && !is_within(registry, cover, attacker);
}

void test_sphere(ecs::Physics& physics, Buses& buses, entt::entity attacker, MeleeAttack& attack,
                 const OverlapSphere& sphere) {
  const entt::registry& registry = physics.registry();
  const ecs::EntityFilter filter{.layers = attack.layers, .exclude = attacker};
  for (const ecs::EntityHit& hit : physics.overlap_sphere_by_collider(sphere, filter)) {
    const entt::entity target = ecs::detail::find_upwards(
        registry, struck_entity(registry, hit), [&](entt::entity link) { return registry.all_of<Health>(link); });
    if (target == entt::null || is_within(registry, attacker, target)) continue;
    if (std::ranges::find(attack.swing.reached, target) != attack.swing.reached.end()) continue;
    if (attack.blocked_by_cover && behind_cover(physics, attacker, target, hit)) continue;
    attack.swing.reached.push_back(target);
    ++attack.hit_count;
    buses.sent.push_back({target, attacker, attack.damage, hit.point, attack.attack_id});
  }
}

void sweep_path(ecs::Physics& physics, Buses& buses, entt::entity attacker, MeleeAttack& attack) {
  const float radius = or_metres(attack.radius, default_attack_radius, physics.settings().units_per_metre);
  const std::vector<Vec3>& path = attack.swing.path;
  test_sphere(physics, buses, attacker, attack, {path.front(), radius});
  for (std::size_t i = 1; i < path.size(); ++i) {
    const float spheres =
        std::min(max_spheres_per_segment, std::ceil(length(path[i] - path[i - 1]) / (radius * sphere_spacing)));
    for (int n = 1; n <= static_cast<int>(spheres); ++n) {
      const Vec3 center = lerp(path[i - 1], path[i], static_cast<float>(n) / spheres);
      test_sphere(physics, buses, attacker, attack, {center, radius});
    }
  }
}

void extend_path(ecs::Physics& physics, entt::entity attacker, MeleeAttack& attack) {
  const entt::registry& registry = physics.registry();
  Swing& swing = attack.swing;
  const Vec3 origin = ecs::world_transform(registry, attacker).position;
  const float reach = 2 * length(physics.velocity(attacker)) * seconds_per_step(physics) +
                      teleport_metres * physics.settings().units_per_metre;
  const entt::entity anchor = registry.valid(attack.anchor) ? attack.anchor : attacker;
  // An attacker with no body and no anchor is itself the weapon, so no move of it counts as a teleport.
  const bool is_weapon = anchor == attacker && !physics.body(attacker);
  if (length(origin - std::exchange(swing.origin, origin)) > reach && !is_weapon) swing.path.clear();

  const Vec3 place = ecs::world_transform(registry, anchor).position;
  if (!swing.path.empty() && swing.path.back() == place) return;
  if (swing.path.size() == max_path_points) swing.path.erase(swing.path.begin());
  swing.path.push_back(place);
}

}  // namespace

void follow_anchor(ecs::Physics& physics, entt::entity attacker, MeleeAttack& attack) {
  if (attack.attack_id == 0) return;
  // The path before the first `hit` beat is not swept.
  if (!attack.swing.had_hit_beat) attack.swing.path.clear();
  extend_path(physics, attacker, attack);
}

void take_beat(ecs::Physics& physics, Buses& buses, entt::entity attacker, Beat beat) {
  auto* attack = physics.registry().try_get<MeleeAttack>(attacker);
  if (attack == nullptr) return;
  if (beat != Beat::hit) {
    attack->swing = {};
    attack->attack_id = 0;
    if (beat == Beat::attack_end) return;
    attack->attack_id = buses.last_attack_id = std::max(buses.last_attack_id + 1, 1U);
    attack->hit_count = 0;
    return follow_anchor(physics, attacker, *attack);
  }
  if (attack->attack_id == 0 || !accept(physics, attacker, *attack)) return;
  extend_path(physics, attacker, *attack);
  try {
    sweep_path(physics, buses, attacker, *attack);
  } catch (const Error& error) {
    physics.report({attacker, std::string("melee-attack: ") + error.what()});
  }
  attack->swing.path.erase(attack->swing.path.begin(), attack->swing.path.end() - 1);
  attack->swing.had_hit_beat = true;
}

void land_blows(ecs::Physics& physics, Buses& buses, const std::function<bool(Damage&)>& rule) {
  entt::registry& registry = physics.registry();
  buses.landed.clear();
  // What a rule or a listener sends meanwhile waits for the next step.
  for (Damage& blow : std::exchange(buses.sent, {})) {
    if (!registry.all_of<Health>(blow.target) || (rule && !rule(blow))) continue;
    const auto* health = registry.try_get<Health>(blow.target);
    if (health == nullptr || !accept(physics, blow.target, *health)) continue;
    if (!std::isfinite(blow.amount)) {
      physics.report({blow.target, "damage.amount: must be a finite number"});
      continue;
    }
    const float left = std::clamp(health->current - blow.amount, 0.0F, std::max(health->max, health->current));
    buses.landed.push_back(blow);
    registry.patch<Health>(blow.target, [&](Health& written) { written.current = left; });
  }
}

}  // namespace plinth::gameplay::detail
