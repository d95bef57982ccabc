#include "plinth/import_entities.hpp"

#include <bit>
#include <entt/entity/registry.hpp>
#include <utility>

#include "assets/level/solids.hpp"
#include "assets/scene.hpp"
#include "plinth/ecs/bodies.hpp"
#include "plinth/ecs/joints.hpp"
#include "plinth/ecs/labels.hpp"
#include "plinth/ecs/settings.hpp"
#include "protocol/validate.hpp"

namespace plinth::ecs {
namespace {

/// Gives the entities of a file's nodes the components that come nearest to a level's commands, which are in metres.
class LevelTranslator {
 public:
  LevelTranslator(entt::registry& registry, const Level& level, float units, ImportedEntities& out)
      : registry_(registry), level_(level), units_(units), out_(out) {}

  void translate() {
    out_.warnings = level_.warnings;
    out_.layer_masks.assign(32, all_layers);
    for (const FromNode<AddBody>& body : level_.bodies) add_body(body);
    for (const FromNode<AddJoint>& joint : level_.joints) add_joint(joint);
  }

 private:
  template <class T>
  void warn(const FromNode<T>& item, const std::string& text) {
    const std::string warning = level_.file + ": " + assets::node_place(item.node, item.name) + ": " + text;
    if (out_.warnings.empty() || out_.warnings.back() != warning) out_.warnings.push_back(warning);
  }

  [[nodiscard]] const AddShape& shape_of(ShapeId id) const { return level_.shapes[id.value - max_id - 1].command; }
  [[nodiscard]] const FromNode<AddBody>& body_of(BodyId id) const { return level_.bodies[id.value - 1]; }

  entt::entity add_child(entt::entity parent, const Transform& transform) {
    const entt::entity entity = registry_.create();
    registry_.emplace<Parent>(entity, parent);
    registry_.emplace<Transform>(entity, transform);
    return entity;
  }

  /// A child of the body's node without the node's scale, which the level has already put into its sizes.
  entt::entity add_unscaled_child(const FromNode<AddBody>& body) {
    const entt::entity node = out_.nodes[body.node];
    const Vec3 scale = world_transform(registry_, node).scale;
    const auto undo = [](float factor) { return factor == 0 ? 1 : 1 / factor; };
    return add_child(node, {.scale = {undo(scale.x), undo(scale.y), undo(scale.z)}});
  }

  void add_body(const FromNode<AddBody>& item) {
    const AddBody& body = item.command;
    const Geometry& geometry = shape_of(body.shape).geometry;
    if (std::holds_alternative<Empty>(geometry) && body.type == BodyType::static_) return;
    const entt::entity node = out_.nodes[item.node];
    const auto* compound = std::get_if<Compound>(&geometry);
    const bool on_node = compound == nullptr && !registry_.all_of<RigidBody>(node) &&
                         !std::holds_alternative<Instance>(geometry) &&
                         world_transform(registry_, node).scale == Vec3{1, 1, 1};
    const entt::entity holder = on_node ? node : add_unscaled_child(item);
    // A sensor without a body of its own follows the one above it.
    if (!body.attached_to && !registry_.all_of<RigidBody>(node)) registry_.emplace<RigidBody>(node, rigid_body(item));

    const Material material{body.friction, body.restitution, body.static_friction, body.friction_combine,
                            body.restitution_combine};
    if (compound == nullptr) return add_collider(holder, item, body.shape, material);
    for (const Child& child : compound->children) {
      if (child.layer || child.mask) warn(item, "as components, its colliders share one collision filter");
      add_collider(add_child(holder, {child.position * units_, child.rotation}), item, child.shape,
                   child.material.value_or(material));
    }
  }

