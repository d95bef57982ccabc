#include "world/characters/pushes.hpp"

#include "world/digest.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

void Pushes::reserve(std::size_t count) {
  keep_room(motors_, count);
  keep_room(pending_, count);
  keep_room(solved_, count);
}

void Pushes::before_change(Slot slot, BodyChange change) {
  if (change == BodyChange::edited || change == BodyChange::enabled) return;
  const BodyId id = bodies_.record(slot).id();
  std::erase_if(pending_,
                [&](const Pending& push) { return push.prop == id || push.character == id || push.brace == id; });
}

void Pushes::before_solver() {
  const auto can_move = [&](Slot slot) {
    return slot != no_slot && bodies_[slot].is_dynamic() && bodies_[slot].awake != 0;
  };
  solved_.clear();
  motors_.clear();
  for (const Pending& push : pending_) {
    const Slot prop = bodies_.find(push.prop);
    const Slot brace = push.brace ? bodies_.find(push.brace) : no_slot;
    if (!can_move(prop) || (push.brace && !can_move(brace)) || prop == brace) continue;
    motors_.push_back({prop, brace, push.arm, push.direction, push.speed, push.force, push.last_force});
    solved_.push_back(push);
    Body& body = bodies_.edit(prop);
    const Vec3 ground = push.brace ? bodies_[brace].linear_velocity : Vec3{};
    body.push_speed = std::max(body.push_speed, push.speed - dot(body.linear_velocity - ground, push.direction));
  }
  pending_.clear();
}

void Pushes::after_solver() {
  for (const PushMotor& motor : motors_) bodies_.edit(motor.body).push_speed = 0;
}

void Pushes::add(const Character& character, std::span<const Push> pushes) {
  const auto count = std::ranges::find(pushes, no_slot, &Push::slot) - pushes.begin();
  if (count == 0 || character.settings.push_force == 0) return;
  const Slot ground = character.state.grounded() ? bodies_.find(character.state.ground_body) : no_slot;
  const bool braced =
      ground != no_slot && bodies_[ground].is_dynamic() && !is_light_ground(bodies_.record(ground), character);
  for (const Push& push : pushes.first(static_cast<std::size_t>(count))) {
    const float speed = push.speed - (braced ? dot(character.state.ground_velocity, push.direction) : 0);
    // A push on the body that it stands on is cancelled by its feet.
    if (speed <= 0 || push.slot == ground) continue;
    const Body& prop = bodies_[push.slot];
    const Vec3 center = prop.center;
    Vec3 point = push.point;
    // It pushes as near to the height of the centre of mass as it can reach, so as not to topple the prop.
    const float half = character.state.half_height + character.state.radius;
    const float middle = character.state.position.y;
    if (push.direction.y == 0) point.y = std::clamp(center.y, middle - half, middle + half);
    // The share of its speed at which the prop is driven. At 1, the contact would open on every other step.
    constexpr float speed_share = 0.98F;
    Pending next{.arm = point - center,
                 .direction = push.direction,
                 .speed = std::min(speed_share * speed, top_speed),
                 .force = character.settings.push_force / static_cast<float>(count),
                 .character = character.id(),
                 .prop = prop.traits.id,
                 .brace = braced ? character.state.ground_body : BodyId{}};
    for (const Pending& last : std::ranges::equal_range(solved_, character.id(), {}, &Pending::character)) {
      if (last.prop == next.prop) next.last_force = motors_[static_cast<std::size_t>(&last - solved_.data())].force;
    }
    pending_.push_back(next);
    bodies_.wake(push.slot);
    if (braced) bodies_.wake(ground);
  }
}

void Pushes::save(SavedState& state) { state.pushes = pending_; }

void Pushes::restore(const SavedState& state) { pending_ = state.pushes; }

std::uint64_t Pushes::digest() {
  std::uint64_t digest = 0;
  for (const Pending& push : pending_) digest = digest_record(push, scratch_, digest);
  return digest;
}

}  // namespace plinth::detail
