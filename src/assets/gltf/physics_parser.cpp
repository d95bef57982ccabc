#include <algorithm>

#include "assets/gltf/physics.hpp"
#include "protocol/problem.hpp"

namespace plinth::assets {
namespace {

using detail::to_text;

std::vector<std::string> text_list(const Json& list) {
  std::vector<std::string> texts;
  for (const Json& item : list.items()) texts.emplace_back(item.text());
  return texts;
}

std::optional<float> optional_number(const Json& json, float minimum = Json::no_minimum) {
  return json ? std::optional(json.number(minimum)) : std::nullopt;
}

/// m or rad: how far an exporter's arithmetic may take a value past where it should be.
constexpr float rounding = 1e-5F;

/// A size, which may have been rounded to just below 0.
float size_or(const Json& json, float fallback) {
  const float value = json.number_or(fallback);
  return value < -rounding ? json.number(0) : std::max(value, 0.0F);
}

Vec3 box_size(const Json& json) {
  const Vec3 size = json.vec3_or({1, 1, 1});
  if (std::min({size.x, size.y, size.z}) < -rounding) return json.vec3_or({}, 0);
  return {std::max(size.x, 0.0F), std::max(size.y, 0.0F), std::max(size.z, 0.0F)};
}

std::vector<std::uint32_t> axis_list(const Json& list) {
  std::vector<std::uint32_t> axes;
  for (const Json& item : list.items()) {
    const std::uint32_t axis = item.index(3, "axes");
    if (std::ranges::count(axes, axis) != 0) item.fail("repeats axis " + std::to_string(axis));
    axes.push_back(axis);
  }
  return axes;
}

}  // namespace

void PhysicsParser::expect_keys(const Json& object, std::initializer_list<std::string_view> known) const {
  for (const std::string_view key : object.keys()) {
    if (key == "name" || key == "extras" || key == "extensions" || std::ranges::count(known, key) != 0) continue;
    warn("the property \"" + std::string(key) + "\" is unknown, and is ignored");
  }
}

std::optional<std::uint32_t> PhysicsParser::optional_index(const Json& reference, std::size_t count,
                                                           std::string_view things) const {
  if (!reference || (omi() && reference.number() == -1)) return {};
  return reference.index(count, things);
}

ShapeEntry PhysicsParser::shape(const Json& json, std::string_view type) const {
  // OMI's first revision has the sizes beside the type.
  const Json sizes = json[type] ? json[type] : json;
  const auto expect = [&](std::initializer_list<std::string_view> known) {
    if (json[type]) expect_keys(sizes, known);
  };
  const bool is_trigger = json["isTrigger"].flag_or(false);
  if (type == "box") {
    expect({"size"});
    return {Box{box_size(sizes["size"]) / 2}, is_trigger};
  }
  if (type == "sphere") {
    expect({"radius"});
    const float radius = size_or(sizes["radius"], 0.5F);
    return {TaperedCapsule{radius, radius, 0}, is_trigger};
  }
  if (type == "capsule" || type == "cylinder") {
    expect({"radius", "radiusTop", "radiusBottom", "height"});
    const float radius = size_or(sizes["radius"], omi() ? 0.5F : 0.25F);
    const float top = size_or(sizes["radiusTop"], radius), bottom = size_or(sizes["radiusBottom"], radius);
    if (type == "cylinder")
      return {TaperedCylinder{top, bottom, size_or(sizes["height"], omi() ? 2 : 0.5F) / 2}, is_trigger};
    // Blender takes the caps off a mesh's height, and so goes below 0 for one that is wider than it is tall.
    if (const float given = sizes["height"].number_or(0);
        !omi() && top == bottom && given < -rounding && given > -2 * top) {
      warn("a capsule's height of " + to_text(given) + " is taken as 0, which is a sphere");
      return {TaperedCapsule{top, bottom, 0}, is_trigger};
    }
    // While OMI's capsule had one radius, its height included the caps.
    const bool overall = omi() && !sizes.first_of({"radiusTop", "radiusBottom"}) && (sizes["radius"] || !json[type]);
    const float height =
        overall ? size_or(sizes["height"], 2) - 2 * radius : size_or(sizes["height"], omi() ? 1 : 0.5F);
    return {TaperedCapsule{top, bottom, std::max(height, 0.0F) / 2}, is_trigger};
  }
  if (type == "plane") {
    expect({"sizeX", "sizeZ", "doubleSided"});
    const auto side = [&](std::string_view key) {
      return sizes[key] ? std::optional(size_or(sizes[key], 0)) : std::nullopt;
    };
    return {PlaneDescription{side("sizeX"), side("sizeZ"), sizes["doubleSided"].flag_or(false)}};
  }
  if (type == "convex" || type == "hull" || type == "trimesh" || type == "mesh") {
    expect({"mesh", "convexHull"});
    const bool hull = type == "convex" || type == "hull" || sizes["convexHull"].flag_or(false) ||
                      json["extensions"]["KHR_physics_rigid_bodies"]["convexHull"].flag_or(false);
    // Godot writes this for a hull with too few points.
    if (omi() && sizes["mesh"].number() == -1) return {UnusableShape{}, is_trigger};
    return {MeshReference{.index = sizes["mesh"].index(document_.meshes.size(), "meshes"), .hull = hull}, is_trigger};
  }
  // Other extensions may add types, and Godot writes an empty one for a shape that it cannot export.
  return {UnusableShape{json["type"].text()}, is_trigger};
}

Combine PhysicsParser::combine(const Json& json) const {
  if (!json) return omi() ? Combine::average : Combine::automatic;
  const auto names = names_of(Combine{});
  const auto found = std::ranges::find(names, lower_case(json.text()));
  if (found != names.end()) return static_cast<Combine>(found - names.begin());
  warn("the combine mode \"" + std::string(json.text()) + "\" is unknown, and is ignored");
  return Combine::automatic;
}

Material PhysicsParser::material(const Json& json) const {
  expect_keys(json, {"staticFriction", "dynamicFriction", "restitution", "frictionCombine", "restitutionCombine"});
  const auto capped = [&](std::string_view key, float fallback, const schema::Range& range) {
    const float value = json[key].number_or(fallback, 0);
    if (value <= range.max) return value;
    warn(std::string(key) + " " + to_text(value) + " is taken as " + to_text(range.max));
    return static_cast<float>(range.max);
  };
  Material result{.friction = capped("dynamicFriction", 0.6F, schema::coefficient),
                  .restitution = capped("restitution", 0, schema::fraction),
                  .static_friction = capped("staticFriction", 0.6F, schema::coefficient),
                  .friction_combine = combine(json["frictionCombine"]),
                  .restitution_combine = combine(json["restitutionCombine"])};
  if (result.static_friction == result.friction) result.static_friction.reset();
  return result;
}

CollisionFilter PhysicsParser::filter(const Json& json) const {
  expect_keys(json, {"collisionSystems", "collideWithSystems", "notCollideWithSystems"});
  const Json with = json["collideWithSystems"], without = json["notCollideWithSystems"];
  // OMI's default for both is the empty list.
  const bool only = omi() ? !with.items().empty() : static_cast<bool>(with);
  if (only && (omi() ? !without.items().empty() : static_cast<bool>(without))) {
    json.fail("must not have both collideWithSystems and notCollideWithSystems");
  }
  return {text_list(json["collisionSystems"]), text_list(only ? with : without), only};
}

Motion PhysicsParser::motion(const Json& json) const {
  expect_keys(json, {omi() ? "type" : "isKinematic", omi() ? "inertiaTensor" : "isEnabled", "mass", "centerOfMass",
                     "inertiaDiagonal", "inertiaOrientation", "linearVelocity", "angularVelocity", "gravityFactor"});
  Motion result{.mass = optional_number(json["mass"], 0),
                .inertia_rotation = json["inertiaOrientation"].rotation(),
                .linear_velocity = json["linearVelocity"].vec3_or({}),
                .angular_velocity = json["angularVelocity"].vec3_or({}),
                .gravity_scale = json["gravityFactor"].number_or(1)};
  if (json["centerOfMass"]) result.center_of_mass = json["centerOfMass"].vec3_or({});
  if (omi() && json["inertiaDiagonal"].items().size() == 4) {
    warn("Godot has written the inertia's orientation over inertiaDiagonal, so the inertia comes from the shape");
  } else if (json["inertiaDiagonal"]) {
    result.inertia = json["inertiaDiagonal"].vec3_or({}, 0);
  }
  if (omi()) {
    read_omi_motion(json, result);
    return result;
  }
  if (json["isKinematic"].flag_or(false)) result.type = BodyType::kinematic;
  if (!json["isEnabled"].flag_or(true)) result.type = BodyType::static_;
  result.infinite_mass = result.mass == 0;
  if (result.infinite_mass) result.mass.reset();
  return result;
}

void PhysicsParser::read_omi_motion(const Json& json, Motion& motion) const {
  const std::string_view type = json["type"].text_or("dynamic");
  if (type == "static") {
    motion.type = BodyType::static_;
  } else if (type == "kinematic" || type == "character") {
    motion.type = BodyType::kinematic;
  } else if (type != "dynamic" && type != "rigid" && type != "vehicle") {
    json["type"].fail("must be static, kinematic or dynamic, got \"" + std::string(type) + "\"");
  }
  if (motion.mass == 0 && motion.type == BodyType::dynamic) warn("a mass of 0 is taken as 1 kg");
  if (motion.mass.value_or(0) == 0) motion.mass = 1;
  motion.center_of_mass = motion.center_of_mass.value_or(Vec3{});
  motion.zero_inertia_is_infinite = false;
  motion.velocity_in_node_space = false;
  if (json["inertiaTensor"]) {
    const std::vector<float> tensor = json["inertiaTensor"].numbers(9);
    motion.inertia = {tensor[0], tensor[4], tensor[8]};
    if (tensor[1] != 0 || tensor[2] != 0 || tensor[5] != 0) warn("only the diagonal of inertiaTensor is used");
  }
  if (motion.inertia == Vec3{}) motion.inertia.reset();
}

JointRules PhysicsParser::joint_rules(const Json& json) const {
  JointRules rules;
  const Json limits = json.first_of({"limits", "constraints"});
  for (const Json& limit : limits.items()) add_limit(rules, limit);
  for (const Json& drive : json["drives"].items()) add_drive(rules, drive);
  for (const std::string_view key : {"limits", "drives"}) {
    if (!omi() && json[key] && json[key].items().empty()) warn(std::string(key) + " should not be empty");
  }
  return rules;
}

void PhysicsParser::add_limit(JointRules& rules, const Json& json, bool locked) const {
  expect_keys(json, {"linearAxes", "angularAxes", "min", "max", "lowerLimit", "upperLimit", "stiffness", "damping",
                     "springConstant", "springDamping"});
  const std::array lists{axis_list(json["linearAxes"]), axis_list(json["angularAxes"])};
  if (lists[0].empty() && lists[1].empty()) json.fail("must list linearAxes or angularAxes");
  if (!omi() && !lists[0].empty() && !lists[1].empty()) json.fail("must not have both linearAxes and angularAxes");

  Limit limit{
      .min = optional_number(json.first_of({"min", "lowerLimit"})),
      .max = optional_number(json.first_of({"max", "upperLimit"})),
      .stiffness = optional_number(json.first_of({"stiffness", "springConstant"}), omi() ? Json::no_minimum : 0),
      .damping = json.first_of({"damping", "springDamping"}).number_or(locked ? 1 : 0, 0)};
  if (locked) {
    limit.min = limit.min.value_or(0);
    limit.max = limit.max.value_or(0);
  }
  if (limit.min && limit.max && *limit.min > *limit.max) {
    if (*limit.min - *limit.max > rounding)
      json.fail("min " + to_text(*limit.min) + " must not be above max " + to_text(*limit.max));
    limit.min = limit.max;
  }
  // Godot writes its solver's bias, a number up to 1, where the extension asks for N/m.
  if (omi() && limit.stiffness && *limit.stiffness <= 1) {
    if (*limit.stiffness >= 0)
      rules.notes.emplace_back("a limit's stiffness of 1 or less would not hold, so it is taken as hard");
    limit.stiffness.reset();
  }
  for (const bool angular : {false, true}) {
    limit.angular = angular;
    const std::vector<std::uint32_t>& axes = lists[angular ? 1 : 0];
    // OMI bounds each axis on its own.
    const std::size_t together = omi() ? 1 : axes.size();
    for (auto axis = axes.begin(); axis != axes.end(); axis += static_cast<std::ptrdiff_t>(together)) {
      limit.axes.assign(axis, axis + static_cast<std::ptrdiff_t>(together));
      rules.limits.push_back(limit);
    }
  }
}

void PhysicsParser::add_drive(JointRules& rules, const Json& json) const {
  expect_keys(json, {"type", "mode", "axis", "maxForce", "positionTarget", "velocityTarget", "stiffness", "damping"});
  const std::string type = lower_case(json["type"].text()), mode = lower_case(json["mode"].text());
  const float most = json["maxForce"].number_or(-1, omi() ? Json::no_minimum : 0);
  const float stiffness = json["stiffness"].number_or(0, 0);
  constexpr auto unlimited = static_cast<float>(schema::effort.max);
  const JointAxis drive{.axis = static_cast<Axis>(json["axis"].index(3, "axes") + (type == "angular" ? 3 : 0)),
                        .max_drive_force = most < 0 ? unlimited : std::min(most, unlimited),
                        .drive_position = json["positionTarget"].number_or(0),
                        .drive_speed = json["velocityTarget"].number_or(0),
                        .drive_stiffness = json["positionTarget"] ? std::min(stiffness, unlimited) : 0,
                        .drive_damping = std::min(json["damping"].number_or(0, 0), unlimited),
                        .drive_acceleration = mode == "acceleration"};
  if ((type != "linear" && type != "angular") || (mode != "force" && mode != "acceleration")) {
    warn("a drive of type \"" + type + "\" and mode \"" + mode + "\" is unknown, and is left out");
  } else if (drive.drive_stiffness > 0 || drive.drive_damping > 0) {
    rules.drives.push_back(drive);
  } else {
    rules.notes.emplace_back("a drive with no damping, and no stiffness towards a positionTarget, gives no force");
  }
}

}  // namespace plinth::assets
