#include <algorithm>
#include <format>

#include "ui/panels.hpp"
#include "ui/theme.hpp"

namespace plinth::playground {
namespace {

/// m beyond which a health bar is not shown.
constexpr float bar_reach = 40;

std::optional<ImVec2> on_screen(const Perspective& perspective, Vec3 point) {
  const std::optional<Vec3> at = perspective.project(point);
  if (!at || at->z > bar_reach) return std::nullopt;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  return ImVec2{std::round((1 + at->x) / 2 * size.x), std::round((1 - at->y) / 2 * size.y)};
}

void draw_health(const Playground& playground, const HealthBar& health, ImDrawList& canvas) {
  const World& world = playground.session.world();
  const std::optional<Pose> pose = playground.drawn_pose(health.body);
  const bool unhurt_player = health.body == playground.session.player() && health.current >= health.max;
  if (!pose || unhurt_player) return;
  const BodyInfo info = *world.inspect(health.body);
  Vec3 top = lerp(info.bounds.min, info.bounds.max, 0.5F) + (pose->position - info.body.position);
  top.y += (info.bounds.max.y - info.bounds.min.y) / 2 + 0.25F;
  const std::optional<ImVec2> at = on_screen(playground.perspective(), top);
  const Vec3 eye = playground.perspective().pose.position;
  if (!at || world.raycast({eye, top - eye, length(top - eye)}, {.exclude = health.body})) return;

  const float share = health.max > 0 ? std::clamp(health.current / health.max, 0.0F, 1.0F) : 0;
  const float half = em(std::clamp(16 / length(top - eye), 1.0F, 2.4F));
  canvas.AddRectFilled({at->x - half - 2, at->y - 5}, {at->x + half + 2, at->y + 5}, palette::shade, 5);
  if (share <= 0) return;
  const ImU32 color = share > 0.5F ? palette::green : share > 0.25F ? palette::amber : palette::red;
  canvas.AddRectFilled({at->x - half, at->y - 3}, {at->x - half + 2 * half * share, at->y + 3}, color, 3);
}

void draw_blow(const Perspective& perspective, const Blow& blow, float fade, ImDrawList& canvas) {
  const std::optional<ImVec2> at = on_screen(perspective, blow.point + Vec3{0, 0.5F + 0.7F * fade, 0});
  if (!at) return;
  const std::string text = std::format("{:+g}", -blow.amount);
  const auto write = [&](float offset, ImU32 color) {
    const ImU32 faded = ImGui::GetColorU32(color, std::min(1.0F, 3 * (1 - fade)));
    canvas.AddText(nullptr, em(1.9F), {at->x - em(1.5F) + offset, at->y + offset}, faded, text.c_str());
  };
  write(2, palette::shade);
  write(0, IM_COL32_WHITE);
}

void draw_speed(const VehicleRow& vehicle, ImDrawList& canvas) {
  std::string text = std::format("{:3.0f} km/h", 3.6F * std::fabs(vehicle.speed));
  if (vehicle.gear != 0) text += vehicle.gear < 0 ? "  R" : std::format("  {:g}", vehicle.gear);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 at{screen.x / 2 - em(5), screen.y - em(6.5F)};
  canvas.AddText(nullptr, em(1.9F), {at.x + 2, at.y + 2}, palette::shade, text.c_str());
  canvas.AddText(nullptr, em(1.9F), at, IM_COL32_WHITE, text.c_str());
}

}  // namespace

void draw_overlay(const Playground& playground, bool crosshair) {
  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
  const Session& session = playground.session;
  if (const gameplay::Gameplay* gameplay = session.timeline().gameplay()) {
    for (const HealthBar& health : health_bars(*gameplay)) draw_health(playground, health, canvas);
  }
  for (const LogEntry& entry : session.log()) {
    if (entry.blow && playground.fade(entry) < 1)
      draw_blow(playground.perspective(), *entry.blow, playground.fade(entry), canvas);
  }
  if (const VehicleRow* vehicle = playground.vehicle()) draw_speed(*vehicle, canvas);
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  if (crosshair) canvas.AddCircle({size.x / 2, size.y / 2}, 3, IM_COL32_WHITE);
}

}  // namespace plinth::playground
