// A world to put questions to.
#pragma once

#include <gmock/gmock.h>

#include <random>

#include "plinth/plinth.hpp"

namespace plinth::test {

using Ids = std::vector<std::uint32_t>;

inline Ids ids_of(std::span<const Hit> hits) {
  Ids ids;
  for (const Hit& hit : hits) ids.push_back(hit.body.value);
  return ids;
}

/// The message of the `Error` that `call` throws, or "accepted".
template <class Call>
std::string error_of(Call call) {
  try {
    static_cast<void>(call());
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

class QueryTest : public testing::Test {
 protected:
  template <CommandType T>
  void send(const T& command) {
    for (const Refusal& refusal : world.apply(command)) throw Error(refusal.message());
  }
  ShapeId shape(Geometry geometry, Vec3 scale = {1, 1, 1}) {
    send(AddShape{ShapeId{++shapes_}, std::move(geometry), scale});
    return ShapeId{shapes_};
  }
  /// A static body.
  BodyId add(std::uint32_t id, ShapeId solid, AddBody body = {}) {
    body.id = BodyId{id};
    body.shape = solid;
    body.type = BodyType::static_;
    send(body);
    return body.id;
  }
  /// Walls 10 to 13, 0.2 m thick, at x = 2, 4, 6 and 8. Each has its id as its surface.
  void add_walls() {
    const ShapeId wall = shape(Box{{0.1F, 1, 1}});
    for (const std::uint32_t id : {12U, 10U, 13U, 11U}) {
      add(id, wall, {.position = {2 * static_cast<float>(id - 9), 0, 0}, .surface = id});
    }
  }

  float between(float low, float high) { return low + (high - low) * static_cast<float>(random_() >> 8U) / 0x1p24F; }
  Vec3 within(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
  Quat any_rotation() { return axis_angle(normalized(within(1), {0, 1, 0}), between(0, 2 * pi)); }

  /// Bodies 1 to `count`, of every kind of shape but a plane, turned and scattered within 8 m.
  void scatter(std::uint32_t count) {
    const Hull wedge{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.7F, 0.7F, 0.7F}}};
    const Mesh roof{
        {{-1, 0, -1}, {-1, 0, 1}, {0, 1, 0}, {1, 0, 1}, {1, 0, -1}}, {0, 1, 2, 1, 3, 2, 3, 4, 2}, {1, 2, 3}};
    const ShapeId box = shape(Box{{0.3F, 0.6F, 0.9F}});
    const ShapeId mesh = shape(roof, {1, 2, -1});
    const std::array shapes{
        box,
        mesh,
        shape(Sphere{0.7F}),
        shape(Capsule{0.3F, 0.8F}),
        shape(Cylinder{0.5F, 0.7F}),
        shape(TaperedCapsule{0.2F, 0.5F, 0.6F}),
        shape(TaperedCylinder{0.1F, 0.6F, 0.5F}),
        shape(wedge, {1, -2, 1.5F}),
        shape(HeightField{{0, 0.5F, 0, 0.2F, 1, 0, 0, 0.3F, 0.1F}, 3, 0.8F, {4, 5, 6, 7}}, {1, 0.5F, 2}),
        shape(Compound{{{.shape = box, .position = {1, 0, 0}, .rotation = any_rotation(), .surface = 8},
                        {.shape = mesh, .position = {-1, 1, 0}, .rotation = any_rotation()}}},
              {1.5F, 1.5F, 1.5F}),
    };
    for (std::uint32_t id = 1; id <= count; ++id) {
      add(id, shapes[id % shapes.size()], {.position = within(8), .rotation = any_rotation(), .surface = 100 + id});
    }
  }

  World world{{.max_bodies = 256}, make_thread_pool(3)};
  const Ray along_x{{}, {1, 0, 0}, 20};
  std::array<Hit, 64> room{};

 private:
  std::uint32_t shapes_ = 0;
  std::mt19937 random_{7};
};

}  // namespace plinth::test
