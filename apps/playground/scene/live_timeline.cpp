// The past is kept as a checkpoint every few steps and the input of every step, and is simulated again on demand.
#include <algorithm>
#include <deque>
#include <entt/entity/registry.hpp>

#include "common/output_file.hpp"
#include "plinth/gameplay/gameplay.hpp"
#include "plinth/recording.hpp"
#include "plinth/script.hpp"
#include "scene/entities.hpp"
#include "scene/input_commands.hpp"

namespace plinth::playground {
namespace {

constexpr std::uint64_t steps_between_checkpoints = 30;
constexpr float remembered_seconds = 120;
constexpr std::size_t remembered_bytes = std::size_t{256} << 20U;

/// Holds the player's entity when the file has no entities of its own.
struct PlayerEntities {
  explicit PlayerEntities(World& world) : physics(registry, world, {.first_id = first_player_id}), gameplay(physics) {}

  entt::registry registry;
  ecs::Physics physics;
  gameplay::Gameplay gameplay;
};

class LiveTimeline final : public Timeline {
 public:
  LiveTimeline(const std::filesystem::path& file, std::shared_ptr<Executor> executor, bool scripted)
      : script_(load(file, std::move(executor))) {
    script_.set_scripted_input(scripted);
    script_.run_to_step();
    const auto error = std::ranges::find(notices, true, &Notice::error);
    if (error != notices.end()) throw Error(error->text);
    if (script_.gameplay() == nullptr) own_entities_.emplace(script_.world());
    gameplay_ = own_entities_ ? &own_entities_->gameplay : script_.gameplay();
    track_steering(*gameplay_);
    add_checkpoint();
  }

  bool step(const StepInput& input) override {
    if (tick_ < last_tick() && input.idle()) {
      repeat_step();
      return true;
    }
    inputs_.resize(tick_ - first_tick());
    while (checkpoints_.back().tick > tick_) checkpoints_.pop_back();
    simulate(input);
    inputs_.push_back(input);
    if (tick_ % steps_between_checkpoints == 0) add_checkpoint();
    return true;
  }

  void seek(std::uint64_t tick) override {
    // From before the tick, so that its step is taken again and its events are there to see.
    const auto later = std::ranges::lower_bound(checkpoints_, tick, {}, &Checkpoint::tick);
    const Checkpoint& start = later == checkpoints_.begin() ? *later : *std::prev(later);
    if (tick < tick_ || start.tick > tick_) {
      script_.restore(start.script);
      if (own_entities_) own_entities_->gameplay.restore(*start.own_entities);
      tick_ = start.tick;
    }
    const std::size_t notice_count = notices.size();
    while (tick_ < tick) repeat_step();
    notices.resize(notice_count);
  }

  [[nodiscard]] std::uint64_t first_tick() const override { return checkpoints_.front().tick; }
  [[nodiscard]] std::uint64_t tick() const override { return tick_; }
  [[nodiscard]] std::uint64_t last_tick() const override { return first_tick() + inputs_.size(); }
  [[nodiscard]] const World& world() const override { return script_.world(); }
  [[nodiscard]] StepReport report() const override { return report_; }
  [[nodiscard]] const gameplay::Gameplay* gameplay() const override { return gameplay_; }
  [[nodiscard]] std::vector<std::filesystem::path> files() const override { return script_.files(); }
  [[nodiscard]] std::vector<std::filesystem::path> inputs() const override { return script_.inputs(); }

  [[nodiscard]] Label label(BodyId id) const override {
    Label label = entity_label(*gameplay_, id);
    if (label.name.empty()) label.name = script_.name_of(id);
    return label;
  }

  void save_recording(const std::filesystem::path& file) override {
    apps::OutputFile output(file);
    const std::uint64_t now = tick_;
    try {
      record_timeline(output);
    } catch (const Error&) {
      seek(now);
      throw;
    }
    seek(now);
  }

