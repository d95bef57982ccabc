// From commands to a level whose shapes are built.
#include <set>

#include "protocol/reader.hpp"
#include "world/digest.hpp"
#include "world/levels/level_data.hpp"
#include "world/platform/sort.hpp"
#include "world/simulation.hpp"

namespace plinth {
namespace detail {
namespace {

/// Building a compound or an instance visits all of its leaves, so a few bytes can ask for much work.
constexpr std::uint64_t most_leaves_in_level = 1U << 24U;

template <class... Types>
bool holds_one_of(const Command& command) {
  return (std::holds_alternative<Types>(command) || ...);
}

class LevelBuilder {
 public:
  explicit LevelBuilder(LevelInput input) : in_(std::move(input)) {}

  LevelData run() {
    out_.name = in_.name;
    read_commands();
    compact_sort(out_.used_shapes);
    out_.used_shapes.erase(std::ranges::unique(out_.used_shapes).begin(), out_.used_shapes.end());
    try_commands();
    check_names();
    out_.names = std::move(in_.names);
    std::vector<std::byte> scratch;
    for (const ShapeRef& shape : out_.shapes.shapes()) out_.key = digest_value(shape->key, out_.key);
    for (const Command& command : out_.commands) wire::write(scratch, command);
    out_.key = digest_bytes(scratch, out_.key);
    return std::move(out_);
  }

 private:
  [[noreturn]] void refuse(const Refusal& refusal) const {
    if (refusal.index >= in_.sources.size()) throw Error(in_.name + ": " + refusal.message());
    throw Error(in_.name + ": " + in_.sources[refusal.index] + ": " + refusal.field +
                (refusal.field.empty() ? "" : ": ") + refusal.reason);
  }

  void read_commands() {
    WireReader reader(in_.commands);
    for (std::uint32_t index = 0; !reader.done(); ++index) {
      Command command;
      std::string_view op;
      Verdict problem = read_command(reader, command, op);
      const bool adds_shape = std::holds_alternative<AddShape>(command);
      if (!problem) problem = validate_command(command);
      if (!problem) problem = take(std::move(command), index);
      if (problem) refuse({index, op, problem->field, problem->reason});
      // Bytes of geometry stand for the work of building it.
      if (adds_shape && in_.on_progress) {
        in_.on_progress(1 - static_cast<float>(reader.remaining()) / static_cast<float>(in_.commands.size()));
      }
    }
    if (in_.on_progress) in_.on_progress(1);
  }

  Verdict take(Command command, std::uint32_t index) {
    if (auto* shape = std::get_if<AddShape>(&command)) return add_shape(std::move(*shape));
    if (const auto* removal = std::get_if<RemoveShape>(&command)) return store_.remove(*removal);
    if (!holds_one_of<AddBody, AddJoint, AddVehicle, SetBodyEnabled, SetBodyAwake, SetPairCollision, SetJointMotor,
                      SetJointTarget, DriveVehicle>(command)) {
      return Problem{"", "cannot be part of a level"};
    }
    if (auto* body = std::get_if<AddBody>(&command)) {
      ShapeRef shape;
      if (Verdict problem = store_.find(body->shape, "shape", shape)) return problem;
      body->shape = ShapeId{out_.used_shapes.emplace_back(out_.shapes.add(shape))};
      out_.body_ids.push_back(body->id);
      out_.last_id = std::max(out_.last_id, body->id.value);
      out_.reach = std::max(out_.reach, length(body->position));
    } else if (const auto* joint = std::get_if<AddJoint>(&command)) {
      out_.joint_ids.push_back(joint->id);
      out_.last_id = std::max(out_.last_id, joint->id.value);
      out_.reach = std::max({out_.reach, length(joint->anchor), length(joint->connected_anchor.value_or(Vec3{}))});
    }
    out_.commands.push_back(std::move(command));
    given_at_.push_back(index);
    return {};
  }

  Verdict add_shape(AddShape command) {
    const ShapeId id = command.id;
    MeshTree tree;
    if (!in_.trees.empty()) {
      tree = in_.trees.front();
      in_.trees = in_.trees.subspan(1);
    }
    if (Verdict problem = store_.add(std::move(command), tree)) return problem;
    const ShapeRef& shape = store_.table().at(id);
    const std::uint32_t known = out_.shapes.size();
    if (out_.shapes.add(shape) > known) leaves_ += shape->leaves;
    if (leaves_ <= most_leaves_in_level) return {};
    return Problem{"geometry", "takes the level's shapes past " + std::to_string(most_leaves_in_level) + " parts"};
  }

