#pragma once

#include "plinth/debug_lines.hpp"

namespace plinth::detail {

/// The lines that go with the outlines of shapes: fluids' surfaces and currents, one-way directions, and wheels.
class Markers {
 public:
  void clear();
  /// Notes what a body needs, if anything. This holds until the world's revision or gravity changes.
  void lay_out(const World& world, const BodyInfo& info);
  /// `poses` is empty, or has one for each of the world's rows.
  void append(const World& world, std::span<const Pose> poses, float marker_size, std::vector<Line>& lines) const;

 private:
  /// Points and lines are in the body's space.
  struct Marked {
    /// Absent for a body that stays at `pose`.
    std::optional<std::size_t> row;
    Pose pose;
    std::vector<Line> surface{};
    /// Where the arrows of a current start, and its velocity in world space.
    std::vector<Vec3> current_points{};
    Vec3 current{};
    /// A unit direction or zero, and where its arrow starts.
    Vec3 one_way{}, one_way_point{};
  };

  void append_wheels(const World& world, std::span<const Pose> poses, std::vector<Line>& lines) const;

  std::vector<Marked> marked_;
  /// m, for each wheel row.
  std::vector<float> wheel_travels_;
};

}  // namespace plinth::detail
