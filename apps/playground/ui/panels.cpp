#include "ui/panels.hpp"

#include <algorithm>
#include <numeric>

#include "ui/devices.hpp"
#include "ui/theme.hpp"

namespace plinth::playground {
namespace {

constexpr float timeline_room = 5.2F;

template <class Mode>
void choose(const char* label, Mode& mode, const char* names) {
  int index = static_cast<int>(mode);
  ImGui::SetNextItemWidth(em(7.5F));
  if (ImGui::Combo(label, &index, names)) mode = static_cast<Mode>(index);
}

void draw_switches(Playground& playground) {
  choose("1 Shapes", playground.debug_view.shapes, "off\0outlines\0bounds\0");
  choose("2 Contacts", playground.debug_view.contacts, "off\0reported\0all\0");
  ImGui::Checkbox("3 Joint frames", &playground.debug_view.joints);
  ImGui::BeginDisabled(playground.session.timeline().gameplay() == nullptr);
  ImGui::Checkbox("4 Authored colliders", &playground.authoring_view);
  ImGui::Checkbox("Scripted input", &playground.session.input.scripted);
  ImGui::SetItemTooltip("The file's own input ops drive the player. R starts them again.");
  ImGui::Checkbox("Free camera", &playground.free_camera);
  ImGui::EndDisabled();
}

void draw_step_times(const std::deque<StepTime>& times) {
  constexpr std::array<const char*, 4> phases{"solver", "characters", "output", "gameplay"};
  constexpr std::array<ImU32, 4> colors{palette::blue, palette::green, palette::amber, palette::red};
  float peak = 0.01F;
  StepTime sum{};
  for (const StepTime& time : times) {
    peak = std::max(peak, std::accumulate(time.begin(), time.end(), 0.0F));
    std::ranges::transform(sum, time, sum.begin(), std::plus{});
  }
  // The scale follows the mean, so that one slow step is cut off and the others stay readable.
  const float mean_total =
      std::accumulate(sum.begin(), sum.end(), 0.0F) / static_cast<float>(std::max<std::size_t>(times.size(), 1));
  const float top = std::min(peak, std::max(3 * mean_total, 0.01F));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, em(3.2F)};
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, ImGui::GetColorU32(ImGuiCol_FrameBg), 3);
  const float bar_width = size.x / static_cast<float>(std::max<std::size_t>(times.size(), 60));
  float x = corner.x;
  for (const StepTime& time : times) {
    float y = corner.y + size.y;
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
      const float height = std::min(time[phase] / top * size.y, y - corner.y);
      canvas.AddRectFilled({x, y - height}, {x + bar_width, y}, colors[phase]);
      y -= height;
    }
    x += bar_width;
  }
  ImGui::Dummy(size);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
  for (std::size_t phase = 0; phase < phases.size(); ++phase) {
    const float mean = sum[phase] / static_cast<float>(std::max<std::size_t>(times.size(), 1));
    ImGui::TextColored(ImColor(colors[phase]), "%-11s %7.3f ms", phases[phase], static_cast<double>(mean));
  }
  ImGui::PopStyleVar();
  ImGui::TextDisabled("%-11s %7.3f ms", "worst step", static_cast<double>(peak));
}

void draw_help() {
  if (!ImGui::BeginTable("keys", 2, ImGuiTableFlags_SizingFixedFit)) return;
  for (const auto& [keys, effect] : key_help()) {
    ImGui::TableNextColumn();
    ImGui::TextColored(ImColor(palette::blue), "%s", keys);
    ImGui::TableNextColumn();
    ImGui::TextUnformatted(effect);
  }
  ImGui::EndTable();
}

ImU32 color_of(LogEntry::Kind kind) {
  constexpr std::array<ImU32, 5> colors{palette::dim, palette::amber, palette::blue, palette::red, palette::plain};
  return colors[static_cast<std::size_t>(kind)];
}

/// Null when the player needs none.
const char* hint_for(const Playground& playground) {
  const Session& session = playground.session;
  if (const VehicleRow* vehicle = playground.vehicle()) {
    return std::fabs(vehicle->speed) < 1 ? "WASD drives, Space is the hand brake, V resets" : nullptr;
  }
  if (!session.player()) return "Click the ground for a player, or press V for a car";
  const bool just_opened = static_cast<float>(session.timeline().tick()) < 12 * session.world().settings().hz;
  return just_opened ? "WASD walks, right drag looks, Space jumps, F attacks" : nullptr;
}

}  // namespace

