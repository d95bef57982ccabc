// Components and gameplay through the shared library.
#include "plinth/c/components.h"

#include <random>

#include "capi/fixture.hpp"

namespace plinth {
namespace {

class CComponents : public testing::Test {
 protected:
  void SetUp() override {
    plinth_physics_settings settings = plinth_default_physics_settings();
    settings.units_per_metre = 100;
    ASSERT_EQ(plinth_world_create(nullptr, 0, nullptr, &world), PLINTH_OK);
    ASSERT_EQ(plinth_physics_create(world, &settings, &physics), PLINTH_OK);
    floor = spawn_box({0, -50, 0}, {2000, 50, 2000}, PLINTH_BODY_TYPE_STATIC);
    crate = spawn_box({0, 100, 0}, {30, 30, 30}, PLINTH_BODY_TYPE_DYNAMIC);
  }
  // The world goes first, which the entities must outlast.
  void TearDown() override {
    plinth_world_destroy(world);
    plinth_physics_destroy(physics);
  }

  plinth_entity spawn_box(plinth_vec3 position, plinth_vec3 half_extents, plinth_body_type type) {
    plinth_entity entity = 0;
    plinth_transform transform = plinth_default_transform();
    plinth_rigid_body body = plinth_default_rigid_body();
    plinth_box_collider box = plinth_default_box_collider();
    transform.position = position;
    body.type = type;
    box.half_extents = half_extents;
    EXPECT_EQ(plinth_physics_spawn(physics, &entity), PLINTH_OK);
    EXPECT_EQ(plinth_physics_set_transform(physics, entity, &transform), PLINTH_OK);
    EXPECT_EQ(plinth_physics_set_rigid_body(physics, entity, &body), PLINTH_OK);
    EXPECT_EQ(plinth_physics_set_box_collider(physics, entity, &box), PLINTH_OK);
    return entity;
  }

  void step(int steps) {
    plinth_step_report report;
    for (int i = 0; i < steps; ++i) ASSERT_EQ(plinth_physics_step(physics, &report), PLINTH_OK);
  }

  float height_of(plinth_entity entity) {
    plinth_transform transform{};
    EXPECT_EQ(plinth_physics_world_transform(physics, entity, nullptr, &transform), PLINTH_OK);
    return transform.position.y;
  }

