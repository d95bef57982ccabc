// Any payload under a correct checksum is either refused, or gives a level that can be added, used and cooked again.
#include "streaming/yard.hpp"
#include "support/random_commands.hpp"

using namespace plinth;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

/// Starts from a real level, and mostly keeps its length so that the fields stay in place.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  test::Random random(seed);
  if (size >= 1000) {
    if (random.one_in(10)) return LLVMFuzzerMutate(data, size, capacity);
    LLVMFuzzerMutate(data + random.below(size - 8), 8, 8);
    return size;
  }
  static const test::Bytes yard = PreparedLevel(test::describe_yard()).cook();
  size = std::min(capacity, test::payload_of(yard).size());
  std::memcpy(data, test::payload_of(yard).data(), size);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::optional<PreparedLevel> level;
  World world = test::small_world();
  try {
    level = PreparedLevel::from_cooked(test::sealed_as("PLINTHCK", std::as_bytes(std::span(data, size))));
    world.add_level(*level);
  } catch (const Error&) {
    if (!world.body_ids().empty()) __builtin_trap();
    return 0;
  }
  test::exercise(world);
  if (PreparedLevel::from_cooked(level->cook()).key() != level->key()) __builtin_trap();
  world.remove_level(*level);
  return 0;
}
