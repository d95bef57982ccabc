#include <algorithm>
#include <bit>
#include <set>

#include "assets/level/joints.hpp"
#include "assets/level/layers.hpp"
#include "assets/level/motion.hpp"
#include "assets/level/shapes.hpp"
#include "assets/level/solids.hpp"
#include "assets/level/vehicles.hpp"

namespace plinth::assets {
namespace {

using NodeIndex = std::optional<std::uint32_t>;

struct Part {
  std::uint32_t node = 0;
  const ColliderDescription* volume = nullptr;
  /// Gives the material and filter that `volume` does not.
  const ColliderDescription* group = nullptr;
};

/// The nearest node of each kind, at or above a node.
struct Ancestors {
  NodeIndex motion{}, solid{}, collider_group{}, trigger_group{};
};

/// The shapes of a body's parts, in its space.
struct BodyShapes {
  std::vector<Child> children{};
  /// The corners of their bounds.
  std::vector<Vec3> corners{};
  /// The triangle count of the most detailed mesh among them.
  std::size_t triangles = 0;
};

/// Jolt packs a child's index and its triangle's into one 32-bit id, so detailed meshes leave room for fewer children.
std::size_t most_parts_of_a_body(std::size_t triangles) {
  // A mesh takes under 16 words a triangle, and 3 more bits choose among the triangles at one word.
  const auto triangle_bits = static_cast<int>(std::bit_width(16 * triangles + 32)) + 3;
  constexpr int most_part_bits = 18;
  return std::size_t{1} << static_cast<unsigned>(std::clamp(32 - triangle_bits, 0, most_part_bits));
}

bool same_material(const Material& a, const Material& b) {
  const auto values = [](const Material& m) {
    return std::tie(m.friction, m.restitution, m.static_friction, m.friction_combine, m.restitution_combine);
  };
  return values(a) == values(b);
}

class LevelBuilder {
 public:
  LevelBuilder(Reading& reading, Scene& scene, const Description& description, const ImportOptions& options)
      : reading_(reading),
        scene_(scene),
        description_(description),
        options_(options),
        units_(Affine::from_scale({options.scale, options.scale, options.scale})),
        shapes_(reading, scene, options, level_),
        ancestors_(scene.nodes().size()) {}

  Level build() {
    filters_ = assign_layers(reading_, description_.filters, level_.layers);
    gather();
    for (const auto& [key, parts] : groups_) add_body(key.first, key.second, parts);
    attach_sensors();
    add_vehicles();
    for (const auto& [node, physics] : description_.nodes) {
      if (!scene_[node].in_scene) {
        warn(node, "is not in the scene, so its physics is left out");
      } else if (physics.joint) {
        add_joint(node, *physics.joint);
      }
    }
    for (FromNode<AddBody>& body : overflow_) {
      body.command.id = id_after<BodyId>(level_.bodies.size(), body.node);
      level_.bodies.push_back(std::move(body));
    }
    for (const auto& [node, id] : named_) {
      if (!scene_[node].name.empty()) level_.body_ids.try_emplace(scene_[node].name, id);
    }
    return std::move(level_);
  }

 private:
  void warn(std::uint32_t node, std::string_view text) { reading_.warn(scene_.place(node), text); }
  [[nodiscard]] Affine world_of(std::uint32_t node) const { return units_ * scene_[node].world; }
  [[nodiscard]] const NodePhysics& physics_of(std::uint32_t node) const { return description_.nodes.at(node); }

  template <class IdType>
  [[nodiscard]] IdType id_after(std::size_t count, std::uint32_t node) const {
    if (options_.first_id + count > max_id) fail(scene_.place(node), "first_id leaves no id for it");
    return IdType{options_.first_id + static_cast<std::uint32_t>(count)};
  }

