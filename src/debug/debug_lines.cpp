#include "plinth/debug_lines.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "debug/markers.hpp"
#include "plinth/math.hpp"

namespace plinth {

Color debug_color::of(const BodyInfo& info) {
  if (info.character) return character;
  if (info.body.sensor) return sensor;
  if (info.body.type == BodyType::static_) return static_body;
  if (info.body.type == BodyType::kinematic) return kinematic_body;
  return info.awake ? dynamic_body : sleeping_body;
}

class DebugLines::Buffer {
 public:
  explicit Buffer(const World& world) : world_(world) {}

  std::span<const Line> update(const DebugView& view, std::span<const Pose> poses) {
    if (!poses.empty() && poses.size() != world_.bodies().size()) {
      throw Error("debug lines: poses: must have one for each of the " + std::to_string(world_.bodies().size()) +
                  " rows, got " + std::to_string(poses.size()));
    }
    if (view.shapes == DebugShapes::none && !view.joints) {
      layout_.reset();
      lines_.clear();
    } else {
      const Layout layout{world_.revision(), view.shapes, view.joints, world_.settings().gravity};
      if (layout_ != layout) rebuild(layout);
      lines_.resize(shape_line_count_);
      move_shapes(poses);
      markers_.append(world_, poses, view.marker_size, lines_);
      add_joints(poses, view.marker_size);
    }
    if (view.contacts == DebugContacts::reported) add_reported_contacts(view.marker_size);
    if (view.contacts == DebugContacts::all) add_all_contacts(view.marker_size);
    return lines_;
  }

  [[nodiscard]] std::uint64_t rebuild_count() const { return rebuild_count_; }

 private:
  /// All that decides which lines there are.
  struct Layout {
    std::uint64_t revision;
    DebugShapes shapes;
    bool joints;
    Vec3 gravity;
    friend bool operator==(const Layout&, const Layout&) = default;
  };

  /// A body that has a row, and how it was last drawn.
  struct MovingOutline {
    /// Null for a character, whose capsule changes with its row.
    const std::vector<Line>* local;
    std::size_t first_line;
    bool can_sleep;
    Color awake_color;
    std::optional<Pose> pose{};
    Color color{};
  };

  /// A joint's frame in the space of the body in `row`, or in world space.
  struct JointSide {
    std::optional<std::size_t> row;
    Pose frame;
  };

  struct DrawnJoint {
    JointId id;
    JointSide own, connected;
  };

  void rebuild(const Layout& layout) {
    if (!layout_ || layout_->shapes != layout.shapes) outlines_.clear();
    layout_ = layout;
    ++rebuild_count_;
    lines_.clear();
    moving_outlines_.clear();
    markers_.clear();
    joints_.clear();
    if (layout.shapes != DebugShapes::none) lay_out_shapes();
    shape_line_count_ = lines_.size();
    if (layout.joints) lay_out_joints();
  }

  void lay_out_shapes() {
    Outlines earlier = std::exchange(outlines_, {});
    for (const BodyId id : world_.body_ids()) {
      const BodyInfo info = *world_.inspect(id);
      if (!info.enabled) continue;
      if (layout_->shapes == DebugShapes::outlines) markers_.lay_out(world_, info);
      const std::vector<Line>& local = info.character ? capsule(1, 1) : outline_of(*info.shape, earlier);
      const std::size_t first_line = lines_.size();
      lines_.resize(first_line + local.size());
      const Color color = debug_color::of(info);
      if (world_.row(id) == nullptr) {
        place(local, {info.body.position, info.body.rotation}, color, first_line);
      } else {
        const bool can_sleep = color == debug_color::dynamic_body || color == debug_color::sleeping_body;
        moving_outlines_.push_back(
            {info.character ? nullptr : &local, first_line, can_sleep, can_sleep ? debug_color::dynamic_body : color});
      }
    }
  }

  using Outlines = std::unordered_map<std::uint64_t, std::vector<Line>>;

  /// Reuses an outline from `earlier` if there is one, since a hull's is slow to make.
  const std::vector<Line>& outline_of(const Shape& shape, Outlines& earlier) {
    if (auto kept = earlier.extract(shape.key)) outlines_.insert(std::move(kept));
    const auto [entry, is_new] = outlines_.try_emplace(shape.key);
    if (is_new && layout_->shapes == DebugShapes::outlines) outline(entry->second, shape, {}, {});
    if (is_new && layout_->shapes == DebugShapes::bounds) {
      const auto [low, high] = shape.bounds;
      outline(entry->second, Box{(high - low) / 2}, {1, 1, 1}, {(low + high) / 2}, {});
    }
    return entry->second;
  }

  /// The number of lines is the same at every size, so a character's place in the buffer stays as it crouches.
  const std::vector<Line>& capsule(float radius, float half_height) {
    capsule_.clear();
    const Geometry geometry = layout_->shapes == DebugShapes::bounds
                                  ? Geometry{Box{{radius, half_height + radius, radius}}}
                                  : Geometry{Capsule{radius, half_height}};
    outline(capsule_, geometry, {1, 1, 1}, {}, {});
    return capsule_;
  }

