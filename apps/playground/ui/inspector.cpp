#include <algorithm>
#include <format>

#include "scene/driving.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"

namespace plinth::playground {
namespace {

template <class T>
std::string shown(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value ? "yes" : "no";
  } else if constexpr (std::is_same_v<T, float>) {
    return std::format("{:.6g}", std::round(static_cast<double>(value) * 1000) / 1000 + 0.0);
  } else if constexpr (std::is_same_v<T, std::uint32_t>) {
    return value > 0xFFFFU ? std::format("{:#x}", value) : std::to_string(value);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    return shown(value.x) + ' ' + shown(value.y) + ' ' + shown(value.z);
  } else if constexpr (std::is_same_v<T, Quat>) {
    return shown(Vec3{value.x, value.y, value.z}) + ' ' + shown(value.w);
  } else if constexpr (std::is_same_v<T, Interval>) {
    return shown(value.low) + " to " + shown(value.high);
  } else if constexpr (schema::is_a<T, Id>) {
    return std::to_string(value.value);
  } else if constexpr (schema::Enum<T>) {
    return std::string(names_of(value)[static_cast<std::size_t>(value)]);
  } else if constexpr (schema::is_a<T, std::optional>) {
    return value ? shown(*value) : "-";
  } else if constexpr (schema::Record<T>) {
    return std::string(T::info.name);
  } else {
    using Item = typename T::value_type;
    constexpr std::size_t most_listed = 8;
    if (value.empty()) return "-";
    if constexpr (schema::Enum<Item> || std::is_same_v<Item, float>) {
      if (value.size() <= most_listed) {
        std::string list;
        for (const Item& item : value) list += shown(item) + ' ';
        return list;
      }
    }
    return std::to_string(value.size()) + " items";
  }
}

/// Two columns of names and values.
class PropertyTable {
 public:
  explicit PropertyTable(const char* id) : open_(ImGui::BeginTable(id, 2)) {
    if (!open_) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, em(8.6F));
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
  }
  PropertyTable(const PropertyTable&) = delete;
  PropertyTable& operator=(const PropertyTable&) = delete;
  ~PropertyTable() {
    if (open_) ImGui::EndTable();
  }

  void add(std::string_view name, const std::string& value, std::string_view help = {}) const {
    if (!open_) return;
    ImGui::TableNextColumn();
    ImGui::TextDisabled("%.*s", static_cast<int>(name.size()), name.data());
    if (!help.empty())
      ImGui::SetItemTooltip("%.*s: %.*s", static_cast<int>(name.size()), name.data(), static_cast<int>(help.size()),
                            help.data());
    ImGui::TableNextColumn();
    ImGui::TextWrapped("%s", value.c_str());
  }

  template <schema::Record T>
  void add_fields(const T& record) const {
    schema::for_each_field(record, [&](const schema::FieldInfo& field, const auto& value) {
      if (field.name != "shape") add(field.name, shown(value), field.doc);
    });
  }

 private:
  bool open_;
};

/// A body's name, which selects it when clicked.
void link_to(Playground& playground, BodyId id) {
  const std::string name = playground.session.name_of(id);
  ImGui::TextColored(ImColor(id ? palette::blue : palette::plain), "%s", name.c_str());
  if (id && ImGui::IsItemClicked()) playground.selected = id;
}

