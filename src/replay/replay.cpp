#include <algorithm>

#include "replay/recording_data.hpp"

namespace plinth {

struct Replay::State {
  struct Cursor {
    std::size_t block = 0, offset = 0;
    std::uint64_t tick = 0;
    /// No commands have been played since that tick.
    bool on_tick = true;
  };
  /// The states that later rewinds return to, by moment. `Recording::Data` defines ticks and moments.
  using Kept = std::map<std::uint64_t, Snapshot>;
  struct Checkpoint {
    Cursor cursor;
    Snapshot snapshot;
    Kept kept;
  };

  Recording recording;
  World world;
  Cursor cursor{};
  Kept kept{};
  replay::Bytes content{};
  std::optional<std::size_t> unpacked_block{};
  StepReport report{};
  std::optional<Divergence> divergence{};
  /// Ascending by tick, from the start on.
  std::vector<Checkpoint> checkpoints{};

  /// Reads the entry at `at`, and advances `at` past it.
  std::optional<ReplayEntry> read(Cursor& at) {
    const std::vector<replay::Block>& blocks = recording.data_->blocks;
    while (at.block < blocks.size() && at.offset == blocks[at.block].content_size)
      at = {at.block + 1, 0, at.tick, at.on_tick};
    if (at.block == blocks.size()) return {};
    if (unpacked_block != at.block) blocks[at.block].unpack(content);
    unpacked_block = at.block;
    replay::ByteView rest = replay::ByteView(content).subspan(at.offset);
    const std::optional<ReplayEntry> entry = replay::take_entry(rest);
    at.offset = content.size() - rest.size();
    return entry;
  }

  void keep_if_wanted(std::uint64_t moment) {
    if (recording.data_->rewinds.contains(moment)) kept.insert_or_assign(moment, world.save());
  }

  /// A snapshot that is refused leaves the replay where it was.
  void restore(const ReplayEntry& entry) {
    if (entry.moments_back == 0) return world.restore(Snapshot::from_bytes(entry.bytes));
    const std::uint64_t tick = cursor.tick + 1;
    const std::uint64_t moment = 2 * tick - entry.moments_back;
    world.restore(kept.at(moment));
    if (recording.data_->rewinds.at(moment) == tick) kept.erase(moment);
  }

  void reach_tick(const ReplayEntry& entry) {
    keep_if_wanted(2 * ++cursor.tick);
    cursor.on_tick = true;
    if (!divergence) {
      if (const std::uint64_t hash = world.hash(); hash != entry.hash) divergence = {entry.step, entry.hash, hash};
    }
    // Checkpoints make seeking quick, and each holds a snapshot. So they are spread over the recording, at least
    // `least_spacing` ticks apart, and put off while many rewind states would have to be held with them.
    constexpr std::uint64_t most_checkpoints = 32;
    constexpr std::uint64_t least_spacing = 60;
    const std::uint64_t spacing = std::max(least_spacing, recording.data_->runs.back().last_tick() / most_checkpoints);
    constexpr std::size_t most_kept_in_checkpoint = 16;
    const bool due = checkpoints.empty() || cursor.tick >= checkpoints.back().cursor.tick + spacing;
    if (due && kept.size() <= most_kept_in_checkpoint) checkpoints.push_back({cursor, world.save(), kept});
  }

  [[nodiscard]] std::uint64_t tick_of(std::uint64_t step) const {
    std::uint64_t lowest = UINT64_MAX;
    std::uint64_t highest = 0;
    for (const Recording::Data::Run& run : recording.data_->runs) {
      if (step >= run.first_step && step <= run.last_step) return run.first_tick + (step - run.first_step);
      lowest = std::min(lowest, run.first_step);
      highest = std::max(highest, run.last_step);
    }
    throw Error("step " + std::to_string(step) + " is not in the recording, which runs from step " +
                std::to_string(lowest) + " to " + std::to_string(highest));
  }
};

Replay::Replay(Recording recording, std::shared_ptr<Executor> executor) {
  World world(recording.start().settings(), std::move(executor));
  state_ = std::make_unique<State>(State{std::move(recording), std::move(world)});
  state_->world.restore(state_->recording.start());
  state_->reach_tick(*state_->read(state_->cursor));
}

Replay::Replay(Replay&& other) noexcept = default;
Replay& Replay::operator=(Replay&& other) noexcept = default;
Replay::~Replay() = default;

std::optional<ReplayEntry> Replay::peek() {
  State::Cursor ahead = state_->cursor;
  return state_->read(ahead);
}

std::optional<ReplayEntry> Replay::next() {
  State& state = *state_;
  State::Cursor ahead = state.cursor;
  std::optional<ReplayEntry> entry = state.read(ahead);
  if (!entry) return {};
  const bool is_tick = entry->kind == ReplayEntry::Kind::step || entry->kind == ReplayEntry::Kind::restore;
  if (is_tick) state.keep_if_wanted(2 * state.cursor.tick + 1);
  if (entry->kind == ReplayEntry::Kind::restore) state.restore(*entry);
  state.cursor = ahead;
  if (entry->kind == ReplayEntry::Kind::commands) {
    entry->refusals = state.world.apply(entry->bytes);
    state.cursor.on_tick = false;
  } else if (is_tick) {
    if (entry->kind == ReplayEntry::Kind::step) state.report = state.world.step();
    state.reach_tick(*entry);
  }
  return entry;
}

bool Replay::step() {
  while (const std::optional<ReplayEntry> entry = next()) {
    if (entry->kind == ReplayEntry::Kind::step) return true;
  }
  return false;
}

void Replay::seek(std::uint64_t step) {
  State& state = *state_;
  const std::uint64_t target = state.tick_of(step);
  if (target == state.cursor.tick && state.cursor.on_tick) return;
  // Start from a checkpoint before the target, so that the target's step is played and gives its events and report.
  auto from = std::ranges::lower_bound(state.checkpoints, target, {},
                                       [](const State::Checkpoint& checkpoint) { return checkpoint.cursor.tick; });
  if (from != state.checkpoints.begin()) --from;
  if (state.cursor.tick >= target || state.cursor.tick < from->cursor.tick) {
    state.world.restore(from->snapshot);
    state.cursor = from->cursor;
    state.kept = from->kept;
    state.report = {};
  }
  while (state.cursor.tick < target) next();
}

const World& Replay::world() const { return state_->world; }
const Recording& Replay::recording() const { return state_->recording; }
const StepReport& Replay::report() const { return state_->report; }
const std::optional<Divergence>& Replay::divergence() const { return state_->divergence; }

}  // namespace plinth
