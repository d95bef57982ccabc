// The playground without its window: input goes in, and a picture comes out.
#pragma once

#include "scene/camera.hpp"
#include "scene/character_gear.hpp"
#include "scene/picture.hpp"
#include "scene/wheel_drawing.hpp"

namespace plinth::playground {

class Playground {
 public:
  explicit Playground(std::shared_ptr<Executor> executor) : session(std::move(executor)) {}

  /// Plays a frame, seen in a window of that many pixels. The picture lasts until the next call.
  const Picture& frame(const FrameInput& frame_input, double frame_seconds, int width, int height);
  /// Opens the file again, keeping the view and a player or car that was dropped in.
  void restart();
  /// Stands the player there at the next step, making one if there is none.
  void drop_player(Vec3 feet);
  /// Stands the driven vehicle on that ground at the next step, or else the default car, and drives it.
  void drop_vehicle(const Pose& ground);
  /// Points the free camera, and switches to it.
  void look(Vec3 eye, Vec3 target);

  [[nodiscard]] const Perspective& perspective() const { return camera_.perspective; }
  /// The vehicle that the player is in, or null.
  [[nodiscard]] const VehicleRow* vehicle() const;
  /// The body that the camera follows unless it is free, or none.
  [[nodiscard]] BodyId followed() const;
  /// Where the last picture has a body.
  [[nodiscard]] std::optional<Pose> drawn_pose(BodyId id) const;
  /// How far a logged blow has faded: 0 as it lands, and 1 or more when it is gone.
  [[nodiscard]] float fade(const LogEntry& entry) const;

  Session session;
  DebugView debug_view;
  bool authoring_view = false;
  /// It is also free while there is no player or vehicle to follow.
  bool free_camera = false;
  BodyId selected;

 private:
  void adopt_scene();
  void use_pointer(const FrameInput& frame_input);
  void enter_vehicle(BodyId id);
  void leave_vehicle();
  void switch_vehicle();
  void steer(const FrameInput& frame_input, bool following);
  void compose();
  void outline_selection();

  Camera camera_;
  std::optional<std::uint64_t> generation_;
  std::filesystem::path framed_file_;
  float seconds_since_watch_ = 0;
  /// Where a player was dropped into this file.
  std::optional<Vec3> dropped_at_;
  /// Likewise the default car.
  std::optional<Pose> car_dropped_at_;
  /// The vehicle that the player is in. A script keeps its controls until the player touches them.
  BodyId vehicle_;
  /// m from the eye to the point that is being dragged.
  float grab_distance_ = 0;

  std::optional<DrawList> bodies_;
  std::optional<DebugLines> debug_lines_;
  CharacterGear gear_;
  WheelDrawing wheels_;
  std::vector<Pose> poses_;
  std::vector<Line> own_lines_;
  Picture picture_;
};

}  // namespace plinth::playground
