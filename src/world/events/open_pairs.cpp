#include "world/events/open_pairs.hpp"

#include <iterator>

#include "world/platform/sort.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {
namespace {

/// Orders by pair, then by falling impulse. The other members settle ties, so the order does not depend on which thread
/// found a sample.
bool comes_before(const ContactSample& a, const ContactSample& b) {
  if (a.key != b.key) return a.key < b.key;
  if (a.impulse != b.impulse) return a.impulse > b.impulse;
  using Bits = std::array<std::uint32_t, 6>;
  const auto rest = [](const ContactSample& sample) {
    return std::tuple(std::bit_cast<Bits>(std::array{sample.point, sample.normal}), sample.surfaces.a,
                      sample.surfaces.b);
  };
  return rest(a) < rest(b);
}

/// Leaves one sample for each pair: the one with the largest impulse, which is given the sum of the pair's impulses.
void merge_patches(Array<ContactSample>& samples) {
  std::ranges::sort(samples, comes_before);
  std::size_t kept = 0;
  for (const ContactSample& sample : samples) {
    if (kept > 0 && samples[kept - 1].key == sample.key) {
      samples[kept - 1].impulse += sample.impulse;
    } else {
      samples[kept++] = sample;
    }
  }
  samples.resize(kept);
}

}  // namespace

void OpenPairs::before_change(Slot slot, BodyChange change) {
  if (leaves_world(change) || change == BodyChange::rebuilt) unpark(slot);
  if (leaves_world(change)) state_.retired.push_back(bodies_.record(slot).id());
}

void OpenPairs::save(SavedState& state) { state.open_pairs = state_; }

void OpenPairs::restore(const SavedState& state) { state_ = state.open_pairs; }

void OpenPairs::unpark(Slot slot) {
  while (!state_.parked[slot].empty()) {
    const OpenPair pair = state_.parked[slot].back();
    state_.parked.edit(slot).pop_back();
    take_parked(pair.key);
    state_.unparked.push_back(pair);
  }
}

std::optional<OpenPair> OpenPairs::take_parked(PairKey key) {
  std::optional<OpenPair> taken;
  for (const BodyId id : {key.a(), key.b()}) {
    const Slot slot = bodies_.find(id);
    if (slot == no_slot) continue;
    const Array<OpenPair>& parked = state_.parked[slot];
    const auto index = std::ranges::find(parked, key, &OpenPair::key) - parked.begin();
    if (index == std::ssize(parked)) continue;
    Array<OpenPair>& own = state_.parked.edit(slot);
    taken = own[static_cast<std::size_t>(index)];
    own.erase(own.begin() + index);
  }
  return taken;
}

void OpenPairs::begin_step(std::span<const Slot> awake) {
  simulated_.clear();
  simulated_.reserve(bodies_.slot_count());
  for (const Slot slot : awake) unpark(slot);
  if (!state_.unparked.empty()) {
    compact_sort(state_.unparked, &OpenPair::key);
    next_open_.clear();
    std::ranges::merge(state_.open, state_.unparked, std::back_inserter(next_open_), {}, &OpenPair::key,
                       &OpenPair::key);
    state_.open.swap(next_open_);
    state_.unparked.clear();
  }
  if (state_.retired.empty()) return;
  compact_sort(state_.retired);
  std::erase_if(state_.open, [&](const OpenPair& pair) {
    const bool gone = std::ranges::binary_search(state_.retired, pair.key.a()) ||
                      std::ranges::binary_search(state_.retired, pair.key.b());
    if (gone) close(pair);
    return gone;
  });
  state_.retired.clear();
}

bool OpenPairs::is_open(PairKey key) const { return std::ranges::binary_search(state_.open, key, {}, &OpenPair::key); }

void OpenPairs::gather() {
  all_.still_open.clear();
  all_.samples.clear();
  for (const DetectedPairs& worker : detected_pairs_) {
    all_.still_open.insert(all_.still_open.end(), worker.still_open.begin(), worker.still_open.end());
    all_.samples.insert(all_.samples.end(), worker.samples.begin(), worker.samples.end());
  }
  // In the next step one worker may find every pair, and the pairs that began in this step will be in `still_open`.
  const std::size_t seen = all_.still_open.size() + all_.samples.size();
  for (DetectedPairs& worker : detected_pairs_) {
    worker.still_open.clear();
    worker.samples.clear();
    if (seen == 0) continue;
    keep_room(worker.still_open, seen);
    keep_room(worker.samples, all_.samples.size());
  }
  std::ranges::sort(all_.still_open);
  merge_patches(all_.samples);
}

void OpenPairs::close(const OpenPair& pair) {
  if (pair.silent) return;
  events_.add({pair.key.sensor() ? EventType::sensor_exit : EventType::contact_end, pair.key.a(), pair.key.b()});
}

/// For an open pair that was not found in this step. Contacts between sleeping bodies are not searched for, so such a
/// pair is parked rather than ended.
void OpenPairs::close_or_park(const OpenPair& pair) {
  const std::array slots{bodies_.find(pair.key.a()), bodies_.find(pair.key.b())};
  const auto was_searched = [&](Slot slot) {
    return slot == no_slot || simulated_.contains(slot) || bodies_.record(slot).character;
  };
  bool parked = false;
  if (!pair.key.sensor() && std::ranges::none_of(slots, was_searched)) {
    for (const Slot slot : slots) {
      if (!bodies_[slot].is_dynamic()) continue;
      state_.parked.edit(slot).push_back(pair);
      parked = true;
    }
  }
  if (!parked) close(pair);
}

std::uint32_t OpenPairs::end_step(std::uint32_t cap) {
  gather();
  next_open_.clear();
  begins_.clear();
  stays_.clear();
  auto still_open = all_.still_open.begin();
  auto open = state_.open.begin();
  const auto pass_unsampled = [&](PairKey until) {
    for (; open != state_.open.end() && open->key < until; ++open) {
      while (still_open != all_.still_open.end() && *still_open < open->key) ++still_open;
      still_open != all_.still_open.end() && *still_open == open->key ? next_open_.push_back(*open)
                                                                      : close_or_park(*open);
    }
  };
  for (std::size_t i = 0; i < all_.samples.size(); ++i) {
    const ContactSample& sample = all_.samples[i];
    pass_unsampled(sample.key);
    const std::optional<OpenPair> known =
        open != state_.open.end() && open->key == sample.key ? *open++ : take_parked(sample.key);
    if (!known) begins_.emplace_back(next_open_.size(), i);
    if (known && sample.wants_stay && !known->silent) stays_.emplace_back(next_open_.size(), i);
    next_open_.push_back(known.value_or(OpenPair{sample.key}));
  }
  pass_unsampled(PairKey{~0ULL});

  std::uint32_t dropped = 0;
  const auto report = [&](EventType type, const ContactSample& sample) {
    const bool fits = cap == 0 || events_.all().size() < cap;
    if (fits)
      events_.add({type, sample.key.a(), sample.key.b(), {}, sample.point, sample.normal, sample.impulse},
                  sample.surfaces);
    dropped += fits ? 0 : 1;
    return fits;
  };
  for (const auto& [pair, index] : begins_) {
    const ContactSample& sample = all_.samples[index];
    next_open_[pair].silent = !report(sample.key.sensor() ? EventType::sensor_enter : EventType::contact_begin, sample);
  }
  for (const auto& [pair, index] : stays_) report(EventType::contact_stay, all_.samples[index]);
  state_.open.swap(next_open_);
  return dropped;
}

}  // namespace plinth::detail
