// Any payload under a correct checksum is either refused, or gives a world that steps, answers and saves again.
#include "support/random_commands.hpp"
#include "support/snapshot_bytes.hpp"
#include "support/stage.hpp"

using namespace plinth;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

/// Starts from real snapshots, and mostly keeps their length so that the fields stay in place.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  test::Random random(seed);
  if (size >= 1000) {
    const std::size_t at = random.below(size - 16);
    if (random.one_in(10)) return LLVMFuzzerMutate(data, size, capacity);
    LLVMFuzzerMutate(data + at, 16, 16);
    return size;
  }
  test::Stage stage({.max_bodies = 64, .max_contacts = 1024});
  stage.world.apply(test::random_scene(random));
  for (std::uint32_t steps = random.below(60); steps > 0; --steps) stage.world.step();
  stage.world.apply(test::random_batch(random, test::Values::plausible, 20));
  const std::vector<std::byte> bytes = stage.world.save().to_bytes();
  size = std::min(capacity, bytes.size() - test::snapshot_header_size);
  std::memcpy(data, &bytes[test::snapshot_header_size], size);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::Stage stage({.max_bodies = 64, .max_contacts = 1024});
  World& world = stage.world;
  const Snapshot empty = world.save();
  try {
    world.restore(Snapshot::from_bytes(test::seal_snapshot(std::as_bytes(std::span(data, size)))));
  } catch (const Error&) {
    return 0;
  }
  test::Random random(1);
  for (int i = 0; i < 2; ++i) {
    world.step();
    world.overlap_sphere({{}, 3}, {});
    world.apply(test::random_batch(random, test::Values::plausible, 20));
  }
  for (const BodyRow& row : world.bodies()) {
    if (std::isnan(row.position.x + row.position.y + row.position.z)) __builtin_trap();
  }
  if (world.save().to_bytes().empty() || world.describe().empty()) __builtin_trap();
  world.restore(empty);
  return 0;
}
