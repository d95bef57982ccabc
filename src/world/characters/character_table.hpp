#pragma once

#include <span>

#include "world/characters/character.hpp"

namespace plinth::detail {

/// The characters, side by side and in id order. Those that come and go wait for `sort`, so a crowd costs one pass.
class CharacterTable {
 public:
  /// Null if `id` is not a character. Pointers last until one is added, or until `sort`.
  [[nodiscard]] const Character* find(BodyId id) const;
  Character* edit(BodyId id);
  Character& insert(const Character& character);
  void erase(BodyId id);
  void sort();
  void assign(const Array<Character>& ascending);

  /// Until `sort`, newcomers are last, and each that has gone leaves an entry with no slot and no ground.
  [[nodiscard]] std::span<Character> all() { return characters_; }
  [[nodiscard]] const Array<Character>& all() const { return characters_; }

 private:
  Array<Character> characters_;
  /// How many at the front are in order.
  std::size_t ascending_ = 0;
  /// Where the rest are, by id.
  Map<BodyId, std::size_t> unsorted_;
  bool has_gaps_ = false;
  std::size_t next_edit_ = 0;
};

}  // namespace plinth::detail
