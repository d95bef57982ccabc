#include <format>

#include "common/output_file.hpp"
#include "common/platform.hpp"
#include "output.hpp"
#include "plinth/script.hpp"
#include "plinth/trace.hpp"
#include "progress.hpp"
#include "subcommands.hpp"
#include "summary.hpp"

namespace plinth::tool {
namespace {

class ScriptRun {
 public:
  explicit ScriptRun(const RunOptions& options)
      : options_(options),
        json_(options.json || options.trace),
        script_(Script::load(options.file, {make_thread_pool(options.threads), listener(), options.limits})) {
    if (options.record) start_recording(*options.record);
  }

  void play() {
    {
      Progress progress(script_.total_steps() + options_.steps);
      for (; script_.run_to_step(); progress.count_step()) step();
      for (std::uint32_t i = 0; i < options_.steps; ++i, progress.count_step()) step();
    }
    report_state(state_topic, options_.json && !options_.trace);
    if (recorder_) {
      recorder_->finish();
      file_->commit();
    }
    if (!json_) print_summary();
  }

 private:
  void start_recording(const std::string& path) {
    apps::check_distinct(path, script_.inputs());
    if (apps::is_printed_to(path)) throw Error(path + ": is also where the tool prints; record to another file");
    defer_output_errors();
    file_.emplace(path, apps::OutputFile::Kind::recording);
    recorder_.emplace(script_.world(), [this](std::span<const std::byte> bytes) { file_->write(bytes); });
  }

  ScriptListener listener() {
    ScriptListener listener{
        .on_query = [this](std::string_view op, std::span<const Hit> hits) { print_query(op, hits); },
        .on_read = [this] { report_state(read_topic, true); },
        .on_warning = print_warning,
    };
    if (options_.keep_going) {
      listener.on_refusal = [this](std::size_t index, const std::string& message) {
        ++refusals_;
        print_line(refusal_line(index, message));
      };
    }
    return listener;
  }

  void step() {
    const Summary::Clock::time_point start = Summary::Clock::now();
    const StepReport report = script_.step();
    summary_.count_step(script_.world(), report, Summary::Clock::now() - start);
    const auto place = [&] { return std::format("{}: step {}: ", options_.file, script_.world().step_count()); };
    if (report.contacts_overflowed) {
      throw Error(place() + std::format("world.max_contacts: more bodies touch than its {} contacts hold; raise it",
                                        script_.world().settings().max_contacts));
    }
    if (!report.warning.empty()) print_warning(place().append(report.warning));
    report_state(state_topic, options_.trace);
    if (recorder_ && recorder_->failed()) recorder_->finish();
  }

  /// A recording gets all that a replay needs to print the same line.
  void report_state(std::string_view topic, bool print) {
    if (!print && !recorder_) return;
    const std::string entities = script_.entity_state();
    if (recorder_ && (topic == read_topic || !entities.empty()))
      recorder_->note(topic, std::as_bytes(std::span(entities)));
    if (print) print_line(state_line(script_.world(), entities));
  }

  [[nodiscard]] Summary::BodyNamer namer() const {
    return [this](BodyId id) { return script_.name_of(id); };
  }

  void print_query(std::string_view op, std::span<const Hit> hits) const {
    if (json_) return print_line(query_line(op, hits));
    if (hits.empty()) print_line(std::format("{}: no hit", op));
    for (const Hit& hit : hits) {
      print_line(std::format("{}: body {} at [{:.3f}, {:.3f}, {:.3f}], {:.3f} m away", op,
                             body_label(hit.body, namer()), hit.point.x, hit.point.y, hit.point.z, hit.distance));
    }
  }

  void print_summary() const {
    Summary::Rows more = script_.entity_summary();
    if (refusals_ > 0) more.emplace_back("refused", counted(refusals_, "op", "ops"));
    if (options_.record) more.emplace_back("recording", *options_.record);
    summary_.print(options_.file, script_.world(), more, namer());
    if (script_.total_steps() + options_.steps == 0) print_line("Nothing was simulated; add --steps N.");
  }

  const RunOptions& options_;
  bool json_;
  std::uint64_t refusals_ = 0;
  Summary summary_;
  Script script_;
  std::optional<apps::OutputFile> file_;
  std::optional<Recorder> recorder_;
};

}  // namespace

int run(const RunOptions& options) {
  ScriptRun(options).play();
  return exit_ok;
}

}  // namespace plinth::tool
