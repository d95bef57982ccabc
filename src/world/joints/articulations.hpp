#pragma once

#include "world/joints/composite.hpp"
#include "world/joints/constraint_rows.hpp"
#include "world/solver/solver_bodies.hpp"

namespace plinth::detail {

/// An articulation is the dynamic bodies that joints link, with those joints. Each is solved by one thread.
///
/// Its joints are ordered from the leaves of a spanning tree to the root. In that order the matrix of their rows has an
/// LDL' factorisation with no fill, so all locks and springs are solved exactly, in linear time, whatever the masses
/// (Baraff, "Linear-Time Dynamics using Lagrange Multipliers"). So are motors within their strength, and the limits
/// that an anchored articulation rests on. Other limits take one clamped step within the same sweep. A joint that
/// closes a loop is solved alone, before the tree.
class Articulations {
 public:
  explicit Articulations(Bodies& bodies) : bodies_(bodies) {}

  /// `joints` are those whose bodies are in the world, ascending by id. They must last until the next call.
  void rebuild(std::span<Joint* const> joints);
  /// The dynamic bodies that a joint ties to this one.
  [[nodiscard]] std::span<const Slot> linked(Slot slot) const {
    if (slot + 1 >= neighbour_starts_.size()) return {};
    return std::span(neighbours_)
        .subspan(neighbour_starts_[slot], neighbour_starts_[slot + 1] - neighbour_starts_[slot]);
  }

  [[nodiscard]] bool holds(Slot slot) const {
    return slot < articulation_of_.size() && articulation_of_[slot] != no_node;
  }

  /// Lists the articulations whose bodies are in `solver`, for a pass of `seconds` in which each usual substep is split
  /// into `division`. The `awake` argument of the functions below is an index into that list.
  void begin_pass(SolverBodies& solver, float seconds, std::uint32_t division);
  [[nodiscard]] std::size_t awake_count() const { return awake_.size(); }
  [[nodiscard]] std::size_t awake_joint_count() const { return awake_joints_; }
  /// Calls `visit(Joint&)` once for each joint that has been solved since the last call.
  template <class Visit>
  void take_solved(Visit visit) {
    for (const std::uint32_t index : solved_.slots()) {
      for (const Link& link : links_of(articulations_[index])) visit(*link.joint);
    }
    solved_.clear();
  }

  /// Builds and factors the rows for a substep, unless the last ones can be reused, and warm starts them.
  void prepare(std::size_t awake, SolverBodies& solver, float seconds);
  void solve(std::size_t awake, SolverBodies& solver, float seconds);
  /// Ends a substep. It solves again without bias, to remove the speed that correcting errors added: in the last
  /// substep, after a limit was corrected, and whenever there is a loop, which needs the second iteration.
  void relax(std::size_t awake, SolverBodies& solver, bool is_last);

 private:
  /// A body's change of velocity for each unit impulse: along X, Y and Z, then about them.
  using Mobility = std::array<Twist, 6>;

  /// A dynamic body, or one use of a body that is not.
  struct Node {
    Slot slot = no_slot;
    std::uint32_t index = 0;
    JointSide side{};
    /// The side's inverse masses, and the columns of its inverse inertia, as SIMD vectors.
    JPH::Vec4 inverse_masses = JPH::Vec4::sZero();
    std::array<JPH::Vec4, 3> inverse_inertia{};
    /// Its mobility under the joints that have been factored so far.
    Mobility mobility{};
    /// Its displacement when the rows were built.
    Twist built_at{};
    /// The impulse that a sweep has gathered on it, and that `apply` has yet to give it.
    Twist impulse{};
    /// N s m: the pull of each of its joints in the last substep, times that joint's arm.
    float tension = 0;
  };
  struct Link {
    Joint* joint;
    std::uint32_t body, base;
    /// The node that is nearer the root, if the joint is part of the tree and that node is dynamic; else `no_node`.
    std::uint32_t parent;
    /// m from each centre of mass to the anchor.
    float body_arm, base_arm;
    std::uint32_t first_row = 0, row_count = 0;
  };
  struct Articulation {
    std::uint32_t first_node, end_node;
    /// The links that close loops, and then those of the tree.
    std::uint32_t first_link, first_in_tree, end_link;
    /// A limit is being pushed back into its range in this substep.
    bool corrects_limit = false;
    /// A joint ties it to the world, or to a body that is not dynamic.
    bool is_anchored = false;
    /// m or rad: the largest error of its locks in this substep that its own weight does not account for.
    float separation = 0;
    /// kg of all its bodies, and 1/kg of the lightest.
    float mass = 0, most_inverse_mass = 0;
    /// Some of its bodies have `locked_axes`.
    bool has_axis_locks = false;
    /// Some of its exact rows have bounds.
    bool has_bounded_exact_rows = false;
    /// Its rows were built in this pass, and the pull on its bodies is light enough to reuse them.
    bool rows_are_reusable = false;
    /// Some of its joints follow targets, whose inertias have not been worked out in this pass.
    bool needs_inertias = false;

