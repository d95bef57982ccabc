// The scenes for vehicles, water, concave props and ragdolls do what they are there to show.
#include "plinth/math.hpp"
#include "script/helpers.hpp"

namespace plinth::test {
namespace {

struct PlayedScene {
  explicit PlayedScene(const char* name)
      : script(Script::load(source_folder / "scenes" / name, {make_thread_pool(1)})) {
    while (script.run_to_step()) script.step();
  }
  [[nodiscard]] const BodyRow& row(std::uint32_t id) const { return *script.world().row(BodyId{id}); }

  Script script;
};

TEST(PlayableScenes, OnTheCircuitALorryKeepsItsLoadAndFellsTheCrates) {
  const PlayedScene scene("circuit.json");
  EXPECT_FALSE(scene.script.world().awake(BodyId{100}));
  EXPECT_GT(scene.row(101).position.z, 34);
  EXPECT_LT(length(scene.row(101).linear_velocity), 0.2F);
  EXPECT_LT(length(scene.row(102).position - scene.row(101).position), 3);
  EXPECT_GT(scene.row(25).position.z, 35);
}

TEST(PlayableScenes, InTheHarbourABoatRightsItselfAStoneSinksAndTheWheelTurns) {
  const PlayedScene scene("harbour.json");
  EXPECT_NEAR(scene.row(10).position.y, 0.2F - 0.76F / 9, 0.01F);
  EXPECT_GT(rotate(scene.row(12).rotation, {0, 1, 0}).y, 0.99F);
  EXPECT_NEAR(scene.row(15).position.y, -2.7F, 0.02F);
  EXPECT_GT(scene.row(17).angular_velocity.x, 0.8F);
}

TEST(PlayableScenes, ACupHoldsBallsAPegHoldsRingsAndAChainHangs) {
  const PlayedScene scene("concave.json");
  for (const std::uint32_t ball : {11, 12, 13})
    EXPECT_LT(length(scene.row(ball).position - Vec3{-1.5F, 0.25F, 0}), 0.4F);
  for (const std::uint32_t ring : {20, 21, 22}) EXPECT_LT(length(scene.row(ring).position - Vec3{2, 0.15F, 0}), 0.3F);
  EXPECT_NEAR(scene.row(34).position.y, 1.29F, 0.15F);
}

TEST(PlayableScenes, TwoDummiesRecoverFromABallAndOneFalls) {
  const PlayedScene scene("dummies.json");
  const auto highest_near = [&](float x) {
    float highest = 0;
    for (const BodyRow& row : scene.script.world().bodies()) {
      if (std::fabs(row.position.x - x) < 0.9F && row.position.z < 3) highest = std::max(highest, row.position.y);
    }
    return highest;
  };
  EXPECT_GT(highest_near(-2), 1.5F);
  EXPECT_GT(highest_near(0), 1.5F);
  EXPECT_LT(highest_near(2), 0.6F);
}

}  // namespace
}  // namespace plinth::test
