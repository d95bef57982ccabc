#include "world/characters/impacts.hpp"

#include "world/characters/body_response.hpp"
#include "world/platform/sort.hpp"

namespace plinth::detail {
namespace {

/// The cosine of 30 degrees. Friction holds a character that is pressed against the ground or a wall within this angle
/// of the normal. Without it, a heavy body would shoot the character out sideways.
constexpr float friction_cone_cosine = 0.87F;

/// A character, and the bodies and walls with which it moves as one along their normals.
///
/// With the inverse mass matrix W, an impulse j along d changes the velocity by W d j. A body of inverse effective mass
/// r that closes at the speed c reaches a common speed with j = c / (d W d + r). The two then have the inverse mass
/// matrix W - (W d)(W d)^T / (d W d + r), by the Sherman-Morrison formula.
class JoinedMass {
 public:
  JoinedMass(const Character& character, Vec3 initial) : velocity(initial), own_(1 / character.settings.mass) {
    inverse_ = {{own_, 0, 0}, {0, character.state.grounded() ? 0 : own_, 0}, {0, 0, own_}};
  }

  /// `response` is 0 for a wall.
  void join(Vec3 direction, float speed, float response) {
    // Of the character's own inverse mass. Below this, walls already hold it and what is left is rounding.
    constexpr float least_freedom = 1e-4F;
    const Vec3 change = inverse_ * direction;
    const float freedom = dot(direction, change);
    if (freedom <= least_freedom * own_) return;
    const Vec3 rate = change / (freedom + response);
    velocity += rate * (speed - dot(velocity, direction));
    inverse_ = {inverse_.x - rate * change.x, inverse_.y - rate * change.y, inverse_.z - rate * change.z};
  }

  Vec3 velocity;

