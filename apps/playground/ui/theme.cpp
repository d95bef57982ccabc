#include "ui/theme.hpp"

#include <cmath>
#include <initializer_list>

namespace plinth::playground {

void apply_theme(float scale) {
  ImGui::GetIO().Fonts->AddFontDefaultVector();
  ImGuiStyle& style = ImGui::GetStyle();
  style.FontSizeBase = 14;
  style.WindowRounding = 7;
  style.FrameRounding = style.GrabRounding = style.ChildRounding = style.PopupRounding = 4;
  style.WindowBorderSize = 0;
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {7, 5};
  style.CellPadding = {4, 1};
  style.ScrollbarSize = 9;
  style.SeparatorTextBorderSize = 1;
  style.SeparatorTextPadding = {0, 2};
  style.ScaleAllSizes(scale);
  style.FontScaleDpi = scale;

  const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  paint(palette::plain, {ImGuiCol_Text});
  paint(palette::dim, {ImGuiCol_TextDisabled});
  paint(palette::blue, {ImGuiCol_CheckMark});
  paint(IM_COL32(60, 128, 220, 190), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(IM_COL32(20, 25, 36, 228), {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(IM_COL32(30, 37, 53, 240), {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed});
  paint(IM_COL32(255, 255, 255, 22), {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
  paint(IM_COL32(255, 255, 255, 44), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  paint(IM_COL32(88, 166, 255, 90), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
  paint(0, {ImGuiCol_ScrollbarBg});
}

bool begin_panel(const char* title, ImVec2 corner, float width, float most_height, ImGuiWindowFlags flags, bool* open) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float margin = em(0.7F);
  ImGui::SetNextWindowPos(
      {std::lerp(margin, screen.x - margin, corner.x), std::lerp(margin, screen.y - margin, corner.y)},
      ImGuiCond_Always, corner);
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::fmax(most_height, em(3))});
  return ImGui::Begin(title, open,
                      flags | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                          ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
}

}  // namespace plinth::playground