 private:
  struct Checkpoint {
    std::uint64_t tick;
    Script::State script;
    std::optional<gameplay::Gameplay::Checkpoint> own_entities;
    std::size_t bytes = 0;
  };

  Script load(const std::filesystem::path& file, std::shared_ptr<Executor> executor) {
    ScriptOptions options{.executor = std::move(executor)};
    options.listener.on_refusal = [this](std::size_t, const std::string& text) { notices.push_back({text, true}); };
    options.listener.on_warning = [this](const std::string& text) { notices.push_back({text}); };
    if (file.empty()) return Script::parse(R"({"plinth": 1, "script": []})", file, std::move(options));
    return Script::load(file, std::move(options));
  }

  void record_timeline(apps::OutputFile& output) {
    const std::string labels = labels_note();
    seek(first_tick());
    Recorder recorder(script_.world(), [&](std::span<const std::byte> bytes) { output.write(bytes); });
    recorder.note(labels_topic, std::as_bytes(std::span(labels)));
    const std::size_t notice_count = notices.size();
    while (tick_ < last_tick() && !recorder.failed()) repeat_step();
    notices.resize(notice_count);
    recorder.finish();
    output.commit();
  }

  void repeat_step() { simulate(inputs_[tick_ - first_tick()]); }

  void simulate(const StepInput& input) {
    script_.set_scripted_input(input.scripted);
    script_.run_to_step();
    if (const Commands commands = commands_for(world(), input); !commands.empty()) {
      for (const Refusal& refusal : script_.world().apply(commands)) notices.push_back({refusal.message()});
    }
    if (input.drop) drop_player(*gameplay_, *input.drop);
    if (!input.scripted || own_entities_) steer_player(*gameplay_, input);
    if (own_entities_) gameplay_->before_step();
    report_ = script_.step();
    if (own_entities_) gameplay_->after_step();
    ++tick_;
  }

  void add_checkpoint() {
    Checkpoint latest{tick_, script_.save(), own_entities_ ? std::optional(gameplay_->save()) : std::nullopt};
    const Snapshot& snapshot = latest.script.snapshot();
    if (!checkpoints_.empty()) latest.bytes = snapshot.memory_beyond(checkpoints_.back().script.snapshot());
    if (latest.own_entities) latest.bytes += latest.own_entities->snapshot().memory_beyond(snapshot);
    checkpoints_.push_back(std::move(latest));

    std::size_t bytes = 0;
    for (const Checkpoint& checkpoint : checkpoints_) bytes += checkpoint.bytes;
    const auto most_steps = static_cast<std::size_t>(remembered_seconds * world().settings().hz);
    while (checkpoints_.size() > 2 && (bytes > remembered_bytes || inputs_.size() > most_steps)) {
      bytes -= checkpoints_.front().bytes;
      checkpoints_.pop_front();
      inputs_.erase(inputs_.begin(), inputs_.begin() + steps_between_checkpoints);
    }
  }

  [[nodiscard]] std::string labels_note() const {
    std::string note;
    for (const BodyId id : world().body_ids()) {
      auto [name, colors] = label(id);
      if (name.empty() && colors.empty()) continue;
      std::ranges::replace(name, '\n', ' ');
      note += std::to_string(id.value) + ' ' + std::to_string(colors.size()) + ' ';
      for (const Color color : colors) note += std::to_string((color.r << 16) | (color.g << 8) | color.b) + ' ';
      note += name + '\n';
    }
    return note;
  }

  Script script_;
  std::optional<PlayerEntities> own_entities_;
  gameplay::Gameplay* gameplay_ = nullptr;
  StepReport report_;
  std::uint64_t tick_ = 0;
  std::deque<Checkpoint> checkpoints_;
  /// One for each step since the first checkpoint.
  std::deque<StepInput> inputs_;
};

}  // namespace

std::unique_ptr<Timeline> open_script(const std::filesystem::path& file, std::shared_ptr<Executor> executor,
                                      bool scripted) {
  return std::make_unique<LiveTimeline>(file, std::move(executor), scripted);
}

}  // namespace plinth::playground
