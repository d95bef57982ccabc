// What physics reports, in entities and world units. A body that no entity made reads as `entt::null`.
#pragma once

#include <span>
#include <string>

#include "plinth/ecs/transform.hpp"

namespace plinth::ecs {

struct ContactEnter {
  entt::entity a = entt::null, b = entt::null;
  Vec3 point{};
  /// Unit, from `a` to `b`.
  Vec3 normal{};
  /// N s that the step applied along the normal.
  float impulse = 0;
  /// What each is made of where they touch.
  std::uint32_t surface_a = 0, surface_b = 0;
};

struct ContactExit {
  entt::entity a = entt::null, b = entt::null;
};

struct SensorCrossing {
  entt::entity sensor = entt::null, visitor = entt::null;
};

/// Of one step. An exit may name an entity that has been destroyed.
struct Events {
  std::vector<ContactEnter> contact_enters;
  std::vector<ContactExit> contact_exits;
  std::vector<SensorCrossing> sensor_enters;
  std::vector<SensorCrossing> sensor_exits;
  std::vector<entt::entity> broken_joints;
};

struct EntityHit {
  /// The one with the body.
  entt::entity entity = entt::null;
  /// The same, or the child whose collider was met.
  entt::entity collider = entt::null;
  Vec3 point{};
  /// Unit, out of the body.
  Vec3 normal{};
  float distance = 0;
  bool started_inside = false;
  /// The game's own number for what `point` is made of.
  std::uint32_t surface = 0;
};

struct EntityFilter {
  /// A bit for each layer to find. 0 is every layer.
  std::uint32_t layers = 0;
  /// Skips the body that this entity has or is part of.
  entt::entity exclude = entt::null;
  bool sensors = false;
  bool back_faces = false;
  /// More to skip in the same way as `exclude`, such as a ragdoll's limbs. It is borrowed for the call.
  std::span<const entt::entity> ignore{};
};

/// A component that could not be followed as written.
struct Problem {
  entt::entity entity = entt::null;
  /// Such as "sphere-collider.radius: must be above 0, got -1".
  std::string message{};
  /// It was approximated. Otherwise it was refused, and what it would have changed is as it was.
  bool warning = false;
};

}  // namespace plinth::ecs
