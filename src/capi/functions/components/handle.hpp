// What stands behind a `plinth_physics`, and how its entities and shared assets cross as numbers.
#pragma once

#include <map>

#include "capi/functions/components/edits.hpp"
#include "capi/functions/components/records.hpp"

namespace plinth::capi {

/// The meshes, clips and skeletons that components name. Numbers count from 1, and are never used again.
class SharedAssets {
 public:
  using Asset = std::variant<std::shared_ptr<const Mesh>, std::shared_ptr<const Clip>, std::shared_ptr<const Skeleton>>;

  /// Gives it a number unless it has one. 0 for null.
  std::uint32_t number_of(const Asset& asset);
  /// Null unless `number` is an asset of that type.
  template <class T>
  [[nodiscard]] std::shared_ptr<const T> find(std::uint32_t number) const {
    const auto found = assets_.find(number);
    const auto* asset = found == assets_.end() ? nullptr : std::get_if<std::shared_ptr<const T>>(&found->second);
    return asset == nullptr ? nullptr : *asset;
  }
  /// Returns whether there was one.
  bool remove(std::uint32_t number);

  template <class T>
  static std::string missing(std::uint32_t number) {
    return "there is no " + std::string(T::info.name) + " " + std::to_string(number);
  }

 private:
  std::map<std::uint32_t, Asset> assets_;
  std::map<Asset, std::uint32_t> numbers_;
  std::uint32_t last_number_ = 0;
};

struct PhysicsHandle : Object {
  /// `shared` must keep its physics, registry and world alive.
  explicit PhysicsHandle(std::shared_ptr<gameplay::Gameplay> shared) : game(std::move(shared)) {}
  ~PhysicsHandle() override;

  [[nodiscard]] ecs::Physics& physics() const { return game->physics(); }
  [[nodiscard]] entt::registry& registry() const { return physics().registry(); }
  /// Returns `entity`, or throws `Error` if it does not exist. `name` is that of the argument.
  [[nodiscard]] entt::entity living(entt::entity entity, std::string_view name = "entity") const;
  [[noreturn]] static void throw_missing(entt::entity entity, std::string_view name);
  /// Throws `Error` unless `count` more entities fit.
  void expect_room(std::size_t count) const;

  std::shared_ptr<gameplay::Gameplay> game;
  /// Reading a component numbers an asset that an importer made.
  mutable SharedAssets assets;
  /// Between `physics_begin_edit` and `physics_end_edit`.
  std::optional<std::vector<std::pair<entt::entity, std::unique_ptr<Edit>>>> held_edits;
  bool has_damage_rule = false;
};

/// One more than its value in EnTT, so that 0 is no entity.
inline std::uint32_t number_of(entt::entity entity) { return entity == entt::null ? 0 : entt::to_integral(entity) + 1; }
inline entt::entity entity_numbered(std::uint32_t number) { return entt::entity{number - 1}; }

template <>
struct Codec<entt::entity> {
  static void read(Input& in, entt::entity& entity) { entity = entity_numbered(in.word()); }
  static void write(Output& out, entt::entity entity) { out.word(number_of(entity)); }
};

template <class T>
struct Codec<std::shared_ptr<const T>> {
  static void read(Input& in, std::shared_ptr<const T>& asset) {
    const std::uint32_t number = in.word();
    asset = in.assets->find<T>(number);
    if (number != 0 && !asset) in.fail(SharedAssets::missing<T>(number));
  }
  static void write(Output& out, const std::shared_ptr<const T>& asset) { out.word(out.assets->number_of(asset)); }
};

}  // namespace plinth::capi
