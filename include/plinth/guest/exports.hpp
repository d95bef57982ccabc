// What a wasm guest exports to its host. Include "plinth/guest.hpp" instead of this.
#pragma once

#ifdef __wasm__
#include "plinth/guest.hpp"

namespace plinth::guest::host {

inline constexpr std::uint32_t interface_version = 1;

template <class Item>
struct Array {
  const Item* items;
  std::size_t count;
  operator std::span<const Item>() const { return {items, count}; }
};

/// The start of the room that `plinth_frame` sets aside.
struct FrameHeader {
  std::uint64_t step;
  float hz;
  std::uint32_t reserved;
  Array<BodyRow> bodies;
  Array<CharacterRow> characters;
  Array<JointRow> joints;
  Array<Event> events;
  Array<std::byte> input;
};

static_assert(sizeof(FrameHeader) == 56);

inline void* room_for_frame(std::size_t size) {
  static std::vector<std::uint64_t> room;
  if (size / 8 >= room.size()) room.resize(size / 8 + 1);
  return room.data();
}

template <class Game>
const Array<std::byte>* run_tick(const FrameHeader& in) {
  static Game game;
  static Commands commands;
  static Array<std::byte> reply;
  commands.clear();
  game.tick(Frame{in.step, in.hz, in.bodies, in.characters, in.joints, in.events, in.input, Queries{}}, commands);
  reply = {commands.bytes().data(), commands.bytes().size()};
  return &reply;
}

}  // namespace plinth::guest::host

// The last four replace runtime functions that would import from the host, which offers only queries and reads.
#define PLINTH_GUEST(Game)                                                                                \
  extern "C" {                                                                                            \
  [[clang::export_name("plinth_guest_version")]] std::uint32_t plinth_guest_version() {                   \
    return plinth::guest::host::interface_version;                                                        \
  }                                                                                                       \
  [[clang::export_name("plinth_frame")]] void* plinth_frame(std::size_t size) {                           \
    return plinth::guest::host::room_for_frame(size);                                                     \
  }                                                                                                       \
  [[clang::export_name("tick")]] const void* plinth_tick(const plinth::guest::host::FrameHeader* frame) { \
    return plinth::guest::host::run_tick<Game>(*frame);                                                   \
  }                                                                                                       \
  void emscripten_notify_memory_growth(std::size_t) {}                                                    \
  [[noreturn]] void abort_message(const char*, ...) { __builtin_trap(); }                                 \
  void _Exit(int) { __builtin_trap(); }                                                                   \
  }                                                                                                       \
  void std::__libcpp_verbose_abort(const char*, ...) { __builtin_trap(); }                                \
  static_assert(std::is_default_constructible_v<Game>)
#endif
