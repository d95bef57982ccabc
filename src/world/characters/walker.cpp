#include "world/characters/walker.hpp"

namespace plinth::detail {
namespace {

/// m: a gap that still counts as touching.
constexpr float contact_margin = 0.02F;
/// m/s
constexpr float terminal_speed = 1000;
/// m/s at which it steps out of a prop or another character.
constexpr float yield_speed = 1.5F;
/// m that the surroundings reach beyond the planned move.
constexpr float gather_margin = 0.15F;

constexpr auto anything = [](const Obstacle&) { return true; };

bool is_level(const Obstacle& obstacle) {
  return obstacle.mobility == Mobility::fixed || obstacle.mobility == Mobility::kinematic;
}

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
  gather({}, {});
  get_clear({});
  const Stride rest = state_.flight.y <= 0 ? gait_.fall(at_, contact_margin, {}, true) : Stride{};
  if (rest.footing) {
    at_ = rest.at;
    stand_on(*rest.footing);
  }
  state_.position += at_;
}

void Walker::step(const Plan& plan, std::span<const Neighbour> neighbours, Sightings& sightings,
                  std::vector<Slot>& woken) {
  loose_ground_ = plan.loose_ground;
  gather(plan.carry, neighbours);
  ride(plan.carry);
  const float carried_to = at_.y;
  if (plan.ram != no_slot) meet_ram(plan, neighbours);
  get_clear(neighbours);
  const float lifted = std::max(0.0F, at_.y - carried_to);

  const float jump = std::exchange(state_.walk.y, 0.0F);
  if (state_.grounded() && (jump > 0 || gravity_ > 0)) take_off(std::max(jump, 0.0F));
  const Vec3 wanted = state_.walk + state_.flight + Vec3{0, gravity_ * seconds_, 0};
  const bool carried = state_.grounded();
  carried ? walk() : fly(lifted);
  if (!carried) state_.carried = {};

  const Vec3 start = state_.position;
  state_.position += at_;
  state_.velocity = (state_.position - start) / seconds_;
  report(wanted + state_.carried, sightings.samples);
  if (dot(at_, at_) > 1e-8F) {
    const auto is_prop = [](const Obstacle& obstacle) { return obstacle.mobility == Mobility::dynamic; };
    // What leant on it, and what it stood on.
    surroundings_.for_each_contact({}, contact_margin, is_prop,
                                   [&](const Contact& contact) { woken.push_back(contact.obstacle->slot); });
  }
}

void Walker::gather(Vec3 carry, std::span<const Neighbour> neighbours) {
  const AddCharacter& settings = character_.settings;
  const float stride = length(flat(state_.walk + state_.flight)) * seconds_;
  const float climb = (state_.flight.y + std::max(state_.walk.y, 0.0F) + std::max(state_.carried.y, 0.0F)) * seconds_;
  const float pull = std::fabs(gravity_) * seconds_ * seconds_;
  const float drop = std::max(0.0F, -state_.flight.y * seconds_) + pull;
  // Sliding down a steep face goes sideways too.
  const float side = state_.radius + gather_margin + stride + drop / 2;
  const float half = state_.half_height + state_.radius + 3 * skin;
  const float lift = stride > 0 ? gait_.lift_for(stride) + stride + state_.radius : 0;
  const float snap = std::max(settings.snap_down, settings.step_height) + 2 * stride;
  const JPH::Vec3 from = to_jolt(at_);
  const JPH::Vec3 to = to_jolt(at_ + carry);
  surroundings_.gather(character_, patches_,
                       {from_jolt(JPH::Vec3::sMin(from, to)) - Vec3{side, half + snap + drop, side},
                        from_jolt(JPH::Vec3::sMax(from, to)) +
                            Vec3{side, half + lift + std::max(climb, 0.0F) + pull + gather_margin, side}});
  for (const Neighbour& other : neighbours) surroundings_.add(*other.character, other.place);
}

/// Moves in three dimensions, sliding along what `wanted` admits.
template <class Wanted>
void Walker::shove(Vec3 travel, Wanted wanted) {
  for (int i = 0; i < 4 && dot(travel, travel) > 1e-12F; ++i) {
    const std::optional<Contact> hit = surroundings_.sweep(at_, travel, wanted);
    at_ += travel * (hit ? hit->fraction : 1);
    if (!hit) return;
    travel = travel * (1 - hit->fraction);
    travel -= hit->normal * dot(travel, hit->normal);
  }
}

/// Whatever moves may be riding too, so only the level can scrape it off.
void Walker::ride(Vec3 carry) {
  shove(carry, [&](const Obstacle& obstacle) {
    return obstacle.mobility == Mobility::fixed && obstacle.traits.id != state_.ground_body;
  });
  state_.carried = at_ / seconds_;
}

/// Seen from the ram, it is the character that came flying, so one sweep finds where they met.
void Walker::meet_ram(const Plan& plan, std::span<const Neighbour> neighbours) {
  const Vec3 travel = plan.ram_travel;
  gather(travel, {});
  const auto is_ram = [&](const Obstacle& obstacle) { return obstacle.slot == plan.ram; };
  if (const std::optional<Contact> hit = surroundings_.sweep(at_ + travel, -travel, is_ram)) {
    const Vec3 push = hit->normal * (dot(travel, hit->normal) * (1 - hit->fraction));
    gather(push, {});
    shove(push, [&](const Obstacle& other) { return is_level(other) && !is_ram(other); });
  }
  gather({}, neighbours);
}

/// Goes a little way at a time, so that it never leaves the surroundings that it knows.
void Walker::get_clear(std::span<const Neighbour> neighbours) {
  constexpr int most_rounds = 16;
  for (int i = 0; i < most_rounds; ++i) {
    const Vec3 before = at_;
    separate();
    if (length(at_ - before) <= gather_margin / 2) return;
    gather({}, neighbours);
  }
}

/// Gets out of what has moved into it, never through the level, and then out of the level itself.
void Walker::separate() {
  constexpr float tolerance = 1e-4F;
  // The solver lets any prop sink in this far, and moves a light one out by itself unless it is being crushed.
  constexpr float prop_tolerance = 0.04F;
  const auto way_out = [&](const Contact& contact, float depth) {
    return gait_.walkable(contact.normal) ? Vec3{0, depth / contact.normal.y, 0} : contact.normal * depth;
  };
  const Vec3 start = at_;
  float yielded = 0;
  const auto moves = [](const Obstacle& obstacle) { return obstacle.mobility != Mobility::fixed; };
  for (const Obstacle& obstacle : surroundings_.obstacles()) {
    const std::optional<Contact> contact =
        moves(obstacle) ? surroundings_.touch(obstacle, at_, -tolerance) : std::nullopt;
    if (!contact) continue;
    float depth = -contact->gap;
    Vec3 push = way_out(*contact, depth);
    if (!is_level(obstacle) && !gait_.walkable(contact->normal)) {
      depth -= obstacle.light ? state_.radius / 2 : obstacle.mobility == Mobility::dynamic ? prop_tolerance : skin;
      depth = std::clamp(depth, 0.0F, yield_speed * seconds_ - yielded);
      yielded = std::min(yielded + depth, yield_speed * seconds_);
      push = normalized(flat(contact->normal)) * depth;
    }
    const float leeway = std::max(0.0F, gather_margin - skin - length(at_ - start));
    if (length(push) > leeway) push = normalized(push) * leeway;
    shove(push, [&](const Obstacle& other) { return is_level(other) && other.slot != obstacle.slot; });
  }
  for (int i = 0; i < 6; ++i) {
    std::optional<Contact> deepest;
    surroundings_.for_each_contact(at_, -tolerance, std::not_fn(moves), [&](const Contact& contact) {
      if (!deepest || contact.gap < deepest->gap) deepest = contact;
    });
    if (!deepest) return;
    shove(way_out(*deepest, -deepest->gap), [&](const Obstacle& other) {
      // Only what it is not already in: between two things that it overlaps, it must be free to pick a way.
      return is_level(other) && !surroundings_.touch(other, at_, -tolerance);
    });
  }
}

void Walker::take_off(float vertical_speed) {
  const float lent = loose_ground_ ? 0 : state_.carried.y;
  state_.flight =
      flat(state_.carried) + Vec3{0, vertical_speed + (vertical_speed > 0 ? std::max(lent, 0.0F) : lent), 0};
  state_.set_ground(Ground::air);
}

void Walker::stand_on(const Footing& footing) {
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
    const Footing footing{nullptr, at_ + state_.foothold, state_.floor_normal, state_.wedged != 0};
    const Stride stride = state_.grounded() ? gait_.walk(at_, footing, travel) : gait_.slide(at_, travel, FLT_MAX);
    at_ = stride.at;
    for (const Contact& wall : stride.met())
      note_push(wall, normalized(-flat(wall.normal)), state_.walk + state_.carried);
    if (stride.footing) {
      stand_on(*stride.footing);
    } else if (state_.grounded()) {
      take_off(0);
    }
  }
}

