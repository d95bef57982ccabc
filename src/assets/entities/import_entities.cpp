#include "plinth/import_entities.hpp"

#include <algorithm>
#include <entt/entity/registry.hpp>
#include <utility>

#include "assets/entities/layer_matrix.hpp"
#include "assets/level/solids.hpp"
#include "assets/scene.hpp"
#include "ecs/transform.hpp"
#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/joints.hpp"
#include "plinth/ecs/labels.hpp"
#include "plinth/ecs/settings.hpp"
#include "plinth/ecs/vehicles.hpp"
#include "plinth/math.hpp"
#include "protocol/validate.hpp"

namespace plinth::ecs {
namespace {

Vec3 divided(Vec3 point, Vec3 scale) {
  const auto undo = [](float value, float factor) { return factor == 0 ? value : value / factor; };
  return {undo(point.x, scale.x), undo(point.y, scale.y), undo(point.z, scale.z)};
}

/// Makes entities, and destroys them again unless it is told to keep them.
class NewEntities {
 public:
  NewEntities(entt::registry& registry, const std::filesystem::path& file) : registry_(registry), file_(file) {}
  NewEntities(const NewEntities&) = delete;
  NewEntities& operator=(const NewEntities&) = delete;
  ~NewEntities() {
    for (const entt::entity entity : made_) registry_.destroy(entity);
  }

  entt::entity create() {
    constexpr std::size_t most = entt::entt_traits<entt::entity>::entity_mask;
    if (registry_.storage<entt::entity>().free_list() >= most) {
      assets::fail(assets::path_text(file_), "would take the registry past its " + std::to_string(most) + " entities");
    }
    return made_.emplace_back(registry_.create());
  }

  void keep() { made_.clear(); }

 private:
  entt::registry& registry_;
  const std::filesystem::path& file_;
  std::vector<entt::entity> made_;
};

/// Gives the entities of a file's nodes the components that come nearest to a level's commands, which are in metres.
class LevelTranslator {
 public:
  LevelTranslator(entt::registry& registry, NewEntities& made, const Level& level, float units, ImportedEntities& out)
      : registry_(registry), made_(made), level_(level), units_(units), out_(out) {}

  void translate() {
    out_.warnings = level_.warnings;
    out_.surfaces = level_.surfaces;
    for (const FromNode<AddBody>& body : level_.bodies) add_body(body);
    for (const FromNode<AddJoint>& joint : level_.joints) add_joint(joint.command);
    for (const FromNode<AddVehicle>& vehicle : level_.vehicles) add_vehicle(vehicle.command);
    out_.layer_masks = layers_.masks();
  }

 private:
  void warn(const FromNode<AddBody>& item, const std::string& text) {
    const std::string warning = level_.file + ": " + assets::node_place(item.node, item.name) + ": " + text;
    if (out_.warnings.empty() || out_.warnings.back() != warning) out_.warnings.push_back(warning);
  }

  [[nodiscard]] const AddShape& shape_of(ShapeId id) const { return level_.shapes[id.value - max_id - 1].command; }
  [[nodiscard]] const FromNode<AddBody>& body_of(BodyId id) const { return level_.bodies[id.value - 1]; }
  [[nodiscard]] Vec3 scale_of(entt::entity entity) const { return world_transform(registry_, entity).scale; }

  entt::entity add_child(entt::entity parent, const Transform& transform) {
    const entt::entity entity = made_.create();
    registry_.emplace<Parent>(entity, parent);
    registry_.emplace<Transform>(entity, transform);
    return entity;
  }

  /// A child without its parent's scale, which the level has already put into its sizes.
  entt::entity add_unscaled_child(entt::entity parent) {
    return add_child(parent, {.scale = divided({1, 1, 1}, scale_of(parent))});
  }

