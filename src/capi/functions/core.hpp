// The core's functions that go through `plinth_call`: the runner, the history, inspection, and a few more.
#pragma once

#include "capi/functions/table.hpp"
#include "plinth/math.hpp"
#include "plinth/world.hpp"

namespace plinth::capi {

struct RunnerHandle;
struct HistoryHandle;
template <>
inline constexpr std::string_view handle_name<RunnerHandle> = "runner";
template <>
inline constexpr std::string_view handle_name<HistoryHandle> = "history";
template <>
inline constexpr std::string_view packed_name<BodyRow> = "body_row";

template <>
struct Bound<StepReport> {
  static constexpr schema::RecordInfo info{0, "step-report", ""};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("contacts_overflowed", &StepReport::contacts_overflowed, any, ""),
        field("dropped_events", &StepReport::dropped_events, any, ""),
        field("warning", &StepReport::warning, any, ""),
    };
  }
};

template <>
struct Bound<Bounds> {
  static constexpr schema::RecordInfo info{0, "bounds", "A box along the axes."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("min", &Bounds::min, any, "Its lowest corner."),
                 field("max", &Bounds::max, any, "Its highest corner.")};
  }
};

template <>
struct Bound<BodyInfo> {
  static constexpr schema::RecordInfo info{0, "body-info", "A body or character as it is now."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("body", &BodyInfo::body, any, "With its pose and velocities. `shape` is 0. A character is kinematic."),
        field("character", &BodyInfo::character, any, "A character's settings; absent for a rigid body."),
        field("walk_velocity", &BodyInfo::walk_velocity, speed, "What a character was last asked for."),
        field("mass", &BodyInfo::mass, kilograms,
              "Also when it comes from the shape; 0 unless dynamic or a character."),
        field("bounds", &BodyInfo::bounds, any, "In world space."),
        field("enabled", &BodyInfo::enabled, any, "It is in the simulation."),
        field("awake", &BodyInfo::awake, any, "It is being simulated."),
    };
  }
};

template <>
struct Bound<JointInfo> {
  static constexpr schema::RecordInfo info{0, "joint-info", "A joint as it is now."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("joint", &JointInfo::joint, any, "With `connected_anchor` filled in."),
        field("frame", &JointInfo::frame, any, "In world space. X is the axis of a hinge, slider or cone-twist."),
        field("connected_frame", &JointInfo::connected_frame, any, "The same, on the other side."),
    };
  }
};

template <>
struct Bound<Touch> {
  static constexpr schema::RecordInfo info{0, "touch-point", "Where a body touches another."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("other", &Touch::other, any, "What it touches."),
        field("point", &Touch::point, coordinate, "In world space."),
        field("normal", &Touch::normal, any, "Towards `other`."),
        field("depth", &Touch::depth, coordinate, "Of overlap; negative for a gap within the contact margin."),
    };
  }
};

/// A `Shape` whose parts are indices.
struct ShapeInfo {
  std::string key{};
  Geometry geometry{};
  Vec3 scale{};
  std::vector<std::uint32_t> parts{};
  Bounds bounds{};

  static constexpr schema::RecordInfo info{0, "shape-info", "A shape as the solver built it."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("key", &ShapeInfo::key, any, "A hash of its content: the same in every world and process."),
        field("geometry", &ShapeInfo::geometry, any, "Its shape ids are 0; `parts` stands in for them."),
        field("scale", &ShapeInfo::scale, any, "On each axis."),
        field("parts", &ShapeInfo::parts, any,
              "Indices into the same list: a compound's children in order, or the shape that an instance shares."),
        field("bounds", &ShapeInfo::bounds, any, "In its own space, scale included."),
    };
  }
};

/// As `ReplayEntry::Kind`.
enum class EntryKind : std::uint8_t { commands, step, restore, note };
constexpr std::array<std::string_view, 4> names_of(EntryKind /*tag*/) {
  return {"commands", "step", "restore", "note"};
}
template <>
inline constexpr std::string_view choice_name<EntryKind> = "entry_kind";

struct PlayedEntry {
  EntryKind kind{};
  Bytes bytes{};
  std::string_view topic{};
  std::uint64_t step = 0;