  RigidBody rigid_body(const FromNode<AddBody>& item) {
    const AddBody& body = item.command;
    const auto layer = static_cast<std::uint32_t>(std::countr_zero(body.layer));
    const bool first_in_layer = (seen_layers_ >> layer & 1U) == 0;
    seen_layers_ |= 1U << layer;
    if (first_in_layer) out_.layer_masks[layer] = body.mask;
    if (!std::has_single_bit(body.layer) || out_.layer_masks[layer] != body.mask) {
      warn(item, "as components, it is in one layer and has that layer's mask");
    }
    const bool fixed_rotation = body.inertia == Vec3{};
    const Geometry& geometry = shape_of(body.shape).geometry;
    const bool centred = std::holds_alternative<Box>(geometry) || std::holds_alternative<Sphere>(geometry) ||
                         std::holds_alternative<Capsule>(geometry) || std::holds_alternative<Cylinder>(geometry);
    const bool own_centre = body.center_of_mass && (!centred || body.center_of_mass != Vec3{});
    if (body.type == BodyType::dynamic && (own_centre || (body.inertia && !fixed_rotation))) {
      warn(item, "as components, its centre of mass and inertia come from its shape");
    }
    if (body.fixed_position)
      add_component(add_unscaled_child(item), PointJoint{.anchor = body.center_of_mass.value_or(Vec3{}) * units_});
    return {.type = body.type,
            .mass = body.mass,
            .gravity_scale = body.gravity_scale,
            .fixed_rotation = fixed_rotation,
            .start_velocity = body.linear_velocity * units_,
            .start_spin = body.angular_velocity,
            .layer = layer};
  }

  template <class Component>
  void add_component(entt::entity entity, Component component) {
    registry_.emplace<Component>(entity, std::move(component));
  }

  void add_collider(entt::entity entity, const FromNode<AddBody>& item, ShapeId id, const Material& material) {
    if (const auto* instance = std::get_if<Instance>(&shape_of(id).geometry)) {
      return add_collider(add_child(entity, {.scale = shape_of(id).scale}), item, instance->shape, material);
    }
    if (material.static_friction || material.friction_combine != Combine::automatic ||
        material.restitution_combine != Combine::automatic) {
      warn(item, "as components, its material has no static friction or combine modes");
    }
    const auto add = [&](auto collider) {
      collider.friction = material.friction;
      collider.restitution = material.restitution;
      collider.sensor = item.command.sensor;
      add_component(entity, std::move(collider));
    };
    const Geometry& geometry = shape_of(id).geometry;
    if (const auto* box = std::get_if<Box>(&geometry)) return add(BoxCollider{box->half_extents * units_});
    if (const auto* sphere = std::get_if<Sphere>(&geometry)) return add(SphereCollider{sphere->radius * units_});
    if (const auto* capsule = std::get_if<Capsule>(&geometry))
      return add(CapsuleCollider{capsule->radius * units_, capsule->half_height * units_});
    if (std::holds_alternative<Empty>(geometry))
      return warn(item, "as components, a body with no collider is not simulated");

    const bool concave = std::holds_alternative<Mesh>(geometry) || std::holds_alternative<Plane>(geometry);
    if (concave && item.command.type != BodyType::static_) warn(item, "as components, a mesh collider is static");
    if (!std::holds_alternative<Mesh>(geometry) && !std::holds_alternative<Hull>(geometry)) {
      warn(item, concave ? "as components, its plane is two triangles" : "as components, its round shape is a hull");
    }
    std::shared_ptr<const Mesh>& mesh = meshes_[id];
    if (!mesh) {
      Mesh made = mesh_for(geometry);
      for (Vec3& vertex : made.vertices) vertex = vertex * units_;
      mesh = std::make_shared<const Mesh>(std::move(made));
    }
    concave ? add(MeshCollider{mesh}) : add(ConvexCollider{mesh});
  }

  static Mesh mesh_for(const Geometry& geometry) {
    if (const auto* mesh = std::get_if<Mesh>(&geometry)) return *mesh;
    if (const auto* hull = std::get_if<Hull>(&geometry)) return {hull->vertices};
    if (std::holds_alternative<Plane>(geometry)) return assets::floor_quad(Plane{}.half_extent, Plane{}.half_extent);
    return {assets::outline_points(geometry)};
  }

  /// The one freedom of a six-axis joint that is least held, as a hinge or slider; otherwise a point or a weld.
  AddJoint simplified(const FromNode<AddJoint>& item) {
    AddJoint joint = item.command;
    std::array<JointAxis, 6> axes{};
    for (const JointAxis& axis : joint.axes) axes.at(static_cast<std::size_t>(axis.axis)) = axis;
    std::vector<std::size_t> open;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      if (!axes[axis].limits || axes[axis].limits->low != axes[axis].limits->high) open.push_back(axis);
    }
    joint.type = open.empty()                      ? JointType::fixed
                 : open.size() > 1 && open[0] >= 3 ? JointType::point
                 : open[0] >= 3                    ? JointType::hinge
                                                   : JointType::slider;
    if (!open.empty()) {
      const JointAxis& freedom = axes[open[0]];
      assets::Triple along{};
      along.at(open[0] % 3) = 1;
      joint.axis = rotate(joint.frame, assets::vec3(along));
      joint.limits = freedom.limits;
      joint.motor_speed = freedom.drive_speed;
      joint.max_motor_force = freedom.drive_stiffness == 0 ? freedom.max_drive_force : 0;
    }
    warn(item, "as components, its joint is a plain " +
                   std::string(names_of(joint.type).at(static_cast<std::size_t>(joint.type))) + " joint");
    return joint;
  }

