// Levels and meshes from glTF, OBJ, STL, PLY and FBX files. docs/importing.md describes what is read.
// A bad file throws `Error`, whose message gives the file, the place in it and the cause.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "plinth/clip.hpp"
#include "plinth/commands.hpp"
#include "plinth/file_source.hpp"
#include "plinth/skeleton.hpp"
#include "plinth/streaming.hpp"

namespace plinth {

/// What a file may ask of this machine.
struct FileLimits {
  /// A glTF buffer may lie outside the file's folder. A remote one is never read.
  bool allow_outside_folder = false;
  /// Of a file and its buffers together, after decompression.
  std::uint64_t max_bytes = std::uint64_t{2} << 30U;
  /// Of JSON values, and of nodes.
  std::uint32_t max_nesting = 1000;
  /// After decoding. A mesh that bodies share counts once.
  std::uint32_t max_triangles = 20'000'000;
};

/// Whether the extension, in any letter case, is that of a format read here.
[[nodiscard]] bool is_model_file(const std::filesystem::path& file);

/// The name of the material that each `surface` number stands for, by that number. Entry 0, no material, is empty.
/// A loader keeps the names that it is given, and adds the file's others. So pass one file's result on to the next.
using SurfaceNames = std::vector<std::string>;

template <class Geometry>
struct Loaded {
  Geometry geometry{};
  /// Each names the file.
  std::vector<std::string> warnings{};
  /// What a mesh's `surfaces` mean. Empty for a hull.
  SurfaceNames surfaces{};
};

/// Every triangle that the file draws, in the file's space. With `node`, only those of the first node of that name
/// and its descendants, turned and scaled as in the file but with that node at the origin.
/// With `surfaces`, even an empty list, each triangle gets the surface of its material.
/// Without a `source`, files are read from the disk.
[[nodiscard]] Loaded<Mesh> load_mesh(const std::filesystem::path& file, std::string_view node = {},
                                     const FileLimits& limits = {}, const std::optional<SurfaceNames>& surfaces = {},
                                     const std::shared_ptr<const FileSource>& source = {});
/// The vertices that `load_mesh` would give, and those of points and lines.
[[nodiscard]] Loaded<Hull> load_hull(const std::filesystem::path& file, std::string_view node = {},
                                     const FileLimits& limits = {},
                                     const std::shared_ptr<const FileSource>& source = {});

struct HullOptions {
  /// From 1 to 256.
  std::uint32_t max_hulls = 32;
  /// Hears how much is done, from 0 to 1, on the calling thread. It may throw, to cancel the work.
  std::function<void(float done)> progress{};
};

/// Convex hulls, in the mesh's space, that together come close to it: the parts of a compound that a dynamic body may
/// use. It takes seconds, so keep the result. The mesh may be open, inside out or self-crossing. Throws `Error`.
[[nodiscard]] std::vector<Hull> cut_into_hulls(const Mesh& mesh, const HullOptions& options = {});

struct ImportOptions {
  /// Bodies count up from this id in the order of their nodes, and so do joints.
  std::uint32_t first_id = 1;
  /// Metres in one of the file's units.
  float scale = 1;
  FileLimits limits{};
  /// The surfaces that are numbered already.
  SurfaceNames surfaces{};
  /// Above 1, a triangle mesh on a dynamic body is cut into at most this many hulls, as by `cut_into_hulls`.
  std::uint32_t max_hulls = 1;
  /// As in `HullOptions`, for each mesh that is cut. `node` is such as `nodes[3] "Cup"`.
  std::function<void(std::string_view node, float done)> progress{};
  /// Where the file and its buffers are. Null is the disk.
  std::shared_ptr<const FileSource> source{};
};

/// A command, and the node that it came from.
template <class T>
struct FromNode {
  T command{};
  /// The node's index in the file.
  std::uint32_t node = 0;
  /// The node's name, which may be empty or repeated.
  std::string name{};
};

/// A file's physics, ready for any number of worlds.
struct Level {
  /// As messages name it.
  std::string file{};
  /// Their ids are above `max_id`. Parts come before the shapes made of them.
  std::vector<FromNode<AddShape>> shapes{};
  /// Ascending by id. A trigger is a sensor body of its own, and a static node with very many parts has several.
  std::vector<FromNode<AddBody>> bodies{};
  /// Ascending by id.
  std::vector<FromNode<AddJoint>> joints{};

  /// By the name of a body's node or of one of its colliders. The first node of a name has it, and a node that is both
  /// a solid and a trigger gives the solid.
  std::map<std::string, BodyId, std::less<>> body_ids{};
  std::map<std::string, JointId, std::less<>> joint_ids{};
  /// The layer bit of each collision system that the file names.
  std::map<std::string, std::uint32_t, std::less<>> layers{};

  /// What was approximated or left out. Each names the file and the node.
  std::vector<std::string> warnings{};
  /// Triangles with no area, which were dropped.
  std::size_t degenerate_triangles = 0;

  /// Those of `ImportOptions`, then the file's.
  SurfaceNames surfaces{};
  /// Ascending by id, which is that of the chassis.
  std::vector<FromNode<AddVehicle>> vehicles{};
  /// For each vehicle, the index of each wheel's node, in the order of its `wheels`.
  std::map<BodyId, std::vector<std::uint32_t>> wheel_nodes{};

  /// Adds the shapes, bodies, joints and vehicles, then gives the shape ids back.
  [[nodiscard]] Commands commands() const;
};

/// A file without physics gives a static body for each node that has a mesh.
[[nodiscard]] Level load_level(const std::filesystem::path& file, const ImportOptions& options = {});

/// Adds all of the level, or throws `Error` and leaves the world as it was.
void add_level(World& world, const Level& level);

/// Builds the level's shapes, on any thread, so that `World::add_level` costs a frame little. Throws `Error`, naming
/// the node, for what `add_level` would refuse. `on_progress` is as for `PreparedLevel`.
[[nodiscard]] PreparedLevel prepare_level(const Level& level, const std::function<void(float)>& on_progress = {});

struct Animations {
  /// Every node of the file at rest, by its index there.
  std::vector<ClipNode> nodes{};
  /// glTF's node animations. They have no events, since glTF has none.
  std::vector<Clip> clips{};
};

/// Of the options, `scale`, `limits` and `source` count.
[[nodiscard]] Animations load_animations(const std::filesystem::path& file, const ImportOptions& options = {});

struct Skin {
  /// One bone for each of the skin's joints, in their order. The skeleton's space is the file's.
  Skeleton skeleton{};
  /// For each bone.
  std::vector<std::string> names{};
  /// For each bone, the index of its node, as clips have it.
  std::vector<std::uint32_t> nodes{};
  /// Each names the file.
  std::vector<std::string> warnings{};
};

/// A glTF skin at rest, to make a `Ragdoll` of. `name` is that of a skin, or of a node that has one; without it, the
/// skin with the most joints is read. Of the options, `scale`, `limits` and `source` count.
[[nodiscard]] Skin load_skin(const std::filesystem::path& file, std::string_view name = {},
                             const ImportOptions& options = {});

}  // namespace plinth
