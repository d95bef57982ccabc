// A registry with physics, at 100 units a metre.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "plinth/ecs/physics.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs::test {

inline constexpr RigidBody immovable{.type = BodyType::static_}, driven{.type = BodyType::kinematic},
    weightless{.gravity_scale = 0};
inline constexpr BoxCollider cube{{50, 50, 50}};
inline constexpr Vec3 x_axis{1, 0, 0}, y_axis{0, 1, 0}, z_axis{0, 0, 1};
inline constexpr entt::entity nobody = entt::null;

inline Transform at(float x, float y, float z, Quat rotation = {}) { return {{x, y, z}, rotation}; }

inline testing::AssertionResult near(Vec3 a, Vec3 b, float tolerance) {
  if (length(a - b) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << a.x << ", " << a.y << ", " << a.z << " is not within " << tolerance << " of "
                                     << b.x << ", " << b.y << ", " << b.z;
}

/// A square in y = 0 that faces up.
inline std::shared_ptr<Mesh> sheet(float half) {
  return std::make_shared<Mesh>(
      Mesh{{{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}}, {0, 1, 2, 0, 2, 3}});
}

/// Counts what reaches a world.
struct Wiretap final : WorldObserver {
  void applied(const World& /*world*/, std::span<const std::byte> bytes) override { commands += decode(bytes).size(); }
  void stepped(const World& /*world*/) override {}
  void restored(const World& /*world*/) override {}

  std::size_t commands = 0;
};

struct Yard {
  explicit Yard(float hz = 60, std::vector<std::uint32_t> layer_masks = {}, int threads = 1)
      : world({.hz = hz, .max_bodies = 2048}, make_thread_pool(threads)),
        physics(registry, world, {.units_per_metre = 100, .layer_masks = std::move(layer_masks)}) {}

  template <class... Components>
  entt::entity spawn(const Components&... components) {
    const entt::entity entity = registry.create();
    (registry.emplace<Components>(entity, components), ...);
    return entity;
  }
  template <class Component>
  Component& get(entt::entity entity) {
    return registry.get<Component>(entity);
  }
  template <class Component, class Field>
  void edit(entt::entity entity, Field Component::* field, std::type_identity_t<Field> value) {
    registry.patch<Component>(entity, [&](Component& component) { component.*field = value; });
  }

  /// Its top is at y = 0.
  entt::entity add_floor() { return spawn(at(0, -50, 0), immovable, BoxCollider{{5000, 50, 5000}}); }
  Vec3 position(entt::entity entity) const { return world_transform(registry, entity).position; }
  /// The top of what is under a point, or -1000.
  float height_at(float x, float z) {
    physics.sync();
    const auto hit = physics.raycast({{x, 1000, z}, -y_axis, 2000});
    return hit ? hit->point.y : -1000;
  }

  /// Takes a step, and returns its problems as lines.
  std::string step_problems() {
    take_step();
    return problems();
  }
  std::string problems() const {
    std::string text;
    for (const Problem& problem : physics.problems()) text += (text.empty() ? "" : "\n") + problem.message;
    return text;
  }
  void step(int count = 1) {
    for (int i = 0; i < count; ++i) ASSERT_EQ(step_problems(), "");
  }

  entt::registry registry;
  World world;
  Physics physics;
  std::function<void()> take_step = [this] { physics.step(); };
};

}  // namespace plinth::ecs::test