  void add_body(const FromNode<AddBody>& item) {
    const AddBody& body = item.command;
    const Geometry& geometry = shape_of(body.shape).geometry;
    const bool empty = std::holds_alternative<Empty>(geometry);
    // A static body with no shape gets an entity only if a joint needs it, in `entity_of`.
    if (empty && body.type == BodyType::static_) return;
    const entt::entity node = out_.nodes[item.node];
    const auto* compound = std::get_if<Compound>(&geometry);
    const bool taken = registry_.all_of<RigidBody>(node);
    const bool on_node =
        compound == nullptr && !taken && !std::holds_alternative<Instance>(geometry) && scale_of(node) == Vec3{1, 1, 1};
    const entt::entity holder = on_node || empty ? node : add_unscaled_child(node);
    // A sensor without a body of its own follows the one above it.
    if (!body.sensor || (!body.attached_to && !taken)) {
      const entt::entity entity = entities_[body.id] = taken ? holder : node;
      registry_.emplace<RigidBody>(entity, rigid_body(item, scale_of(entity))).needs_collider = !empty;
    } else if (body.attached_to) {
      const AddBody& host = body_of(body.attached_to).command;
      if (body.layer != host.layer || body.mask != host.mask)
        warn(item, "as components, it has its body's collision filter");
    }
    if (empty) return;

    const Material material{body.friction, body.restitution, body.static_friction, body.friction_combine,
                            body.restitution_combine};
    if (compound == nullptr) return add_collider(holder, item, body.shape, material, body.surface);
    for (const Child& child : compound->children) {
      if (child.layer || child.mask) warn(item, "as components, its colliders share one collision filter");
      add_collider(add_child(holder, {child.position * units_, child.rotation}), item, child.shape,
                   child.material.value_or(material), child.surface.value_or(body.surface));
    }
  }

  RigidBody rigid_body(const FromNode<AddBody>& item, Vec3 scale) {
    const AddBody& body = item.command;
    const std::optional<std::uint32_t> layer = layers_.index_for({body.layer, body.mask});
    if (!layer) warn(item, "as components, its collision filter does not fit in 32 layers, and is left out");
    const bool fixed_rotation = body.inertia == Vec3{};
    return {.type = body.type,
            .mass = body.mass,
            .gravity_scale = body.gravity_scale,
            .fixed_rotation = fixed_rotation,
            .start_velocity = body.linear_velocity * units_,
            .start_spin = body.angular_velocity,
            .layer = layer.value_or(0),
            .center_of_mass =
                body.center_of_mass ? std::optional(divided(*body.center_of_mass * units_, scale)) : std::nullopt,
            .inertia = fixed_rotation ? std::nullopt : body.inertia,
            .inertia_rotation = detail::mirrored(body.inertia_rotation, scale),
            .fixed_position = body.fixed_position};
  }

  void add_collider(entt::entity entity, const FromNode<AddBody>& item, ShapeId id, const Material& material,
                    std::uint32_t surface) {
    const Geometry& geometry = shape_of(id).geometry;
    if (const auto* instance = std::get_if<Instance>(&geometry)) {
      return add_collider(add_child(entity, {.scale = shape_of(id).scale}), item, instance->shape, material, surface);
    }
    // A collider's surface would hide those of its triangles.
    if (const auto* mesh = std::get_if<Mesh>(&geometry); mesh != nullptr && !mesh->surfaces.empty()) surface = 0;
    const auto add = [&]<class Collider>(Collider collider) {
      collider.friction = material.friction;
      collider.restitution = material.restitution;
      collider.static_friction = material.static_friction;
      collider.friction_combine = material.friction_combine;
      collider.restitution_combine = material.restitution_combine;
      collider.surface = surface;
      collider.sensor = item.command.sensor;
      registry_.emplace<Collider>(entity, std::move(collider));
    };
    const auto add_upright = [&](auto collider, const auto& shape) {
      collider.half_height = shape.half_height * units_;
      if constexpr (requires { shape.radius; }) {
        collider.radius = shape.radius * units_;
      } else {
        collider.radius = shape.bottom_radius * units_;
        collider.top_radius = shape.top_radius * units_;
      }
      add(collider);
    };
    if (const auto* box = std::get_if<Box>(&geometry)) return add(BoxCollider{box->half_extents * units_});
    if (const auto* sphere = std::get_if<Sphere>(&geometry)) return add(SphereCollider{sphere->radius * units_});
    if (const auto* shape = std::get_if<Capsule>(&geometry)) return add_upright(CapsuleCollider{}, *shape);
    if (const auto* shape = std::get_if<TaperedCapsule>(&geometry)) return add_upright(CapsuleCollider{}, *shape);
    if (const auto* shape = std::get_if<Cylinder>(&geometry)) return add_upright(CylinderCollider{}, *shape);
    if (const auto* shape = std::get_if<TaperedCylinder>(&geometry)) return add_upright(CylinderCollider{}, *shape);
    if (std::holds_alternative<Hull>(geometry)) return add(ConvexCollider{shared_mesh(id)});

    if (item.command.type != BodyType::static_) warn(item, "as components, a mesh collider is static");
    if (std::holds_alternative<Plane>(geometry)) warn(item, "as components, its plane is two triangles");
    add(MeshCollider{shared_mesh(id)});
  }

