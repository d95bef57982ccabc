// Wireframes as a buffer of coloured segments that any renderer can draw.
#pragma once

#include "plinth/world.hpp"

namespace plinth {

/// sRGB, with an alpha that is not premultiplied.
struct Color {
  std::uint8_t r = 255, g = 255, b = 255, a = 255;
  friend constexpr bool operator==(const Color&, const Color&) = default;
};

/// 3 floats, then 4 bytes.
struct LineVertex {
  Vec3 position{};
  Color color{};
  friend constexpr bool operator==(const LineVertex&, const LineVertex&) = default;
};

/// Two vertices, so an array of lines is the vertex buffer of a line list.
struct Line {
  LineVertex from{}, to{};
  friend constexpr bool operator==(const Line&, const Line&) = default;
};

static_assert(sizeof(LineVertex) == 16 && sizeof(Line) == 32);

namespace debug_color {
inline constexpr Color static_body{150, 165, 185};
inline constexpr Color kinematic_body{70, 175, 255};
inline constexpr Color dynamic_body{90, 230, 120};
inline constexpr Color sleeping_body{140, 125, 215};
inline constexpr Color sensor{255, 215, 70};
inline constexpr Color character{255, 140, 60};
inline constexpr Color contact{255, 60, 90};
/// Between a joint's two anchors.
inline constexpr Color joint{255, 120, 230};
inline constexpr Color x_axis{245, 85, 75}, y_axis{130, 220, 60}, z_axis{70, 125, 255};
/// Where a driven joint's frame is being pulled to.
inline constexpr Color joint_target{255, 255, 255};
/// A fluid's surface, and the arrows of its current.
inline constexpr Color fluid{40, 200, 220}, current{170, 240, 255};
inline constexpr Color one_way{200, 255, 70};
inline constexpr Color wheel{235, 235, 225}, airborne_wheel{150, 150, 140};
/// The line along which a wheel's centre can travel.
inline constexpr Color suspension{255, 170, 110};

/// Whichever of these suits a body as it is now.
[[nodiscard]] Color of(const BodyInfo& info);
}  // namespace debug_color

struct LineStyle {
  Color color{};
  /// Leaves gaps in every edge and curve, at any size.
  bool dashed = false;
};

/// Appends the edges of a geometry, scaled and then placed. A mesh or height field gives its bounds. A compound or an
/// instance gives nothing, since it only names other shapes.
void outline(std::vector<Line>& lines, const Geometry& geometry, Vec3 scale, const Pose& pose, LineStyle style);
/// The same for a shape that a world built, with all of its parts.
void outline(std::vector<Line>& lines, const Shape& shape, const Pose& pose, LineStyle style);

enum class DebugShapes : std::uint8_t {
  none,
  outlines,  ///< What the solver built; a mesh or height field by its bounds. Also wheels, fluids and one-way
             ///< directions.
  bounds,    ///< One oriented box a body.
};

enum class DebugContacts : std::uint8_t {
  none,
  reported,  ///< The begins and stays of the last step.
  all,       ///< Whatever touches, reported or not. It asks every body that can move, and allocates.
};

/// What to draw: by default, nothing.
struct DebugView {
  DebugShapes shapes = DebugShapes::none;
  DebugContacts contacts = DebugContacts::none;
  /// Each joint's frame on both sides, a line between the two, and the target of a driven joint.
  bool joints = false;
  /// m across a contact's cross and along a joint's axes.
  float marker_size = 0.2F;

  friend constexpr bool operator==(const DebugView&, const DebugView&) = default;
};

/// The enabled bodies, contacts and joints of one world, as lines in world space.
class DebugLines {
 public:
  /// `world` must outlive it.
  explicit DebugLines(const World& world);
  DebugLines(DebugLines&& other) noexcept;
  DebugLines& operator=(DebugLines&& other) noexcept;
  ~DebugLines();

  /// Shapes in order of id, then their markers, joints and contacts; the span lasts until the next call. While `view`
  /// and the world's `revision` stay the same, it only rewrites the vertices of what moved, fell asleep or woke.
  /// `poses` may hold one pose for each of the world's `bodies`, to draw them there: interpolated, say.
  std::span<const Line> update(const DebugView& view, std::span<const Pose> poses = {});

  /// How often the lines of shapes and joints were laid out anew. In between, each keeps its place in the buffer.
  [[nodiscard]] std::uint64_t rebuild_count() const;

 private:
  class Buffer;
  std::unique_ptr<Buffer> buffer_;
};

}  // namespace plinth
