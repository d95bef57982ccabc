// Levels and meshes from glTF, OBJ, STL, PLY and FBX files. docs/importing.md describes what is read.
// A bad file throws `Error`, whose message gives the file, the place in it and the cause.
#pragma once

#include <filesystem>
#include <map>

#include "plinth/clip.hpp"
#include "plinth/commands.hpp"

namespace plinth {

class World;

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

template <class Geometry>
struct Loaded {
  Geometry geometry{};
  /// Each names the file.
  std::vector<std::string> warnings{};
};

/// Every triangle that the file draws, in the file's space. With `node`, only those of the first node of that name
/// and its descendants, turned and scaled as in the file but with that node at the origin.
[[nodiscard]] Loaded<Mesh> load_mesh(const std::filesystem::path& file, std::string_view node = {},
                                     const FileLimits& limits = {});
/// The vertices that `load_mesh` would give, and those of points and lines.
[[nodiscard]] Loaded<Hull> load_hull(const std::filesystem::path& file, std::string_view node = {},
                                     const FileLimits& limits = {});

struct ImportOptions {
  /// Bodies count up from this id in the order of their nodes, and so do joints.
  std::uint32_t first_id = 1;
  /// Metres in one of the file's units.
  float scale = 1;
  FileLimits limits{};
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

  /// Adds the shapes, bodies and joints, then gives the shape ids back.
  [[nodiscard]] Commands commands() const;
};

/// A file without physics gives a static body for each node that has a mesh.
[[nodiscard]] Level load_level(const std::filesystem::path& file, const ImportOptions& options = {});

/// Adds all of the level, or throws `Error` and leaves the world as it was.
void add_level(World& world, const Level& level);

struct Animations {
  /// Every node of the file at rest, by its index there.
  std::vector<ClipNode> nodes{};
  /// glTF's node animations. They have no events, since glTF has none.
  std::vector<Clip> clips{};
};

/// Of the options, `scale` and `limits` count.
[[nodiscard]] Animations load_animations(const std::filesystem::path& file, const ImportOptions& options = {});

}  // namespace plinth