    [[nodiscard]] bool is_separated() const { return separation > separation_threshold; }
  };
  static constexpr std::uint32_t no_node = ~0U;
  /// m or rad. A larger error comes from a teleport, or from conflicting joints. Correcting it by velocity would fling
  /// the bodies, so `correct_positions` moves them instead.
  static constexpr float separation_threshold = 0.05F;

  [[nodiscard]] std::span<const Link> links_of(const Articulation& articulation) const {
    return std::span(links_).subspan(articulation.first_link, articulation.end_link - articulation.first_link);
  }
  [[nodiscard]] std::span<Node> nodes_of(const Articulation& articulation) {
    return std::span(nodes_).subspan(articulation.first_node, articulation.end_node - articulation.first_node);
  }
  [[nodiscard]] std::span<ConstraintRow> rows_of(const Link& link) {
    return {rows_.data() + link.first_row, link.row_count};
  }
  [[nodiscard]] bool is_dynamic(Slot slot) const { return slot != no_slot && bodies_[slot].is_dynamic(); }
  void index_joints(std::span<Joint* const> joints);
  void add_articulation(Joint& first);
  std::uint32_t node_for(Slot slot);

  [[nodiscard]] bool can_reuse_rows(const Articulation& articulation, const SolverBodies& solver);
  void build(Articulation& articulation, const SolverBodies& solver, float seconds);
  /// Sets each `target_inertia`, taking all that is on either side of a joint as one rigid body.
  void find_target_inertias(const Articulation& articulation);
  /// Reads its body's pose, velocity and masses. Returns whether the pull on it is under `light_pull`.
  bool load(Node& node, const SolverBodies& solver, float seconds) const;
  void factor(const Link& link, bool closes_loop);
  void factor_all(const Articulation& articulation);
  /// Returns whether an exact row has passed a bound. If so, the sweep is undone, and the rows are factored again.
  bool clamp_exact_rows(const Articulation& articulation, bool all);
  void sweep(std::span<const Link> links, bool relaxed, bool is_separated);
  void solve_all(const Articulation& articulation, SolverBodies& solver, bool relaxed);
  void correct_positions(std::span<const Link> links, SolverBodies& solver, float seconds, float separation);
  static Twist response_of(const Node& node, const Twist& impulse);
  static void apply(Node& node, SolverBodies& solver);

  Bodies& bodies_;
  Array<Articulation> articulations_;
  Array<Node> nodes_;
  Array<Link> links_, tree_;
  Array<ConstraintRow> rows_;
  /// By node, if any joint has a target: the node with all that hangs from it, and the rest of its articulation.
  Array<Composite> branches_, remainders_;
  /// By slot, up to the last that has a joint.
  Array<std::uint32_t> node_of_, articulation_of_, joint_starts_, neighbour_starts_;
  Array<Joint*> joints_by_slot_;
  Array<Slot> neighbours_;
  Array<std::uint32_t> awake_;
  std::size_t awake_joints_ = 0;
  float division_ = 1;
  SlotSet solved_;
};

}  // namespace plinth::detail