  void add_joint(const FromNode<AddJoint>& item) {
    AddJoint joint = item.command.type == JointType::six_axis ? simplified(item) : item.command;
    if (!registry_.all_of<RigidBody>(out_.nodes[body_of(joint.body).node]) ||
        std::holds_alternative<Empty>(shape_of(body_of(joint.body).command.shape).geometry)) {
      if (!joint.connected) return;
      hang_from_world(joint);
    }
    const entt::entity entity = add_unscaled_child(body_of(joint.body));
    if (joint.type != JointType::hinge) {
      if (joint.limits) joint.limits = Interval{joint.limits->low * units_, joint.limits->high * units_};
      joint.motor_speed *= units_;
    }
    const auto add = [&](auto component) {
      if (joint.connected) component.connected = out_.nodes[body_of(joint.connected).node];
      component.anchor = joint.anchor * units_;
      component.collide_connected = joint.collide_connected;
      if constexpr (requires { component.axis; }) {
        component.axis = joint.axis;
        component.motor_speed = joint.motor_speed;
        component.max_motor_force = joint.max_motor_force;
      }
      if constexpr (requires { component.limits; }) component.limits = joint.limits;
      add_component(entity, component);
    };
    if (joint.type == JointType::hinge) return add(HingeJoint{});
    if (joint.type == JointType::slider) return add(SliderJoint{});
    if (joint.type == JointType::fixed) return add(FixedJoint{});
    if (joint.type == JointType::point) return add(PointJoint{});
    if (joint.stiffness > 0) warn(item, "as components, its distance limit is hard");
    Vec3 far_end = *joint.connected_anchor * units_;
    if (joint.connected) {
      const Vec3 scale = world_transform(registry_, out_.nodes[body_of(joint.connected).node]).scale;
      far_end = {far_end.x / scale.x, far_end.y / scale.y, far_end.z / scale.z};
    }
    add(DistanceJoint{.connected_anchor = far_end});
  }

  /// Swaps the ends of a joint whose `body` has no shape, and so is not in the world as components.
  void hang_from_world(AddJoint& joint) const {
    const AddBody &anchor = body_of(joint.body).command, &other = body_of(joint.connected).command;
    const Vec3 world_anchor = Pose{anchor.position, anchor.rotation} * joint.anchor;
    joint.anchor = *joint.connected_anchor;
    joint.connected_anchor = world_anchor;
    // The reversed axis keeps the sense of the limits and the motor.
    joint.axis = -rotate(inverse(other.rotation) * anchor.rotation, joint.axis);
    joint.body = std::exchange(joint.connected, {});
  }

  entt::registry& registry_;
  const Level& level_;
  float units_;
  ImportedEntities& out_;
  std::map<ShapeId, std::shared_ptr<const Mesh>> meshes_;
  std::uint32_t seen_layers_ = 0;
};

}  // namespace

ImportedEntities import_entities(entt::registry& registry, const std::filesystem::path& file,
                                 const EntityImportOptions& options) {
  const float units = plinth::detail::validated(Settings{options.units_per_metre}).units_per_metre;
  Animations animations = load_animations(file, {.scale = options.scale * units, .limits = options.limits});
  const Level level = options.physics ? load_level(file, {.scale = options.scale, .limits = options.limits}) : Level{};

  ImportedEntities out{.root = registry.create(), .nodes = std::vector<entt::entity>(animations.nodes.size())};
  registry.emplace<Name>(out.root, assets::path_text(file.stem()));
  registry.emplace<Transform>(out.root);
  registry.create(out.nodes.begin(), out.nodes.end());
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
  LevelTranslator(registry, level, units, out).translate();
  return out;
}

}  // namespace plinth::ecs
