// Any bytes as commands for a furnished world: no crash, no hang, no NaN, and no half-open pair.
#include "support/random_commands.hpp"
#include "support/stage.hpp"

using namespace plinth;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

/// Often appends a well-formed command, for the byte mutations to work on.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  test::Random random(seed);
  const Commands extra = test::random_batch(random, test::Values::extreme, 1);
  if (!random.one_in(3) || size + extra.bytes().size() > capacity) return LLVMFuzzerMutate(data, size, capacity);
  std::memcpy(data + size, extra.bytes().data(), extra.bytes().size());
  return size + extra.bytes().size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static test::Stage stage({.max_bodies = 64, .max_contacts = 4096});
  static const Snapshot start = [] {
    test::Random random(1);
    stage.world.apply(test::random_scene(random));
    return stage.world.save();
  }();
  stage.world.restore(start);
  stage.world.apply(std::as_bytes(std::span(data, size)));
  test::Invariants invariants;
  for (int i = 0; i < 2; ++i) {
    stage.world.step();
    invariants.check(stage.world);
  }
  return 0;
}
