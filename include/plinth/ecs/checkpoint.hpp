// A world and its entities at one moment, for rollback within one process.
#pragma once

#include <entt/entity/registry.hpp>
#include <memory>

#include "plinth/snapshot.hpp"

namespace plinth::ecs {

namespace detail {

struct SavedEntities;

/// A copy of every component of one type.
class SavedPool {
 public:
  virtual ~SavedPool() = default;
  virtual void restore(entt::registry& registry) const = 0;

 protected:
  /// Removes the entities that were not saved, and puts the rest in their saved order unless a group owns that.
  void restore_members(entt::sparse_set& pool, bool grouped) const;

  std::vector<entt::entity> entities_;
};

using PoolSaver = std::unique_ptr<const SavedPool> (*)(const entt::registry& registry);

template <class Component>
class SavedPoolOf final : public SavedPool {
 public:
  static std::unique_ptr<const SavedPool> save(const entt::registry& registry) {
    auto saved = std::make_unique<SavedPoolOf>();
    if (const auto* pool = registry.storage<Component>()) {
      saved->entities_.reserve(pool->size());
      if constexpr (!std::is_empty_v<Component>) saved->values_.reserve(pool->size());
      for (const entt::entity entity : static_cast<const entt::sparse_set&>(*pool)) {
        if (entity == entt::tombstone) continue;
        saved->entities_.push_back(entity);
        if constexpr (!std::is_empty_v<Component>) saved->values_.push_back(pool->get(entity));
      }
    }
    return saved;
  }

  void restore(entt::registry& registry) const override {
    auto& pool = registry.storage<Component>();
    for (std::size_t i = 0; i < entities_.size(); ++i) {
      if constexpr (std::is_empty_v<Component>) {
        if (!pool.contains(entities_[i])) pool.emplace(entities_[i]);
      } else if (pool.contains(entities_[i])) {
        pool.get(entities_[i]) = values_[i];
      } else {
        pool.emplace(entities_[i], values_[i]);
      }
    }
    restore_members(pool, registry.owned<Component>());
  }

 private:
  std::vector<Component> values_;
};

}  // namespace detail

/// Immutable and cheap to copy. Only the `Physics` that saved it can restore it.
class Checkpoint {
 public:
  /// The world's part, for `World::rewind`.
  [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }

 private:
  friend class Physics;
  Checkpoint(Snapshot snapshot, std::shared_ptr<const detail::SavedEntities> entities)
      : snapshot_(std::move(snapshot)), entities_(std::move(entities)) {}

  Snapshot snapshot_;
  std::shared_ptr<const detail::SavedEntities> entities_;
};

}  // namespace plinth::ecs
