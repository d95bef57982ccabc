// Where things are in the workloads that both Plinth and plain Jolt run.
#pragma once

#include <array>
#include <cmath>

namespace bench::layout {

struct Point {
  float x = 0, y = 0, z = 0;
};

inline float real(long number) { return static_cast<float>(number); }

/// The whole part of a quotient: which row of a grid an index is in.
inline float row_of(long index, long columns) { return real(index / columns); }

/// Each index turns by the golden angle, so that neighbours head different ways.
inline float heading(int index, int step) { return 2.399963F * real(index) + 0.02F * real(step); }

/// Place `index` of `count` on a square grid about the origin.
inline Point on_grid(int index, int count, float spacing, float height) {
  const int side = static_cast<int>(std::ceil(std::sqrt(count)));
  const float middle = real(side - 1) / 2;
  return {spacing * (real(index % side) - middle), height, spacing * (row_of(index, side) - middle)};
}

inline float terrain_height(float x, float z) { return std::sin(0.2F * x) * std::cos(0.2F * z); }
inline Point on_terrain(float x, float above, float z) { return {x, terrain_height(x, z) + above, z}; }
inline Point terrain_corner(int x, int z) { return on_terrain(real(x), 0, real(z)); }
inline constexpr int terrain_half_size = 64;

inline constexpr int pile_boxes = 4000;
inline Point pile_box(int i) {
  const float shift = 0.25F * real(i / 400 % 2);
  return {1.1F * real(i % 20) + shift, 0.6F + 1.1F * row_of(i, 400), 1.1F * real(i / 20 % 20) + shift};
}

inline constexpr int idle_boxes = 50000;
inline Point idle_box(int i) { return {-250 + 2 * real(i % 250), 0.5F, -200 + 2 * row_of(i, 250)}; }
inline bool idle_box_sleeps(int i) { return i % 500 != 0; }

inline constexpr int arena_crates = 2000;
inline constexpr int arena_walkers = 500;
inline constexpr int arena_rays = 2000;
inline Point crate(int i) { return on_terrain(-49 + 2 * real(i % 50), 0.5F, -39 + 2 * row_of(i, 50)); }
inline Point walker_feet(int i) { return on_terrain(-48 + 4 * real(i % 25), 0.1F, -38 + 4 * row_of(i, 25)); }

inline constexpr int batch_rays = 100000;
inline Point ray_origin(long i) { return {-50 + 0.1F * real(i * 7919 % 1000), 3, -40 + 0.1F * real(i * 104729 % 797)}; }
inline Point ray_direction(int i) { return {std::cos(heading(i % 1000, 0)), -0.2F, std::sin(heading(i % 1000, 0))}; }

/// An upright capsule of a standing figure, jointed to its parent at `pivot` above its centre.
struct Limb {
  int parent;
  Point position;
  float radius, half_height, mass, pivot;
  bool hinged;
};

inline constexpr std::array<Limb, 11> limbs{{
    {-1, {0, 1, 0}, 0.13F, 0.03F, 12, 0, false},
    {0, {0, 1.3F, 0}, 0.15F, 0.08F, 20, -0.18F, false},
    {1, {0, 1.66F, 0}, 0.1F, 0.03F, 5, -0.13F, false},
    {1, {-0.24F, 1.32F, 0}, 0.05F, 0.11F, 3, 0.15F, false},
    {3, {-0.24F, 1.02F, 0}, 0.045F, 0.11F, 2, 0.15F, true},
    {1, {0.24F, 1.32F, 0}, 0.05F, 0.11F, 3, 0.15F, false},
    {5, {0.24F, 1.02F, 0}, 0.045F, 0.11F, 2, 0.15F, true},
    {0, {-0.1F, 0.7F, 0}, 0.075F, 0.15F, 8, 0.22F, false},
    {7, {-0.1F, 0.25F, 0}, 0.06F, 0.17F, 4, 0.23F, true},
    {0, {0.1F, 0.7F, 0}, 0.075F, 0.15F, 8, 0.22F, false},
    {9, {0.1F, 0.25F, 0}, 0.06F, 0.17F, 4, 0.23F, true},
}};
inline constexpr int ragdolls = 200;
inline constexpr float swing_limit = 0.8F, twist_limit = 0.4F, bend_limit = 2;

inline Point limb_position(int ragdoll, const Limb& limb) {
  const Point feet =
      on_terrain(-30 + 3 * real(ragdoll % 20), 0.5F + 0.5F * real(ragdoll % 7), -15 + 3 * row_of(ragdoll, 20));
  return {feet.x + limb.position.x, feet.y + limb.position.y, feet.z + limb.position.z};
}
inline Point ragdoll_velocity(int i) { return {std::cos(heading(i, 0)), 0, std::sin(heading(i, 0))}; }

}  // namespace bench::layout
