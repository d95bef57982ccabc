#include <bit>

#include "capi/functions/core.hpp"
#include "capi/handles.hpp"
#include "protocol/reader.hpp"

namespace plinth::capi {
namespace {

/// What a `plinth_write_` function wrote, or the defaults for no bytes. Its values are not yet checked.
template <schema::Record T>
T record_from(const void* bytes, std::size_t size, const char* name) {
  detail::WireReader reader(array<const std::byte>(bytes, size, name));
  T record;
  if (reader.done()) return record;
  if (detail::Verdict problem = reader.read(record)) problem->raise(name);
  if (!reader.done()) throw Error(std::string(name) + ": holds more than one record");
  return record;
}

SkeletonPose pose_from(const plinth_skeleton_pose* pose) {
  if (pose == nullptr) return {};
  return {std::bit_cast<Pose>(pose->placement), array<const Pose>(pose->bones, pose->count, "bones")};
}

plinth_ragdoll* handle_of(const Ragdoll& ragdoll) {
  std::vector<BodyId> bodies(ragdoll.rest_pose().size());
  for (std::uint32_t bone = 0; bone < bodies.size(); ++bone) {
    if (const std::optional<std::uint32_t> part = ragdoll.part_of(bone)) bodies[bone] = ragdoll.body(*part);
  }
  return new plinth_ragdoll{ragdoll, std::move(bodies)};
}

/// Runs `change(const Ragdoll&, World&)` as the body of a C function.
template <class Change>
plinth_status with_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll, Change change) noexcept {
  return guarded([&] {
    World& target = need(world, "world").owned();
    change(need(ragdoll, "ragdoll").ragdoll, target);
  });
}

}  // namespace

std::vector<FittedPart> ragdoll_parts(const plinth_ragdoll& ragdoll) {
  std::vector<FittedPart> parts;
  for (const RagdollPart& part : ragdoll.ragdoll.parts()) {
    const BodyId body = ragdoll.ragdoll.body(static_cast<std::uint32_t>(parts.size()));
    parts.push_back(
        {part.bone, part.parent, body, part.offset, part.capsule.radius, part.capsule.half_height, part.mass});
  }
  return parts;
}

std::vector<Pose> ragdoll_to_bodies(const plinth_ragdoll& ragdoll, const Pose& placement,
                                    const std::vector<Pose>& bones) {
  return ragdoll.ragdoll.to_bodies({placement, bones});
}

std::vector<Pose> ragdoll_to_bones(const plinth_ragdoll& ragdoll, const std::vector<Pose>& bodies,
                                   const Pose& placement, std::vector<Pose> bones) {
  ragdoll.ragdoll.to_bones(bodies, placement, bones);
  return bones;
}

}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_ragdoll_create(const void* skeleton, size_t skeleton_size, const void* settings,
                                    size_t settings_size, uint32_t first_body, uint32_t first_joint,
                                    plinth_ragdoll** ragdoll) {
  return guarded([&] {
    plinth_ragdoll*& result = output(ragdoll, "ragdoll");
    const auto bones = record_from<plinth::Skeleton>(skeleton, skeleton_size, "skeleton");
    const auto fit = record_from<plinth::RagdollSettings>(settings, settings_size, "settings");
    result = handle_of(plinth::Ragdoll(bones, fit, {plinth::BodyId{first_body}, plinth::JointId{first_joint}}));
  });
}

plinth_status plinth_ragdoll_with_ids(const plinth_ragdoll* ragdoll, uint32_t first_body, uint32_t first_joint,
                                      plinth_ragdoll** other) {
  return guarded([&] {
    plinth_ragdoll*& result = output(other, "other");
    const plinth::RagdollIds ids{plinth::BodyId{first_body}, plinth::JointId{first_joint}};
    result = handle_of(need(ragdoll, "ragdoll").ragdoll.with_ids(ids));
  });
}

void plinth_ragdoll_destroy(plinth_ragdoll* ragdoll) { delete ragdoll; }

plinth_status plinth_ragdoll_bodies(const plinth_ragdoll* ragdoll, const uint32_t** ids, size_t* count) {
  return lend(ids, count, [&] { return std::span(need(ragdoll, "ragdoll").bodies); });
}

plinth_status plinth_ragdoll_rest_pose(const plinth_ragdoll* ragdoll, const plinth_pose** bones, size_t* count) {
  return lend(bones, count, [&] { return need(ragdoll, "ragdoll").ragdoll.rest_pose(); });
}

plinth_status plinth_world_add_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll,
                                       const plinth_skeleton_pose* pose, const plinth_skeleton_pose* before,
                                       float seconds) {
  return with_ragdoll(world, ragdoll, [&](const plinth::Ragdoll& figure, plinth::World& target) {
    if (before == nullptr) return figure.add(target, pose_from(pose));
    figure.add(target, pose_from(pose), pose_from(before), seconds);
  });
}

plinth_status plinth_world_set_ragdoll_pose(plinth_world* world, const plinth_ragdoll* ragdoll,
                                            const plinth_skeleton_pose* pose, const plinth_skeleton_pose* before,
                                            float seconds) {
  return with_ragdoll(world, ragdoll, [&](const plinth::Ragdoll& figure, plinth::World& target) {
    if (before == nullptr) return figure.set_pose(target, pose_from(pose));
    figure.set_pose(target, pose_from(pose), pose_from(before), seconds);
  });
}

plinth_status plinth_world_drive_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll,
                                         const plinth_skeleton_pose* pose, const void* drive, size_t drive_size) {
  return with_ragdoll(world, ragdoll, [&](const plinth::Ragdoll& figure, plinth::World& target) {
    figure.drive(target, pose_from(pose), record_from<plinth::RagdollDrive>(drive, drive_size, "drive"));
  });
}

plinth_status plinth_world_make_ragdoll_limp(plinth_world* world, const plinth_ragdoll* ragdoll) {
  return with_ragdoll(world, ragdoll, std::mem_fn(&plinth::Ragdoll::go_limp));
}

plinth_status plinth_world_remove_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll) {
  return with_ragdoll(world, ragdoll, std::mem_fn(&plinth::Ragdoll::remove));
}

plinth_status plinth_world_read_ragdoll_pose(const plinth_world* world, const plinth_ragdoll* ragdoll,
                                             const plinth_pose* placement, plinth_pose* bones, size_t count) {
  return guarded([&] {
    const plinth::World& source = need(world, "world").read();
    const plinth::Pose space = placement != nullptr ? std::bit_cast<plinth::Pose>(*placement) : plinth::Pose{};
    need(ragdoll, "ragdoll").ragdoll.read_pose(source, space, array<plinth::Pose>(bones, count, "bones"));
  });
}
