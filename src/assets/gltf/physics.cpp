#include "assets/gltf/physics.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace plinth::assets {
namespace {

Json khr_bodies(const Json& owner) {
  return owner["extensions"].first_of(
      {"KHR_physics_rigid_bodies", "KHR_rigid_bodies", "MSFT_rigid_bodies", "MSFT_physics"});
}

/// One family's arrays, which nodes refer to by index.
struct Tables {
  std::vector<ShapeEntry> shapes;
  std::vector<Material> materials;
  std::vector<MaterialSurface> surfaces;
  /// Indices into `Description::filters`.
  std::vector<std::uint32_t> filters;
  std::vector<std::shared_ptr<const JointRules>> joints;
};

class PhysicsReader {
 public:
  PhysicsReader(const Document& document, const Scene& scene) : document_(document), scene_(scene) {
    description_.material.friction = 0.6F;
    const Json extensions = document.root["extensions"];
    const Json khr_shapes =
        extensions.first_of({"KHR_implicit_shapes", "KHR_collision_shapes", "MSFT_collision_primitives"})
            .first_of({"shapes", "colliders"});
    khr_ = read_tables(Family::khr, khr_shapes ? khr_shapes : document.root["shapes"], khr_bodies(document.root),
                       khr_bodies(document.root).first_of({"physicsJoints", "physicsJointLimits"}));
    const Json omi_shapes =
        extensions.first_of({"OMI_physics_shape", "OMI_collider"}).first_of({"shapes", "colliders"});
    omi_ = read_tables(Family::omi, omi_shapes, extensions["OMI_physics_body"],
                       extensions["OMI_physics_joint"]["physicsJoints"]);
    old_constraints_ = extensions["OMI_physics_joint"]["constraints"].items();
    for (const Json& wheel : extensions["OMI_vehicle_wheel"]["wheels"].items()) {
      const PhysicsParser parser(document, Family::omi, "wheels[" + std::to_string(wheels_.size()) + "]");
      wheels_.push_back(parser.wheel(wheel, omi_.materials.empty() ? khr_.materials : omi_.materials));
    }

    for (std::uint32_t node = 0; node < document.nodes.size(); ++node) read_node(node);
    check_trigger_groups();
    turn_old_shapes_into_triggers();
    apply_animation();
    settle_modes("frictionCombine", &Material::friction_combine, &Material::friction);
    settle_modes("restitutionCombine", &Material::restitution_combine, &Material::restitution);
  }

  Description take() { return std::move(description_); }

 private:
  Tables read_tables(Family family, const Json& shapes, const Json& bodies, const Json& joints) {
    const auto each = [&](const Json& list, std::string_view name, auto read) {
      const std::vector<Json> items = list.items();
      if (list && items.empty() && family == Family::khr) document_.reading.warn(name, "should not be empty");
      for (std::size_t i = 0; i < items.size(); ++i) {
        read(PhysicsParser(document_, family, std::string(name) + "[" + std::to_string(i) + "]"), items[i]);
      }
    };
    Tables tables;
    each(shapes, "shapes", [&](const PhysicsParser& parser, const Json& json) {
      const std::string type = lower_case(json["type"].text());
      parser.expect_keys(json, {"type", type, "size", "radius", "height", "mesh", "isTrigger"});
      tables.shapes.push_back(parser.shape(json, type));
    });
    each(bodies["physicsMaterials"], "physicsMaterials", [&](const PhysicsParser& parser, const Json& json) {
      const std::string place = "physicsMaterials[" + std::to_string(tables.materials.size()) + "]";
      tables.materials.push_back(parser.material(json));
      tables.surfaces.push_back({surface_of(document_.reading, json, place), !json.name().empty()});
    });
    each(bodies["collisionFilters"], "collisionFilters", [&](const PhysicsParser& parser, const Json& json) {
      tables.filters.push_back(static_cast<std::uint32_t>(description_.filters.size()));
      description_.filters.push_back(parser.filter(json));
    });
    each(joints, "physicsJoints", [&](const PhysicsParser& parser, const Json& json) {
      parser.expect_keys(json, {"limits", "drives"});
      tables.joints.push_back(std::make_shared<const JointRules>(parser.joint_rules(json)));
    });
    return tables;
  }

  void read_node(std::uint32_t node) {
    const Json extensions = document_.nodes[node]["extensions"];
    if (!extensions) return;
    NodePhysics physics;
    // A file that carries both families describes each body twice.
    if (const Json khr = khr_bodies(document_.nodes[node])) {
      read_khr(PhysicsParser(document_, Family::khr, scene_.place(node)), khr, node, physics);
    } else {
      read_omi(PhysicsParser(document_, Family::omi, scene_.place(node)), extensions, node, physics);
    }
    if (const Json vehicle = extensions["OMI_vehicle_body"]) {
      PhysicsParser(document_, Family::omi, scene_.place(node)).check_vehicle(vehicle);
      description_.vehicles.push_back(node);
    }
    if (const Json wheel = extensions["OMI_vehicle_wheel"]) {
      description_.wheels[node] = wheels_[wheel["wheel"].index(wheels_.size(), "wheels")];
    }
    for (const std::string_view name : extensions.keys()) {
      if ((name.starts_with("OMI_vehicle") && name.ends_with("thruster")) || name == "OMI_seat" ||
          name == "OMI_physics_gravity") {
        document_.reading.warn(scene_.place(node), std::string(name) + " is not supported, and is ignored");
      }
    }
    if (physics.any()) description_.nodes.emplace(node, std::move(physics));
  }

