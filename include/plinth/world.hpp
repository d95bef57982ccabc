// A simulation: commands go in; rows, events and answers to queries come out.
#pragma once

#include "plinth/commands.hpp"
#include "plinth/executor.hpp"
#include "plinth/inspect.hpp"
#include "plinth/queries.hpp"
#include "plinth/rows.hpp"
#include "plinth/snapshot.hpp"

namespace plinth {

class PreparedLevel;
class PreparedShape;
class World;
struct LevelPlacement;
namespace detail {
class Simulation;
}

struct StepReport {
  /// Contacts did not fit in `max_contacts`: bodies may pass through each other, and runs may differ from here on.
  bool contacts_overflowed = false;
  /// Begins and stays past `max_events_per_step`.
  std::uint32_t dropped_events = 0;
  /// Text for a log: set on every overflow, and the first time that events are dropped.
  std::string_view warning{};
  /// Wall-clock seconds of each phase.
  float solver_seconds = 0, character_seconds = 0, output_seconds = 0;
};

/// Hears of everything that changes a world, after it has happened. It must not change that world.
class WorldObserver {
 public:
  WorldObserver() = default;
  WorldObserver(const WorldObserver&) = delete;
  WorldObserver& operator=(const WorldObserver&) = delete;
  virtual ~WorldObserver() = default;

  /// The whole batch, refused commands included.
  virtual void applied(const World& world, std::span<const std::byte> commands) = 0;
  virtual void stepped(const World& world) = 0;
  virtual void restored(const World& world) = 0;
};

/// Const members are safe from several threads at once. Spans last until the next `apply`, `step` or `restore`.
class World : public Queries {
 public:
  /// Throws `Error` for bad settings.
  explicit World(const WorldSettings& settings = {}, std::shared_ptr<Executor> executor = make_thread_pool());
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  /// Applies commands in order, at once. A refused one changes nothing and the rest still run.
  std::span<const Refusal> apply(std::span<const std::byte> commands);
  std::span<const Refusal> apply(const Commands& commands) { return apply(commands.bytes()); }
  template <CommandType T>
  std::span<const Refusal> apply(const T& command) {
    single_.clear();
    single_.push(command);
    return apply(single_);
  }

  // These take what plinth/streaming.hpp has built. Observers hear the commands that would have done the same.

  /// As `AddShape` does. Throws `Error` if the id is 0 or in use.
  void add_shape(ShapeId id, const PreparedShape& shape);
  /// Adds all of a copy of the level, or throws `Error` and changes nothing.
  void add_level(const PreparedLevel& level);
  void add_level(const PreparedLevel& level, const LevelPlacement& placement);
  /// Removes the bodies that have that copy's ids, wherever they are now, with their joints. Returns how many.
  std::size_t remove_level(const PreparedLevel& level);
  std::size_t remove_level(const PreparedLevel& level, const LevelPlacement& placement);

  /// Advances by `1 / hz` seconds.
  StepReport step();

  /// Enabled bodies and characters that are not static, ascending by id.
  [[nodiscard]] std::span<const BodyRow> bodies() const;
  /// Copies as many rows as fit, and returns `moving_body_count`.
  std::size_t read_bodies(std::span<BodyRow> rows) const;
  [[nodiscard]] std::size_t moving_body_count() const;
  /// Ascending indices into `bodies` of the rows written by the last step or by commands since the step before it.
  /// After a `restore` it lists every row.
  [[nodiscard]] std::span<const std::uint32_t> changed_rows() const;
  /// Null when `id` has no row.
  [[nodiscard]] const BodyRow* row(BodyId id) const;
  /// The pose that the last step moved a row from, to interpolate with. A teleport is no part of that move.
  [[nodiscard]] Pose previous_pose(const BodyRow& row) const;
  /// Enabled characters, ascending by id.
  [[nodiscard]] std::span<const CharacterRow> characters() const;
  /// One for each of those.
  [[nodiscard]] std::span<const FootingRow> footings() const;
  /// For `SetCharacterState`, here or on another machine. Absent when `id` is not a character.
  [[nodiscard]] std::optional<CharacterState> character_state(BodyId id) const;
  /// Ascending by id.
  [[nodiscard]] std::span<const VehicleRow> vehicles() const;
  /// Vehicle by vehicle, each one's in the order in which they were given.
  [[nodiscard]] std::span<const WheelRow> wheels() const;
  /// Ascending by id.
  [[nodiscard]] std::span<const JointRow> joints() const;
  /// Of the last step. They last until the next `step` or `restore`.
  [[nodiscard]] std::span<const Event> events() const;
  /// One for each of those.
  [[nodiscard]] std::span<const EventSurfaces> event_surfaces() const;
  /// Ascending ids that were added, enabled or teleported just before the last step: do not interpolate them.
  [[nodiscard]] std::span<const BodyId> teleported() const;

  /// Of the simulation's state alone: equal for equal commands, on any platform and thread count.
  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] std::uint64_t step_count() const;
  /// As they are now, with `max_contacts` worked out.
  [[nodiscard]] WorldSettings settings() const;
  [[nodiscard]] std::size_t awake_body_count() const;

  [[nodiscard]] Snapshot save() const;
  /// Takes on all of the snapshot but its capacities. Throws `Error`, changing nothing, if it does not fit.
  void restore(const Snapshot& snapshot);
  /// Costs in proportion to the bodies that changed since, so keep it for all the queries of one frame.
  [[nodiscard]] Rewound rewind(const Snapshot& snapshot) const;

  /// Every body and character, static and disabled ones too, ascending.
  [[nodiscard]] std::vector<BodyId> body_ids() const;
  [[nodiscard]] bool contains(BodyId id) const;
  [[nodiscard]] bool contains(JointId id) const;
  [[nodiscard]] bool contains(ShapeId id) const;
  [[nodiscard]] bool awake(BodyId id) const;
  [[nodiscard]] std::optional<BodyInfo> inspect(BodyId id) const;
  [[nodiscard]] std::optional<JointInfo> inspect(JointId id) const;
  [[nodiscard]] std::optional<AddVehicle> inspect_vehicle(BodyId id) const;
  /// The pairs that have been set not to collide, ascending, each with its lower id first.
  [[nodiscard]] std::vector<SetPairCollision> pair_rules() const;
  /// What a body touches now, whether or not it reports contacts, ascending by id.
  [[nodiscard]] std::vector<Touch> touches(BodyId id) const;
  /// Grows whenever a body or joint is added, removed, enabled, disabled or edited, or a static body moves.
  [[nodiscard]] std::uint64_t revision() const;
  /// Commands that build this scene in an empty world. Unlike a snapshot, they carry no sleep or contact state.
  [[nodiscard]] Commands describe() const;

  /// The observer must be removed before it is destroyed.
  void add_observer(WorldObserver& observer);
  void remove_observer(WorldObserver& observer);

 private:
  friend class Recorder;

  std::unique_ptr<detail::Simulation> simulation_;
  /// Numbers this world's states, so that a recorder knows one again. Restoring its own snapshot brings a number back.
  std::uint64_t moment_ = 0;
  /// The highest number so far. Its address tells this world's snapshots from others.
  std::shared_ptr<std::uint64_t> last_moment_ = std::make_shared<std::uint64_t>();
  std::vector<WorldObserver*> observers_;
  Commands single_;
};

}  // namespace plinth
