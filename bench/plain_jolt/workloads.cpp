// The baseline: the workloads of ../workloads.cpp and ../mixed.cpp, and two of ../scaling.cpp, on Jolt alone.
#include "simulation.hpp"

// Jolt.h has to come before these.
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

#include <utility>

#include "mixed_layout.hpp"

namespace plain_jolt {
namespace {

namespace layout = bench::layout;

void add_floor(Simulation& sim) { sim.add_static(new BoxShape(Vec3(300, 0.5F, 300)), Vec3(0, -0.5F, 0)); }

void add_crates(Simulation& sim) {
  const Ref<Shape> crate = new BoxShape(Vec3::sReplicate(0.25F));
  for (int i = 0; i < layout::arena_crates; ++i) {
    sim.add_dynamic(crate, vector(layout::crate(i)), true).SetUserData(i % 10 == 0 ? 1 : 0);
  }
}

void add_walkers(Simulation& sim) {
  const Ref<Shape> capsule =
      RotatedTranslatedShapeSettings(Vec3(0, 0.9F, 0), Quat::sIdentity(), new CapsuleShape(0.6F, 0.3F)).Create().Get();
  for (int i = 0; i < layout::arena_walkers; ++i) {
    CharacterVirtualSettings settings;
    settings.mShape = settings.mInnerBodyShape = capsule;
    settings.mInnerBodyLayer = moving_layer;
    settings.mMaxSlopeAngle = DegreesToRadians(45);
    settings.mSupportingVolume = Plane(Vec3::sAxisY(), -0.3F);
    sim.characters.emplace_back(
        new CharacterVirtual(&settings, vector(layout::walker_feet(i)), Quat::sIdentity(), &sim.system));
  }
}

std::vector<Ref<Shape>> prop_shapes() {
  const Ref<Shape> box = new BoxShape(vector(layout::prop_box));
  const Ref<Shape> sphere = new SphereShape(layout::prop_sphere_radius);
  const Ref<Shape> capsule = new CapsuleShape(layout::prop_capsule_half_height, layout::prop_capsule_radius);
  std::vector<Ref<Shape>> shapes;
  for (int corners = layout::fewest_corners; corners <= layout::most_corners; ++corners) {
    Array<Vec3> points;
    for (int i = 0; i < corners; ++i) points.push_back(vector(layout::rock_corner(i, corners)));
    shapes.insert(shapes.end(), {box, sphere, capsule, ConvexHullShapeSettings(points).Create().Get()});
  }
  return shapes;
}

void add_drum(Simulation& sim) {
  StaticCompoundShapeSettings planks;
  for (const layout::Plank& plank : layout::drum()) {
    planks.AddShape(vector(plank.position), Quat::sRotation(Vec3::sAxisZ(), plank.angle),
                    new BoxShape(vector(plank.half_extents)));
  }
  BodyCreationSettings drum(planks.Create().Get(), Vec3::sZero(), Quat::sIdentity(), EMotionType::Kinematic,
                            moving_layer);
  drum.mFriction = 0.5F;
  drum.mAllowSleeping = false;
  drum.mAngularVelocity = vector(layout::drum_spin);
  sim.bodies().CreateAndAddBody(drum, EActivation::Activate);
}

Constraint* join(Body& parent, Body& child, const layout::Limb& limb) {
  const Vec3 pivot = child.GetPosition() + Vec3(0, limb.pivot, 0);
  if (limb.hinged) {
    HingeConstraintSettings hinge;
    hinge.mPoint1 = hinge.mPoint2 = pivot;
    hinge.mHingeAxis1 = hinge.mHingeAxis2 = Vec3::sAxisX();
    hinge.mNormalAxis1 = hinge.mNormalAxis2 = Vec3::sAxisY();
    hinge.mLimitsMin = 0;
    hinge.mLimitsMax = layout::bend_limit;
    return hinge.Create(parent, child);
  }
  SwingTwistConstraintSettings cone;
  cone.mPosition1 = cone.mPosition2 = pivot;
  cone.mTwistAxis1 = cone.mTwistAxis2 = Vec3::sAxisY();
  cone.mPlaneAxis1 = cone.mPlaneAxis2 = Vec3::sAxisX();
  cone.mNormalHalfConeAngle = cone.mPlaneHalfConeAngle = layout::swing_limit;
  cone.mTwistMinAngle = -layout::twist_limit;
  cone.mTwistMaxAngle = layout::twist_limit;
  return cone.Create(parent, child);
}

void pile(bench::Run& run) {
  Simulation sim(run.threads());
  add_floor(sim);
  const Ref<Shape> box = new BoxShape(Vec3::sReplicate(0.5F));
  for (int i = 0; i < layout::pile_boxes; ++i) sim.add_dynamic(box, vector(layout::pile_box(i)), false);
  sim.commit();
  run.time_frames(200, [&](int) { sim.step_and_read(); });
  sim.report(run);
}

void arena(bench::Run& run) {
  Simulation sim(run.threads());
  sim.add_terrain();
  add_crates(sim);
  add_walkers(sim);
  sim.commit();
  run.time_frames(300, [&](int step) {
    for (int i = 0; i < layout::arena_rays; ++i) {
      const float heading = layout::heading(i, step);
      const Vec3 aim(std::cos(heading), -0.1F, std::sin(heading));
      sim.cast(sim.characters[i / 4]->GetPosition() + Vec3(0, 1.5F, 0) + 0.5F * aim, 30 * aim.Normalized());
    }
    sim.walk(step);
    sim.step_and_read();
  });
  sim.report(run);
}

void rays(bench::Run& run) {
  Simulation sim(run.threads());
  sim.add_terrain();
  add_crates(sim);
  sim.commit();
  for (int step = 0; step < 120; ++step) sim.step_and_read();
  std::vector<std::pair<Vec3, Vec3>> batch;
  batch.reserve(layout::batch_rays);
  for (int i = 0; i < layout::batch_rays; ++i) {
    batch.emplace_back(vector(layout::ray_origin(i)), 30 * vector(layout::ray_direction(i)).Normalized());
  }
  run.time_frames(10, [&](int) {
    for (const auto& [from, travel] : batch) sim.cast(from, travel);
  });
  sim.report(run);
}

void idle(bench::Run& run) {
  Simulation sim(run.threads());
  add_floor(sim);
  const Ref<Shape> box = new BoxShape(Vec3::sReplicate(0.5F));
  for (int i = 0; i < layout::idle_boxes; ++i) {
    sim.add_dynamic(box, vector(layout::idle_box(i)), layout::idle_box_sleeps(i));
  }
  sim.commit();
  for (int step = 0; step < 60; ++step) sim.step_and_read();
  run.time_frames(300, [&](int) { sim.step_and_read(); });
  sim.report(run);
}

void ragdolls(bench::Run& run) {
  Simulation sim(run.threads());
  sim.add_terrain();
  // Bodies with the same group and sub-group do not collide.
  const Ref<GroupFilterTable> apart = new GroupFilterTable(1);
  std::vector<Ref<Shape>> capsules;
  capsules.reserve(layout::limbs.size());
  for (const layout::Limb& limb : layout::limbs) capsules.emplace_back(new CapsuleShape(limb.half_height, limb.radius));
  for (int i = 0; i < layout::ragdolls; ++i) {
    std::vector<Body*> parts;
    for (const layout::Limb& limb : layout::limbs) {
      Body& body = sim.add_dynamic(capsules[parts.size()], vector(layout::limb_position(i, limb)), true, limb.mass);
      body.SetLinearVelocity(vector(layout::ragdoll_velocity(i)));
      body.SetCollisionGroup(CollisionGroup(apart, i, 0));
      if (limb.parent >= 0) sim.system.AddConstraint(join(*parts[limb.parent], body, limb));
      parts.push_back(&body);
    }
  }
  sim.commit();
  run.time_frames(180, [&](int) { sim.step_and_read(); });
  sim.report(run);
}

void tumble(bench::Run& run) {
  Simulation sim(run.threads());
  add_drum(sim);
  const std::vector<Ref<Shape>> shapes = prop_shapes();
  for (int i = 0; i < layout::tumble_props; ++i) {
    sim.add_dynamic(shapes[i % shapes.size()], vector(layout::tumble_prop(i)), false);
  }
  sim.commit();
  for (int step = 0; step < 120; ++step) sim.step_and_read();
  run.time_frames(240, [&](int) { sim.step_and_read(); });
  sim.report(run, layout::inside_drum);
}

void debris(bench::Run& run) {
  Simulation sim(run.threads());
  sim.add_terrain();
  const std::vector<Ref<Shape>> shapes = prop_shapes();
  for (int i = 0; i < layout::debris_props; ++i) {
    Body& body = sim.add_dynamic(shapes[i % shapes.size()], vector(layout::debris_prop(i)), true);
    body.SetLinearVelocity(vector(layout::debris_velocity(i)));
    body.SetAngularVelocity(vector(layout::debris_spin(i)));
  }
  sim.commit();
  for (int step = 0; step < 30; ++step) sim.step_and_read();
  run.time_frames(120, [&](int) { sim.step_and_read(); });
  sim.report(run, layout::above_terrain);
}

void time_settled(bench::Run& run, Simulation& sim) {
  sim.commit();
  for (int step = 0; step < 10; ++step) sim.step_and_read();
  run.time_frames(100, [&](int) { sim.step_and_read(); });
  sim.report(run);
}

void many_bodies(bench::Run& run) {
  const int count = run.size_or(1000);
  Simulation sim(run.threads());
  add_floor(sim);
  const Ref<Shape> box = new BoxShape(Vec3::sReplicate(0.5F));
  for (int i = 0; i < count; ++i) {
    const layout::Point at = layout::on_grid(i / 2, count / 2, 2, 0.5F + layout::real(i % 2));
    sim.add_dynamic(box, vector(at), false, 1000).SetUserData(1);
  }
  time_settled(run, sim);
}

void many_joints(bench::Run& run) {
  const int chains = (run.size_or(1000) + 9) / 10;
  Simulation sim(run.threads());
  const Ref<GroupFilterTable> apart = new GroupFilterTable(1);
  const Ref<Shape> link = new CapsuleShape(0.2F, 0.05F);
  for (int chain = 0; chain < chains; ++chain) {
    Body* previous = &Body::sFixedToWorld;
    for (int i = 0; i < 10; ++i) {
      PointConstraintSettings joint;
      joint.mPoint1 = joint.mPoint2 = vector(layout::on_grid(chain, chains, 3, 10 - 0.5F * layout::real(i)));
      Body& body = sim.add_dynamic(link, joint.mPoint1 - Vec3(0, 0.25F, 0), false, 1);
      body.SetLinearVelocity(Vec3(0.2F * layout::real(i), 0, 0));
      body.SetCollisionGroup(CollisionGroup(apart, chain, 0));
      sim.system.AddConstraint(joint.Create(*std::exchange(previous, &body), body));
    }
  }
  time_settled(run, sim);
}

const std::array<bench::Workload, 9> workloads{{
    {"pile", "4,000 stacked boxes that may not sleep", pile},
    {"arena", "2,000 rays, 500 walkers and 2,000 crates on a terrain", arena},
    {"rays", "100,000 rays at that terrain", rays},
    {"idle", "50,000 boxes, 100 of them awake", idle},
    {"ragdolls", "200 ragdolls falling on the terrain", ragdolls},
    {"tumble", "2,000 mixed props in a turning drum", tumble},
    {"debris", "3,000 mixed props landing on the terrain", debris},
    {"bodies", "SIZE (1,000) awake boxes in stacks of two", many_bodies},
    {"joints", "SIZE (1,000) joints in swinging chains of ten", many_joints},
}};

}  // namespace
}  // namespace plain_jolt
