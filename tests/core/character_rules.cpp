// Characters among one-way bodies, pair rules, locked axes and surfaces.
#include "core/rates.hpp"

namespace plinth::test {
namespace {

struct Ruled : Walker {
  /// 4 m square, with their tops at the body's origin.
  std::vector<Geometry> ledges() {
    const std::vector<Vec3> corners{{-2, 0, -2},     {-2, 0, 2},     {2, 0, 2},     {2, 0, -2},
                                    {-2, -0.3F, -2}, {-2, -0.3F, 2}, {2, -0.3F, 2}, {2, -0.3F, -2}};
    const Mesh slab{corners, {0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6, 0, 4, 5, 0, 5, 1,
                              1, 5, 6, 1, 6, 2, 2, 6, 7, 2, 7, 3, 3, 7, 4, 3, 4, 0}};
    const ShapeId plank = shape(Box{{1, 0.05F, 2}});
    return {Compound{{{plank, {-1, -0.05F, 0}}, {plank, {1, -0.05F, 0}}}}, Hull{corners}, grid(2, 1), slab};
  }
  void place_ledge(const Geometry& geometry, float top) {
    if (world.contains(other)) send(RemoveBody{other});
    add(geometry, {.id = other, .type = fixed, .position = {0, top, 0}, .report_contacts = true, .one_way = y_axis});
  }
  [[nodiscard]] std::uint32_t ground_surface() const { return world.footings()[0].ground_surface(); }
};
INSTANTIATE_TEST_SUITE_P(Hz, Ruled, rates, testing::PrintToStringParamName());

TEST_P(Ruled, ItJumpsUpThroughAOneWayLedgeAndLandsOnIt) {
  add_floor();
  for (const Geometry& ledge : ledges()) {
    SCOPED_TRACE(ledge.index());
    respawn({.position = {0.1F, 0, 0.2F}});
    place_ledge(ledge, 2.2F);
    step();
    take_events();
    const Path rise = walk({0, 7.5F, 0}, 0.75F);
    EXPECT_NEAR(highest_feet(rise), 2.87, 0.03);
    EXPECT_EQ(take_events(), "");
    run(1);
    EXPECT_NEAR(feet(), 2.21, 0.005);
    EXPECT_LT(flat_length(position(hero) - Vec3{0.1F, 0, 0.2F}), 1e-3);
    EXPECT_EQ(take_events(), "contact-begin 2 4");
    EXPECT_EQ(seconds_off_ground(walk({-3, 0, 1}, 0.5F)), 0);
  }
}

TEST_P(Ruled, AJumpThatDoesNotClearItFallsBack) {
  add_floor();
  for (const Geometry& ledge : ledges()) {
    respawn({.position = {0.1F, 0, 0.2F}});
    place_ledge(ledge, 2.2F);
    EXPECT_NEAR(highest_feet(walk({0, 6.3F, 0}, 1.5F)), 2.03, 0.03) << ledge.index();
    EXPECT_NEAR(feet(), 0.01, 0.005) << ledge.index();
  }
}

TEST_P(Ruled, ItWalksAndStandsUpThroughOneFromTheSide) {
  add_floor();
  for (const Geometry& ledge : ledges()) {
    for (const float top : {0.7F, 1.7F}) {
      place_ledge(ledge, top);
      respawn({.position = {-3, 0, 0.2F}, .half_height = 0.2F});
      walk({6, 0, 0}, 0.5F);
      send(SetCharacterHeight{hero, 0.6F});
      EXPECT_EQ(character().half_height, 0.6F) << ledge.index() << " at " << top;
      run(0.5F);
      EXPECT_LT(distance(position(hero), {3, 0.91F, 0.2F}), 0.01) << ledge.index() << " at " << top;
    }
  }
}

TEST_P(Ruled, AOneWayGateLetsItOutAndNotBackIn) {
  add_floor();
  add(Box{{2, 2, 0.1F}},
      {.id = other, .type = fixed, .position = {1, 2, 0}, .rotation = axis_angle(y_axis, pi / 2), .one_way = z_axis});
  spawn();
  walk({3, 0, 0}, 1);
  EXPECT_NEAR(position(hero).x, 3, 0.01);
  walk({-3, 0, 0}, 1);
  EXPECT_NEAR(position(hero).x, 1.41, 0.01);
}

TEST_P(Ruled, AOneWayLiftPassesDownThroughItAndCarriesItUp) {
  add_floor();
  spawn();
  add(Box{{2, 0.05F, 2}},
      {.id = other, .type = kinematic, .position = {0, 2.5F, 0}, .linear_velocity = {0, -3, 0}, .one_way = y_axis});
  EXPECT_LT(travel(follow(hero, 1)), 1e-3);
  send(SetBodyVelocity{other, Vec3{0, 4, 0}});
  run(1);
  EXPECT_NEAR(feet(), 3.56, 0.02);
  EXPECT_EQ(character().ground_body(), other);
}

TEST_P(Ruled, APairRuleDropsItThroughItsGround) {
  add_floor();
  place_ledge(grid(2, 1), 3);
  spawn({.position = {0, 3, 0}});
  send(SetPairCollision{.a = hero, .b = other, .collide = false});
  run(1);
  EXPECT_NEAR(feet(), 0.01, 0.005);
  EXPECT_EQ(take_events(), "contact-begin 2 4, contact-end 2 4");
  send(SetPairCollision{.a = hero, .b = other, .collide = true});
  walk({0, 9, 0}, 2);
  EXPECT_NEAR(feet(), 3.01, 0.005);
}

TEST_P(Ruled, PairRulesHoldForPropsMoversAndOtherCharacters) {
  add_floor();
  add_crate({.id = crate, .position = {1.5F, 0.5F, 0}, .report_contacts = true});
  add_character({.id = other, .position = {3, 0, 0}});
  add_character({.id = body_id(6), .position = {5, 0, 0}});
  spawn({.yields = true});
  add(Box{{0.05F, 0.2F, 2}},
      {.id = zone, .type = kinematic, .position = {-1, 1.5F, 0}, .linear_velocity = {-60, 0, 0}});
  for (const BodyId id : {crate, other, zone}) send(SetPairCollision{.a = id, .b = hero, .collide = false});
  send(SetBodyTransform{zone, Vec3{1.2F, 1.5F, 0}});
  take_events();
  walk({3, 0, 0}, 2);
  EXPECT_NEAR(position(hero).x, 4.39, 0.02);
  EXPECT_NEAR(position(crate).x, 1.5, 1e-3);
  EXPECT_NEAR(position(other).x, 3, 1e-3);
  EXPECT_EQ(take_events(), "");
}

TEST_P(Ruled, ItPushesALockedPropOnlyAlongItsFreeAxes) {
  add_floor();
  add_crate({.id = crate, .position = {1.5F, 0.5F, 0}, .fixed_rotation = true, .locked_axes = {Axis::x}});
  spawn();
  walk({2, 0, 0}, 1);
  EXPECT_EQ(position(crate).x, 1.5F);
  EXPECT_NEAR(position(hero).x, 0.69, 0.02);
  send(SetBodyTransform{hero, Vec3{1.5F, 0.91F, -1}});
  walk({0, 0, 2}, 1);
  EXPECT_EQ(position(crate).x, 1.5F);
  EXPECT_GT(position(crate).z, 1.5);
}

TEST_P(Ruled, APlatformWithItsHeightLockedHoldsItAndTipsUnderIt) {
  add(Box{{2, 0.1F, 2}}, {.id = crate, .mass = 5, .fixed_rotation = true, .locked_axes = {Axis::y}});
  add(Box{{2, 0.1F, 2}},
      {.id = other, .position = {9, 0, 0}, .mass = 400, .locked_axes = {Axis::x, Axis::y, Axis::z, Axis::turn_x}});
  add_character({.id = zone, .position = {10, 0.1F, 0}});
  spawn({.position = {1, 0.1F, 0}});
  run(0.3F);
  EXPECT_EQ(position(crate), Vec3{});
  EXPECT_NEAR(feet(), 0.11, 0.005);
  // Its weight on an arm of 1 m turns the slab's 535 kg m2 and its own 70, for half a second.
  EXPECT_NEAR(row(other).angular_velocity.z, -0.5 * 70 * gravity / 605, 0.06);
}

TEST_P(Ruled, ItsFeetReadTrianglesCellsChildrenAndBodies) {
  Mesh ground = grid(2, 2);
  ground.surfaces = {3, 3, 3, 3, 7, 7, 7, 7};
  add(ground, {.id = floor_id, .type = fixed});
  add(HeightField{std::vector<float>(6), 3, 2, {11, 12}}, {.id = crate, .type = fixed, .position = {2, 0, 0}});
  const ShapeId slab = shape(Box{{1, 0.2F, 1}});
  add(Compound{{{.shape = slab, .surface = 21}, {.shape = slab, .position = {2, 0, 0}}}},
      {.id = other, .type = fixed, .position = {7, 0, 1}, .surface = 22});
  add(Box{{2, 0.2F, 1}}, {.id = zone, .type = fixed, .position = {12, 0, 1}, .surface = 65535});
  spawn({.position = {-1, 0, 1}});
  for (const std::uint32_t surface : {3U, 7U, 11U, 12U, 21U, 22U, 65535U}) {
    EXPECT_EQ(ground_surface(), surface);
    walk({4, 0, 0}, 0.5F);
  }
  walk({0, 4, 0}, 0.1F);
  EXPECT_EQ(ground_surface(), 0);
}

TEST_P(Ruled, TheSurfaceFollowsEditsAndRollback) {
  add_floor();
  spawn();
  const Snapshot saved = world.save();
  send(SetBody{.id = floor_id, .surface = 4});
  EXPECT_EQ(ground_surface(), 4);
  world.restore(saved);
  EXPECT_EQ(ground_surface(), 0);
  send(SetBodyEnabled{hero, false});
  EXPECT_TRUE(world.footings().empty());
}

TEST_P(Ruled, ItsContactsNameTheSurfaceThatItTouches) {
  Mesh ground = grid(2, 2);
  ground.surfaces = {3, 3, 3, 3, 7, 7, 7, 7};
  add(ground, {.id = floor_id, .type = fixed});
  add(Box{{0.1F, 2, 2}}, {.id = other, .type = fixed, .position = {1.8F, 2, 0}, .surface = 9});
  add_character({.id = hero, .position = {1, 0.1F, 1}, .report_contacts = true});
  send(MoveCharacter{hero, {1, 0, 0}});
  std::vector<std::pair<std::uint32_t, std::uint32_t>> surfaces;
  for (int i = steps_in(1); i > 0; --i) {
    step();
    for (const EventSurfaces& pair : world.event_surfaces()) surfaces.emplace_back(pair.a, pair.b);
  }
  EXPECT_EQ(surfaces, (decltype(surfaces){{7, 0}, {0, 9}}));
}

}  // namespace
}  // namespace plinth::test