void add_walk(const PropertyTable& table, const Session& session, const BodyInfo& info) {
  constexpr std::array<const char*, 5> grounds{"not stepped yet", "standing", "sliding: too steep",
                                               "touching, unsupported", "in the air"};
  const std::span<const CharacterRow> rows = session.world().characters();
  const auto row = std::ranges::find(rows, info.body.id, &CharacterRow::id);
  if (row == rows.end()) return;
  const auto level_speed = [](Vec3 velocity) { return shown(std::hypot(velocity.x, velocity.z)) + " m/s"; };
  table.add("ground", grounds[static_cast<std::size_t>(row->ground())]);
  const FootingRow& footing = session.world().footings()[static_cast<std::size_t>(row - rows.begin())];
  if (footing.fluid_depth > 0) table.add("fluid depth", shown(footing.fluid_depth) + " m");
  if (row->ground_body()) {
    table.add("surface", shown(footing.ground_surface()));
    table.add("on", session.name_of(row->ground_body()));
    table.add("slope", std::format("{:.1f} degrees", degrees(std::acos(std::clamp(row->floor_normal.y, -1.0F, 1.0F)))));
  }
  table.add("speed asked", level_speed(info.walk_velocity));
  table.add("speed reached", level_speed(row->velocity), "Level, and relative to the ground that carries it.");
}

void draw_summary(const Session& session, const BodyInfo& info) {
  const PropertyTable table("summary");
  const std::string kind = info.character ? "character" : shown(info.body.type) + (info.body.sensor ? " sensor" : "");
  const bool asleep = info.body.type == BodyType::dynamic && !info.awake;
  table.add("kind", kind + (!info.enabled ? ", disabled" : asleep ? ", asleep" : ""));
  table.add("position", shown(info.body.position));
  if (info.body.type != BodyType::static_) table.add("velocity", shown(info.body.linear_velocity));
  if (info.mass > 0) table.add("mass", shown(info.mass) + " kg");
  if (info.body.fluid_density > 0) {
    table.add("fluid", shown(info.body.fluid_density) + " kg/m3, drag " + shown(info.body.fluid_drag));
    table.add("current", shown(info.body.fluid_velocity));
  }
  if (info.body.one_way != Vec3{}) table.add("one way", shown(info.body.one_way));
  if (!info.body.locked_axes.empty()) table.add("locked", shown(info.body.locked_axes));
  for (const SetPairCollision& rule : session.world().pair_rules()) {
    if (rule.a == info.body.id || rule.b == info.body.id) {
      table.add("passes through", session.name_of(rule.a == info.body.id ? rule.b : rule.a));
    }
  }
  if (info.character) add_walk(table, session, info);
  if (session.timeline().gameplay() == nullptr) return;
  for (const HealthBar& health : health_bars(*session.timeline().gameplay())) {
    if (health.body == info.body.id) table.add("health", shown(health.current) + " of " + shown(health.max));
  }
}

void draw_fields(const BodyInfo& info) {
  const PropertyTable table("fields");
  if (info.character) return table.add_fields(*info.character);
  std::visit(
      [&](const auto& geometry) {
        table.add("shape", std::string(geometry.info.name));
        table.add_fields(geometry);
      },
      info.shape->geometry);
  table.add("scale", shown(info.shape->scale));
  table.add_fields(info.body);
}

void draw_wheel(Playground& playground, std::size_t index, const Wheel& wheel, const WheelRow& row) {
  ImGui::PushID(static_cast<int>(index));
  const bool open = ImGui::TreeNode("wheel", "wheel %zu %s", index, row.ground_body() ? "on" : "in the air");
  if (row.ground_body()) {
    ImGui::SameLine();
    link_to(playground, row.ground_body());
  }
  ImGui::TextDisabled(
      "  %s",
      std::format("{:.0f} N, {:.0f} mm in, slip {:.1f} m/s", row.load, 1000 * row.compression, row.slip).c_str());
  if (open) {
    {
      const PropertyTable table("fields");
      table.add("steer", shown(row.steer) + " rad");
      table.add("spin", shown(row.spin) + " rad/s");
      table.add("surface", shown(row.surface()));
      table.add_fields(wheel);
    }
    ImGui::TreePop();
  }
  ImGui::PopID();
}