void Walker::fly(float lifted) {
  // On the step of a jump, the ground has already carried it.
  const Vec3 sideways = state_.walk + flat(state_.flight - state_.carried);
  const Stride stride = gait_.slide(at_, sideways * seconds_, FLT_MAX);
  at_ = stride.at;
  for (const Contact& wall : stride.met()) {
    const Vec3 into = normalized(-flat(wall.normal));
    note_push(wall, into, state_.walk + state_.flight);
    state_.flight -= into * std::max(0.0F, dot(state_.flight, into));
  }

  const float speed_before = state_.flight.y;
  state_.flight.y = std::clamp(speed_before + gravity_ * seconds_, -terminal_speed, terminal_speed);
  float rise = ((speed_before + state_.flight.y) / 2 - std::max(state_.carried.y, 0.0F)) * seconds_;
  // A fast lift, which moves first, has already done that much of the rising.
  if (rise > 0) rise = std::max(0.0F, rise - lifted);
  std::optional<Contact> slope;
  if (rise > 0) {
    // Only a wall that barely leans over it is slid past.
    const std::optional<Contact> ceiling = surroundings_.sweep(at_, {0, rise, 0});
    if (ceiling && ceiling->normal.y > -0.26F) {
      shove({0, rise, 0}, anything);
    } else {
      at_.y += rise * (ceiling ? ceiling->fraction : 1);
      if (ceiling) note_push(*ceiling, {0, 1, 0}, state_.flight);
      if (ceiling) state_.flight.y = 0;
    }
  } else if (state_.flight.y <= 0 && rise < 0) {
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

void Walker::note_push(const Contact& contact, Vec3 direction, Vec3 velocity) {
  if (contact.obstacle->mobility != Mobility::dynamic) return;
  const auto place = std::ranges::find_if(
      pushes_, [&](const Push& push) { return push.slot == no_slot || push.slot == contact.obstacle->slot; });
  if (place == pushes_.end()) return;
  *place = {contact.obstacle->slot, state_.position + contact.point, direction, dot(velocity, direction)};
}

void Walker::report(Vec3 wanted_velocity, std::vector<ContactSample>& samples) const {
  const AddCharacter& settings = character_.settings;
  const bool reports = settings.report_contacts || settings.report_stay;
  const auto wanted = [&](const Obstacle& obstacle) { return reports || obstacle.traits.has(BodyTraits::reports); };

  const std::size_t first = samples.size();
  surroundings_.for_each_contact(at_, contact_margin, wanted, [&](const Contact& contact) {
    const BodyTraits other = contact.obstacle->traits;
    const auto [a, b] = std::minmax(settings.id, other.id);
    const float stopped = std::max(0.0F, dot(state_.velocity - wanted_velocity, contact.normal));
    const float landing = state_.grounded() && wanted_velocity.y < 0 ? -wanted_velocity.y * contact.normal.y : 0;
    const ContactSample sample{
        PairKey::contact(a, b), state_.position - at_ + contact.point, a == other.id ? contact.normal : -contact.normal,
        settings.mass * std::max(stopped, landing), settings.report_stay || other.has(BodyTraits::reports_stay)};
    // A body's pieces come one after another, and make one contact.
    if (samples.size() == first || samples.back().key != sample.key) {
      samples.push_back(sample);
    } else if (sample.impulse > samples.back().impulse) {
      samples.back() = sample;
    }
  });
}

}  // namespace plinth::detail
