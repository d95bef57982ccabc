// Plays scripts, entity scenes and levels from files, a step at a time. Link `plinth::script`.
#pragma once

#include <any>
#include <entt/entity/fwd.hpp>
#include <filesystem>
#include <functional>
#include <map>

#include "plinth/assets.hpp"
#include "plinth/world.hpp"

namespace plinth {

namespace gameplay {
class Gameplay;
}

/// What a playing script has to say. Any of these may be left empty.
struct ScriptListener {
  /// A query op's name, such as "raycast", and its answer.
  std::function<void(std::string_view op, std::span<const Hit> hits)> on_query{};
  /// A `read` op.
  std::function<void()> on_read{};
  /// The op at `index` was refused and changed nothing; play goes on. Left empty, a refusal throws `Error` instead.
  std::function<void(std::size_t index, const std::string& message)> on_refusal{};
  /// Something in a file could only be approximated, or has no effect.
  std::function<void(const std::string& message)> on_warning{};
};

struct ScriptOptions {
  /// Null is a new pool with a thread for each core.
  std::shared_ptr<Executor> executor{};
  ScriptListener listener{};
  /// For each mesh and level that it reads.
  FileLimits limits{};
  /// Where the script and those files are. Null is the disk.
  std::shared_ptr<const FileSource> source{};
};

/// A model file and the buffers that it names: all that an output made from it must not replace.
[[nodiscard]] std::vector<std::filesystem::path> files_of_model(const std::filesystem::path& file,
                                                                const FileLimits& limits = {});

/// A file's ops, the world that they run in, and how far they have got.
///
///     Script script = Script::load("door.json");
///     while (script.run_to_step()) script.step();
class Script {
 public:
  /// A script's world, place, named saves and entities at one moment. Cheap to copy.
  class State;

  /// Opens a script, a glTF scene, a cooked level, or a mesh file as one static body. It checks the form of every op
  /// and runs none. Throws `Error`, naming the file, the place and the cause.
  [[nodiscard]] static Script load(const std::filesystem::path& file, ScriptOptions options = {});
  /// Reads a script from memory. `file` names it in messages, and relative paths start from its folder.
  [[nodiscard]] static Script parse(std::string text, const std::filesystem::path& file, ScriptOptions options = {});

  Script(Script&& other) noexcept;
  Script& operator=(Script&& other) noexcept;
  ~Script();

  /// Runs the ops that come before the next step; the first call sets the scene up. False once the script has ended.
  bool run_to_step();
  /// Runs those ops and takes one step. Past the end of the script, the world just goes on.
  StepReport step();

  [[nodiscard]] State save() const;
  /// Takes a state that this script saved.
  void restore(const State& state);

  /// It stays at one address, also when the script is moved. Commands of your own may go in between steps.
  [[nodiscard]] World& world();
  [[nodiscard]] const World& world() const;
  /// Both are null unless the file has an `entities` section.
  [[nodiscard]] entt::registry* registry();
  [[nodiscard]] gameplay::Gameplay* gameplay();
  /// Turn it off to give the input yourself: the script's `input` ops are then skipped.
  void set_scripted_input(bool enabled);
  /// The entity or glTF node that a body came from, or empty.
  [[nodiscard]] std::string name_of(BodyId id) const;
  /// The material that each `surface` number stands for, in the files read so far.
  [[nodiscard]] const SurfaceNames& surfaces() const;
  /// The sum of the script's `step` ops.
  [[nodiscard]] std::uint64_t total_steps() const;
  /// The file itself, and the meshes and levels read so far.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  /// Those, the files that later ops name, and the buffers of every glTF file among them: all that an output must not
  /// replace. It opens each glTF file again.
  [[nodiscard]] std::vector<std::filesystem::path> inputs() const;

  /// What the entities add to a state line: JSON members, each after a comma.
  [[nodiscard]] std::string entity_state() const;
  /// What the entities add to a summary, as labels and values.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> entity_summary() const;

 private:
  class Player;
  explicit Script(std::unique_ptr<Player> player);
  std::unique_ptr<Player> player_;
};

class Script::State {
 public:
  [[nodiscard]] const Snapshot& snapshot() const { return moment_.world; }

 private:
  friend class Player;
  struct Moment {
    Snapshot world;
    std::any entities;
    std::shared_ptr<const std::map<BodyId, std::string>> names;
  };
  explicit State(Moment moment) : moment_(std::move(moment)) {}

  Moment moment_;
  std::map<std::string, Moment, std::less<>> saves_;
  std::size_t next_op_ = 0;
  std::uint64_t steps_due_ = 0;
  bool started_ = false;
};

}  // namespace plinth
