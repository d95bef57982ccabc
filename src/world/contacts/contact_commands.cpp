// The handlers of the commands that say which bodies collide, and which sleep.
#include "world/bodies/body_commands.hpp"
#include "world/collision/solid_overlap.hpp"

namespace plinth::detail {
namespace {

/// Puts a dynamic body to sleep, with every awake body that is connected to it through contacts, joints and wheels.
void put_island_to_sleep(Simulation& world, Slot first) {
  Bodies& bodies = world.bodies;
  world.joints.update_links();
  Array<Slot> island;
  const auto take = [&](Slot slot) {
    if (!bodies.is_awake(slot)) return;
    bodies.stop(slot);
    world.vehicles.stop(slot);
    island.push_back(slot);
  };
  take(first);
  // The contacts date from the last step, and commands may have added or moved bodies since, so the shapes are tested.
  Array<Slot> touching;
  while (!island.empty()) {
    const Slot slot = island.back();
    island.pop_back();
    world.pair_rules.for_each_linked(slot, take);
    const Body& body = bodies[slot];
    if (body.is_sensor()) continue;
    const Bounds reach = expanded(body.bounds, neighbour_margin);
    touching.clear();
    bodies.broad_phase().for_each_near(reach, {Tree::moving}, [&](Slot near) {
      const Body& other = bodies[near];
      if (other.awake != 0 && other.is_dynamic() && overlap(reach, other.bounds) &&
          world.pair_rules.collide(slot, near) && solids_overlap(other, body, neighbour_margin)) {
        touching.push_back(near);
      }
    });
    std::ranges::for_each(touching, take);
  }
}

}  // namespace

Verdict handle(Simulation& world, const SetPairCollision& command) {
  Slot a = no_slot;
  Slot b = no_slot;
  if (Verdict problem = world.bodies.find(command.a, "a", a)) return problem;
  if (Verdict problem = world.bodies.find(command.b, "b", b)) return problem;
  if (a == b) return Problem{"b", "must be another body than a"};
  if (!world.pair_rules.set_ignored(a, b, !command.collide)) return {};
  ++world.revision;
  for (const Slot slot : {a, b}) {
    if (world.bodies[slot].is_dynamic()) world.bodies.wake(slot);
    if (world.bodies[slot].is_sensor()) world.sensors.mark_changed(slot);
  }
  return {};
}

Verdict handle(Simulation& world, const SetBodyAwake& command) {
  Slot slot = no_slot;
  if (Verdict problem = find_rigid(world, command.id, {BodyType::dynamic}, "only dynamic bodies sleep", slot)) {
    return problem;
  }
  if (command.awake) {
    world.bodies.wake(slot);
    return {};
  }
  put_island_to_sleep(world, slot);
  return {};
}

}  // namespace plinth::detail