void draw_sidebar(Playground& playground, int draw_calls) {
  const Session& session = playground.session;
  const std::string title = (session.file().empty() ? "Plinth" : session.file().filename().string()) + "###sidebar";
  if (begin_panel(title.c_str(), {0, 0}, em(17), ImGui::GetIO().DisplaySize.y - em(timeline_room))) {
    ImGui::TextDisabled("%zu moving, %zu awake", session.world().moving_body_count(),
                        session.world().awake_body_count());
    ImGui::TextDisabled("%d draw calls", draw_calls);
    // The first frames load the scene and compile shaders.
    if (ImGui::GetFrameCount() > 60) {
      ImGui::SameLine(0, 0);
      ImGui::TextDisabled(", %.0f fps", static_cast<double>(ImGui::GetIO().Framerate));
    }
    if (ImGui::CollapsingHeader("View", ImGuiTreeNodeFlags_DefaultOpen)) draw_switches(playground);
    if (ImGui::CollapsingHeader("Step time", ImGuiTreeNodeFlags_DefaultOpen)) draw_step_times(session.step_times());
    if (ImGui::CollapsingHeader("Keys")) draw_help();
  }
  ImGui::End();
}

void draw_timeline(Session& session) {
  const Timeline& timeline = session.timeline();
  begin_panel("timeline", {0.5F, 1}, ImGui::GetIO().DisplaySize.x - em(1.4F), em(timeline_room),
              ImGuiWindowFlags_NoDecoration);
  if (ImGui::Button(session.paused ? "Play###pause" : "Pause###pause", {em(4), 0})) session.paused = !session.paused;
  ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
  ImGui::SameLine();
  if (ImGui::ArrowButton("back", ImGuiDir_Left)) session.step_back();
  ImGui::SameLine();
  if (ImGui::ArrowButton("on", ImGuiDir_Right)) session.step_once();
  ImGui::PopItemFlag();
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(7));
  ImGui::SliderFloat("##speed", &session.speed, Session::slowest, Session::fastest, "speed %.2f",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);

  const bool live = timeline.gameplay() != nullptr;
  const auto first = static_cast<std::int64_t>(timeline.first_tick());
  const auto last = static_cast<std::int64_t>(timeline.last_tick());
  auto tick = static_cast<std::int64_t>(timeline.tick());
  ImGui::SameLine();
  ImGui::SetNextItemWidth(live ? -em(10) : -1);
  if (ImGui::SliderScalar("##tick", ImGuiDataType_S64, &tick, &first, &last, "step %lld")) session.seek(tick);
  if (live) {
    ImGui::SameLine();
    if (ImGui::Button("Save recording", {-1, 0})) session.save_recording({});
  }
  ImGui::End();
}

void draw_event_log(const Session& session) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x - em(0.7F), screen.y - em(timeline_room - 1.3F)}, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSize({em(23), em(10.5F)});
  if (ImGui::Begin("Events", nullptr,
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoNav |
                       ImGuiWindowFlags_HorizontalScrollbar)) {
    const std::deque<LogEntry>& log = session.log();
    const auto so_far = std::ranges::upper_bound(log, session.timeline().tick(), {}, &LogEntry::tick) - log.begin();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(so_far), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
      for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
        const LogEntry& entry = log[static_cast<std::size_t>(so_far - 1 - index)];
        ImGui::TextColored(ImColor(color_of(entry.kind)), "%5llu %s", static_cast<unsigned long long>(entry.tick),
                           entry.text.c_str());
        if (entry.kind == LogEntry::Kind::message) ImGui::SetItemTooltip("%s", entry.text.c_str());
      }
    }
    ImGui::PopStyleVar();
  }
  ImGui::End();
}

void draw_banner(Playground& playground, bool hints) {
  Session& session = playground.session;
  const float room = ImGui::GetIO().DisplaySize.x;
  if (!session.error.empty()) {
    bool open = true;
    ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(110, 28, 28, 245));
    if (begin_panel("Error", {0.5F, 0}, std::clamp(room - em(38), std::min(room, em(24)), em(44)), em(14),
                    ImGuiWindowFlags_NoCollapse, &open)) {
      ImGui::TextWrapped("%s", session.error.c_str());
    }
    ImGui::End();
    ImGui::PopStyleColor();
    if (!open) session.error.clear();
    return;
  }
  if (!hints || session.timeline().gameplay() == nullptr) return;
  const char* hint = hint_for(playground);
  if (hint == nullptr || ImGui::CalcTextSize(hint).x > room - em(38)) return;
  begin_panel("hint", {0.5F, 0}, ImGui::CalcTextSize(hint).x + 2 * ImGui::GetStyle().WindowPadding.x, em(3),
              ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
  ImGui::TextUnformatted(hint);
  ImGui::End();
}

}  // namespace plinth::playground
