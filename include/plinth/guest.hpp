// The guest SDK: game logic that builds as a wasm module, which links nothing of Plinth's, and also natively.
#pragma once

#include <algorithm>

#include "plinth/commands.hpp"
#include "plinth/math.hpp"
#include "plinth/rows.hpp"

#ifdef __wasm__
#include "plinth/c/definitions.h"
#include "plinth/guest/imports.hpp"
#else
#include "plinth/world.hpp"
#endif

namespace plinth::guest {

#ifndef __wasm__
using plinth::Queries;
#endif

/// What a game's `tick(const Frame&, Commands&)` reads. The commands that it pushes are simulated in the coming step.
/// Its views last until `tick` returns.
struct Frame {
  /// Steps taken so far.
  std::uint64_t step = 0;
  float hz = 60;
  /// As the last step left them.
  std::span<const BodyRow> bodies;
  std::span<const CharacterRow> characters;
  std::span<const JointRow> joints;
  std::span<const Event> events;
  /// Whatever the host passed, such as the player's controls.
  std::span<const std::byte> input;
  const Queries& queries;
#ifndef __wasm__
  /// What the five members below read. Without it, they find nothing.
  const World* world = nullptr;
#endif

#ifdef __wasm__
  // Each call copies the rows from the host.
  [[nodiscard]] std::span<const EventSurfaces> event_surfaces() const {
    return host::read_table<EventSurfaces>(PLINTH_TABLE_EVENT_SURFACES);
  }
  [[nodiscard]] std::span<const FootingRow> footings() const {
    return host::read_table<FootingRow>(PLINTH_TABLE_FOOTINGS);
  }
  [[nodiscard]] std::span<const VehicleRow> vehicles() const {
    return host::read_table<VehicleRow>(PLINTH_TABLE_VEHICLES);
  }
  [[nodiscard]] std::span<const WheelRow> wheels() const { return host::read_table<WheelRow>(PLINTH_TABLE_WHEELS); }
  [[nodiscard]] std::optional<CharacterState> character_state(BodyId id) const {
    return host::read_character_state(id);
  }
#else
  [[nodiscard]] std::span<const EventSurfaces> event_surfaces() const {
    return world != nullptr ? world->event_surfaces() : std::span<const EventSurfaces>{};
  }
  [[nodiscard]] std::span<const FootingRow> footings() const {
    return world != nullptr ? world->footings() : std::span<const FootingRow>{};
  }
  [[nodiscard]] std::span<const VehicleRow> vehicles() const {
    return world != nullptr ? world->vehicles() : std::span<const VehicleRow>{};
  }
  [[nodiscard]] std::span<const WheelRow> wheels() const {
    return world != nullptr ? world->wheels() : std::span<const WheelRow>{};
  }
  [[nodiscard]] std::optional<CharacterState> character_state(BodyId id) const {
    return world != nullptr ? world->character_state(id) : std::nullopt;
  }
#endif

  /// Null when `id` has no row.
  [[nodiscard]] const BodyRow* row(BodyId id) const {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &BodyRow::id);
    return found != bodies.end() && found->id() == id ? &*found : nullptr;
  }

  /// The input as a struct. What the host left out keeps its default.
  template <class Input>
    requires std::is_trivially_copyable_v<Input>
  [[nodiscard]] Input input_as() const {
    Input value{};
    if (!input.empty()) std::memcpy(static_cast<void*>(&value), input.data(), std::min(input.size(), sizeof value));
    return value;
  }
};

#ifndef __wasm__
/// For running a game natively.
inline Frame frame_of(const World& world, std::span<const std::byte> input = {}) {
  return {world.step_count(),
          world.settings().hz,
          world.bodies(),
          world.characters(),
          world.joints(),
          world.events(),
          input,
          world,
          &world};
}
#endif

}  // namespace plinth::guest

/// Exports one `Game` as the module's guest. Use it once, outside any namespace. A native build ignores it.
#ifdef __wasm__
#include "plinth/guest/exports.hpp"
#else
#define PLINTH_GUEST(Game) static_assert(std::is_default_constructible_v<Game>)
#endif
