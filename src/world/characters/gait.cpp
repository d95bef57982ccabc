#include "world/characters/gait.hpp"

namespace plinth::detail {
namespace {

/// m: how far from the ground a character still counts as on it, with no snapping.
constexpr float ground_tolerance = 0.003F;
/// m: a rise this small is the error of a sweep, and no climb.
constexpr float level_tolerance = 1e-4F;
/// Of `step_height`: how far it walks up a groove. That passes the bumps of a level one, and leaves the rest of a step
/// for the faces, which hold it well above its soles.
constexpr float scramble_share = 0.5F;

Vec3 along_plane(Vec3 v, Vec3 normal) { return v - normal * dot(v, normal); }

/// The rise of a surface over one metre of run, capped for the steepest.
float grade_of(Vec3 normal) { return length(flat(normal)) / std::max(normal.y, 0.2F); }

}  // namespace

Gait::Gait(const Surroundings& surroundings, const Character& character)
    : surroundings_(surroundings),
      settings_(character.settings),
      radius_(character.state.radius),
      leg_(character.state.half_height + character.state.radius + skin),
      steepest_(portable::sin_cos(std::min(character.settings.max_slope, radians(89)))) {}

float Gait::lift_for(float distance) const {
  return std::max(settings_.step_height, distance * grade_of({steepest_.sin, steepest_.cos, 0})) + ground_tolerance;
}

float Gait::highest_step(const Footing& from, Vec3 travel) const {
  return from.point.y + settings_.step_height + length(travel) * grade_of(from.normal) + ground_tolerance;
}

/// A capsule meets a stair with its round foot, at any angle. What counts is the tread just behind that edge.
std::optional<Surface> Gait::tread_behind(const CapsuleContact& contact) const {
  const Vec3 inward = normalized(-flat(contact.normal));
  constexpr float above = 0.15F;
  constexpr float below = 0.03F;
  // The second reaches past a bevel. Loose props do without, or a ball would be climbed instead of pushed.
  for (const float depth : {0.025F, 0.12F}) {
    const auto tread = surroundings_.surface_below(contact.point + inward * depth + Vec3{0, above, 0}, above + below);
    if (tread && walkable(tread->normal)) return tread;
    if (contact.obstacle->mobility == Mobility::dynamic) break;
  }
  return std::nullopt;
}

std::optional<Footing> Gait::footing_at(const CapsuleContact& contact, Vec3 at, Vec3 heading, bool was_standing) const {
  Footing footing{contact.obstacle, contact.point, contact.normal};
  const bool gentle = walkable(contact.normal);
  if (gentle && (contact.on_face || contact.normal.y > 0.99999F)) return footing;
  const std::optional<Surface> tread =
      contact.obstacle->mobility != Mobility::character ? tread_behind(contact) : std::nullopt;
  if (tread) footing.normal = tread->normal;
  if (gentle) return footing;
  if (!tread) return std::nullopt;

  // An edge that it is hanging from holds it on the way up, or on stairs, but not over a drop that it is leaving.
  footing.point.y = std::max(footing.point.y, tread->height);
  constexpr float least_purchase = 0.35F;
  const float outward = dot(heading, flat(contact.normal));
  if (was_standing ? outward < 0 || heading == Vec3{} : outward < 0 && contact.normal.y > least_purchase)
    return footing;
  const float reach = std::max(settings_.step_height, settings_.snap_down) + ground_tolerance;
  for (const Vec3 beyond : {contact.point + normalized(flat(contact.normal)) * 0.05F, at}) {
    const auto next_stair = surroundings_.surface_below({beyond.x, contact.point.y, beyond.z}, reach);
    if (next_stair && walkable(next_stair->normal)) return footing;
  }
  return std::nullopt;
}

Stride Gait::slide(Vec3 from, Vec3 travel, float climb) const {
  Stride stride{from};
  Vec3 heading = travel;
  Vec3 ramp{0, 1, 0};
  float left = 1;
  constexpr int most_hits = 6;
  for (int i = 0; i < most_hits; ++i) {
    Vec3 move = heading * left;
    if (dot(move, move) < 1e-12F) break;
    move.y = std::max(0.0F, -dot(ramp, move) / ramp.y);
    const std::optional<CapsuleContact> hit = surroundings_.sweep(stride.at, move);
    stride.at += move * (hit ? hit->fraction : 1);
    if (!hit) break;
    left *= 1 - hit->fraction;
    if (walkable(hit->normal) && (hit->on_face || hit->point.y <= climb)) {
      ramp = hit->normal;
      continue;
    }
    // Anything steeper is an upright wall, so that no speed is gained or turned upwards.
    const Vec3 wall = normalized(flat(hit->normal));
    heading = along_plane(travel, wall);
    const bool cornered = wall == Vec3{} || std::ranges::any_of(stride.met(), [&](const CapsuleContact& earlier) {
                            return dot(heading, normalized(flat(earlier.normal))) < -1e-3F * length(heading);
                          });
    if (stride.wall_count < stride.walls.size()) stride.walls[stride.wall_count++] = *hit;
    if (cornered) break;
  }
  return stride;
}

Stride Gait::fall(Vec3 from, float depth, Vec3 heading, bool was_standing, float highest) const {
  Stride stride{from};
  constexpr Vec3 down{0, -1, 0};
  std::array<Vec3, 6> faces{};
  Vec3 direction = down;
  for (std::size_t count = 0; count < faces.size(); ++count) {
    const std::optional<CapsuleContact> hit = surroundings_.sweep(stride.at, direction * depth);
    stride.at += direction * (depth * (hit ? hit->fraction : 1));
    if (!hit) break;
    depth *= 1 - hit->fraction;
    stride.footing = footing_at(*hit, stride.at, heading, was_standing);
    if (stride.footing && stride.footing->point.y <= highest) break;
    stride.footing.reset();
    if (!stride.slope || hit->normal.y > stride.slope->normal.y) stride.slope = hit;

    const std::span<const Vec3> earlier(faces.data(), count);
    const auto blocks = [&](Vec3 face) { return dot(direction, face) < -1e-3F; };
    direction = along_plane(down, hit->normal);
    faces[count] = hit->normal;
    const auto other = std::ranges::find_if(earlier, blocks);
    if (other == earlier.end()) continue;
    const Vec3 crease = normalized(cross(hit->normal, *other));
    direction = crease * -crease.y;
    if (std::fabs(crease.y) <= steepest_.sin || std::ranges::any_of(earlier, blocks)) {
      stride.footing = Footing{stride.slope->obstacle, stride.slope->point, {0, 1, 0}, true};
      break;
    }
  }
  return stride;
}

/// Brings a stride down onto what will hold it. If nothing does, it stays where it is, with no footing.
void Gait::come_down(Stride& stride, Vec3 from, const Footing& before, Vec3 travel) const {
  const float lift = stride.at.y - from.y;
  const float depth = lift + settings_.snap_down + ground_tolerance;
  Vec3 landing = stride.at;
  std::optional<Footing> footing;
  if (const std::optional<CapsuleContact> hit = surroundings_.sweep(stride.at, {0, -depth, 0})) {
    landing.y -= depth * hit->fraction;
    footing = footing_at(*hit, landing, travel, true);
    const bool on_ramp = footing && hit->on_face && walkable(hit->normal);
    if (footing && !on_ramp && footing->point.y > highest_step(before, travel)) footing.reset();
    if (!footing) stride.slope = hit;
  }
  if (stride.slope) {
    // At the foot of a steep face the floor is touched too, and in a groove the other side is.
    const float search = before.wedged ? length(travel) * 2 + 0.02F : 0.02F;
    const Stride rest = fall(landing, search, travel, true, highest_step(before, travel));
    if (rest.footing && rest.footing->point.y <= highest_step(before, travel) &&
        (before.wedged || length(rest.at - landing) < ground_tolerance)) {
      footing = rest.footing;
      // Sliding to the bottom of a groove must not add to the pace.
      const bool in_reach = length(flat(rest.at - from)) <= length(travel) + 1e-4F;
      if (in_reach && length(rest.at - landing) >= ground_tolerance) landing = rest.at;
    }
  }
  if (!footing) return;
  if (footing->wedged) {
    // Each face is a wall from below, so however many strides it takes, together they lift it by less than a step.
    footing->scrambled = std::max(0.0F, before.scrambled + landing.y - from.y);
    const bool spent = before.wedged && footing->scrambled > scramble_share * settings_.step_height + ground_tolerance;
    if (spent && landing.y > from.y + level_tolerance) return;
  }
  // The capsule may already hang low on an edge, so a drop is measured between the two surfaces.
  const float hang = std::max(0.0F, footing->point.y - (landing.y - leg_));
  const float allowance = length(travel) * grade_of(before.normal) + ground_tolerance + hang;
  const bool rolled_far = before.point.y - footing->point.y > settings_.snap_down + allowance;
  if (rolled_far && from.y - landing.y > ground_tolerance) return;
  stride.at = landing;
  stride.footing = footing;
}

Stride Gait::walk_lifted(Vec3 from, const Footing& footing, Vec3 travel, float lift) const {
  if (const std::optional<CapsuleContact> ceiling = surroundings_.sweep(from, {0, lift, 0})) lift *= ceiling->fraction;
  Stride stride = slide(from + Vec3{0, lift, 0}, travel, highest_step(footing, travel));
  come_down(stride, from, footing, travel);
  const Obstacle* onto = stride.footing ? stride.footing->obstacle : nullptr;
  const bool onto_a_head = onto != nullptr && onto->mobility == Mobility::character && stride.at.y > from.y + skin;
  if (onto_a_head) stride.footing.reset();
  return stride;
}

/// Lifting the capsule first clears slopes and stairs in one sweep. Only when that fails are other ways tried.
Stride Gait::walk(Vec3 from, const Footing& footing, Vec3 travel) const {
  // Only inside a body that is crushing it can the footing be higher than its round foot.
  const float hang = std::clamp(footing.point.y - (from.y - leg_) - skin, 0.0F, radius_);
  const float full_lift = lift_for(length(travel)) + hang;
  const Stride lifted = travel != Vec3{} ? walk_lifted(from, footing, travel, full_lift) : Stride{};
  if (lifted.footing && lifted.wall_count == 0) return lifted;

  Stride best = slide(from, travel, highest_step(footing, travel));
  come_down(best, from, footing, travel);
  if (best.wall_count == 0) return best;
  const Stride level = best;
  const auto consider = [&](const Stride& other) {
    if (other.footing && dot(other.at - best.at, travel) > 1e-3F * dot(travel, travel)) best = other;
  };
  consider(lifted);
  for (const CapsuleContact& wall : level.met()) {
    // A sill under a low lintel: lift only as far as the sill needs.
    const float lift = wall.point.y - (from.y - leg_) + 2 * skin;
    if (wall.normal.y > 0.01F && lift < full_lift) consider(walk_lifted(from, footing, travel, lift));
  }
  if (!lifted.footing && lifted.slope && level.wall_count > 1) {
    // A stair beside something that cannot be stood on: go along that, and up the stair.
    consider(walk_lifted(from, footing, along_plane(travel, normalized(flat(lifted.slope->normal))), full_lift));
  }
  return best;
}

}  // namespace plinth::detail
