#pragma once

#include "world/bodies/bodies.hpp"

#include <Jolt/Physics/Collision/GroupFilter.h>

namespace plinth::detail {

/// Keeps what a chain of joints reaches from colliding with itself. A static body ends a chain: each assembly that
/// hangs on it passes through it, but not through the others.
class Assemblies final : public JPH::GroupFilter {
 public:
  Assemblies() { SetEmbedded(); }

  /// Two bodies that a joint keeps from colliding.
  struct Link {
    Slot first, second;
    bool chains;
  };

  void rebuild(const Bodies& bodies, std::span<const Link> links);
  [[nodiscard]] bool CanCollide(const JPH::CollisionGroup& first, const JPH::CollisionGroup& second) const override;

 private:
  Slot root_of(Slot slot);

  std::vector<Slot> parent_;
  /// The bodies that have a group.
  std::vector<BodyId> members_;
  /// Ascending pairs of an assembly and a static body that it hangs on, lower name first.
  std::vector<std::pair<Slot, Slot>> mounts_;
  /// Ascending pairs of slots that pass through each other without being one assembly.
  std::vector<std::pair<Slot, Slot>> lone_pairs_;
};

}  // namespace plinth::detail
