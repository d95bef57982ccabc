#include "world/vehicles/wheel_contact.hpp"

#include "world/bodies/one_way.hpp"
#include "world/contacts/materials.hpp"
#include "world/shapes/surfaces.hpp"

namespace plinth::detail {
namespace {

/// The ground is known where the wheel was, and where it will be. The plane at the second place may miss the first by
/// far, as on a kerb's edge, and would then strike the wheel. So it is tilted into the ramp between the two.
/// `travel` is the wheel's over the pass, against the ground.
void tilt_into_ramp(WheelContact& contact, const WheelState& last, Vec3 up, Vec3 travel) {
  // m by which the plane may miss, and the least m over which a slope is measured. Both are far above rounding.
  constexpr float tolerance = 0.01F;
  constexpr float least_run = 0.05F;
  // Rise over run: 60 degrees.
  constexpr float steepest = 1.75F;
  const Vec3 run = travel - up * dot(travel, up);
  if (last.continues == 0 || length_squared(run) < squared(least_run)) return;
  // A wheel that was in the air had the ground somewhere below it.
  const float miss = last.ground ? contact.compression - last.compression : std::max(0.0F, contact.compression);
  if (std::fabs(miss) <= tolerance) return;
  const Vec3 slope = contact.lift - up - run * ((miss - std::copysign(tolerance, miss)) / length_squared(run));
  const Vec3 lift = up + no_longer_than(slope, steepest);
  contact.compression += dot(lift - contact.lift, travel);
  contact.lift = lift;
}

}  // namespace

GroundFinder::GroundFinder(const Bodies& bodies, const PairRules& rules) : bodies_(bodies), rules_(rules) {
  constexpr std::size_t usual = 64;
  near_.reserve(usual);
}

std::pair<WheelHit, Slot> GroundFinder::first_hit(const WheelPath& path, const Body& chassis, float seconds) {
  const Bounds box = bounds_of(path);
  std::pair<WheelHit, Slot> first{{}, no_slot};
  for (const Slot slot : near_) {
    const Body& ground = bodies_[slot];
    if (!overlap(box, ground.swept_bounds)) continue;
    const WheelHit hit = caster_.cast(path, chassis.filter, ground, seconds);
    // The slot breaks a tie, so that the order of the search leaves no trace.
    if (!hit || std::pair(hit.rank(), slot) >= std::pair(first.first.rank(), first.second)) continue;
    if (ground.traits.has(BodyTraits::one_way) &&
        (hit.distance < -touching_distance || !stops_along(bodies_.record(slot), ground, hit.normal))) {
      continue;
    }
    first = {hit, slot};
  }
  return first;
}

void GroundFinder::find(Slot chassis, Vehicle& vehicle, float seconds, float margin, std::span<WheelContact> contacts) {
  const Body& body = bodies_[chassis];
  const VehicleSetup& setup = *vehicle.setup;
  const Vec3 end = body.center + body.linear_velocity * seconds;
  const Mat3 end_axes = matrix_of(turned(body.rotation, body.angular_velocity * seconds));
  const Vec3 up = end_axes.y;
  // A falling wheel starts from as high as it is now, or it could start under the road.
  const float fall = std::max(0.0F, -dot(body.linear_velocity, up) * seconds);

  near_.clear();
  const Bounds all = swept(expanded(transformed(setup.wheel_bounds, end_axes, end), margin), up * fall);
  bodies_.broad_phase().for_each_near(all, {Tree::fixed, Tree::moving}, [&](Slot slot) {
    const Body& other = bodies_[slot];
    if (slot != chassis && overlap(all, other.swept_bounds) && body.filter.meets(other.filter) &&
        rules_.collide(chassis, slot)) {
      near_.push_back(slot);
    }
  });

  for (std::size_t i = 0; i < contacts.size(); ++i) {
    const Wheel& wheel = setup.definition.wheels[i];
    const WheelSetup& own = setup.wheels[i];
    const Vec3 axle = cross(up, end_axes * wheel_heading(wheel, own, vehicle.controls.steer));
    const float top = wheel.travel + fall;
    const WheelPath path{end + end_axes * own.arm + up * top, up, axle, wheel.radius, own.half_width, top + margin};
    const auto [hit, slot] = first_hit(path, body, seconds);
    WheelContact& contact = contacts[i] = {slot};
    if (slot == no_slot) continue;

    const Body& ground = bodies_[slot];
    const BodyRecord& record = bodies_.record(slot);
    WheelState& state = vehicle.wheels[i];
    // The force acts in the middle of the tread. On its rim, it would jump from side to side on a level road.
    state.to_ground = normalized(hit.normal - axle * dot(hit.normal, axle)) * -wheel.radius;
    const Vec3 point = path.start - up * hit.distance + state.to_ground;
    state.surface =
        record.shape->has_surfaces
            ? surface_at(record, hit.part, inverse(ground.pose()) * (point - ground.velocity_at(point) * seconds),
                         hit.triangle)
            : record.settings.surface;

    const float end_compression = top - hit.distance;
    contact.arm = body.axes * own.arm + body.axes.y * std::clamp(end_compression, 0.0F, wheel.travel) + state.to_ground;
    contact.ground_arm = body.center - ground.center + contact.arm;
    const Vec3 travel = (body.linear_velocity + cross(body.angular_velocity, contact.arm) - ground.linear_velocity -
                         cross(ground.angular_velocity, contact.ground_arm)) *
                        seconds;
    contact.lift = hit.normal / dot(hit.normal, up);
    contact.compression = end_compression + dot(contact.lift, travel);
    tilt_into_ramp(contact, state, up, travel);
    contact.forward = normalized(cross(axle, contact.lift));
    contact.side = normalized(cross(contact.lift, contact.forward));

    const bool is_plain = !ground.traits.has(BodyTraits::custom_surface);
    contact.friction = wheel.grip * (is_plain ? ground.friction : material_at(record, hit.part.GetValue()).friction);
    if (!is_plain) contact.surface_velocity = ground.axes * record.settings.surface_velocity;
    if (!is_plain || body.traits.has(BodyTraits::custom_surface)) {
      contact.rolling_resistance =
          std::max(record.settings.rolling_resistance, bodies_.record(chassis).settings.rolling_resistance);
    }
    // A pebble could not hold a car up, and would be shot out from under it. So it feels the wheel only as much as a
    // body of this share of the sprung mass would be moved by it.
    constexpr float lightest_share = 0.02F;
    contact.reaction = 1 / std::max(1.0F, lightest_share * own.sprung_mass * ground.inverse_mass);
  }
}

}  // namespace plinth::detail
