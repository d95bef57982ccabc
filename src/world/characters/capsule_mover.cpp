#include "world/characters/capsule_mover.hpp"

namespace plinth::detail {
namespace {

/// m: how far from the ground a character still counts as on it, with no snapping.
constexpr float ground_tolerance = 0.003F;
/// m: a rise or an advance this small is the error of a sweep.
constexpr float level_tolerance = 1e-4F;
/// The share of `step_height` that it may walk up a groove between steep faces. That gets it over the bumps in a level
/// groove. It is under 1 because those faces already hold the capsule well above the groove's bottom.
constexpr float groove_climb_share = 0.5F;
/// The sine of the angle by which a move must lead into a face to be blocked by it. Less is rounding along that face.
constexpr float blocking_sine = 1e-3F;
/// rad. Ground is never steeper than this, whatever `max_slope` is, so dividing by a ground normal's y is safe.
constexpr float steepest_ground = radians(89);

Vec3 along_plane(Vec3 v, Vec3 normal) { return v - normal * dot(v, normal); }

/// The rise of a surface over one metre of run.
float grade_of(Vec3 normal) {
  // The cosine of 78 degrees. It caps the grade at 5, so that steep ground cannot ask for an unbounded lift.
  constexpr float least_cosine = 0.2F;
  return length(flat(normal)) / std::max(normal.y, least_cosine);
}

}  // namespace

CapsuleMover::CapsuleMover(const Surroundings& surroundings, const Character& character)
    : surroundings_(surroundings),
      settings_(character.settings),
      radius_(character.state.radius),
      center_height_(character.state.half_height + character.state.radius + skin),
      steepest_(portable::sin_cos(std::min(character.settings.max_slope, steepest_ground))) {}

float CapsuleMover::lift_for(float distance) const {
  return std::max(settings_.step_height, distance * grade_of({steepest_.sin, steepest_.cos, 0})) + ground_tolerance;
}

float CapsuleMover::highest_step(const Footing& from, Vec3 travel) const {
  return from.point.y + settings_.step_height + length(travel) * grade_of(from.normal) + ground_tolerance;
}

/// The capsule's round end can meet a stair's edge at any angle, so that normal says nothing of the stair. This looks
/// for a walkable tread just behind the edge.
std::optional<DownwardHit> CapsuleMover::tread_behind(const CapsuleContact& contact) const {
  const Vec3 inward = normalized(-flat(contact.normal));
  // m above and below the contact between which a tread is looked for. A bevel puts the tread above it.
  constexpr float above = 0.15F;
  constexpr float below = 0.03F;
  // m behind the edge. The second reaches past a bevel. It is not tried on props, or a ball would be climbed.
  constexpr std::array probe_depths{0.025F, 0.12F};
  for (const float depth : probe_depths) {
    const auto tread = surroundings_.cast_down(contact.point + inward * depth + Vec3{0, above, 0}, above + below);
    if (tread && walkable(tread->normal)) return tread;
    if (contact.obstacle->mobility == Mobility::dynamic) break;
  }
  return std::nullopt;
}

std::optional<Footing> CapsuleMover::footing_at(const CapsuleContact& contact, Vec3 at, Vec3 heading,
                                                bool was_standing) const {
  // The cosine of a quarter of a degree. A normal this near to straight up is the top's own, even at an edge.
  constexpr float upright_cosine = 0.99999F;
  // The cosine of 70 degrees. A falling character catches an edge only if that is this far under its round end.
  constexpr float least_catch_cosine = 0.35F;
  // m out from an edge at which the stair below it is looked for.
  constexpr float next_stair_offset = 0.05F;
  Footing footing{contact.obstacle, contact.point, contact.normal};
  const bool gentle = walkable(contact.normal);
  if (gentle && (contact.on_face || contact.normal.y > upright_cosine)) return footing;
  const std::optional<DownwardHit> tread =
      contact.obstacle->mobility != Mobility::character ? tread_behind(contact) : std::nullopt;
  if (tread) footing.normal = tread->normal;
  if (gentle) return footing;
  if (!tread) return std::nullopt;

  // The capsule rests on an edge with the side of its round end. That supports it while it climbs, and where there is
  // another stair below, but not when it walks off into a drop.
  footing.point.y = std::max(footing.point.y, tread->height);
  const float outward = dot(heading, flat(contact.normal));
  if (was_standing ? outward < 0 || heading == Vec3{} : outward < 0 && contact.normal.y > least_catch_cosine)
    return footing;
  const float reach = std::max(settings_.step_height, settings_.snap_down) + ground_tolerance;
  for (const Vec3 beyond : {contact.point + normalized(flat(contact.normal)) * next_stair_offset, at}) {
    const auto next_stair = surroundings_.cast_down({beyond.x, contact.point.y, beyond.z}, reach);
    if (next_stair && walkable(next_stair->normal)) return footing;
  }
  return std::nullopt;
}

MoveResult CapsuleMover::slide(Vec3 from, Vec3 travel, float climb) const {
  MoveResult result{from};
  Vec3 heading = travel;
  Vec3 ramp{0, 1, 0};
  float left = 1;
  // Bounds the cost.
  constexpr int most_hits = 6;
  for (int i = 0; i < most_hits; ++i) {
    Vec3 move = heading * left;
    if (dot(move, move) < negligible_length_squared) break;
    move.y = std::max(0.0F, -dot(ramp, move) / ramp.y);
    const std::optional<CapsuleContact> hit = surroundings_.sweep(result.at, move);
    result.at += move * (hit ? hit->fraction : 1);
    if (!hit) break;
    left *= 1 - hit->fraction;
    if (walkable(hit->normal) && (hit->on_face || hit->point.y <= climb)) {
      ramp = hit->normal;
      continue;
    }
    // Anything steeper is an upright wall, so that no speed is gained or turned upwards.
    const Vec3 wall = normalized(flat(hit->normal));
    heading = along_plane(travel, wall);
    const bool cornered = wall == Vec3{} || std::ranges::any_of(result.met(), [&](const CapsuleContact& earlier) {
                            return dot(heading, normalized(flat(earlier.normal))) < -blocking_sine * length(heading);
                          });
    if (result.wall_count < result.walls.size()) result.walls[result.wall_count++] = *hit;
    if (cornered) break;
  }
  return result;
}

MoveResult CapsuleMover::fall(Vec3 from, float depth, Vec3 heading, bool was_standing, float highest) const {
  MoveResult result{from};
  constexpr Vec3 down{0, -1, 0};
  std::array<Vec3, 6> faces{};
  Vec3 direction = down;
  for (std::size_t count = 0; count < faces.size(); ++count) {
    const std::optional<CapsuleContact> hit = surroundings_.sweep(result.at, direction * depth);
    result.at += direction * (depth * (hit ? hit->fraction : 1));
    if (!hit) break;
    depth *= 1 - hit->fraction;
    result.footing = footing_at(*hit, result.at, heading, was_standing);
    if (result.footing && result.footing->point.y <= highest) break;
    result.footing.reset();
    if (!result.slope || hit->normal.y > result.slope->normal.y) result.slope = hit;

    const std::span<const Vec3> earlier(faces.data(), count);
    const auto blocks = [&](Vec3 face) { return dot(direction, face) < -blocking_sine; };
    direction = along_plane(down, hit->normal);
    faces[count] = hit->normal;
    const auto other = std::ranges::find_if(earlier, blocks);
    if (other == earlier.end()) continue;
    const Vec3 crease = normalized(cross(hit->normal, *other));
    direction = crease * -crease.y;
    if (std::fabs(crease.y) <= steepest_.sin || std::ranges::any_of(earlier, blocks)) {
      result.footing = Footing{result.slope->obstacle, result.slope->point, {0, 1, 0}, true};
      break;
    }
  }
  return result;
}

/// Brings a result down onto what will hold it. If nothing does, it stays where it is, with no footing.
void CapsuleMover::come_down(MoveResult& result, Vec3 from, const Footing& before, Vec3 travel) const {
  const float lift = result.at.y - from.y;
  const float depth = lift + settings_.snap_down + ground_tolerance;
  Vec3 landing = result.at;
  std::optional<Footing> footing;
  if (const std::optional<CapsuleContact> hit = surroundings_.sweep(result.at, {0, -depth, 0})) {
    landing.y -= depth * hit->fraction;
    footing = footing_at(*hit, landing, travel, true);
    const bool on_ramp = footing && hit->on_face && walkable(hit->normal);
    if (footing && !on_ramp && footing->point.y > highest_step(before, travel)) footing.reset();
    if (!footing) result.slope = hit;
  }
  if (result.slope) {
    // It came down on a steep face, but may also touch the floor at its foot, or the other side of a groove.
    // m that it slides down the face to find out.
    constexpr float slide_probe = 0.02F;
    const float search = before.wedged ? length(travel) * 2 + slide_probe : slide_probe;
    const MoveResult rest = fall(landing, search, travel, true, highest_step(before, travel));
    if (rest.footing && rest.footing->point.y <= highest_step(before, travel) &&
        (before.wedged || length(rest.at - landing) < ground_tolerance)) {
      footing = rest.footing;
      // Sliding to the bottom of a groove must not add to the pace.
      const bool in_reach = length(flat(rest.at - from)) <= length(travel) + level_tolerance;
      if (in_reach && length(rest.at - landing) >= ground_tolerance) landing = rest.at;
    }
  }
  if (!footing) return;
  if (footing->wedged) {
    // Neither face is walkable, so the total climb in a groove is limited, however many strides it takes.
    footing->groove_climb = std::max(0.0F, before.groove_climb + landing.y - from.y);
    const bool spent =
        before.wedged && footing->groove_climb > groove_climb_share * settings_.step_height + ground_tolerance;
    if (spent && landing.y > from.y + level_tolerance) return;
  }
  // The capsule may already hang low on an edge, so a drop is measured between the two surfaces.
  const float hang = std::max(0.0F, footing->point.y - (landing.y - center_height_));
  const float allowance = length(travel) * grade_of(before.normal) + ground_tolerance + hang;
  const bool rolled_far = before.point.y - footing->point.y > settings_.snap_down + allowance;
  if (rolled_far && from.y - landing.y > ground_tolerance) return;
  result.at = landing;
  result.footing = footing;
}

MoveResult CapsuleMover::walk_lifted(Vec3 from, const Footing& footing, Vec3 travel, float lift) const {
  if (const std::optional<CapsuleContact> ceiling = surroundings_.sweep(from, {0, lift, 0})) lift *= ceiling->fraction;
  MoveResult result = slide(from + Vec3{0, lift, 0}, travel, highest_step(footing, travel));
  come_down(result, from, footing, travel);
  const Obstacle* onto = result.footing ? result.footing->obstacle : nullptr;
  const bool onto_a_head = onto != nullptr && onto->mobility == Mobility::character && result.at.y > from.y + skin;
  if (onto_a_head) result.footing.reset();
  return result;
}

/// Lifting the capsule first clears slopes and stairs in one sweep. Only when that fails are other ways tried.
MoveResult CapsuleMover::walk(Vec3 from, const Footing& footing, Vec3 travel) const {
  // The share of the stride by which another way must get farther to be preferred, so that rounding does not choose.
  constexpr float least_gain = 1e-3F;
  // A contact whose normal's y is above this is a sill's edge, and no upright wall.
  constexpr float least_sill_normal = 0.01F;
  // How far the footing is above the capsule's lowest point. It exceeds the radius only while a body is crushing it.
  const float hang = std::clamp(footing.point.y - (from.y - center_height_) - skin, 0.0F, radius_);
  const float full_lift = lift_for(length(travel)) + hang;
  const MoveResult lifted = travel != Vec3{} ? walk_lifted(from, footing, travel, full_lift) : MoveResult{};
  if (lifted.footing && lifted.wall_count == 0) return lifted;

  MoveResult best = slide(from, travel, highest_step(footing, travel));
  come_down(best, from, footing, travel);
  if (best.wall_count == 0) return best;
  const MoveResult level = best;
  const auto consider = [&](const MoveResult& other) {
    if (other.footing && dot(other.at - best.at, travel) > least_gain * dot(travel, travel)) best = other;
  };
  consider(lifted);
  for (const CapsuleContact& wall : level.met()) {
    // A sill under a low lintel: lift only as far as the sill needs.
    const float lift = wall.point.y - (from.y - center_height_) + 2 * skin;
    if (wall.normal.y > least_sill_normal && lift < full_lift) consider(walk_lifted(from, footing, travel, lift));
  }
  if (!lifted.footing && lifted.slope && level.wall_count > 1) {
    // A stair beside something that cannot be stood on: go along that, and up the stair.
    consider(walk_lifted(from, footing, along_plane(travel, normalized(flat(lifted.slope->normal))), full_lift));
  }
  return best;
}

}  // namespace plinth::detail
