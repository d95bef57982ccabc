// The look of the panels.
#pragma once

#include <imgui.h>

namespace plinth::playground {

namespace palette {
inline constexpr ImU32 plain = IM_COL32(228, 232, 240, 255);
inline constexpr ImU32 dim = IM_COL32(146, 156, 174, 255);
inline constexpr ImU32 blue = IM_COL32(88, 166, 255, 255);
inline constexpr ImU32 green = IM_COL32(104, 214, 140, 255);
inline constexpr ImU32 amber = IM_COL32(255, 200, 88, 255);
inline constexpr ImU32 red = IM_COL32(255, 116, 100, 255);
inline constexpr ImU32 shade = IM_COL32(18, 22, 32, 200);
}  // namespace palette

/// `scale` is the monitor's.
void apply_theme(float scale);

/// Lengths in the interface are multiples of the font size.
inline float em(float count) { return count * ImGui::GetFontSize(); }

/// Starts a panel of fixed width, as tall as its content, at a corner or edge given as fractions of the window.
/// Call `ImGui::End` whatever it returns.
bool begin_panel(const char* title, ImVec2 corner, float width, float most_height, ImGuiWindowFlags flags = 0,
                 bool* open = nullptr);

}  // namespace plinth::playground
