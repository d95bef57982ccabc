// What the layer remembers of each entity that has a parent, a child or a physics component. It is plain data, so a
// checkpoint copies it.
#pragma once

#include "ecs/undoable.hpp"
#include "plinth/commands.hpp"
#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/vehicles.hpp"

namespace plinth::ecs::detail {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex no_node = 0xFFFFFFFFU;

/// The kind of body that an entity has or asks for.
enum class Role : std::uint8_t { none, rigid_body, character };

/// What the next sync must look at, as bits.
using Changes = std::uint16_t;
namespace change {
// Set by the registry's signals.
inline constexpr Changes destroyed = 1U << 0U, parent = 1U << 1U, transform = 1U << 2U, body = 1U << 3U,
                         collider = 1U << 4U, joint = 1U << 5U, vehicle = 1U << 12U, pair_rules = 1U << 13U;
// Worked out from those.
inline constexpr Changes pose = 1U << 6U, shape = 1U << 7U, sensor = 1U << 8U, retry_joint = 1U << 9U, role = 1U << 10U,
                         attached_joints = 1U << 11U, new_body = 1U << 14U;
}  // namespace change

/// What a body was last sent. An edit resends only those of these that differ, so that it does not overwrite what the
/// game has set by command.
struct SentSettings {
  Material material{};
  float rolling_resistance = 0;
  bool fixed_position = false;
  std::uint32_t surface = 0;
  Vec3 one_way{};
  std::vector<Axis> locked_axes{};
  /// In metres.
  Fluid fluid{.density = 0};
};

struct Node {
  entt::entity entity = entt::null;
  NodeIndex parent = no_node, first_child = no_node, last_child = no_node, previous = no_node, next = no_node;
  /// The nearest of it and its ancestors that has a role.
  NodeIndex owner = no_node;
  /// How many of its children have a role or a descendant with one. A search for bodies goes no deeper if this is 0.
  std::uint32_t body_branches = 0;
  /// The values of `Bridge::pass_` when its colliders and joints, and the bodies below it, were last marked.
  std::uint64_t parts_pass = 0, bodies_pass = 0;
  Changes changes = 0;
  /// Changes that were not applied because of a bad field. They are tried again at the body's next change.
  Changes deferred = 0;

  /// What its components ask for.
  Role role = Role::none;
  bool has_collider = false, has_joint = false;

  /// What it has in the world. A character's `type` is dynamic, since the world moves it.
  BodyId body{};
  Role built = Role::none;
  BodyType type = BodyType::dynamic;
  bool enabled = true;
  SentSettings settings{};
  /// The body's world transform, as it was last sent to the world or read back.
  Transform last_transform{};
  /// The last step for which it was sent a `MoveKinematic`.
  std::uint64_t kinematic_move_step = 0;
  /// The entity of each child of its compound shape. Empty if its shape is not a compound.
  std::vector<entt::entity> parts;
  /// The nodes whose sensors follow its body, and the joints that hold it.
  std::vector<NodeIndex> sensors;
  std::vector<JointId> joints;
  /// What its character was last told.
  AddCharacter character{};
  Vec3 walk_velocity{};
  /// Whether its `Vehicle` is in the world, and what that was last told.
  bool has_vehicle = false;
  VehicleInput controls{};
  /// The nodes that its `IgnoreCollisions` names, ascending; and the nodes whose `IgnoreCollisions` name it.
  std::vector<NodeIndex> ignores, ignored_by;

  /// A sensor collider on a solid body or a character is a body of its own that follows its host.
  BodyId sensor{};
  NodeIndex sensor_host = no_node;
  /// Its index in the host's `sensors`.
  std::size_t index_on_host = 0;
  /// Its sensor was last given a `Fluid`.
  bool sensor_has_fluid = false;

  JointId joint{};
  /// While its joint waits: the nodes whose change may let it form. `no_node` stands for an entity yet to exist.
  std::vector<NodeIndex> awaited;
  /// Some joint has named it as `connected`.
  bool named_by_joint = false;
  /// It is queued to have its transform written, after its ancestors' transforms.
  bool write_pending = false;
};

class Tree {
 public:
  Node& operator[](NodeIndex index) { return nodes_[index]; }
  const Node& operator[](NodeIndex index) const { return nodes_[index]; }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_.items(); }

  [[nodiscard]] NodeIndex find(entt::entity entity) const;
  /// It may add a node, which invalidates references to nodes.
  NodeIndex find_or_add(entt::entity entity);
  /// The node must have no links left.
  void release(NodeIndex index);

  /// False, changing nothing, if that would make a cycle.
  bool link(NodeIndex child, NodeIndex parent);
  void unlink(NodeIndex child);
  void set_role(NodeIndex index, Role role);
  /// Works out `owner` at and below each node that is marked with one of `changes`.
  void update_owners(Changes changes);
  [[nodiscard]] NodeIndex owner(NodeIndex index) const { return index == no_node ? no_node : nodes_[index].owner; }

  void mark(NodeIndex index, Changes changes);
  /// In the order that they were first marked, which makes everything that follows deterministic.
  [[nodiscard]] const std::vector<NodeIndex>& marked() const { return marked_; }
  void clear_marks();
  /// A transaction must begin while nothing is marked.
  void transact(Transaction step);

  /// Visits a node and its descendants, parents first. `visit(index)` returns whether to go into that one's children.
  template <class Visitor>
  void walk(NodeIndex root, Visitor visit) const {
    for (NodeIndex at = root; at != no_node;) at = after(at, root, visit(at));
  }

 private:
  /// The next node of a walk below `root`; none at its end.
  [[nodiscard]] NodeIndex after(NodeIndex at, NodeIndex root, bool enter) const;
  [[nodiscard]] bool is_within(NodeIndex index, NodeIndex root) const;
  /// Adds or takes one from the `body_branches` of `parent`, and of the ancestors that this changes.
  void count_body_branch(NodeIndex parent, bool add);

  Undoable<Node> nodes_;
  /// By entity index. A recycled index gets a new node while the old one waits for the sync.
  Undoable<NodeIndex> slots_;
  Undoable<NodeIndex> free_;
  std::vector<NodeIndex> marked_;
};

/// The ids that the layer has given out, each with a value.
template <class Key, class Value>
class IdTable {
 public:
  explicit IdTable(std::uint32_t first) : first_(first) {}

  /// Passes over ids for which `taken` is true.
  template <class Taken>
  Key take(Value value, Taken taken) {
    for (;;) {
      Key id{first_ + static_cast<std::uint32_t>(values_.size())};
      if (free_.empty()) {
        values_.push({});
      } else {
        id = free_.pop();
      }
      if (taken(id)) continue;
      (*this)[id] = std::move(value);
      return id;
    }
  }

  Value& operator[](Key id) { return values_[id.value - first_]; }
  /// A default value for an id that is not ours.
  [[nodiscard]] const Value& find(Key id) const {
    static const Value none{};
    return id.value >= first_ && id.value - first_ < values_.size() ? values_[id.value - first_] : none;
  }

  /// The id keeps its value until `recycle`, because the next step's events may still name it.
  void retire(Key id) { retired_.push(id); }
  void recycle() {
    while (!retired_.empty()) {
      const Key id = retired_.pop();
      (*this)[id] = {};
      free_.push(id);
    }
  }

  [[nodiscard]] std::span<const Value> values() const { return values_.items(); }
  void transact(Transaction step) {
    values_.transact(step);
    free_.transact(step);
    retired_.transact(step);
  }

 private:
  std::uint32_t first_;
  Undoable<Value> values_;
  Undoable<Key> free_, retired_;
};

}  // namespace plinth::ecs::detail
