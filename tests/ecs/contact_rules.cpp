// Surfaces, fluids, and the rules for what stops what, from components.
#include <random>
#include <set>

#include "ecs/yard.hpp"

namespace plinth::ecs::test {
namespace {

AddBody settings_of(Yard& yard, entt::entity entity) { return yard.world.inspect(yard.physics.body(entity))->body; }

TEST(RuleComponents, ABodyPassesThroughWhatItIgnoresUntilItDoesNot) {
  Yard yard;
  yard.add_floor();
  const entt::entity shelf = yard.spawn(at(0, 200, 0), immovable, cube);
  const entt::entity crate = yard.spawn(at(0, 300, 0), RigidBody{}, cube, IgnoreCollisions{{shelf}});
  yard.step(60);
  EXPECT_NEAR(yard.position(crate).y, 50, 2);
  yard.registry.remove<IgnoreCollisions>(crate);
  yard.physics.teleport(crate, {{0, 305, 0}});
  yard.step(30);
  EXPECT_NEAR(yard.position(crate).y, 300, 2);
}

TEST(RuleComponents, TheWorldsPairRulesFollowAnyEditsAndRestores) {
  Yard yard;
  std::mt19937 random(9);
  std::vector<entt::entity> all(6);
  for (entt::entity& entity : all) entity = yard.spawn(weightless, cube);
  std::pair saved{yard.physics.save(), all};
  for (int round = 0; round < 300; ++round) {
    for (int edit = 0; edit < 3; ++edit) {
      entt::entity& entity = all[random() % all.size()];
      const auto choice = random() % 8;
      if (choice < 3)
        yard.registry.emplace_or_replace<IgnoreCollisions>(entity, std::vector{all[random() % 6], all[random() % 6]});
      if (choice == 3) yard.registry.remove<IgnoreCollisions>(entity);
      if (choice == 4) yard.registry.remove<BoxCollider>(entity);
      if (choice == 5 || choice == 6) yard.registry.emplace_or_replace<BoxCollider>(entity, cube);
      if (choice == 7) yard.registry.destroy(std::exchange(entity, yard.spawn(weightless, cube)));
    }
    if (round % 20 == 3) saved = {yard.physics.save(), all};
    if (round % 20 == 9) {
      yard.physics.restore(saved.first);
      all = saved.second;
    }
    yard.physics.sync();
    ASSERT_EQ(yard.problems(), "");
    std::set<std::pair<BodyId, BodyId>> wanted, found;
    for (const auto [entity, rule] : yard.registry.view<IgnoreCollisions>().each()) {
      for (const entt::entity other : rule.entities) {
        const BodyId a = yard.physics.body(entity), b = yard.physics.body(other);
        if (a && b && a != b) wanted.emplace(std::minmax(a, b));
      }
    }
    for (const SetPairCollision& rule : yard.world.pair_rules()) found.emplace(rule.a, rule.b);
    ASSERT_TRUE(found == wanted) << round;
  }
}

TEST(RuleComponents, AOneWayPlatformCatchesWhatIsThrownThroughItAndLocksHold) {
  Yard yard;
  yard.spawn(at(0, 100, 0), RigidBody{.type = BodyType::static_, .one_way = y_axis}, BoxCollider{{500, 5, 500}});
  const entt::entity crate =
      yard.spawn(at(0, 0, 0), RigidBody{.start_velocity = {0, 700, 300}, .locked_axes = {Axis::z}}, cube);
  yard.step(100);
  EXPECT_TRUE(near(yard.position(crate), {0, 155, 0}, 2));
  yard.edit(crate, &RigidBody::locked_axes, {});
  yard.physics.set_velocity(crate, z_axis * 300);
  yard.step(5);
  EXPECT_GT(yard.position(crate).z, 10);
  yard.physics.set_awake(crate, false);
  EXPECT_FALSE(yard.world.awake(yard.physics.body(crate)));
}

TEST(RuleComponents, AFluidFillsItsSensorAloneOrOnASolidBody) {
  Yard yard;
  constexpr BoxCollider water{.half_extents = {200, 100, 200}, .sensor = true};
  const entt::entity pool = yard.spawn(at(0, 0, 0), immovable, water, Fluid{.velocity = {50, 0, 0}});
  const entt::entity tank = yard.spawn(at(1000, -150, 0), immovable, cube);
  const entt::entity filling = yard.spawn(Parent{tank}, at(0, 150, 0), water, Fluid{.density = 800});
  yard.step();
  EXPECT_EQ(settings_of(yard, pool).fluid_density, 1000);
  EXPECT_EQ(settings_of(yard, pool).fluid_velocity, (Vec3{0.5F, 0, 0}));
  const BodyId sensor = yard.world.raycast({{11.5F, 5, 0}, -y_axis, 10}, {.sensors = true}).value().body;
  EXPECT_EQ(yard.world.inspect(sensor)->body.fluid_density, 800);

  yard.registry.remove<Fluid>(filling);
  yard.edit(pool, &Fluid::drag, 3);
  yard.step();
  EXPECT_EQ(yard.world.inspect(sensor)->body.fluid_density, 0);
  EXPECT_EQ(settings_of(yard, pool).fluid_drag, 3);
  yard.edit(pool, &BoxCollider::sensor, false);
  EXPECT_EQ(yard.step_problems(), "fluid: the collider beside it must be a sensor");
  yard.registry.remove<Fluid>(pool);
  yard.step();
  EXPECT_FALSE(settings_of(yard, pool).sensor);
}

TEST(RuleComponents, ContactsNameTheSurfaceOfEachCollider) {
  Yard yard;
  const entt::entity ground =
      yard.spawn(at(0, -50, 0), immovable, BoxCollider{.half_extents = {50, 50, 50}, .surface = 4});
  yard.spawn(Parent{ground}, at(200, 0, 0), cube);
  yard.spawn(Parent{ground}, at(400, 50, 0), MeshCollider{.mesh = sheet(50), .surface = 9});
  std::vector<std::uint32_t> surfaces;
  for (const float x : {0.0F, 200.0F, 400.0F}) {
    yard.spawn(at(x, 9.9F, 0), RigidBody{}, SphereCollider{.radius = 10, .surface = 7});
    yard.step();
    ASSERT_EQ(yard.physics.events().contact_enters.size(), 1U);
    const ContactEnter& contact = yard.physics.events().contact_enters.front();
    EXPECT_EQ(contact.a == ground ? contact.surface_b : contact.surface_a, 7U);
    surfaces.push_back(contact.a == ground ? contact.surface_a : contact.surface_b);
  }
  EXPECT_EQ(surfaces, (std::vector<std::uint32_t>{4, 0, 9}));
}

TEST(RuleComponents, QueriesPierceMeasureAndIgnoreInWorldUnits) {
  Yard yard;
  std::vector<entt::entity> walls;
  for (std::uint32_t i = 1; i <= 3; ++i) {
    walls.push_back(yard.spawn(at(200 * static_cast<float>(i), 0, 0), immovable,
                               BoxCollider{.half_extents = {50, 50, 50}, .surface = i}));
  }
  yard.physics.sync();
  const std::array skipped{walls[1], nobody};
  const std::vector<EntityHit> hits = yard.physics.raycast_all({{}, x_axis, 1000}, {.ignore = skipped});
  ASSERT_EQ(hits.size(), 2U);
  EXPECT_EQ(hits[1].entity, walls[2]);
  EXPECT_EQ(hits[1].surface, 3U);
  EXPECT_NEAR(hits[1].distance, 550, 0.1F);
  EXPECT_TRUE(near(yard.physics.closest_point({{400, 120, 0}, 80}).value().point, {400, 50, 0}, 0.1F));
  EXPECT_FALSE(yard.physics.closest_point({{400, 120, 0}, 60}));
  yard.world.apply(AddShape{ShapeId{1}, Sphere{0.6F}});
  EXPECT_EQ(yard.physics.overlap_shape({ShapeId{1}, {300, 0, 0}}).size(), 2U);
}

TEST(RuleComponents, ACharacterReadsItsFootingAndMayYield) {
  Yard yard;
  yard.edit(yard.add_floor(), &BoxCollider::surface, 6);
  yard.spawn(at(0, 0, 0), immovable, BoxCollider{.half_extents = {500, 70, 500}, .sensor = true}, Fluid{});
  const entt::entity wader = yard.spawn(at(0, 91, 0), CharacterController{});
  yard.step(10);
  EXPECT_EQ(yard.get<CharacterController>(wader).floor_surface, 6U);
  EXPECT_NEAR(yard.get<CharacterController>(wader).fluid_depth, 70, 2);
  yard.edit(wader, &CharacterController::yields, true);
  yard.step();
  EXPECT_TRUE(yard.world.inspect(yard.physics.body(wader))->character->yields);
}

}  // namespace
}  // namespace plinth::ecs::test
