#include <algorithm>
#include <format>
#include <set>

#include "inspect_checks.hpp"
#include "output.hpp"
#include "plinth/math.hpp"
#include "plinth/script.hpp"
#include "subcommands.hpp"

namespace plinth::tool {
namespace {

constexpr std::size_t most_listed = 40;

using Tally = std::map<std::string_view, std::size_t>;

/// Such as "3 (2 box, 1 mesh)".
std::string tally_text(const Tally& tally) {
  std::size_t total = 0;
  std::string kinds;
  for (const auto& [kind, count] : tally) {
    total += count;
    kinds += std::format("{}{} {}", kinds.empty() ? " (" : ", ", count, kind);
  }
  return std::to_string(total) + kinds + (kinds.empty() ? "" : ")");
}

/// Adding 0 keeps a small negative number from showing as -0.
float shown(float value) { return std::round(value * 1000) / 1000 + 0.0F; }
std::string point_text(Vec3 point) {
  return std::format("[{}, {}, {}]", shown(point.x), shown(point.y), shown(point.z));
}

std::string_view kind_of(const Shape& shape) {
  return std::visit([](const auto& geometry) { return geometry.info.name; }, source_of(shape).geometry);
}

std::string_view kind_of(const BodyInfo& info) {
  if (info.character) return "character";
  return info.body.sensor ? "sensor" : names_of(BodyType{}).at(static_cast<std::size_t>(info.body.type));
}

std::string_view kind_of(const JointRow& joint) {
  return names_of(JointType{}).at(static_cast<std::size_t>(joint.type()));
}

void print_totals(const Survey& survey) {
  Tally bodies, shapes, joints;
  std::set<const Shape*> distinct;
  std::size_t triangles = 0, stored_triangles = 0;
  for (const SurveyedBody& body : survey.bodies) {
    ++bodies[kind_of(body.info)];
    triangles += body.triangles;
    for (const Leaf& leaf : body.leaves) {
      ++shapes[kind_of(*leaf.shape)];
      if (distinct.insert(&source_of(*leaf.shape)).second) stored_triangles += triangle_count(*leaf.shape);
    }
  }
  for (const JointRow& joint : survey.world.joints()) ++joints[kind_of(joint)];
  print_line("  bodies     " + tally_text(bodies));
  print_line("  shapes     " + tally_text(shapes));
  print_line("  joints     " + tally_text(joints));
  if (!survey.world.vehicles().empty()) print_line(std::format("  vehicles   {}", survey.world.vehicles().size()));
  print_line(std::format("  triangles  {}{}", triangles,
                         stored_triangles == triangles ? "" : std::format(" ({} stored)", stored_triangles)));
  if (!survey.bounds) return print_line("  bounds     none");
  const auto [low, high] = *survey.bounds;
  print_line(std::format("  bounds     {} to {}, {} by {} by {} m", point_text(low), point_text(high),
                         shown(high.x - low.x), shown(high.y - low.y), shown(high.z - low.z)));
}

std::string body_line(const Survey& survey, const SurveyedBody& body) {
  std::string line = std::format("body {}: {} {}", body_label(body.info.body.id, survey.name_of), kind_of(body.info),
                                 kind_of(*body.info.shape));
  if (body.leaves.size() > 1) line += " of " + std::to_string(body.leaves.size());
  line += " at " + point_text(body.info.body.position);
  if (body.triangles > 0) line += ", " + counted(body.triangles, "triangle", "triangles");
  if (body.info.mass > 0) line += std::format(", {:.6g} kg", body.info.mass);
  return line;
}

std::string joint_line(const Survey& survey, const JointRow& row) {
  const AddJoint joint = survey.world.inspect(row.id())->joint;
  return std::format("joint {}: {} between {} and {}", row.id().value, kind_of(row),
                     body_label(joint.body, survey.name_of),
                     joint.connected ? body_label(joint.connected, survey.name_of) : "the world");
}

template <class Items, class Print>
void list_some(const Items& items, bool all, Print print) {
  const std::size_t count = all ? items.size() : std::min(items.size(), most_listed);
  for (std::size_t i = 0; i < count; ++i) print_line(print(items[i]));
  if (count < items.size()) print_line(std::format("... and {} more; --all lists them", items.size() - count));
}

}  // namespace

int inspect(const InspectOptions& options) {
  Warnings from_loading;
  Script script = Script::load(
      options.file, {.executor = make_thread_pool(1),
                     .listener = {.on_warning = [&](const std::string& message) { from_loading.push_back(message); }},
                     .limits = options.limits});
  script.run_to_step();
  const Survey survey(script.world(), [&](BodyId id) { return script.name_of(id); });

  print_line(options.file);
  print_totals(survey);
  print_line("");
  list_some(survey.bodies, options.all, [&](const SurveyedBody& body) { return body_line(survey, body); });
  list_some(survey.world.joints(), options.all, [&](const JointRow& joint) { return joint_line(survey, joint); });

  std::vector<std::string> surfaces;
  for (std::size_t number = 1; number < script.surfaces().size(); ++number) {
    surfaces.push_back(std::format("surface {}: {}", number, script.surfaces()[number]));
  }
  list_some(surfaces, options.all, std::identity{});

  const Warnings components = script.registry() != nullptr ? find_shadowed_components(*script.registry()) : Warnings{};
  for (const Warnings& warnings :
       {from_loading, find_floors_facing_down(survey), find_odd_scale(survey), find_far_geometry(survey),
        find_shadowed_shapes(survey), components, find_overlaps(survey)}) {
    list_some(warnings, options.all, [](const std::string& warning) { return "warning: " + warning; });
  }
  return exit_ok;
}

}  // namespace plinth::tool
