// Sorts joints into articulations. articulation_solver.cpp solves them.
#include "world/joints/articulations.hpp"

#include <numeric>

#include "world/joints/motors.hpp"

namespace plinth::detail {

void Articulations::index_joints(std::span<Joint* const> joints) {
  std::size_t slots = 0;
  for (const Joint* joint : joints) {
    slots = std::max<std::size_t>({slots, joint->body + 1, joint->base != no_slot ? joint->base + 1 : 0});
  }
  node_of_.assign(slots, no_node);
  articulation_of_.assign(slots, no_node);
  joint_starts_.assign(slots + 1, 0);
  const auto each_side = [&](auto visit) {
    for (auto joint = joints.rbegin(); joint != joints.rend(); ++joint) {
      visit((*joint)->body, *joint);
      if ((*joint)->base != no_slot) visit((*joint)->base, *joint);
    }
  };
  each_side([&](Slot slot, Joint* /*joint*/) { ++joint_starts_[slot]; });
  std::partial_sum(joint_starts_.begin(), joint_starts_.end(), joint_starts_.begin());
  joints_by_slot_.resize(joint_starts_.back());
  each_side([&](Slot slot, Joint* joint) { joints_by_slot_[--joint_starts_[slot]] = joint; });

  neighbours_.clear();
  neighbour_starts_.assign(1, 0);
  for (Slot slot = 0; slot < slots; ++slot) {
    for (std::size_t i = joint_starts_[slot]; i < joint_starts_[slot + 1]; ++i) {
      const Slot other = joints_by_slot_[i]->body == slot ? joints_by_slot_[i]->base : joints_by_slot_[i]->body;
      if (is_dynamic(other)) neighbours_.push_back(other);
    }
    neighbour_starts_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
  }
}

std::uint32_t Articulations::node_for(Slot slot) {
  if (is_dynamic(slot) && node_of_[slot] != no_node) return node_of_[slot];
  const auto node = static_cast<std::uint32_t>(nodes_.size());
  nodes_.push_back({slot});
  if (is_dynamic(slot)) {
    node_of_[slot] = node;
    articulation_of_[slot] = static_cast<std::uint32_t>(articulations_.size());
  }
  return node;
}

/// Builds a spanning tree, breadth first from one of the joint's bodies. If the joint's other side is not dynamic, the
/// joint is factored last, so that its motor and limits act on the mass of the whole tree.
void Articulations::add_articulation(Joint& first) {
  Articulation articulation{static_cast<std::uint32_t>(nodes_.size()), 0, static_cast<std::uint32_t>(links_.size()), 0,
                            0};
  tree_.clear();
  const auto link_of = [&](Joint& joint, std::uint32_t parent) {
    const std::uint32_t base = node_for(joint.base);
    return Link{&joint,
                node_for(joint.body),
                base,
                parent,
                length(joint.body_frame.position),
                length(joint.base_frame.position)};
  };
  const bool is_anchored = !is_dynamic(first.body) || !is_dynamic(first.base);
  articulation.is_anchored = is_anchored;
  if (is_anchored) {
    tree_.push_back(link_of(first, no_node));
  } else {
    node_for(first.base);
  }
  for (std::uint32_t node = articulation.first_node; node < nodes_.size(); ++node) {
    const Slot slot = nodes_[node].slot;
    if (!is_dynamic(slot)) continue;
    for (std::size_t i = joint_starts_[slot]; i < joint_starts_[slot + 1]; ++i) {
      Joint& joint = *joints_by_slot_[i];
      const Slot other = joint.body == slot ? joint.base : joint.body;
      if (is_anchored && &joint == &first) continue;
      if (!is_dynamic(other) || node_of_[other] == no_node) {
        tree_.push_back(link_of(joint, node));
      } else if (node_of_[other] > node) {
        links_.push_back(link_of(joint, no_node));
      }
    }
  }
  articulation.first_in_tree = static_cast<std::uint32_t>(links_.size());
  links_.insert(links_.end(), tree_.rbegin(), tree_.rend());
  articulation.end_link = static_cast<std::uint32_t>(links_.size());
  articulation.end_node = static_cast<std::uint32_t>(nodes_.size());
  articulations_.push_back(articulation);
}

void Articulations::rebuild(std::span<Joint* const> joints) {
  articulations_.clear();
  nodes_.clear();
  links_.clear();
  awake_.clear();
  index_joints(joints);
  nodes_.reserve(joints.size() + joints.size() / 4);
  for (const int dynamic_sides : {1, 2}) {
    for (Joint* joint : joints) {
      if ((is_dynamic(joint->body) ? 1 : 0) + (is_dynamic(joint->base) ? 1 : 0) != dynamic_sides) continue;
      if (node_of_[is_dynamic(joint->body) ? joint->body : joint->base] == no_node) add_articulation(*joint);
    }
  }
  std::uint32_t rows = 0;
  for (Link& link : links_) link.first_row = std::exchange(rows, rows + most_rows(*link.joint->record));
  rows_.resize(rows);
  if (std::ranges::any_of(joints, [](const Joint* joint) { return joint->record->target.has_value(); })) {
    branches_.resize(nodes_.size());
    remainders_.resize(nodes_.size());
  }
  awake_.reserve(articulations_.size());
  solved_.reserve(articulations_.size());
}

void Articulations::begin_pass(SolverBodies& solver, float seconds, std::uint32_t division) {
  division_ = static_cast<float>(division);
  awake_.clear();
  awake_joints_ = 0;
  if (articulations_.empty()) return;
  for (std::uint32_t index = 1; index <= solver.dynamic_count(); ++index) {
    const Slot slot = solver.slots()[index];
    if (!holds(slot)) continue;
    // All of its bodies are awake, so it is listed once, when its first dynamic body comes up.
    Articulation& articulation = articulations_[articulation_of_[slot]];
    const bool starts_at_anchor = !is_dynamic(nodes_[articulation.first_node].slot);
    if (node_of_[slot] != articulation.first_node + (starts_at_anchor ? 1 : 0)) continue;
    awake_.push_back(articulation_of_[slot]);
    solved_.insert(awake_.back());
    articulation.rows_are_reusable = false;
    awake_joints_ += articulation.end_link - articulation.first_link;
    articulation.has_axis_locks = false;
    for (Node& node : nodes_of(articulation)) {
      articulation.has_axis_locks |= node.slot != no_slot && bodies_[node.slot].locks;
      node.index =
          node.slot == no_slot || is_dynamic(node.slot) ? solver.index_of(node.slot) : solver.index_of_mover(node.slot);
    }
    for (const Link& link : links_of(articulation)) {
      Joint& joint = *link.joint;
      if (division > 1) {
        for (float& impulse : joint.impulses) impulse /= division_;
      }
      articulation.needs_inertias |= follows_target(*joint.record);
      if (joint.record->max_motor_force == 0 && joint.record->axes.empty()) continue;
      // The sleep test would take a slow motor's bodies for resting ones.
      const Body& base = joint.base != no_slot ? bodies_[joint.base] : world_body();
      if (update_motor_speed(joint, bodies_[joint.body], base, seconds)) bodies_.edit(slot).rest = {};
    }
  }
}

}  // namespace plinth::detail
