// Opens a script: everything that is checked before an op runs.
#include <algorithm>

#include "assets/reading.hpp"
#include "replay/format.hpp"
#include "script/inputs.hpp"
#include "script/player.hpp"

namespace plinth {

using script::Kind;
using script::Value;

namespace {

void check_version(Value version) {
  if (version.number() == script::script_version) return;
  version.fail("must be " + std::to_string(script::script_version) + ", got " + detail::to_text(version.number()) +
               (version.number() > script::script_version ? "; this script needs a newer Plinth" : ""));
}

/// Files that would otherwise fail as broken JSON.
void refuse_other_formats(const assets::Storage& storage, const std::filesystem::path& file) {
  const std::string name = assets::path_text(file);
  if (storage.starts_with(file, replay::magic)) throw Error(name + ": is a recording; play it with plinth replay");
  constexpr std::array<std::string_view, 14> models{".3ds",  ".3mf", ".abc",  ".blend", ".dae",  ".max", ".mb",
                                                    ".tscn", ".usd", ".usda", ".usdc",  ".usdz", ".vrm", ".x3d"};
  const std::string extension = assets::lower_case(assets::path_text(file.extension()));
  if (std::ranges::find(models, extension) == models.end()) return;
  throw Error(name + ": " + extension + " files are not read; export it as .glb, .gltf, .obj, .stl, .ply or .fbx");
}

}  // namespace

Script::Player::Player(std::string text, const std::filesystem::path& file, ScriptOptions options)
    : options_(std::move(options)), files_(file, options_) {
  const Value root = document_.emplace(std::move(text), assets::path_text(file)).root();
  if (!root.is(Kind::object))
    root.fail(R"(must be an object such as {"plinth": 1, "script": []}, got )" + root.describe());
  if (root.find("asset") && !root.find("plinth")) root.fail("looks like glTF; give the file the extension .gltf");

  script::Members members(root);
  if (const std::optional<Value> version = members.take("plinth", true)) check_version(*version);
  if (const std::optional<Value> schema = members.take("$schema")) schema->expect(Kind::string);
  const std::optional<Value> world = members.take("world");
  const std::optional<Value> ops = members.take("script");
  bool has_entities = false;
  for (const std::string_view key : script::entity_keys()) has_entities |= members.take(key).has_value();
  members.finish();

  WorldSettings settings;
  if (world) {
    script::FieldReader reader;
    reader.read_record(*world, settings);
    reader.raise();
  }
  try {
    make_world(settings);
  } catch (const Error& error) {
    throw Error(root.message(error.what()));
  }
  if (has_entities) entities_ = script::read_entities(root, *world_, files_);
  if (ops) {
    ops->expect(Kind::array);
    for (const Value op : *ops) ops_.push_back(op);
  }
  check_ops();
}

Script::Player::Player(const std::filesystem::path& file, ScriptOptions options)
    : options_(std::move(options)), files_(file, options_) {
  if (files_.storage().is_cooked(file)) {
    cooked_ = files_.storage().load_cooked(file);
  } else {
    level_ = load_level(file, {.limits = files_.limits(), .source = options_.source});
  }
  const std::size_t bodies = cooked_ ? cooked_->body_ids().size() : level_->bodies.size();
  WorldSettings settings;
  constexpr auto most_bodies = static_cast<std::size_t>(std::get<2>(schema::fields_of<WorldSettings>).info.range.max);
  settings.max_bodies =
      static_cast<std::uint32_t>(std::clamp<std::size_t>(bodies * 2, settings.max_bodies, most_bodies));
  make_world(settings);
}

void Script::Player::make_world(const WorldSettings& settings) {
  world_.emplace(settings, options_.executor ? options_.executor : make_thread_pool());
}

void Script::Player::check_ops() {
  script::OpReader checker(nullptr);
  for (std::size_t index = 0; index < ops_.size(); ++index) {
    const script::Op op = checker.read_op(ops_[index], index);
    if (std::holds_alternative<script::EntityOp>(op)) {
      if (!entities_) ops_[index].fail(R"(this op needs an "entities" section)");
      entities_->check_op(ops_[index]);
    }
    const auto* steps = std::get_if<script::StepOp>(std::get_if<script::Control>(&op));
    if (steps != nullptr && !checker.refused()) total_steps_ += steps->count;
  }
}

Script Script::load(const std::filesystem::path& file, ScriptOptions options) {
  const assets::Storage storage(options.source);
  if (is_model_file(file) || storage.is_cooked(file)) return Script(std::make_unique<Player>(file, std::move(options)));
  refuse_other_formats(storage, file);
  return parse(script::read_script_file(storage, file), file, std::move(options));
}

Script Script::parse(std::string text, const std::filesystem::path& file, ScriptOptions options) {
  return Script(std::make_unique<Player>(std::move(text), file, std::move(options)));
}

Script::Script(std::unique_ptr<Player> player) : player_(std::move(player)) {}
Script::Script(Script&& other) noexcept = default;
Script& Script::operator=(Script&& other) noexcept = default;
Script::~Script() = default;

bool Script::run_to_step() { return player_->run_to_step(); }
StepReport Script::step() { return player_->step(); }
Script::State Script::save() const { return player_->save(); }
void Script::restore(const State& state) { player_->restore(state); }

World& Script::world() { return *player_->world_; }
const World& Script::world() const { return *player_->world_; }
entt::registry* Script::registry() { return player_->entities_ ? &player_->entities_->registry() : nullptr; }
gameplay::Gameplay* Script::gameplay() { return player_->entities_ ? &player_->entities_->gameplay() : nullptr; }
const SurfaceNames& Script::surfaces() const { return player_->files_.surfaces; }
std::uint64_t Script::total_steps() const { return player_->total_steps_; }
std::vector<std::filesystem::path> Script::files() const { return player_->files_.read(); }

std::vector<std::filesystem::path> Script::inputs() const {
  const std::optional<script::Document>& document = player_->document_;
  return script::find_inputs(player_->files_, document ? std::optional(document->root()) : std::nullopt);
}

void Script::set_scripted_input(bool enabled) {
  if (player_->entities_) player_->entities_->set_scripted_input(enabled);
}

std::string Script::name_of(BodyId id) const {
  if (const auto node = player_->names_->find(id); node != player_->names_->end()) return node->second;
  return player_->entities_ ? player_->entities_->name_of(id) : "";
}

std::string Script::entity_state() const {
  std::string members;
  if (player_->entities_) player_->entities_->append_state(members);
  return members;
}

std::vector<std::pair<std::string, std::string>> Script::entity_summary() const {
  if (!player_->entities_) return {};
  return player_->entities_->summary();
}

}  // namespace plinth
