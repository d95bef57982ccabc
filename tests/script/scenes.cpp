// The scenes that ship do what they are there to show.
#include <cmath>

#include "script/helpers.hpp"

namespace plinth::test {
namespace {

/// Plays a scene to its end, and fails if anything ever falls through its floor.
Script watch(const std::string& name, const std::function<void(const World&)>& after_step) {
  Script script = Script::load(source_folder / "scenes" / name, {make_thread_pool(1)});
  float lowest = 0;
  while (script.run_to_step()) {
    EXPECT_FALSE(script.step().contacts_overflowed);
    for (const BodyRow& row : script.world().bodies()) lowest = std::min(lowest, row.position.y);
    after_step(script.world());
  }
  EXPECT_EQ(lowest, 0);
  return script;
}

Vec3 place_of(const World& world, std::uint32_t id) { return world.row(BodyId{id})->position; }

TEST(Scenes, InTheDemoAWalkerClimbsToTheGoalAndABallFellsTheCrates) {
  std::vector<BodyId> visitors;
  const Script script = watch("demo.json", [&](const World& world) {
    for (const Event& event : world.events()) {
      if (event.type == EventType::sensor_enter) visitors.push_back(event.b);
    }
  });
  EXPECT_EQ(visitors, std::vector{BodyId{30}});
  EXPECT_NEAR(place_of(script.world(), 30).y, 2.4, 0.05);
  EXPECT_LT(place_of(script.world(), 109).y, 2);
}

TEST(Scenes, TheDoorLetsAWalkerThroughAndCloses) {
  float widest = 0;
  const Script script =
      watch("door.json", [&](const World& world) { widest = std::max(widest, world.joints()[0].position); });
  EXPECT_GT(widest, 1);
  EXPECT_LT(place_of(script.world(), 20).z, -2);
  EXPECT_NEAR(script.world().joints()[0].position, 0, 0.02);
}

TEST(Scenes, TheRopeBridgeSagsAndCarriesAWalker) {
  float lowest = 10;
  const Script script =
      watch("rope-bridge.json", [&](const World& world) { lowest = std::min(lowest, place_of(world, 30).y); });
  EXPECT_LT(lowest, 3.7);
  EXPECT_GT(lowest, 3.1);
  EXPECT_GT(place_of(script.world(), 30).x, 4.5);
  EXPECT_NEAR(place_of(script.world(), 30).y, 3.9, 0.05);
}

TEST(Scenes, TheLiftTakesARiderUpAndComesBack) {
  float highest = 0;
  const Script script =
      watch("lift.json", [&](const World& world) { highest = std::max(highest, world.joints()[0].position); });
  EXPECT_NEAR(highest, 3, 0.02);
  EXPECT_NEAR(script.world().joints()[0].position, 0, 0.02);
  EXPECT_NEAR(place_of(script.world(), 20).y, 4.1, 0.05);
}

TEST(Scenes, TheRagdollFallsDownTheStairsInOnePiece) {
  float widest_gap = 0;
  const Script script = watch("ragdoll.json", [&](const World& world) {
    for (const JointRow& row : world.joints()) {
      const JointInfo joint = *world.inspect(row.id());
      const Vec3 a = joint.frame.position;
      const Vec3 b = joint.connected_frame.position;
      widest_gap = std::max(widest_gap, std::hypot(a.x - b.x, a.y - b.y, a.z - b.z));
    }
  });
  EXPECT_EQ(script.world().joints().size(), 10U);
  EXPECT_LT(widest_gap, 0.08);
  EXPECT_LT(place_of(script.world(), 12).y, 1.5);
}

/// Points on flat floors of a level, spread over all of it.
std::vector<Vec3> floor_points(const World& world) {
  std::vector<Vec3> points;
  for (int x = -24; x < 49; ++x) {
    for (int z = -89; z < 8; ++z) {
      const std::optional<Hit> hit =
          world.raycast({.origin = {static_cast<float>(x) + 0.13F, 60, static_cast<float>(z) + 0.17F}});
      if (hit && hit->normal.y > 0.999F) points.push_back(hit->point);
    }
  }
  return points;
}

TEST(Scenes, ABusyDungeonHasTheSameHashOnOneAndTwoThreads) {
  const std::filesystem::path dungeon = source_folder / "../shared/data/recast/dungeon.obj";
  if (!std::filesystem::exists(dungeon)) GTEST_SKIP() << "there is no " << dungeon;
  std::vector<std::string> ops{R"({"op": "add-body", "id": 1, "type": "static", "shape": {"type": "mesh", "file": ")" +
                               dungeon.string() + "\"}}"};
  const std::vector<Vec3> points = floor_points(played(script_of(ops)).world());
  ASSERT_GT(points.size(), 1050U);
  const std::array shapes{R"({"type": "box", "half_extents": [0.3, 0.3, 0.3]})", R"({"type": "sphere", "radius": 0.3})",
                          R"({"type": "cylinder", "radius": 0.3, "half_height": 0.3})"};
  for (std::size_t i = 0; i < 1050; ++i) {
    const Vec3 at = points[i * points.size() / 1050];
    const std::string id = R"("id": )" + std::to_string(10 + i);
    const std::string placed = id + R"(, "position": [)" + std::to_string(at.x) + ", " + std::to_string(at.y + 1) +
                               ", " + std::to_string(at.z) + "]";
    if (i % 21 == 0) {
      ops.push_back(R"({"op": "add-character", )" + placed + "}");
      ops.push_back(R"({"op": "move-character", )" + id +
                    (i % 2 == 0 ? R"(, "velocity": [2, 0, 1]})" : R"(, "velocity": [-1, 0, 2]})"));
    } else {
      ops.push_back(R"({"op": "add-body", "mass": 5, "report_contacts": true, "shape": )" + std::string(shapes[i % 3]) +
                    ", " + placed + "}");
    }
  }
  ops.push_back(step_op(120));

  Script one = Script::parse(script_of(ops, "{}"), "a.json", {make_thread_pool(1)});
  Script two = Script::parse(script_of(ops, "{}"), "a.json", {make_thread_pool(2)});
  std::size_t events = 0;
  while (one.run_to_step()) {
    one.step();
    two.step();
    ASSERT_EQ(one.world().hash(), two.world().hash()) << "step " << one.world().step_count();
    events += one.world().events().size();
  }
  EXPECT_EQ(one.world().bodies().size(), 1050U);
  EXPECT_EQ(one.world().characters().size(), 50U);
  EXPECT_GT(events, 1000U);
}

}  // namespace
}  // namespace plinth::test
