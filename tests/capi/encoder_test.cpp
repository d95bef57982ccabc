// The C encoders against the C++ one.
#include <gtest/gtest.h>

#include "plinth/commands.hpp"
#include "plinth/plinth.h"

namespace plinth {
namespace {

class CEncoder : public testing::Test {
 protected:
  void expect_same_bytes() {
    EXPECT_EQ(std::vector(memory.begin(), memory.begin() + batch.size),
              std::vector(expected.bytes().begin(), expected.bytes().end()));
  }

  std::array<std::byte, 4096> memory{};
  plinth_commands batch{memory.data(), memory.size(), 0, 0};
  Commands expected;
};

TEST_F(CEncoder, HasTheSameDefaults) {
  const auto body = plinth_default_add_body();
  const auto edit = plinth_default_set_body();
  const auto character = plinth_default_add_character();
  const auto joint = plinth_default_add_joint();
  plinth_push_add_body(&batch, &body);
  plinth_push_set_body(&batch, &edit);
  plinth_push_add_character(&batch, &character);
  plinth_push_add_joint(&batch, &joint);
  for (const Command& command : {Command{AddBody{}}, {SetBody{}}, {AddCharacter{}}, {AddJoint{}}})
    expected.push(command);
  expect_same_bytes();
}

TEST_F(CEncoder, WritesOptionalsListsAndNestedRecords) {
  plinth_child child = plinth_default_child();
  child.shape = 7;
  PLINTH_SET(child.material, plinth_default_material());
  PLINTH_SET(child.material.value.static_friction, 0.75F);
  const std::array children{child, plinth_default_child()};
  plinth_add_shape shape = plinth_default_add_shape();
  shape.geometry.type = PLINTH_GEOMETRY_COMPOUND;
  shape.geometry.as.compound.children = {children.data(), 2};
  ASSERT_EQ(plinth_push_add_shape(&batch, &shape), PLINTH_OK);
  expected.push(
      AddShape{.geometry = Compound{{{.shape = ShapeId{7}, .material = Material{.static_friction = 0.75F}}, {}}}});

  const std::array<plinth_vec3, 3> vertices{{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}};
  const std::array<std::uint32_t, 3> indices{0, 2, 1};
  shape.geometry.type = PLINTH_GEOMETRY_MESH;
  shape.geometry.as.mesh = {{vertices.data(), 3}, {indices.data(), 3}, {}};
  ASSERT_EQ(plinth_push_add_shape(&batch, &shape), PLINTH_OK);
  expected.push(AddShape{.geometry = Mesh{{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, {0, 2, 1}}});

  const plinth_set_body_enabled any_true_value{3, 256};
  ASSERT_EQ(plinth_push_set_body_enabled(&batch, &any_true_value), PLINTH_OK);
  expected.push(SetBodyEnabled{BodyId{3}, true});
  expect_same_bytes();
}

TEST_F(CEncoder, WritesAListOfChoicesThatMayBeAbsent) {
  const std::array<plinth_axis, 2> axes{PLINTH_AXIS_Z, PLINTH_AXIS_TURN_X};
  plinth_set_body edit = plinth_default_set_body();
  for (const std::uint32_t count : {2U, 0U}) {
    PLINTH_SET(edit.locked_axes, {axes.data(), count});
    ASSERT_EQ(plinth_push_set_body(&batch, &edit), PLINTH_OK);
  }
  expected.push(SetBody{.locked_axes = std::vector{Axis::z, Axis::turn_x}});
  expected.push(SetBody{.locked_axes = std::vector<Axis>{}});
  expect_same_bytes();
}

TEST_F(CEncoder, WritesAVehicle) {
  plinth_wheel wheel = plinth_default_wheel();
  wheel.driven = 1;
  const std::array gears{3.0F, 1.5F};
  plinth_add_vehicle vehicle = plinth_default_add_vehicle();
  vehicle.wheels = {&wheel, 1};
  PLINTH_SET(vehicle.engine, plinth_default_engine());
  vehicle.engine.value.gears = {gears.data(), 2};
  ASSERT_EQ(plinth_push_add_vehicle(&batch, &vehicle), PLINTH_OK);
  expected.push(AddVehicle{.wheels = {{.driven = true}}, .engine = Engine{.gears = {3, 1.5F}}});
  expect_same_bytes();
}

TEST_F(CEncoder, SaysHowMuchRoomItNeedsAndWritesNothingPastTheEnd) {
  const auto body = plinth_default_add_body();
  expected.push(AddBody{});
  for (batch.capacity = 0; batch.capacity < expected.bytes().size(); ++batch.capacity) {
    memory.fill(std::byte{0xAA});
    ASSERT_EQ(plinth_push_add_body(&batch, &body), PLINTH_SHORT_BUFFER);
    ASSERT_EQ(batch.size, 0U);
    ASSERT_EQ(batch.wanted, expected.bytes().size());
    for (const std::byte byte : std::span(memory).subspan(batch.capacity, 8)) ASSERT_EQ(byte, std::byte{0xAA});
  }
  ASSERT_EQ(plinth_push_add_body(&batch, &body), PLINTH_OK);
  expect_same_bytes();
}

TEST_F(CEncoder, RefusesNullPointersAndImpossibleSizes) {
  plinth_add_shape shape = plinth_default_add_shape();
  EXPECT_EQ(plinth_push_add_shape(nullptr, &shape), PLINTH_NULL_POINTER);
  EXPECT_EQ(plinth_push_add_shape(&batch, nullptr), PLINTH_NULL_POINTER);
  shape.geometry.type = PLINTH_GEOMETRY_HULL;
  shape.geometry.as.hull.vertices = {nullptr, 4};
  EXPECT_EQ(plinth_push_add_shape(&batch, &shape), PLINTH_NULL_POINTER);
  shape.geometry.type = PLINTH_GEOMETRY_COMPOUND;
  EXPECT_EQ(plinth_push_add_shape(&batch, &shape), PLINTH_NULL_POINTER);
  EXPECT_EQ(batch.size, 0U);
  batch.size = batch.capacity + 1;
  EXPECT_EQ(plinth_push_add_shape(&batch, &shape), PLINTH_WRONG_SIZE);
}

}  // namespace
}  // namespace plinth