  static constexpr schema::RecordInfo info{0, "replay-entry", "One thing that happened in a recorded run."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("kind", &PlayedEntry::kind, any, "What happened."),
        field("bytes", &PlayedEntry::bytes, any,
              "The batch, the note's data, or a restore's snapshot if it holds one."),
        field("topic", &PlayedEntry::topic, any, "A note's."),
        field("step", &PlayedEntry::step, any, "The step count after a step or restore."),
    };
  }
};

struct FittedPart {
  std::uint32_t bone = 0, parent = 0;
  BodyId body{};
  Pose offset{};
  float radius = 0, half_height = 0, mass = 0;

  static constexpr schema::RecordInfo info{0, "ragdoll-part", "One capsule of a ragdoll."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("bone", &FittedPart::bone, any, "The bone that it moves."),
        field("parent", &FittedPart::parent, any, "The earlier part that it hangs from; 0 for the first."),
        field("body", &FittedPart::body, any, "Its id in a world."),
        field("offset", &FittedPart::offset, any, "The body in its bone's space."),
        field("radius", &FittedPart::radius, size, "Of its capsule."),
        field("half_height", &FittedPart::half_height, size, "Half the height of the capsule's cylinder."),
        field("mass", &FittedPart::mass, kilograms, "Of its body."),
    };
  }
};

std::vector<BodyId> world_body_ids(const plinth_world& world);
std::optional<BodyInfo> world_inspect(const plinth_world& world, BodyId id);
std::optional<JointInfo> world_inspect_joint(const plinth_world& world, JointId id);
std::optional<AddVehicle> world_inspect_vehicle(const plinth_world& world, BodyId id);
std::vector<ShapeInfo> world_inspect_shape(const plinth_world& world, BodyId id);
std::vector<Vec3> world_triangulate(const plinth_world& world, BodyId id);
std::vector<Touch> world_touches(const plinth_world& world, BodyId id);
std::vector<SetPairCollision> world_pair_rules(const plinth_world& world);
Bytes world_describe(const plinth_world& world);
bool world_has_body(const plinth_world& world, BodyId id);
bool world_has_joint(const plinth_world& world, JointId id);
bool world_has_shape(const plinth_world& world, ShapeId id);
bool world_is_awake(const plinth_world& world, BodyId id);
std::uint32_t world_awake_body_count(const plinth_world& world);
Packed<BodyRow> world_interpolated_bodies(const plinth_world& world, float alpha);

std::unique_ptr<RunnerHandle> runner_create(std::uint32_t max_catch_up);
std::uint32_t runner_due_steps(RunnerHandle& runner, const plinth_world& world, double seconds);
float runner_alpha(const RunnerHandle& runner);

std::unique_ptr<HistoryHandle> history_create(std::uint32_t capacity);
void history_save(HistoryHandle& history, const plinth_world& world);
void history_restore(HistoryHandle& history, plinth_world& world, std::uint64_t step);
std::unique_ptr<plinth_snapshot> history_at(const HistoryHandle& history, std::uint64_t step);
std::vector<std::uint64_t> history_steps(const HistoryHandle& history);

void world_record_note(plinth_world& world, const std::string& topic, const Bytes& data);
std::optional<PlayedEntry> replay_next(plinth_replay& replay);

std::vector<FittedPart> ragdoll_parts(const plinth_ragdoll& ragdoll);
std::vector<Pose> ragdoll_to_bodies(const plinth_ragdoll& ragdoll, const Pose& placement,
                                    const std::vector<Pose>& bones);
std::vector<Pose> ragdoll_to_bones(const plinth_ragdoll& ragdoll, const std::vector<Pose>& bodies,
                                   const Pose& placement, std::vector<Pose> bones);

