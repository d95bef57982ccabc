// Shapes and levels that are built away from a world, on any thread, and then added to one at little cost.
// docs/streaming.md describes them. They are immutable, cheap to copy, and can serve any number of worlds at once.
#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "plinth/world.hpp"

namespace plinth {

namespace detail {
struct LevelData;
struct BaseData;
}  // namespace detail

/// A shape that is ready for `World::add_shape`.
class PreparedShape {
 public:
  /// The shape ids in a compound or an instance count from 1 into `parts`.
  /// Throws `Error`, naming the field, for what `AddShape` would refuse.
  explicit PreparedShape(Geometry geometry, Vec3 scale = {1, 1, 1}, std::span<const PreparedShape> parts = {});

  /// The shape of a cooked level that has one body. Throws `Error` as `PreparedLevel::from_cooked` does.
  [[nodiscard]] static PreparedShape from_cooked(std::span<const std::byte> bytes);
  /// A cooked level of one static body, which has this shape.
  [[nodiscard]] std::vector<std::byte> cook() const;

  [[nodiscard]] const Shape& shape() const { return *shape_; }

 private:
  friend class PreparedLevel;
  friend class World;
  PreparedShape() = default;
  std::shared_ptr<const Shape> shape_;
};

/// What a level calls the things in it. Ids are the level's own: see `LevelPlacement::id_of`.
struct LevelNames {
  std::map<std::string, BodyId, std::less<>> body_ids{};
  std::map<std::string, JointId, std::less<>> joint_ids{};
  /// The name to show for a body. Several may have the same.
  std::map<BodyId, std::string> body_names{};
  /// Each name's layer bit.
  std::map<std::string, std::uint32_t, std::less<>> layers{};
  /// The name of each `surface`, by its number.
  std::vector<std::string> surfaces{};
  /// For a level from a file: the index of each body's node there, and those of each vehicle's wheels.
  std::map<BodyId, std::uint32_t> body_nodes{};
  std::map<BodyId, std::vector<std::uint32_t>> wheel_nodes{};
};

struct LevelDescription {
  /// As messages name it.
  std::string name = "level";
  /// They build the level in an empty world. They add and remove shapes; add bodies, joints and vehicles; or are
  /// `SetBodyEnabled`, `SetBodyAwake`, `SetPairCollision`, `SetJointMotor`, `SetJointTarget` or `DriveVehicle`.
  /// The shape ids are the level's alone, and never reach a world.
  Commands commands{};
  LevelNames names{};
  /// Empty, or for each command the place that a message blames, such as a node of a file.
  std::vector<std::string> sources{};
};

/// Where one copy of a level is in a world, and which ids it has there.
struct LevelPlacement {
  /// Of the level's origin.
  Pose pose{};
  /// Added to the id of each body and joint.
  std::uint32_t id_offset = 0;

  [[nodiscard]] constexpr BodyId id_of(BodyId own) const { return BodyId{own.value + id_offset}; }
  [[nodiscard]] constexpr JointId id_of(JointId own) const { return JointId{own.value + id_offset}; }
};

/// A level that is ready for `World::add_level`.
class PreparedLevel {
 public:
  /// Builds the shapes and tries the commands. Throws `Error`, with the place and the cause, if one is refused.
  /// `on_progress` gets the share that is done, from 0 to 1, after each shape. What it throws stops the work.
  explicit PreparedLevel(const LevelDescription& description, const std::function<void(float)>& on_progress = {});

  /// Throws `Error`, with `name` and the cause, for bytes that are damaged, cut, or cooked by another version.
  [[nodiscard]] static PreparedLevel from_cooked(std::span<const std::byte> bytes, std::string name = "cooked level");
  /// Likewise, naming the file.
  [[nodiscard]] static PreparedLevel load_cooked(const std::filesystem::path& path);
  /// Whether a file starts as a cooked level does.
  [[nodiscard]] static bool is_cooked(const std::filesystem::path& path);
  /// Bytes that load on any platform, under this `simulation_id` only. They hold the names, but not `name`.
  [[nodiscard]] std::vector<std::byte> cook() const;

  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] const LevelNames& names() const;
  /// A hash of the shapes and commands: the same in every process, and after cooking.
  [[nodiscard]] std::uint64_t key() const;
  /// In the order in which they are added.
  [[nodiscard]] std::span<const BodyId> body_ids() const;
  [[nodiscard]] std::span<const JointId> joint_ids() const;
  /// The highest of those, or 0. Copies whose `id_offset`s are this far apart share no id.
  [[nodiscard]] std::uint32_t last_id() const;
  /// Of its bodies as they start, in its own space.
  [[nodiscard]] Bounds bounds() const;
  /// The shape of one of its bodies, to make more bodies with. Throws `Error` if it has no such body.
  [[nodiscard]] PreparedShape shape_of(BodyId id) const;

 private:
  friend class SnapshotBase;
  friend class World;
  explicit PreparedLevel(std::shared_ptr<const detail::LevelData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::LevelData> data_;
};

/// What the writer and the reader of a snapshot both have, so that its bytes can leave that out.
/// Making one costs in proportion to its bodies, so keep it for all the snapshots that use it.
class SnapshotBase {
 public:
  /// An earlier state. The other side may have saved it, or read it from bytes.
  SnapshotBase(const Snapshot& snapshot);
  /// The level may be in the world at any placement, any number of times, or not at all.
  SnapshotBase(const PreparedLevel& level);
  /// In any order.
  explicit SnapshotBase(std::span<const PreparedLevel> levels);

  /// Equal for bases that can read each other's bytes.
  [[nodiscard]] std::uint64_t key() const;
  /// The `key` of the base that these bytes need. Throws `Error` unless they were written against one, and are whole.
  [[nodiscard]] static std::uint64_t key_in(std::span<const std::byte> bytes);

 private:
  friend class Snapshot;
  std::shared_ptr<const detail::BaseData> data_;
};

}  // namespace plinth
