// Characters: capsules that are swept, not solved.
#pragma once

#include <cstddef>
#include <span>

#include "plinth/schema.hpp"

namespace plinth {

struct AddCharacter {
  BodyId id{};
  Vec3 position{};
  float radius = 0.3F;
  float half_height = 0.6F;
  float step_height = 0.4F;
  float snap_down = 0.5F;
  float max_slope = 0.785398163F;
  float mass = 70;
  float push_force = 500;
  float gravity_scale = 1;
  std::uint32_t layer = 1;
  std::uint32_t mask = all_layers;
  bool report_contacts = false;
  bool report_stay = false;
  bool yields = false;

  static constexpr schema::RecordInfo info{12, "add-character", "Adds an upright capsule that walks."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &AddCharacter::id, any, "An id that no body or character has."),
        field("position", &AddCharacter::position, coordinate, "The capsule's centre."),
        field("radius", &AddCharacter::radius, Range{"m", 0.01, 100}, "Radius of the capsule."),
        field("half_height", &AddCharacter::half_height, Range{"m", 0, 100},
              "Half the height of the capsule's cylinder."),
        field("step_height", &AddCharacter::step_height, Range{"m", 0, 100}, "The tallest step it climbs."),
        field("snap_down", &AddCharacter::snap_down, Range{"m", 0, 100},
              "How far it reaches down to stay on the ground."),
        field("max_slope", &AddCharacter::max_slope, Range{"rad", 0, 1.5708}, "The steepest ground it stands on."),
        field("mass", &AddCharacter::mass, kilograms, "What it weighs on the body under it."),
        field("push_force", &AddCharacter::push_force, newtons, "The most it spends on pushing props."),
        field("gravity_scale", &AddCharacter::gravity_scale, multiplier, "Its share of the world's gravity along Y."),
        field("layer", &AddCharacter::layer, any, "What it is, as bits."),
        field("mask", &AddCharacter::mask, any, "The layers it collides with. Both sides must agree."),
        field("report_contacts", &AddCharacter::report_contacts, any, "Report when it starts and stops touching."),
        field("report_stay", &AddCharacter::report_stay, any,
              "Report those, and every step that it touches while awake."),
        field("yields", &AddCharacter::yields, any,
              "A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping "
              "dead."),
    };
  }
};

struct SetCharacter {
  BodyId id{};
  std::optional<float> radius{};
  std::optional<float> step_height{};
  std::optional<float> snap_down{};
  std::optional<float> max_slope{};
  std::optional<float> mass{};
  std::optional<float> push_force{};
  std::optional<float> gravity_scale{};
  std::optional<std::uint32_t> layer{};
  std::optional<std::uint32_t> mask{};
  std::optional<bool> report_contacts{};
  std::optional<bool> report_stay{};
  std::optional<bool> yields{};

  static constexpr schema::RecordInfo info{
      13, "set-character",
      "Changes a live character. Absent fields stay as they are. The feet stay put, and growing waits for room."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetCharacter::id, any, "The character."),
        field("radius", &SetCharacter::radius, Range{"m", 0.01, 100}, "Radius of the capsule."),
        field("step_height", &SetCharacter::step_height, Range{"m", 0, 100}, "The tallest step it climbs."),
        field("snap_down", &SetCharacter::snap_down, Range{"m", 0, 100},
              "How far it reaches down to stay on the ground."),
        field("max_slope", &SetCharacter::max_slope, Range{"rad", 0, 1.5708}, "The steepest ground it stands on."),
        field("mass", &SetCharacter::mass, kilograms, "What it weighs on the body under it."),
        field("push_force", &SetCharacter::push_force, newtons, "The most it spends on pushing props."),
        field("gravity_scale", &SetCharacter::gravity_scale, multiplier, "Its share of the world's gravity along Y."),
        field("layer", &SetCharacter::layer, any, "What it is, as bits."),
        field("mask", &SetCharacter::mask, any, "The layers it collides with. Both sides must agree."),
        field("report_contacts", &SetCharacter::report_contacts, any, "Report when it starts and stops touching."),
        field("report_stay", &SetCharacter::report_stay, any,
              "Report those, and every step that it touches while awake."),
        field("yields", &SetCharacter::yields, any,
              "A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping "
              "dead."),
    };
  }
};

struct MoveCharacter {
  BodyId id{};
  Vec3 velocity{};

  static constexpr schema::RecordInfo info{14, "move-character", "Asks a character to walk or jump."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &MoveCharacter::id, any, "The character."),
        required("velocity", &MoveCharacter::velocity, speed,
                 "x and z hold until replaced. A positive y is one jump if grounded, else it is dropped."),
    };
  }
};

struct LaunchCharacter {
  BodyId id{};
  Vec3 velocity{};

  static constexpr schema::RecordInfo info{
      15, "launch-character", "Throws a character, on the ground or in the air: a double jump or a knock-back."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &LaunchCharacter::id, any, "The character."),
        required("velocity", &LaunchCharacter::velocity, speed,
                 "y replaces the vertical speed. x and z add to the walk until it lands."),
    };
  }
};

