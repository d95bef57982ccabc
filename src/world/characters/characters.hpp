#pragma once

#include <bitset>

#include "plinth/executor.hpp"
#include "world/characters/character_table.hpp"
#include "world/characters/crowd.hpp"
#include "world/characters/fast_kinematics.hpp"
#include "world/characters/impacts.hpp"
#include "world/characters/pushes.hpp"
#include "world/contacts/pair_rules.hpp"
#include "world/shapes/shapes.hpp"

namespace plinth::detail {

class Fluids;

/// Owns the characters and orders their step: plan, move in batches on all threads, then act on the world in id order.
class Characters final : public Part {
 public:
  /// Ascending by id.
  using Saved = Array<Character>;

  Characters(Bodies& bodies, Shapes& shapes, PairRules& rules, std::size_t threads);

  /// Null if `id` is not a character. Pointers last until one is added, or until `settle`.
  [[nodiscard]] const Character* find(BodyId id) const { return table_.find(id); }
  Character* edit(BodyId id);
  void insert(const Character& character);
  /// Puts them in order after some have come or gone. Stepping, rows, the digest and saving need that.
  void settle();

  /// The record of the capsule that stands in for a character.
  [[nodiscard]] BodyRecord proxy_record(const Character& character);
  /// The capsule takes the new size once there is room.
  void change(Character& character, const AddCharacter& settings);
  /// `motion` is in range, and its ground is in the world. The capsule takes its size at once.
  void set_motion(Character& character, const AddCharacter& settings, const CharacterMotion& motion);
  /// Takes an enabled character through a step in which nothing else moves or wakes. Returns whether its size changed.
  bool step_alone(Character& character, const WorldSettings& world);

  /// Returns whether any capsule changed its size.
  bool before_step(const WorldSettings& world);
  /// Around the solver, in each collision pass of `seconds`.
  void before_solver(Contacts& contacts, const WorldSettings& world, float seconds) {
    impacts_.before_solver(contacts, threads_.front().surroundings, world, seconds);
  }
  void after_solver(Contacts& contacts, const WorldSettings& world, float seconds) {
    impacts_.after_solver(contacts, threads_.front().surroundings, world, seconds);
  }
  void step(const WorldSettings& world, Executor& executor, OpenPairs& pairs, Pushes& pushes);
  /// Those that took part in the last step.
  [[nodiscard]] std::span<Character* const> stepped() const { return active_; }

  std::span<const CharacterRow> rows();
  /// In footings.cpp.
  std::span<const FootingRow> footings(const Fluids& fluids, const WorldSettings& world);

  void before_change(Slot slot, BodyChange change) override;
  void after_change(Slot slot, BodyChange change) override;
  void save(SavedState& state) override;
  void restore(const SavedState& state) override;
  std::uint64_t digest() override;

 private:
  struct alignas(64) ThreadScratch {
    Surroundings surroundings;
    Array<Walker::Neighbour> neighbours{};
    Array<Slot> woken{};
  };
  /// What a character stood on when the step began, and the pose of its centre of mass then.
  struct GroundBefore {
    Slot slot = no_slot;
    Pose pose{};
    bool light = false;
  };

  MeshPatches& patches_of(const Character& character) { return patches_[&character - table_.all().data()]; }
  /// Tells those that stand on a body that it has gone.
  void lose_ground(BodyId body);
  [[nodiscard]] bool collide(const Character& one, const Character& other) const;
  /// Calls `visit(const Character&)`, in no fixed order, for each that reaches into `box` and blocks this one.
  template <class Visit>
  void for_each_blocker(const Character& character, const Bounds& box, Visit visit) const;
  /// Gives the proxy the character's settings and size.
  void update_proxy(const Character& character);
  /// Gives the proxy the character's place and velocity, outside a world's step.
  void place_proxy(const Character& character);
  /// Takes the size that the settings ask for, if there is room. `wakes` is whether what it touched then wakes.
  bool try_resize(Character& character, bool wakes);
  /// What comes before the solver in a character's step. Returns whether its size changed.
  bool prepare(Character& character, const WorldSettings& world, bool wakes);
  [[nodiscard]] GroundBefore ground_of(const Character& character) const;
  [[nodiscard]] std::uint32_t ground_surface(const Character& character);
  [[nodiscard]] StepPlan plan(const Character& character, const GroundBefore& ground, const WorldSettings& world) const;
  void act_on_world(const WorldSettings& world, Pushes& pushes);

  Bodies& bodies_;
  Shapes& shapes_;
  PairRules& rules_;
  CharacterTable table_;
  /// One for each entry of the table. They are caches, so which character has which changes no result.
  Array<MeshPatches> patches_;
  /// A bit for each id that is stood on, modulo its size, so that removing most bodies searches no characters.
  /// It is worked out when first needed after a step.
  std::optional<std::bitset<4096>> stood_on_;
  Array<CharacterRow> rows_;
  Array<FootingRow> footings_;
  /// For `ground_surface`, whose smaller searches would displace what the steps have cached.
  MeshPatches footing_patches_;
  bool rows_are_current_ = true, footings_are_current_ = true;

  Array<Character*> active_;
  Array<GroundBefore> grounds_;
  Array<StepPlan> plans_;
  Array<std::array<Push, 3>> pushes_;
  FastKinematics fast_kinematics_;
  Impacts impacts_;
  Crowd crowd_;
  Array<ThreadScratch> threads_;
  std::vector<std::byte> scratch_;
};

}  // namespace plinth::detail
