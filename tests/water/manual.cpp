// The code on the page about water, and that it does what the page says.
#include <gtest/gtest.h>

#include "plinth/plinth.hpp"

namespace plinth::test {
namespace {

TEST(WaterPage, ARaftDriftsDownARiverAtItsDraught) {
  constexpr ShapeId channel{1}, deck{2};
  constexpr BodyId river{1}, raft{2};
  World world;
  world.apply(AddShape{.id = channel, .geometry = Box{{50, 2, 10}}});
  world.apply(AddBody{.id = river,
                      .shape = channel,
                      .type = BodyType::static_,
                      .position = {0, -2, 0},
                      .sensor = true,
                      .fluid_density = 1000,
                      .fluid_velocity = {1, 0, 0}});
  world.apply(AddShape{.id = deck, .geometry = Box{{1, 0.2F, 1}}});
  world.apply(AddBody{.id = raft, .shape = deck, .position = {0, 1, 0}, .mass = 400});
  for (int step = 0; step < 400; ++step) world.step();
  EXPECT_NEAR(world.row(raft)->position.y, 0.1F, 0.005F);
  EXPECT_NEAR(world.row(raft)->linear_velocity.x, 1, 0.15F);
}

}  // namespace
}  // namespace plinth::test
