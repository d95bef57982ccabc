#include "world/contacts/contacts.hpp"

#include "world/contacts/materials.hpp"
#include "world/contacts/one_way.hpp"
#include "world/contacts/seams.hpp"
#include "world/platform/processor.hpp"
#include "world/snapshots/saved_state.hpp"
#include "world/solver/strain.hpp"
#include "world/threads/parallel.hpp"

namespace plinth::detail {
namespace {

using Key = Candidates::Key;

/// How far in m a body may move relative to its base before their manifolds must be found again. It is at most half of
/// `touching_distance`, so every point that could come to touch in the meantime is already in a manifold.
float slack_of(const Body& body, const Body& base, std::span<const Patch> patches) {
  // m, for contact points that move over the surface as a body rolls. A stale point would brake the body or speed it
  // up.
  constexpr float rolling_slack = 5e-5F;
  if (!std::ranges::all_of(patches, &Patch::reusable)) return rolling_slack;
  // A fraction of the thinner body's inner radius, so that small bodies get fresh contacts sooner.
  constexpr float slack_ratio = 0.02F;
  const float thinner = std::min(body.shape->inner_radius, base.is_dynamic() ? base.shape->inner_radius : FLT_MAX);
  return std::min(touching_distance / 2, slack_ratio * thinner);
}

/// Whether the pair's cached manifolds can be used again: the body stays within the pair's slack until the pass ends.
bool is_cache_valid(const ContactPair& pair, const Pose& pose, const Body& body, const Body& base, float seconds) {
  const JPH::Vec4 sizes = JPH::Vec4(length_squared(pose.position - pair.pose.position),
                                    length_squared(body.linear_velocity - base.velocity_at(body.center)),
                                    length_squared(vector_part(inverse(pair.pose.rotation) * pose.rotation)),
                                    length_squared(body.angular_velocity - base.angular_velocity))
                              .Sqrt();
  const float travel = sizes.GetX() + (sizes.GetY() + body.push_speed + base.push_speed) * seconds;
  const float turn = 2 * sizes.GetZ() + sizes.GetW() * seconds;
  return travel + turn * body.turning_reach < pair.slack;
}

}  // namespace

void Contacts::Output::clear() {
  pairs.clear();
  manifolds.clear();
  contacts.clear();
  links.clear();
}

Contacts::Contacts(Bodies& bodies, const PairRules& rules, std::size_t worker_count)
    : bodies_(bodies), rules_(rules), candidates_(bodies, worker_count), workers_(worker_count) {}

void Contacts::predict_bounds(Slot slot) {
  Body& body = bodies_.edit(slot);
  const Vec3 travel = body.linear_velocity * seconds_;
  // rad. No turn moves a point by more than twice its distance from the centre.
  constexpr float widest_turn = 2.0F;
  const float swing = std::min(length(body.angular_velocity) * seconds_, widest_turn) * body.turning_reach;
  const Bounds turning = expanded(body.bounds, swing);
  const Bounds round{highest(turning.min, body.center - splat(body.reach)),
                     lowest(turning.max, body.center + splat(body.reach))};
  body.swept_bounds = swept(expanded(merged(round, body.bounds), margin_ + body.push_speed * seconds_), travel);
  bodies_.broad_phase().cover(slot, body.tree, body.swept_bounds, travel);
}

bool Contacts::may_touch(Key key) const {
  const Body& body = bodies_[Candidates::body_of(key)];
  const Body& base = bodies_[Candidates::base_of(key)];
  if (!overlap(body.swept_bounds, base.swept_bounds) || (body.awake == 0 && !base.is_active())) return false;
  // A test of bounding spheres, halfway through the pass, rejects pairs whose boxes overlap only at the corners. It
  // needs no square root, because (a + b)^2 <= 1.1 a^2 + 11 b^2, where a is the sum of the radii and b half the travel.
  constexpr float radii_weight = 1.1F;
  constexpr float travel_weight = 11;
  const float travel_squared = length_squared(body.linear_velocity - base.linear_velocity) * squared(seconds_);
  const Vec3 halfway = body.center - base.center + (body.linear_velocity - base.linear_velocity) * (seconds_ / 2);
  return length_squared(halfway) <= radii_weight * squared(body.reach + base.reach + margin_of(body, base)) +
                                        travel_weight * travel_squared / 4 &&
         rules_.collide(Candidates::body_of(key), Candidates::base_of(key));
}

void Contacts::update_pair(Key key, const ContactPair* old, std::span<const Manifold> old_manifolds,
                           Worker& worker) const {
  Output& out = worker.output;
  const Slot body_slot = Candidates::body_of(key);
  const Slot base_slot = Candidates::base_of(key);
  const Body& body = bodies_[body_slot];
  const Body& base = bodies_[base_slot];
  const std::uint32_t geometry_key = body.geometry_key ^ std::rotl(base.geometry_key, 13);
  if (old != nullptr && old->geometry_key != geometry_key) old = nullptr;
  const Pose pose{unrotate(base.axes, body.center - base.center), inverse(base.rotation) * body.rotation};
  const std::size_t first = out.manifolds.size();

  ContactPair& pair = out.pairs.emplace_back(old != nullptr ? *old : ContactPair{body_slot, base_slot, geometry_key});
  pair.first = static_cast<std::uint32_t>(first);
  if (old != nullptr && is_cache_valid(pair, pose, body, base, seconds_)) {
    for (const Manifold& manifold : old_manifolds) {
      place(out.manifolds.emplace_back(manifold), body, base, out.contacts.emplace_back());
    }
  } else {
    const auto [patches, clearance] =
        worker.narrow_phase.collide(body, base, seconds_, margin_of(body, base), pair.axis);
    pair.pose = pose;
    pair.count = static_cast<std::uint32_t>(patches.size());
    pair.slack = patches.empty() ? clearance - touching_distance / 2 : slack_of(body, base, patches);
    for (const Patch& patch : patches) {
      take_patch(patch, body, base, out.manifolds.emplace_back(), out.contacts.emplace_back());
    }
    for (std::size_t i = 0; old != nullptr && i < old_manifolds.size(); ++i) {
      inherit_impulses(old_manifolds[i], body, base, std::span(out.manifolds).subspan(first),
                       std::span(out.contacts).subspan(first));
    }
  }
  for (std::size_t i = first; i < out.contacts.size(); ++i) {
    Contact& contact = out.contacts[i];
    contact.body = body_slot;
    contact.base = base_slot;
    contact.base_is_dynamic = base.is_dynamic();
    blend_materials(bodies_, out.manifolds[i], contact);
  }
  if (((body.traits.flags | base.traits.flags) & BodyTraits::one_way) != 0) {
    drop_passing_contacts(bodies_, pair, old != nullptr && old_manifolds.empty(),
                          std::span(out.manifolds).subspan(first), std::span(out.contacts).subspan(first));
  }
}

void Contacts::finish_body(std::size_t first, Output& out) const {
  const std::span<Contact> own = std::span(out.contacts).subspan(first);
  if (std::ranges::count(own, false, &Contact::base_is_dynamic) > 1) drop_seam_contacts(own);
  for (std::size_t i = 0; i < own.size(); ++i) {
    const Contact& contact = own[i];
    const Body& base = bodies_[contact.base];
    // The `strain_of` above which a contact is strained. Extra substeps cost a small island little, so it gets them
    // long before it would buckle, at 1.
    constexpr float least_strain = 0.05F;
    // The ratio of masses above which an overloaded contact counts as crushing the lighter body.
    constexpr float crushing_ratio = 20;
    const auto [heavier, lighter] = std::minmax(bodies_[contact.body].inverse_mass, base.inverse_mass);
    const float strain = contact.base_is_dynamic
                             ? strain_of(out.manifolds[first + i], bodies_[contact.body], base, substep_seconds_)
                             : 0;
    out.links.push_back({contact.body, contact.base, contact.least_gap, static_cast<std::uint8_t>(contact.count),
                         contact.base_is_dynamic, contact.restitution > 0,
                         (!contact.base_is_dynamic && base.is_active()) || contact.surface_velocity != Vec3{},
                         strain > least_strain, strain > 1 && contact.count > 2,
                         strain > 1 && heavier * crushing_ratio < lighter});
  }
}

void Contacts::update_run(std::span<const Key> keys, Worker& worker) const {
  // How many pairs ahead a base is fetched into the cache.
  constexpr std::size_t prefetch_distance = 4;
  const PairList& before = state_.active;
  auto old = std::ranges::lower_bound(before.pairs, keys.front(), {}, &ContactPair::key);
  std::size_t first_of_body = worker.output.contacts.size();
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Key key = keys[i];
    if (i + prefetch_distance < keys.size()) prefetch(bodies_[Candidates::base_of(keys[i + prefetch_distance])]);
    if (may_touch(key)) {
      while (old != before.pairs.end() && old->key() < key) ++old;
      if (old != before.pairs.end() && old->key() == key) {
        update_pair(key, &*old, std::span(before.manifolds).subspan(old->first, old->count), worker);
      } else {
        update_pair(key, nullptr, {}, worker);
      }
    }
    if (i + 1 < keys.size() && Candidates::body_of(keys[i + 1]) == Candidates::body_of(key)) continue;
    finish_body(std::exchange(first_of_body, worker.output.contacts.size()), worker.output);
  }
}

