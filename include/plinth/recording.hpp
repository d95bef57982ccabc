// Recordings: a starting snapshot, then every command batch and a hash for each step. Link `plinth::replay`.
#pragma once

#include <filesystem>
#include <functional>

#include "plinth/world.hpp"

namespace plinth {

/// Takes a recording's bytes, in order, as they are made. It may throw `Error`.
using ByteSink = std::function<void(std::span<const std::byte>)>;

/// Writes to a file, handing each piece to the operating system at once. Throws `Error` if it cannot be created.
[[nodiscard]] ByteSink file_sink(const std::filesystem::path& path);

/// Records a world from its present state on. The world must outlive it, and must not be moved meanwhile.
class Recorder final : private WorldObserver {
 public:
  /// Writes the header and the starting snapshot before it returns.
  Recorder(World& world, ByteSink sink);
  /// Finishes, but cannot report a failure.
  ~Recorder() override;

  /// Adds the game's own data, such as input or gameplay state, at this point of the recording.
  void note(std::string_view topic, std::span<const std::byte> data);
  /// Every step flushes. Call this before a step to keep that step's commands even if the step never returns.
  void flush();
  /// Whether the sink has failed, after which nothing more is recorded. `finish` throws the cause.
  [[nodiscard]] bool failed() const;
  /// Marks the recording complete and stops. A sink that fails never disturbs the game: its error is thrown here.
  void finish();

 private:
  void applied(const World& world, std::span<const std::byte> commands) override;
  void stepped(const World& world) override;
  void restored(const World& world) override;
  void stop();

  struct State;
  std::unique_ptr<State> state_;
};

/// The checked bytes of a recording. Immutable and cheap to copy.
class Recording {
 public:
  enum class Ending : std::uint8_t {
    complete,
    cut,      ///< It stops early, as after a crash, and plays up to there.
    damaged,  ///< A block fails its checksum, and it plays up to that block.
  };

  /// Throws `Error`, with the cause, for bytes of another or a newer format, or without a whole starting snapshot.
  [[nodiscard]] static Recording from_bytes(std::vector<std::byte> bytes);
  /// Likewise, naming the file.
  [[nodiscard]] static Recording load(const std::filesystem::path& path);
  /// Whether a file starts as a recording does.
  [[nodiscard]] static bool is_recording(const std::filesystem::path& path);

  [[nodiscard]] Ending ending() const;
  /// False when it was made under another `simulation_id`. It plays whole, but its hashes may not match.
  [[nodiscard]] bool exact() const;
  /// Sentences for a log: that it is cut, damaged or not exact.
  [[nodiscard]] std::vector<std::string> warnings() const;

  [[nodiscard]] const Snapshot& start() const;
  /// The step count at the end.
  [[nodiscard]] std::uint64_t last_step() const;
  /// Steps taken, counting those that a restore undid.
  [[nodiscard]] std::uint64_t steps() const;

 private:
  friend class Replay;
  struct Data;
  explicit Recording(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  std::shared_ptr<const Data> data_;
};

/// One thing that happened in a recorded run. Its views last until the replay is next used.
struct ReplayEntry {
  enum class Kind : std::uint8_t { commands, step, restore, note };

  Kind kind = Kind::commands;
  /// The batch or the note's data. A restore has its snapshot here only if the recording holds one for it.
  std::span<const std::byte> bytes{};
  /// A note's.
  std::string_view topic{};
  /// The step count and hash that the recorded world had after a step or restore.
  std::uint64_t step = 0, hash = 0;
  /// What playing the batch refused, as the recorded world did.
  std::span<const Refusal> refusals{};
  /// For a restore that holds no snapshot, how far back its state is. The start and each step and restore make two
  /// moments, just before and just after; 1 is the one just before this entry.
  std::uint32_t moments_back = 0;
};

/// A step whose hash is not the recorded one.
struct Divergence {
  std::uint64_t step = 0, recorded_hash = 0, replayed_hash = 0;
};

/// Plays a recording in a world of its own, and checks the hash of every step.
class Replay {
 public:
  explicit Replay(Recording recording, std::shared_ptr<Executor> executor = make_thread_pool());
  Replay(Replay&& other) noexcept;
  Replay& operator=(Replay&& other) noexcept;
  ~Replay();

  /// Plays up to and including the next step. At the end it plays what is left and returns false.
  bool step();
  /// Plays one entry. Empty at the end.
  std::optional<ReplayEntry> next();
  /// The entry that `next` would play.
  [[nodiscard]] std::optional<ReplayEntry> peek();
  /// Goes back or forth to the first moment at which the step count was `step`. Throws `Error` if there is none.
  void seek(std::uint64_t step);

  [[nodiscard]] const World& world() const;
  [[nodiscard]] const Recording& recording() const;
  /// Of the last step played.
  [[nodiscard]] const StepReport& report() const;
  /// The first one met so far. Playing goes on past it.
  [[nodiscard]] const std::optional<Divergence>& divergence() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace plinth
