#include "oracle/plain_jolt.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <map>
#include <stdexcept>

namespace plinth::test {
namespace {

// Jolt's defaults, 1 and 2 cm, would make its own errors the larger part of every difference.
constexpr int collision_steps = 4;
constexpr float penetration_slop = 0.001F;

JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
Vec3 from_jolt(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

JPH::Ref<JPH::Shape> shape_of(const Geometry& geometry) {
  if (const auto* box = std::get_if<Box>(&geometry)) return new JPH::BoxShape(to_jolt(box->half_extents), 0);
  if (const auto* ball = std::get_if<Sphere>(&geometry)) return new JPH::SphereShape(ball->radius);
  if (const auto* pill = std::get_if<Capsule>(&geometry)) return new JPH::CapsuleShape(pill->half_height, pill->radius);
  if (const auto* drum = std::get_if<Cylinder>(&geometry)) {
    return new JPH::CylinderShape(drum->half_height, drum->radius, 0);
  }
  JPH::Array<JPH::Vec3> points;
  for (const Vec3 vertex : std::get<Hull>(geometry).vertices) points.push_back(to_jolt(vertex));
  return JPH::ConvexHullShapeSettings(points, 0).Create().Get();
}

}  // namespace

struct PlainJolt::State {
  JPH::BroadPhaseLayerInterfaceTable trees{1, 1};
  JPH::ObjectLayerPairFilterTable pairs{1};
  std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> tree_filter;
  JPH::TempAllocatorMalloc temp;
  JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
  JPH::PhysicsSystem system;
  std::map<BodyId, JPH::Body*> bodies;
};

PlainJolt::PlainJolt() {
  if (JPH::Factory::sInstance == nullptr) {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
  }
  state_ = std::make_unique<State>();
  state_->trees.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
  state_->pairs.EnableCollision(0, 0);
  state_->tree_filter.emplace(state_->trees, 1, state_->pairs, 1);
  state_->system.Init(64, 0, 256, 256, state_->trees, *state_->tree_filter, state_->pairs);
  JPH::PhysicsSettings settings;
  settings.mPenetrationSlop = penetration_slop;
  settings.mAllowSleeping = false;
  state_->system.SetPhysicsSettings(settings);
}

PlainJolt::~PlainJolt() = default;

void PlainJolt::add(const Geometry& geometry, const AddBody& body) {
  const auto [x, y, z, w] = body.rotation;
  JPH::BodyCreationSettings settings(
      shape_of(geometry), to_jolt(body.position), JPH::Quat(x, y, z, w).Normalized(),
      body.type == BodyType::static_ ? JPH::EMotionType::Static : JPH::EMotionType::Dynamic, 0);
  settings.mLinearVelocity = to_jolt(body.linear_velocity);
  settings.mAngularVelocity = to_jolt(body.angular_velocity);
  settings.mFriction = body.friction;
  settings.mLinearDamping = body.linear_damping;
  settings.mAngularDamping = body.angular_damping;
  settings.mApplyGyroscopicForce = true;
  JPH::BodyInterface& bodies = state_->system.GetBodyInterface();
  JPH::Body* made = state_->bodies[body.id] = bodies.CreateBody(settings);
  bodies.AddBody(made->GetID(), JPH::EActivation::Activate);
}

void PlainJolt::pin(BodyId id, Vec3 point) {
  JPH::PointConstraintSettings settings;
  settings.mPoint1 = settings.mPoint2 = to_jolt(point);
  state_->system.AddConstraint(settings.Create(JPH::Body::sFixedToWorld, *state_->bodies.at(id)));
}

void PlainJolt::step() {
  if (state_->system.Update(1.0F / 60, collision_steps, &state_->temp, &state_->jobs) !=
      JPH::EPhysicsUpdateError::None) {
    throw std::runtime_error("Jolt ran out of room for contacts");
  }
}

BodyRow PlainJolt::row(BodyId id) const {
  const JPH::Body& body = *state_->bodies.at(id);
  const JPH::Quat turn = body.GetRotation();
  return {static_cast<float>(id.value),
          from_jolt(body.GetPosition()),
          {turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()},
          from_jolt(body.GetLinearVelocity()),
          from_jolt(body.GetAngularVelocity())};
}

}  // namespace plinth::test