  plinth_world* world = nullptr;
  plinth_physics* physics = nullptr;
  plinth_entity floor = 0, crate = 0;
  plinth_bool found = 0;
  std::size_t count = 0;
};

TEST_F(CComponents, ReportContactsAndAnswerQueriesInWorldUnits) {
  plinth_entity_events events{};
  for (int i = 0; i < 60 && events.contact_enters.count == 0; ++i) {
    step(1);
    ASSERT_EQ(plinth_physics_events(physics, &events), PLINTH_OK);
  }
  ASSERT_EQ(events.contact_enters.count, 1U);
  EXPECT_EQ(events.contact_enters.items[0].a, floor);
  EXPECT_EQ(events.contact_enters.items[0].b, crate);

  step(30);
  const plinth_ray down{{0, 500, 0}, {0, -1, 0}, 1000};
  plinth_entity_hit hit{};
  ASSERT_EQ(plinth_physics_raycast(physics, &down, nullptr, &hit, &found), PLINTH_OK);
  EXPECT_EQ(hit.entity, crate);
  EXPECT_NEAR(hit.point.y, 60, 1);
  plinth_entity_filter filter = plinth_default_entity_filter();
  filter.ignore = {&crate, 1};
  const plinth_ray_result* results = nullptr;
  ASSERT_EQ(plinth_physics_raycast_batch(physics, &down, 1, &filter, &results, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_FLOAT_EQ(results[0].distance, 500);
}

TEST_F(CComponents, TakeBackAComponentWithListsAndOutputs) {
  std::vector wheels(4, plinth_default_vehicle_wheel());
  for (std::size_t i = 0; i < wheels.size(); ++i)
    wheels[i].position = {i % 2 == 0 ? -60.0F : 60.0F, -40, i < 2 ? -60.0F : 60.0F};
  plinth_vehicle vehicle = plinth_default_vehicle();
  vehicle.wheels = {wheels.data(), 4};
  ASSERT_EQ(plinth_physics_set_vehicle(physics, crate, &vehicle), PLINTH_OK);
  step(60);

  ASSERT_EQ(plinth_physics_get_vehicle(physics, crate, &vehicle, &found), PLINTH_OK);
  plinth_transform transform;
  ASSERT_EQ(plinth_physics_get_transform(physics, crate, &transform, &found), PLINTH_OK);
  ASSERT_EQ(vehicle.wheel_states.count, 4U);
  EXPECT_EQ(vehicle.wheel_states.items[3].ground, floor);
  EXPECT_NEAR(vehicle.wheel_states.items[3].pose.position.y, 30, 1);
  vehicle.anti_roll = 2;
  ASSERT_EQ(plinth_physics_set_vehicle(physics, crate, &vehicle), PLINTH_OK);
  ASSERT_EQ(plinth_physics_get_vehicle(physics, crate, &vehicle, &found), PLINTH_OK);
  EXPECT_EQ(vehicle.anti_roll, 2);
  EXPECT_EQ(vehicle.wheels.items[2].position.z, 60);

  ASSERT_EQ(plinth_physics_remove(physics, crate, PLINTH_COMPONENT_VEHICLE), PLINTH_OK);
  ASSERT_EQ(plinth_physics_get_vehicle(physics, crate, &vehicle, &found), PLINTH_OK);
  EXPECT_EQ(found, 0U);
}

TEST_F(CComponents, CarryTextAndLargeMeshes) {
  const std::string text = "Zo\xC3\xAB" + std::string(1000, '!');
  plinth_entity_name name{text.c_str()};
  ASSERT_EQ(plinth_physics_set_name(physics, crate, &name), PLINTH_OK);
  ASSERT_EQ(plinth_physics_get_name(physics, crate, &name, &found), PLINTH_OK);
  EXPECT_EQ(name.text, text);

  const std::vector<plinth_vec3> vertices(3000, {1, 2, 3});
  plinth_triangle_mesh mesh = plinth_default_triangle_mesh();
  mesh.vertices = {vertices.data(), 3000};
  plinth_asset asset = 0;
  ASSERT_EQ(plinth_physics_add_mesh(physics, &mesh, &asset), PLINTH_OK);
  ASSERT_EQ(plinth_physics_mesh(physics, asset, &mesh), PLINTH_OK);
  ASSERT_EQ(mesh.vertices.count, 3000U);
  EXPECT_EQ(mesh.vertices.items[2999].z, 3);
  mesh.vertices.items = nullptr;
  EXPECT_TRUE(fails(plinth_physics_add_mesh(physics, &mesh, &asset), PLINTH_NULL_POINTER, "a list has items"));
}

TEST_F(CComponents, NameABadFieldAndChangeNothing) {
  plinth_box_collider box = plinth_default_box_collider();
  box.restitution = 2;
  EXPECT_TRUE(fails(plinth_physics_set_box_collider(physics, crate, &box), PLINTH_BAD_INPUT,
                    "box-collider.restitution: must be"));
  plinth_rigid_body body = plinth_default_rigid_body();
  body.type = 9;
  EXPECT_TRUE(fails(plinth_physics_set_rigid_body(physics, crate, &body), PLINTH_BAD_INPUT, "rigid-body.type: "));
  EXPECT_TRUE(fails(plinth_physics_remove(physics, crate, 999), PLINTH_BAD_INPUT, "component: 999"));
  EXPECT_TRUE(fails(plinth_physics_despawn(physics, 77), PLINTH_BAD_INPUT, "entity: there is no entity 77"));
  EXPECT_TRUE(fails(plinth_physics_set_health(physics, crate, nullptr), PLINTH_NULL_POINTER, "component"));
  step(90);
  EXPECT_NEAR(height_of(crate), 30, 1);
}

TEST_F(CComponents, RollBackWithABlowOnItsWayAndARule) {
  plinth_health health = plinth_default_health();
  ASSERT_EQ(plinth_physics_set_health(physics, crate, &health), PLINTH_OK);
  float armour = 4;
  const plinth_damage_rule rule = [](void* user, plinth_damage* blow) -> plinth_bool {
    blow->amount -= *static_cast<float*>(user);
    return 1;
  };
  ASSERT_EQ(plinth_physics_set_damage_rule(physics, rule, &armour), PLINTH_OK);
  plinth_damage blow = plinth_default_damage();
  blow.target = crate;
  blow.amount = 30;
  ASSERT_EQ(plinth_physics_send_damage(physics, &blow), PLINTH_OK);
  plinth_checkpoint* checkpoint = nullptr;
  ASSERT_EQ(plinth_physics_save(physics, &checkpoint), PLINTH_OK);
  step(20);
  const std::uint64_t hash = hash_of(world);

  ASSERT_EQ(plinth_physics_despawn(physics, crate), PLINTH_OK);
  ASSERT_EQ(plinth_physics_restore(physics, checkpoint), PLINTH_OK);
  plinth_checkpoint_destroy(checkpoint);
  step(20);
  EXPECT_EQ(hash_of(world), hash);
  ASSERT_EQ(plinth_physics_get_health(physics, crate, &health, &found), PLINTH_OK);
  EXPECT_EQ(health.current, 74);
}

TEST_F(CComponents, SurviveRandomArguments) {
  // Those that take one handle and make none.
  constexpr std::uint32_t first_code = 109, last_code = 160, set_code = 112;
  constexpr std::array<std::uint32_t, 12> rare{30,         0x3F000000, 0x42480000, 0xBF800000, 0x7F800000, 0x7FC00000,
                                               0x4E000000, 0x00100000, 0xFFFFFFFF, 0x3F800000, 0x41200000, 12};
  std::mt19937 random(1);
  const auto below = [&](std::size_t limit) { return static_cast<std::uint32_t>(random() % limit); };
  int accepted = 0;
  for (int i = 0; i < 6000; ++i) {
    std::vector<std::uint32_t> words(below(9));
    for (std::uint32_t& word : words) word = below(2) == 0 ? below(5) : rare.at(below(rare.size()));
    std::uint32_t code = first_code + below(last_code - first_code + 1);
    if (i % 2 == 0) {
      code = set_code;
      words.resize(below(4), 1);
      const auto length = static_cast<std::uint32_t>(4 * words.size() + 4);
      words.insert(words.begin(), {1 + below(6), 1, below(31), 1, length, below(4) == 0 ? 0 : 1U << below(10)});
    }
    plinth_reply reply{};
    const plinth_status status = plinth_call(code, physics, nullptr, words.data(), 4 * words.size(), 0, &reply);
    ASSERT_TRUE(status == PLINTH_OK || status == PLINTH_BAD_INPUT || status == PLINTH_WRONG_STATE)
        << plinth_last_error();
    accepted += status == PLINTH_OK ? 1 : 0;
    if (i % 100 == 0) step(1);
  }
  EXPECT_GT(accepted, 300);
}

}  // namespace
}  // namespace plinth