  /// Sorts colliders and triggers into the bodies that they make up.
  void gather() {
    std::set<std::uint32_t> listed;
    for (const auto& [node, physics] : description_.nodes) {
      if (!scene_[node].in_scene || !physics.trigger || !physics.trigger->members) continue;
      for (const std::uint32_t member : *physics.trigger->members) {
        groups_[{node, true}].push_back({member, &*physics_of(member).trigger, &*physics.trigger});
        listed.insert(member);
      }
    }
    for (const std::uint32_t node : scene_.order()) {
      Ancestors& owners = ancestors_[node];
      if (scene_[node].parent) owners = ancestors_[*scene_[node].parent];
      const auto found = description_.nodes.find(node);
      if (found == description_.nodes.end()) continue;
      const auto& [motion, collider, trigger, joint] = found->second;
      if (motion) owners = {.motion = node, .solid = node};
      if (collider && !owners.motion && !owners.collider_group) owners.solid = node;
      if (collider && !collider->form) owners.collider_group = node;
      if (trigger && !trigger->form && !trigger->members) owners.trigger_group = node;
      if (owners.solid == node) groups_[{node, false}];
      if (owners.trigger_group == node) groups_[{node, true}];

      if (collider && collider->form) {
        const ColliderDescription* group = &*physics_of(owners.collider_group.value_or(node)).collider;
        groups_[{*owners.solid, false}].push_back({node, &*collider, group});
      }
      if (trigger && trigger->form && !listed.contains(node)) {
        const std::uint32_t head = owners.trigger_group.value_or(node);
        groups_[{head, true}].push_back({node, &*trigger, &*physics_of(head).trigger});
      }
    }
  }

  /// Each child has its material, filter and surface.
  BodyShapes make_shapes(std::uint32_t head, const Placement& placement, bool dynamic, const std::vector<Part>& parts) {
    const Affine to_body = placement.rigid.inverse();
    BodyShapes pieces;
    for (const auto& [node, volume, group] : parts) {
      const std::optional<std::uint32_t> filter = volume->filter ? volume->filter : group->filter;
      const LayerBits bits = filter ? filters_[*filter] : filters_.back();
      const Material material = volume->material.value_or(group->material.value_or(description_.material));
      const MaterialSurface physical = (volume->material ? volume : group)->surface;
      const auto add = [&](const Placement& at) {
        for (const ShapeMaker::ShapeInfo& shape : shapes_.make(*volume->form, {at, dynamic, !physical.named, node})) {
          const std::uint32_t surface = physical.named || shape.surface == 0 ? physical.number : shape.surface;
          pieces.children.push_back(
              {shape.id, at.pose.position, at.pose.rotation, material, bits.layer, bits.mask, surface});
          pieces.triangles = std::max(pieces.triangles, shape.triangles);
          const Vec3 half = (shape.bounds.max - shape.bounds.min) / 2;
          for (const Vec3 corner : outline_points(Box{half})) {
            pieces.corners.push_back(at.pose * (corner + centre_of(shape.bounds)));
          }
        }
      };
      const Affine local = to_body * world_of(node);
      for (const Affine& instance : volume->instances) add(split(local * instance));
      if (!volume->instances.empty()) continue;
      add(node == head ? Placement{{}, placement.scale, placement.sheared, placement.stretch} : split(local));
    }
    return pieces;
  }

  /// Moves what all the children agree on to the body, and gives the body its shape.
  void set_shape(AddBody& body, std::vector<Child> children, std::uint32_t node) {
    if (children.empty()) {
      body.shape = shapes_.add(Empty{}, node);
      return;
    }
    const Material first = *children.front().material;
    body.friction = first.friction;
    body.restitution = first.restitution;
    body.static_friction = first.static_friction;
    body.friction_combine = first.friction_combine;
    body.restitution_combine = first.restitution_combine;
    body.surface = *children.front().surface;
    body.layer = body.mask = 0;
    for (const Child& child : children) {
      body.layer |= *child.layer;
      body.mask |= *child.mask;
    }
    for (Child& child : children) {
      if (same_material(*child.material, first)) child.material.reset();
      if (child.layer == body.layer) child.layer.reset();
      if (child.mask == body.mask) child.mask.reset();
      if (child.surface == body.surface) child.surface.reset();
    }
    const Child& only = children.front();
    // m, and half radians: the rounding that is left where a collider is at its body's own pose.
    constexpr float same_pose = 1e-6F;
    const bool in_place = children.size() == 1 && length(only.position) < same_pose &&
                          length({only.rotation.x, only.rotation.y, only.rotation.z}) < same_pose;
    body.shape = only.shape;
    if (in_place) return;
    Compound compound;
    compound.children = std::move(children);
    body.shape = shapes_.add(std::move(compound), node);
  }

