// The open file and its clock: loading and reloading, pausing, scrubbing, the event log and step times.
#pragma once

#include <deque>
#include <map>

#include "scene/entities.hpp"

namespace plinth::playground {

struct LogEntry {
  enum class Kind : std::uint8_t { contact, sensor, joint, blow, message };

  std::uint64_t tick = 0;
  Kind kind = Kind::message;
  std::string text{};
  std::optional<Blow> blow{};
};

/// ms of one step: the solver, characters, output, and the rest (the script and gameplay).
using StepTime = std::array<float, 4>;

class Session {
 public:
  /// The range of `speed`.
  static constexpr float slowest = 1.0F / 32, fastest = 4;

  /// Starts with an empty world.
  explicit Session(std::shared_ptr<Executor> executor);

  /// On failure it sets `error`, keeps the scene that it had, and watches the bad file for a fix.
  bool open(const std::filesystem::path& file);
  /// Opens the file again if it, or one that it reads, has changed. True if that gave a new scene.
  bool reload_if_changed();

  /// Takes the steps that are due after a frame of `seconds`. Presses, throws and drops in `input` are used up.
  void advance(double seconds);
  void step();
  /// Each of these two also pauses.
  void step_once();
  void step_back();
  /// Pauses there, or as near as the timeline reaches.
  void seek(std::int64_t tick);
  /// Writes the timeline to a new file in `folder`, and returns its path; empty on failure.
  std::filesystem::path save_recording(const std::filesystem::path& folder);

  [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
  [[nodiscard]] const World& world() const { return timeline_->world(); }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// Counts the scenes opened. Whatever refers to the world must be made anew when it changes.
  [[nodiscard]] std::uint64_t generation() const { return generation_; }
  [[nodiscard]] BodyId player() const;
  /// The body's name, or else its id.
  [[nodiscard]] std::string name_of(BodyId id) const;
  /// How far the picture is through the last step, 0 to 1.
  [[nodiscard]] float alpha() const { return paused ? 1 : static_cast<float>(due_steps_); }
  /// Oldest first. After a seek backwards, the latest entries are still to come.
  [[nodiscard]] const std::deque<LogEntry>& log() const { return log_; }
  [[nodiscard]] const std::deque<StepTime>& step_times() const { return step_times_; }

  StepInput input;
  bool paused = false;
  float speed = 1;
  /// Empty when all is well.
  std::string error;
  std::function<void(const LogEntry&)> on_log;

 private:
  /// A file's time and size; absent while it is missing.
  using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  static Stamp stamp_of(const std::filesystem::path& file);

  void add_to_log(LogEntry::Kind kind, std::string text, std::optional<Blow> blow = {});
  void log_notices();
  void log_events();
  void fail(const std::exception& cause);

  std::shared_ptr<Executor> executor_;
  std::unique_ptr<Timeline> timeline_;
  /// The scene's file, and the one last asked for.
  std::filesystem::path file_, wanted_file_;
  std::map<std::filesystem::path, Stamp> watched_;
  std::uint64_t generation_ = 0;
  double due_steps_ = 0;
  std::deque<LogEntry> log_;
  std::deque<StepTime> step_times_;
};

}  // namespace plinth::playground
