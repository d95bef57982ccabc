#include "summary.hpp"

#include <algorithm>
#include <format>

#include "output.hpp"
#include "plinth/math.hpp"

namespace plinth::tool {
namespace {

double milliseconds(Summary::Clock::duration time) { return std::chrono::duration<double, std::milli>(time).count(); }

/// Bodies that are still falling, well past everything that could have held them.
std::vector<BodyId> fallen_bodies(const World& world) {
  // m below the lowest static or kinematic body.
  constexpr float margin = 10;
  const Vec3 down = normalized(world.settings().gravity);
  std::optional<float> deepest;
  for (const BodyId id : world.body_ids()) {
    const BodyInfo info = *world.inspect(id);
    if (info.character || info.body.type == BodyType::dynamic || info.body.sensor || !info.enabled) continue;
    // Nothing lands on the underside of a plane, however deep its bounds reach.
    const bool plane = std::holds_alternative<Plane>(info.shape->geometry);
    const Vec3 low = scaled(plane ? info.body.position : info.bounds.min, down);
    const Vec3 high = scaled(plane ? info.body.position : info.bounds.max, down);
    const float depth = std::max(low.x, high.x) + std::max(low.y, high.y) + std::max(low.z, high.z);
    deepest = std::max(deepest.value_or(depth), depth);
  }
  std::vector<BodyId> fallen;
  for (const BodyRow& row : world.bodies()) {
    if (dot(row.position, down) > deepest.value_or(0) + margin && dot(row.linear_velocity, down) > 0) {
      fallen.push_back(row.id());
    }
  }
  return fallen;
}

std::string describe_fallen(const World& world, const Summary::BodyNamer& name_of) {
  constexpr std::size_t most_named = 8;
  const std::vector<BodyId> fallen = fallen_bodies(world);
  if (fallen.empty()) return "none";
  std::string text = counted(fallen.size(), "body", "bodies") + ": ";
  for (std::size_t i = 0; i < std::min(fallen.size(), most_named); ++i) {
    text += (i == 0 ? "" : ", ") + body_label(fallen[i], name_of);
  }
  return fallen.size() > most_named ? text + ", ..." : text;
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return std::format("{} {}", count, count == 1 ? one : many);
}

std::string body_label(BodyId id, const Summary::BodyNamer& name_of) {
  const std::string name = name_of ? name_of(id) : "";
  return std::to_string(id.value) + (name.empty() ? "" : " (" + name + ")");
}

void Summary::count_step(const World& world, const StepReport& report, Clock::duration time) {
  ++steps_;
  total_time_ += time;
  longest_time_ = std::max(longest_time_, time);
  dropped_events_ += report.dropped_events;
  for (const Event& event : world.events()) ++events_.at(static_cast<std::size_t>(event.type));
}

std::string Summary::events() const {
  std::string text;
  const auto add = [&](std::uint64_t count, std::string_view name) {
    if (count > 0) text += std::format("{}{} {}", text.empty() ? "" : ", ", count, name);
  };
  for (std::size_t type = 0; type < events_.size(); ++type) add(events_[type], names_of(EventType{})[type]);
  add(dropped_events_, "dropped");
  return text.empty() ? "none" : text;
}

void Summary::print(const std::string& title, const World& world, const Rows& more, const BodyNamer& name_of) const {
  const auto steps = static_cast<double>(steps_);
  const float hz = world.settings().hz;
  Rows rows{{"steps", std::format("{} ({:.2f} s at {} Hz)", steps_, steps / hz, hz)}};
  if (steps_ > 0) {
    rows.emplace_back("time per step", std::format("{:.3f} ms on average, {:.3f} ms at most",
                                                   milliseconds(total_time_) / steps, milliseconds(longest_time_)));
  }
  rows.emplace_back("bodies", std::format("{} ({} not static, {} awake)", world.body_ids().size(),
                                          world.moving_body_count(), world.awake_body_count()));
  if (!world.characters().empty()) rows.emplace_back("characters", std::to_string(world.characters().size()));
  if (!world.joints().empty()) rows.emplace_back("joints", std::to_string(world.joints().size()));
  rows.emplace_back("events", events());
  rows.emplace_back("fell out", describe_fallen(world, name_of));
  rows.insert(rows.end(), more.begin(), more.end());
  rows.emplace_back("hash", std::format("{:016x}", world.hash()));

  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.first.size());
  print_line(title);
  for (const auto& [label, value] : rows) print_line(std::format("  {:{}}  {}", label, width, value));
}

}  // namespace plinth::tool
