// Recordings as scripts, and where two of them part.
#include <gmock/gmock.h>

#include <sstream>

#include "plinth/trace.hpp"
#include "replay/helpers.hpp"
#include "script/helpers.hpp"
#include "support/random_commands.hpp"

namespace plinth::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Of all but the first `skipped` steps.
Recording record_script(const std::vector<std::string>& ops, int skipped = 0) {
  Script script = parsed(script_of(ops));
  for (int i = 0; i < skipped; ++i) script.step();
  Tape tape(script.world());
  play_all(script);
  return tape.finish();
}

struct Dumped {
  explicit Dumped(const Recording& recording) {
    std::ostringstream out;
    warnings = write_script(recording, out, make_thread_pool(1));
    text = out.str();
  }
  std::string text;
  std::vector<std::string> warnings;
};

std::vector<std::string> kick(const std::string& impulse, int later_steps = 5) {
  return {floor_op, ball_op(2, "[0, 3, 0]"), step_op(7),
          R"({"op": "apply-impulse", "id": 2, "impulse": )" + impulse + "}", step_op(later_steps)};
}

TEST(Dump, ItWritesOneShortOpALine) {
  const Dumped dumped(record_script(kick("[1.5, 0, 0]")));
  EXPECT_THAT(dumped.text, HasSubstr("    " + ball_op(2, "[0, 3, 0]") + ",\n    " + step_op(7) + ",\n" +
                                     R"(    {"op": "apply-impulse", "id": 2, "impulse": [1.5, 0, 0]},)"));
  EXPECT_THAT(dumped.warnings, ElementsAre());
}

TEST(Dump, RandomRunsWithRollbacksComeBackAsScriptsThatDoTheSame) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Random random(seed);
    World world({.max_bodies = 256}, make_thread_pool(1));
    Tape tape(world);
    world.apply(random_scene(random));
    std::optional<Snapshot> saved;
    for (int frame = 0; frame < 40; ++frame) {
      world.apply(random_batch(random, seed % 2 == 0 ? Values::plausible : Values::invalid, 6));
      if (random.one_in(8)) saved = world.save();
      world.step();
      if (saved && random.one_in(8)) world.restore(*saved);
    }
    world.step();
    const Dumped dumped(tape.finish());
    EXPECT_EQ(state_line(played(dumped.text).world()), state_line(world)) << "seed " << seed;
    EXPECT_THAT(dumped.warnings, ElementsAre(HasSubstr("refused commands are left out")));
  }
}

TEST(Dump, ALargeBorrowedShapeIsWrittenOnce) {
  World world({.max_bodies = 16}, make_thread_pool(1));
  Tape tape(world);
  const ShapeId borrowed{max_id + 1};
  world.apply(AddShape{.id = borrowed, .geometry = HeightField{std::vector<float>(400, 0.25F), 20}});
  world.apply(AddShape{.id = ShapeId{max_id}, .geometry = Sphere{}});
  for (const std::uint32_t id : {1U, 2U})
    world.apply(AddBody{.id = BodyId{id}, .shape = borrowed, .type = BodyType::static_});
  world.apply(AddBody{.id = BodyId{3}, .shape = ShapeId{max_id}, .position = {5, 1, 5}});
  world.apply(RemoveShape{borrowed});
  for (int i = 0; i < 30; ++i) world.step();
  const std::string text = Dumped(tape.finish()).text;
  EXPECT_EQ(text.find("height-field"), text.rfind("height-field"));
  EXPECT_TRUE(std::ranges::equal(played(text).world().bodies(), world.bodies()));
}

TEST(Dump, AStateFromOutsideIsRebuiltWithAWarning) {
  const std::vector<std::string> ops = kick("[900, 0, 0]");
  const Vec3 expected = played(script_of(ops)).world().bodies()[0].position;
  const Dumped late(record_script(ops, 3));
  EXPECT_THAT(late.warnings, ElementsAre(HasSubstr("builds step 3 afresh")));
  EXPECT_EQ(played(late.text).world().bodies()[0].position, expected);

  Script joiner = played(script_of({ball_op(9, "[0, 0, 0]")}));
  Tape tape(joiner.world());
  joiner.world().restore(played(script_of(ops)).world().save());
  const Dumped joined(tape.finish());
  EXPECT_THAT(joined.warnings, ElementsAre(HasSubstr("restores a state from outside")));
  EXPECT_EQ(played(joined.text).world().body_ids(), (std::vector{BodyId{1}, BodyId{2}}));
}

