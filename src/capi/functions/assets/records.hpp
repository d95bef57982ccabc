// The options and results of the importers, as C and TypeScript have them.
#pragma once

#include "capi/functions/components/records.hpp"
#include "plinth/assets.hpp"

namespace plinth::capi {

template <>
struct Bound<FileLimits> {
  static constexpr schema::RecordInfo info{0, "file-limits", "What a file may ask of this machine."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("allow_outside_folder", &FileLimits::allow_outside_folder, any,
              "A glTF buffer may lie outside the file's folder. A remote one is never read."),
        field("max_bytes", &FileLimits::max_bytes, any, "Of a file and its buffers together, after decompression."),
        field("max_nesting", &FileLimits::max_nesting, any, "Of JSON values, and of nodes."),
        field("max_triangles", &FileLimits::max_triangles, any, "After decoding. A shared mesh counts once."),
    };
  }
};

struct ModelNeeds {
  std::vector<std::string> buffers{};
  bool draco = false;
  bool meshopt = false;

  static constexpr schema::RecordInfo info{0, "model-needs", "It ends at a fault, which the load will report."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("buffers", &ModelNeeds::buffers, any, "The files that it names and may read."),
        field("draco", &ModelNeeds::draco, any, "It has data that Draco compressed."),
        field("meshopt", &ModelNeeds::meshopt, any, "It has data that meshoptimizer compressed."),
    };
  }
};

inline constexpr std::string_view scale_doc = "Metres in one of the file's units.";
inline constexpr std::string_view given_surfaces_doc = "The names of the surfaces that are numbered already.";
inline constexpr std::string_view surfaces_doc =
    "The name of each surface, by its number. Pass it on to the next file.";
inline constexpr std::string_view max_hulls_doc =
    "Above 1, a mesh on a dynamic body is cut into at most this many hulls. The npm package cannot do that.";
inline constexpr std::string_view node_doc =
    "Only the first node of this name and its descendants, with it at the origin.";
inline constexpr std::string_view warnings_doc = "What was approximated or left out. Each names the file.";

struct LevelOptions {
  std::uint32_t first_id = 1;
  float scale = 1;
  SurfaceNames surfaces{};
  std::uint32_t max_hulls = 1;

  static constexpr schema::RecordInfo info{0, "level-options",
                                           "For a cooked level, these were fixed as it was cooked."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("first_id", &LevelOptions::first_id, any,
              "Bodies count up from it in the order of their nodes, as do joints."),
        field("scale", &LevelOptions::scale, any, scale_doc),
        field("surfaces", &LevelOptions::surfaces, any, given_surfaces_doc),
        field("max_hulls", &LevelOptions::max_hulls, any, max_hulls_doc),
    };
  }
};

struct BodyOrigin {
  BodyId id{};
  std::uint32_t node = 0;
  std::string name{};
  std::vector<std::uint32_t> wheel_nodes{};

  static constexpr schema::RecordInfo info{0, "body-origin", "The node that one of a level's bodies came from."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("id", &BodyOrigin::id, any, "The body's id in the level."),
        field("node", &BodyOrigin::node, any, "The node's index in the file."),
        field("name", &BodyOrigin::name, any, "The node's name, which may be empty or repeated."),
        field("wheel_nodes", &BodyOrigin::wheel_nodes, any, "For a vehicle's chassis, the node of each wheel."),
    };
  }
};

struct LevelOrigin {
  std::vector<BodyOrigin> bodies{};
  SurfaceNames surfaces{};
  std::vector<std::string> warnings{};

  static constexpr schema::RecordInfo info{0, "level-origin", "What a level keeps of the file that it came from."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("bodies", &LevelOrigin::bodies, any, "Ascending by id."),
        field("surfaces", &LevelOrigin::surfaces, any, surfaces_doc),
        field("warnings", &LevelOrigin::warnings, any, "What was approximated or left out. Cooking drops them."),
    };
  }
};

struct MeshOptions {
  std::string node{};
  bool with_surfaces = false;
  SurfaceNames surfaces{};

  static constexpr schema::RecordInfo info{0, "mesh-options", "Which triangles of a file to take."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("node", &MeshOptions::node, any, node_doc),
        field("with_surfaces", &MeshOptions::with_surfaces, any, "Each triangle gets the surface of its material."),
        field("surfaces", &MeshOptions::surfaces, any,
              "The names of those numbered already. Any implies `with_surfaces`."),
    };
  }
};

struct NodeOptions {
  std::string node{};

  static constexpr schema::RecordInfo info{0, "hull-options", "Which vertices of a file to take."};
  static constexpr auto fields() { return schema::Table{schema::field("node", &NodeOptions::node, {}, node_doc)}; }
};

