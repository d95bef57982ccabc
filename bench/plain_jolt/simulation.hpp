// Jolt as a careful engine programmer would use it: batch insertion, lock-free interfaces, Jolt's thread pool for the
// solver, and characters and rays on the calling thread.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <atomic>
#include <memory>
#include <stdexcept>
#include <vector>

#include "harness.hpp"
#include "layout.hpp"

namespace plain_jolt {

using namespace JPH;

inline constexpr float step_seconds = 1.0F / 60;
inline constexpr ObjectLayer static_layer = 0, moving_layer = 1;

inline Vec3 vector(bench::layout::Point point) { return {point.x, point.y, point.z}; }

struct Registration {
  Registration() {
    RegisterDefaultAllocator();
    Factory::sInstance = new Factory;
    RegisterTypes();
  }
};

struct ContactCounter final : ContactListener {
  std::atomic<long> begins{0};
  void OnContactAdded(const Body& a, const Body& b, const ContactManifold& /*manifold*/,
                      ContactSettings& /*settings*/) override {
    if (a.GetUserData() != 0 || b.GetUserData() != 0) ++begins;
  }
};

struct Simulation : Registration {
  BroadPhaseLayerInterfaceTable trees{2, 2};
  ObjectLayerPairFilterTable pairs{2};
  std::unique_ptr<ObjectVsBroadPhaseLayerFilterTable> tree_filter;
  TempAllocatorImpl temp{256U << 20U};
  JobSystemThreadPool jobs;
  ContactCounter contacts;
  PhysicsSystem system;
  BodyIDVector moving;
  std::vector<Ref<CharacterVirtual>> characters;
  std::vector<float> rows;
  long hits = 0;

  explicit Simulation(int threads) : jobs(cMaxPhysicsJobs, cMaxPhysicsBarriers, threads - 1) {
    trees.MapObjectToBroadPhaseLayer(static_layer, BroadPhaseLayer(0));
    trees.MapObjectToBroadPhaseLayer(moving_layer, BroadPhaseLayer(1));
    pairs.EnableCollision(static_layer, moving_layer);
    pairs.EnableCollision(moving_layer, moving_layer);
    tree_filter = std::make_unique<ObjectVsBroadPhaseLayerFilterTable>(trees, 2, pairs, 2);
    system.Init(65536, 0, 131072, 65536, trees, *tree_filter, pairs);
    system.SetContactListener(&contacts);
  }

  BodyInterface& bodies() { return system.GetBodyInterfaceNoLock(); }

  void add_static(const Shape* shape, Vec3 at) {
    BodyCreationSettings settings(shape, at, Quat::sIdentity(), EMotionType::Static, static_layer);
    settings.mFriction = 0.5F;
    bodies().CreateAndAddBody(settings, EActivation::DontActivate);
  }

  void add_terrain() {
    namespace layout = bench::layout;
    TriangleList triangles;
    const auto corner = [](int x, int z) { return vector(layout::terrain_corner(x, z)); };
    for (int x = -layout::terrain_half_size; x < layout::terrain_half_size; ++x) {
      for (int z = -layout::terrain_half_size; z < layout::terrain_half_size; ++z) {
        triangles.emplace_back(corner(x, z), corner(x, z + 1), corner(x + 1, z));
        triangles.emplace_back(corner(x + 1, z), corner(x, z + 1), corner(x + 1, z + 1));
      }
    }
    add_static(MeshShapeSettings(triangles).Create().Get(), Vec3::sZero());
  }

  Body& add_dynamic(const Shape* shape, Vec3 at, bool may_sleep, float mass = 10) {
    BodyCreationSettings settings(shape, at, Quat::sIdentity(), EMotionType::Dynamic, moving_layer);
    settings.mFriction = 0.5F;
    settings.mAllowSleeping = may_sleep;
    settings.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = mass;
    Body& body = *bodies().CreateBody(settings);
    moving.push_back(body.GetID());
    return body;
  }

  void commit() {
    BodyIDVector pending = moving;
    const int count = static_cast<int>(pending.size());
    bodies().AddBodiesFinalize(pending.data(), count, bodies().AddBodiesPrepare(pending.data(), count),
                               EActivation::Activate);
    system.OptimizeBroadPhase();
    rows.assign(15 * (moving.size() + characters.size()), 0);
  }

  void cast(Vec3 from, Vec3 travel) {
    const RRayCast ray(from, travel);
    RayCastResult hit;
    if (!system.GetNarrowPhaseQueryNoLock().CastRay(ray, hit)) return;
    const Body* body = system.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID);
    const Vec3 normal = body->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction));
    hits += normal.LengthSq() > 0.5F ? 1 : 0;
  }

  void walk(int step) {
    const CharacterVirtual::ExtendedUpdateSettings settings;
    int index = 0;
    for (const Ref<CharacterVirtual>& character : characters) {
      const float heading = bench::layout::heading(index++, step);
      const bool grounded = character->GetGroundState() == CharacterBase::EGroundState::OnGround;
      const float fall = (grounded ? 0 : character->GetLinearVelocity().GetY()) - 9.81F * step_seconds;
      character->SetLinearVelocity(Vec3(3 * std::cos(heading), fall, 3 * std::sin(heading)));
      character->ExtendedUpdate(step_seconds, system.GetGravity(), settings,
                                system.GetDefaultBroadPhaseLayerFilter(moving_layer),
                                system.GetDefaultLayerFilter(moving_layer), {}, {}, temp);
    }
  }

  void step_and_read() {
    if (system.Update(step_seconds, 1, &temp, &jobs) != EPhysicsUpdateError::None) {
      throw std::runtime_error("Jolt ran out of room for contacts");
    }
    float* row = rows.data();
    const auto put = [&](Vec3 position, Quat rotation, Vec3 linear, Vec3 angular) {
      position.StoreFloat3(reinterpret_cast<Float3*>(row + 1));
      rotation.GetXYZW().StoreFloat4(reinterpret_cast<Float4*>(row + 4));
      linear.StoreFloat3(reinterpret_cast<Float3*>(row + 8));
      angular.StoreFloat3(reinterpret_cast<Float3*>(row + 11));
    };
    for (const BodyID id : moving) {
      const Body& body = *system.GetBodyLockInterfaceNoLock().TryGetBody(id);
      if (body.IsActive()) {
        put(body.GetPosition(), body.GetRotation(), body.GetLinearVelocity(), body.GetAngularVelocity());
      }
      row += 15;
    }
    for (const Ref<CharacterVirtual>& character : characters) {
      put(character->GetPosition(), character->GetRotation(), character->GetLinearVelocity(), Vec3::sZero());
      row += 15;
    }
  }

  /// With `stayed`, leaves out the bodies that escaped, so that the count of rows shows any that tunnelled.
  void report(bench::Run& run, bool (*stayed)(bench::layout::Point) = nullptr) const {
    double count = 0;
    double height = 0;
    for (std::size_t row = 0; row < rows.size(); row += 15) {
      if (stayed != nullptr && !stayed({rows[row + 1], rows[row + 2], rows[row + 3]})) continue;
      ++count;
      height += rows[row + 2];
    }
    run.report("rows", count);
    run.report("mean_y", height / count);
    run.report("ray_hits", static_cast<double>(hits));
    run.report("contact_begins", static_cast<double>(contacts.begins));
  }
};

}  // namespace plain_jolt
