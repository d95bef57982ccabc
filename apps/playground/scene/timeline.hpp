// An open file: a world that can be stepped, and moved back and forth in time.
#pragma once

#include <filesystem>
#include <functional>

#include "plinth/debug_lines.hpp"

namespace plinth::gameplay {
class Gameplay;
}

namespace plinth::playground {

/// The controls of a character or a vehicle.
struct Controls {
  /// The stick, -1 to 1.
  float right = 0, forward = 0;
  /// True for one step after the button goes down.
  bool jump = false, attack = false;
  /// True while the button is down.
  bool crouch = false, hand_brake = false;
  /// 1 is full throttle, and -1 full brake or reverse.
  float pedal = 0;
};

/// Pulls a point of a body, given in its own space, towards a place in the world.
struct Grab {
  BodyId body{};
  Vec3 anchor{}, target{};
};

struct Throw {
  Vec3 position{}, velocity{};
  bool crate = false;
};

/// All that a person adds to one step. Stepping again from the same state with the same input gives the same world.
struct StepInput {
  Controls controls{};
  /// Of the camera, in degrees.
  float yaw = 0, pitch = 0;
  /// The file's own `input` ops drive the player, in place of `controls`.
  bool scripted = false;
  std::optional<Grab> grab{};
  std::optional<Throw> thrown{};
  /// Where to stand the player. One is made if there is none.
  std::optional<Vec3> drop{};
  /// The vehicle that `controls` drive in place of the player, and one that has just been left.
  BodyId vehicle{}, parked{};
  /// The ground on which to stand `vehicle`, and its heading. The default car is made if there is no such vehicle.
  std::optional<Pose> vehicle_drop{};

  [[nodiscard]] bool idle() const {
    const auto& [right, forward, jump, attack, crouch, hand_brake, pedal] = controls;
    return right == 0 && forward == 0 && pedal == 0 && !jump && !attack && !crouch && !hand_brake && !grab && !thrown &&
           !drop && !parked && !vehicle_drop;
  }
};

/// A body's name and colours, from the file.
struct Label {
  std::string name{};
  /// None, one, or one for each child of a compound.
  std::vector<Color> colors{};
};

struct Notice {
  std::string text{};
  bool error = false;
};

/// Ticks number the steps on the timeline.
class Timeline {
 public:
  Timeline() = default;
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;
  virtual ~Timeline() = default;

  /// False at the end of a recording. Before `last_tick`, idle input repeats what happened, and any other replaces it.
  virtual bool step(const StepInput& input) = 0;
  /// Takes a tick from `first_tick` to `last_tick`.
  virtual void seek(std::uint64_t tick) = 0;
  [[nodiscard]] virtual std::uint64_t first_tick() const = 0;
  [[nodiscard]] virtual std::uint64_t tick() const = 0;
  [[nodiscard]] virtual std::uint64_t last_tick() const = 0;

  [[nodiscard]] virtual const World& world() const = 0;
  [[nodiscard]] virtual StepReport report() const = 0;
  [[nodiscard]] virtual Label label(BodyId id) const = 0;
  /// Null for a recording, which has no entities and takes no input.
  [[nodiscard]] virtual const gameplay::Gameplay* gameplay() const = 0;
  /// The files read so far.
  [[nodiscard]] virtual std::vector<std::filesystem::path> files() const = 0;
  /// Those and the files that later ops will read. It is slower.
  [[nodiscard]] virtual std::vector<std::filesystem::path> inputs() const { return files(); }
  /// Writes the whole timeline, or throws `Error` and leaves no file.
  virtual void save_recording(const std::filesystem::path& file) = 0;

  /// Warnings and errors from the file and the world. Whoever shows them clears the list.
  std::vector<Notice> notices;
};

/// These throw `Error` for a bad file. An empty path is an empty world.
[[nodiscard]] std::unique_ptr<Timeline> open_script(const std::filesystem::path& file,
                                                    std::shared_ptr<Executor> executor, bool scripted);
[[nodiscard]] std::unique_ptr<Timeline> open_recording(const std::filesystem::path& file,
                                                       std::shared_ptr<Executor> executor);

/// A recording's note that keeps names and colours: a line of "ID COUNT RGB... NAME" for each body.
inline constexpr std::string_view labels_topic = "playground-labels";

}  // namespace plinth::playground