bool Contacts::update(const WorldSettings& settings, float seconds, Executor& executor) {
  // m. At a low step rate, a body falls farther than `touching_distance` in one pass, so the margin grows, up to this.
  constexpr float widest_margin = 0.25F;
  seconds_ = seconds;
  substep_seconds_ = Tuning(settings, seconds, false).seconds;
  margin_ = std::clamp(length(settings.gravity) * seconds * seconds, touching_distance, widest_margin);
  for (const Slot slot : bodies_.awake()) predict_bounds(slot);
  bodies_.broad_phase().rebuild_if_degraded();
  // Far more pairs have overlapping fat bounds than touch, so the cap on candidates is well above `max_contacts`.
  const std::size_t most_candidates = 8 * std::size_t{settings.max_contacts} + 65536;
  const bool all_found = candidates_.update(executor, most_candidates);
  wake_touched();
  reactivate_woken_pairs();

  const std::span<const Key> keys = candidates_.all();
  // The number of candidates that a worker takes at a time.
  constexpr std::size_t grain = 128;
  keep_room(runs_, keys.size() / grain);
  runs_.assign(keys.size() / grain + 1, {});
  // On one thread the contacts are written in place.
  if (workers_.size() == 1) contacts_.swap(workers_.front().output.contacts);
  for (Worker& worker : workers_) {
    // Each worker needs room for everything, since one may take every run. Most candidates become pairs, and most pairs
    // have at most one manifold.
    const std::size_t manifolds = std::max(keys.size(), state_.active.manifolds.size());
    clear_with_room(worker.output.pairs, keys.size());
    clear_with_room(worker.output.manifolds, manifolds);
    clear_with_room(worker.output.contacts, manifolds);
    clear_with_room(worker.output.links, manifolds);
  }
  parallel_runs(
      executor, workers_.size(), keys.size(), grain, [&](std::size_t begin, std::size_t end, std::size_t worker) {
        const std::size_t before = workers_[worker].output.pairs.size();
        // A body's pairs all go to the run in which the first of them lies.
        const auto next_body = [&](std::size_t at) {
          while (at > 0 && at < keys.size() && Candidates::body_of(keys[at]) == Candidates::body_of(keys[at - 1])) ++at;
          return at;
        };
        const std::size_t first = next_body(begin);
        if (first < end) update_run(keys.subspan(first, next_body(end) - first), workers_[worker]);
        runs_[begin / grain] = {worker, before, workers_[worker].output.pairs.size()};
      });
  gather_runs(executor);
  return drop_excess_pairs(settings.max_contacts) && all_found;
}