struct SetCharacterHeight {
  BodyId id{};
  float half_height = 0.6F;

  static constexpr schema::RecordInfo info{16, "set-character-height",
                                           "Crouches or stands. The feet stay put, and growing waits for headroom."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetCharacterHeight::id, any, "The character."),
        required("half_height", &SetCharacterHeight::half_height, Range{"m", 0, 100},
                 "Half the height of the capsule's cylinder."),
    };
  }
};

struct StepCharacter {
  BodyId id{};

  static constexpr schema::RecordInfo info{
      24, "step-character",
      "Moves one character by one step through the world as it stands. Nothing else moves, and the step count stays."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &StepCharacter::id, any, "The character."),
    };
  }
};

/// What a server sends to correct a client's character. It comes from `World::character_state`, and needs no editing.
struct CharacterState {
  Vec3 position{};
  Quat rotation{};
  float radius = 0.3F;
  float half_height = 0.6F;
  float target_radius = 0.3F;
  float target_half_height = 0.6F;
  Vec3 velocity{};
  Vec3 walk_velocity{};
  Vec3 air_velocity{};
  Vec3 ground_velocity{};
  Vec3 knockback_velocity{};
  Vec3 pushed_velocity{};
  Vec3 free_velocity{};
  std::uint32_t ground_lane = 0;
  BodyId ground_body{};
  Vec3 floor_normal{};
  Vec3 foothold{};
  bool wedged = false;
  float groove_climb = 0;
  bool may_jump = false;
  float jump_lift = 0;

  /// Its wire form, which is the same on every platform.
  [[nodiscard]] std::vector<std::byte> to_bytes() const;
  /// Throws `Error`, naming the field, for bytes that are cut short, too long or out of range.
  [[nodiscard]] static CharacterState from_bytes(std::span<const std::byte> bytes);
  friend bool operator==(const CharacterState&, const CharacterState&) = default;

  static constexpr schema::RecordInfo info{0, "character-state",
                                           "All that stepping and steering change in a character."};
  static constexpr auto fields() {
    using namespace schema;
    using S = CharacterState;
    return Table{
        required("position", &S::position, Range{"m", -1e9, 1e9}, "The capsule's centre."),
        field("rotation", &S::rotation, any, "As in its row."),
        field("radius", &S::radius, Range{"m", 0.01, 100}, "The capsule's present radius."),
        field("half_height", &S::half_height, Range{"m", 0, 100}, "Half the present height of its cylinder."),
        field("target_radius", &S::target_radius, Range{"m", 0.01, 100},
              "The radius that it takes once there is room."),
        field("target_half_height", &S::target_half_height, Range{"m", 0, 100},
              "The half height that it takes once there is room."),
        field("velocity", &S::velocity, speed, "What it reached in its last step, as in its row."),
        field("walk_velocity", &S::walk_velocity, speed, "As last asked for. A positive y is a jump in the next step."),
        field("air_velocity", &S::air_velocity, speed,
              "Its vertical speed off the ground, and what a launch or a platform added to its walk."),
        field("ground_velocity", &S::ground_velocity, speed, "At which its ground moved it in its last step."),
        field("knockback_velocity", &S::knockback_velocity, speed, "What bodies gave it, if it yields. y is 0."),
        field("pushed_velocity", &S::pushed_velocity, speed,
              "At which it was pushed in its last step, and so pushes other characters."),
        field("free_velocity", &S::free_velocity, speed,
              "How it would move by gravity and inertia, which sets its load on a dynamic ground."),
        field("ground_lane", &S::ground_lane, Range{"", 0, 4},
              "As in its row: 0 none, 1 ground, 2 steep, 3 unsupported, 4 air."),
        field("ground_body", &S::ground_body, any,
              "What it stands or slides on. If that is not in the world, it looks for its ground afresh."),
        field("floor_normal", &S::floor_normal, Range{"", -2, 2}, "Of that ground; zero in the air."),
        field("foothold", &S::foothold, Range{"m", -1e3, 1e3}, "Where it last stood, from its centre."),
        field("wedged", &S::wedged, any, "It stands between steep faces."),
        field("groove_climb", &S::groove_climb, distance, "How far it has walked up between them."),
        field("may_jump", &S::may_jump, any,
              "It was just launched off the ground, so the next step still takes a jump."),
        field("jump_lift", &S::jump_lift, Range{"m/s", 0, 1e4}, "What that ground's rise adds to such a jump."),
    };
  }
};

struct SetCharacterState {
  BodyId id{};
  CharacterState state{};

  static constexpr schema::RecordInfo info{
      25, "set-character-state", "Puts a character in a state that was read from it, here or on another machine."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        required("id", &SetCharacterState::id, any, "The character."),
        required("state", &SetCharacterState::state, any, "From `character_state`."),
    };
  }
};

}  // namespace plinth
