// Making, stepping, saving and editing entities.
#include <ranges>

#include "capi/functions/components.hpp"
#include "capi/functions/components/handle.hpp"
#include "capi/functions/dispatch.hpp"
#include "capi/handles.hpp"
#include "ecs/check.hpp"

namespace plinth::capi {

struct CheckpointHandle : Object {
  explicit CheckpointHandle(const PhysicsHandle& from) : checkpoint(from.game->save()), owner(from.game) {}

  gameplay::Gameplay::Checkpoint checkpoint;
  /// A later physics may have the address of one that is gone.
  std::weak_ptr<const gameplay::Gameplay> owner;
};

namespace {

constexpr std::array component_entries = entries_of(component_functions);
const Group component_group(component_entries);

struct OwnEntities {
  OwnEntities(std::shared_ptr<World> shared, const ecs::Settings& settings)
      : world(std::move(shared)), physics(registry, *world, settings), game(physics) {}

  std::shared_ptr<World> world;
  entt::registry registry;
  ecs::Physics physics;
  gameplay::Gameplay game;
};

void make_edits(PhysicsHandle& self, entt::entity entity, Edits edits) {
  for (std::unique_ptr<Edit>& edit : edits.list) {
    if (self.held_edits) {
      self.held_edits->emplace_back(entity, std::move(edit));
    } else {
      edit->apply(self.registry(), entity);
    }
  }
}

template <class T>
std::shared_ptr<const T> asset_numbered(const PhysicsHandle& self, std::uint32_t number) {
  std::shared_ptr<const T> asset = self.assets.find<T>(number);
  if (!asset) throw Error("asset: " + SharedAssets::missing<T>(number));
  return asset;
}

const Clip& given_clip(const std::shared_ptr<const Clip>& clip) {
  if (!clip) throw Error("clip: " + SharedAssets::missing<Clip>(0));
  return *clip;
}

}  // namespace

std::unique_ptr<PhysicsHandle> physics_create(plinth_world& world, const ecs::Settings& settings) {
  static_cast<void>(world.owned());
  const auto own = std::make_shared<OwnEntities>(world.own, settings);
  return std::make_unique<PhysicsHandle>(std::shared_ptr<gameplay::Gameplay>(own, &own->game));
}

ecs::Settings physics_settings(const PhysicsHandle& self) { return self.physics().settings(); }
StepReport physics_step(PhysicsHandle& self) { return self.game->step(); }
void physics_before_step(PhysicsHandle& self) { self.game->before_step(); }
void physics_after_step(PhysicsHandle& self) { self.game->after_step(); }
void physics_sync(PhysicsHandle& self) { self.physics().sync(); }

std::unique_ptr<CheckpointHandle> physics_save(const PhysicsHandle& self) {
  ReadOnlyScope::expect_none("physics");
  return std::make_unique<CheckpointHandle>(self);
}

void physics_restore(PhysicsHandle& self, const CheckpointHandle& checkpoint) {
  if (checkpoint.owner.lock() != self.game) throw Error("checkpoint: was saved by another physics");
  self.game->restore(checkpoint.checkpoint);
}

std::unique_ptr<plinth_snapshot> checkpoint_snapshot(const CheckpointHandle& checkpoint) {
  return std::unique_ptr<plinth_snapshot>(new plinth_snapshot{checkpoint.checkpoint.snapshot()});
}

entt::entity physics_spawn(PhysicsHandle& self, Edits edits) {
  self.expect_room(1);
  for (const auto& edit : edits.list) edit->check(self.registry(), entt::null);
  const entt::entity entity = self.registry().create();
  make_edits(self, entity, std::move(edits));
  return entity;
}

void physics_despawn(PhysicsHandle& self, entt::entity entity) { self.registry().destroy(self.living(entity)); }
bool physics_exists(const PhysicsHandle& self, entt::entity entity) { return self.registry().valid(entity); }

void physics_set(PhysicsHandle& self, entt::entity entity, Edits edits) {
  const entt::entity target = self.living(entity);
  for (const auto& edit : edits.list) edit->check(self.registry(), target);
  make_edits(self, target, std::move(edits));
}

ComponentOf physics_get(const PhysicsHandle& self, entt::entity entity, std::uint32_t component) {
  return {&self.registry(), entity, component};
}

Entities physics_entities_with(const PhysicsHandle& self, std::uint32_t component) {
  const entt::sparse_set* holders = holders_of(self.registry(), component);
  return holders == nullptr ? Entities() : Entities(holders->rbegin(), holders->rend());
}

void physics_begin_edit(PhysicsHandle& self) {
  if (self.held_edits) throw Failure(PLINTH_WRONG_STATE, "physics: another edit has not ended");
  self.held_edits.emplace();
}

std::optional<ecs::Problem> physics_end_edit(PhysicsHandle& self, bool keep) {
  if (!self.held_edits) throw Failure(PLINTH_WRONG_STATE, "physics: no edit has begun");
  auto edits = std::move(*self.held_edits);
  self.held_edits.reset();
  if (!keep) return {};
  entt::registry& registry = self.registry();
  std::erase_if(edits, [&](const auto& held) { return !registry.valid(held.first); });
  return self.physics().try_edit(
      [&] {
        for (const auto& [entity, edit] : edits) edit->apply(registry, entity);
      },
      [&] {
        for (const auto& [entity, edit] : edits | std::views::reverse) edit->undo(registry, entity);
      });
}

void physics_set_rig_animation(PhysicsHandle& self, entt::entity entity, std::vector<Pose> bones) {
  auto* rig = self.registry().try_get<ecs::RagdollRig>(self.living(entity));
  if (rig == nullptr) throw Error("entity: has no ragdoll-rig");
  rig->animation = std::move(bones);
}

std::shared_ptr<const Mesh> physics_add_mesh(PhysicsHandle& /*self*/, TriangleMesh mesh) {
  if (auto problem = ecs::detail::check_value(mesh, {})) problem->raise("mesh");
  return std::make_shared<const Mesh>(std::move(static_cast<Mesh&>(mesh)));
}

std::shared_ptr<const Clip> physics_add_clip(PhysicsHandle& /*self*/, Clip clip) {
  gameplay::check(clip);
  return std::make_shared<const Clip>(std::move(clip));
}

std::shared_ptr<const Skeleton> physics_add_skeleton(PhysicsHandle& /*self*/, Skeleton skeleton) {
  return std::make_shared<const Skeleton>(std::move(skeleton));
}

void physics_remove_asset(PhysicsHandle& self, std::uint32_t asset) {
  if (!self.assets.remove(asset)) throw Error("asset: there is no asset " + std::to_string(asset));
}

TriangleMesh physics_mesh(const PhysicsHandle& self, std::uint32_t asset) {
  return {*asset_numbered<Mesh>(self, asset)};
}
const Clip& physics_clip(const PhysicsHandle& self, std::uint32_t asset) { return *asset_numbered<Clip>(self, asset); }
const Skeleton& physics_skeleton(const PhysicsHandle& self, std::uint32_t asset) {
  return *asset_numbered<Skeleton>(self, asset);
}

Skeleton physics_human_skeleton(const PhysicsHandle& self, std::optional<float> height) {
  constexpr float default_metres = 1.8F;
  return human_skeleton(ecs::detail::or_metres(height, default_metres, self.physics().settings().units_per_metre));
}

Entities physics_spawn_nodes(PhysicsHandle& self, const std::shared_ptr<const Clip>& clip, entt::entity parent) {
  self.expect_room(given_clip(clip).nodes.size());
  return gameplay::spawn_nodes(self.registry(), *clip, parent == entt::null ? parent : self.living(parent, "parent"));
}

void physics_pose_nodes(PhysicsHandle& self, const std::shared_ptr<const Clip>& clip, const Entities& nodes,
                        float time) {
  entt::registry& registry = self.registry();
  for (const ClipTrack& track : given_clip(clip).tracks) {
    if (track.node >= nodes.size() || !registry.valid(nodes[track.node])) continue;
    gameplay::sample(track, time, registry.get_or_emplace<ecs::Transform>(nodes[track.node]));
    registry.patch<ecs::Transform>(nodes[track.node]);
  }
}

}  // namespace plinth::capi