void Contacts::gather_runs(Executor& executor) {
  PairList& all = state_.active;
  if (std::all_of(workers_.begin() + 1, workers_.end(),
                  [](const Worker& worker) { return worker.output.pairs.empty(); })) {
    std::swap(all, static_cast<PairList&>(workers_.front().output));
    contacts_.swap(workers_.front().output.contacts);
    links_.swap(workers_.front().output.links);
    return;
  }
  const auto manifolds_of = [&](const Run& run) {
    const Array<ContactPair>& pairs = workers_[run.worker].output.pairs;
    if (run.begin == run.end) return std::pair(0U, 0U);
    return std::pair(pairs[run.begin].first,
                     pairs[run.end - 1].first + pairs[run.end - 1].count - pairs[run.begin].first);
  };
  std::size_t pair_count = 0;
  std::size_t manifold_count = 0;
  for (Run& run : runs_) {
    run.first_pair = std::exchange(pair_count, pair_count + run.end - run.begin);
    run.first_manifold = std::exchange(manifold_count, manifold_count + manifolds_of(run).second);
  }
  resize_scratch(all.pairs, pair_count);
  resize_scratch(all.manifolds, manifold_count);
  resize_scratch(contacts_, manifold_count);
  resize_scratch(links_, manifold_count);
  // Each thread copies what it wrote, which is still in its cache.
  executor.for_each(workers_.size(), [&](std::size_t worker) {
    const Output& from = workers_[worker].output;
    for (const Run& run : runs_) {
      if (run.worker != worker || run.begin == run.end) continue;
      const auto [first, count] = manifolds_of(run);
      for (std::size_t i = run.begin; i < run.end; ++i) {
        ContactPair& pair = all.pairs[run.first_pair + i - run.begin] = from.pairs[i];
        pair.first += static_cast<std::uint32_t>(run.first_manifold) - first;
      }
      std::copy_n(from.manifolds.data() + first, count, all.manifolds.data() + run.first_manifold);
      std::copy_n(from.contacts.data() + first, count, contacts_.data() + run.first_manifold);
      std::copy_n(from.links.data() + first, count, links_.data() + run.first_manifold);
    }
  });
}

