#include "capi/functions/assets/handle.hpp"
#include "capi/functions/components/handle.hpp"
#include "capi/functions/dispatch.hpp"
#include "capi/functions/scripts.hpp"
#include "capi/handles.hpp"
#include "plinth/script.hpp"
#include "plinth/trace.hpp"
#include "script/inputs.hpp"

namespace plinth::capi {

/// The handles to a script's world and entities share it, so that all may be destroyed in any order.
struct PlayingScript {
  std::vector<ScriptNotice> notices;
  /// Empty only while it loads.
  std::optional<Script> script;

  [[nodiscard]] std::string line() const { return state_line(script->world(), script->entity_state()); }
};

struct ScriptHandle : Object {
  std::shared_ptr<PlayingScript> playing = std::make_shared<PlayingScript>();

  [[nodiscard]] Script& script() const { return *playing->script; }
};

struct ScriptStateHandle : Object {
  explicit ScriptStateHandle(const ScriptHandle& from) : state(from.script().save()), owner(from.playing) {}

  Script::State state;
  /// A later script may have the address of one that is gone.
  std::weak_ptr<const PlayingScript> owner;
};

namespace {

constexpr std::array script_entries = entries_of(script_functions);
const Group script_group(script_entries);

ScriptListener listener_for(PlayingScript& playing, const PlayOptions& options) {
  ScriptListener listener;
  listener.on_query = [&playing](std::string_view op, std::span<const Hit> hits) {
    ScriptNotice& notice = playing.notices.emplace_back(ScriptNotice{NoticeType::query, std::string(op)});
    for (const Hit& hit : hits) {
      notice.hits.push_back(
          {hit.body, hit.point, hit.normal, hit.distance, hit.child, hit.triangle, hit.started_inside, hit.surface});
    }
  };
  listener.on_read = [&playing, with_line = options.state_lines] {
    playing.notices.push_back({NoticeType::read, with_line ? playing.line() : ""});
  };
  listener.on_warning = [&playing](const std::string& message) {
    playing.notices.push_back({NoticeType::warning, message});
  };
  if (!options.keep_going) return listener;
  listener.on_refusal = [&playing](std::size_t index, const std::string& message) {
    playing.notices.push_back({NoticeType::refusal, message, static_cast<std::uint32_t>(index)});
  };
  return listener;
}

}  // namespace

std::vector<std::string> files_needed_by_script(const FilesHandle& files, const std::string& file) {
  return names_of_paths(script::files_named_by(path_named(file), {.limits = files.limits, .source = files.memory}));
}

std::unique_ptr<ScriptHandle> script_load(const FilesHandle& files, const std::string& file,
                                          const PlayOptions& options) {
  auto self = std::make_unique<ScriptHandle>();
  self->playing->script = Script::load(
      path_named(file),
      {executor_of(nullptr, options.threads), listener_for(*self->playing, options), files.limits, files.memory});
  return self;
}

bool script_run_to_step(ScriptHandle& self) {
  self.playing->notices.clear();
  return self.script().run_to_step();
}

StepReport script_step(ScriptHandle& self) {
  self.playing->notices.clear();
  return self.script().step();
}

std::vector<ScriptNotice> script_notices(const ScriptHandle& self) { return self.playing->notices; }

std::unique_ptr<ScriptStateHandle> script_save(const ScriptHandle& self) {
  return std::make_unique<ScriptStateHandle>(self);
}

void script_restore(ScriptHandle& self, const ScriptStateHandle& state) {
  if (state.owner.lock() != self.playing) throw Error("state: was saved by another script");
  self.script().restore(state.state);
}

std::unique_ptr<plinth_world> script_world(ScriptHandle& self) {
  return std::unique_ptr<plinth_world>(new plinth_world{.own = {self.playing, &self.script().world()}});
}

bool script_has_entities(const ScriptHandle& self) { return self.script().gameplay() != nullptr; }

std::unique_ptr<PhysicsHandle> script_physics(ScriptHandle& self) {
  if (!script_has_entities(self)) throw Failure(PLINTH_WRONG_STATE, "script: has no \"entities\" section");
  return std::make_unique<PhysicsHandle>(std::shared_ptr<gameplay::Gameplay>(self.playing, self.script().gameplay()));
}

void script_set_scripted_input(ScriptHandle& self, bool enabled) { self.script().set_scripted_input(enabled); }
std::string script_name_of(const ScriptHandle& self, BodyId id) { return self.script().name_of(id); }
SurfaceNames script_surfaces(const ScriptHandle& self) { return self.script().surfaces(); }
std::uint64_t script_total_steps(const ScriptHandle& self) { return self.script().total_steps(); }
std::vector<std::string> script_files(const ScriptHandle& self) { return names_of_paths(self.script().files()); }
std::string script_state_line(const ScriptHandle& self) { return self.playing->line(); }

}  // namespace plinth::capi
