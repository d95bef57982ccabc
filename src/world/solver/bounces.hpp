#pragma once

#include "world/solver/colouring.hpp"
#include "world/solver/tuning.hpp"

namespace plinth::detail {

/// Restitution. Before each substep, every bouncy contact that would close within it is resolved as an impact between
/// its two bodies alone. This repeats in rounds for as long as one impact makes other contacts close. No impact adds
/// energy, and a row of balls passes momentum along as in Newton's cradle.
class Bounces {
 public:
  explicit Bounces(SolverBodies& bodies) : bodies_(bodies) {}

  /// Returns whether any contact is bouncy.
  bool prepare(const Colouring& colouring, std::span<const Contact> contacts);
  void apply(const Tuning& tuning);
  /// Adds the impacts' impulses to the manifolds' total impulses.
  void store(std::span<Manifold> manifolds) const;

 private:
  /// A constraint row for one direction at one point: each body's Jacobian and response to a unit impulse, and the
  /// effective mass.
  struct Row {
    Twist on_body, on_base, body_response, base_response;
    float mass = 0;
  };
  struct ContactState {
    Colouring::Entry entry;
    /// N s over the pass.
    float total = 0;
  };
  /// A row whose bodies must separate at `speed` m/s or more.
  struct Support {
    ContactState* state;
    Row row;
    float speed, impulse = 0;
  };

  [[nodiscard]] Row row_at(const ContactState& state, Vec3 arm, Vec3 direction) const;
  [[nodiscard]] float speed_along(const ContactState& state, const Row& row) const;
  [[nodiscard]] float gap_at(const ContactState& state, const ContactPoint& point) const;
  void push(const ContactState& state, const Row& row, float impulse);
  /// Applies restitution and friction if the contact closes within the substep, and returns whether it does.
  bool resolve_impact(ContactState& state, const Tuning& tuning);
  void solve_supports();
  void rebound_from_immovable(std::size_t impacts);

  SolverBodies& bodies_;
  std::span<const Contact> contacts_;
  /// The bouncy contacts; and the other contacts of each body that has a bouncy contact with another dynamic body.
  Array<ContactState> bouncy_, others_;
  /// By body index: the last round in which the body had an impact.
  Array<std::uint32_t> impact_round_;
  std::uint32_t round_ = 0, first_round_ = 0;
  /// This substep's impacts between dynamic bodies, followed by the closed points of those bodies' other contacts.
  Array<Support> supports_;
  /// By body index: the impulse with which immovable bases have stopped the body. All zero between calls.
  Array<Vec3> reactions_;
};

}  // namespace plinth::detail