  void place(const std::vector<Line>& local, const Pose& pose, Color color, std::size_t first_line) {
    std::ranges::transform(local, lines_.data() + first_line, [&](const Line& line) {
      return Line{{pose * line.from.position, color}, {pose * line.to.position, color}};
    });
  }

  void move_shapes(std::span<const Pose> poses) {
    const std::span<const BodyRow> rows = world_.bodies();
    auto character = world_.characters().begin();
    for (std::size_t i = 0; i < moving_outlines_.size(); ++i) {
      MovingOutline& moving = moving_outlines_[i];
      const Pose pose = poses.empty() ? rows[i].pose() : poses[i];
      if (moving.local == nullptr) {
        place(capsule(character->radius, character->half_height), {pose.position}, moving.awake_color,
              moving.first_line);
        ++character;
        continue;
      }
      const Color color =
          moving.can_sleep && !world_.awake(rows[i].id()) ? debug_color::sleeping_body : moving.awake_color;
      if (moving.pose == pose && moving.color == color) continue;
      moving.pose = pose;
      moving.color = color;
      place(*moving.local, pose, color, moving.first_line);
    }
  }

  void lay_out_joints() {
    const auto is_disabled = [&](BodyId id) { return id && !world_.inspect(id)->enabled; };
    const auto side = [&](BodyId id, const Pose& frame) {
      const BodyRow* row = id ? world_.row(id) : nullptr;
      if (row == nullptr) return JointSide{std::nullopt, frame};
      return JointSide{static_cast<std::size_t>(row - world_.bodies().data()), inverse(row->pose()) * frame};
    };
    for (const JointRow& row : world_.joints()) {
      const JointInfo info = *world_.inspect(row.id());
      if (is_disabled(info.joint.body) || is_disabled(info.joint.connected)) continue;
      joints_.push_back(
          {row.id(), side(info.joint.body, info.frame), side(info.joint.connected, info.connected_frame)});
    }
  }

  void add_joints(std::span<const Pose> poses, float size) {
    const auto add_frame = [&](const JointSide& side) {
      Pose frame = side.frame;
      if (side.row) frame = (poses.empty() ? world_.bodies()[*side.row].pose() : poses[*side.row]) * frame;
      add_line(frame.position, frame * Vec3{size, 0, 0}, debug_color::x_axis);
      add_line(frame.position, frame * Vec3{0, size, 0}, debug_color::y_axis);
      add_line(frame.position, frame * Vec3{0, 0, size}, debug_color::z_axis);
      return frame;
    };
    for (const DrawnJoint& joint : joints_) {
      const Pose own = add_frame(joint.own);
      const Pose connected = add_frame(joint.connected);
      add_line(own.position, connected.position, debug_color::joint);
      add_target(joint.id, connected, size);
    }
  }

  /// A target changes without a new revision, so it is read on every update.
  void add_target(JointId id, const Pose& connected, float size) {
    // In marker sizes, so that it shows past the frame that has reached it.
    constexpr float axis_length = 1.5F;
    const AddJoint joint = world_.inspect(id)->joint;
    if (!joint.target || joint.target->max_torque == 0 || joint.target->frequency == 0) return;
    const Pose wanted = connected * Pose{{}, inverse(joint.frame) * joint.target->rotation * joint.frame};
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
      add_line(wanted.position, wanted * (axis * (axis_length * size)), debug_color::joint_target);
    }
  }

  void add_reported_contacts(float size) {
    for (const Event& event : world_.events()) {
      if (event.type == EventType::contact_begin || event.type == EventType::contact_stay) add_cross(event.point, size);
    }
  }

  void add_all_contacts(float size) {
    for (const BodyRow& row : world_.bodies()) {
      for (const Touch& touch : world_.touches(row.id())) {
        const bool drawn_by_other = touch.other < row.id() && world_.row(touch.other) != nullptr;
        if (!drawn_by_other) add_cross(touch.point, size);
      }
    }
  }

  void add_cross(Vec3 point, float size) {
    for (const Vec3 arm : {Vec3{size / 2, 0, 0}, Vec3{0, size / 2, 0}, Vec3{0, 0, size / 2}}) {
      add_line(point - arm, point + arm, debug_color::contact);
    }
  }

  void add_line(Vec3 from, Vec3 to, Color color) { lines_.push_back({{from, color}, {to, color}}); }

  const World& world_;
  std::optional<Layout> layout_;
  std::uint64_t rebuild_count_ = 0;
  std::vector<Line> lines_;
  std::size_t shape_line_count_ = 0;
  /// In the body's space, by `Shape::key`.
  Outlines outlines_;
  std::vector<Line> capsule_;
  /// One for each of the world's rows, while shapes are drawn.
  std::vector<MovingOutline> moving_outlines_;
  detail::Markers markers_;
  std::vector<DrawnJoint> joints_;
};

DebugLines::DebugLines(const World& world) : buffer_(std::make_unique<Buffer>(world)) {}
DebugLines::DebugLines(DebugLines&& other) noexcept = default;
DebugLines& DebugLines::operator=(DebugLines&& other) noexcept = default;
DebugLines::~DebugLines() = default;

std::span<const Line> DebugLines::update(const DebugView& view, std::span<const Pose> poses) {
  return buffer_->update(view, poses);
}

std::uint64_t DebugLines::rebuild_count() const { return buffer_->rebuild_count(); }

}  // namespace plinth
