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

/// For `append_list`: gives `append` each item, and the one at the same place in `twins`.
template <class Twin, class Append>
auto with_twin(std::span<const Twin> twins, Append append) {
  return [twins, append, index = std::size_t{0}](std::string& line, const auto& item) mutable {
    append(line, item, index < twins.size() ? twins[index] : Twin{});
    ++index;
  };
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

void append_event(std::string& line, const Event& event, EventSurfaces surfaces) {
  const EventInfo& info = info_of(event.type);
  line += '{';
  append_member(line, "type", event.type);
  if (info.has.joint) append_member(line, "joint", event.joint);
  append_member(line, info.a.name, event.a);
  append_member(line, info.b.name, event.b);
  if (info.has.point) append_member(line, "point", event.point);
  if (info.has.normal) append_member(line, "normal", event.normal);
  if (info.has.impulse) append_member(line, "impulse", event.impulse);
  if (info.has.surfaces) {
    append_member(line, "surface_a", surfaces.a);
    append_member(line, "surface_b", surfaces.b);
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

void append_character(std::string& line, const CharacterRow& character, const FootingRow& footing) {
  line += '{';
  append_member(line, "id", character.id());
  append_member(line, "ground_body", character.ground_body());
  append_member(line, "floor_normal", character.floor_normal);
  append_member(line, "velocity", character.velocity);
  append_member(line, "half_height", character.half_height);
  append_member(line, "ground_surface", footing.ground_surface());
  append_member(line, "fluid_depth", footing.fluid_depth);
  line += '}';
}

void append_wheel(std::string& line, const WheelRow& wheel) {
  line += '{';
  append_member(line, "ground_body", wheel.ground_body());
  append_member(line, "compression", wheel.compression);
  append_member(line, "steer", wheel.steer);
  append_member(line, "spin", wheel.spin);
  append_member(line, "slip", wheel.slip);
  append_member(line, "load", wheel.load);
  append_member(line, "surface", wheel.surface());
  append_member(line, "position", wheel.position);
  append_member(line, "rotation", wheel.rotation);
  line += '}';
}

void append_vehicle(std::string& line, const VehicleRow& vehicle, std::span<const WheelRow> wheels) {
  line += '{';
  append_member(line, "id", vehicle.id());
  append_member(line, "speed", vehicle.speed);
  append_member(line, "engine_speed", vehicle.engine_speed);
  append_member(line, "gear", vehicle.gear);
  append_list(line, "wheels", wheels.subspan(vehicle.first_wheel(), vehicle.wheel_count()), append_wheel);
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
  append_member(line, "surface", std::uint32_t{hit.surface});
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
  append_list(line, "events", world.events(), with_twin(world.event_surfaces(), append_event));
  append_list(line, "joints", measured, append_joint);
  if (!world.characters().empty()) {
    append_list(line, "characters", world.characters(), with_twin(world.footings(), append_character));
  }
  if (!world.vehicles().empty()) {
    append_list(line, "vehicles", world.vehicles(),
                [&](std::string& out, const VehicleRow& vehicle) { append_vehicle(out, vehicle, world.wheels()); });
  }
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
