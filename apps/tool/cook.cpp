#include <format>

#include "common/output_file.hpp"
#include "common/platform.hpp"
#include "output.hpp"
#include "plinth/script.hpp"
#include "progress.hpp"
#include "subcommands.hpp"
#include "summary.hpp"

namespace plinth::tool {
namespace {

/// The sleeping bodies whose whole island sleeps. `SetBodyAwake` stops all that a body touches or is joined to, so it
/// must not be sent to the neighbour of an awake body.
std::vector<BodyId> sleeping_islands(const World& world) {
  std::vector<BodyId> asleep;
  Commands stop_the_rest;
  for (const BodyRow& row : world.bodies()) {
    if (world.inspect(row.id())->body.type != BodyType::dynamic) continue;
    if (world.awake(row.id())) {
      stop_the_rest.push(SetBodyAwake{row.id(), false});
    } else {
      asleep.push_back(row.id());
    }
  }
  if (asleep.empty()) return asleep;
  // Every body of the copy starts awake. One that stays so is connected to nothing that is awake in `world`.
  World copy(world.settings(), make_thread_pool(1));
  copy.apply(world.describe());
  copy.apply(stop_the_rest);
  std::erase_if(asleep, [&](BodyId id) { return !copy.awake(id); });
  return asleep;
}

class Cook {
 public:
  explicit Cook(const CookOptions& options) : options_(options) {}

  /// The file is a script or a model.
  PreparedLevel prepare() {
    if (!is_model_file(options_.file)) return from_script();
    return options_.shape.empty() ? from_level() : from_shape();
  }

 private:
  [[nodiscard]] std::function<void(float)> showing(const std::string& task) {
    return [this, task](float done) { progress_.show(done, task); };
  }

  PreparedLevel from_level() {
    const Level level =
        load_level(options_.file,
                   {.scale = options_.scale.value_or(1),
                    .limits = options_.limits,
                    .max_hulls = options_.max_hulls.value_or(1),
                    .progress = [this](std::string_view /*node*/, float done) { progress_.show(done, "cutting"); }});
    for (const std::string& warning : level.warnings) print_warning(warning);
    return prepare_level(level, showing("building"));
  }

  /// One static body, which `PreparedShape::from_cooked` takes the shape of.
  PreparedLevel from_shape() {
    LevelDescription level{.name = options_.file};
    const auto take = [&](auto loaded) {
      for (const std::string& warning : loaded.warnings) print_warning(warning);
      if (options_.shape == "mesh") level.names.surfaces = std::move(loaded.surfaces);
      return std::move(loaded.geometry);
    };
    Geometry geometry;
    std::uint32_t last_shape = 0;
    if (options_.shape == "hull") {
      geometry = take(load_hull(options_.file, options_.node, options_.limits));
    } else if (options_.shape == "mesh") {
      geometry = take(load_mesh(options_.file, options_.node, options_.limits, SurfaceNames{}));
    } else {
      Compound compound;
      for (Hull& hull : cut(take(load_mesh(options_.file, options_.node, options_.limits, SurfaceNames{})))) {
        level.commands.push(AddShape{ShapeId{++last_shape}, std::move(hull)});
        compound.children.push_back({.shape = ShapeId{last_shape}});
      }
      geometry = std::move(compound);
    }
    const float scale = options_.scale.value_or(1);
    level.commands.push(AddShape{ShapeId{++last_shape}, std::move(geometry), {scale, scale, scale}});
    level.commands.push(AddBody{.id = BodyId{1}, .shape = ShapeId{last_shape}, .type = BodyType::static_});
    level.sources.assign(level.commands.size(), options_.shape);
    return PreparedLevel(level, showing("building"));
  }

  std::vector<Hull> cut(const Mesh& mesh) {
    try {
      return cut_into_hulls(mesh, {options_.max_hulls.value_or(HullOptions{}.max_hulls), showing("cutting")});
    } catch (const Error& error) {
      throw Error(options_.file + ": " + error.what());
    }
  }

  /// What the script has built before its first step.
  PreparedLevel from_script() {
    Script script = Script::load(options_.file, {make_thread_pool(1), {.on_warning = print_warning}, options_.limits});
    apps::check_distinct(options_.output, script.inputs());
    script.run_to_step();
    LevelDescription level{.name = options_.file, .names = {.surfaces = script.surfaces()}};
    for (const Command& command : decode(script.world().describe().bytes())) {
      if (const auto* character = std::get_if<AddCharacter>(&command)) {
        throw Error(std::format("{}: character {} cannot be part of a level", options_.file, character->id.value));
      }
      if (!std::holds_alternative<SetWorld>(command)) level.commands.push(command);
    }
    for (const BodyId id : sleeping_islands(script.world())) level.commands.push(SetBodyAwake{id, false});
    for (const BodyId id : script.world().body_ids()) {
      const std::string name = script.name_of(id);
      if (name.empty()) continue;
      level.names.body_names.emplace(id, name);
      level.names.body_ids.emplace(name, id);
    }
    if (script.registry() != nullptr)
      print_warning(options_.file + ": of its entities, only bodies and joints are cooked");
    return PreparedLevel(level, showing("building"));
  }

  const CookOptions& options_;
  Progress progress_;
};

void check_flags(const CookOptions& options) {
  const auto refuse = [&](const std::string& cause) { throw Error(options.file + ": " + cause); };
  if (PreparedLevel::is_cooked(options.file)) refuse("is cooked already; cook the file that it came from");
  if (!is_model_file(options.file) && (options.scale || options.max_hulls || !options.shape.empty())) {
    refuse("--scale, --max-hulls and --shape are for glTF and mesh files");
  }
  if (options.max_hulls && (options.shape == "mesh" || options.shape == "hull")) {
    refuse("--max-hulls does not go with --shape " + options.shape);
  }
}

}  // namespace

int cook(const CookOptions& options) {
  check_flags(options);
  if (is_model_file(options.file)) apps::check_distinct(options.output, files_of_model(options.file, options.limits));
  const bool shares_output = apps::is_printed_to(options.output);
  apps::OutputFile file(options.output);
  const PreparedLevel level = Cook(options).prepare();
  const std::vector<std::byte> bytes = level.cook();
  file.write(bytes);
  file.commit();
  if (shares_output) return exit_ok;
  print_line(std::format("{}: {}, {}, {} bytes", options.output, counted(level.body_ids().size(), "body", "bodies"),
                         counted(level.joint_ids().size(), "joint", "joints"), bytes.size()));
  return exit_ok;
}

}  // namespace plinth::tool
