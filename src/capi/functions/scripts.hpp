// Scripts, played a step at a time.
#pragma once

#include "capi/functions/assets.hpp"
#include "capi/functions/core.hpp"

namespace plinth::capi {

struct ScriptHandle;
struct ScriptStateHandle;
template <>
inline constexpr std::string_view handle_name<ScriptHandle> = "script";
template <>
inline constexpr std::string_view handle_name<ScriptStateHandle> = "script_state";

struct PlayOptions {
  std::uint32_t threads = 0;
  bool keep_going = false;
  bool state_lines = false;

  static constexpr schema::RecordInfo info{0, "play-options", "How a script is played."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("threads", &PlayOptions::threads, any, "In all. 0: one for each core. It never changes a result."),
        field("keep_going", &PlayOptions::keep_going, any, "A refused op is a notice, and not an error."),
        field("state_lines", &PlayOptions::state_lines, any,
              "The notice of a `read` op has the state line of its moment."),
    };
  }
};

/// A `Hit` in whole words.
struct ScriptHit {
  BodyId body{};
  Vec3 point{};
  Vec3 normal{};
  float distance = 0;
  std::uint32_t child = 0;
  std::uint32_t triangle = 0;
  bool started_inside = false;
  std::uint32_t surface = 0;

  static constexpr schema::RecordInfo info{0, "script-hit", "What a query op found."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("body", &ScriptHit::body, any, "The body or character."),
        field("point", &ScriptHit::point, coordinate, "On its surface."),
        field("normal", &ScriptHit::normal, any, "Unit, out of the body and towards the query."),
        field("distance", &ScriptHit::distance, schema::distance,
              "Along a cast, or from an overlap's centre to `point`."),
        field("child", &ScriptHit::child, any, "Index into a compound's `children`, else 0."),
        field("triangle", &ScriptHit::triangle, any, "Index of a mesh's triangle, else 0."),
        field("started_inside", &ScriptHit::started_inside, any,
              "The cast began in the body, or the overlap's centre is in it."),
        field("surface", &ScriptHit::surface, any, "The game's own number for what `point` is made of."),
    };
  }
};

enum class NoticeType : std::uint8_t { warning, query, read, refusal };
constexpr std::array<std::string_view, 4> names_of(NoticeType /*tag*/) {
  return {"warning", "query", "read", "refusal"};
}
template <>
inline constexpr std::string_view choice_name<NoticeType> = "notice_type";

struct ScriptNotice {
  NoticeType type = NoticeType::warning;
  std::string text{};
  std::uint32_t index = 0;
  std::vector<ScriptHit> hits{};

  static constexpr schema::RecordInfo info{0, "script-notice", "One thing that a playing script has to say."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("type", &ScriptNotice::type, any, "What it tells of."),
        field("text", &ScriptNotice::text, any,
              "The message of a warning or refusal, a query's op, or a read's state line."),
        field("index", &ScriptNotice::index, any, "Of a refused op."),
        field("hits", &ScriptNotice::hits, any, "A query's answer."),
    };
  }
};

std::vector<std::string> files_needed_by_script(const FilesHandle& files, const std::string& file);
std::unique_ptr<ScriptHandle> script_load(const FilesHandle& files, const std::string& file,
                                          const PlayOptions& options);
bool script_run_to_step(ScriptHandle& self);
StepReport script_step(ScriptHandle& self);
std::vector<ScriptNotice> script_notices(const ScriptHandle& self);
std::unique_ptr<ScriptStateHandle> script_save(const ScriptHandle& self);
void script_restore(ScriptHandle& self, const ScriptStateHandle& state);
std::unique_ptr<plinth_world> script_world(ScriptHandle& self);
bool script_has_entities(const ScriptHandle& self);
std::unique_ptr<PhysicsHandle> script_physics(ScriptHandle& self);
void script_set_scripted_input(ScriptHandle& self, bool enabled);
std::string script_name_of(const ScriptHandle& self, BodyId id);
SurfaceNames script_surfaces(const ScriptHandle& self);
std::uint64_t script_total_steps(const ScriptHandle& self);
std::vector<std::string> script_files(const ScriptHandle& self);
std::string script_state_line(const ScriptHandle& self);

inline constexpr std::tuple script_functions{
    function<files_needed_by_script>(300, Form::wrapped, "files_needed_by_script", "files file",
                                     "The meshes and levels that a script names, to be fetched before it plays."),
    function<script_load>(301, Form::wrapped, "script_load", "files file options",
                          "Opens a script, a model or a cooked level. It checks the form of every op and runs none."),
    function<script_run_to_step>(302, Form::wrapped, "script_run_to_step", "script",
                                 "Runs the ops that come before the next step. False once the script has ended."),
    function<script_step>(303, Form::wrapped, "script_step", "script",
                          "Runs those ops and takes one step. Past the end of the script, the world just goes on."),
    function<script_notices>(304, Form::wrapped, "script_notices", "script",
                             "Those of the last call that loaded, ran or stepped it, even if that call failed."),
    function<script_save>(305, Form::wrapped, "script_save", "script", "Its world, place, named saves and entities."),
    function<script_restore>(306, Form::wrapped, "script_restore", "script state",
                             "Takes a state that this script saved."),
    function<script_world>(307, Form::wrapped, "script_world", "script",
                           "A handle to its world, to destroy. Commands of your own may go in between steps."),
    function<script_has_entities>(308, Form::wrapped, "script_has_entities", "script",
                                  "Whether the file has an `entities` section."),
    function<script_physics>(309, Form::wrapped, "script_physics", "script",
                             "A handle to those entities, to destroy. Step, save and restore through the script."),
    function<script_set_scripted_input>(310, Form::method, "script_set_scripted_input", "script enabled",
                                        "Turn it off to give the input yourself: `input` ops are then skipped."),
    function<script_name_of>(311, Form::method, "script_name_of", "script id",
                             "The entity or glTF node that a body came from, or empty."),
    function<script_surfaces>(312, Form::property, "script_surfaces", "script",
                              "The material that each `surface` number stands for, in the files read so far."),
    function<script_total_steps>(313, Form::property, "script_total_steps", "script", "The sum of its `step` ops."),
    function<script_files>(314, Form::property, "script_files", "script",
                           "The file itself, and the meshes and levels read so far."),
    function<script_state_line>(315, Form::method, "script_state_line", "script",
                                "The present state, as the line of JSON that `plinth run --json` prints."),
};

}  // namespace plinth::capi
