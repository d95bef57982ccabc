// One handler for each command. Its fields are already in range; it checks the rest before it changes anything.
#pragma once

#include "world/simulation.hpp"

namespace plinth::detail {

inline Verdict handle(Simulation& world, AddShape& command) { return world.shapes.add(std::move(command)); }
inline Verdict handle(Simulation& world, const RemoveShape& command) { return world.shapes.remove(command); }

Verdict handle(Simulation& world, const AddBody& command);
Verdict handle(Simulation& world, const SetBody& command);
Verdict handle(Simulation& world, const RemoveBody& command);
Verdict handle(Simulation& world, const SetBodyTransform& command);
Verdict handle(Simulation& world, const MoveKinematic& command);
Verdict handle(Simulation& world, const SetBodyVelocity& command);
Verdict handle(Simulation& world, const ApplyImpulse& command);
Verdict handle(Simulation& world, const ApplyForce& command);
Verdict handle(Simulation& world, const SetBodyEnabled& command);
Verdict handle(Simulation& world, const SetBodyAwake& command);
Verdict handle(Simulation& world, const SetPairCollision& command);

Verdict handle(Simulation& world, const AddCharacter& command);
Verdict handle(Simulation& world, const SetCharacter& command);
Verdict handle(Simulation& world, const MoveCharacter& command);
Verdict handle(Simulation& world, const LaunchCharacter& command);
Verdict handle(Simulation& world, const SetCharacterHeight& command);
Verdict handle(Simulation& world, const StepCharacter& command);
Verdict handle(Simulation& world, const SetCharacterState& command);

Verdict handle(Simulation& world, const AddJoint& command);
Verdict handle(Simulation& world, const SetJointMotor& command);
Verdict handle(Simulation& world, const SetJoint& command);
Verdict handle(Simulation& world, const SetJointTarget& command);
Verdict handle(Simulation& world, const RemoveJoint& command);

Verdict handle(Simulation& world, const AddVehicle& command);
Verdict handle(Simulation& world, const DriveVehicle& command);
Verdict handle(Simulation& world, const RemoveVehicle& command);

Verdict handle(Simulation& world, const SetWorld& command);

/// Refuses a new body whose id is taken, or for which the world has no room.
Verdict check_room(const Simulation& world, BodyId id);

/// Copies each optional field that `change` gives onto the field of the same name in `target`.
template <class Target, class Change>
void overlay(Target& target, const Change& change) {
  const auto copy_field = [&]<std::size_t From>() {
    constexpr auto from = std::get<From>(schema::fields_of<Change>);
    constexpr std::size_t to = std::apply(
        [&](const auto&... fields) {
          const std::array names{fields.info.name...};
          return static_cast<std::size_t>(std::ranges::find(names, from.info.name) - names.begin());
        },
        schema::fields_of<Target>);
    const auto& value = change.*from.member;
    if constexpr (schema::is_a<std::remove_cvref_t<decltype(value)>, std::optional> &&
                  to < schema::field_count<Target>) {
      auto& member = target.*std::get<to>(schema::fields_of<Target>).member;
      if (!value) return;
      if constexpr (schema::is_a<std::remove_cvref_t<decltype(member)>, std::optional>) {
        member = value;
      } else {
        member = *value;
      }
    }
  };
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (copy_field.template operator()<Index>(), ...);
  }(std::make_index_sequence<schema::field_count<Change>>{});
}

}  // namespace plinth::detail
