#include "world/characters/character_table.hpp"

#include <algorithm>

namespace plinth::detail {

const Character* CharacterTable::find(BodyId id) const {
  const auto ordered = std::span(characters_).first(ascending_);
  const auto place = std::ranges::lower_bound(ordered, id, {}, &Character::id);
  if (place != ordered.end() && place->id() == id && place->slot != no_slot) return &*place;
  const auto entry = unsorted_.find(id);
  return entry != unsorted_.end() ? &characters_[entry->second] : nullptr;
}

Character* CharacterTable::edit(BodyId id) {
  // Games tend to command their characters in id order.
  const bool is_next =
      next_edit_ < characters_.size() && characters_[next_edit_].id() == id && characters_[next_edit_].slot != no_slot;
  auto* character = is_next ? &characters_[next_edit_] : const_cast<Character*>(find(id));
  if (character != nullptr) next_edit_ = static_cast<std::size_t>(character - characters_.data()) + 1;
  return character;
}

Character& CharacterTable::insert(const Character& character) {
  // A world that is edited but never read must not grow for ever.
  if (has_gaps_ && characters_.size() == characters_.capacity()) {
    sort();
    characters_.reserve(2 * characters_.size());
  }
  if (ascending_ == characters_.size() && (characters_.empty() || characters_.back().id() < character.id())) {
    ++ascending_;
  } else {
    unsorted_.emplace(character.id(), characters_.size());
  }
  return characters_.emplace_back(character);
}

void CharacterTable::erase(BodyId id) {
  Character& gone = *edit(id);
  gone.slot = no_slot;
  gone.forget_ground();
  unsorted_.erase(id);
  has_gaps_ = true;
}

void CharacterTable::sort() {
  if (!has_gaps_ && ascending_ == characters_.size()) return;
  Array<Character> arrived;
  arrived.reserve(unsorted_.size());
  for (const auto& [id, index] : unsorted_) arrived.push_back(characters_[index]);
  characters_.resize(ascending_);
  std::erase_if(characters_, [](const Character& character) { return character.slot == no_slot; });
  std::size_t stayed = characters_.size();
  characters_.resize(stayed + arrived.size());
  while (!arrived.empty()) {
    Character& last = characters_[stayed + arrived.size() - 1];
    if (stayed > 0 && arrived.back().id() < characters_[stayed - 1].id()) {
      last = characters_[--stayed];
    } else {
      last = arrived.back();
      arrived.pop_back();
    }
  }
  ascending_ = characters_.size();
  unsorted_.clear();
  has_gaps_ = false;
}

void CharacterTable::assign(const Array<Character>& ascending) {
  characters_ = ascending;
  ascending_ = characters_.size();
  unsorted_.clear();
  has_gaps_ = false;
}

}  // namespace plinth::detail
