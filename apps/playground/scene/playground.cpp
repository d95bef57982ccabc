#include "scene/playground.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "scene/driving.hpp"

namespace plinth::playground {
namespace {

Color color_by_kind(const BodyInfo& info) {
  const AddBody& body = info.body;
  if (body.fluid_density > 0) return {36, 118, 178};
  if (body.id == default_car) return {214, 62, 54};
  if (body.sensor) return debug_color::sensor;
  if (info.character) return {52, 140, 235};
  constexpr std::array<Color, 5> scenery{
      {{196, 158, 132}, {170, 176, 156}, {148, 160, 178}, {204, 186, 146}, {178, 168, 164}}};
  if (body.type == BodyType::static_) return scenery[body.id.value % scenery.size()];
  if (body.type == BodyType::kinematic) return {84, 176, 190};
  constexpr std::array<Color, 6> props{
      {{232, 112, 78}, {242, 180, 72}, {104, 182, 122}, {226, 148, 96}, {206, 96, 122}, {238, 206, 130}}};
  // Scattered, so that ids in a grid do not make stripes.
  return props[((body.id.value * 2654435761U) >> 16U) % props.size()];
}

std::vector<Color> paint(const BodyInfo& info, std::vector<Color> colors) {
  if (colors.empty()) colors.push_back(color_by_kind(info));
  const std::uint8_t sensor_alpha = info.body.fluid_density > 0 ? 130 : 22;
  for (Color& color : colors) color.a = info.body.sensor ? sensor_alpha : 255;
  return colors;
}

}  // namespace

const Picture& Playground::frame(const FrameInput& frame_input, double frame_seconds, int width, int height) {
  const auto seconds = static_cast<float>(frame_seconds);
  // s between looks at whether the open files have changed.
  constexpr float watch_interval = 0.25F;
  seconds_since_watch_ += seconds;
  if (seconds_since_watch_ >= watch_interval) {
    seconds_since_watch_ = 0;
    session.reload_if_changed();
  }
  picture_.width = width;
  picture_.height = height;
  camera_.perspective.aspect = static_cast<float>(width) / static_cast<float>(height);
  adopt_scene();

  free_camera ^= frame_input.switch_camera;
  if (frame_input.overview) {
    camera_.frame(session.world());
    free_camera = true;
  }
  session.paused ^= frame_input.switch_pause;
  if (frame_input.switch_vehicle) switch_vehicle();
  const bool was_following = !free_camera && followed();
  camera_.turn(frame_input);
  use_pointer(frame_input);
  steer(frame_input, was_following);
  session.advance(frame_seconds);
  blend_poses(session.world(), session.alpha(), poses_);

  // While a body is held, the wheel moves it and not the camera.
  FrameInput view_input = frame_input;
  if (session.input.grab) view_input.zoom = 0;
  if (vehicle() != nullptr && !free_camera) {
    camera_.chase(session.world(), *vehicle(), *drawn_pose(vehicle_), view_input, seconds);
  } else if (const BodyId player = session.player(); player && !free_camera) {
    if (session.input.scripted) camera_.orbit.yaw = player_orbit(*session.timeline().gameplay()).yaw;
    camera_.follow(*session.timeline().gameplay(), drawn_pose(player)->position, view_input, seconds);
  } else {
    camera_.fly(session.world(), view_input, seconds);
  }
  compose();
  return picture_;
}

void Playground::restart() {
  if (!session.file().empty()) session.open(session.file());
}

void Playground::look(Vec3 eye, Vec3 target) {
  adopt_scene();
  camera_.look(eye, target);
  free_camera = true;
}

std::optional<Pose> Playground::drawn_pose(BodyId id) const {
  const World& world = session.world();
  if (const BodyRow* row = world.row(id)) {
    const auto index = static_cast<std::size_t>(row - world.bodies().data());
    return poses_.size() == world.bodies().size() ? poses_[index] : row->pose();
  }
  const std::optional<BodyInfo> info = world.inspect(id);
  return info && info->enabled ? std::optional(Pose{info->body.position, info->body.rotation}) : std::nullopt;
}

float Playground::fade(const LogEntry& entry) const {
  constexpr float seconds_shown = 0.9F;
  if (entry.tick > session.timeline().tick()) return 1;
  return static_cast<float>(session.timeline().tick() - entry.tick) / session.world().settings().hz / seconds_shown;
}

void Playground::adopt_scene() {
  if (generation_ == session.generation()) return;
  generation_ = session.generation();
  bodies_.emplace(session.world(),
                  [this](const BodyInfo& info) { return paint(info, session.timeline().label(info.body.id).colors); });
  debug_lines_.emplace(session.world());
  gear_ = {};
  blend_poses(session.world(), session.alpha(), poses_);
  bodies_->update(poses_);
  if (framed_file_ == session.file() && !framed_file_.empty()) {
    if (!session.player()) session.input.drop = dropped_at_;
    if (car_dropped_at_ && vehicle_ == default_car) {
      session.input.vehicle = default_car;
      session.input.vehicle_drop = car_dropped_at_;
    }
    return;
  }
  framed_file_ = session.file();
  selected = {};
  dropped_at_.reset();
  car_dropped_at_.reset();
  vehicle_ = {};
  free_camera = false;
  camera_.frame(session.world());
  if (session.player()) {
    camera_.orbit = player_orbit(*session.timeline().gameplay());
  } else if (!session.world().vehicles().empty()) {
    enter_vehicle(session.world().vehicles().front().id());
  }
}

const VehicleRow* Playground::vehicle() const { return vehicle_row(session.world(), vehicle_); }

BodyId Playground::followed() const { return vehicle() != nullptr ? vehicle_ : session.player(); }

void Playground::enter_vehicle(BodyId id) {
  vehicle_ = id;
  free_camera = false;
  camera_.start_chase(session.world().row(id)->rotation);
}

void Playground::leave_vehicle() {
  vehicle_ = {};
  if (session.input.vehicle) session.input.parked = std::exchange(session.input.vehicle, {});
}

/// Gets out, or else into the selected vehicle or the nearest one.
void Playground::switch_vehicle() {
  const World& world = session.world();
  const bool was_inside = vehicle() != nullptr;
  leave_vehicle();
  if (was_inside || world.vehicles().empty()) return;
  const Vec3 here = session.player() ? world.row(session.player())->position : perspective().pose.position;
  const auto distance = [&](const VehicleRow& row) {
    return row.id() == selected ? -1 : length(world.row(row.id())->position - here);
  };
  enter_vehicle(std::ranges::min(world.vehicles(), {}, distance).id());
}

void Playground::drop_vehicle(const Pose& ground) {
  if (vehicle() == nullptr) vehicle_ = default_car;
  if (!session.world().contains(default_car) && vehicle_ == default_car) car_dropped_at_ = ground;
  session.input.vehicle = vehicle_;
  session.input.vehicle_drop = ground;
  free_camera = false;
  camera_.start_chase(ground.rotation);
  if (session.paused) session.step_once();
}

void Playground::use_pointer(const FrameInput& frame_input) {
  const World& world = session.world();
  const bool live = session.timeline().gameplay() != nullptr;
  const Ray ray = perspective().ray_through(frame_input.pointer_x, frame_input.pointer_y);
  StepInput& input = session.input;

  if (frame_input.click || frame_input.place_player) {
    const std::optional<Hit> hit = world.raycast(ray, {.sensors = frame_input.click && frame_input.inspect_only});
    const BodyType type = hit ? world.inspect(hit->body)->body.type : BodyType::kinematic;
    // The cosine of 60 degrees. A click on a steeper face only selects it.
    constexpr float ground_cosine = 0.5F;
    const bool drops_player =
        !followed() && !frame_input.inspect_only && type == BodyType::static_ && hit->normal.y > ground_cosine;
    if (live && hit && (frame_input.place_player || drops_player)) {
      // m: a little more than the default character's radius.
      constexpr float clear_of_walls = 0.35F;
      drop_player(hit->point + Vec3{hit->normal.x, 0, hit->normal.z} * clear_of_walls);
    } else if (frame_input.click) {
      selected = hit ? hit->body : BodyId{};
      if (live && type == BodyType::dynamic && !frame_input.inspect_only) {
        input.grab = Grab{hit->body, inverse(*drawn_pose(hit->body)) * hit->point};
        grab_distance_ = hit->distance;
      }
    }
  }
  if (live && frame_input.place_vehicle) {
    // It faces the way that the camera looks, which is along the camera's -Z.
    if (const std::optional<Hit> hit = world.raycast(ray, {.exclude = vehicle_})) {
      drop_vehicle({hit->point, axis_angle({0, 1, 0}, radians(camera_.orbit.yaw) + pi)});
    }
  }
  if (!frame_input.hold) input.grab.reset();
  if (input.grab) {
    grab_distance_ *= std::pow(1.1F, frame_input.zoom);
    input.grab->target = ray.origin + ray.direction * grab_distance_;
  }

  if (live && (frame_input.throw_ball || frame_input.throw_crate)) {
    // It starts just past the player, who is between the camera and the target.
    const float start = !free_camera && followed() ? perspective().focus_distance + 0.8F : 1;
    const std::optional<Hit> wall = world.raycast(ray, {.exclude = followed()});
    const float distance = wall ? std::clamp(wall->distance - 0.6F, 0.0F, start) : start;
    input.thrown =
        Throw{ray.origin + ray.direction * distance, ray.direction * 16 + Vec3{0, 2, 0}, frame_input.throw_crate};
  }
}

void Playground::drop_player(Vec3 feet) {
  leave_vehicle();
  dropped_at_ = session.input.drop = feet;
  free_camera = false;
  camera_.orbit.pitch = Orbit{}.pitch;
  if (session.paused) session.step_once();
}

void Playground::steer(const FrameInput& frame_input, bool following) {
  StepInput& input = session.input;
  Controls controls = following ? frame_input.controls : Controls{};
  // Not every frame takes a step, so a press is kept until one does.
  controls.jump |= input.controls.jump;
  controls.attack |= input.controls.attack;
  input.controls = controls;
  if (controls.right != 0 || controls.forward != 0) input.scripted = false;
  if (vehicle() == nullptr && !input.vehicle_drop) {
    input.vehicle = {};
  } else if (controls.right != 0 || controls.pedal != 0 || controls.hand_brake) {
    input.vehicle = vehicle_;
  }
  input.yaw = camera_.orbit.yaw;
  input.pitch = camera_.orbit.pitch;
}

void Playground::compose() {
  bodies_->update(poses_);
  gear_.update(session, poses_);
  wheels_.update(session.world(), poses_, session.alpha());
  bodies_->select(selected);
  for (const LogEntry& entry : session.log() | std::views::reverse) {
    if (entry.tick > session.timeline().tick()) continue;
    const float flash = 1 - 3 * fade(entry);
    if (flash <= 0) break;
    if (entry.blow) bodies_->flash(entry.blow->target, flash);
  }

  own_lines_.clear();
  if (authoring_view && session.timeline().gameplay() != nullptr)
    outline_entities(own_lines_, *session.timeline().gameplay());
  outline_selection();

  picture_.perspective = perspective();
  picture_.dimmed = authoring_view || debug_view.shapes != DebugShapes::none;
  picture_.bounds = bodies_->bounds();
  picture_.drawings.assign({&bodies_->drawing(), &gear_.drawing(), &wheels_.drawing()});
  picture_.lines.assign({debug_lines_->update(debug_view, poses_), own_lines_});
}

/// Shows which way each contact pushes the selected body, and a line to where it is being dragged.
void Playground::outline_selection() {
  const auto add = [&](Vec3 from, Vec3 to, Color color) { own_lines_.push_back({{from, color}, {to, color}}); };
  if (selected && session.world().contains(selected)) {
    for (const Touch& touch : session.world().touches(selected))
      add(touch.point, touch.point - touch.normal * 0.4F, debug_color::contact);
  }
  const std::optional<Grab>& grab = session.input.grab;
  if (const auto pose = grab ? drawn_pose(grab->body) : std::nullopt) add(*pose * grab->anchor, grab->target, {});
}

}  // namespace plinth::playground
