#include "world/characters/walker.hpp"

namespace plinth::detail {
namespace {

/// m/s: the fastest that it rises or falls, which bounds the region that a step searches.
constexpr float terminal_speed = 1000;
/// The y of a face's normal. A rising character slides past a face that overhangs by less than 15 degrees, and stops at
/// one that overhangs more.
constexpr float overhang_normal_y = -0.26F;
/// More values of that y. A face that leans back by 3 degrees is `steep` ground, and one that leans back at all is
/// `unsupported`.
constexpr float steep_normal_y = 0.05F;
constexpr float unsupported_normal_y = 0.001F;

constexpr auto anything = [](const Obstacle&) { return true; };

}  // namespace

Walker::Walker(Character& character, MeshPatches& patches, Surroundings& surroundings, const WorldSettings& world)
    : character_(character),
      state_(character.state),
      patches_(patches),
      surroundings_(surroundings),
      mover_(surroundings, character),
      seconds_(1 / world.hz),
      gravity_(world.gravity.y * character.settings.gravity_scale) {}

void Walker::find_ground() {
  gather({});
  depenetrate(true);
  const MoveResult rest = state_.air_velocity.y <= 0 ? mover_.fall(at_, contact_margin, {}, true) : MoveResult{};
  if (rest.footing) {
    at_ = rest.at;
    stand_on(*rest.footing);
  }
  state_.position += at_;
}

Vec3 Walker::try_knockback(Vec3 travel) {
  knock_back(travel);
  return flat(at_);
}

void Walker::step(const StepPlan& plan, std::span<const Neighbour> neighbours) {
  elapsed_ = plan.bodies_moved ? seconds_ : 0;
  light_ground_ = plan.light_ground;
  neighbours_ = neighbours;
  platform_travel_ = plan.ground_travel;
  gather(plan.ground_travel);
  state_.grounded() ? move_with_ground(plan.ground_travel) : keep_up_with_platform();
  const Vec3 knockback = state_.knockback;
  if (plan.knockback_travel != Vec3{}) {
    knock_back(plan.knockback_travel);
    gather({});
  }
  if (knockback != Vec3{}) brake_knockback(plan.pressed);
  const float carried_to = at_.y;
  if (plan.fast_body != no_slot) sweep_fast_body(plan.fast_body, plan.fast_body_travel - at_);
  depenetrate(false);
  state_.pushed_velocity = pushed_travel_ / seconds_;
  const float lifted = std::max(0.0F, at_.y - carried_to);

  const float jump = std::exchange(state_.walk.y, 0.0F);
  // Of a launch off the ground and a jump that came after it, the faster counts.
  const float jump_lift = std::exchange(state_.jump_lift, 0.0F);
  if (std::exchange(state_.may_jump, 0) != 0 && jump > 0)
    state_.air_velocity.y = std::max(state_.air_velocity.y, jump + jump_lift);
  if (state_.grounded() && (jump > 0 || gravity_ > 0)) take_off(std::max(jump, 0.0F));
  const Vec3 wanted = state_.walk + state_.air_velocity + Vec3{0, gravity_ * seconds_, 0};
  const bool walks = state_.grounded();
  walks ? walk() : fly(lifted);
  if (!walks) state_.ground_velocity = {};

  const Vec3 start = state_.position;
  state_.position += at_;
  state_.velocity = (state_.position - start) / seconds_;
  wanted_velocity_ = wanted + state_.ground_velocity + knockback;
}

void Walker::list_disturbed(Array<Slot>& props) const {
  // m: any less is the rounding of a character that stands still.
  constexpr float least_move = 1e-4F;
  if (dot(at_, at_) <= least_move * least_move) return;
  const auto is_prop = [](const Obstacle& obstacle) { return obstacle.mobility == Mobility::dynamic; };
  surroundings_.for_each_contact({}, contact_margin, is_prop,
                                 [&](const CapsuleContact& contact) { props.push_back(contact.obstacle->slot); });
}

void Walker::gather(Vec3 carry, std::optional<Vec3> knockback) {
  const AddCharacter& settings = character_.settings;
  const float stride = length(flat(state_.walk + state_.air_velocity)) * seconds_;
  const float climb =
      (state_.air_velocity.y + std::max(state_.walk.y, 0.0F) + std::max(state_.ground_velocity.y, 0.0F)) * seconds_;
  const float pull = std::fabs(gravity_) * seconds_ * seconds_;
  const float drop = std::max(0.0F, -state_.air_velocity.y * seconds_) + pull;
  // Sliding down a steep face goes sideways too.
  const float side = state_.radius + gather_margin + stride + drop / 2;
  const float half = state_.half_height + state_.radius + 3 * skin;
  const float lift = mover_.lift_for(std::max(stride, gather_margin)) + stride + state_.radius;
  const float snap = std::max(settings.snap_down, settings.step_height) + 2 * stride;
  const JPH::Vec3 from = to_jolt(at_);
  const JPH::Vec3 to = to_jolt(at_ + carry);
  surroundings_.gather(character_, patches_,
                       {from_jolt(JPH::Vec3::sMin(from, to)) - Vec3{side, half + snap + drop, side},
                        from_jolt(JPH::Vec3::sMax(from, to)) +
                            Vec3{side, half + lift + std::max(climb, 0.0F) + pull + gather_margin, side}},
                       {.elapsed = elapsed_, .knockback = knockback});
  if (knockback) return;
  for (const Neighbour& other : neighbours_) {
    // One that is in the air above the same platform will keep up with it.
    const Vec3 heading = normalized(other.air_travel);
    const float shared = std::clamp(dot(platform_travel_, heading), 0.0F, length(other.air_travel));
    surroundings_.add(*other.character, other.place + heading * shared);
  }
}

const CharacterMotion& Walker::neighbour(const Obstacle& obstacle) const {
  const auto slot = [](const Neighbour& other) { return other.character->slot; };
  return std::ranges::find(neighbours_, obstacle.slot, slot)->character->state;
}

Vec3 Walker::velocity_of(const Obstacle& obstacle, Vec3 point) const {
  if (obstacle.mobility != Mobility::character) return surroundings_.velocity_of(obstacle, point);
  const CharacterMotion& other = neighbour(obstacle);
  return other.grounded() ? other.ground_velocity : other.air_velocity;
}

void Walker::take_off(float vertical_speed) {
  const float ground_rise = light_ground_ ? 0 : state_.ground_velocity.y;
  state_.air_velocity = flat(state_.ground_velocity) +
                        Vec3{0, vertical_speed + (vertical_speed > 0 ? std::max(ground_rise, 0.0F) : ground_rise), 0};
  state_.set_ground(Ground::air);
}

void Walker::stand_on(const Footing& footing) {
  // Landing in a groove does not reset the climb, or hopping would take it all the way up.
  if (state_.grounded() || !footing.wedged) state_.groove_climb = footing.groove_climb;
  if (!state_.grounded()) {
    state_.free_velocity = state_.air_velocity;
    state_.air_velocity = {};
  }
  state_.set_ground(Ground::ground, footing.obstacle->traits.id, footing.normal);
  state_.foothold = footing.point - at_;
  state_.wedged = footing.wedged ? 1 : 0;
}

MoveResult Walker::advance(Vec3 travel) {
  const MoveResult result =
      state_.grounded() ? mover_.walk(at_, footing_under(at_), travel) : mover_.slide(at_, travel, FLT_MAX);
  at_ = result.at;
  if (result.footing) {
    stand_on(*result.footing);
  } else if (state_.grounded()) {
    take_off(0);
  }
  return result;
}

void Walker::walk() {
  // Strides of half a radius, so that stairs are climbed and descended one at a time at any speed.
  const int strides = stride_count(length(state_.walk) * seconds_, 0.5F * state_.radius);
  const Vec3 travel = state_.walk * (seconds_ / static_cast<float>(strides));
  for (int i = 0; i < strides; ++i) {
    const MoveResult result = advance(travel);
    for (const CapsuleContact& wall : result.met())
      note_push(wall, normalized(-flat(wall.normal)), state_.walk + state_.ground_velocity);
  }
}

void Walker::fly(float lifted) {
  // The ground that it jumps from, or the platform that it flies above, has already taken it part of the way.
  const Vec3 sideways = state_.walk + flat(state_.air_velocity - state_.ground_velocity);
  const MoveResult stride = mover_.slide(at_, sideways * seconds_, FLT_MAX);
  at_ = stride.at;
  for (const CapsuleContact& wall : stride.met()) {
    const Vec3 into = normalized(-flat(wall.normal));
    note_push(wall, into, state_.walk + state_.air_velocity);
    const float retreat = std::max(0.0F, dot(velocity_of(*wall.obstacle, wall.point), into));
    state_.air_velocity -= into * std::max(0.0F, dot(state_.air_velocity, into) - retreat);
  }

  const float speed_before = state_.air_velocity.y;
  state_.air_velocity.y = std::clamp(speed_before + gravity_ * seconds_, -terminal_speed, terminal_speed);
  float rise = ((speed_before + state_.air_velocity.y) / 2 - std::max(state_.ground_velocity.y, 0.0F)) * seconds_;
  // A fast lift, which moves first, has already done that much of the rising.
  const bool overtaken = rise > 0 && lifted >= rise;
  if (rise > 0) rise = overtaken ? -skin : rise - lifted;
  std::optional<CapsuleContact> slope;
  if (rise > 0) {
    const std::optional<CapsuleContact> ceiling = surroundings_.sweep(at_, {0, rise, 0});
    if (ceiling && ceiling->normal.y > overhang_normal_y) {
      sweep_and_slide({0, rise, 0}, anything);
    } else {
      at_.y += rise * (ceiling ? ceiling->fraction : 1);
      if (ceiling) {
        note_push(*ceiling, {0, 1, 0}, state_.air_velocity);
        const float retreat = velocity_of(*ceiling->obstacle, ceiling->point).y;
        state_.air_velocity.y = std::max(0.0F, std::min(state_.air_velocity.y, retreat));
      }
    }
  } else if (overtaken || (state_.air_velocity.y <= 0 && rise < 0)) {
    const MoveResult fall = mover_.fall(at_, -rise, sideways, false);
    at_ = fall.at;
    if (fall.footing) {
      stand_on(*fall.footing);
      return;
    }
    slope = fall.slope;
  }
  if (!slope && stride.wall_count > 0) slope = stride.walls[0];
  if (slope && slope->normal.y > steep_normal_y) {
    state_.set_ground(Ground::steep, slope->obstacle->traits.id, slope->normal);
  } else {
    state_.set_ground(slope && slope->normal.y > unsupported_normal_y ? Ground::unsupported : Ground::air);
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