  void read_khr(const PhysicsParser& parser, const Json& json, std::uint32_t node, NodePhysics& physics) {
    parser.expect_keys(json, {"motion", "rigidBody", "collider", "trigger", "joint"});
    if (const Json motion = json.first_of({"motion", "rigidBody"})) physics.motion = parser.motion(motion);
    if (json["collider"]) physics.collider = read_volume(parser, json["collider"], khr_);
    if (json["trigger"]) physics.trigger = read_volume(parser, json["trigger"], khr_);
    if (json["joint"]) physics.joint = read_joint(parser, json["joint"], node, khr_);
    if (physics.collider && !physics.collider->form) json["collider"]["geometry"].fail("is required");
    const bool bare_trigger = physics.trigger && !physics.trigger->form && !physics.trigger->members;
    if (bare_trigger && scene_[node].children.empty()) json["trigger"].fail("must have a geometry or nodes");
  }

  void read_omi(const PhysicsParser& parser, const Json& extensions, std::uint32_t node, NodePhysics& physics) {
    const Json body = extensions["OMI_physics_body"];
    // In OMI's first revision the motion's fields are directly in the extension, and `trigger` is one of its types.
    const Json motion = body["type"] ? body : body["motion"];
    if (!body["type"]) parser.expect_keys(body, {"motion", "collider", "trigger"});
    if (motion["type"].text_or("") == "trigger") {
      physics.trigger.emplace();
    } else if (motion) {
      physics.motion = parser.motion(motion);
    }
    if (body["collider"]) physics.collider = read_volume(parser, body["collider"], omi_);
    if (body["trigger"]) physics.trigger = read_volume(parser, body["trigger"], omi_);
    if (const Json old = extensions.first_of({"OMI_physics_shape", "OMI_collider"})) {
      const ShapeEntry& shape = omi_.shapes[old.first_of({"shape", "collider"}).index(omi_.shapes.size(), "shapes")];
      (shape.is_trigger || physics.trigger ? physics.trigger : physics.collider) =
          ColliderDescription{.form = shape.form};
      old_shapes_.insert(node);
    }
    if (const Json joint = extensions["OMI_physics_joint"]) {
      physics.joint =
          joint["constraints"] ? read_old_omi_joint(parser, joint, node) : read_joint(parser, joint, node, omi_);
    }
  }

  [[nodiscard]] std::optional<ShapeDescription> read_form(const PhysicsParser& parser, const Json& json,
                                                          const Tables& tables) const {
    if (const Json geometry = json["geometry"]) {
      parser.expect_keys(geometry, {"shape", "node", "mesh", "convexHull"});
      const std::array choices{geometry["shape"], geometry["node"], geometry["mesh"]};
      const auto given = std::ranges::count_if(choices, [](const Json& choice) { return static_cast<bool>(choice); });
      // Blender writes this for an object whose mesh has no faces.
      if (given == 0 && geometry["convexHull"]) return UnusableShape{};
      if (given != 1) geometry.fail("must have exactly one of shape, mesh and node");
      const bool hull = geometry["convexHull"].flag_or(false);
      if (geometry["node"])
        return MeshReference{MeshReference::Of::tree, geometry["node"].index(document_.nodes.size(), "nodes"), hull};
      if (geometry["mesh"])
        return MeshReference{MeshReference::Of::mesh, geometry["mesh"].index(document_.meshes.size(), "meshes"), hull};
      ShapeDescription form = tables.shapes[geometry["shape"].index(tables.shapes.size(), "shapes")].form;
      if (auto* triangles = std::get_if<MeshReference>(&form)) triangles->hull |= hull;
      return form;
    }
    if (const auto index =
            parser.optional_index(json.first_of({"shape", "collider"}), tables.shapes.size(), "shapes")) {
      return tables.shapes[*index].form;
    }
    for (const std::string_view type : {"box", "sphere", "capsule", "cylinder", "convex", "trimesh", "mesh"}) {
      if (json[type]) return parser.shape(json, type).form;
    }
    return {};
  }

