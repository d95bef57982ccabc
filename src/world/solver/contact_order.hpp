#pragma once

#include "world/solver/jolt.hpp"

#include <span>
#include <vector>

namespace plinth::detail {

/// Moves the contacts of large islands into the order in which Jolt will solve them.
///
/// Jolt stores a contact, all 864 bytes of it, where it was found, and solves them in the order of their hashes, a
/// dozen times a step. Once they outgrow the cache, most of the solver's time is spent waiting for memory. In order,
/// they stream. Only addresses change, so no result depends on whether this runs or on how well it predicts Jolt.
class ContactOrder {
 public:
  /// To be called after the islands are final and before any is solved.
  void arrange(JPH::PhysicsSystem& system);

 private:
  struct Entry {
    std::uint64_t key;
    /// In Jolt's buffer.
    std::uint32_t index;
    /// In Jolt's list of awake bodies, plus 1; 0 for a body that contacts do not move.
    std::uint32_t first, second;
    std::uint32_t batch;
  };

  void predict_batches(std::size_t awake_bodies);
  void plan_moves(std::span<std::uint32_t> island);

  std::vector<Entry> entries_;
  /// For each awake body, a bit for each batch that it is in.
  std::vector<std::uint32_t> batches_of_;
  /// For each place in the buffer, where its new contact is now.
  std::vector<std::uint32_t> source_;
  /// The places, cycle by cycle. Each takes the contact in the next, and the last of a cycle takes that of its first.
  std::vector<std::uint32_t> moves_;
};

}  // namespace plinth::detail
