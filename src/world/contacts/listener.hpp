#pragma once

#include "world/contacts/pairs.hpp"

#include <Jolt/Physics/Collision/ContactListener.h>

namespace plinth::detail {

/// Jolt's contact callbacks, on its threads: per-part filters, materials, and sightings for `Pairs`.
class Listener final : public JPH::ContactListener {
 public:
  Listener(const Bodies& bodies, Pairs& pairs, std::size_t lanes) : bodies_(bodies), pairs_(pairs), conveyed_(lanes) {}

  JPH::ValidateResult OnContactValidate(const JPH::Body& first, const JPH::Body& second, JPH::RVec3Arg offset,
                                        const JPH::CollideShapeResult& result) override;
  void OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) override;
  void OnContactPersisted(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                          JPH::ContactSettings& settings) override {
    OnContactAdded(first, second, manifold, settings);
  }

  /// Finds the sensors that a continuous body or a character went through since it was at `from`, its centre of mass.
  void sweep_sensors(const Solver& solver, const JPH::Body& body, JPH::Vec3Arg from);
  /// Calls `visit(Slot)` for each body that lay on a moving surface in this step, and forgets them.
  template <class Visit>
  void take_conveyed(Visit visit) {
    for (std::vector<Slot>& lane : conveyed_) {
      std::ranges::for_each(lane, visit);
      lane.clear();
    }
  }

 private:
  [[nodiscard]] bool parts_meet(const JPH::Body& first, const JPH::Body& second,
                                const JPH::CollideShapeResult& result) const;
  void blend_surfaces(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings);
  void see_in_sensor(const JPH::Body& sensor, const JPH::Body& visitor);
  void see_contact(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                   const JPH::ContactSettings& settings);

  const Bodies& bodies_;
  Pairs& pairs_;
  std::vector<std::vector<Slot>> conveyed_;
};

}  // namespace plinth::detail
