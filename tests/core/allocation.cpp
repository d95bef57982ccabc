// A steady frame allocates nothing of ours. Jolt's own allocations go through malloc, and are not counted.
#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "plinth/debug_lines.hpp"
#include "support/stage.hpp"

namespace {

std::atomic<long> allocations{0};

void* counted(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
  ++allocations;
#ifdef _WIN32
  void* memory = _aligned_malloc(size + 1, alignment);
#else
  void* memory = std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
#endif
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void release(void* memory) {
#ifdef _WIN32
  _aligned_free(memory);
#else
  std::free(memory);
#endif
}

}  // namespace

void* operator new(std::size_t size) { return counted(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return counted(size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept { release(memory); }

namespace plinth::test {
namespace {

struct SteadyFrame : testing::TestWithParam<int>, Stage {
  /// Walkers, hopping crates that begin and end contacts, a sensor, a moving platform and a driven joint.
  SteadyFrame() : Stage({.max_bodies = 1024}, GetParam()) {
    add(grid(40, 2), {.id = floor_id, .type = fixed});
    add(Box{{30, 0.5F, 30}}, {.id = zone, .type = fixed, .position = {0, 1.7F, 0}, .sensor = true});
    add(Box{}, {.id = other, .type = kinematic, .position = {0, 9, 0}});
    add_crate({.id = crate, .position = {0, 7, 0}});
    send(AddJoint{.id = joint_id, .type = JointType::hinge, .body = crate, .connected = other, .max_motor_force = 50});
    for (int i = 0; i < 100; ++i) {
      const Vec3 at{3 * real(i % 10), 0, 3 * real(i / 10)};
      add_crate({.id = body_id(100 + i), .position = at + y_axis / 2, .fixed_rotation = true, .report_stay = true});
      add_character({.id = body_id(200 + i), .position = -at - Vec3{3, 0, 3}, .report_contacts = true});
    }
  }

  static void tick(const World& seen, Commands& commands) {
    const auto phase = static_cast<float>(seen.step_count() % 60);
    const float wave = portable::sin(phase * pi / 30);
    commands.push(MoveKinematic{other, Vec3{wave, 9, 0}});
    commands.push(SetJointMotor{joint_id, wave});
    commands.push(ApplyForce{crate, x_axis});
    for (int i = 0; i < 100; ++i) {
      commands.push(MoveCharacter{body_id(200 + i), {wave, phase == 0 ? 2.0F : 0.0F, 0}});
      if (phase == 0) commands.push(ApplyImpulse{body_id(100 + i), {0, 35, 0}});
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Threads, SteadyFrame, testing::Values(1, 2));

TEST_P(SteadyFrame, AllocatesNothingToCommandStepAndRead) {
  std::size_t event_count = 0;
  Runner runner(world,
                {.tick = tick, .stepped = [&](const World& seen, const StepReport&) {
                   event_count += seen.events().size();
                   EXPECT_NE(seen.hash(), 0);
                   EXPECT_FALSE(seen.changed_rows().empty() || seen.characters().empty() || seen.joints().empty());
                 }});
  for (int frame = 0; frame < 180; ++frame) runner.step();
  const long before = allocations;
  ASSERT_GT(before, 0);
  for (int frame = 0; frame < 120; ++frame) runner.step();
  EXPECT_EQ(allocations - before, 0);
  EXPECT_GT(event_count, 2000);
}

TEST_P(SteadyFrame, AllocatesNothingForDebugLines) {
  Runner runner(world, {.tick = tick});
  DebugLines lines(world);
  long steady = 0;
  for (int frame = 0; frame < 130; ++frame) {
    runner.step();
    const long before = allocations;
    EXPECT_GT(lines.update({DebugShapes::outlines, DebugContacts::reported, true}).size(), 10000);
    if (frame >= 70) steady += allocations - before;
  }
  EXPECT_EQ(steady, 0);
  EXPECT_EQ(lines.rebuild_count(), 1);
}

TEST_P(SteadyFrame, AllocatesNothingToQuery) {
  const std::vector<Ray> rays(2000, {{3, 9, 3}});
  std::vector<RayResult> results(rays.size());
  std::array<Hit, 8> hits{};
  const ShapeId probe = shape(Cylinder{});
  long before = 0;
  for (int round = 0; round < 2; ++round) {
    before = allocations;
    world.raycast_batch(rays, results);
    EXPECT_TRUE(world.raycast(rays[0]) && world.sphere_cast({{3, 9, 3}}) &&
                world.shape_cast({.origin = {3, 9, 3}, .shape = probe}));
    EXPECT_GT(world.overlap_sphere({{}, 20}, hits), hits.size());
    EXPECT_GT(world.overlap_box({{}, {9, 9, 9}}, hits), hits.size());
  }
  EXPECT_EQ(allocations - before, 0);
}

}  // namespace
}  // namespace plinth::test
