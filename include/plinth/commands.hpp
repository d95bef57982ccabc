// Commands are the only way to change a world. Writing them needs this header alone.
#pragma once

#include <span>
#include <string>

#include "plinth/commands/bodies.hpp"
#include "plinth/commands/characters.hpp"
#include "plinth/commands/joints.hpp"
#include "plinth/commands/shapes.hpp"
#include "plinth/commands/vehicles.hpp"
#include "plinth/commands/world.hpp"
#include "plinth/wire.hpp"

namespace plinth {

using Command = std::variant<AddShape, RemoveShape, AddBody, SetBody, RemoveBody, SetBodyTransform, MoveKinematic,
                             SetBodyVelocity, ApplyImpulse, ApplyForce, SetBodyEnabled, AddCharacter, SetCharacter,
                             MoveCharacter, LaunchCharacter, SetCharacterHeight, AddJoint, SetJointMotor, SetJoint,
                             RemoveJoint, SetWorld, SetPairCollision, SetBodyAwake, StepCharacter, SetCharacterState,
                             AddVehicle, DriveVehicle, RemoveVehicle, SetJointTarget>;

template <class T>
concept CommandType = schema::Record<T> && std::is_constructible_v<Command, std::in_place_type_t<T>>;

/// A batch of commands in wire form. `clear` keeps the memory, so a batch that is reused does not allocate.
class Commands {
 public:
  template <CommandType T>
  void push(const T& command) {
    wire::write(bytes_, std::uint32_t{T::info.code});
    wire::write(bytes_, command);
    ++size_;
  }
  template <std::same_as<Command> T>
  void push(const T& command) {
    wire::write(bytes_, command);
    ++size_;
  }
  void append(const Commands& other) {
    bytes_.insert(bytes_.end(), other.bytes_.begin(), other.bytes_.end());
    size_ += other.size_;
  }
  void clear() {
    bytes_.clear();
    size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

 private:
  std::vector<std::byte> bytes_;
  std::size_t size_ = 0;
};

/// Why a command was not applied. It changed nothing.
struct Refusal {
  /// The command's place in its batch, from 0.
  std::uint32_t index = 0;
  /// Such as "add-body"; empty when the opcode is unknown.
  std::string_view op{};
  /// Such as "geometry.children[2].position"; empty when no one field is at fault.
  std::string field{};
  /// Such as "must be above 0, got -1".
  std::string reason{};

  /// "commands[3] (add-shape).geometry.radius: must be above 0, got -1"
  [[nodiscard]] std::string message() const;
};

/// Reads wire bytes back without checking the values. Throws `Error` when they are cut or unknown.
[[nodiscard]] std::vector<Command> decode(std::span<const std::byte> bytes);

}  // namespace plinth
