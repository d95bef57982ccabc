// The families of components, each in its order of precedence.
#pragma once

#include <entt/entity/registry.hpp>

#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/joints.hpp"

namespace plinth::ecs::detail {

template <class... Components>
struct Family {
  /// Calls `visit(std::type_identity<Component>)` for each type.
  template <class Visitor>
  static void each_type(Visitor visit) {
    (visit(std::type_identity<Components>{}), ...);
  }

  /// Calls `visit(component)` for each that the entity has.
  template <class Registry, class Visitor>
  static void each_of(Registry& registry, entt::entity entity, Visitor visit) {
    const auto present = [&](auto* component) {
      if (component != nullptr) visit(*component);
    };
    (present(registry.template try_get<Components>(entity)), ...);
  }
};

using Colliders = Family<BoxCollider, SphereCollider, MeshCollider, ConvexCollider, CapsuleCollider, CylinderCollider>;
using Joints = Family<PointJoint, HingeJoint, SliderJoint, DistanceJoint, FixedJoint, SixAxisJoint>;

}  // namespace plinth::ecs::detail
