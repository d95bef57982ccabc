#include "world/solver/contact_order.hpp"

#include <bit>
#include <numeric>

#include "world/prefetch.hpp"
#include "world/solver/private_members.hpp"

namespace plinth::detail {

struct SystemIslands {
  friend constexpr auto member(SystemIslands /*name*/);
};
struct SystemContacts {
  friend constexpr auto member(SystemContacts /*name*/);
};
struct ContactBuffer {
  friend constexpr auto member(ContactBuffer /*name*/);
};
template struct Lend<SystemIslands, &JPH::PhysicsSystem::mIslandBuilder>;
template struct Lend<SystemContacts, &JPH::PhysicsSystem::mContactManager>;
template struct Lend<ContactBuffer, &JPH::ContactConstraintManager::mConstraints>;

namespace {

/// Contacts in one island. Fewer stay in the cache from one pass to the next.
constexpr std::size_t least_contacts = 1500;
constexpr std::uint32_t batch_count = 32;
constexpr std::uint32_t ends_cycle = 1U << 31U;
/// How many contacts ahead memory is asked for.
constexpr std::size_t lookahead = 6;

std::uint32_t solver_index(const JPH::Body& body) {
  return body.IsDynamic() ? body.GetIndexInActiveBodiesInternal() + 1 : 0;
}

template <class Contact>
void move_contacts(Contact* contacts, std::span<const std::uint32_t> moves) {
  const auto at = [&](std::size_t move) { return contacts + (moves[move] & ~ends_cycle); };
  Contact first{};
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i + lookahead < moves.size()) prefetch(*at(i + lookahead));
    if (i == 0 || (moves[i - 1] & ends_cycle) != 0) first = *at(i);
    *at(i) = (moves[i] & ends_cycle) != 0 ? first : *at(i + 1);
  }
}

}  // namespace

void ContactOrder::arrange(JPH::PhysicsSystem& system) {
  const JPH::IslandBuilder& islands = system.*member(SystemIslands{});
  const JPH::ContactConstraintManager& manager = system.*member(SystemContacts{});
  auto* contacts = manager.*member(ContactBuffer{});
  // The largest come first.
  for (std::uint32_t i = 0; i < islands.GetNumIslands(); ++i) {
    std::uint32_t* begin = nullptr;
    std::uint32_t* end = nullptr;
    islands.GetContactsInIsland(i, begin, end);
    const std::span island(begin, end);
    if (island.size() < least_contacts) return;
    entries_.clear();
    for (std::size_t k = 0; k < island.size(); ++k) {
      prefetch(contacts[island[std::min(k + 4 * lookahead, island.size() - 1)]].mSortKey);
      const auto& contact = contacts[island[k]];
      entries_.push_back(
          {contact.mSortKey, island[k], solver_index(*contact.mBody1), solver_index(*contact.mBody2), 0});
    }
    predict_batches(system.GetNumActiveBodies(JPH::EBodyType::RigidBody));
    source_.resize(manager.GetNumConstraints());
    plan_moves(island);
    move_contacts(contacts, moves_);
  }
}

/// In the order of their keys, Jolt puts each contact in the first batch that has neither of its bodies.
void ContactOrder::predict_batches(std::size_t awake_bodies) {
  std::ranges::sort(entries_, {}, &Entry::key);
  batches_of_.assign(awake_bodies + 1, 0);
  for (Entry& entry : entries_) {
    const int free = std::countr_one(batches_of_[entry.first] | batches_of_[entry.second]);
    entry.batch = std::min(static_cast<std::uint32_t>(free), batch_count - 1);
    batches_of_[entry.first] |= 1U << entry.batch;
    batches_of_[entry.second] |= 1U << entry.batch;
    batches_of_[0] = 0;
  }
}

/// The island keeps its places, which ascend, and deals them out batch by batch.
void ContactOrder::plan_moves(std::span<std::uint32_t> island) {
  std::array<std::uint32_t, batch_count> next{};
  for (const Entry& entry : entries_) ++next[entry.batch];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
  for (const Entry& entry : entries_) source_[island[next[entry.batch]++]] = entry.index;
  moves_.clear();
  for (const std::uint32_t start : island) {
    if (source_[start] == start) continue;
    for (std::uint32_t place = start; source_[place] != place;) {
      moves_.push_back(place);
      std::swap(place, source_[place]);
    }
    moves_.back() |= ends_cycle;
  }
}

}  // namespace plinth::detail