using LoadedMesh = Loaded<Mesh>;
template <>
struct Bound<LoadedMesh> {
  static constexpr schema::RecordInfo info{0, "loaded-mesh", "A file's triangles."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("geometry", &LoadedMesh::geometry, any, "As a shape takes it."),
        field("warnings", &LoadedMesh::warnings, any, warnings_doc),
        field("surfaces", &LoadedMesh::surfaces, any, surfaces_doc),
    };
  }
};

using LoadedHull = Loaded<Hull>;
template <>
struct Bound<LoadedHull> {
  static constexpr schema::RecordInfo info{0, "loaded-hull", "A file's vertices."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("geometry", &LoadedHull::geometry, any, "As a shape takes it."),
        field("warnings", &LoadedHull::warnings, any, warnings_doc),
    };
  }
};

struct ScaleOptions {
  float scale = 1;

  static constexpr schema::RecordInfo info{0, "scale-options", "The size of a file's units."};
  static constexpr auto fields() { return schema::Table{schema::field("scale", &ScaleOptions::scale, {}, scale_doc)}; }
};

template <>
struct Bound<Animations> {
  static constexpr schema::RecordInfo info{0, "animations", "A file's nodes and clips."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("nodes", &Animations::nodes, any, "Every node at rest, by its index in the file."),
        field("clips", &Animations::clips, any, "They have no events, since glTF has none."),
    };
  }
};

struct SkinOptions {
  std::string node{};
  float scale = 1;

  static constexpr schema::RecordInfo info{0, "skin-options", "Which skin of a file to take."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("node", &SkinOptions::node, any,
              "The name of a skinned node, or of a skin. Empty: the skin with the most joints."),
        field("scale", &SkinOptions::scale, any, scale_doc),
    };
  }
};

template <>
struct Bound<Skin> {
  static constexpr schema::RecordInfo info{0, "skin", "A glTF skin at rest."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("skeleton", &Skin::skeleton, any, "One bone for each of the skin's joints, in the file's space."),
        field("names", &Skin::names, any, "For each bone."),
        field("nodes", &Skin::nodes, any, "For each bone, the index of its node, as clips have it."),
        field("warnings", &Skin::warnings, any, warnings_doc),
    };
  }
};

struct EntityOptions {
  float scale = 1;
  bool physics = true;
  SurfaceNames surfaces{};
  std::uint32_t max_hulls = 1;

  static constexpr schema::RecordInfo info{0, "entity-import-options", "How a file becomes entities."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("scale", &EntityOptions::scale, any, scale_doc),
        field("physics", &EntityOptions::physics, any,
              "Otherwise only nodes and clips are made, as for a character whose capsule does its colliding."),
        field("surfaces", &EntityOptions::surfaces, any, given_surfaces_doc),
        field("max_hulls", &EntityOptions::max_hulls, any, max_hulls_doc),
    };
  }
};

struct NamedEntity {
  std::string name{};
  entt::entity entity = entt::null;

  static constexpr schema::RecordInfo info{0, "named-entity", "The first node of a name."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("name", &NamedEntity::name, any, "As the file has it."),
                 field("entity", &NamedEntity::entity, any, "The node's.")};
  }
};

struct NamedClip {
  std::string name{};
  std::shared_ptr<const Clip> clip{};

  static constexpr schema::RecordInfo info{0, "named-clip", "The first clip of a name."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{field("name", &NamedClip::name, any, "One without a name goes by its index."),
                 field("clip", &NamedClip::clip, any, "For a clip player.")};
  }
};

struct EntityImport {
  entt::entity root = entt::null;
  std::vector<entt::entity> nodes{};
  std::vector<NamedEntity> named{};
  std::vector<NamedClip> clips{};
  std::vector<std::uint32_t> layer_masks{};
  std::vector<std::string> warnings{};
  SurfaceNames surfaces{};

  static constexpr schema::RecordInfo info{0, "entity-import", "The entities that a file became."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("root", &EntityImport::root, any, "The parent of the file's roots. Give it a transform to place them."),
        field("nodes", &EntityImport::nodes, any,
              "One for each of the file's nodes, by index, as a clip player takes them."),
        field("named", &EntityImport::named, any, "Ascending by name."),
        field("clips", &EntityImport::clips, any, "Ascending by name."),
        field("layer_masks", &EntityImport::layer_masks, any,
              "The settings that would keep the file's collision filters."),
        field("warnings", &EntityImport::warnings, any, warnings_doc),
        field("surfaces", &EntityImport::surfaces, any, surfaces_doc),
    };
  }
};

}  // namespace plinth::capi
