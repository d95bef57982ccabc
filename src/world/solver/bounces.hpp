#pragma once

#include "world/solver/colouring.hpp"
#include "world/solver/tuning.hpp"

namespace plinth::detail {

/// Restitution. Before each substep, every bouncy contact that would close within it is struck once, as a collision of
/// its two bodies alone, and then again for as long as that makes others close. Each such blow loses energy or keeps
/// it, and a row of balls passes a blow on from one to the next.
class Bounces {
 public:
  explicit Bounces(SolverBodies& bodies) : bodies_(bodies) {}

  /// Returns whether any contact is bouncy.
  bool prepare(const Colouring& colouring, std::span<const Contact> contacts);
  void apply(const Tuning& tuning);
  /// Adds the blows to the manifolds' total impulses.
  void store(std::span<Manifold> manifolds) const;

 private:
  /// One direction at one point of a contact.
  struct Row {
    Twist on_body, on_base, body_response, base_response;
    float mass = 0;
  };
  struct Member {
    Colouring::Entry entry;
    /// N s over the pass.
    float total = 0;
  };
  /// A row that must part at `speed` m/s or more.
  struct Support {
    Member* member;
    Row row;
    float speed, impulse = 0;
  };

  [[nodiscard]] Row row_at(const Member& member, Vec3 arm, Vec3 direction) const;
  [[nodiscard]] float speed_along(const Member& member, const Row& row) const;
  [[nodiscard]] float gap_at(const Member& member, const ContactPoint& point) const;
  void push(const Member& member, const Row& row, float impulse);
  bool strike(Member& member, const Tuning& tuning);
  void brace();
  void rebound_from_level(std::size_t blows);

  SolverBodies& bodies_;
  std::span<const Contact> contacts_;
  /// The bouncy contacts, and the others of the dynamic bodies that those join.
  std::vector<Member> bouncy_, others_;
  /// By body index: the last round in which it was struck.
  std::vector<std::uint32_t> struck_in_;
  std::uint32_t round_ = 0, first_round_ = 0;
  /// The blows between dynamic bodies in this substep.
  std::vector<Support> supports_;
  /// By body index: the impulse with which the level has stopped it. All zero between calls.
  std::vector<Vec3> reactions_;
};

}  // namespace plinth::detail