  /// Leaves a static body the first `most` of its children, and gives the rest to more bodies like it.
  void spill(const AddBody& body, std::vector<Child>& children, std::size_t most, std::uint32_t node) {
    for (std::size_t first = most; first < children.size(); first += most) {
      const auto share = std::span(children).subspan(first, std::min(most, children.size() - first));
      overflow_.push_back({body, node, scene_[node].name});
      set_shape(overflow_.back().command, {share.begin(), share.end()}, node);
    }
    children.resize(std::min(most, children.size()));
  }

  void add_body(std::uint32_t node, bool sensor, const std::vector<Part>& parts) {
    const Placement placement = split(world_of(node));
    if (placement.scale == Vec3{}) return warn(node, "has a scale of 0, which disables it");
    const Motion* motion = sensor || !physics_of(node).motion ? nullptr : &*physics_of(node).motion;
    const bool dynamic = motion != nullptr && motion->type == BodyType::dynamic;
    auto [children, corners, triangles] = make_shapes(node, placement, dynamic, parts);
    if (children.empty() && motion == nullptr) {
      if (parts.empty()) warn(node, "is a group with no shape in it, and is left out");
      return;
    }

    AddBody body{.id = id_after<BodyId>(level_.bodies.size(), node),
                 .type = BodyType::static_,
                 .position = placement.pose.position,
                 .rotation = placement.pose.rotation,
                 .sensor = sensor};
    const bool immovable = !sensor && (motion == nullptr || motion->type == BodyType::static_);
    if (immovable) spill(body, children, most_parts_of_a_body(triangles), node);
    set_shape(body, std::move(children), node);
    if (motion != nullptr) {
      const std::optional<Bounds> bounds = corners.empty() ? std::nullopt : std::optional(bounds_of(corners));
      for (const std::string& text : apply_motion(body, *motion, placement, bounds, options_.scale)) warn(node, text);
    }
    if (!sensor) solids_[node] = level_.bodies.size();
    const auto name = [&](std::uint32_t named) {
      if (!sensor || !named_.contains(named)) named_[named] = body.id;
    };
    name(node);
    for (const Part& part : parts) name(part.node);
    level_.bodies.push_back({body, node, scene_[node].name});
  }

  [[nodiscard]] const AddBody* solid_at(NodeIndex node) const {
    const auto found = node && ancestors_[*node].solid ? solids_.find(*ancestors_[*node].solid) : solids_.end();
    return found != solids_.end() ? &level_.bodies[found->second].command : nullptr;
  }

  void attach_sensors() {
    for (auto& [body, node, name] : level_.bodies) {
      const AddBody* host = body.sensor ? solid_at(node) : nullptr;
      if (host == nullptr || host->type == BodyType::static_) continue;
      body.type = BodyType::kinematic;
      body.attached_to = host->id;
    }
  }

  /// A wheel belongs to the body above its node, whether or not that calls itself a vehicle.
  void add_vehicles() {
    std::map<std::size_t, std::vector<PlacedWheel>> wheels_of_body;
    for (const auto& [node, wheel] : description_.wheels) {
      if (!scene_[node].in_scene) continue;
      const AddBody* body = solid_at(scene_[node].parent);
      if (body == nullptr || body->type != BodyType::dynamic) {
        warn(node, "its wheel has no dynamic body above it, and is left out");
        continue;
      }
      const Affine to_body = Affine::from({body->position, body->rotation}).inverse();
      wheels_of_body[body->id.value - options_.first_id].push_back({node, &wheel, split(to_body * world_of(node))});
    }
    for (const auto& [index, wheels] : wheels_of_body) {
      const FromNode<AddBody>& chassis = level_.bodies[index];
      constexpr std::size_t most_wheels = 256;
      if (wheels.size() > most_wheels) {
        fail(scene_.place(chassis.node), "has more than " + std::to_string(most_wheels) + " wheels");
      }
      // kg: the car that the extension's default springs are meant for.
      constexpr float usual_mass = 1000;
      if (!chassis.command.mass) warn(chassis.node, "gives no mass, so its springs act as they would under 1000 kg");
      const float mass = chassis.command.mass.value_or(usual_mass);
      level_.vehicles.push_back({plan_vehicle(reading_, scene_, chassis, mass, wheels), chassis.node, chassis.name});
      for (const PlacedWheel& wheel : wheels) level_.wheel_nodes[chassis.command.id].push_back(wheel.node);
    }
    for (const std::uint32_t node : description_.vehicles) {
      const AddBody* body = solid_at(node);
      if (body == nullptr || !level_.wheel_nodes.contains(body->id))
        warn(node, "its vehicle has no wheels, and is left out");
    }
  }