/// Drops contacts until at most `most` pairs touch, and returns whether they fitted as they were. Only pairs of two
/// dynamic bodies are dropped, from the highest slots down, so that nothing falls through static geometry.
bool Contacts::drop_excess_pairs(std::size_t most) {
  if (contacts_.size() <= most) return true;
  const Array<ContactPair>& pairs = state_.active.pairs;
  auto touching = static_cast<std::size_t>(std::ranges::count_if(pairs, &ContactPair::count));
  const bool fits = touching <= most;
  for (auto pair = pairs.rbegin(); pair != pairs.rend() && touching > most; ++pair) {
    if (pair->count == 0 || !contacts_[pair->first].base_is_dynamic) continue;
    for (std::size_t i = 0; i < pair->count; ++i) contacts_[pair->first + i].count = links_[pair->first + i].count = 0;
    --touching;
  }
  return fits;
}

void Contacts::before_change(Slot slot, BodyChange change) {
  const bool keeps_contacts = change == BodyChange::edited || change == BodyChange::teleported;
  if (!keeps_contacts && !state_.resting[slot].empty()) state_.resting.edit(slot).clear();
}

void Contacts::save(SavedState& state) { state.contacts = state_; }

void Contacts::restore(const SavedState& state) {
  state_ = state.contacts;
  contacts_.clear();
}

}  // namespace plinth::detail
