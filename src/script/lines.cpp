// The JSON lines of a trace.
#include "plinth/trace.hpp"
#include "script/json_text.hpp"

namespace plinth {
namespace {

using script::append_json;
using script::append_member;

/// Appends `, "name": [...]`.
template <class Items, class Append>
void append_list(std::string& line, std::string_view name, const Items& items, Append append_item) {
  script::append_key(line, name);
  line += '[';
  for (const auto& item : items) {
    if (&item != items.data()) line += ", ";
    append_item(line, item);
  }
  line += ']';
}

void append_row(std::string& line, const BodyRow& row) {
  line += '[';
  append_json(line, row.id());
  const auto lanes = std::bit_cast<std::array<float, 15>>(row);
  for (const float lane : std::span(lanes).subspan(1)) {
    line += ", ";
    append_json(line, lane);
  }
  line += ']';
}

void append_event(std::string& line, const Event& event) {
  const bool sensor = event.type == EventType::sensor_enter || event.type == EventType::sensor_exit;
  line += '{';
  append_member(line, "type", event.type);
  if (event.type == EventType::joint_break) append_member(line, "joint", event.joint);
  append_member(line, sensor ? "sensor" : "a", event.a);
  append_member(line, sensor ? "visitor" : "b", event.b);
  if (!sensor && event.type != EventType::contact_end) append_member(line, "point", event.point);
  if (event.type == EventType::contact_begin || event.type == EventType::contact_stay) {
    append_member(line, "normal", event.normal);
    append_member(line, "impulse", event.impulse);
  }
  line += '}';
}

void append_joint(std::string& line, const JointRow& joint) {
  line += '{';
  append_member(line, "id", joint.id());
  append_member(line, "position", joint.position);
  append_member(line, "force", joint.force);
  append_member(line, "torque", joint.torque);
  line += '}';
}

void append_character(std::string& line, const CharacterRow& character) {
  line += '{';
  append_member(line, "id", character.id());
  append_member(line, "ground_body", character.ground_body());
  append_member(line, "floor_normal", character.floor_normal);
  append_member(line, "velocity", character.velocity);
  append_member(line, "half_height", character.half_height);
  line += '}';
}

void append_hit(std::string& line, const Hit& hit) {
  line += '{';
  append_member(line, "body", hit.body);
  append_member(line, "point", hit.point);
  append_member(line, "normal", hit.normal);
  append_member(line, "distance", hit.distance);
  append_member(line, "started_inside", hit.started_inside);
  append_member(line, "child", hit.child);
  append_member(line, "triangle", hit.triangle);
  line += '}';
}

}  // namespace

std::string state_line(const World& world, std::string_view extra) {
  std::vector<JointRow> measured;
  for (const JointRow& joint : world.joints()) {
    if (joint.type() == JointType::hinge || joint.type() == JointType::slider) measured.push_back(joint);
  }
  std::string line = "{";
  append_member(line, "step", world.step_count());
  append_member(line, "hash", script::hash_text(world.hash()));
  append_list(line, "bodies", world.bodies(), append_row);
  append_list(line, "events", world.events(), append_event);
  append_list(line, "joints", measured, append_joint);
  if (!world.characters().empty()) append_list(line, "characters", world.characters(), append_character);
  line.append(extra) += '}';
  return line;
}

std::string query_line(std::string_view op, std::span<const Hit> hits) {
  std::string line = "{";
  append_member(line, "query", op);
  append_list(line, "hits", hits, append_hit);
  return line + '}';
}

std::string refusal_line(std::size_t index, std::string_view message) {
  std::string line = "{";
  append_member(line, "refused", static_cast<std::uint64_t>(index));
  append_member(line, "error", message);
  return line + '}';
}

}  // namespace plinth
