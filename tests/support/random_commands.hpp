// Seeded commands, filled in from their field tables, so that every new command and field is tried at once.
#pragma once

#include "plinth/commands.hpp"

namespace plinth::test {

/// SplitMix64. The standard distributions differ between libraries, and these numbers must not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint32_t below(std::size_t limit) {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<std::uint32_t>((mixed ^ (mixed >> 31U)) % limit);
  }
  bool one_in(std::size_t count) { return below(count) == 0; }
  float between(float low, float high) { return low + (high - low) * (static_cast<float>(below(1U << 20U)) / 0x1p20F); }

 private:
  std::uint64_t state_;
};

enum class Values : std::uint8_t {
  plausible,  ///< What a game might send, in a crowded room. Ids are often missing or taken.
  extreme,    ///< Some numbers are at the ends of their valid ranges.
  invalid,    ///< Some numbers are outside them, or not numbers.
};

Command random_command(Random& random, Values values);
Commands random_batch(Random& random, Values values, std::size_t count);

/// A walled room that no plausible command touches, with shapes, bodies, characters and joints that they do.
Commands random_scene(Random& random);

}  // namespace plinth::test
