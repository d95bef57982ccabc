// The inside of `Physics`. Signals mark nodes; a sync turns the marks into commands; after a step, rows go back.
#pragma once

#include <map>
#include <set>

#include "ecs/check.hpp"
#include "ecs/colliders.hpp"
#include "ecs/transform_cache.hpp"
#include "ecs/tree.hpp"
#include "ecs/world_undo.hpp"
#include "plinth/ecs/physics.hpp"

namespace plinth::ecs::detail {

struct BodyLink {
  entt::entity entity = entt::null;
  /// None once the body is removed.
  NodeIndex node = no_node;
};

struct JointLink {
  /// The node with the joint component, and the nodes of its two bodies.
  NodeIndex node = no_node, body = no_node, connected = no_node;
  /// What the world was last told.
  AddJoint joint{};
  /// rad or m, as of the last step that moved it.
  float position = 0;
  /// Its index in the `joints` of `body`, and of `connected`.
  std::array<std::size_t, 2> indices{};

  std::size_t& index_on(NodeIndex side) { return indices[side == body ? 0 : 1]; }
};

/// All that lasts from step to step.
struct State {
  explicit State(std::uint32_t first_id) : bodies(first_id), joints(first_id) {}

  /// Begins, commits or rolls back a transaction over all that a sync changes, except `problems`.
  void transact(Transaction step);

  Tree tree;
  IdTable<BodyId, BodyLink> bodies;
  IdTable<JointId, JointLink> joints;
  std::set<JointId> motors;
  /// Joints that cannot be made yet, as pairs of an awaited node and the joint's node.
  std::set<std::pair<NodeIndex, NodeIndex>> waiting;

  Events events;
  std::vector<entt::entity> moved;
  std::vector<Problem> problems;
  /// How many of the problems there were at the end of the last step.
  std::size_t old_problems = 0;
};

class Bridge {
 public:
  Bridge(entt::registry& registry_to_watch, World& world_to_fill, const Settings& chosen);
  Bridge(const Bridge&) = delete;
  Bridge& operator=(const Bridge&) = delete;
  ~Bridge();

  void sync();
  std::optional<Problem> try_edit(const std::function<void()>& edit, const std::function<void()>& undo);
  void before_step();
  void after_step();

  void report(NodeIndex index, std::string message, bool warning = false);
  [[nodiscard]] float units() const { return settings.units_per_metre; }

  entt::registry& registry;
  World& world;
  const Settings settings;
  State state;
  Tree& tree = state.tree;
  std::vector<std::pair<entt::id_type, PoolSaver>> tracked;
  /// Set while the layer itself writes to the registry, so that it does not mark its own edits.
  bool ignores_signals = false;
  /// Kinematic bodies jump to their transforms in this sync.
  bool teleporting = false;

 private:
  /// A collider, placed in the unscaled space of its body.
  struct Part {
    NodeIndex node;
    Collider collider;
    Transform place;
  };

  /// A sync that `try_edit` may take back. This holds what `State::transact` does not restore.
  struct Trial {
    /// How many problems were listed before it began.
    std::size_t known_problems = 0;
    /// Transforms that the sync rewrote, as they were.
    std::vector<std::pair<entt::entity, Transform>> dynamic_children{};
  };

  // bridge.cpp: signals and the batch.
  template <class Component, Changes What>
  void listen();
  template <Changes What>
  void on_signal(entt::registry& /*registry*/, entt::entity entity);
  template <class Visitor>
  void each_marked(Changes changes, Visitor visit);
  /// Applies the batch and reports its refusals. False when a trial has failed, and the sync must stop.
  /// `more_to_come` says that the same sync will send another batch.
  bool flush(bool more_to_come = false);
  void clear_batch();
  [[nodiscard]] std::string message_for(NodeIndex index, Refusal refusal) const;
  void recover(NodeIndex index);

  template <CommandType T>
  void push(NodeIndex source, const T& command) {
    batch_.push(command);
    sources_.push_back(source);
    if constexpr (!std::same_as<T, AddShape> && !std::same_as<T, RemoveShape>) ++changes_in_batch_;
  }
  /// Returns whether the component is valid, and reports the bad field if it is not.
  template <class Component>
  bool accept(NodeIndex index, const Component& component) {
    const std::optional<std::string> fault = fault_in(component);
    if (fault) report(index, *fault);
    return !fault;
  }

  // trial.cpp
  [[nodiscard]] const Problem* trial_failure() const;

  // hierarchy.cpp
  void update_hierarchy();
  [[nodiscard]] Role role_of(const Node& node) const;
  void invalidate_below(NodeIndex root, bool only_moved);
  [[nodiscard]] Transform within_body(NodeIndex index, NodeIndex body);
  /// Sorts `by_depth_`, so that parents come before their children.
  void sort_by_depth();