void draw_vehicle(Playground& playground, BodyId id) {
  const World& world = playground.session.world();
  const VehicleRow* row = vehicle_row(world, id);
  if (row == nullptr || !ImGui::CollapsingHeader("Vehicle", ImGuiTreeNodeFlags_DefaultOpen)) return;
  const AddVehicle vehicle = *world.inspect_vehicle(id);
  {
    const PropertyTable table("controls");
    table.add("speed", shown(row->speed) + " m/s");
    table.add("throttle, steer", shown(row->throttle) + ", " + shown(row->steer));
    table.add("brake, hand", shown(row->brake) + ", " + shown(row->hand_brake));
    if (vehicle.engine) table.add("engine", std::format("{:.0f} rad/s in gear {:g}", row->engine_speed, row->gear));
  }
  for (std::size_t i = 0; i < vehicle.wheels.size(); ++i) {
    draw_wheel(playground, i, vehicle.wheels[i], world.wheels()[row->first_wheel() + i]);
  }
  if (!ImGui::TreeNode("settings")) return;
  PropertyTable("vehicle").add_fields(vehicle);
  if (vehicle.engine) PropertyTable("engine").add_fields(*vehicle.engine);
  ImGui::TreePop();
}

void draw_contacts(Playground& playground, BodyId id) {
  const std::vector<Touch> touches = playground.session.world().touches(id);
  if (!ImGui::CollapsingHeader(std::format("Contacts ({})###contacts", touches.size()).c_str(),
                               ImGuiTreeNodeFlags_DefaultOpen))
    return;
  constexpr std::size_t most_listed = 50;
  for (const Touch& touch : std::span(touches).first(std::min(touches.size(), most_listed))) {
    link_to(playground, touch.other);
    ImGui::SetItemTooltip("at %s", shown(touch.point).c_str());
    ImGui::SameLine();
    ImGui::TextDisabled("%.1f mm %s", 1000.0 * std::fabs(touch.depth), touch.depth < 0 ? "gap" : "deep");
    ImGui::TextDisabled("  pushes along %s", shown(-touch.normal).c_str());
  }
  if (touches.size() > most_listed) ImGui::TextDisabled("and %zu more", touches.size() - most_listed);
}

void draw_joints(Playground& playground, BodyId id) {
  const World& world = playground.session.world();
  std::vector<std::pair<JointRow, AddJoint>> joints;
  for (const JointRow& row : world.joints()) {
    AddJoint joint = world.inspect(row.id())->joint;
    if (joint.body == id || joint.connected == id) joints.emplace_back(row, std::move(joint));
  }
  if (joints.empty() || !ImGui::CollapsingHeader(std::format("Joints ({})###joints", joints.size()).c_str(),
                                                 ImGuiTreeNodeFlags_DefaultOpen))
    return;
  for (const auto& [row, joint] : joints) {
    ImGui::PushID(static_cast<int>(row.id().value));
    const bool open = ImGui::TreeNode("joint", "%s to", shown(joint.type).c_str());
    ImGui::SameLine();
    link_to(playground, joint.body == id ? joint.connected : joint.body);
    ImGui::TextDisabled("  at %s, %.0f N, %.0f N m", shown(row.position).c_str(), static_cast<double>(row.force),
                        static_cast<double>(row.torque));
    if (open) {
      PropertyTable("fields").add_fields(joint);
      ImGui::TreePop();
    }
    ImGui::PopID();
  }
}

}  // namespace

void draw_inspector(Playground& playground) {
  const BodyId id = playground.selected;
  const std::optional<BodyInfo> info = id ? playground.session.world().inspect(id) : std::nullopt;
  if (!info) return;
  bool open = true;
  const std::string title = playground.session.name_of(id) + "###inspector";
  if (begin_panel(title.c_str(), {1, 0}, em(23), ImGui::GetIO().DisplaySize.y - em(15.8F), 0, &open)) {
    draw_summary(playground.session, *info);
    draw_vehicle(playground, id);
    draw_joints(playground, id);
    draw_contacts(playground, id);
    if (ImGui::CollapsingHeader("Fields")) draw_fields(*info);
  }
  ImGui::End();
  if (!open) playground.selected = {};
}

}  // namespace plinth::playground
