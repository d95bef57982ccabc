// The packed rows, and the lists of those that changed.
#include <gmock/gmock.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Rows : testing::Test, Stage {
  [[nodiscard]] std::vector<std::uint32_t> changed_ids() const {
    std::vector<std::uint32_t> ids;
    for (const std::uint32_t index : world.changed_rows()) ids.push_back(world.bodies()[index].id().value);
    return ids;
  }
  void add_sleepers() {
    add_floor();
    for (int i = 0; i < 5; ++i) add_crate({.id = body_id(10 + 2 * i), .position = {3 * real(i), 0.5F, 0}});
    run(2);
  }
};

TEST_F(Rows, AscendAndSkipStaticAndDisabledBodies) {
  add_floor();
  for (const std::uint32_t id : {900U, 7U, max_id, 40U}) add_crate({.id = BodyId{id}});
  add_character({.id = body_id(50)});
  add(Box{}, {.id = body_id(8), .type = kinematic});
  send(SetBodyEnabled{body_id(40), false});
  std::vector<std::uint32_t> ids;
  for (const BodyRow& each : world.bodies()) ids.push_back(each.id().value);
  EXPECT_THAT(ids, ElementsAre(7, 8, 50, 900, max_id));
  EXPECT_EQ(world.moving_body_count(), 5);
  EXPECT_EQ(world.row(body_id(900)), &world.bodies()[3]);
  EXPECT_EQ(world.row(floor_id), nullptr);
  EXPECT_EQ(world.row(BodyId{all_layers}), nullptr);
}

TEST_F(Rows, HaveFifteenLanesInTheDocumentedOrder) {
  add_crate({.id = crate,
             .position = {1, 2, 3},
             .rotation = {0, 1, 0, 0},
             .linear_velocity = {4, 5, 6},
             .angular_velocity = {7, 8, 9}});
  EXPECT_THAT((std::bit_cast<std::array<float, 15>>(row(crate))),
              ElementsAre(3, 1, 2, 3, 0, 1, 0, 0, 4, 5, 6, 7, 8, 9, 0));
}

TEST_F(Rows, ACopyFillsWhatFitsAndReturnsTheCountItWanted) {
  add_sleepers();
  std::array<BodyRow, 3> buffer{};
  EXPECT_EQ(world.read_bodies({}), 5);
  EXPECT_EQ(world.read_bodies(std::span(buffer).first(2)), 5);
  EXPECT_THAT(buffer, ElementsAre(world.bodies()[0], world.bodies()[1], BodyRow{}));
}

TEST_F(Rows, ATeleportedSleeperReadsTrueWithoutAStep) {
  add_sleepers();
  send(SetBodyTransform{.id = body_id(12), .position = Vec3{9, 3, 9}});
  EXPECT_EQ(position(body_id(12)), (Vec3{9, 3, 9}));
  EXPECT_THAT(changed_ids(), ElementsAre(12));
}

TEST_F(Rows, OnlyAwakeBodiesChangeAndTheLastChangeIsToRest) {
  add_sleepers();
  EXPECT_THAT(changed_ids(), IsEmpty());
  send(ApplyImpulse{.id = body_id(16), .impulse = {0, 10, 0}});
  add_crate({.id = body_id(11), .position = {0, 0.6F, 5}});
  step();
  EXPECT_THAT(changed_ids(), ElementsAre(11, 16));
  std::vector<BodyRow> mirror(world.bodies().begin(), world.bodies().end());
  for (int i = 0; i < 120; ++i) {
    step();
    for (const std::uint32_t index : world.changed_rows()) mirror[index] = world.bodies()[index];
  }
  EXPECT_THAT(changed_ids(), IsEmpty());
  EXPECT_THAT(world.bodies(), testing::ElementsAreArray(mirror));
}

TEST_F(Rows, TeleportedListsWhatMustNotBeInterpolatedForOneStep) {
  add_sleepers();
  send(SetBodyEnabled{body_id(10), false});
  step();
  send(SetBodyTransform{.id = body_id(18), .position = Vec3{0, 9, 0}});
  send(SetBodyTransform{.id = body_id(18), .position = Vec3{0, 8, 0}});
  send(SetBodyEnabled{body_id(10), true});
  send(ApplyImpulse{.id = body_id(12), .impulse = y_axis});
  add_character({.id = hero, .position = {0, 0, 9}});
  step();
  EXPECT_THAT(world.teleported(), ElementsAre(hero, body_id(10), body_id(18)));
  step();
  EXPECT_THAT(world.teleported(), IsEmpty());
}

}  // namespace
}  // namespace plinth::test