  // bodies.cpp
  void update_body(NodeIndex index);
  void build_rigid_body(NodeIndex index, const Transform& at, std::span<const Part> parts);
  void build_character(NodeIndex index, const Transform& at, bool shifted);
  void warn_if_it_blocks_its_character(NodeIndex index, const AddBody& body);
  /// Returns whether its position changed.
  bool move_body(NodeIndex index, const Transform& at);
  void keep_dynamic_children_in_place();
  void keep_dynamic_children_in_place(NodeIndex platform);
  void set_enabled(NodeIndex index, bool enabled);
  void remove_body(NodeIndex index);
  void forget_body(NodeIndex index);
  void assign_sensors(NodeIndex host, std::span<const Part> parts);
  void update_sensor(NodeIndex index);
  void remove_sensor(NodeIndex index);
  void send_walks();
  bool collect_parts(NodeIndex index, Vec3 scale, std::vector<Part>& parts);
  BodyId take_body_id(NodeIndex index);
  void retire_body_id(BodyId& id);
  [[nodiscard]] std::uint32_t mask_of(std::uint32_t layer) const;

  // shapes.cpp
  ShapeId add_temporary_shape(NodeIndex source, Geometry geometry, Vec3 scale = {1, 1, 1});
  ShapeId add_temporary_shape(const Part& part);
  ShapeId add_body_shape(NodeIndex index, std::span<const Part> parts);

  // joints.cpp
  void mark_joints_of(NodeIndex body);
  /// It may add a node, which invalidates references to nodes.
  void defer_joint(NodeIndex index, entt::entity connected);
  void retry_joints_waiting_for(NodeIndex awaited);
  void update_joint(NodeIndex index);
  std::optional<JointLink> describe_joint(NodeIndex index);
  void edit_joint(NodeIndex index, const AddJoint& joint);
  void forget_joint(NodeIndex index);
  void send_motor_speeds();
  void write_joint(JointId id);
  void write_position(const JointLink& link);
  void break_joint(JointId id);

  // vehicles.cpp
  void update_vehicle(NodeIndex index);
  /// After a refusal, puts back the vehicle that the refused one was to replace.
  void recover_vehicle(NodeIndex index);
  void send_controls();
  void write_vehicles();
  void place_wheel(entt::entity entity, const Pose& pose);

  // pair_rules.cpp
  /// Both may add a node, which invalidates references to nodes.
  std::vector<NodeIndex> nodes_ignored_by(NodeIndex index);
  void update_pair_rules(NodeIndex index);

  // write_back.cpp
  void write_bodies();
  void write_nested_bodies();
  void write_transform(entt::entity entity, const Transform& local);
  void write_characters();
  void write_events();

  Commands batch_;
  /// The node that each command of the batch is for.
  std::vector<NodeIndex> sources_;
  /// Shapes last only as long as the batch that uses them. A mesh is sent once in a batch, however many share it.
  std::vector<ShapeId> temporary_shapes_;
  /// The key has the kind of geometry, and whether the mesh keeps its own surfaces.
  std::map<std::tuple<const Mesh*, std::size_t, bool>, ShapeId> meshes_;
  /// The vehicles that this sync has taken out to make way for edited ones.
  std::map<NodeIndex, AddVehicle> replaced_vehicles_;
  /// How many commands in the batch do more than add or remove a temporary shape.
  std::size_t changes_in_batch_ = 0;
  std::optional<Trial> trial_;
  /// Made by the first trial.
  std::optional<WorldUndo> world_undo_;
  /// Counts passes over the hierarchy, so that none visits a node twice.
  std::uint64_t pass_ = 0;

  entt::storage_for_t<Transform>& transforms_;
  entt::storage_for_t<CharacterController>& characters_;
  std::vector<entt::scoped_connection> connections_;
  /// Nodes' transforms in the world, and in the space of the body that they belong to.
  TransformCache world_space_{tree, transforms_}, body_space_{tree, transforms_};
  /// The bodies that the step moved and that have other bodies below them.
  std::vector<NodeIndex> moved_ancestors_;
  /// Bodies that must be visited from the top down, each with its depth.
  std::vector<std::pair<std::uint32_t, NodeIndex>> by_depth_;
};

template <class Visitor>
void Bridge::each_marked(Changes changes, Visitor visit) {
  // A visit may mark more nodes.
  for (std::size_t i = 0; i < tree.marked().size(); ++i) {
    const NodeIndex index = tree.marked()[i];
    if ((tree[index].changes & changes) != 0) visit(index);
  }
}

/// Keeps what a rigid body was sent in `Node::settings`.
void remember_settings(Node& node, const AddBody& body);

inline std::string text_of(const Refusal& refusal) {
  return std::string(refusal.op) + (refusal.field.empty() ? "" : ".") + refusal.field + ": " + refusal.reason;
}

inline bool is_destroyed(const Node& node) { return (node.changes & change::destroyed) != 0; }

}  // namespace plinth::ecs::detail
