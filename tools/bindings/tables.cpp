// The packed arrays that a world gives, lane by lane. Their C structs and functions, and their TypeScript lanes and
// objects, follow from these entries.
#include <stdexcept>

#include "definitions.hpp"
#include "plinth/rows.hpp"

namespace plinth::bindings {
namespace {

/// Lists a row's lanes, and throws unless they cover its struct in order.
template <class Row>
class Lanes {
 public:
  explicit Lanes(std::string name) : record_{std::move(name)} {}

  template <class Value>
  Lanes& value(std::string name, Value Row::* member, std::string doc = "") {
    const Kind kind = std::is_same_v<Value, Vec3>   ? Kind::vec3
                      : std::is_same_v<Value, Quat> ? Kind::quat
                                                    : Kind::number;
    return add({std::move(name), std::move(doc), false, kind}, member);
  }
  template <class Value>
  Lanes& whole(std::string name, Value Row::* member, std::string doc = "") {
    return add({std::move(name), std::move(doc), false, Kind::whole}, member);
  }
  template <class Value>
  Lanes& choice(std::string name, Value Row::* member, std::string type, std::string doc = "") {
    return add({std::move(name), std::move(doc), false, Kind::choice, std::move(type)}, member);
  }
  [[nodiscard]] Record record() const {
    expect(4 * words_in(record_) == sizeof(Row), "its last lanes");
    return record_;
  }

 private:
  template <class Value>
  Lanes& add(Field field, Value Row::* member) {
    const Row row{};
    const auto offset = reinterpret_cast<const char*>(&(row.*member)) - reinterpret_cast<const char*>(&row);
    expect(static_cast<std::size_t>(offset) == 4 * words_in(record_), "what comes before " + field.name);
    record_.fields.push_back(std::move(field));
    return *this;
  }
  void expect(bool covered, const std::string& missing) const {
    if (!covered) throw std::logic_error("tools/bindings/tables.cpp: " + record_.name + " lacks " + missing);
  }

