// plinth replay, diff and dump.
#include <algorithm>
#include <filesystem>
#include <format>
#include <iostream>
#include <utility>

#include "common/output_file.hpp"
#include "output.hpp"
#include "plinth/trace.hpp"
#include "progress.hpp"
#include "subcommands.hpp"
#include "summary.hpp"

namespace plinth::tool {
namespace {

Recording open_recording(const std::string& file) {
  Recording recording = Recording::load(file);
  for (const std::string& warning : recording.warnings()) print_warning(std::format("{}: {}", file, warning));
  return recording;
}

/// A cut is what a crash leaves, and is only warned of. Damage is bad input, whatever could still be played.
int status_of(const Recording& recording, int otherwise) {
  return recording.ending() == Recording::Ending::damaged ? exit_bad_input : otherwise;
}

/// Puts the file's name before an error from its content.
template <class Function>
auto within_file(const std::string& file, Function function) {
  try {
    return function();
  } catch (const Error& error) {
    throw Error(file + ": " + error.what());
  }
}

class ReplayRun {
 public:
  ReplayRun(const ReplayOptions& options, const Recording& recording)
      : options_(options),
        json_(options.json || options.trace),
        replay_(recording, make_thread_pool(options.threads)) {}

  int play() {
    if (options_.seek) seek(*options_.seek);
    {
      Progress progress(replay_.recording().steps());
      while (!should_stop() && play_entry(progress)) {
      }
    }
    const std::optional<Divergence>& divergence = replay_.divergence();
    if (options_.json && !options_.trace) print_state();
    if (!json_) {
      const std::string verdict =
          divergence ? std::format("diverges at step {}", divergence->step) : "every hash matches";
      summary_.print(options_.file, replay_.world(), {{"replay", verdict}}, {});
    }
    if (divergence) {
      print_error(std::format("{}: step {}: the replay diverges: the hash is {:016x}, and {:016x} was recorded",
                              options_.file, divergence->step, divergence->replayed_hash, divergence->recorded_hash));
      return exit_diverged;
    }
    if (options_.until && !reached_until()) {
      throw Error(std::format("--until: step {} is never reached; it ends at step {}", *options_.until,
                              replay_.world().step_count()));
    }
    return status_of(replay_.recording(), exit_ok);
  }

 private:
  void seek(std::uint64_t step) {
    replay_.seek(step);
    read_state_note();
    if (options_.trace) print_state();
  }

  [[nodiscard]] bool reached_until() const { return options_.until == replay_.world().step_count(); }

  /// Under another simulation id the hashes are not expected to match, so it plays to the end.
  [[nodiscard]] bool should_stop() const {
    return reached_until() || (replay_.divergence() && replay_.recording().exact());
  }

  bool play_entry(Progress& progress) {
    const Summary::Clock::time_point start = Summary::Clock::now();
    const std::optional<ReplayEntry> entry = replay_.next();
    if (!entry) return false;
    if (entry->kind == ReplayEntry::Kind::step) {
      summary_.count_step(replay_.world(), replay_.report(), Summary::Clock::now() - start);
      progress.count_step();
      if (!replay_.report().warning.empty() && !std::exchange(warned_, true)) {
        print_warning(std::format("{}: step {}: {}", options_.file, entry->step, replay_.report().warning));
      }
      read_state_note();
      if (options_.trace) print_state();
    } else if (entry->topic == state_topic || entry->topic == read_topic) {
      keep_entities(*entry);
      if (entry->topic == read_topic && json_) print_state();
    }
    return true;
  }

  /// The entities' part of a step's line is noted just after that step.
  void read_state_note() {
    const std::optional<ReplayEntry> ahead = replay_.peek();
    if (ahead && ahead->topic == state_topic) keep_entities(*replay_.next());
  }

  void keep_entities(const ReplayEntry& note) {
    entities_.assign(reinterpret_cast<const char*>(note.bytes.data()), note.bytes.size());
    std::erase_if(entities_, [](unsigned char c) { return c < ' '; });
  }

  void print_state() const { print_line(state_line(replay_.world(), entities_)); }

  const ReplayOptions& options_;
  bool json_;
  Replay replay_;
  Summary summary_;
  std::string entities_;
  bool warned_ = false;
};

}  // namespace

int replay(const ReplayOptions& options) {
  if (options.seek && options.until && *options.until < *options.seek)
    throw Error("--until: must not be before --seek");
  const Recording recording = open_recording(options.file);
  return within_file(options.file, [&] { return ReplayRun(options, recording).play(); });
}

int diff(const DiffOptions& options) {
  const Recording a = open_recording(options.a);
  const Recording b = open_recording(options.b);
  const std::string names = std::format("{} (A) and {} (B)", options.a, options.b);
  const std::optional<Difference> difference =
      within_file(names, [&] { return first_difference(a, b, make_thread_pool(options.threads)); });
  if (difference) {
    print_line(std::format("{} part at step {}", names, difference->step));
    for (const std::string& detail : difference->details) print_line("  " + detail);
  } else {
    print_line(std::format("{} are the same up to their end, at step {}", names, a.last_step()));
  }
  return status_of(a, status_of(b, difference ? exit_diverged : exit_ok));
}

int dump(const DumpOptions& options) {
  const Recording recording = open_recording(options.file);
  const auto write = [&](std::ostream& out) {
    const std::vector<std::string> warnings =
        within_file(options.file, [&] { return write_script(recording, out, make_thread_pool(options.threads)); });
    for (const std::string& warning : warnings) print_warning(std::format("{}: {}", options.file, warning));
  };
  if (options.output) {
    apps::check_distinct(*options.output, std::array{std::filesystem::path(options.file)});
    apps::OutputFile file(*options.output);
    write(file.stream());
    file.commit();
  } else {
    write(std::cout);
  }
  return status_of(recording, exit_ok);
}

}  // namespace plinth::tool
