#include "world/characters/rams.hpp"

namespace plinth::detail {

void Rams::before_solver(float seconds, float least) {
  rams_.clear();
  for (const Slot slot : bodies_.awake()) {
    const Body& body = bodies_[slot];
    if (body.type != BodyType::kinematic || body.is_sensor()) continue;
    const float rim_speed =
        length(body.linear_velocity) + length(body.angular_velocity) * 2 * length(half_size(body.bounds));
    if (rim_speed * seconds > least) rams_.push_back({slot, body.pose(), body.bounds});
  }
}

void Rams::after_solver(std::span<Character* const> characters, std::span<Plan> plans) const {
  for (const Ram& ram : rams_) {
    const Bounds path = merged(ram.bounds, bodies_[ram.slot].bounds);
    const Pose move = bodies_[ram.slot].pose() * inverse(ram.pose);
    bodies_.broad_phase().for_each_near(path, {Tree::characters}, [&](Slot near) {
      const Body& capsule = bodies_[near];
      if (!overlap(capsule.bounds, path)) return;
      const auto place = std::ranges::lower_bound(characters, capsule.traits.id, {}, &Character::id);
      const Character& character = **place;
      const Slot slot = ram.slot;
      const BodyRecord& record = bodies_.record(slot);
      const bool rides = character.state.grounded() && character.state.ground_body == record.id();
      if (rides || !record.filter().meets({character.settings.layer, character.settings.mask})) return;
      Plan& plan = plans[static_cast<std::size_t>(place - characters.begin())];
      const Vec3 travel = move * character.state.position - character.state.position;
      const float to_beat = plan.ram != no_slot ? length(plan.ram_travel - plan.carry) : character.state.radius;
      // Rams come in no fixed order, so the slot breaks a tie.
      if (std::pair(length(travel - plan.carry), slot) <= std::pair(to_beat, plan.ram)) return;
      plan.ram = slot;
      plan.ram_travel = travel;
    });
  }
}

}  // namespace plinth::detail
