// A character's state as a value, and the commands with which a client predicts it.
#include "protocol/reader.hpp"
#include "world/characters/character_commands.hpp"

namespace plinth::detail {
namespace {

/// Calls `visit(state's field, motion's field)` for each that the two hold in the same form.
template <class State, class Motion, class Visit>
void for_each_shared(State& state, Motion& motion, Visit visit) {
  visit(state.position, motion.position);
  visit(state.rotation, motion.rotation);
  visit(state.radius, motion.radius);
  visit(state.half_height, motion.half_height);
  visit(state.velocity, motion.velocity);
  visit(state.walk_velocity, motion.walk);
  visit(state.air_velocity, motion.air_velocity);
  visit(state.ground_velocity, motion.ground_velocity);
  visit(state.knockback_velocity, motion.knockback);
  visit(state.pushed_velocity, motion.pushed_velocity);
  visit(state.free_velocity, motion.free_velocity);
  visit(state.ground_lane, motion.ground_kind);
  visit(state.ground_body, motion.ground_body);
  visit(state.floor_normal, motion.floor_normal);
  visit(state.foothold, motion.foothold);
  visit(state.wedged, motion.wedged);
  visit(state.groove_climb, motion.groove_climb);
  visit(state.may_jump, motion.may_jump);
  visit(state.jump_lift, motion.jump_lift);
}

/// It is what validation would make of it, so it comes back from the wire unchanged.
CharacterState state_of(const Character& character) {
  CharacterState state{.target_radius = character.settings.radius,
                       .target_half_height = character.settings.half_height};
  for_each_shared(state, character.state, []<class T>(T& to, const auto& from) { to = static_cast<T>(from); });
  schema::for_each_field(state, []<class T>(const schema::FieldInfo& info, T& value) {
    [[maybe_unused]] const auto low = static_cast<float>(info.range.min);
    [[maybe_unused]] const auto high = static_cast<float>(info.range.max);
    if constexpr (std::is_same_v<T, float>) value = std::clamp(value, low, high);
    if constexpr (std::is_same_v<T, Vec3>) value = lowest(highest(value, splat(low)), splat(high));
    if constexpr (requires { drop_negative_zeros(value); }) drop_negative_zeros(value);
  });
  return state;
}

/// Refuses fields that are each in range, but do not go together.
Verdict check_state(const CharacterState& state) {
  if (state.knockback_velocity.y != 0) return Problem{"knockback_velocity", "is horizontal, so its y must be 0"};
  if (state.ground_lane == static_cast<std::uint32_t>(Ground::ground) && !state.ground_body) {
    return Problem{"ground_body", "must name a body, since ground_lane says that the character stands"};
  }
  return {};
}

}  // namespace

bool is_possible(const CharacterMotion& motion) {
  // Far more than a world reaches, and small enough to square.
  constexpr float largest_value = 1e12F;
  // Of a rotation's squared length, from 1.
  constexpr float unit_tolerance = 1e-3F;
  const auto within = [](std::initializer_list<Vec3> vectors, float limit) {
    return std::ranges::all_of(vectors, [&](Vec3 v) { return largest(absolute(v)) <= limit; });
  };
  AddCharacter sizes{.id = BodyId{1}, .radius = motion.radius, .half_height = motion.half_height};
  return within({motion.position,
                 motion.ground_velocity,
                 motion.velocity,
                 motion.floor_normal,
                 motion.foothold,
                 motion.free_velocity,
                 motion.pushed_velocity,
                 {motion.groove_climb, motion.jump_lift, 0}},
                largest_value) &&
         within({motion.walk, motion.air_velocity, motion.knockback}, farthest) && motion.knockback.y == 0 &&
         !validate(sizes) && std::fabs(dot(motion.rotation, motion.rotation) - 1) < unit_tolerance &&
         motion.may_jump <= 1 && motion.ground_kind <= static_cast<std::uint32_t>(Ground::air) &&
         motion.ground_body.value <= max_id;
}

Verdict handle(Simulation& world, const StepCharacter& command) {
  Character* character = nullptr;
  if (Verdict problem = find_character(world, command.id, character)) return problem;
  if (!world.bodies.record(character->slot).enabled) return {};
  if (world.characters.step_alone(*character, world.settings)) ++world.revision;
  world.kinematic_targets.follow(command.id, character->body_row().pose());
  return {};
}

Verdict handle(Simulation& world, const SetCharacterState& command) {
  const CharacterState& state = command.state;
  Character* character = nullptr;
  if (Verdict problem = find_character(world, command.id, character)) return problem;
  if (Verdict problem = check_state(state)) return problem->within("state");
  if (state.ground_body == command.id) return Problem{"state.ground_body", "is the character itself"};
  const CharacterState before = state_of(*character);
  if (state == before) return {};

  Character wanted = *character;
  wanted.settings.radius = state.target_radius;
  wanted.settings.half_height = state.target_half_height;
  for_each_shared(state, wanted.state, [](const auto& from, auto& to) { to = from; });
  if (state.ground_body) {
    // A client may not have that body yet, or may have removed it already.
    const Slot ground = world.bodies.find(state.ground_body);
    if (ground == no_slot || !world.bodies[ground].in_world || world.bodies[ground].is_sensor()) wanted.forget_ground();
  }
  world.characters.set_motion(*character, wanted.settings, wanted.state);
  world.kinematic_targets.follow(command.id, character->body_row().pose());
  const auto sizes = [](const CharacterState& of) {
    return std::tie(of.radius, of.half_height, of.target_radius, of.target_half_height);
  };
  if (sizes(state) != sizes(before)) ++world.revision;
  return {};
}

}  // namespace plinth::detail

namespace plinth {

std::optional<CharacterState> World::character_state(BodyId id) const {
  const detail::StandardFloats floats;
  simulation_->settle();
  const detail::Character* character = simulation_->characters.find(id);
  return character != nullptr ? std::optional(detail::state_of(*character)) : std::nullopt;
}

std::vector<std::byte> CharacterState::to_bytes() const {
  std::vector<std::byte> bytes;
  wire::write(bytes, *this);
  return bytes;
}

CharacterState CharacterState::from_bytes(std::span<const std::byte> bytes) {
  const detail::StandardFloats floats;
  CharacterState state;
  detail::WireReader reader(bytes);
  detail::Verdict problem = reader.read(state);
  if (!problem && !reader.done()) problem = detail::Problem{"", "has bytes past its end"};
  if (!problem) problem = detail::validate(state);
  if (!problem) problem = detail::check_state(state);
  if (problem) problem->raise(info.name);
  return state;
}

}  // namespace plinth
