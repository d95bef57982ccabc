// Any differences from a base, under a correct checksum, are either refused or give a world that steps.
#include "streaming/yard.hpp"

using namespace plinth;

namespace {

const PreparedLevel& yard() {
  static const PreparedLevel level(test::describe_yard());
  return level;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

/// Starts from real snapshots.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  if (size >= 100) return LLVMFuzzerMutate(data, size, capacity);
  World world = test::small_world();
  world.add_level(yard());
  test::exercise(world);
  for (unsigned steps = seed % 30; steps > 0; --steps) world.step();
  const test::Bytes bytes = world.save().to_bytes(yard());
  size = std::min(capacity, test::payload_of(bytes).size());
  std::memcpy(data, test::payload_of(bytes).data(), size);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const SnapshotBase base(yard());
  World world = test::small_world();
  try {
    world.restore(Snapshot::from_bytes(test::sealed_as("PLINTHSD", std::as_bytes(std::span(data, size))), base));
  } catch (const Error&) {
    return 0;
  }
  test::exercise(world);
  return 0;
}
