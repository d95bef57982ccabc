#pragma once

#include "plinth/streaming.hpp"
#include "world/envelope.hpp"
#include "world/shapes/shape_list.hpp"

namespace plinth::detail {

class Simulation;

inline constexpr Envelope cooked_envelope{"PLINTHCK", 1, "cooked level"};

/// What a `PreparedLevel` holds.
struct LevelData {
  std::string name;
  ShapeList shapes;
  /// All but those of shapes, in range, and accepted by an empty world. Their shape ids are numbers in `shapes`.
  std::vector<Command> commands;
  /// Those numbers, each once.
  std::vector<std::uint32_t> used_shapes;
  std::vector<BodyId> body_ids;
  std::vector<JointId> joint_ids;
  std::uint32_t last_id = 0;
  /// m: the longest of its bodies' positions and its joints' anchors.
  float reach = 0;
  Bounds bounds{};
  std::uint64_t key = 0;
  LevelNames names;
};

struct LevelInput {
  std::string name;
  std::span<const std::byte> commands;
  LevelNames names;
  /// Empty, or one for each command.
  std::span<const std::string> sources{};
  /// For the first of the `AddShape` commands, in order. A shape whose tree is empty is built.
  std::span<const MeshTree> trees{};
  std::function<void(float)> on_progress{};
};

/// Throws `Error`.
std::shared_ptr<const LevelData> prepare(LevelInput input);

std::vector<std::byte> cook_level(const LevelData& level);

/// A world that holds the level alone. Sets `refusal` to the first, by its index in `level.commands`.
std::unique_ptr<Simulation> try_alone(const LevelData& level, const LevelPlacement& placement,
                                      std::optional<Refusal>& refusal);

/// Calls `visit` with each id that is a field of the command. No command of a level has one deeper down.
template <class Visit>
void for_each_id(Command& command, Visit visit) {
  std::visit(
      [&](auto& record) {
        schema::for_each_field(record, [&]<class Member>(const schema::FieldInfo& /*info*/, Member& member) {
          if constexpr (schema::is_a<Member, Id>) visit(member);
        });
      },
      command);
}

inline std::string_view op_of(const Command& command) {
  // A table of the names alone keeps the commands' descriptions out of the wasm module.
  static constexpr auto names = []<class... Types>(std::type_identity<std::variant<Types...>>) {
    return std::array{Types::info.name...};
  }(std::type_identity<Command>{});
  return names[command.index()];
}

}  // namespace plinth::detail
