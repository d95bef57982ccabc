// What a world says about itself, and what its observers hear.
#include <gmock/gmock.h>

#include "support/stage.hpp"

namespace plinth::test {
namespace {

struct Inspection : testing::Test, Stage {};

template <class T>
std::vector<std::byte> wire_bytes(const T& record) {
  std::vector<std::byte> bytes;
  wire::write(bytes, record);
  return bytes;
}

TEST_F(Inspection, ABodyReadsBackEveryFieldOfAddAndSet) {
  const AddBody expected{.id = crate,
                         .type = kinematic,
                         .position = {1, 2, 3},
                         .mass = 7,
                         .center_of_mass = Vec3{0.25F, 0, 0},
                         .inertia = Vec3{1, 2, 3},
                         .inertia_rotation = {0, 1, 0, 0},
                         .friction = 0.1F,
                         .restitution = 0.2F,
                         .static_friction = 0.3F,
                         .friction_combine = Combine::minimum,
                         .restitution_combine = Combine::multiply,
                         .surface_velocity = {4, 5, 6},
                         .linear_damping = 0.4F,
                         .angular_damping = 0.6F,
                         .gravity_scale = 2,
                         .fixed_rotation = true,
                         .fixed_position = true,
                         .continuous = true,
                         .sensor = true,
                         .can_sleep = false,
                         .layer = 6,
                         .mask = 9,
                         .report_contacts = true,
                         .report_stay = true};
  add(Box{}, expected);
  EXPECT_EQ(wire_bytes(world.inspect(crate)->body), wire_bytes(expected));

  SetBody edit{.id = crate};
  schema::for_each_field(edit, [&]<class Change>(const schema::FieldInfo& to, Change& change) {
    schema::for_each_field(expected, [&]<class Value>(const schema::FieldInfo& from, const Value& value) {
      if constexpr (std::is_same_v<Change, Value> || std::is_same_v<Change, std::optional<Value>>) {
        if (to.name == from.name && to.name != "shape") change = value;
      }
    });
  });
  send(RemoveBody{crate});
  add(Box{}, {.id = crate, .type = fixed, .position = {1, 2, 3}});
  send(edit);
  EXPECT_EQ(wire_bytes(world.inspect(crate)->body), wire_bytes(expected));
}

TEST_F(Inspection, ListsStaticAndDisabledBodiesWithTheirBounds) {
  add_crate({.id = other, .position = {0, 3, 0}});
  add_floor();
  add_character({.id = hero, .mass = 80});
  send(SetBodyEnabled{other, false});
  send(MoveCharacter{hero, {1, 0, 2}});
  EXPECT_THAT(world.body_ids(), testing::ElementsAre(floor_id, hero, other));
  EXPECT_TRUE(world.contains(other));
  EXPECT_FALSE(world.contains(crate) || world.inspect(crate) || world.inspect(joint_id) || world.awake(crate));
  const BodyInfo hidden = world.inspect(other).value();
  EXPECT_FALSE(hidden.enabled || hidden.awake || hidden.character);
  EXPECT_LT(distance(hidden.bounds.max, {0.5F, 3.5F, 0.5F}), 1e-4);
  EXPECT_EQ(world.inspect(floor_id)->mass, 0);
  const BodyInfo walker = world.inspect(hero).value();
  EXPECT_EQ(walker.body.type, kinematic);
  EXPECT_EQ(walker.mass, 80);
  EXPECT_EQ(walker.character.value().mass, 80);
  EXPECT_EQ(walker.walk_velocity, (Vec3{1, 0, 2}));
  EXPECT_EQ(std::get<Capsule>(walker.shape->geometry).radius, 0.3F);
}

TEST_F(Inspection, TouchesNeedNoOptInAndSurviveSleep) {
  add_floor();
  add_crate({.id = crate, .position = {0, 0.5F, 0}});
  add_crate({.id = other, .position = {0, 1.5F, 0}});
  run(2);
  const std::vector<Touch> touches = world.touches(crate);
  ASSERT_EQ(touches.size(), 2);
  EXPECT_EQ(touches[0].other, floor_id);
  EXPECT_NEAR(touches[0].normal.y, -1, 1e-3);
  EXPECT_NEAR(touches[1].normal.y, 1, 1e-3);
  EXPECT_NEAR(touches[1].point.y, 1, 0.05);
  EXPECT_NEAR(touches[1].depth, 0, 0.025);
  EXPECT_THAT(world.touches(zone), testing::IsEmpty());
}

TEST_F(Inspection, TheRevisionGrowsWithEditsAndNotWithMotion) {
  add_floor();
  const ShapeId cube = shape(Box{});
  for (const Command& edit : std::initializer_list<Command>{
           AddBody{.id = crate, .shape = cube}, SetBody{.id = crate, .friction = 1}, SetBodyEnabled{crate, false},
           SetBodyEnabled{crate, true}, AddJoint{.id = joint_id, .body = crate}, RemoveJoint{joint_id},
           SetBodyTransform{.id = floor_id, .position = -y_axis}, AddCharacter{.id = hero}, RemoveBody{crate}}) {
    const std::uint64_t before = world.revision();
    step();
    EXPECT_EQ(world.revision(), before);
    ASSERT_EQ(refused_field(edit), "accepted");
    EXPECT_GT(world.revision(), before) << "command " << edit.index();
  }
}

TEST_F(Inspection, ADescriptionBuildsTheSameScene) {
  add_floor();
  const ShapeId part = shape(Box{}, {1, 0.5F, 1});
  add(Compound{{{part}, {part, x_axis}}}, {.id = crate, .position = {0, 4, 0}});
  send(RemoveShape{part});
  send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .axis = z_axis, .limits = Interval{-1, 1}});
  add_crate({.id = other, .position = {5, 3, 0}});
  add_character({.id = hero, .position = {0, 0, 5}});
  send(MoveCharacter{hero, x_axis});
  send(SetWorld{.gravity = Vec3{0, -5, 0}});
  run(0.4F);
  send(SetBodyEnabled{other, false});

