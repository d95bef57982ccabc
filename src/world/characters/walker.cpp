#include "world/characters/walker.hpp"

namespace plinth::detail {
namespace {

/// m/s
constexpr float terminal_speed = 1000;

constexpr auto anything = [](const Obstacle&) { return true; };

}  // namespace

Walker::Walker(Character& character, MeshPatches& patches, Surroundings& surroundings, const WorldSettings& world)
    : character_(character),
      state_(character.state),
      patches_(patches),
      surroundings_(surroundings),
      gait_(surroundings, character),
      seconds_(1 / world.hz),
      gravity_(world.gravity.y * character.settings.gravity_scale) {}

void Walker::find_ground() {
  gather({});
  get_clear(true);
  const Stride rest = state_.flight.y <= 0 ? gait_.fall(at_, contact_margin, {}, true) : Stride{};
  if (rest.footing) {
    at_ = rest.at;
    stand_on(*rest.footing);
  }
  state_.position += at_;
}

void Walker::step(const Plan& plan, std::span<const Neighbour> neighbours, const OpenPairs& pairs, Sightings& sightings,
                  std::vector<Slot>& woken) {
  loose_ground_ = plan.loose_ground;
  neighbours_ = neighbours;
  conveyed_ = plan.carry;
  gather(plan.carry);
  state_.grounded() ? ride(plan.carry) : keep_pace();
  const float carried_to = at_.y;
  if (plan.ram != no_slot) meet_ram(plan.ram, plan.ram_travel - at_);
  get_clear(false);
  state_.shoved = shoved_ / seconds_;
  const float lifted = std::max(0.0F, at_.y - carried_to);

  const float jump = std::exchange(state_.walk.y, 0.0F);
  // Of a launch off the ground and a jump that came after it, the faster counts.
  const float jump_lift = std::exchange(state_.jump_lift, 0.0F);
  if (std::exchange(state_.may_jump, 0) != 0 && jump > 0) state_.flight.y = std::max(state_.flight.y, jump + jump_lift);
  if (state_.grounded() && (jump > 0 || gravity_ > 0)) take_off(std::max(jump, 0.0F));
  const Vec3 wanted = state_.walk + state_.flight + Vec3{0, gravity_ * seconds_, 0};
  const bool carried = state_.grounded();
  carried ? walk() : fly(lifted);
  if (!carried) state_.carried = {};

  const Vec3 start = state_.position;
  state_.position += at_;
  state_.velocity = (state_.position - start) / seconds_;
  report(wanted + state_.carried, pairs, sightings.samples);
  if (dot(at_, at_) > 1e-8F) {
    const auto is_prop = [](const Obstacle& obstacle) { return obstacle.mobility == Mobility::dynamic; };
    // What leant on it, and what it stood on.
    surroundings_.for_each_contact({}, contact_margin, is_prop,
                                   [&](const CapsuleContact& contact) { woken.push_back(contact.obstacle->slot); });
  }
}

void Walker::gather(Vec3 carry) {
  const AddCharacter& settings = character_.settings;
  const float stride = length(flat(state_.walk + state_.flight)) * seconds_;
  const float climb = (state_.flight.y + std::max(state_.walk.y, 0.0F) + std::max(state_.carried.y, 0.0F)) * seconds_;
  const float pull = std::fabs(gravity_) * seconds_ * seconds_;
  const float drop = std::max(0.0F, -state_.flight.y * seconds_) + pull;
  // Sliding down a steep face goes sideways too.
  const float side = state_.radius + gather_margin + stride + drop / 2;
  const float half = state_.half_height + state_.radius + 3 * skin;
  const float lift = gait_.lift_for(std::max(stride, gather_margin)) + stride + state_.radius;
  const float snap = std::max(settings.snap_down, settings.step_height) + 2 * stride;
  const JPH::Vec3 from = to_jolt(at_);
  const JPH::Vec3 to = to_jolt(at_ + carry);
  surroundings_.gather(character_, patches_,
                       {from_jolt(JPH::Vec3::sMin(from, to)) - Vec3{side, half + snap + drop, side},
                        from_jolt(JPH::Vec3::sMax(from, to)) +
                            Vec3{side, half + lift + std::max(climb, 0.0F) + pull + gather_margin, side}});
  for (const Neighbour& other : neighbours_) {
    // One that is in the air above the same vehicle will keep up with it.
    const Vec3 heading = normalized(other.glide);
    const float shared = std::clamp(dot(conveyed_, heading), 0.0F, length(other.glide));
    surroundings_.add(*other.character, other.place + heading * shared);
  }
}

const CharacterState& Walker::neighbour(const Obstacle& obstacle) const {
  const auto slot = [](const Neighbour& other) { return other.character->slot; };
  return std::ranges::find(neighbours_, obstacle.slot, slot)->character->state;
}

Vec3 Walker::velocity_of(const Obstacle& obstacle, Vec3 point) const {
  if (obstacle.mobility != Mobility::character) return surroundings_.velocity_of(obstacle, point);
  const CharacterState& other = neighbour(obstacle);
  return other.grounded() ? other.carried : other.flight;
}

void Walker::take_off(float vertical_speed) {
  const float lent = loose_ground_ ? 0 : state_.carried.y;
  state_.flight =
      flat(state_.carried) + Vec3{0, vertical_speed + (vertical_speed > 0 ? std::max(lent, 0.0F) : lent), 0};
  state_.set_ground(Ground::air);
}

void Walker::stand_on(const Footing& footing) {
  // A hop from one place in a groove to another earns no new climb.
  if (state_.grounded() || !footing.wedged) state_.scrambled = footing.scrambled;
  if (!state_.grounded()) {
    state_.coasting = state_.flight;
    state_.flight = {};
  }
  state_.set_ground(Ground::ground, footing.obstacle->traits.id, footing.normal);
  state_.foothold = footing.point - at_;
  state_.wedged = footing.wedged ? 1 : 0;
}

void Walker::walk() {
  // Short strides, so that stairs are climbed and descended one at a time at any speed.
  const float distance = length(state_.walk) * seconds_;
  const int strides = static_cast<int>(std::clamp(std::ceil(distance / (0.5F * state_.radius)), 1.0F, 32.0F));
  const Vec3 travel = state_.walk * (seconds_ / static_cast<float>(strides));
  for (int i = 0; i < strides; ++i) {
    const Stride stride =
        state_.grounded() ? gait_.walk(at_, footing_under(at_), travel) : gait_.slide(at_, travel, FLT_MAX);
    at_ = stride.at;
    for (const CapsuleContact& wall : stride.met())
      note_push(wall, normalized(-flat(wall.normal)), state_.walk + state_.carried);
    if (stride.footing) {
      stand_on(*stride.footing);
    } else if (state_.grounded()) {
      take_off(0);
    }
  }
}

void Walker::fly(float lifted) {
  // The ground that it jumps from, or the vehicle that it flies in, has already taken it part of the way.
  const Vec3 sideways = state_.walk + flat(state_.flight - state_.carried);
  const Stride stride = gait_.slide(at_, sideways * seconds_, FLT_MAX);
  at_ = stride.at;
  for (const CapsuleContact& wall : stride.met()) {
    const Vec3 into = normalized(-flat(wall.normal));
    note_push(wall, into, state_.walk + state_.flight);
    const float retreat = std::max(0.0F, dot(velocity_of(*wall.obstacle, wall.point), into));
    state_.flight -= into * std::max(0.0F, dot(state_.flight, into) - retreat);
  }

  const float speed_before = state_.flight.y;
  state_.flight.y = std::clamp(speed_before + gravity_ * seconds_, -terminal_speed, terminal_speed);
  float rise = ((speed_before + state_.flight.y) / 2 - std::max(state_.carried.y, 0.0F)) * seconds_;
  // A fast lift, which moves first, has already done that much of the rising.
  const bool overtaken = rise > 0 && lifted >= rise;
  if (rise > 0) rise = overtaken ? -skin : rise - lifted;
  std::optional<CapsuleContact> slope;
  if (rise > 0) {
    // Only a wall that barely leans over it is slid past.
    const std::optional<CapsuleContact> ceiling = surroundings_.sweep(at_, {0, rise, 0});
    if (ceiling && ceiling->normal.y > -0.26F) {
      shove({0, rise, 0}, anything);
    } else {
      at_.y += rise * (ceiling ? ceiling->fraction : 1);
      if (ceiling) {
        note_push(*ceiling, {0, 1, 0}, state_.flight);
        const float retreat = velocity_of(*ceiling->obstacle, ceiling->point).y;
        state_.flight.y = std::max(0.0F, std::min(state_.flight.y, retreat));
      }
    }
  } else if (overtaken || (state_.flight.y <= 0 && rise < 0)) {
    const Stride fall = gait_.fall(at_, -rise, sideways, false);
    at_ = fall.at;
    if (fall.footing) {
      stand_on(*fall.footing);
      return;
    }
    slope = fall.slope;
  }
  if (!slope && stride.wall_count > 0) slope = stride.walls[0];
  if (slope && slope->normal.y > 0.05F) {
    state_.set_ground(Ground::steep, slope->obstacle->traits.id, slope->normal);
  } else {
    state_.set_ground(slope && slope->normal.y > 0.001F ? Ground::unsupported : Ground::air);
  }
}

void Walker::note_push(const CapsuleContact& contact, Vec3 direction, Vec3 velocity) {
  if (contact.obstacle->mobility != Mobility::dynamic) return;
  const auto place = std::ranges::find_if(
      pushes_, [&](const Push& push) { return push.slot == no_slot || push.slot == contact.obstacle->slot; });
  if (place == pushes_.end()) return;
  *place = {contact.obstacle->slot, state_.position + contact.point, direction, dot(velocity, direction)};
}

}  // namespace plinth::detail