  [[nodiscard]] JointEnd end_of(const JointDescription::Side& side) const {
    const Pose frame = split(world_of(side.frame)).pose;
    const AddBody* body = solid_at(side.holder);
    if (body == nullptr) return {{}, frame, frame};
    const Affine to_body = Affine::from({body->position, body->rotation}).inverse();
    return {body->id, split(to_body * world_of(side.frame)).pose, frame};
  }

  void add_joint(std::uint32_t node, const JointDescription& joint) {
    const std::array bodies{solid_at(joint.sides[0].holder), solid_at(joint.sides[1].holder)};
    if (std::ranges::none_of(bodies, [](const AddBody* body) { return body && body->type == BodyType::dynamic; })) {
      return warn(node, "its joint holds no dynamic body, and is left out");
    }
    if (bodies[0] == bodies[1]) return warn(node, "its joint has both ends on one body, and is left out");
    constexpr std::size_t most_rules = 64;
    if (joint.rules->limits.size() + joint.rules->drives.size() > most_rules) {
      fail(scene_.place(node), "its joint has more than " + std::to_string(most_rules) + " limits and drives");
    }

    const JointEnd base = end_of(joint.sides[0]);
    JointEnd moving = end_of(joint.sides[1]);
    // Only the connected side of a joint can be the world, and the rules are not the same with the sides swapped.
    if (!moving.body) {
      moving.body = id_after<BodyId>(level_.bodies.size(), node);
      const std::uint32_t anchor = joint.sides[1].frame;
      const AddBody body{moving.body, shapes_.add(Empty{}, anchor), BodyType::static_, moving.frame.position,
                         moving.frame.rotation};
      level_.bodies.push_back({body, anchor, scene_[anchor].name});
      moving.frame = {};
    }
    JointPlan plan = plan_joint(*joint.rules, base, moving, scene_[joint.sides[0].frame].world.signs * options_.scale);
    for (const std::string& text : plan.warnings) warn(node, text);
    for (AddJoint& command : plan.joints) {
      command.id = id_after<JointId>(level_.joints.size(), node);
      command.collide_connected = joint.collide;
      command.assembly = false;
      if (!scene_[node].name.empty()) level_.joint_ids.try_emplace(scene_[node].name, command.id);
      level_.joints.push_back({std::move(command), node, scene_[node].name});
    }
  }

  Reading& reading_;
  Scene& scene_;
  const Description& description_;
  const ImportOptions& options_;
  Affine units_;
  Level level_;
  ShapeMaker shapes_;
  std::vector<LayerBits> filters_;
  std::vector<Ancestors> ancestors_;
  /// The parts of each body, by its node and whether it is a sensor.
  std::map<std::pair<std::uint32_t, bool>, std::vector<Part>> groups_;
  /// Indices into the level's bodies, by node.
  std::map<std::uint32_t, std::size_t> solids_;
  std::map<std::uint32_t, BodyId> named_;
  /// The further bodies of nodes that have too many parts for one. They take the last ids.
  std::vector<FromNode<AddBody>> overflow_;
};

}  // namespace

void make_meshes_static(Description& description, const Scene& scene) {
  description.material = {};
  description.filters.clear();
  for (const std::uint32_t index : scene.order()) {
    const Node& node = scene[index];
    if (node.mesh)
      description.nodes[index].collider = {.form = MeshReference{.index = *node.mesh}, .instances = node.instances};
  }
}

Level build_level(Reading& reading, Scene& scene, const Description& description, const ImportOptions& options) {
  return LevelBuilder(reading, scene, description, options).build();
}

}  // namespace plinth::assets
