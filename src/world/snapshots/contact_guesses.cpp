#include "world/snapshots/contact_guesses.hpp"

#include "world/snapshots/format.hpp"

namespace plinth::detail::snapshot_format {
namespace {

constexpr std::uint32_t section_named(std::string_view name) {
  const std::array names =
      std::apply([](const auto&... field) { return std::array{field.info.name...}; }, StoredWorld::fields());
  return static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin());
}

using PoseWords = std::array<std::uint32_t, 7>;
/// The words before the pose in a packed `StoredSlot` and `ContactPair`.
constexpr std::size_t before_slot_pose = 2, before_pair_pose = 4;

/// Of a body's centre of mass. The entries may be untrusted.
std::optional<Pose> stored_pose(const Entries& entries, Slot slot) {
  constexpr std::uint32_t slots = section_named("slots");
  // The section starts with the list's count.
  const std::uint64_t index = std::uint64_t{entries.sections[slots]} + 1 + slot;
  if (index >= entries.sections[slots + 1]) return {};
  const std::span<const std::uint32_t> entry = entries[static_cast<std::uint32_t>(index)];
  PoseWords words{};
  if (entry.size() < before_slot_pose + words.size()) return {};
  std::ranges::copy(entry.subspan(before_slot_pose, words.size()), words.begin());
  return std::bit_cast<Pose>(words);
}

}  // namespace

SavedState toggle_geometry_keys(SavedState state) {
  std::vector<std::optional<std::uint32_t>> keys(state.bodies.slot_count);
  const auto key_of = [&](Slot slot) -> std::uint32_t {
    if (slot >= keys.size() || !state.bodies.records[slot].id()) return 0;
    if (!keys[slot]) {
      Body body;
      body.configure(state.bodies.records[slot]);
      keys[slot] = body.geometry_key;
    }
    return *keys[slot];
  };
  // Mixed as `Contacts` mixes them. This is only a guess, so a mismatch makes the snapshot larger, not wrong.
  const auto toggle = [&](ContactPair& pair) {
    pair.geometry_key ^= key_of(pair.body) ^ std::rotl(key_of(pair.base), 13);
  };
  std::ranges::for_each(state.contacts.active.pairs, toggle);
  for (Slot slot = 0; slot < state.bodies.slot_count; ++slot) {
    if (state.contacts.resting[slot].empty()) continue;
    for (auto& resting : state.contacts.resting.edit(slot)) toggle(resting.pair);
  }
  return state;
}

void guess_pair_pose(const Entries& entries, std::uint32_t section, std::array<std::uint32_t, 2> start, Words& guess) {
  constexpr std::uint32_t pairs = section_named("contact_pairs");
  static_assert(section_named("slots") < pairs);
  if (section != pairs) return;
  const std::optional<Pose> body = stored_pose(entries, start[0]);
  const std::optional<Pose> base = stored_pose(entries, start[1]);
  if (!body || !base) return;
  const Pose relative{unrotate(matrix_of(base->rotation), body->position - base->position),
                      inverse(base->rotation) * body->rotation};
  const auto words = std::bit_cast<PoseWords>(relative);
  guess.assign(before_pair_pose, 0);
  guess.insert(guess.end(), words.begin(), words.end());
}

}  // namespace plinth::detail::snapshot_format
