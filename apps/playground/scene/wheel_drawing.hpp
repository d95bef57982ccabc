// Vehicles' wheels, which are rows and not bodies.
#pragma once

#include <map>

#include "scene/draw_list.hpp"

namespace plinth::playground {

class WheelDrawing {
 public:
  /// `poses` has one for each of the world's rows, `alpha` of the way through the last step.
  void update(const World& world, std::span<const Pose> poses, float alpha);
  [[nodiscard]] const Drawing& drawing() const { return drawing_; }

 private:
  /// The wheels of one size.
  struct Group {
    std::shared_ptr<const Shape> tyre, spokes;
    std::vector<Pose> poses;
  };

  Group& group_of(const WheelRow& wheel);

  /// By radius and width.
  std::map<std::pair<float, float>, Group> groups_;
  Drawing drawing_;
};

}  // namespace plinth::playground
