#include "world/bodies/rows.hpp"

#include <numeric>

#include "world/characters/characters.hpp"
#include "world/digest.hpp"
#include "world/platform/sort.hpp"

namespace plinth::detail {
namespace {

void sort_unique(Array<BodyId>& ids) {
  compact_sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace

BodyRow Rows::read(Slot slot) const {
  const Body& body = bodies_[slot];
  if (body.tree == Tree::characters) return characters_.find(body.traits.id)->body_row();
  const Pose pose = body.pose();
  return {static_cast<float>(body.traits.id.value),
          pose.position,
          pose.rotation,
          body.linear_velocity,
          body.angular_velocity,
          0};
}

void Rows::refresh() {
  changed_is_current_ = false;
  const std::span<const Slot> touched = bodies_.touched().slots();
  if (touched.empty()) return;
  std::size_t first_vacant = rows_.size();
  for (const Slot slot : touched) {
    if (slot >= row_of_.size()) row_of_.resize(slot + 1, no_row);
    const BodyRecord& record = bodies_.record(slot);
    if (const std::uint32_t row = row_of_[slot]; row != no_row) {
      if (record.has_row() && rows_[row].id() == record.id()) continue;
      slot_of_[row] = no_slot;
      row_of_[slot] = no_row;
      first_vacant = std::min<std::size_t>(first_vacant, row);
    }
    if (record.has_row()) joining_.emplace_back(record.id(), slot);
  }
  if (first_vacant < rows_.size() || !joining_.empty()) rearrange(first_vacant);
  for (const Slot slot : touched) {
    if (row_of_[slot] == no_row) continue;
    const BodyRow before = std::exchange(rows_[row_of_[slot]], read(slot));
    if (before.position != rows_[row_of_[slot]].position) previous_[slot].step = 0;
    commanded_.insert(slot);
  }
  bodies_.touched().clear();
}

/// Closes the gaps that removed rows left, then merges the new rows in from the back. Rows before the first change stay
/// where they are.
void Rows::rearrange(std::size_t first_vacant) {
  const auto place = [&](std::size_t to, const BodyRow& row, Slot slot) {
    rows_[to] = row;
    slot_of_[to] = slot;
    row_of_[slot] = static_cast<std::uint32_t>(to);
  };
  std::size_t kept = first_vacant;
  for (std::size_t from = first_vacant; from < rows_.size(); ++from) {
    if (slot_of_[from] != no_slot) place(kept++, rows_[from], slot_of_[from]);
  }
  compact_sort(joining_);
  std::size_t to = kept + joining_.size();
  rows_.resize(to);
  slot_of_.resize(to);
  for (; !joining_.empty(); joining_.pop_back()) {
    const auto [id, slot] = joining_.back();
    for (; kept > 0 && rows_[kept - 1].id() > id; --kept) place(--to, rows_[kept - 1], slot_of_[kept - 1]);
    place(--to, {.id_lane = static_cast<float>(id.value)}, slot);
  }
  previous_.resize(row_of_.size());
  stepped_.reserve(row_of_.size());
  commanded_.reserve(row_of_.size());
  changed_.reserve(rows_.capacity());
  changed_bits_.resize(rows_.size() / 64 + 1);
}

void Rows::begin_step() {
  ++steps_;
  stepped_.clear();
  std::swap(stepped_, commanded_);
  all_changed_ = changed_is_current_ = false;
  sort_unique(teleported_since_);
  teleported_.swap(teleported_since_);
  teleported_since_.clear();
}

void Rows::after_change(Slot slot, BodyChange change) {
  if (change != BodyChange::added && change != BodyChange::enabled && change != BodyChange::teleported) return;
  // Only a step empties the list, so a world that is edited but never stepped must prune it. The limit is several times
  // what pruning leaves, so that pruning is rare.
  const std::size_t longest_list = 4 * std::size_t{bodies_.slot_count()} + 65536;
  if (teleported_since_.size() > longest_list) {
    sort_unique(teleported_since_);
    std::erase_if(teleported_since_, [&](BodyId listed) { return bodies_.find(listed) == no_slot; });
  }
  teleported_since_.push_back(bodies_.record(slot).id());
}

void Rows::restore(const SavedState& /*state*/) {
  all_changed_ = true;
  ++steps_;
  teleported_.clear();
  teleported_since_.clear();
}

std::uint64_t Rows::digest() { return digest_bytes(std::as_bytes(all())); }

std::optional<Pose> Rows::previous_pose(Slot slot) const {
  return of(slot) != nullptr && previous_[slot].step == steps_ ? std::optional(previous_[slot].pose) : std::nullopt;
}

std::span<const std::uint32_t> Rows::changed() {
  if (std::exchange(changed_is_current_, true)) return changed_;
  changed_.clear();
  if (all_changed_) {
    changed_.resize(rows_.size());
    std::iota(changed_.begin(), changed_.end(), 0U);
    return changed_;
  }
  for (const SlotSet* set : {&stepped_, &commanded_}) {
    for (const Slot slot : set->slots()) {
      if (const std::uint32_t row = row_of_[slot]; row != no_row) changed_bits_[row / 64] |= 1ULL << (row % 64);
    }
  }
  for (std::size_t word = 0; word < changed_bits_.size(); ++word) {
    for (std::uint64_t bits = std::exchange(changed_bits_[word], 0); bits != 0; bits &= bits - 1) {
      changed_.push_back(static_cast<std::uint32_t>(word * 64) + static_cast<std::uint32_t>(std::countr_zero(bits)));
    }
  }
  return changed_;
}

}  // namespace plinth::detail