TEST(Difference, EqualRunsHaveNoneWhereverTheyStart) {
  const std::vector<std::string> ops = kick("[1, 0, 0]");
  EXPECT_FALSE(first_difference(record_script(ops), record_script(ops)));
  EXPECT_FALSE(first_difference(record_script(ops), record_script(ops, 7)));
  EXPECT_FALSE(first_difference(record_script(ops, 9), record_script(ops, 2)));
}

TEST(Difference, ItNamesTheCommandAndThenTheBody) {
  const Difference found =
      first_difference(record_script(kick("[100, 0, 0]")), record_script(kick("[200, 0, 0]"))).value();
  EXPECT_EQ(found.step, 8U);
  EXPECT_THAT(found.details,
              ElementsAre("command 0 (apply-impulse, id 2): impulse is [100, 0, 0] in A and [200, 0, 0] in B",
                          HasSubstr("body 2: position is ")));
}

TEST(Difference, ShapesCountByContentAndNotById) {
  const auto with = [](const std::string& radius) {
    return record_script({R"({"op": "add-shape", "id": 8, "shape": {"type": "sphere", "radius": )" + radius + "}}",
                          R"({"op": "add-body", "id": 2, "shape": 8})", step_op(2)});
  };
  EXPECT_FALSE(first_difference(with("0.5"), record_script({ball_op(2, "[0, 0, 0]"), step_op(2)})));
  const Difference found = first_difference(with("1"), with("2")).value();
  EXPECT_EQ(found.step, 1U);
  EXPECT_THAT(found.details, ElementsAre(HasSubstr(R"(body 2: shape is {"type": "sphere", "radius": 1} in A)")));
}

TEST(Difference, ItNamesACommandThatOnlyOneHas) {
  const Recording still = record_script({floor_op, ball_op(2, "[0, 3, 0]"), step_op(12)});
  const Difference found = first_difference(still, record_script(kick("[1, 0, 0]"))).value();
  EXPECT_EQ(found.step, 8U);
  EXPECT_THAT(found.details.at(0), HasSubstr(R"(command 0 is absent in A and {"op": "apply-impulse", "id": 2)"));
}

TEST(Difference, ItNamesTheFieldOfStartsThatDiffer) {
  const auto with = [](const std::string& fields) {
    return record_script({floor_op, ball_op(2, "[0, 3, 0]", fields), step_op(6)}, 2);
  };
  const Difference found = first_difference(with(R"("friction": 0.25)"), with("")).value();
  EXPECT_EQ(found.step, 2U);
  EXPECT_THAT(found.details, ElementsAre("body 2: friction is 0.25 in A and 0.5 in B"));
}

TEST(Difference, AShorterRecordingPartsWhereItEnds) {
  const Recording longer = record_script(kick("[1, 0, 0]", 9));
  const Difference found = first_difference(record_script(kick("[1, 0, 0]")), longer).value();
  EXPECT_EQ(found.step, 13U);
  EXPECT_THAT(found.details, ElementsAre("A ends, and B goes on"));
  EXPECT_THAT(error_from([&] { (void)first_difference(record_script({step_op(1)}), record_script({step_op(9)}, 5)); }),
              HasSubstr("share no step"));
}

TEST(Difference, ItSaysWhichMachineThisOneAgreesWith) {
  Script script = parsed(script_of(kick("[1, 0, 0]")));
  Tape tape(script.world());
  play_all(script);
  const Recording sound = tape.finish();
  const Difference found =
      first_difference(Recording::from_bytes(rewritten(tape.bytes, simulation_id, 4)), sound).value();
  EXPECT_EQ(found.step, 4U);
  EXPECT_THAT(found.details, ElementsAre(HasSubstr("agrees with B")));
}

TEST(Fixtures, TheVersionOneScriptStillDoesWhatWasRecorded) {
  const std::filesystem::path folder = source_folder / "tests/replay/fixtures";
  Script script = Script::load(folder / "version-1.json", {make_thread_pool(1)});
  Tape tape(script.world());
  play_all(script);
  const Recording kept = Recording::load(folder / "version-1.rec");
  EXPECT_EQ(script.world().step_count(), kept.last_step());
  if (!kept.exact()) GTEST_SKIP() << "it was recorded under another simulation id";
  EXPECT_THAT(first_difference(kept, tape.finish()).value_or(Difference{}).details, ElementsAre());
}

}  // namespace
}  // namespace plinth::test