  /// Of a mesh, hull or plane.
  std::shared_ptr<const Mesh> shared_mesh(ShapeId id) {
    std::shared_ptr<const Mesh>& shared = meshes_[id];
    if (shared) return shared;
    Mesh made = assets::floor_quad(Plane{}.half_extent, Plane{}.half_extent);
    if (const auto* mesh = std::get_if<Mesh>(&shape_of(id).geometry)) made = *mesh;
    if (const auto* hull = std::get_if<Hull>(&shape_of(id).geometry)) made = {hull->vertices};
    for (Vec3& vertex : made.vertices) vertex = vertex * units_;
    return shared = std::make_shared<const Mesh>(std::move(made));
  }

  /// The entity that has a body. The world has one under the root, so that its anchors are placed with the rest.
  entt::entity entity_of(BodyId id) {
    const auto [entry, added] = entities_.try_emplace(id);
    if (!added) return entry->second;
    entry->second = add_unscaled_child(id ? out_.nodes[body_of(id).node] : out_.root);
    registry_.emplace<RigidBody>(entry->second, RigidBody{.type = BodyType::static_, .needs_collider = false});
    return entry->second;
  }

  [[nodiscard]] bool starts_apart(const AddJoint& joint) const {
    const auto in_world = [&](BodyId id, Vec3 point) {
      return id ? Pose{body_of(id).command.position, body_of(id).command.rotation} * point : point;
    };
    // m: more than an exporter's rounding.
    constexpr float least_gap = 1e-3F;
    return length(in_world(joint.body, joint.anchor) - in_world(joint.connected, *joint.connected_anchor)) > least_gap;
  }

  [[nodiscard]] float in_units(float metres) const {
    constexpr auto most = static_cast<float>(schema::units::place.max);
    return std::clamp(metres * units_, -most, most);
  }

  [[nodiscard]] std::optional<Interval> in_units(std::optional<Interval> metres) const {
    return metres ? std::optional(Interval{in_units(metres->low), in_units(metres->high)}) : std::nullopt;
  }

  SixAxisJoint six_axis(const AddJoint& joint) {
    SixAxisJoint six{.connected = add_unscaled_child(entity_of(joint.connected)),
                     .frame = joint.frame,
                     .round_swing = joint.round_swing,
                     .connected_anchor = *joint.connected_anchor * units_,
                     .connected_frame = joint.connected_frame};
    for (const JointAxis& axis : joint.axes) {
      const auto converted = [&](auto value) { return axis.axis < Axis::turn_x ? in_units(value) : value; };
      six.axes.push_back({axis.axis, converted(axis.limits), axis.stiffness, axis.damping, axis.max_drive_force,
                          converted(axis.drive_position), converted(axis.drive_speed), axis.drive_stiffness,
                          axis.drive_damping, axis.drive_acceleration});
    }
    return six;
  }

  void add_joint(AddJoint joint) {
    // A point joint component keeps the gap that its anchors start with, so one that must close it is a six-axis joint.
    if (joint.type == JointType::point && starts_apart(joint)) {
      joint.type = JointType::six_axis;
      for (const Axis axis : {Axis::x, Axis::y, Axis::z}) joint.axes.push_back({axis, Interval{0, 0}});
    }
    const auto add = [&]<class Joint>(Joint component) {
      if (joint.connected && component.connected == entt::null) component.connected = entity_of(joint.connected);
      component.anchor = joint.anchor * units_;
      component.collide_connected = joint.collide_connected;
      component.assembly = joint.assembly;
      registry_.emplace<Joint>(add_unscaled_child(entity_of(joint.body)), std::move(component));
    };
    if (joint.type == JointType::six_axis) return add(six_axis(joint));
    if (joint.type == JointType::hinge) return add(HingeJoint{.axis = joint.axis, .limits = joint.limits});
    if (joint.type == JointType::slider) return add(SliderJoint{.axis = joint.axis, .limits = in_units(joint.limits)});
    if (joint.type == JointType::fixed) return add(FixedJoint{});
    if (joint.type == JointType::point) return add(PointJoint{});
    const entt::entity connected = entity_of(joint.connected);
    add(DistanceJoint{.connected = connected,
                      .connected_anchor = divided(*joint.connected_anchor * units_, scale_of(connected)),
                      .limits = in_units(joint.limits),
                      .damping = joint.damping,
                      .stiffness = joint.stiffness});
  }

