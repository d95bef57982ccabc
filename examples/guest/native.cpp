// Runs the game natively: a step for each line of "x z jump kick" on standard input. Prints the hash after each.
#include <cinttypes>
#include <cstdio>
#include <iostream>

#include "game.hpp"

int main() {
  plinth::World world;
  plinth::Commands commands;
  crates::Game game;
  for (crates::Input input; std::cin >> input.x >> input.z >> input.jump >> input.kick;) {
    commands.clear();
    game.tick(plinth::guest::frame_of(world, std::as_bytes(std::span(&input, 1))), commands);
    for (const plinth::Refusal& refusal : world.apply(commands)) std::cerr << refusal.message() << '\n';
    world.step();
    std::printf("%016" PRIx64 "\n", world.hash());
  }
}
