#include "world/broad_phase/candidates.hpp"

#include <iterator>
#include <numeric>

#include "world/threads/parallel.hpp"

namespace plinth::detail {

void Candidates::search(Slot slot, bool once, Array<Key>& into) const {
  const Body& own = bodies_[slot];
  if (!own.in_world || own.is_sensor()) return;
  BroadPhase& broad_phase = bodies_.broad_phase();
  const Bounds& box = broad_phase.fat_bounds(slot);
  const auto visit = [&](Slot near) {
    if (near == slot || (once && near < slot && broad_phase.refitted().contains(near))) return;
    const Body& other = bodies_[near];
    if ((own.awake | other.awake) == 0 || !(own.is_dynamic() || other.is_dynamic()) ||
        !own.filter.meets(other.filter)) {
      return;
    }
    const bool is_body =
        own.is_dynamic() && (!other.is_dynamic() || std::pair(own.reach, near) < std::pair(other.reach, slot));
    into.push_back(is_body ? Key{slot} << 32U | near : Key{near} << 32U | slot);
  };
  broad_phase.for_each_near(box, {Tree::moving}, visit);
  if (own.is_dynamic()) broad_phase.for_each_near(box, {Tree::fixed, Tree::characters}, visit);
}

bool Candidates::update(Executor& executor, std::size_t most) {
  SlotSet& refitted = bodies_.broad_phase().refitted();
  const std::span<const Slot> slots = refitted.slots();
  if (slots.empty()) return true;
  // A body that falls asleep is refitted too, so this also drops the pairs of sleepers.
  std::erase_if(keys_, [&](Key key) { return refitted.contains(body_of(key)) || refitted.contains(base_of(key)); });
  std::atomic<std::size_t> count{keys_.size()};
  // The number of bodies that a worker takes at a time.
  constexpr std::size_t grain = 64;
  parallel_runs(executor, found_.size(), slots.size(), grain,
                [&](std::size_t begin, std::size_t end, std::size_t worker) {
                  Array<Key>& into = found_[worker].keys;
                  const std::size_t before = into.size();
                  const std::size_t others = count.load(std::memory_order_relaxed);
                  for (std::size_t i = begin; i < end && others + into.size() - before <= most; ++i)
                    search(slots[i], true, into);
                  count.fetch_add(into.size() - before, std::memory_order_relaxed);
                });
  keep_room(added_, count);
  for (Found& worker : found_) {
    added_.insert(added_.end(), worker.keys.begin(), worker.keys.end());
    worker.keys.clear();
    keep_room(worker.keys, count);
  }
  merge_added();
  if (count > most) return false;
  refitted.clear();
  return true;
}

void Candidates::add_woken(Slot slot) { search(slot, false, added_); }

void Candidates::merge_added() {
  if (added_.empty()) return;
  keep_room(scratch_, keys_.size() + added_.size());
  keep_room(keys_, keys_.size() + added_.size());
  sort_added();
  added_.erase(std::unique(added_.begin(), added_.end()), added_.end());
  scratch_.clear();
  std::ranges::set_union(keys_, added_, std::back_inserter(scratch_));
  keys_.swap(scratch_);
  added_.clear();
}

/// A radix sort, over only the bits that slots use. A short list is quicker to sort by comparison.
void Candidates::sort_added() {
  constexpr unsigned bits = 11;
  if (added_.size() < (1U << bits) / 8) {
    std::ranges::sort(added_);
    return;
  }
  const auto slot_bits = static_cast<unsigned>(std::bit_width(bodies_.slot_count()));
  scratch_.resize(added_.size());
  Array<Key>* from = &added_;
  Array<Key>* to = &scratch_;
  for (const unsigned half : {0U, 32U}) {
    for (unsigned shift = half; shift < half + slot_bits; shift += bits) {
      std::array<std::uint32_t, 1U << bits> starts{};
      const auto digit = [&](Key key) { return static_cast<std::size_t>(key >> shift) & (starts.size() - 1); };
      for (const Key key : *from) ++starts[digit(key)];
      std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
      for (const Key key : *from) (*to)[starts[digit(key)]++] = key;
      std::swap(from, to);
    }
  }
}

}  // namespace plinth::detail