  Stage copy;
  ASSERT_THAT(copy.world.apply(world.describe()), testing::IsEmpty());
  EXPECT_EQ(copy.world.body_ids(), world.body_ids());
  EXPECT_EQ(copy.world.row(other), nullptr);
  for (Stage* stage : {static_cast<Stage*>(this), &copy}) stage->run(2);
  EXPECT_NEAR(copy.joint().position, joint().position, 0.03) << "a joint keeps its zero";
  for (const BodyId id : {hero, crate}) EXPECT_LT(distance(copy.position(id), position(id)), 0.03);
}

TEST_F(Inspection, TheHashFollowsTheStateAndNotTheCapacities) {
  Stage roomy({.max_bodies = 5000, .max_contacts = 9000});
  for (Stage* stage : {static_cast<Stage*>(this), &roomy}) {
    stage->add_floor();
    stage->add_crate({.id = crate, .position = {0, 1, 0}});
    stage->run(2);
  }
  EXPECT_EQ(roomy.world.hash(), world.hash());
  EXPECT_EQ(world.step_count(), 120);
  EXPECT_GT(world.settings().max_contacts, 0);
  send(SetBodyTransform{.id = crate, .position = position(crate) + Vec3{1e-6F, 0, 0}});
  EXPECT_NE(roomy.world.hash(), world.hash());
}

TEST_F(Inspection, AMovedWorldGoesOn) {
  add_crate({.id = crate});
  World moved = std::move(world);
  moved.step();
  world = std::move(moved);
  EXPECT_LT(position(crate).y, 0);
  EXPECT_EQ(world.raycast({{0, 5, 0}}).value().body, crate);
}

TEST_F(Inspection, AnObserverHearsOfEachChangeAfterItUntilRemoved) {
  struct Diary : WorldObserver {
    void applied(const World& /*world*/, std::span<const std::byte> commands) override {
      text += "applied " + std::to_string(decode(commands).size()) + " ";
    }
    void stepped(const World& seen) override { text += "stepped " + std::to_string(seen.step_count()) + " "; }
    void restored(const World& seen) override { text += "restored " + std::to_string(seen.step_count()); }
    std::string text;
  } diary;
  const Snapshot start = world.save();
  world.add_observer(diary);
  Commands batch;
  batch.push(SetWorld{});
  batch.push(RemoveBody{crate});
  world.apply(batch);
  step();
  world.restore(start);
  world.remove_observer(diary);
  step();
  EXPECT_EQ(diary.text, "applied 2 stepped 1 restored 0");
}

}  // namespace
}  // namespace plinth::test
