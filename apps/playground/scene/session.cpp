#include "scene/session.hpp"

#include <algorithm>
#include <chrono>
#include <format>

#include "plinth/recording.hpp"
#include "scene/driving.hpp"
#include "scene/input_commands.hpp"

namespace plinth::playground {
namespace {

constexpr std::size_t log_length = 2000;
constexpr std::size_t logged_contacts_per_step = 20;
constexpr std::size_t timed_steps = 120;
/// s of play in one frame. Beyond it the game slows down, so that a heavy scene cannot freeze the window.
constexpr double longest_frame = 0.1;

}  // namespace

Session::Session(std::shared_ptr<Executor> executor)
    : executor_(std::move(executor)), timeline_(open_script({}, executor_, false)) {}

Session::Stamp Session::stamp_of(const std::filesystem::path& file) {
  std::error_code missing;
  const auto time = std::filesystem::last_write_time(file, missing);
  return missing ? Stamp{} : std::pair{time, std::filesystem::file_size(file, missing)};
}

bool Session::open(const std::filesystem::path& file) {
  if (file != wanted_file_) watched_.clear();
  wanted_file_ = file;
  // Stamped before reading, so that an edit made during the load is not missed.
  watched_.try_emplace(wanted_file_);
  for (auto& [path, stamp] : watched_) stamp = stamp_of(path);
  try {
    timeline_ =
        Recording::is_recording(file) ? open_recording(file, executor_) : open_script(file, executor_, input.scripted);
  } catch (const std::exception& cause) {
    fail(cause);
    return false;
  }
  if (file_ != wanted_file_) paused = false;
  file_ = wanted_file_;
  ++generation_;
  error.clear();
  input = {.scripted = input.scripted};
  log_.clear();
  step_times_.clear();
  for (const auto& path : timeline_->inputs()) watched_.try_emplace(path, stamp_of(path));
  add_to_log(LogEntry::Kind::message, "opened " + file_.string());
  log_notices();
  return true;
}

bool Session::reload_if_changed() {
  if (file_ == wanted_file_ && !file_.empty()) {
    for (const auto& path : timeline_->files()) watched_.try_emplace(path, stamp_of(path));
  }
  const bool changed =
      std::ranges::any_of(watched_, [](const auto& entry) { return stamp_of(entry.first) != entry.second; });
  return changed && open(wanted_file_);
}

void Session::advance(double seconds) {
  if (paused) {
    // A paused picture shows the end of the last step, so play must go on from there.
    constexpr double almost_a_step = 0.999;
    due_steps_ = almost_a_step;
    return;
  }
  due_steps_ += std::min(seconds, longest_frame) * speed * world().settings().hz;
  // Steps. A frame that lasts exactly one step must take it, however the product above rounds.
  constexpr double rounding = 1e-9;
  while (due_steps_ >= 1 - rounding && !paused) {
    due_steps_ = std::max(due_steps_ - 1, 0.0);
    step();
  }
}

void Session::step() {
  const auto start = std::chrono::steady_clock::now();
  try {
    if (!timeline_->step(input)) {
      paused = true;
      return;
    }
  } catch (const std::exception& cause) {
    paused = true;
    return fail(cause);
  }
  const float total = std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count();
  input.controls.jump = input.controls.attack = false;
  input.thrown.reset();
  input.drop.reset();
  input.vehicle_drop.reset();
  input.parked = {};

  const StepReport report = timeline_->report();
  StepTime time{report.solver_seconds * 1000, report.character_seconds * 1000, report.output_seconds * 1000};
  time[3] = std::max(0.0F, total - time[0] - time[1] - time[2]);
  step_times_.push_back(time);
  if (step_times_.size() > timed_steps) step_times_.pop_front();

  while (!log_.empty() && log_.back().tick >= timeline_->tick()) log_.pop_back();
  if (!report.warning.empty()) timeline_->notices.push_back({std::string(report.warning), report.contacts_overflowed});
  log_notices();
  log_events();
}

void Session::step_once() {
  paused = true;
  step();
}

void Session::step_back() { seek(static_cast<std::int64_t>(timeline_->tick()) - 1); }

void Session::seek(std::int64_t tick) {
  paused = true;
  try {
    timeline_->seek(std::clamp(static_cast<std::uint64_t>(std::max<std::int64_t>(tick, 0)), timeline_->first_tick(),
                               timeline_->last_tick()));
  } catch (const std::exception& cause) {
    fail(cause);
  }
}

std::filesystem::path Session::save_recording(const std::filesystem::path& folder) {
  try {
    std::filesystem::path file;
    for (int number = 1; file.empty() || exists(file); ++number) {
      file = folder / std::format("{}-{}.rec", file_.empty() ? "scene" : file_.stem().string(), number);
    }
    timeline_->save_recording(file);
    add_to_log(LogEntry::Kind::message, "saved " + file.string());
    return file;
  } catch (const std::exception& cause) {
    fail(cause);
    return {};
  }
}

BodyId Session::player() const {
  return timeline_->gameplay() != nullptr ? player_body(*timeline_->gameplay()) : BodyId{};
}

std::string Session::name_of(BodyId id) const {
  if (!id) return "the world";
  std::string name = timeline_->label(id).name;
  if (!name.empty()) return name;
  if (id == default_car) return "car";
  constexpr std::uint32_t most_thrown = 100000;
  const bool thrown = id.value < first_player_id && id.value + most_thrown > first_player_id;
  return thrown ? std::format("thrown {}", first_player_id - id.value) : std::format("body {}", id.value);
}

void Session::add_to_log(LogEntry::Kind kind, std::string text, std::optional<Blow> blow) {
  const auto place = std::ranges::upper_bound(log_, timeline_->tick(), {}, &LogEntry::tick);
  const auto entry = log_.insert(place, {timeline_->tick(), kind, std::move(text), blow});
  if (on_log) on_log(*entry);
  if (log_.size() > log_length) log_.pop_front();
}

void Session::log_notices() {
  for (Notice& notice : timeline_->notices) {
    if (notice.error) error = notice.text;
    add_to_log(LogEntry::Kind::message, std::move(notice.text));
  }
  timeline_->notices.clear();
}

void Session::log_events() {
  using Kind = LogEntry::Kind;
  std::size_t contacts = 0;
  for (const Event& event : world().events()) {
    if (event.type == EventType::contact_stay) continue;
    const bool is_contact = event.type == EventType::contact_begin || event.type == EventType::contact_end;
    if (is_contact && ++contacts > logged_contacts_per_step) continue;
    const std::string a = name_of(event.a);
    const std::string b = name_of(event.b);
    if (event.type == EventType::contact_begin) add_to_log(Kind::contact, std::format("{} touches {}", a, b));
    if (event.type == EventType::contact_end) add_to_log(Kind::contact, std::format("{} parts from {}", a, b));
    if (event.type == EventType::sensor_enter) add_to_log(Kind::sensor, std::format("{} enters {}", b, a));
    if (event.type == EventType::sensor_exit) add_to_log(Kind::sensor, std::format("{} leaves {}", b, a));
    if (event.type == EventType::joint_break) add_to_log(Kind::joint, std::format("{} breaks from {}", a, b));
  }
  if (contacts > logged_contacts_per_step) {
    add_to_log(Kind::contact, std::format("and {} more contacts", contacts - logged_contacts_per_step));
  }
  if (timeline_->gameplay() == nullptr) return;
  for (const Blow& blow : blows(*timeline_->gameplay())) {
    add_to_log(Kind::blow, std::format("{} hits {} for {:g}", name_of(blow.source), name_of(blow.target), blow.amount),
               blow);
  }
}

void Session::fail(const std::exception& cause) {
  error = cause.what();
  add_to_log(LogEntry::Kind::message, error);
}

}  // namespace plinth::playground
