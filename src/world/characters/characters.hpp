#pragma once

#include <bitset>

#include "plinth/executor.hpp"
#include "world/characters/crowd.hpp"
#include "world/characters/pushes.hpp"
#include "world/characters/rams.hpp"
#include "world/characters/roster.hpp"
#include "world/contacts/pair_rules.hpp"
#include "world/shapes/shapes.hpp"

namespace plinth::detail {

/// Owns the characters and orders their step: plan, move in turns on all threads, then act on the world in id order.
class Characters final : public Part {
 public:
  /// Ascending by id.
  using Saved = std::vector<Character>;

  Characters(Bodies& bodies, Shapes& shapes, PairRules& rules, std::size_t lanes);

  /// Null if `id` is not a character. Pointers last until one is added, or until `settle`.
  [[nodiscard]] const Character* find(BodyId id) const { return roster_.find(id); }
  Character* edit(BodyId id);
  void insert(const Character& character);
  /// Puts them in order after some have come or gone. Stepping, rows, the digest and saving need that.
  void settle();

  /// The record of the capsule that stands in for a character.
  [[nodiscard]] BodyRecord stand_in(const Character& character);
  /// The capsule takes the new size once there is room.
  void change(Character& character, const AddCharacter& settings);

  /// Returns whether any capsule changed its size.
  bool before_step(const WorldSettings& world);
  void step(const WorldSettings& world, Executor& executor, OpenPairs& pairs, Pushes& pushes);
  /// Those that took part in the last step.
  [[nodiscard]] std::span<Character* const> stepped() const { return active_; }

  std::span<const CharacterRow> rows();

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  struct alignas(64) Lane {
    Surroundings surroundings;
    std::vector<Walker::Neighbour> neighbours{};
    std::vector<Slot> woken{};
  };
  /// What a character stood on when the step began, and the pose of its centre of mass then.
  struct GroundBefore {
    Slot slot = no_slot;
    Pose pose{};
    bool loose = false;
  };

  MeshPatches& patches_of(const Character& character) { return patches_[&character - roster_.all().data()]; }
  /// Tells those that stand on a body that it has gone.
  void lose_ground(BodyId body);
  void update_stand_in(const Character& character);
  GroundBefore note_ground(const Character& character);
  bool try_resize(Character& character);
  [[nodiscard]] Plan plan(const Character& character, const GroundBefore& ground, const WorldSettings& world) const;
  void act_on_world(const WorldSettings& world, Pushes& pushes);

  Bodies& bodies_;
  Shapes& shapes_;
  PairRules& rules_;
  Roster roster_;
  /// One for each entry of the roster. Who has which matters only for speed.
  std::vector<MeshPatches> patches_;
  /// The low bits of every id that is stood on. Worked out when first needed after a step.
  std::optional<std::bitset<4096>> stood_on_;
  std::vector<CharacterRow> rows_;
  bool rows_are_current_ = true;

  std::vector<Character*> active_;
  std::vector<GroundBefore> grounds_;
  std::vector<Plan> plans_;
  std::vector<std::array<Push, 3>> pushes_;
  Rams rams_;
  Crowd crowd_;
  std::vector<Lane> lanes_;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
