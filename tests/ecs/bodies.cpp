// Bodies, their shapes, and transforms with parents.
#include "ecs/yard.hpp"
#include "plinth/ecs/authoring.hpp"

namespace plinth::ecs::test {
namespace {

struct Bodies : testing::Test, Yard {};
using Shapes = Bodies;
using Hierarchy = Bodies;
using Authoring = Bodies;

TEST_F(Bodies, ACapsuleFallsLikeAPersonAndRestsOnItsCap) {
  add_floor();
  const auto body = spawn(at(0, 400, 0), RigidBody{.type = BodyType::dynamic}, CapsuleCollider{30, 50});
  step(30);
  EXPECT_NEAR(position(body).y, 400 - 981 * 0.5F * 0.5F / 2, 6);
  EXPECT_NEAR(physics.velocity(body).y, -490, 10);
  step(60);
  EXPECT_NEAR(position(body).y, 80, 2.5);
}

TEST_F(Bodies, NeedBothARigidBodyAndAShape) {
  const auto shapeless = spawn(at(0, 400, 0), RigidBody{});
  spawn(at(0, 0, 0), cube);
  spawn(at(0, 0, 0), RigidBody{}, BoxCollider{.enabled = false});
  spawn(at(0, 0, 0), RigidBody{}, ConvexCollider{});
  step(10);
  EXPECT_TRUE(world.body_ids().empty());
  EXPECT_EQ(position(shapeless).y, 400);
}

TEST_F(Bodies, OnlyDynamicOnesWithWeightFall) {
  const auto post = spawn(at(0, 0, 0), immovable, cube);
  const auto platform = spawn(at(300, 0, 0), driven, cube);
  const auto balloon = spawn(at(600, 0, 0), weightless, cube);
  const auto feather = spawn(at(900, 0, 0), RigidBody{.gravity_scale = 0.5F}, cube);
  const auto stone = spawn(at(1200, 0, 0), RigidBody{}, cube);
  step(30);
  for (const auto still : {post, platform, balloon}) EXPECT_EQ(position(still).y, 0);
  EXPECT_LT(position(stone).y, -100);
  EXPECT_NEAR(position(feather).y, position(stone).y / 2, 0.1);
}

TEST_F(Bodies, DampingBleedsOffMotion) {
  const auto body = spawn(RigidBody{.gravity_scale = 0,
                                    .linear_damping = 1,
                                    .angular_damping = 2,
                                    .start_velocity = {100, 0, 0},
                                    .start_spin = {0, 1, 0}},
                          cube);
  step(60);
  EXPECT_NEAR(physics.velocity(body).x, 100 * std::exp(-1.0F), 1);
  EXPECT_NEAR(physics.angular_velocity(body).y, std::exp(-2.0F), 0.01);
  EXPECT_GT(get<Transform>(body).position.x, 50);
}

TEST_F(Bodies, RollingResistanceStopsABallAndCanBePatched) {
  add_floor();
  const auto roll = [&](float z, float resistance) {
    return spawn(at(0, 50, z), RigidBody{.start_velocity = {100, 0, 0}, .rolling_resistance = resistance},
                 SphereCollider{50});
  };
  const auto free = roll(0, 0);
  const auto resisted = roll(300, 0.2F);
  step(90);
  EXPECT_GT(physics.velocity(free).x, 50);
  EXPECT_NEAR(physics.velocity(resisted).x, 0, 2);
  registry.patch<RigidBody>(free, [](RigidBody& body) { body.rolling_resistance = 0.2F; });
  registry.replace<RigidBody>(resisted);
  step(90);
  EXPECT_NEAR(physics.velocity(free).x, 0, 2);
  EXPECT_EQ(world.inspect(physics.body(resisted))->body.rolling_resistance, 0);
}

TEST_F(Bodies, FixedRotationKeepsATiltWithoutRightingIt) {
  add_floor();
  const Quat tilt = axis_angle(z_axis, 0.5F);
  const auto held = spawn(at(0, 100, 0, tilt), RigidBody{.fixed_rotation = true}, CapsuleCollider{30, 50});
  const auto loose = spawn(at(0, 100, 500, tilt), RigidBody{}, CapsuleCollider{30, 50});
  step(120);
  EXPECT_NEAR(dot(get<Transform>(held).rotation, tilt), 1, 1e-5);
  EXPECT_LT(position(loose).y, 40);
}

TEST_F(Bodies, ABulletStopsAtAThinWallContinuousOrNot) {
  spawn(at(450, 0, 0), immovable, BoxCollider{{1, 500, 500}});
  const auto bullet = [&](float z, bool continuous) {
    return spawn(at(0, 0, z), RigidBody{.continuous = continuous, .start_velocity = {18000, 0, 0}}, SphereCollider{5});
  };
  const auto swept = bullet(0, true);
  const auto plain = bullet(100, RigidBody{}.continuous);
  step(5);
  EXPECT_LT(position(swept).x, 450);
  EXPECT_LT(position(plain).x, 450);
  EXPECT_TRUE(world.inspect(physics.body(swept))->body.continuous);
  EXPECT_FALSE(world.inspect(physics.body(plain))->body.continuous);
}

TEST_F(Bodies, ImpulsesAndVelocitiesReachANewEntity) {
  const auto body = spawn(RigidBody{.mass = 10}, cube);
  physics.apply_impulse(body, {20, 0, 0});
  EXPECT_TRUE(near(physics.velocity(body), {200, 0, 0}, 0.01F));
  const auto belt = spawn(at(0, 500, 0), driven, cube);
  physics.set_velocity(belt, Vec3{0, 0, 60});
  step(60);
  EXPECT_TRUE(near(position(belt), {0, 500, 60}, 0.01F));
  physics.apply_impulse(spawn(), {1, 0, 0});
  EXPECT_EQ(step_problems(), "apply-impulse: the entity has no body");
  step();
}

TEST_F(Shapes, HaveTheirAuthoredExtents) {
  spawn(at(0, 0, 0), immovable, BoxCollider{{10, 20, 30}});
  spawn(at(500, 0, 0), immovable, SphereCollider{45});
  spawn(at(1000, 0, 0), immovable, CapsuleCollider{30, 50});
  EXPECT_NEAR(height_at(5, 25), 20, 0.01);
  EXPECT_EQ(height_at(11, 0), -1000);
  EXPECT_NEAR(height_at(500, 0), 45, 0.05);
  EXPECT_NEAR(height_at(1000, 0), 80, 0.05);
}

TEST_F(Shapes, ACylinderIsFlatOnTopAndAConeTurnsOverInAMirror) {
  spawn(Transform{.scale = {2, 3, 2}}, immovable, CylinderCollider{50, 20});
  EXPECT_NEAR(height_at(90, 0), 60, 0.1);
  EXPECT_EQ(height_at(80, 80), -1000);
  const auto cone =
      spawn(at(500, 0, 0), immovable, CylinderCollider{.radius = 100, .half_height = 50, .top_radius = 0});
  EXPECT_NEAR(height_at(550, 0), 0, 0.5);
  edit(cone, &Transform::scale, {1, -1, 1});
  EXPECT_NEAR(height_at(550, 0), 50, 0.5);
  spawn(at(-500, 0, 0), immovable, CapsuleCollider{.radius = 10, .half_height = 50, .top_radius = 30});
  EXPECT_NEAR(height_at(-500, 0), 80, 0.5);
  EXPECT_EQ(problems(), "");
}

TEST_F(Shapes, SurfacesAndInertiaCanBeGivenAndTakenAway) {
  const auto toy =
      spawn(Transform{.scale = {2, 2, 2}}, RigidBody{.center_of_mass = Vec3{0, -25, 0}, .inertia = Vec3{1, 2, 4}},
            BoxCollider{.static_friction = 0.9F, .friction_combine = Combine::minimum});
  physics.sync();
  const BodyId id = physics.body(toy);
  world.apply(ApplyImpulse{.id = id, .angular_impulse = {1, 1, 1}});
  EXPECT_TRUE(near(physics.angular_velocity(toy), {1, 0.5F, 0.25F}, 1e-4F));
  AddBody body = world.inspect(id)->body;
  EXPECT_EQ(std::tuple(body.center_of_mass, body.static_friction, body.friction_combine),
            std::tuple(Vec3{0, -0.5F, 0}, 0.9F, Combine::minimum));

  world.apply(SetBody{.id = id, .restitution_combine = Combine::multiply});
  registry.replace<RigidBody>(toy);
  registry.replace<BoxCollider>(toy);
  physics.sync();
  body = world.inspect(id)->body;
  EXPECT_FALSE(body.center_of_mass || body.inertia);
  EXPECT_EQ(std::tuple(body.static_friction.value_or(body.friction), body.friction_combine, body.restitution_combine),
            std::tuple(body.friction, Combine::automatic, Combine::multiply));
}

TEST_F(Shapes, FrictionAndRestitutionCount) {
  add_floor();
  const auto slide = [&](float z, float friction) {
    return spawn(at(0, 50, z), RigidBody{.start_velocity = {300, 0, 0}}, BoxCollider{{50, 50, 50}, friction});
  };
  const auto ice = slide(0, 0);
  const auto rubber = slide(300, 1);
  const auto ball = spawn(at(0, 150, 600), RigidBody{}, SphereCollider{.radius = 20, .restitution = 0.9F});
  step(55);
  EXPECT_GT(position(ice).x, 250);
  EXPECT_LT(position(rubber).x, 100);
  EXPECT_GT(position(ball).y, 90);
}

TEST_F(Shapes, AnEntityHasOneInTheOrderBoxSphereMeshConvexCapsule) {
  auto raised = sheet(100);
  for (Vec3& vertex : raised->vertices) vertex.y = 30;
  const auto peak = std::make_shared<Mesh>(Mesh{{{0, 40, 0}, {-50, 0, -50}, {50, 0, -50}, {0, 0, 70}}});
  const auto entity = spawn(immovable, CapsuleCollider{20, 30}, ConvexCollider{peak}, MeshCollider{raised},
                            SphereCollider{20}, BoxCollider{{10, 10, 10}});
  EXPECT_NEAR(height_at(0, 0), 10, 0.1);
  edit(entity, &BoxCollider::enabled, false);
  EXPECT_NEAR(height_at(0, 0), 20, 0.1);
  registry.remove<SphereCollider>(entity);
  EXPECT_NEAR(height_at(0, 0), 30, 0.1);
  registry.remove<MeshCollider>(entity);
  EXPECT_NEAR(height_at(0, 0), 40, 0.1);
  registry.remove<ConvexCollider>(entity);
  EXPECT_NEAR(height_at(0, 0), 50, 0.1);
  EXPECT_EQ(world.body_ids().size(), 1U);
}

TEST_F(Shapes, AMeshIsStaticWhateverItsBodySays) {
  const auto level = spawn(Transform{}, RigidBody{.type = BodyType::dynamic}, MeshCollider{sheet(500)});
  const auto crate = spawn(at(0, 100, 0), RigidBody{}, cube);
  EXPECT_EQ(step_problems(), "mesh-collider: makes its body static; a convex-collider can move");
  EXPECT_TRUE(physics.problems().front().warning);
  step(60);
  EXPECT_EQ(position(level).y, 0);
  EXPECT_NEAR(position(crate).y, 50, 2.5);
}

TEST_F(Shapes, AMeshIsOneSided) {
  spawn(at(0, 0, 0, axis_angle(x_axis, pi)), immovable, MeshCollider{sheet(500)});
  const auto ball = spawn(at(0, 100, 0), RigidBody{}, SphereCollider{20});
  step(60);
  EXPECT_LT(position(ball).y, -100);
  EXPECT_FALSE(physics.raycast({{200, 100, 0}, -y_axis, 200}));
  EXPECT_TRUE(physics.raycast({{200, 100, 0}, -y_axis, 200}, {.back_faces = true}));
}

TEST_F(Shapes, ConvexRocksMoveAndShareTheirVertices) {
  add_floor();
  auto rock = sheet(40);
  rock->vertices.insert(rock->vertices.end(), {{0, 50, 0}, {0, 10, 0}});
  const auto first = spawn(at(0, 400, 0), RigidBody{}, ConvexCollider{rock});
  const auto second = spawn(at(300, 400, 0), RigidBody{}, ConvexCollider{rock});
  step(120);
  EXPECT_NEAR(position(first).y, 0, 2.5);
  EXPECT_EQ(world.inspect(physics.body(first))->shape, world.inspect(physics.body(second))->shape);
  EXPECT_FALSE(world.contains(ShapeId{max_id + 1}));
}

TEST_F(Shapes, TakeTheirScale) {
  const auto box = spawn(Transform{.scale = {1, -3, 1}}, immovable, cube);
  spawn(Transform{{1000, 7, 0}, {}, {-2, 1, 2}}, immovable, MeshCollider{sheet(100)});
  EXPECT_NEAR(height_at(0, 0), 150, 0.01);
  EXPECT_NEAR(height_at(1190, 0), 7, 0.01);
  edit(box, &Transform::scale, {1, 2, 1});
  EXPECT_NEAR(height_at(0, 0), 100, 0.01);
  spawn(Transform{{500, 0, 0}, {}, {2, 1, 1}}, immovable, SphereCollider{10});
  EXPECT_EQ(step_problems(), "sphere-collider: cannot be scaled unevenly, so it stays round");
  EXPECT_NEAR(height_at(500, 0), 20, 0.05);
}

TEST(Transforms, ComposeAndInvertThroughMirrorsAndUnevenScale) {
  entt::registry registry;
  const auto parent = registry.create();
  const auto child = registry.create();
  registry.emplace<Parent>(child, parent);
  const Transform local{{1, 2, 3}, axis_angle(y_axis, pi / 2), {1, 2, 3}};
  registry.emplace<Transform>(child, local);
  for (const Vec3 scale : {Vec3{2, 2, 2}, Vec3{-1, 1, 1}, Vec3{2, -3, 4}, Vec3{-2, -2, 5}, Vec3{-1, -1, -1}}) {
    const Transform above{{5, 6, 7}, axis_angle(x_axis, 0.7F), scale};
    registry.emplace_or_replace<Transform>(parent, above);
    const Transform world = world_transform(registry, child);
    EXPECT_TRUE(near(world * Vec3{4, 5, 6}, above * (local * Vec3{4, 5, 6}), 1e-3F));
    const Transform back = local_transform(registry, child, {world.position, world.rotation});
    EXPECT_TRUE(near(back.position, local.position, 1e-4F));
    EXPECT_NEAR(std::fabs(dot(back.rotation, local.rotation)), 1, 1e-5);
  }
}

TEST_F(Hierarchy, ResultsAreWrittenBackInLocalSpace) {
  add_floor();
  const auto group = spawn(Transform{{100, 300, 0}, axis_angle(z_axis, pi / 2), {2, 2, 2}});
  const auto crate = spawn(Parent{group}, Transform{}, RigidBody{}, cube);
  step(120);
  EXPECT_TRUE(near(position(crate), {100, 100, 0}, 2.5F));
  EXPECT_TRUE(near(get<Transform>(crate).position, {-100, 0, 0}, 1.5F));
  EXPECT_EQ(get<Transform>(crate).scale, (Vec3{1, 1, 1}));
}

TEST_F(Hierarchy, UnderAMovingBodyDynamicChildrenStayAndKinematicOnesFollow) {
  add_floor();
  const auto cart = spawn(at(0, 500, 0), RigidBody{.gravity_scale = 0, .start_velocity = {100, 0, 0}}, cube);
  const auto dropped = spawn(Parent{cart}, at(0, -450, 0), RigidBody{}, cube);
  const auto mast = spawn(Parent{cart}, at(0, 200, 0), driven, cube);
  step(120);
  EXPECT_FALSE(world.awake(physics.body(dropped)));
  EXPECT_TRUE(near(position(dropped), {0, 50, 0}, 2.5F));
  EXPECT_EQ(get<Transform>(mast).position, (Vec3{0, 200, 0}));
  EXPECT_TRUE(near(world.row(physics.body(mast))->position * 100, position(cart) + Vec3{0, 200, 0}, 2));
}

TEST_F(Hierarchy, ChildCollidersJoinTheirAncestorsBody) {
  const auto table = spawn(at(0, 100, 0), immovable);
  const auto middle = spawn(Parent{table}, Transform{{200, 0, 0}, {}, {2, 2, 2}});
  const auto leg = spawn(Parent{middle}, at(0, 10, 0), cube);
  const auto top = spawn(Parent{table}, cube);
  const auto guest = spawn(Parent{table}, at(-300, 0, 0), immovable, cube);
  EXPECT_NEAR(height_at(200, 0), 220, 0.01);
  EXPECT_EQ(world.body_ids().size(), 2U);
  EXPECT_EQ(physics.children(table), (std::vector{middle, top, guest}));
  const auto hit = physics.raycast({{200, 1000, 0}, -y_axis, 2000});
  EXPECT_EQ(hit->entity, table);
  EXPECT_EQ(hit->collider, leg);

  edit(middle, &Transform::position, {200, 30, 0});
  EXPECT_NEAR(height_at(200, 0), 250, 0.01);
  registry.remove<RigidBody>(guest);
  registry.destroy(middle);
  EXPECT_EQ(height_at(200, 0), -1000);
  EXPECT_NEAR(height_at(-300, 0), 150, 0.01);
  EXPECT_EQ(world.body_ids().size(), 1U);
}

TEST_F(Hierarchy, ALongChainIsOneBodyInWhateverOrderItIsMadeAndSplitsAtANewOne) {
  std::vector<entt::entity> links(500);
  registry.create(links.begin(), links.end());
  for (std::size_t n = 0; n < links.size(); ++n) {
    const std::size_t i = n * 211 % links.size();
    registry.emplace<Transform>(links[i], at(200, 0, 0));
    registry.emplace<BoxCollider>(links[i], cube);
    if (i > 0) registry.emplace<Parent>(links[i], links[i - 1]);
  }
  registry.emplace<RigidBody>(links.front(), immovable);
  const auto owner_at = [&](float x) { return physics.sync(), physics.raycast({{x, 1000, 0}}).value().entity; };
  EXPECT_EQ(owner_at(100'000), links.front());
  registry.emplace<RigidBody>(links[250], immovable);
  EXPECT_EQ(owner_at(100'000), links[250]);
  EXPECT_EQ(owner_at(50'000), links.front());
  registry.emplace<Parent>(links.front(), links.back());
  EXPECT_EQ(step_problems(), "parent.entity: must not be this entity or one of its descendants");
}

TEST_F(Hierarchy, AChildKeepsItsOwnSurface) {
  const auto ground = spawn(at(0, -50, 0), immovable, BoxCollider{{1000, 50, 100}, 1});
  spawn(Parent{ground}, at(0, 0, 400), BoxCollider{{1000, 50, 100}, 0});
  const auto gripped = spawn(at(0, 50, 0), RigidBody{.start_velocity = {300, 0, 0}}, cube);
  const auto sliding = spawn(at(0, 50, 400), RigidBody{.start_velocity = {300, 0, 0}}, cube);
  step(60);
  EXPECT_LT(position(gripped).x, 100);
  EXPECT_GT(position(sliding).x, 250);
}

TEST_F(Hierarchy, ACycleIsRefusedButParentAndChildMayTradePlaces) {
  const auto a = spawn(immovable, cube);
  const auto b = spawn(Parent{a});
  step();
  registry.emplace<Parent>(a, b);
  registry.remove<Parent>(b);
  step();
  EXPECT_EQ(physics.children(b), std::vector{a});
  registry.emplace<Parent>(b, a);
  EXPECT_EQ(step_problems(), "parent.entity: must not be this entity or one of its descendants");
  EXPECT_EQ(position(a), Vec3{});
}

std::vector<Line> outlines(const entt::registry& registry) {
  std::vector<Line> lines;
  outline_colliders(lines, registry, 100);
  return lines;
}

TEST_F(Authoring, DrawsAColliderTurnedWithItsEntity) {
  spawn(at(100, 0, 0, axis_angle(y_axis, pi / 2)), immovable, BoxCollider{{10, 20, 30}});
  const std::vector<Line> lines = outlines(registry);
  ASSERT_EQ(lines.size(), 12U);
  for (const Line& line : lines) {
    const Vec3 corner = line.from.position - Vec3{100, 0, 0};
    EXPECT_TRUE(near({std::fabs(corner.x), std::fabs(corner.y), std::fabs(corner.z)}, {30, 20, 10}, 0.01F));
    EXPECT_EQ(line.from.color, debug_color::static_body);
  }
}

TEST_F(Authoring, DimsAndDashesWhatTheWorldWillNotHave) {
  const auto count_lit = [&] {
    return std::ranges::count(outlines(registry), debug_color::dynamic_body,
                              [](const Line& line) { return line.from.color; });
  };
  const auto entity = spawn(cube);
  const std::size_t dashes = outlines(registry).size();
  EXPECT_GT(dashes, 12U);
  EXPECT_LT(outlines(registry).front().from.color.g, debug_color::static_body.g);
  registry.emplace<RigidBody>(entity, RigidBody{.enabled = false});
  EXPECT_EQ(outlines(registry).size(), dashes);
  edit(entity, &RigidBody::enabled, true);
  EXPECT_EQ(outlines(registry).size(), 12U);
  edit(entity, &BoxCollider::enabled, false);
  EXPECT_EQ(outlines(registry).size(), dashes);
  EXPECT_EQ(count_lit(), 0);

  edit(entity, &BoxCollider::enabled, true);
  registry.emplace<SphereCollider>(entity, 80.0F);
  spawn(Parent{entity}, cube);
  EXPECT_EQ(count_lit(), 24);
  EXPECT_GT(outlines(registry).size(), 24U);
}

TEST_F(Authoring, DrawsAMeshByItsBoundsAndACharacterByItsCapsule) {
  auto mesh = sheet(100);
  mesh->vertices[0].y = 40;
  const auto level = spawn(immovable, MeshCollider{mesh});
  EXPECT_EQ(outlines(registry).size(), 12U);
  registry.destroy(level);
  spawn(at(0, 90, 0), CharacterController{});
  float top = 0;
  for (const Line& line : outlines(registry)) {
    top = std::max(top, line.from.position.y);
    EXPECT_EQ(line.from.color, debug_color::character);
  }
  EXPECT_NEAR(top, 180, 0.1);
}

TEST_F(Authoring, TheRunningViewIsOffByDefaultAndShowsOnlyWhatWasBuilt) {
  add_floor();
  spawn(at(0, 49, 0), RigidBody{}, cube);
  spawn(at(500, 0, 0), immovable, BoxCollider{.enabled = false});
  step();
  DebugLines lines(world);
  EXPECT_TRUE(lines.update({}).empty());
  EXPECT_EQ(lines.update({.shapes = DebugShapes::outlines}).size(), 24U);
  EXPECT_EQ(lines.update({.contacts = DebugContacts::reported}).size(), 3U);
}

}  // namespace
}  // namespace plinth::ecs::test