inline constexpr std::tuple core_functions{
    function<world_body_ids>(1, Form::method, "world_body_ids", "world",
                             "Every body and character, static and disabled ones too, ascending."),
    function<world_inspect>(2, Form::method, "world_inspect", "world id", "A body or character, if there is one."),
    function<world_inspect_joint>(3, Form::method, "world_inspect_joint", "world id", "A joint, if there is one."),
    function<world_inspect_vehicle>(4, Form::method, "world_inspect_vehicle", "world id",
                                    "The vehicle with this chassis, if there is one."),
    function<world_inspect_shape>(5, Form::method, "world_inspect_shape", "world id",
                                  "A body's shape, after each shape that it is made of. Empty for an unknown body."),
    function<world_triangulate>(6, Form::method, "world_triangulate", "world id",
                                "A body's surface in its own space: three corners a triangle, front faces out."),
    function<world_touches>(7, Form::method, "world_touches", "world id",
                            "What a body touches now, whether or not it reports contacts, ascending by id."),
    function<world_pair_rules>(8, Form::method, "world_pair_rules", "world",
                               "The pairs that have been set not to collide, ascending, each with its lower id first."),
    function<world_describe>(9, Form::method, "world_describe", "world",
                             "Commands that build this scene in an empty world, with no sleep or contact state."),
    function<world_has_body>(10, Form::method, "world_has_body", "world id",
                             "Whether a body or character has this id."),
    function<world_has_joint>(11, Form::method, "world_has_joint", "world id", "Whether a joint has this id."),
    function<world_has_shape>(12, Form::method, "world_has_shape", "world id", "Whether a shape has this id."),
    function<world_is_awake>(13, Form::method, "world_is_awake", "world id", "Whether a body is being simulated."),
    function<world_awake_body_count>(14, Form::property, "world_awake_body_count", "world",
                                     "How many bodies are being simulated."),
    function<world_interpolated_bodies>(
        15, Form::wrapped, "world_interpolated_bodies", "world alpha",
        "The body rows, with each pose from 0 to 1 of the way through the last step. A teleport does not smear."),

    function<runner_create>(16, Form::wrapped, "runner_create", "max_catch_up",
                            "A clock for a world's fixed rate. Time beyond that many steps in one frame is dropped."),
    function<runner_due_steps>(17, Form::wrapped, "runner_due_steps", "runner world seconds",
                               "Moves the clock on by a frame, and gives how many steps the caller must now take."),
    function<runner_alpha>(18, Form::wrapped, "runner_alpha", "runner",
                           "How far the clock is from the last step to the next, 0 to 1."),

    function<history_create>(19, Form::wrapped, "history_create", "capacity",
                             "Room for the last few steps of a world, for rollback and lag compensation."),
    function<history_save>(20, Form::wrapped, "history_save", "history world",
                           "Keeps the world's present step, in place of any held step that is not earlier."),
    function<history_restore>(21, Form::wrapped, "history_restore", "history world step",
                              "Takes the world back to a held step, and forgets the later ones."),
    function<history_at>(22, Form::wrapped, "history_at", "history step", "A held step, as a snapshot to destroy."),
    function<history_steps>(23, Form::wrapped, "history_steps", "history", "The steps that it holds, oldest first."),

    function<portable::sin>(24, Form::typescript_only, "portable_sin", "angle", ""),
    function<portable::cos>(25, Form::typescript_only, "portable_cos", "angle", ""),
    function<portable::atan2>(26, Form::typescript_only, "portable_atan2", "y x", ""),
    function<axis_angle>(27, Form::typescript_only, "axis_angle", "axis angle", ""),

    function<world_record_note>(28, Form::method, "world_record_note", "world topic data",
                                "Adds the game's own data, such as its input, at this point of the recording."),
    function<replay_next>(29, Form::wrapped, "replay_next", "replay", "Plays one entry, if there is one left."),

    function<human_skeleton>(30, Form::wrapped, "human_skeleton", "height",
                             "A figure that stands on the origin and faces +Z, with its arms out along X."),
    function<ragdoll_parts>(31, Form::wrapped, "ragdoll_parts", "ragdoll", "Parents come before their children."),
    function<ragdoll_to_bodies>(32, Form::wrapped, "ragdoll_to_bodies", "ragdoll placement bones",
                                "Where each part's body is in the world for a pose. No bones are the rest pose."),
    function<ragdoll_to_bones>(
        33, Form::wrapped, "ragdoll_to_bones", "ragdoll bodies placement bones",
        "As plinth_world_read_ragdoll_pose, from one pose for each part, such as between steps."),
};

}  // namespace plinth::capi
