#include "world/characters/fast_kinematics.hpp"

namespace plinth::detail {

void FastKinematics::before_solver(float seconds, float least) {
  starts_.clear();
  for (const Slot slot : bodies_.awake()) {
    const Body& body = bodies_[slot];
    if (body.type != BodyType::kinematic || body.is_sensor()) continue;
    const float rim_speed =
        length(body.linear_velocity) + length(body.angular_velocity) * 2 * length(half_size(body.bounds));
    if (rim_speed * seconds > least) starts_.push_back({slot, body.pose(), body.bounds});
  }
}

void FastKinematics::after_solver(std::span<Character* const> characters, std::span<StepPlan> plans) const {
  for (const Start& start : starts_) {
    const Bounds path = merged(start.bounds, bodies_[start.slot].bounds);
    const Pose move = bodies_[start.slot].pose() * inverse(start.pose);
    bodies_.broad_phase().for_each_near(path, {Tree::characters}, [&](Slot near) {
      const Body& capsule = bodies_[near];
      if (!overlap(capsule.bounds, path)) return;
      const auto place = std::ranges::lower_bound(characters, capsule.traits.id, {}, &Character::id);
      const Character& character = **place;
      const Slot slot = start.slot;
      const BodyRecord& record = bodies_.record(slot);
      const bool rides = character.state.grounded() && character.state.ground_body == record.id();
      if (rides || !record.filter().meets({character.settings.layer, character.settings.mask}) ||
          rules_.ignores(near, slot))
        return;
      StepPlan& plan = plans[static_cast<std::size_t>(place - characters.begin())];
      const Vec3 travel = move * character.state.position - character.state.position;
      const float to_beat =
          plan.fast_body != no_slot ? length(plan.fast_body_travel - plan.ground_travel) : character.state.radius;
      // Bodies come in no fixed order, so the slot breaks a tie.
      if (std::pair(length(travel - plan.ground_travel), slot) <= std::pair(to_beat, plan.fast_body)) return;
      plan.fast_body = slot;
      plan.fast_body_travel = travel;
    });
  }
}

}  // namespace plinth::detail
