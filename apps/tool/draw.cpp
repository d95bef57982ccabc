#include "draw.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "common/output_file.hpp"
#include "output.hpp"
#include "plinth/math.hpp"
#include "plinth/recording.hpp"
#include "plinth/script.hpp"
#include "progress.hpp"
#include "subcommands.hpp"

namespace plinth::tool {
namespace {

/// Keeps every other point, and both ends of every segment.
void thin_out(Trails::Trail& trail) {
  std::vector<Trails::Point> kept;
  for (std::size_t i = 0; i < trail.points.size(); ++i) {
    const bool ends_segment = i + 1 == trail.points.size() || trail.points[i + 1].starts_segment;
    if (i % 2 == 0 || ends_segment || trail.points[i].starts_segment) kept.push_back(trail.points[i]);
  }
  trail.points = std::move(kept);
  trail.spacing *= 2;
}

bool is_before_stop(const World& world, const DrawOptions& options) {
  return !options.until || world.step_count() < *options.until;
}

void write_svg(apps::OutputFile& file, const World& world, const Trails& trails, const DrawOptions& options,
               std::function<std::string(BodyId)> name_of) {
  if (options.until && is_before_stop(world, options)) {
    print_warning(
        std::format("{}: ends at step {}, before --until {}", options.file, world.step_count(), *options.until));
  }
  const std::string title =
      std::format("{}, step {}", std::filesystem::path(options.file).filename().string(), world.step_count());
  const std::string svg = to_svg({world, trails, title, options.view, std::move(name_of)});
  file.write(std::as_bytes(std::span(svg)));
  file.commit();
}

int draw_recording(const DrawOptions& options) {
  if (options.steps > 0) throw Error(options.file + ": --steps: a recording cannot go on past its end");
  Replay replay(Recording::load(options.file), make_thread_pool(options.threads));
  apps::check_distinct(options.output, std::array{std::filesystem::path(options.file)});
  apps::OutputFile file(options.output);
  for (const std::string& warning : replay.recording().warnings()) print_warning(options.file + ": " + warning);
  for (auto entry = replay.peek(); entry && entry->kind != ReplayEntry::Kind::step; entry = replay.peek())
    replay.next();
  Trails trails;
  trails.extend(replay.world());
  for (Progress progress(replay.recording().steps()); is_before_stop(replay.world(), options) && replay.step();
       progress.count_step()) {
    trails.extend(replay.world());
  }
  write_svg(file, replay.world(), trails, options, [](BodyId) { return std::string(); });
  if (!replay.divergence()) return replay.recording().ending() == Recording::Ending::damaged ? exit_bad_input : exit_ok;
  print_error(std::format("{}: the replay diverges at step {}", options.file, replay.divergence()->step));
  return exit_diverged;
}

int draw_script(const DrawOptions& options) {
  Script script =
      Script::load(options.file, {make_thread_pool(options.threads), {.on_warning = print_warning}, options.limits});
  apps::check_distinct(options.output, script.inputs());
  apps::OutputFile file(options.output);
  script.run_to_step();
  Trails trails;
  trails.extend(script.world());
  std::uint32_t more = options.steps;
  bool warned = false;
  for (Progress progress(script.total_steps() + more);
       is_before_stop(script.world(), options) && (script.run_to_step() || more-- > 0); progress.count_step()) {
    const StepReport report = script.step();
    if (!report.warning.empty() && !std::exchange(warned, true)) print_warning(report.warning);
    trails.extend(script.world());
  }
  write_svg(file, script.world(), trails, options, [&](BodyId id) { return script.name_of(id); });
  return exit_ok;
}

}  // namespace

void Trails::extend(const World& world) {
  constexpr std::size_t most_points = 1024;
  for (const BodyRow& row : world.bodies()) {
    Trail& trail = trails_[row.id()];
    std::vector<Point>& points = trail.points;
    const bool missed_steps = std::exchange(trail.last_step, world.step_count()) + 1 != world.step_count();
    const bool just_added = points.size() == 1 && world.step_count() == 1;
    const bool jumped =
        points.empty() || missed_steps || (!just_added && std::ranges::binary_search(world.teleported(), row.id()));
    // The last point is provisional: it follows the body until it is far enough from the one before.
    const bool is_near = points.size() > 1 && !points.back().starts_segment &&
                         length(points.back().position - points[points.size() - 2].position) < trail.spacing;
    if (!points.empty() && (jumped ? points.back().starts_segment : is_near)) points.pop_back();
    points.push_back({row.position, jumped});
    if (std::has_single_bit(points.size()) && points.size() >= most_points) thin_out(trail);
  }
}

int draw(const DrawOptions& options) {
  return Recording::is_recording(options.file) ? draw_recording(options) : draw_script(options);
}

}  // namespace plinth::tool
