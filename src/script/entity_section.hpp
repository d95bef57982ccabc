// What the script player needs of a file's entities.
#pragma once

#include "plinth/script.hpp"
#include "script/files.hpp"

namespace plinth::script {

class EntitySection {
 public:
  EntitySection() = default;
  EntitySection(const EntitySection&) = delete;
  EntitySection& operator=(const EntitySection&) = delete;
  virtual ~EntitySection() = default;

  /// Puts the entities into the world, once, before the first op. Throws `Error`.
  virtual void set_up() = 0;
  /// Plays one frame, in which the world steps exactly once.
  virtual StepReport step() = 0;

  /// Checks the form of one of `entity_ops`, when the file is opened. Throws `Error`.
  virtual void check_op(Value op) = 0;
  /// Runs it. An `Error` is that op's refusal.
  virtual void run_op(Value op) = 0;

  /// All but the world, which the player saves beside it.
  [[nodiscard]] virtual std::any save() const = 0;
  /// Called just after the world is restored.
  virtual void restore(const std::any& state) = 0;

  /// JSON members for a state line, each after a comma. Recordings keep them, so a replay prints the same lines.
  virtual void append_state(std::string& line) const = 0;
  /// Labels and values for the summary of a run.
  [[nodiscard]] virtual std::vector<std::pair<std::string, std::string>> summary() const = 0;
  /// Empty for a body that is not an entity's.
  [[nodiscard]] virtual std::string name_of(BodyId id) const = 0;
  [[nodiscard]] virtual entt::registry& registry() = 0;
  [[nodiscard]] virtual gameplay::Gameplay& gameplay() = 0;
  virtual void set_scripted_input(bool enabled) = 0;
};

/// The top-level keys that `read_entities` reads, such as "entities".
std::span<const std::string_view> entity_keys();
/// The ops that an `EntitySection` runs.
std::span<const std::string_view> entity_ops();

/// Reads a file that has any of `entity_keys`, without changing the world. Throws `Error`.
/// The document, the world and `files` outlive the result.
std::unique_ptr<EntitySection> read_entities(Value root, World& world, Files& files);

}  // namespace plinth::script
