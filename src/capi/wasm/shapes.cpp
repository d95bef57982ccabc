// JPH::RegisterTypes would link vehicles, ragdolls, skeletons and more into the module. Plinth needs only the shapes.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/PhysicsMaterialSimple.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>

namespace plinth::detail {
namespace {

template <class... Shapes>
void register_in_order() {
  (Shapes::sRegister(), ...);
}

}  // namespace

void register_jolt_shapes() {
  using namespace JPH;
  CollisionDispatch::sInit();
  // A later shape takes over the pairs that it shares with an earlier one, so results depend on keeping Jolt's order.
  register_in_order<CompoundShape, ConvexShape, StaticCompoundShape, TriangleShape, PlaneShape, SphereShape, BoxShape,
                    CapsuleShape, TaperedCapsuleShape, CylinderShape, TaperedCylinderShape, MeshShape, ConvexHullShape,
                    HeightFieldShape, RotatedTranslatedShape, OffsetCenterOfMassShape, ScaledShape, EmptyShape>();
  PhysicsMaterial::sDefault = new PhysicsMaterialSimple();
}

}  // namespace plinth::detail
