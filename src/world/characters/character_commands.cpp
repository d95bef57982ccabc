#include "world/characters/character_commands.hpp"

namespace plinth::detail {

Verdict find_character(Simulation& world, BodyId id, Character*& character) {
  character = world.characters.edit(id);
  if (character != nullptr) return {};
  if (world.bodies.find(id) == no_slot) return Problem{"id", "there is no character " + to_text(id.value)};
  return Problem{"id", "body " + to_text(id.value) + " is not a character"};
}

namespace {

Verdict change_settings(Simulation& world, Character& character, const AddCharacter& settings) {
  world.characters.change(character, settings);
  world.kinematic_targets.follow(character.id(), world.pose(character.slot));
  ++world.revision;
  return {};
}

}  // namespace

Verdict handle(Simulation& world, const AddCharacter& command) {
  Character character{
      .settings = command,
      .state = {.position = command.position, .radius = command.radius, .half_height = command.half_height}};
  character.settings.position = {};
  BodyRecord record = world.characters.proxy_record(character);
  if (Verdict problem = check_room(world, command.id)) return problem;
  character.slot = world.bodies.add(std::move(record), {.position = command.position});
  world.characters.insert(character);
  world.announce(character.slot, BodyChange::added);
  return {};
}

Verdict handle(Simulation& world, const SetCharacter& command) {
  Character* character = nullptr;
  if (Verdict problem = find_character(world, command.id, character)) return problem;
  AddCharacter settings = character->settings;
  overlay(settings, command);
  return change_settings(world, *character, settings);
}

Verdict handle(Simulation& world, const SetCharacterHeight& command) {
  Character* character = nullptr;
  if (Verdict problem = find_character(world, command.id, character)) return problem;
  if (character->settings.half_height == command.half_height) return {};
  AddCharacter settings = character->settings;
  settings.half_height = command.half_height;
  return change_settings(world, *character, settings);
}

Verdict handle(Simulation& world, const MoveCharacter& command) {
  Character* character = nullptr;
  if (Verdict problem = find_character(world, command.id, character)) return problem;
  // A jump is not undone by a later walk in the same frame, and a disabled character does not save one up.
  Vec3& walk = character->state.walk;
  const bool jumps = command.velocity.y > 0 && world.bodies.record(character->slot).enabled;
  walk = {command.velocity.x, jumps ? command.velocity.y : walk.y, command.velocity.z};
  return {};
}

Verdict handle(Simulation& world, const LaunchCharacter& command) {
  Character* character = nullptr;
  if (Verdict problem = find_character(world, command.id, character)) return problem;
  CharacterMotion& state = character->state;
  state.walk.y = 0;
  // A launch that throws it nowhere does not take it off its feet.
  if (command.velocity == Vec3{} && (state.grounded() || state.ground() == Ground::none)) {
    state.air_velocity.y = 0;
    return {};
  }
  if (state.grounded()) {
    const Slot ground = world.bodies.find(state.ground_body);
    const bool is_platform = ground != no_slot && !is_light_ground(world.bodies.record(ground), *character);
    state.may_jump = 1;
    state.jump_lift = is_platform ? std::max(0.0F, state.ground_velocity.y) : 0;
  }
  const Vec3 sideways = flat(state.grounded() ? state.ground_velocity : state.air_velocity) + flat(command.velocity);
  const float excess = std::max(1.0F, length(sideways) / static_cast<float>(schema::speed.max));
  state.air_velocity = sideways / excess + Vec3{0, command.velocity.y, 0};
  state.set_ground(Ground::air);
  world.bodies.touch(character->slot);
  return {};
}

}  // namespace plinth::detail
