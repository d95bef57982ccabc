// The addon's ragdolls.
#include "calls.hpp"

namespace plinth::addon {
namespace {

/// A placement, and then the bones.
using Poses = std::span<plinth_pose>;

plinth_skeleton_pose skeleton_pose(Poses poses) {
  require(!poses.empty());
  return {poses[0], poses.data() + 1, poses.size() - 1};
}

plinth_ragdoll* create_ragdoll(Js js, Words skeleton, Words fit, std::uint32_t first_body, std::uint32_t first_joint) {
  return make<plinth_ragdoll, plinth_ragdoll_destroy>(js, plinth_ragdoll_create, skeleton.data(), skeleton.size_bytes(),
                                                      fit.data(), fit.size_bytes(), first_body, first_joint);
}

plinth_ragdoll* ragdoll_with_ids(Js js, plinth_ragdoll* ragdoll, std::uint32_t first_body, std::uint32_t first_joint) {
  return make<plinth_ragdoll, plinth_ragdoll_destroy>(js, plinth_ragdoll_with_ids, ragdoll, first_body, first_joint);
}

std::uint64_t ragdoll_bodies(Js, plinth_ragdoll* ragdoll, Words into) {
  return copy_out(borrow<std::uint32_t>(plinth_ragdoll_bodies, ragdoll), into);
}

std::uint64_t ragdoll_rest_pose(Js, plinth_ragdoll* ragdoll, Words into) {
  return copy_out(borrow<plinth_pose>(plinth_ragdoll_rest_pose, ragdoll), into);
}

/// `place` adds it or sets its pose.
template <auto place>
void place_ragdoll(Js, plinth_world* world, plinth_ragdoll* ragdoll, Poses pose, Poses before, double seconds) {
  const plinth_skeleton_pose now = skeleton_pose(pose);
  const plinth_skeleton_pose then = before.empty() ? now : skeleton_pose(before);
  check(place(world, ragdoll, &now, before.empty() ? nullptr : &then, static_cast<float>(seconds)));
}

void drive_ragdoll(Js, plinth_world* world, plinth_ragdoll* ragdoll, Poses pose, Words drive) {
  const plinth_skeleton_pose target = skeleton_pose(pose);
  check(plinth_world_drive_ragdoll(world, ragdoll, &target, drive.data(), drive.size_bytes()));
}

void make_ragdoll_limp(Js, plinth_world* world, plinth_ragdoll* ragdoll) {
  check(plinth_world_make_ragdoll_limp(world, ragdoll));
}

void remove_ragdoll(Js, plinth_world* world, plinth_ragdoll* ragdoll) {
  check(plinth_world_remove_ragdoll(world, ragdoll));
}

void read_ragdoll_pose(Js, plinth_world* world, plinth_ragdoll* ragdoll, Poses pose) {
  require(!pose.empty());
  check(plinth_world_read_ragdoll_pose(world, ragdoll, pose.data(), pose.data() + 1, pose.size() - 1));
}

}  // namespace

Methods ragdoll_methods() {
  return {
      method<create_ragdoll>("createRagdoll"),
      method<ragdoll_with_ids>("ragdollWithIds"),
      method<ragdoll_bodies>("ragdollBodies"),
      method<ragdoll_rest_pose>("ragdollRestPose"),
      method<place_ragdoll<plinth_world_add_ragdoll>>("addRagdoll"),
      method<place_ragdoll<plinth_world_set_ragdoll_pose>>("setRagdollPose"),
      method<drive_ragdoll>("driveRagdoll"),
      method<make_ragdoll_limp>("makeRagdollLimp"),
      method<remove_ragdoll>("removeRagdoll"),
      method<read_ragdoll_pose>("readRagdollPose"),
  };
}

}  // namespace plinth::addon
