#include <algorithm>
#include <format>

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
  } else {
    return std::to_string(value.size()) + " items";
  }
}

/// Two columns of names and values.
class Sheet {
 public:
  explicit Sheet(const char* id) : open_(ImGui::BeginTable(id, 2)) {
    if (!open_) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, em(8.6F));
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
  }
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;
  ~Sheet() {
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
  ImGui::TextColored(ImColor(id ? ink::blue : ink::plain), "%s", name.c_str());
  if (id && ImGui::IsItemClicked()) playground.selected = id;
}

void add_walk(const Sheet& sheet, const Session& session, const BodyInfo& info) {
  constexpr std::array<const char*, 5> grounds{"not stepped yet", "standing", "sliding: too steep",
                                               "touching, unsupported", "in the air"};
  const std::span<const CharacterRow> rows = session.world().characters();
  const auto row = std::ranges::find(rows, info.body.id, &CharacterRow::id);
  if (row == rows.end()) return;
  const auto level_speed = [](Vec3 velocity) { return shown(std::hypot(velocity.x, velocity.z)) + " m/s"; };
  sheet.add("ground", grounds[static_cast<std::size_t>(row->ground())]);
  if (row->ground_body()) {
    sheet.add("on", session.name_of(row->ground_body()));
    sheet.add("slope", std::format("{:.1f} degrees", degrees(std::acos(std::clamp(row->floor_normal.y, -1.0F, 1.0F)))));
  }
  sheet.add("speed asked", level_speed(info.walk_velocity));
  sheet.add("speed reached", level_speed(row->velocity), "Level, and relative to the ground that carries it.");
}

void draw_summary(const Session& session, const BodyInfo& info) {
  const Sheet sheet("summary");
  const std::string kind = info.character ? "character" : shown(info.body.type) + (info.body.sensor ? " sensor" : "");
  const bool asleep = info.body.type == BodyType::dynamic && !info.awake;
  sheet.add("kind", kind + (!info.enabled ? ", disabled" : asleep ? ", asleep" : ""));
  sheet.add("position", shown(info.body.position));
  if (info.body.type != BodyType::static_) sheet.add("velocity", shown(info.body.linear_velocity));
  if (info.mass > 0) sheet.add("mass", shown(info.mass) + " kg");
  if (info.character) add_walk(sheet, session, info);
  if (session.stage().gameplay() == nullptr) return;
  for (const Vitals& health : vitals(*session.stage().gameplay())) {
    if (health.body == info.body.id) sheet.add("health", shown(health.current) + " of " + shown(health.max));
  }
}

void draw_fields(const BodyInfo& info) {
  const Sheet sheet("fields");
  if (info.character) return sheet.add_fields(*info.character);
  std::visit(
      [&](const auto& geometry) {
        sheet.add("shape", std::string(geometry.info.name));
        sheet.add_fields(geometry);
      },
      info.shape->geometry);
  sheet.add("scale", shown(info.shape->scale));
  sheet.add_fields(info.body);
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
      Sheet("fields").add_fields(joint);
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
    draw_joints(playground, id);
    draw_contacts(playground, id);
    if (ImGui::CollapsingHeader("Fields")) draw_fields(*info);
  }
  ImGui::End();
  if (!open) playground.selected = {};
}

}  // namespace plinth::playground