  [[nodiscard]] ColliderDescription read_volume(const PhysicsParser& parser, const Json& json,
                                                const Tables& tables) const {
    parser.expect_keys(json, {"geometry", "shape", "collider", "nodes", "physicsMaterial", "collisionFilter", "box",
                              "sphere", "capsule", "cylinder", "convex", "trimesh", "mesh"});
    ColliderDescription volume{.form = read_form(parser, json, tables)};
    if (const auto index =
            parser.optional_index(json["physicsMaterial"], tables.materials.size(), "physics materials")) {
      volume.material = tables.materials[*index];
      volume.surface = tables.surfaces[*index];
    }
    if (const auto index = parser.optional_index(json["collisionFilter"], tables.filters.size(), "collision filters")) {
      volume.filter = tables.filters[*index];
    }
    for (const Json& member : json["nodes"].items()) {
      if (volume.form) json.fail("must not have both a shape and nodes");
      if (!volume.members) volume.members.emplace();
      volume.members->push_back(member.index(document_.nodes.size(), "nodes"));
    }
    return volume;
  }

  [[nodiscard]] JointDescription read_joint(const PhysicsParser& parser, const Json& json, std::uint32_t node,
                                            const Tables& tables) const {
    parser.expect_keys(json, {"connectedNode", "joint", "jointLimits", "constraints", "enableCollision"});
    auto rules =
        json["constraints"]
            ? std::make_shared<const JointRules>(parser.joint_rules(json))
            : tables.joints[json.first_of({"joint", "jointLimits"}).index(tables.joints.size(), "physics joints")];
    const std::uint32_t other = json["connectedNode"].index(document_.nodes.size(), "nodes");
    return {{{{node, node}, {other, other}}}, std::move(rules), json["enableCollision"].flag_or(false)};
  }

  [[nodiscard]] JointDescription read_old_omi_joint(const PhysicsParser& parser, const Json& json,
                                                    std::uint32_t node) const {
    parser.expect_keys(json, {"constraints", "nodeA", "nodeB"});
    JointRules rules;
    for (const Json& reference : json["constraints"].items()) {
      parser.add_limit(rules, old_constraints_[reference.index(old_constraints_.size(), "constraints")], true);
    }
    const auto holder = [&](std::string_view key) {
      return parser.optional_index(json[key], document_.nodes.size(), "nodes");
    };
    return {{{{node, holder("nodeA")}, {node, holder("nodeB")}}}, std::make_shared<const JointRules>(std::move(rules))};
  }

  void check_trigger_groups() const {
    for (const auto& [node, physics] : description_.nodes) {
      if (!physics.trigger || !physics.trigger->members) continue;
      for (const std::uint32_t member : *physics.trigger->members) {
        const auto found = description_.nodes.find(member);
        if (found != description_.nodes.end() && found->second.trigger && found->second.trigger->form) continue;
        fail(scene_.place(node), "trigger.nodes lists " + scene_.place(member) + ", which has no trigger with a shape");
      }
    }
  }

  /// In OMI's early revisions, the type of the body above a shape tells whether it is a collider or a trigger.
  void turn_old_shapes_into_triggers() {
    for (const std::uint32_t node : old_shapes_) {
      NodePhysics& physics = description_.nodes.at(node);
      for (std::optional<std::uint32_t> above = node; above && physics.collider; above = scene_[*above].parent) {
        const auto found = description_.nodes.find(*above);
        if (found == description_.nodes.end()) continue;
        if (found->second.motion) break;
        if (found->second.trigger && !found->second.trigger->form)
          physics.trigger = std::exchange(physics.collider, {});
      }
    }
  }

  void apply_animation() {
    const std::vector<bool> animated = find_animated(document_);
    for (auto& [node, physics] : description_.nodes) {
      if (!animated[node] || !physics.motion || physics.motion->type != BodyType::dynamic) continue;
      physics.motion->type = BodyType::kinematic;
      document_.reading.warn(scene_.place(node), "is animated, which overrides simulation, so it is kinematic");
    }
  }

  /// A material that names no mode gives way to one that does, and two such are averaged. The core's `average` gives
  /// way to nothing, so it serves only while the file names no other mode.
  void settle_modes(std::string_view key, Combine Material::* mode, float Material::* value) {
    std::vector<Material*> silent;
    std::set<float> values;
    bool others = false;
    for (auto& [node, physics] : description_.nodes) {
      if (!physics.collider || !physics.collider->material) continue;
      Material& material = *physics.collider->material;
      others = others || (material.*mode != Combine::automatic && material.*mode != Combine::average);
      if (material.*mode != Combine::automatic) continue;
      silent.push_back(&material);
      values.insert(material.*value);
    }
    if (!others) {
      for (Material* material : silent) material->*mode = Combine::average;
    } else if (values.size() > 1) {
      document_.reading.warn("physicsMaterials",
                             "some name a " + std::string(key) +
                                 ", so two that name none meet by Plinth's automatic rule, and not by their average");
    }
  }

  const Document& document_;
  const Scene& scene_;
  Description description_;
  Tables khr_, omi_;
  std::vector<Json> old_constraints_;
  std::set<std::uint32_t> old_shapes_;
  std::vector<WheelDescription> wheels_;
};

}  // namespace

Description read_physics(const Document& document, const Scene& scene) { return PhysicsReader(document, scene).take(); }

}  // namespace plinth::assets