  Record record_;
};

Record body_row() {
  return Lanes<BodyRow>("body_row")
      .whole("id", &BodyRow::id_lane)
      .value("position", &BodyRow::position)
      .value("rotation", &BodyRow::rotation)
      .value("linear_velocity", &BodyRow::linear_velocity, "For a character, what it really reached, in world space.")
      .value("angular_velocity", &BodyRow::angular_velocity)
      .choice("ground", &BodyRow::ground_lane, "ground", "None unless it is a character that has stepped.")
      .record();
}

Record character_row() {
  using Row = CharacterRow;
  return Lanes<Row>("character_row")
      .whole("id", &Row::id_lane)
      .choice("ground", &Row::ground_lane, "ground")
      .whole("ground_body", &Row::ground_body_lane, "What it stands or slides on, or 0.")
      .value("floor_normal", &Row::floor_normal, "Zero in the air.")
      .value("velocity", &Row::velocity,
             "What it reached relative to the ground that carries it: the speed to animate.")
      .value("radius", &Row::radius, "The capsule's present size, which lags a request to grow until there is room.")
      .value("half_height", &Row::half_height)
      .record();
}

Record joint_row() {
  return Lanes<JointRow>("joint_row")
      .whole("id", &JointRow::id_lane)
      .choice("type", &JointRow::type_lane, "joint_type")
      .value("position", &JointRow::position,
             "A hinge's angle, a slider's travel or a distance joint's length; else 0.")
      .value("force", &JointRow::force, "What it carried when its bodies were last awake. (N)")
      .value("torque", &JointRow::torque, "Likewise. (N m)")
      .record();
}

Record event() {
  return Lanes<Event>("event")
      .choice("type", &Event::type, "event_type",
              "It says which other fields are filled in. A later release may add types.")
      .whole("a", &Event::a)
      .whole("b", &Event::b)
      .whole("joint", &Event::joint)
      .value("point", &Event::point)
      .value("normal", &Event::normal, "From `a` to `b`.")
      .value("impulse", &Event::impulse, "What the step applied along the normal, or what the joint carried. (N s)")
      .record();
}

Record event_surfaces() {
  return Lanes<EventSurfaces>("event_surfaces").whole("a", &EventSurfaces::a).whole("b", &EventSurfaces::b).record();
}

Record footing_row() {
  using Row = FootingRow;
  return Lanes<Row>("footing_row")
      .whole("id", &Row::id_lane)
      .whole("ground_surface", &Row::ground_surface_lane, "Of what it stands or slides on; 0 in the air.")
      .value("fluid_depth", &Row::fluid_depth, "From its feet up to the surface of the fluid that it is in, or 0. (m)")
      .record();
}

Record vehicle_row() {
  using Row = VehicleRow;
  return Lanes<Row>("vehicle_row")
      .whole("id", &Row::id_lane)
      .value("speed", &Row::speed, "Along the chassis's +Z. (m/s)")
      .value("throttle", &Row::throttle, "This and the next three are the controls, as last set.")
      .value("steer", &Row::steer)
      .value("brake", &Row::brake)
      .value("hand_brake", &Row::hand_brake)
      .value("engine_speed", &Row::engine_speed, "0 without an engine. (rad/s)")
      .value("gear", &Row::gear, "From 1; -1 in reverse, and 0 in neutral or without an engine.")
      .whole("first_wheel", &Row::first_wheel_lane, "Where its wheels start among the wheel rows.")
      .whole("wheel_count", &Row::wheel_count_lane)
      .record();
}

Record wheel_row() {
  using Row = WheelRow;
  return Lanes<Row>("wheel_row")
      .whole("vehicle", &Row::vehicle_lane)
      .value("position", &Row::position, "In world space.")
      .value("rotation", &Row::rotation, "In world space, steered and spun. The axle is its X.")
      .value("radius", &Row::radius)
      .value("width", &Row::width)
      .whole("ground_body", &Row::ground_body_lane, "0 in the air.")
      .whole("surface", &Row::surface_lane, "Of the ground.")
      .value("point", &Row::point, "Where it touches the ground, in world space; zero in the air.")
      .value("compression", &Row::compression, "How far the spring is short of its full length. (m)")
      .value("steer", &Row::steer, "About the chassis's +Y. (rad)")
      .value("spin", &Row::spin, "Positive rolls forwards. (rad/s)")
      .value("slip", &Row::slip, "How fast the tread slides over the ground. (m/s)")
      .value("load", &Row::load, "How hard it presses on the ground. (N)")
      .record();
}

Choice event_types() {
  Choice choice{"event_type"};
  for (const EventInfo& info : event_definitions) {
    choice.values.push_back(replaced(std::string(info.name), '-', '_'));
    const std::string extras = extras_of(info);
    choice.docs.push_back(std::string(info.doc) + " `a` is " + std::string(info.a.doc) + ", and `b` " +
                          std::string(info.b.doc) + "." + (extras.empty() ? "" : " It also has " + extras + "."));
  }
  return choice;
}

}  // namespace

std::string extras_of(const EventInfo& event) {
  // A new member of `Has` stops this from compiling until it is named below.
  const auto& [joint, point, normal, impulse, surfaces] = event.has;
  std::string text;
  for (const auto& [has, name] : {std::pair{joint, "`joint`"},
                                  {point, "`point`"},
                                  {normal, "`normal`"},
                                  {impulse, "`impulse`"},
                                  {surfaces, "surfaces"}}) {
    if (has) text.append(text.empty() ? "" : ", ").append(name);
  }
  return text;
}

void add_tables(Definitions& all) {
  all.choices.push_back(event_types());
  all.choices.push_back({"ground", {"none", "ground", "steep", "unsupported", "air"}});
  all.tables = {
      {"bodies", "Enabled bodies and characters that are not static, ascending by id.", body_row()},
      {"characters", "Enabled characters, ascending by id.", character_row()},
      {"joints", "Joints, ascending by id.", joint_row()},
      {"events", "The events of the last step.", event(), true},
      {"changed_rows", "Ascending indices of the rows written by the last step, or by commands since the step before."},
      {"teleported", "Ids that were added, enabled or teleported just before the last step: do not interpolate them."},
      {"event_surfaces", "Beside each event, the surfaces where a contact touches.", event_surfaces(), true},
      {"footings", "Beside each character's row, what it stands on and in.", footing_row()},
      {"vehicles", "Vehicles whose chassis is enabled, ascending by id.", vehicle_row()},
      {"wheels", "Their wheels, vehicle by vehicle, in the order in which they were given.", wheel_row()},
  };
}

}  // namespace plinth::bindings