  void try_commands() {
    std::optional<Refusal> refusal;
    const std::unique_ptr<Simulation> world = try_alone(out_, {}, refusal);
    if (refusal) {
      refusal->index = given_at_[refusal->index];
      refuse(*refusal);
    }
    for (Slot slot = 0; slot < world->bodies.slot_count(); ++slot) {
      const Bounds& own = world->bodies[slot].bounds;
      out_.bounds = slot == 0 ? own : merged(out_.bounds, own);
    }
  }

  void check_names() const {
    const std::set<BodyId> bodies(out_.body_ids.begin(), out_.body_ids.end());
    const std::set<JointId> joints(out_.joint_ids.begin(), out_.joint_ids.end());
    const auto check = [&](const auto& known, auto id, std::string_view field) {
      if (known.contains(id)) return;
      throw Error(in_.name + ": names." + std::string(field) + ": the level has no id " + to_text(id.value));
    };
    for (const auto& entry : in_.names.body_ids) check(bodies, entry.second, "body_ids");
    for (const auto& entry : in_.names.body_names) check(bodies, entry.first, "body_names");
    for (const auto& entry : in_.names.body_nodes) check(bodies, entry.first, "body_nodes");
    for (const auto& entry : in_.names.wheel_nodes) check(bodies, entry.first, "wheel_nodes");
    for (const auto& entry : in_.names.joint_ids) check(joints, entry.second, "joint_ids");
  }

  LevelInput in_;
  LevelData out_;
  /// Under the ids that the commands give them.
  Shapes store_;
  /// For each of the level's commands, its index among those given.
  std::vector<std::uint32_t> given_at_;
  std::uint64_t leaves_ = 0;
};

}  // namespace

std::shared_ptr<const LevelData> prepare(LevelInput input) {
  const StandardFloats floats;
  start_jolt();
  return std::make_shared<LevelData>(LevelBuilder(std::move(input)).run());
}

}  // namespace detail

PreparedShape::PreparedShape(Geometry geometry, Vec3 scale, std::span<const PreparedShape> parts) {
  const detail::StandardFloats floats;
  detail::start_jolt();
  detail::Shapes store;
  std::uint32_t number = 0;
  for (const PreparedShape& part : parts) {
    store.put(ShapeId{++number}, std::static_pointer_cast<const detail::BuiltShape>(part.shape_));
  }
  // No part can have this id.
  const ShapeId id{number + 1};
  Command command = AddShape{id, std::move(geometry), scale};
  detail::Verdict problem = detail::validate_command(command);
  if (!problem) problem = store.add(std::get<AddShape>(std::move(command)));
  if (problem) problem->raise("shape");
  shape_ = store.table().at(id);
}

PreparedLevel::PreparedLevel(const LevelDescription& description, const std::function<void(float)>& on_progress) {
  if (!description.sources.empty() && description.sources.size() != description.commands.size()) {
    throw Error(description.name + ": sources: must be one for each of the " +
                std::to_string(description.commands.size()) + " commands, got " +
                std::to_string(description.sources.size()));
  }
  data_ = detail::prepare({.name = description.name,
                           .commands = description.commands.bytes(),
                           .names = description.names,
                           .sources = description.sources,
                           .on_progress = on_progress});
}

const std::string& PreparedLevel::name() const { return data_->name; }
const LevelNames& PreparedLevel::names() const { return data_->names; }
std::uint64_t PreparedLevel::key() const { return data_->key; }
std::span<const BodyId> PreparedLevel::body_ids() const { return data_->body_ids; }
std::span<const JointId> PreparedLevel::joint_ids() const { return data_->joint_ids; }
std::uint32_t PreparedLevel::last_id() const { return data_->last_id; }
Bounds PreparedLevel::bounds() const { return data_->bounds; }

PreparedShape PreparedLevel::shape_of(BodyId id) const {
  for (const Command& command : data_->commands) {
    const auto* body = std::get_if<AddBody>(&command);
    if (body == nullptr || body->id != id) continue;
    PreparedShape found;
    found.shape_ = data_->shapes.shapes()[body->shape.value - 1];
    return found;
  }
  throw Error(data_->name + ": there is no body " + detail::to_text(id.value));
}

}  // namespace plinth
