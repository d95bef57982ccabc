#include "plinth/ecs/checkpoint.hpp"

#include <algorithm>

#include "ecs/bridge.hpp"

namespace plinth::ecs {
namespace detail {

struct SavedEntities {
  const Bridge* bridge;
  State state;
  /// The registry's own list: the living, then the free in the order that they will be used.
  std::vector<entt::entity> handles;
  std::size_t living;
  std::vector<std::unique_ptr<const SavedPool>> pools;
};

void SavedPool::restore_members(entt::sparse_set& pool, bool grouped) const {
  if (std::ranges::equal(pool, entities_)) return;
  entt::sparse_set saved;
  saved.push(entities_.begin(), entities_.end());
  for (const entt::entity entity : std::vector(pool.begin(), pool.end())) {
    if (entity != entt::tombstone && !saved.contains(entity)) pool.erase(entity);
  }
  if (grouped) return;
  pool.compact();
  pool.sort_as(entities_.begin(), entities_.end());
}

namespace {

/// Also puts back the order in which handles are recycled, so that a replayed spawn gets the handle that it had.
void restore_handles(entt::registry& registry, const SavedEntities& saved) {
  auto& pool = registry.storage<entt::entity>();
  if (pool.free_list() == saved.living && std::ranges::equal(std::span(pool.data(), pool.size()), saved.handles))
    return;

  const auto living = std::span(saved.handles).first(saved.living);
  entt::sparse_set wanted;
  wanted.push(living.begin(), living.end());
  for (const entt::entity entity : std::vector(pool.data(), pool.data() + pool.free_list())) {
    if (!wanted.contains(entity) && registry.valid(entity)) registry.destroy(entity);
  }
  for (const entt::entity entity : living) {
    if (!registry.valid(entity)) static_cast<void>(registry.create(entity));
  }

  // Indices that were first used after the save go last, at version 0, so they are handed out as new ones would be.
  wanted.push(saved.handles.begin() + static_cast<std::ptrdiff_t>(saved.living), saved.handles.end());
  const auto holds_index = [](const entt::sparse_set& set, entt::entity entity) {
    return set.current(entity) != entt::to_version(entt::entity{entt::tombstone});
  };
  std::vector<entt::entity> order = saved.handles;
  for (const entt::entity entity : std::span(pool.data(), pool.size())) {
    if (!holds_index(wanted, entity)) order.push_back(entt::entity{entt::to_entity(entity)});
  }
  std::sort(order.begin() + static_cast<std::ptrdiff_t>(saved.handles.size()), order.end());
  for (const entt::entity entity : order) {
    if (holds_index(pool, entity)) pool.bump(entity);
  }
  pool.free_list(pool.size());
  pool.sort_as(order.rbegin(), order.rend());
  pool.free_list(saved.living);
}

}  // namespace
}  // namespace detail

void Physics::track(entt::id_type type, detail::PoolSaver saver) {
  auto& tracked = bridge_->tracked;
  if (std::ranges::none_of(tracked, [&](const auto& entry) { return entry.first == type; })) {
    tracked.emplace_back(type, saver);
  }
}

Checkpoint Physics::save() const {
  const auto& handles = registry().storage<entt::entity>();
  detail::SavedEntities saved{
      bridge_.get(), bridge_->state, {handles.data(), handles.data() + handles.size()}, handles.free_list(), {}};
  for (const auto& [type, saver] : bridge_->tracked) saved.pools.push_back(saver(registry()));
  return {world().save(), std::make_shared<const detail::SavedEntities>(std::move(saved))};
}

void Physics::restore(const Checkpoint& checkpoint) {
  const detail::SavedEntities& saved = *checkpoint.entities_;
  if (saved.bridge != bridge_.get()) throw Error("restore: the checkpoint was saved by another Physics");
  world().restore(checkpoint.snapshot());
  bridge_->ignores_signals = true;
  detail::restore_handles(registry(), saved);
  for (const auto& pool : saved.pools) pool->restore(registry());
  bridge_->ignores_signals = false;
  bridge_->state = saved.state;
}

}  // namespace plinth::ecs