  void add_vehicle(const AddVehicle& command) {
    const entt::entity chassis = entity_of(command.id);
    const Vec3 scale = scale_of(chassis), size = assets::absolute(scale);
    Vehicle vehicle{.max_drive_torque = command.max_drive_torque, .anti_roll = command.anti_roll};
    for (const Wheel& wheel : command.wheels) {
      const entt::entity node = out_.nodes[level_.wheel_nodes.at(command.id)[vehicle.wheels.size()]];
      const Vec3 sizes =
          divided(Vec3{wheel.width.value(), wheel.radius, wheel.travel} * units_, {size.x, size.y, size.y});
      vehicle.wheels.push_back({.position = divided(wheel.position * units_, scale),
                                .radius = sizes.y,
                                .width = sizes.x,
                                .mass = wheel.mass,
                                .travel = sizes.z,
                                .frequency = wheel.frequency,
                                .damping = wheel.damping,
                                .max_steer = wheel.max_steer,
                                .driven = wheel.driven,
                                .max_brake_torque = wheel.max_brake_torque,
                                .max_hand_brake_torque = wheel.max_hand_brake_torque,
                                .grip = wheel.grip,
                                .entity = registry_.all_of<RigidBody>(node) ? entt::entity{entt::null} : node});
    }
    registry_.emplace<Vehicle>(chassis, std::move(vehicle));
  }

  entt::registry& registry_;
  NewEntities& made_;
  const Level& level_;
  float units_;
  ImportedEntities& out_;
  std::map<ShapeId, std::shared_ptr<const Mesh>> meshes_;
  std::map<BodyId, entt::entity> entities_;
  assets::LayerMatrix layers_;
};

}  // namespace

ImportedEntities import_entities(entt::registry& registry, const std::filesystem::path& file,
                                 const EntityImportOptions& options) {
  const float units = plinth::detail::validated(Settings{options.units_per_metre}).units_per_metre;
  Animations animations =
      load_animations(file, {.scale = options.scale * units, .limits = options.limits, .source = options.source});
  const ImportOptions level_options{.scale = options.scale,
                                    .limits = options.limits,
                                    .surfaces = options.surfaces,
                                    .max_hulls = options.max_hulls,
                                    .progress = options.progress,
                                    .source = options.source};
  const Level level = options.physics ? load_level(file, level_options) : Level{.surfaces = options.surfaces};

  NewEntities made(registry, file);
  ImportedEntities out{.root = made.create(), .nodes = std::vector<entt::entity>(animations.nodes.size())};
  registry.emplace<Name>(out.root, assets::path_text(file.stem()));
  registry.emplace<Transform>(out.root);
  for (entt::entity& node : out.nodes) node = made.create();
  for (std::size_t i = 0; i < out.nodes.size(); ++i) {
    const ClipNode& node = animations.nodes[i];
    registry.emplace<Transform>(out.nodes[i], node.position, node.rotation, node.scale);
    registry.emplace<Parent>(out.nodes[i], node.parent ? out.nodes[*node.parent] : out.root);
    if (node.name.empty()) continue;
    registry.emplace<Name>(out.nodes[i], node.name);
    out.named.try_emplace(node.name, out.nodes[i]);
  }
  for (std::size_t i = 0; i < animations.clips.size(); ++i) {
    Clip& clip = animations.clips[i];
    const std::string name = clip.name.empty() ? std::to_string(i) : clip.name;
    out.clips.try_emplace(name, std::make_shared<const Clip>(std::move(clip)));
  }
  LevelTranslator(registry, made, level, units, out).translate();
  made.keep();
  return out;
}

}  // namespace plinth::ecs
