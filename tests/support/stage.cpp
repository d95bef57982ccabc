#include "support/stage.hpp"

#include <algorithm>
#include <sstream>

namespace plinth {

void PrintTo(const Vec3& value, std::ostream* out) {
  *out << '(' << value.x << ", " << value.y << ", " << value.z << ')';
}

void PrintTo(const BodyRow& row, std::ostream* out) {
  *out << "body " << row.id().value << " at ";
  PrintTo(row.position, out);
  *out << " moving ";
  PrintTo(row.linear_velocity, out);
  *out << " ground " << row.ground_lane;
}

void PrintTo(const Event& event, std::ostream* out) {
  *out << names_of(event.type).at(static_cast<std::size_t>(event.type)) << ' ' << event.a.value << ' ' << event.b.value;
}

}  // namespace plinth

namespace plinth::test {
namespace {

template <class T>
std::string text(const T& value) {
  std::ostringstream out;
  out.precision(9);
  PrintTo(value, &out);
  return out.str();
}

template <class Row, class Id>
void check_finite(const Row& row, const std::string& kind, Id id) {
  for (const float number : std::bit_cast<std::array<float, sizeof(Row) / sizeof(float)>>(row)) {
    if (!std::isfinite(number)) throw Error(kind + " " + std::to_string(id.value) + " is not finite");
  }
}

template <class Row>
void check_rows(std::span<const Row> rows, const std::string& kind) {
  float previous = 0;
  for (const Row& row : rows) {
    if (!(row.id_lane > previous)) throw Error(kind + " rows do not ascend");
    previous = row.id_lane;
    check_finite(row, kind, row.id());
  }
}

template <class Row>
Row find_row(std::span<const Row> rows, std::uint32_t id) {
  const auto found = std::ranges::find(rows, static_cast<float>(id), &Row::id_lane);
  if (found == rows.end()) throw Error("there is no row for " + std::to_string(id));
  return *found;
}

template <class T>
std::vector<T> copy(std::span<const T> items) {
  return {items.begin(), items.end()};
}

template <class T>
std::string first_difference(const std::vector<T>& a, const std::vector<T>& b) {
  const auto [left, right] = std::ranges::mismatch(a, b);
  return (left == a.end() ? "nothing" : text(*left)) + " against " + (right == b.end() ? "nothing" : text(*right));
}

}  // namespace

Mesh grid(float half, float cell, const std::function<float(float, float)>& height) {
  Mesh mesh;
  const auto side = static_cast<std::uint32_t>(std::lround(2 * half / cell) + 1);
  for (std::uint32_t i = 0; i < side; ++i) {
    for (std::uint32_t j = 0; j < side; ++j) {
      const float x = cell * static_cast<float>(i) - half, z = cell * static_cast<float>(j) - half;
      mesh.vertices.push_back({x, height ? height(x, z) : 0, z});
      if (i + 1 == side || j + 1 == side) continue;
      const std::uint32_t at = i * side + j;
      mesh.indices.insert(mesh.indices.end(), {at, at + 1, at + side, at + side, at + 1, at + side + 1});
    }
  }
  return mesh;
}

void Invariants::check(const World& world) {
  check_rows(world.bodies(), "body");
  check_rows(world.characters(), "character");
  check_rows(world.joints(), "joint");
  check_rows(world.footings(), "footing");
  check_rows(world.vehicles(), "vehicle");
  for (const WheelRow& wheel : world.wheels()) check_finite(wheel, "a wheel of", wheel.vehicle());
  if (world.event_surfaces().size() != world.events().size()) throw Error("the events and their surfaces differ");
  for (const Event& event : world.events()) {
    const bool sensed = event.type == EventType::sensor_enter || event.type == EventType::sensor_exit;
    const std::tuple pair{sensed, event.a, event.b};
    bool valid = std::isfinite(event.point.x + event.point.y + event.point.z + length(event.normal) + event.impulse);
    switch (event.type) {
      case EventType::contact_begin:
      case EventType::sensor_enter:
        valid = valid && open_pairs_.insert(pair).second && (sensed || event.a < event.b);
        break;
      case EventType::contact_stay:
        valid = valid && open_pairs_.contains(pair);
        break;
      case EventType::contact_end:
      case EventType::sensor_exit:
        valid = valid && open_pairs_.erase(pair) == 1;
        break;
      case EventType::joint_break:
        break;
    }
    if (!valid) throw Error("step " + std::to_string(world.step_count()) + " has the stray event " + text(event));
  }
  for (const auto& [sensed, a, b] : open_pairs_) {
    if (world.contains(a) && world.contains(b)) continue;
    throw Error("the pair " + text(a) + " " + text(b) + " is still open after one of them was removed");
  }
}

Outputs::Outputs(const World& world)
    : step(world.step_count()),
      hash(world.hash()),
      bodies(copy(world.bodies())),
      characters(copy(world.characters())),
      joints(copy(world.joints())),
      events(copy(world.events())),
      footings(copy(world.footings())),
      vehicles(copy(world.vehicles())),
      wheels(copy(world.wheels())),
      event_surfaces(copy(world.event_surfaces())) {}

std::string difference(const Outputs& a, const Outputs& b) {
  if (a == b) return "";
  const std::string at = "step " + std::to_string(a.step) + ": ";
  if (a.step != b.step) return at + "the other is at " + std::to_string(b.step);
  if (a.bodies != b.bodies) return at + first_difference(a.bodies, b.bodies);
  if (a.events != b.events) return at + first_difference(a.events, b.events);
  if (a.characters != b.characters || a.footings != b.footings) return at + "character rows";
  if (a.vehicles != b.vehicles || a.wheels != b.wheels) return at + "vehicle rows";
  if (a.event_surfaces != b.event_surfaces) return at + "the surfaces of events";
  return at + (a.joints != b.joints ? "joint rows" : "hashes");
}

Stage::Stage(const WorldSettings& settings, int threads) : world(settings, make_thread_pool(threads)) {}

std::string Stage::refused_field(const Command& command) {
  const Outputs before(world);
  const Commands scene = world.describe();
  const std::size_t awake = world.awake_body_count();
  Commands batch;
  batch.push(command);
  const std::span<const Refusal> refusals = world.apply(batch);
  if (refusals.empty()) return "accepted";
  if (refusals.size() != 1 || refusals[0].reason.empty() || Outputs(world) != before ||
      world.awake_body_count() != awake || !std::ranges::equal(scene.bytes(), world.describe().bytes())) {
    throw Error("not a clean refusal: " + refusals[0].message());
  }
  return refusals[0].field;
}

ShapeId Stage::shape(Geometry geometry, Vec3 scale) {
  send(AddShape{ShapeId{++shapes_}, std::move(geometry), scale});
  return ShapeId{shapes_};
}

void Stage::add(Geometry geometry, AddBody body, Vec3 scale) {
  body.shape = shape(std::move(geometry), scale);
  send(body);
}

void Stage::add_floor() { add_block(floor_id, {100, 0.5F, 100}, {0, -0.5F, 0}); }

void Stage::add_block(BodyId id, Vec3 half_extents, Vec3 position, Quat rotation) {
  add(Box{half_extents}, {.id = id, .type = fixed, .position = position, .rotation = rotation});
}

void Stage::add_crate(AddBody body) {
  body.mass = body.mass.value_or(10);
  body.linear_damping = body.angular_damping = 0;
  add(Box{}, body);
}

void Stage::add_character(AddCharacter character) {
  character.position.y += character.half_height + character.radius;
  send(character);
}

void Stage::step(int count) {
  for (int i = 0; i < count; ++i) {
    if (const StepReport report = world.step(); report.contacts_overflowed) throw Error(std::string(report.warning));
    invariants.check(world);
    events.insert(events.end(), world.events().begin(), world.events().end());
  }
}

int Stage::steps_in(float seconds) const { return static_cast<int>(std::lround(seconds * world.settings().hz)); }

Path Stage::follow(BodyId id, float seconds) {
  Path path{row(id)};
  for (int i = steps_in(seconds); i > 0; --i) {
    step();
    path.push_back(row(id));
  }
  return path;
}

BodyRow Stage::row(BodyId id) const { return find_row(world.bodies(), id.value); }
CharacterRow Stage::character(BodyId id) const { return find_row(world.characters(), id.value); }
JointRow Stage::joint(JointId id) const { return find_row(world.joints(), id.value); }

std::string Stage::take_events() {
  std::string story;
  for (const Event& event : events) story += (story.empty() ? "" : ", ") + text(event);
  events.clear();
  return story;
}

}  // namespace plinth::test
