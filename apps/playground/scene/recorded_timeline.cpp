#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "plinth/recording.hpp"
#include "scene/timeline.hpp"

namespace plinth::playground {
namespace {

class RecordedTimeline final : public Timeline {
 public:
  RecordedTimeline(std::filesystem::path file, std::shared_ptr<Executor> executor)
      : file_(std::move(file)), replay_(Recording::load(file_), std::move(executor)) {
    for (std::string& warning : replay_.recording().warnings()) notices.push_back({std::move(warning)});
    if (const auto entry = replay_.peek(); entry && entry->topic == labels_topic) read_labels(entry->bytes);
    show_set_up();
  }

  bool step(const StepInput& /*input*/) override {
    const bool stepped = replay_.step();
    if (const auto& divergence = replay_.divergence(); divergence && !std::exchange(reported_divergence_, true)) {
      notices.push_back({file_.string() + ": the replay diverges at step " + std::to_string(divergence->step), true});
    }
    return stepped;
  }

  void seek(std::uint64_t tick) override {
    replay_.seek(tick);
    if (tick == first_tick()) show_set_up();
  }

  [[nodiscard]] std::uint64_t first_tick() const override {
    return std::min(replay_.recording().start().step_count(), tick());
  }
  [[nodiscard]] std::uint64_t tick() const override { return world().step_count(); }
  [[nodiscard]] std::uint64_t last_tick() const override { return std::max(replay_.recording().last_step(), tick()); }
  [[nodiscard]] const World& world() const override { return replay_.world(); }
  [[nodiscard]] StepReport report() const override { return replay_.report(); }
  [[nodiscard]] const gameplay::Gameplay* gameplay() const override { return nullptr; }
  [[nodiscard]] std::vector<std::filesystem::path> files() const override { return {file_}; }

  [[nodiscard]] Label label(BodyId id) const override {
    const auto found = labels_.find(id);
    return found == labels_.end() ? Label{} : found->second;
  }

  void save_recording(const std::filesystem::path& /*file*/) override {
    throw Error(file_.string() + " is a recording already");
  }

 private:
  /// A recording may start with an empty world, and build its scene before the first step.
  void show_set_up() {
    for (auto entry = replay_.peek(); entry && entry->kind != ReplayEntry::Kind::step; entry = replay_.peek())
      replay_.next();
  }

  void read_labels(std::span<const std::byte> bytes) {
    std::istringstream text(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
    for (std::uint32_t id = 0, count = 0; text >> id >> count;) {
      Label& label = labels_[BodyId{id}];
      for (std::uint32_t rgb = 0; label.colors.size() < count && text >> rgb;) {
        const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(rgb >> shift); };
        label.colors.push_back({channel(16), channel(8), channel(0)});
      }
      std::getline(text.ignore(), label.name);
    }
  }

  std::filesystem::path file_;
  Replay replay_;
  std::map<BodyId, Label> labels_;
  bool reported_divergence_ = false;
};

}  // namespace

std::unique_ptr<Timeline> open_recording(const std::filesystem::path& file, std::shared_ptr<Executor> executor) {
  return std::make_unique<RecordedTimeline>(file, std::move(executor));
}

}  // namespace plinth::playground
