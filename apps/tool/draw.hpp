// The parts of `plinth draw`.
#pragma once

#include <functional>
#include <map>

#include "plinth/debug_lines.hpp"

namespace plinth::tool {

/// Where each body has been, in bounded memory.
class Trails {
 public:
  struct Point {
    Vec3 position;
    /// No line leads to it: the body was just added or teleported.
    bool starts_segment;
  };
  struct Trail {
    std::vector<Point> points;
    /// m between the points that are kept. It grows as a trail gets long.
    float spacing = 0.005F;
    std::uint64_t last_step = 0;
  };

  /// Call it before the first step and after each.
  void extend(const World& world);
  [[nodiscard]] const std::map<BodyId, Trail>& all() const { return trails_; }

 private:
  std::map<BodyId, Trail> trails_;
};

struct SvgScene {
  const World& world;
  const Trails& trails;
  std::string title;
  /// "corner", "top", "front" or "side".
  std::string view;
  /// Empty for a body without one.
  std::function<std::string(BodyId)> name_of;
};

[[nodiscard]] std::string to_svg(const SvgScene& scene);

}  // namespace plinth::tool
