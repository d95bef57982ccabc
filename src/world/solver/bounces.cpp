#include "world/solver/bounces.hpp"

namespace plinth::detail {
namespace {

/// Nothing bounces that closes slower than this many m/s, plus what gravity adds along the normal in this many
/// seconds. A bounce that small would be over within two steps, and would only keep a resting body awake.
constexpr float least_bounce_speed = 0.02F;
constexpr float least_fall_seconds = 0.025F;

}  // namespace

bool Bounces::prepare(const Colouring& colouring, std::span<const Contact> contacts) {
  contacts_ = contacts;
  bouncy_.clear();
  others_.clear();
  if (!colouring.any_bouncy()) return false;
  keep_room(struck_in_, bodies_.slots().size());
  struck_in_.assign(bodies_.slots().size(), 0);
  keep_room(bouncy_, contacts.size());
  keep_room(others_, contacts.size());
  for (const Colouring::Entry& entry : colouring.all()) {
    if (contacts[entry.contact].restitution == 0) continue;
    bouncy_.push_back({entry});
    if (bodies_.is_dynamic(entry.base)) struck_in_[entry.body] = struck_in_[entry.base] = 1;
  }
  for (const Colouring::Entry& entry : colouring.all()) {
    if (contacts[entry.contact].restitution == 0 && (struck_in_[entry.body] | struck_in_[entry.base]) != 0) {
      others_.push_back({entry});
    }
  }
  round_ = 1;
  return true;
}

Bounces::Row Bounces::row_at(const Member& member, Vec3 arm, Vec3 direction) const {
  const Vec3 lever = cross(arm, direction);
  const Vec3 base_lever = cross(direction, arm + contacts_[member.entry.contact].offset);
  Row row{twist_of(direction, lever), twist_of(-direction, base_lever),
          bodies_.response(member.entry.body, direction, lever),
          bodies_.response(member.entry.base, -direction, base_lever)};
  const float response = dot(row.on_body, row.body_response, row.on_base, row.base_response);
  // A body with a fixed position, pushed through its centre, responds by rounding alone.
  const auto noise = [&](std::uint32_t index, Vec3 from_center) {
    return 1e-7F * smallest(unpadded(bodies_.constants[index].inverse_diagonal)) * length_squared(from_center);
  };
  const float least =
      noise(member.entry.body, arm) + noise(member.entry.base, arm + contacts_[member.entry.contact].offset);
  row.mass = response > least + FLT_MIN ? 1 / response : 0;
  return row;
}

float Bounces::speed_along(const Member& member, const Row& row) const {
  return dot(row.on_body, bodies_.states[member.entry.body].velocity, row.on_base,
             bodies_.states[member.entry.base].velocity);
}

float Bounces::gap_at(const Member& member, const ContactPoint& point) const {
  const Contact& contact = contacts_[member.entry.contact];
  return point.gap + dot(twist_of(contact.normal, cross(point.arm, contact.normal)),
                         bodies_.states[member.entry.body].displacement,
                         twist_of(-contact.normal, cross(contact.normal, point.arm + contact.offset)),
                         bodies_.states[member.entry.base].displacement);
}

void Bounces::push(const Member& member, const Row& row, float impulse) {
  bodies_.add_velocity(member.entry.body, row.body_response * impulse);
  if (bodies_.is_dynamic(member.entry.base)) bodies_.add_velocity(member.entry.base, row.base_response * impulse);
}

bool Bounces::strike(Member& member, const Tuning& tuning) {
  const Contact& contact = contacts_[member.entry.contact];
  const Vec3 normal = contact.normal;
  const float seconds = tuning.seconds;
  const Twist& body = bodies_.states[member.entry.body].velocity;
  const Twist& base = bodies_.states[member.entry.base].velocity;
  const Vec3 spin = unpadded(body.angular - base.angular);
  const Vec3 velocity = unpadded(body.linear - base.linear) - cross(unpadded(base.angular), contact.offset);
  // m/s2 towards the base. Two dynamic bodies fall together.
  const float own_pull = -dot(unpadded(bodies_.constants[member.entry.body].linear_gain), normal) / seconds;
  const bool base_is_dynamic = bodies_.is_dynamic(member.entry.base);
  const float pull = base_is_dynamic ? 0 : own_pull;
  const float least = least_bounce_speed + std::fabs(own_pull) * least_fall_seconds;

  // The blow falls at the middle of the points that close, so a box that lands flat leaves flat.
  Vec3 arm;
  float gap = 0;
  float count = 0;
  for (std::size_t i = 0; i < contact.count; ++i) {
    const ContactPoint& point = contact.points[i];
    const float closing = -dot(velocity + cross(spin, point.arm), normal);
    if (closing <= least) continue;
    const float now = gap_at(member, point);
    if (now > (closing + std::max(pull, 0.0F) * seconds) * seconds) continue;
    arm += point.arm;
    gap += std::max(now, 0.0F);
    ++count;
  }
  if (count == 0) return false;
  arm /= count;
  gap /= count;
  const Row row = row_at(member, arm, normal);
  if (row.mass == 0) return false;

  // The integrator's velocity lags its position by half a substep. With that put right, the point arrives at the speed
  // sqrt(u^2 + 2 a gap) after the time 2 gap / (u + that). It is then set back along the path on which it leaves, to
  // where it would be now, so that neither its energy nor its timing depends on where in the substep it arrived.
  const float stored = -speed_along(member, row);
  const float lag = pull * seconds / 2;
  const float arriving = std::sqrt(std::max(0.0F, squared(stored + lag) + 2 * pull * gap));
  const float wait = std::min(seconds, 2 * gap / (stored + lag + arriving));
  const float leaving = contact.restitution * arriving;
  const float impulse = std::max(0.0F, row.mass * (stored + leaving + pull * wait + lag));
  push(member, row, impulse);
  member.total += impulse;
  if (!base_is_dynamic && round_ == first_round_ && row.body_response.linear != JPH::Vec4::sZero()) {
    bodies_.states[member.entry.body].displacement.linear -= padded(
        scaled(normal, bodies_.locks(member.entry.body).linear_freedom()) * (gap + (leaving + pull * wait / 2) * wait));
  }

  const Vec3 slip = cross(normal, cross(velocity + cross(spin, arm) - contact.surface_velocity, normal));
  if (const Vec3 along = normalized(slip); contact.friction > 0 && along != Vec3{}) {
    const Row rubbing = row_at(member, arm, along);
    const float speed = speed_along(member, rubbing) - dot(contact.surface_velocity, along);
    push(member, rubbing, -std::clamp(rubbing.mass * speed, 0.0F, contact.friction * impulse));
  }
  if (base_is_dynamic) supports_.push_back({&member, row, 0});
  return true;
}

/// A ball bounces off a light plank that lies on the ground as it does off the ground. So the speeds at which the blows
/// left their pairs parting are now kept up, while the struck bodies' other contacts stop them.
void Bounces::brace() {
  constexpr int iterations = 20;
  constexpr int stopping = 6;
  // m: a gap that counts as closed.
  constexpr float closed = 0.001F;
  const std::size_t blows = supports_.size();
  for (Member& member : others_) {
    if (std::max(struck_in_[member.entry.body], struck_in_[member.entry.base]) < first_round_) continue;
    const Contact& contact = contacts_[member.entry.contact];
    for (std::size_t i = 0; i < contact.count; ++i) {
      if (gap_at(member, contact.points[i]) < closed) {
        supports_.push_back({&member, row_at(member, contact.points[i].arm, contact.normal), 0});
      }
    }
  }
  if (supports_.size() == blows) return;
  for (Support& blow : std::span(supports_).first(blows))
    blow.speed = std::max(0.0F, speed_along(*blow.member, blow.row));
  for (int i = 0; i < iterations; ++i) {
    // The last few leave the blows out, and so bring the struck bodies to a stop.
    for (Support& support : std::span(supports_).subspan(i < iterations - stopping ? 0 : blows)) {
      const float wanted = support.row.mass * (support.speed - speed_along(*support.member, support.row));
      const float change = std::max(wanted, -support.impulse);
      push(*support.member, support.row, change);
      support.impulse += change;
      support.member->total += change;
    }
  }
  rebound_from_level(blows);
}

/// Iterating passes momentum slowly through a light body. Where the level has stopped one of a pair square on, the
/// other is given the rest of their parting speed at once, as if it had struck the level itself.
void Bounces::rebound_from_level(std::size_t blows) {
  // The cosine of 25 degrees.
  constexpr float square_on = 0.9F;
  reactions_.resize(std::max(reactions_.size(), struck_in_.size()));
  const std::span<const Support> others = std::span(supports_).subspan(blows);
  for (const Support& support : others) {
    const Colouring::Entry& entry = support.member->entry;
    if (!bodies_.is_dynamic(entry.base)) reactions_[entry.body] += contacts_[entry.contact].normal * support.impulse;
  }
  for (const Support& blow : std::span(supports_).first(blows)) {
    const Colouring::Entry& entry = blow.member->entry;
    const Vec3 normal = contacts_[entry.contact].normal;
    const bool base_is_stopped = dot(normalized(reactions_[entry.base]), normal) > square_on;
    if (base_is_stopped == (dot(normalized(reactions_[entry.body]), normal) < -square_on)) continue;
    const Twist& change = base_is_stopped ? blow.row.body_response : blow.row.base_response;
    const float response = dot(base_is_stopped ? blow.row.on_body : blow.row.on_base, change, {}, {});
    const float shortfall = blow.speed - speed_along(*blow.member, blow.row);
    if (shortfall <= 0 || response * blow.row.mass < 1e-6F) continue;
    bodies_.add_velocity(base_is_stopped ? entry.body : entry.base, change * (shortfall / response));
    blow.member->total += shortfall / response;
  }
  for (const Support& support : others) reactions_[support.member->entry.body] = {};
}

void Bounces::apply(const Tuning& tuning) {
  // What still closes after this many rounds is stopped without a bounce.
  constexpr std::uint32_t most_rounds = 32;
  supports_.clear();
  first_round_ = round_ + 1;
  for (bool any = true; any && round_ < first_round_ + most_rounds;) {
    ++round_;
    any = false;
    for (Member& member : bouncy_) {
      const std::uint32_t body = member.entry.body;
      const std::uint32_t base = member.entry.base;
      const bool disturbed = round_ == first_round_ || std::max(struck_in_[body], struck_in_[base]) + 1 >= round_;
      if (!disturbed || !strike(member, tuning)) continue;
      struck_in_[body] = round_;
      if (bodies_.is_dynamic(base)) struck_in_[base] = round_;
      any = true;
    }
  }
  if (!supports_.empty()) brace();
}

void Bounces::store(std::span<Manifold> manifolds) const {
  for (const std::vector<Member>* members : {&bouncy_, &others_}) {
    for (const Member& member : *members) manifolds[member.entry.contact].total_impulse += member.total;
  }
}

}  // namespace plinth::detail
