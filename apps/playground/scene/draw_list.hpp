// Turns a world into instances grouped by shape. It knows no graphics API.
#pragma once

#include <functional>

#include "plinth/debug_lines.hpp"

namespace plinth::playground {

/// A body, or one child of it, as the vertex shader reads it.
struct DrawInstance {
  Pose pose{};
  /// Sensors are the only ones that are not opaque.
  Color color{};
  /// 0 or 255 each.
  std::uint8_t gridded = 0, asleep = 0, selected = 0;
  /// 255 just after a blow.
  std::uint8_t flash = 0;
};

/// One draw call.
struct DrawBatch {
  std::shared_ptr<const Shape> shape{};
  bool translucent = false;
  std::size_t first = 0, count = 0;
};

struct Drawing {
  /// Appends an opaque instance. Those of one shape share a batch if they are added in a row.
  void add(const std::shared_ptr<const Shape>& shape, const Pose& pose, Color color);

  std::vector<DrawBatch> batches{};
  std::vector<DrawInstance> instances{};
};

/// A shape that is only drawn. The renderer keeps one mesh for each `key`, so different shapes need different keys.
[[nodiscard]] std::shared_ptr<const Shape> compound_shape(std::uint64_t key,
                                                          const std::vector<std::pair<Geometry, Pose>>& parts);

/// Fills `poses` with one for each row, `alpha` of the way through the last step.
void blend_poses(const World& world, float alpha, std::vector<Pose>& poses);

/// The smallest box that holds both.
[[nodiscard]] Bounds around(const Bounds& a, const Bounds& b);

class DrawList {
 public:
  /// Gives one colour, or one for each child of a compound.
  using Paint = std::function<std::vector<Color>(const BodyInfo&)>;

  /// `world` must outlive it.
  DrawList(const World& world, Paint paint) : world_(world), paint_(std::move(paint)) {}

  /// `poses` has one for each of the world's rows. It regroups only when bodies or their shapes changed.
  void update(std::span<const Pose> poses);

  [[nodiscard]] const Drawing& drawing() const { return drawing_; }
  /// These last until the next `update`.
  void select(BodyId id) { mark(id, &DrawInstance::selected, 255); }
  void flash(BodyId id, float strength) { mark(id, &DrawInstance::flash, static_cast<std::uint8_t>(255 * strength)); }
  /// Around all bodies but planes, as of the last regrouping.
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }

 private:
  /// What one instance shows.
  struct Piece {
    BodyId id;
    bool dynamic;
    std::optional<std::size_t> row;
    /// In the body's space, for a child with a colour of its own.
    std::optional<Pose> offset;
    std::size_t instance = 0;
  };

  void mark(BodyId id, std::uint8_t DrawInstance::* flag_member, std::uint8_t value);
  void regroup();
  [[nodiscard]] bool capsules_changed() const;

  const World& world_;
  Paint paint_;
  std::optional<std::uint64_t> revision_;
  std::vector<CharacterRow> characters_;
  Drawing drawing_;
  /// Ascending by id: all of them, and those whose bodies have rows.
  std::vector<Piece> pieces_, moving_pieces_;
  std::vector<std::size_t> marked_;
  Bounds bounds_{};
};

}  // namespace plinth::playground
