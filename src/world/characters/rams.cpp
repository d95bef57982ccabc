#include "world/characters/rams.hpp"

namespace plinth::detail {

void Rams::before_solver(float seconds, float least) {
  rams_.clear();
  for (const JPH::BodyID id : solver_.awake()) {
    const JPH::Body& body = bodies_.body(id);
    if (!body.IsKinematic() || body.IsSensor()) continue;
    const JPH::AABox& bounds = body.GetWorldSpaceBounds();
    const float rim_speed =
        body.GetLinearVelocity().Length() + body.GetAngularVelocity().Length() * bounds.GetSize().Length();
    if (rim_speed * seconds > least) rams_.push_back({&body, pose_of(body), bounds});
  }
}

void Rams::after_solver(std::span<Character* const> characters, std::span<Plan> plans) const {
  for (const Ram& ram : rams_) {
    JPH::AABox swept = ram.bounds;
    swept.Encapsulate(ram.body->GetWorldSpaceBounds());
    const Pose move = pose_of(*ram.body) * inverse(ram.pose);
    solver_.for_each_near(swept, {Tree::characters}, [&](JPH::BodyID id) {
      const JPH::Body& capsule = bodies_.body(id);
      if (!capsule.GetWorldSpaceBounds().Overlaps(swept)) return;
      const auto place = std::ranges::lower_bound(characters, BodyTraits::of(capsule).id, {}, &Character::id);
      const Character& character = **place;
      const Slot slot = slot_of(*ram.body);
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
