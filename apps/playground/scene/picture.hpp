// All that a renderer needs for one frame.
#pragma once

#include "scene/draw_list.hpp"
#include "scene/perspective.hpp"

namespace plinth::playground {

struct Picture {
  Perspective perspective{};
  /// In pixels.
  int width = 1, height = 1;
  /// Of the level: it sets the ground grid's height and how far shadows and haze reach.
  Bounds bounds{};
  std::vector<const Drawing*> drawings{};
  /// Drawn over everything.
  std::vector<std::span<const Line>> lines{};
  /// Darkens all but the lines, so that they stand out.
  bool dimmed = false;
};

}  // namespace plinth::playground
