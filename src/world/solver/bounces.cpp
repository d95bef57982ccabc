#include "world/solver/bounces.hpp"

namespace plinth::detail {
namespace {

/// A contact bounces only if it closes faster than `least_bounce_speed` m/s, plus what gravity adds along the normal in
/// `least_fall_seconds`. A smaller bounce would be over within two steps, and would only keep a resting body awake.
constexpr float least_bounce_speed = 0.02F;
constexpr float least_fall_seconds = 0.025F;

}  // namespace

bool Bounces::prepare(const Colouring& colouring, std::span<const Contact> contacts) {
  contacts_ = contacts;
  bouncy_.clear();
  others_.clear();
  if (!colouring.any_bouncy()) return false;
  keep_room(impact_round_, bodies_.slots().size());
  impact_round_.assign(bodies_.slots().size(), 0);
  keep_room(bouncy_, contacts.size());
  keep_room(others_, contacts.size());
  for (const Colouring::Entry& entry : colouring.all()) {
    if (contacts[entry.contact].restitution == 0) continue;
    bouncy_.push_back({entry});
    if (bodies_.is_dynamic(entry.base)) impact_round_[entry.body] = impact_round_[entry.base] = 1;
  }
  for (const Colouring::Entry& entry : colouring.all()) {
    if (contacts[entry.contact].restitution == 0 && (impact_round_[entry.body] | impact_round_[entry.base]) != 0) {
      others_.push_back({entry});
    }
  }
  round_ = 1;
  return true;
}

Bounces::Row Bounces::row_at(const ContactState& state, Vec3 arm, Vec3 direction) const {
  const Vec3 lever = cross(arm, direction);
  const Vec3 base_lever = cross(direction, arm + contacts_[state.entry.contact].offset);
  Row row{twist_of(direction, lever), twist_of(-direction, base_lever),
          bodies_.response(state.entry.body, direction, lever),
          bodies_.response(state.entry.base, -direction, base_lever)};
  const float response = dot(row.on_body, row.body_response, row.on_base, row.base_response);
  // A body with a fixed position does not respond to an impulse through its centre, except by rounding error. A
  // response below this fraction of a typical angular response counts as none.
  constexpr float rounding_ratio = 1e-7F;
  const auto noise = [&](std::uint32_t index, Vec3 from_center) {
    return rounding_ratio * smallest(unpadded(bodies_.constants[index].inverse_diagonal)) * length_squared(from_center);
  };
  const float least =
      noise(state.entry.body, arm) + noise(state.entry.base, arm + contacts_[state.entry.contact].offset);
  row.mass = response > least + FLT_MIN ? 1 / response : 0;
  return row;
}

float Bounces::speed_along(const ContactState& state, const Row& row) const {
  return dot(row.on_body, bodies_.states[state.entry.body].velocity, row.on_base,
             bodies_.states[state.entry.base].velocity);
}

float Bounces::gap_at(const ContactState& state, const ContactPoint& point) const {
  const Contact& contact = contacts_[state.entry.contact];
  return point.gap + dot(twist_of(contact.normal, cross(point.arm, contact.normal)),
                         bodies_.states[state.entry.body].displacement,
                         twist_of(-contact.normal, cross(contact.normal, point.arm + contact.offset)),
                         bodies_.states[state.entry.base].displacement);
}

void Bounces::push(const ContactState& state, const Row& row, float impulse) {
  bodies_.add_velocity(state.entry.body, row.body_response * impulse);
  if (bodies_.is_dynamic(state.entry.base)) bodies_.add_velocity(state.entry.base, row.base_response * impulse);
}

bool Bounces::resolve_impact(ContactState& state, const Tuning& tuning) {
  const Contact& contact = contacts_[state.entry.contact];
  const Vec3 normal = contact.normal;
  const float seconds = tuning.seconds;
  const Twist& body = bodies_.states[state.entry.body].velocity;
  const Twist& base = bodies_.states[state.entry.base].velocity;
  const Vec3 spin = unpadded(body.angular - base.angular);
  const Vec3 velocity = unpadded(body.linear - base.linear) - cross(unpadded(base.angular), contact.offset);
  // The acceleration towards the base, in m/s2. Two dynamic bodies fall together, so between them it is 0.
  const float own_pull = -dot(unpadded(bodies_.constants[state.entry.body].linear_gain), normal) / seconds;
  const bool base_is_dynamic = bodies_.is_dynamic(state.entry.base);
  const float pull = base_is_dynamic ? 0 : own_pull;
  const float least = least_bounce_speed + std::fabs(own_pull) * least_fall_seconds;

  // The impulse acts at the mean of the points that close, so a box that lands flat leaves flat.
  Vec3 arm;
  float gap = 0;
  float count = 0;
  for (std::size_t i = 0; i < contact.count; ++i) {
    const ContactPoint& point = contact.points[i];
    const float closing = -dot(velocity + cross(spin, point.arm), normal);
    if (closing <= least) continue;
    const float now = gap_at(state, point);
    if (now > (closing + std::max(pull, 0.0F) * seconds) * seconds) continue;
    arm += point.arm;
    gap += std::max(now, 0.0F);
    ++count;
  }
  if (count == 0) return false;
  arm /= count;
  gap /= count;
  const Row row = row_at(state, arm, normal);
  if (row.mass == 0) return false;

  // The integrator's velocity lags its position by half a substep. With that corrected to u, the point arrives at the
  // speed v = sqrt(u^2 + 2 a gap) after the time 2 gap / (u + v). The body is then moved back along its outgoing path
  // to where it would be now, so that neither its energy nor its timing depends on when in the substep it arrived.
  const float stored = -speed_along(state, row);
  const float lag = pull * seconds / 2;
  const float arriving = std::sqrt(std::max(0.0F, squared(stored + lag) + 2 * pull * gap));
  const float wait = std::min(seconds, 2 * gap / (stored + lag + arriving));
  const float leaving = contact.restitution * arriving;
  const float impulse = std::max(0.0F, row.mass * (stored + leaving + pull * wait + lag));
  push(state, row, impulse);
  state.total += impulse;
  if (!base_is_dynamic && round_ == first_round_ && row.body_response.linear != JPH::Vec4::sZero()) {
    bodies_.states[state.entry.body].displacement.linear -= padded(
        scaled(normal, bodies_.locks(state.entry.body).linear_freedom()) * (gap + (leaving + pull * wait / 2) * wait));
  }

  const Vec3 slip = cross(normal, cross(velocity + cross(spin, arm) - contact.surface_velocity, normal));
  if (const Vec3 along = normalized(slip); contact.friction > 0 && along != Vec3{}) {
    const Row friction_row = row_at(state, arm, along);
    const float speed = speed_along(state, friction_row) - dot(contact.surface_velocity, along);
    push(state, friction_row, -std::clamp(friction_row.mass * speed, 0.0F, contact.friction * impulse));
  }
  if (base_is_dynamic) supports_.push_back({&state, row, 0});
  return true;
}

/// A ball must bounce off a light plank that lies on the ground as it does off the ground. So each impact's separating
/// speed is kept as a constraint, and solved together with the other contacts of its two bodies.
void Bounces::solve_supports() {
  constexpr int iterations = 20;
  // How many of those, at the end, leave the impacts out, so that the struck bodies stop against their supports.
  constexpr int stopping_iterations = 6;
  // m: a gap that counts as closed.
  constexpr float closed_gap = 0.001F;
  const std::size_t impacts = supports_.size();
  for (ContactState& state : others_) {
    if (std::max(impact_round_[state.entry.body], impact_round_[state.entry.base]) < first_round_) continue;
    const Contact& contact = contacts_[state.entry.contact];
    for (std::size_t i = 0; i < contact.count; ++i) {
      if (gap_at(state, contact.points[i]) < closed_gap) {
        supports_.push_back({&state, row_at(state, contact.points[i].arm, contact.normal), 0});
      }
    }
  }
  if (supports_.size() == impacts) return;
  for (Support& impact : std::span(supports_).first(impacts))
    impact.speed = std::max(0.0F, speed_along(*impact.state, impact.row));
  for (int i = 0; i < iterations; ++i) {
    for (Support& support : std::span(supports_).subspan(i < iterations - stopping_iterations ? 0 : impacts)) {
      const float wanted = support.row.mass * (support.speed - speed_along(*support.state, support.row));
      const float change = std::max(wanted, -support.impulse);
      push(*support.state, support.row, change);
      support.impulse += change;
      support.state->total += change;
    }
  }
  rebound_from_immovable(impacts);
}

/// Iterations pass momentum only slowly through a light body. So where an immovable base has stopped one body of an
/// impact head on, the other gets the rest of the separating speed at once, as if it had hit that base itself.
void Bounces::rebound_from_immovable(std::size_t impacts) {
  // The cosine of 25 degrees: a reaction this near the impact's normal counts as head on.
  constexpr float head_on_cosine = 0.9F;
  // A body with less than this fraction of the pair's response cannot move along the normal.
  constexpr float least_response_share = 1e-6F;
  reactions_.resize(std::max(reactions_.size(), impact_round_.size()));
  const std::span<const Support> others = std::span(supports_).subspan(impacts);
  for (const Support& support : others) {
    const Colouring::Entry& entry = support.state->entry;
    if (!bodies_.is_dynamic(entry.base)) reactions_[entry.body] += contacts_[entry.contact].normal * support.impulse;
  }
  for (const Support& impact : std::span(supports_).first(impacts)) {
    const Colouring::Entry& entry = impact.state->entry;
    const Vec3 normal = contacts_[entry.contact].normal;
    const bool base_is_stopped = dot(normalized(reactions_[entry.base]), normal) > head_on_cosine;
    if (base_is_stopped == (dot(normalized(reactions_[entry.body]), normal) < -head_on_cosine)) continue;
    const Twist& change = base_is_stopped ? impact.row.body_response : impact.row.base_response;
    const float response = dot(base_is_stopped ? impact.row.on_body : impact.row.on_base, change, {}, {});
    const float shortfall = impact.speed - speed_along(*impact.state, impact.row);
    if (shortfall <= 0 || response * impact.row.mass < least_response_share) continue;
    bodies_.add_velocity(base_is_stopped ? entry.body : entry.base, change * (shortfall / response));
    impact.state->total += shortfall / response;
  }
  for (const Support& support : others) reactions_[support.state->entry.body] = {};
}

void Bounces::apply(const Tuning& tuning) {
  // What still closes after this many rounds is stopped without a bounce.
  constexpr std::uint32_t most_rounds = 32;
  supports_.clear();
  first_round_ = round_ + 1;
  for (bool any = true; any && round_ < first_round_ + most_rounds;) {
    ++round_;
    any = false;
    for (ContactState& state : bouncy_) {
      const std::uint32_t body = state.entry.body;
      const std::uint32_t base = state.entry.base;
      const bool disturbed = round_ == first_round_ || std::max(impact_round_[body], impact_round_[base]) + 1 >= round_;
      if (!disturbed || !resolve_impact(state, tuning)) continue;
      impact_round_[body] = round_;
      if (bodies_.is_dynamic(base)) impact_round_[base] = round_;
      any = true;
    }
  }
  if (!supports_.empty()) solve_supports();
}

void Bounces::store(std::span<Manifold> manifolds) const {
  for (const Array<ContactState>* list : {&bouncy_, &others_}) {
    for (const ContactState& state : *list) manifolds[state.entry.contact].total_impulse += state.total;
  }
}

}  // namespace plinth::detail
