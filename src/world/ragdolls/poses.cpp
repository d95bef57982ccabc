// Between a skeleton's pose and the poses of a ragdoll's bodies.
#include "protocol/validate.hpp"
#include "world/platform/float_mode.hpp"
#include "world/ragdolls/bone_tree.hpp"
#include "world/ragdolls/model.hpp"

namespace plinth {
namespace {

detail::Verdict check_pose(Pose& pose) {
  if (detail::Verdict problem = detail::check_vector(pose.position, schema::coordinate))
    return problem->within("position");
  if (detail::Verdict problem = detail::check_rotation(pose.rotation)) return problem->within("rotation");
  return {};
}

void check_count(std::size_t count, std::size_t wanted, const std::string& place, std::string_view item) {
  if (count == wanted) return;
  throw Error(place + ": must have one pose for each of the " + std::to_string(wanted) + " " + std::string(item) +
              ", got " + std::to_string(count));
}

Pose with_unit_rotation(const Pose& pose) { return {pose.position, normalized(pose.rotation)}; }

}  // namespace

std::vector<Pose> Ragdoll::Model::place_bones(const SkeletonPose& pose, std::string_view name) const {
  if (!pose.bones.empty()) check_count(pose.bones.size(), rest.size(), std::string(name) + ".bones", "bones");
  Pose placement = pose.placement;
  if (detail::Verdict problem = check_pose(placement)) problem->within("placement").raise(name);
  std::vector<Pose> placed(rest.size());
  for (const std::uint32_t bone : order) {
    Pose local = pose.bones.empty() ? rest[bone] : pose.bones[bone];
    if (detail::Verdict problem = check_pose(local)) problem->within(bone).within("bones").raise(name);
    placed[bone] = with_unit_rotation((parents[bone] == detail::no_bone ? placement : placed[parents[bone]]) * local);
  }
  return placed;
}

/// Merged bones and stretched ones move a joint in the animation. The bodies cannot follow that, so they take only the
/// rotations.
std::vector<Pose> Ragdoll::Model::place_bodies(const SkeletonPose& pose, std::string_view name) const {
  const std::vector<Pose> bones = place_bones(pose, name);
  std::vector<Pose> bodies;
  bodies.reserve(parts.size());
  for (const RagdollPart& part : parts) {
    Pose body = with_unit_rotation(bones[part.bone] * part.offset);
    if (!bodies.empty()) {
      body.position = bodies[part.parent] * *part.joint.connected_anchor - rotate(body.rotation, part.joint.anchor);
    }
    bodies.push_back(body);
  }
  return bodies;
}

std::vector<Pose> Ragdoll::to_bodies(const SkeletonPose& pose) const {
  const detail::StandardFloats floats;
  return model_->place_bodies(pose, "pose");
}

void Ragdoll::to_bones(std::span<const Pose> bodies, const Pose& placement, std::span<Pose> bones) const {
  const detail::StandardFloats floats;
  const Model& model = *model_;
  check_count(bodies.size(), model.parts.size(), "bodies", "parts");
  check_count(bones.size(), model.rest.size(), "pose.bones", "bones");
  for (std::size_t part = 0; part < bodies.size(); ++part) {
    Pose body = bodies[part];
    if (detail::Verdict problem = check_pose(body)) problem->within(part).raise("bodies");
  }
  const std::vector<Pose> animated = model.place_bones({placement, bones}, "pose");
  std::vector<Pose> placed = animated;
  for (const std::uint32_t bone : model.figure) {
    const std::uint32_t carrier = model.carriers[bone];
    const std::uint32_t index = *model.part_of[bone];
    const RagdollPart& part = model.parts[index];
    const Pose by_body = with_unit_rotation(with_unit_rotation(bodies[index]) * inverse(part.offset));
    placed[bone] =
        carrier == detail::no_bone ? by_body : placed[carrier] * (inverse(animated[carrier]) * animated[bone]);
    if (part.bone == bone) placed[bone].rotation = by_body.rotation;
  }
  for (const std::uint32_t bone : model.figure) {
    const std::uint32_t parent = model.parents[bone];
    const Pose above = parent == detail::no_bone ? with_unit_rotation(placement) : placed[parent];
    const Pose local = with_unit_rotation(inverse(above) * placed[bone]);
    if (parent == detail::no_bone || model.carriers[bone] != parent) {
      bones[bone] = local;
    } else if (model.parts[*model.part_of[bone]].bone == bone) {
      bones[bone].rotation = local.rotation;
    }
  }
}

void Ragdoll::read_pose(const World& world, const Pose& placement, std::span<Pose> bones) const {
  const detail::StandardFloats floats;
  std::vector<Pose> bodies;
  bodies.reserve(parts().size());
  for (const RagdollPart& part : parts()) {
    const BodyId id = body(static_cast<std::uint32_t>(bodies.size()));
    const BodyRow* row = world.row(id);
    if (row == nullptr && bodies.empty()) throw Error("ragdoll: body " + detail::to_text(id.value) + " has no row");
    // A limb that the game has taken away is as at rest.
    bodies.push_back(row != nullptr ? row->pose()
                                    : bodies[part.parent] * (inverse(parts()[part.parent].rest) * part.rest));
  }
  to_bones(bodies, placement, bones);
}

}  // namespace plinth
