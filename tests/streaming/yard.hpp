// A small level with something of every kind, for tests and fuzzers.
#pragma once

#include "support/snapshot_bytes.hpp"
#include "support/stage.hpp"

namespace plinth::test {

using Bytes = std::vector<std::byte>;

namespace yard {
inline constexpr BodyId ground{1}, ridge{2}, table{3}, door{4}, bell{5}, weight{6};
inline constexpr JointId hinge{1}, rope{2};
}  // namespace yard

/// 8 m square, and level at y = 0 where x is below 2.
inline LevelDescription describe_yard() {
  using namespace yard;
  constexpr ShapeId mesh{1}, strip{2}, box{3}, hull{4}, parts{5}, small{6};
  LevelDescription level{.name = "yard"};
  Commands& out = level.commands;
  Mesh floor = grid(4, 2, [](float x, float /*z*/) { return std::max(0.0F, x - 2) / 4; });
  floor.surfaces.assign(floor.indices.size() / 3, 1);
  out.push(AddShape{mesh, floor});
  out.push(AddShape{strip, HeightField{{0, 0, 1, 1, 0, 0, 2, 2, 0, 0, 1, 1, 0, 0}, 2, 0.5F}});
  out.push(AddShape{box, Box{}});
  out.push(AddShape{hull, Hull{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}});
  out.push(AddShape{parts, Compound{{{.shape = box}, {.shape = hull, .position = {0, 0.5F, 0}}}}});
  out.push(AddShape{small, Instance{box}, {0.4F, 0.4F, 0.4F}});
  out.push(AddBody{.id = ground, .shape = mesh, .type = fixed});
  out.push(AddBody{.id = ridge, .shape = strip, .type = fixed, .position = {3, 0, -3}});
  out.push(AddBody{.id = table, .shape = parts, .position = {-2, 0.6F, -2}, .linear_velocity = {0.5F, 0, 0}});
  out.push(AddBody{.id = door, .shape = box, .position = {0, 2, 2}});
  out.push(AddBody{.id = bell, .shape = small, .position = {0, 3, 2}, .sensor = true, .attached_to = door});
  out.push(AddBody{.id = weight, .shape = small, .position = {-2, 2, 2}});
  out.push(AddJoint{.id = hinge, .type = JointType::hinge, .body = door, .anchor = {0.5F, 0, 0}, .axis = z_axis});
  out.push(AddJoint{.id = rope, .type = JointType::distance, .body = weight, .connected_anchor = Vec3{-1.5F, 4, 2}});
  level.names = {.body_ids = {{"Door", door}},
                 .joint_ids = {{"Hinge", hinge}},
                 .body_names = {{door, "Door"}},
                 .layers = {{"Walls", 2}},
                 .surfaces = {"", "Gravel"},
                 .body_nodes = {{door, 7}},
                 .wheel_nodes = {{table, {8, 9}}}};
  return level;
}

inline World small_world(std::uint32_t max_bodies = 256) {
  return World({.max_bodies = max_bodies, .max_contacts = 2048}, make_thread_pool(1));
}

inline std::span<const std::byte> payload_of(const Bytes& bytes) {
  return std::span(bytes).subspan(snapshot_header_size);
}

/// Any payload under a correct checksum. `magic` has eight letters.
inline Bytes sealed_as(std::string_view magic, std::span<const std::byte> payload, std::uint32_t format = 1) {
  Bytes bytes = seal_snapshot(payload, format);
  std::memcpy(bytes.data(), magic.data(), magic.size());
  return bytes;
}

/// Leans on every triangle that it can find, through both the step and queries. Returns the number of hits.
inline int exercise(World& world) {
  constexpr ShapeId ball{77};
  world.apply(AddShape{ball, Sphere{0.5F}});
  world.apply(AddBody{.id = BodyId{900}, .shape = ball, .position = {1, 0.4F, 0}});
  world.apply(AddCharacter{.id = BodyId{901}, .position = {2, 0, -1}});
  world.step();
  int hits = 0;
  for (const float x : {-3.0F, -1.0F, 1.0F, 3.2F}) {
    for (const float z : {-2.5F, 0.0F, 3.0F}) {
      hits += world.raycast({{x, 9, z}, {0, -1, 0}, 20}) ? 1 : 0;
      hits +=
          world.sphere_cast({.origin = {x, 9, z}, .direction = {0, -1, 0}, .max_distance = 20, .radius = 1}) ? 1 : 0;
    }
  }
  return hits + static_cast<int>(world.overlap_sphere({{}, 9}, {}));
}

}  // namespace plinth::test