 private:
  float own_;
  Mat3 inverse_;
};

/// Whether a character has its feet planted, and so resists a push with `knockback_braking`.
bool is_planted(const CharacterMotion& motion) { return motion.grounded() && motion.knockback == Vec3{}; }

/// The point that stands for a contact. Its points lie along the upright capsule, so the body cannot tip about any
/// height between them, and the height nearest to its centre of mass gives its effective mass.
Vec3 effective_arm(const Contact& contact) {
  Bounds arms = no_bounds;
  for (const ContactPoint& point : std::span(contact.points).first(contact.count)) {
    if (point.gap <= contact.least_gap + touching_distance) arms = merged(arms, {point.arm, point.arm});
  }
  if (arms.min.y > arms.max.y) return contact.points.front().arm;
  return {middle(arms).x, std::clamp(0.0F, arms.min.y, arms.max.y), middle(arms).z};
}

}  // namespace

void Impacts::clear() {
  targets_.clear();
  proxies_.clear();
  elapsed_ = 0;
}

void Impacts::add(Character& character, std::size_t plan, MeshPatches& patches, const WorldSettings& world) {
  if (character.slot >= target_of_.size()) target_of_.resize(bodies_.slot_count());
  target_of_[character.slot] = static_cast<std::uint32_t>(targets_.size());
  proxies_.insert(character.slot);
  targets_.push_back({&character, &patches, plan});
  look_ahead(character, 1 / world.hz);
}

void Impacts::look_ahead(const Character& character, float seconds) {
  Body& proxy = bodies_.edit(character.slot);
  proxy.set_velocity(character.state.ground_velocity + character.state.knockback, std::nullopt);
  if (character.state.knockback == Vec3{}) return;
  const Vec3 travel = proxy.linear_velocity * seconds;
  const Bounds path = swept(expanded(proxy.bounds, touching_distance), travel);
  proxy.swept_bounds = path;
  bodies_.broad_phase().cover(character.slot, proxy.tree, path, travel);
  bodies_.broad_phase().for_each_near(path, {Tree::moving}, [&](Slot near) {
    const Body& prop = bodies_[near];
    if (prop.is_dynamic() && prop.awake == 0 && overlap(prop.bounds, path) && prop.filter.meets(proxy.filter) &&
        !rules_.ignores(near, character.slot)) {
      bodies_.wake(near);
    }
  });
}

void Impacts::collect_hits(const Contacts& contacts) {
  keep_room(hits_, targets_.size());
  hits_.clear();
  for (std::uint32_t i = 0; i < contacts.links().size(); ++i) {
    const ContactLink& link = contacts.links()[i];
    if (link.count == 0 || !proxies_.contains(link.base)) continue;
    const Contact& contact = contacts.contacts()[i];
    const Body& body = bodies_[link.body];
    const CharacterMotion& motion = targets_[target_of_[link.base]].character->state;
    if (motion.grounded() &&
        (body.traits.id == motion.ground_body || std::fabs(contact.normal.y) > friction_cone_cosine)) {
      continue;
    }
    Hit hit{target_of_[link.base], i, -contact.normal, effective_arm(contact)};
    hit.speed = dot(body.linear_velocity + cross(body.angular_velocity, hit.arm), hit.direction);
    hit.gap = std::max(0.0F, contact.least_gap);
    hit.response = response_along(body, hit.direction, cross(hit.arm, hit.direction));
    if (hit.response > FLT_MIN) hits_.push_back(hit);
  }
  compact_sort(hits_, [](const Hit& hit) { return std::pair(hit.target, hit.contact); });
  for (auto first = hits_.begin(); first != hits_.end();) {
    // The contacts of one body are side by side, and each takes an equal part of its mass.
    const auto last = std::find_if(first, hits_.end(), [&](const Hit& hit) {
      return hit.target != first->target || contacts.links()[hit.contact].body != contacts.links()[first->contact].body;
    });
    for (Hit& hit : std::span(first, last)) hit.response *= static_cast<float>(last - first);
    std::span<Hit>& own = targets_[first->target].hits;
    own = {own.empty() ? &*first : own.data(), own.size() + static_cast<std::size_t>(last - first)};
    first = last;
  }
}

Impacts::Outcome Impacts::collide(const Target& target, Vec3 velocity, const Pass& pass) const {
  // m: a trial move that ends nearer than this to its goal was not blocked.
  constexpr float least_blocked = 1e-3F;
  struct Wall {
    /// The unit direction into the wall, and the m/s along it at which the character reaches the wall as the pass ends.
    Vec3 direction;
    float speed;
  };
  const Character& character = *target.character;
  const Vec3 ground_velocity = character.state.ground_velocity;
  const Vec3 so_far = character.state.knockback * elapsed_ - target.lag;
  std::array<Wall, 2> walls{};
  std::size_t wall_count = 0;
  for (;;) {
    JoinedMass joined(character, velocity);
    for (const Wall& wall : std::span(walls).first(wall_count)) joined.join(wall.direction, wall.speed, 0);
    Outcome outcome{.delay = pass.seconds};
    for (Hit& hit : target.hits) hit.arrives = false;
    // Each body that joins changes the velocity, and so which of the others arrive.
    for (bool any = true; std::exchange(any, false);) {
      for (Hit& hit : target.hits) {
        if (hit.arrives || hit.overshoot(joined.velocity, pass.seconds) <= 0) continue;
        const float closing = hit.speed - dot(velocity, hit.direction);
        if (closing > 0) outcome.delay = std::min(outcome.delay, hit.gap / closing);
        joined.join(hit.direction, hit.speed, hit.response);
        hit.arrives = any = true;
      }
    }
    outcome.velocity = joined.velocity;

    const Vec3 travel = flat(joined.velocity - ground_velocity) * pass.seconds;
    Vec3 blocked;
    if (length(travel) > least_blocked) {
      Character trial = character;
      blocked = so_far + travel -
                Walker(trial, *target.patches, pass.surroundings, pass.world).try_knockback(so_far + travel);
    }
    if (length(blocked) > least_blocked) {
      const Vec3 into = normalized(blocked);
      const float wanted = dot(travel, into);
      const float room = std::max(0.0F, wanted - length(blocked));
      const Wall wall{into, dot(ground_velocity, into) + room / pass.seconds};
      const float excess = std::max(0.0F, dot(velocity, into) - wall.speed);
      if (wall_count < walls.size() && wanted < friction_cone_cosine * length(travel)) {
        walls[wall_count++] = wall;
        velocity -= into * excess;
        continue;
      }
      // It is pinned, and goes straight on until it touches the wall.
      if (excess > 0) velocity -= flat(velocity - ground_velocity) * (excess / (excess + room / pass.seconds));
      outcome.velocity -= travel * ((wanted > 0 ? 1 - room / wanted : 1) / pass.seconds);
    }
    outcome.gain = outcome.velocity - velocity;
    return outcome;
  }
}

void Impacts::predict(Target& target, const Pass& pass) {
  const CharacterMotion& motion = target.character->state;
  Vec3 velocity = motion.ground_velocity + motion.knockback;
  // The character's own motion away from the body softens the impact. Its motion towards the body is left out, since
  // that acts through `push_force`.
  const auto overshoot = [&](const Hit& hit) { return hit.overshoot(velocity, pass.seconds); };
  if (const Hit& first = *std::ranges::max_element(target.hits, {}, overshoot); overshoot(first) > 0) {
    const Vec3 away = motion.grounded() ? normalized(flat(first.direction)) : first.direction;
    const Vec3 own = flat(motion.walk) + (motion.grounded() ? Vec3{} : motion.air_velocity - motion.ground_velocity);
    velocity += away * std::max(0.0F, dot(own, away));
  }
  target.outcome = collide(target, velocity, pass);
  if (is_planted(motion) && length(target.outcome.gain) <= knockback_braking * pass.seconds) {
    target.outcome = {target.outcome.velocity - target.outcome.gain};
    for (Hit& hit : target.hits) hit.arrives = false;
  }
}

void Impacts::before_solver(Contacts& contacts, Surroundings& surroundings, const WorldSettings& world, float seconds) {
  if (targets_.empty()) return;
  collect_hits(contacts);
  for (Target& target : targets_) {
    Body& proxy = bodies_.edit(target.character->slot);
    target.outcome = {proxy.linear_velocity};
    if (target.hits.empty()) continue;
    predict(target, {surroundings, world, seconds});
    proxy.set_velocity(target.outcome.velocity, std::nullopt);
    // The proxy has its new velocity for the whole pass. Setting it back makes the bodies meet it at the right moment.
    for (const Hit& hit : target.hits) {
      Contact& contact = contacts.edit_contacts()[hit.contact];
      const float setback = dot(target.outcome.gain, hit.direction) * target.outcome.delay;
      contact.least_gap -= setback;
      for (ContactPoint& point : contact.points) point.gap -= setback;
    }
  }
}

/// It is 0 if something else stopped the bodies first, and more than 1 if they bounced.
float Impacts::confirmed_share(const Target& target, Contacts& contacts) {
  float predicted = 0;
  float confirmed = 0;
  for (const Hit& hit : target.hits) {
    const float impulse = hit.impulse_to(target.outcome.velocity);
    predicted += impulse;
    confirmed += std::min(contacts.manifolds()[hit.contact].total_impulse,
                          (1 + contacts.contacts()[hit.contact].restitution) * impulse);
  }
  return predicted > 0 ? confirmed / predicted : 1;
}

/// The surplus comes from forces, such as an engine's, and from whatever is behind a body or joined to it. The proxy
/// took all of it. It is given back to the bodies as speed, and they collide with the character once more.
Vec3 Impacts::share_surplus(const Target& target, Contacts& contacts, const Pass& pass) {
  // m/s2 that a force may give a body, at most. A larger surplus is taken to come from a larger mass behind it.
  constexpr float most_acceleration = 30;
  const Character& character = *target.character;
  const Vec3 velocity = target.outcome.velocity;
  const float resisted = is_planted(character.state) ? character.settings.mass * knockback_braking * pass.seconds : 0;
  bool any = false;
  for (Hit& hit : target.hits) {
    const float impulse = contacts.manifolds()[hit.contact].total_impulse;
    const float surplus =
        impulse - (1 + contacts.contacts()[hit.contact].restitution) * hit.impulse_to(velocity) - resisted;
    const float lost_speed = std::max(0.0F, hit.speed - dot(velocity, hit.direction));
    hit.speed = dot(velocity, hit.direction);
    hit.gap = impulse > 0 ? 0 : FLT_MAX;
    if (surplus <= 0) continue;
    const float closing = std::min(surplus * hit.response, lost_speed + most_acceleration * pass.seconds);
    hit.speed += closing;
    hit.response = closing / surplus;
    any = true;
  }
  if (!any) return {};

  const Outcome outcome = collide(target, velocity, pass);
  for (const Hit& hit : target.hits) {
    if (!hit.arrives) continue;
    Body& body = bodies_.edit(contacts.links()[hit.contact].body);
    const Vec3 lever = cross(hit.arm, hit.direction);
    // Each contact of a body makes up only what the earlier ones have left it short.
    const float speed = dot(body.linear_velocity, hit.direction) + dot(body.angular_velocity, lever);
    const float change = dot(outcome.gain, hit.direction);
    const float shortfall =
        std::clamp(dot(outcome.velocity, hit.direction) - speed, std::min(change, 0.0F), std::max(change, 0.0F));
    const float impulse = shortfall / response_along(body, hit.direction, lever);
    body.set_velocity(body.linear_velocity + hit.direction * (impulse * body.inverse_mass),
                      body.angular_velocity + body.inverse_inertia_tensor() * lever * impulse);
  }
  return outcome.gain;
}

void Impacts::after_solver(Contacts& contacts, Surroundings& surroundings, const WorldSettings& world, float seconds) {
  for (Target& target : targets_) {
    CharacterMotion& motion = target.character->state;
    const Outcome outcome = target.outcome;
    if (!target.hits.empty()) {
      target.pressed |= std::ranges::any_of(target.hits, [&](const Hit& hit) {
        return contacts.manifolds()[hit.contact].total_impulse > 0 &&
               dot(outcome.velocity - motion.ground_velocity, hit.direction) >= 0;
      });
      const float share = confirmed_share(target, contacts);
      const Vec3 gain = outcome.gain * share + share_surplus(target, contacts, {surroundings, world, seconds});
      // m that the proxy moved in this pass. A body that pushed it has moved as far.
      const Vec3 travel = share > 0 ? flat(outcome.gain) * (std::max(share, 1.0F) * (seconds - outcome.delay)) : Vec3{};
      const Vec3 before = std::exchange(motion.knockback, no_longer_than(motion.knockback + flat(gain), top_speed));
      target.lag += (motion.knockback - before) * (elapsed_ + seconds) - travel;
      motion.air_velocity.y += gain.y;
      target.hits = {};
    }
    if (world.substeps > 1) {
      Body& proxy = bodies_.edit(target.character->slot);
      proxy.center += outcome.velocity * seconds - outcome.gain * outcome.delay;
      proxy.update_bounds();
      bodies_.refit(target.character->slot);
      look_ahead(*target.character, seconds);
    }
  }
  elapsed_ += seconds;
}

void Impacts::finish(std::span<StepPlan> plans) {
  for (const Target& target : targets_) {
    StepPlan& plan = plans[target.plan];
    plan.pressed = target.pressed;
    plan.knockback_travel -= target.lag;
    plan.reach += length(target.lag);
    Body& proxy = bodies_.edit(target.character->slot);
    proxy.center = target.character->state.position;
    proxy.update_bounds();
    bodies_.refit(target.character->slot);
  }
}

}  // namespace plinth::detail
