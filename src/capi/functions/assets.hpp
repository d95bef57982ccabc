// The importers, as functions of a handle that says where files are.
#pragma once

#include "capi/functions/assets/records.hpp"
#include "capi/functions/components.hpp"

namespace plinth::capi {

struct FilesHandle;
template <>
inline constexpr std::string_view handle_name<FilesHandle> = "files";

std::unique_ptr<FilesHandle> files_on_disk(const FileLimits& limits);
std::unique_ptr<FilesHandle> files_in_memory(const FileLimits& limits);
void files_add(FilesHandle& files, const std::string& file, Bytes bytes);
ModelNeeds files_needed_by_model(const FilesHandle& files, const std::string& file);

std::unique_ptr<plinth_level> import_level(const FilesHandle& files, const std::string& file,
                                           const LevelOptions& options);
LevelOrigin level_origin(const plinth_level& level);
LoadedMesh load_mesh_file(const FilesHandle& files, const std::string& file, const MeshOptions& options);
LoadedHull load_hull_file(const FilesHandle& files, const std::string& file, const NodeOptions& options);
Animations load_animations_file(const FilesHandle& files, const std::string& file, const ScaleOptions& options);
Skin load_skin_file(const FilesHandle& files, const std::string& file, const SkinOptions& options);
std::vector<Hull> cut_mesh_into_hulls(const TriangleMesh& mesh, std::optional<std::uint32_t> max_hulls);
EntityImport import_entities_file(PhysicsHandle& physics, const FilesHandle& files, const std::string& file,
                                  const EntityOptions& options);
std::vector<std::uint32_t> load_layer_masks(const FilesHandle& files, const std::string& file,
                                            const ScaleOptions& options);

inline constexpr std::tuple asset_functions{
    function<files_on_disk>(200, Form::wrapped, "files_on_disk", "limits", "The disk, as the place that loaders read."),
    function<files_in_memory>(201, Form::wrapped, "files_in_memory", "limits",
                              "A place that holds only what plinth_files_add gives it."),
    function<files_add>(202, Form::wrapped, "files_add", "files file bytes",
                        "Copies a file into memory, in place of any of that name. Others name it by relative paths."),
    function<files_needed_by_model>(203, Form::wrapped, "files_needed_by_model", "files file",
                                    "What a model needs beside itself, to be fetched before it is loaded."),

    function<import_level>(204, Form::wrapped, "import_level", "files file options",
                           "A model file's physics, or a cooked level, ready for any number of worlds."),
    function<level_origin>(205, Form::wrapped, "level_get_origin", "level",
                           "The nodes that a level came from, and the warnings of its import."),
    function<load_mesh_file>(206, Form::wrapped, "load_mesh", "files file options",
                             "Every triangle that a file draws, in the file's space."),
    function<load_hull_file>(207, Form::wrapped, "load_hull", "files file options",
                             "The vertices of those triangles, and of points and lines."),
    function<load_animations_file>(208, Form::wrapped, "load_animations", "files file options",
                                   "A file's nodes at rest, and its clips."),
    function<load_skin_file>(209, Form::wrapped, "load_skin", "files file options",
                             "A glTF skin at rest, to make a ragdoll of."),
    function<cut_mesh_into_hulls>(210, Form::wrapped, "cut_into_hulls", "mesh max_hulls",
                                  "At most that many convex hulls, from 1 to 256 and by default 32. It takes seconds."),
    function<import_entities_file>(211, Form::wrapped, "import_entities", "physics files file options",
                                   "Makes an entity for each of a file's nodes. A bad file makes none."),
    function<load_layer_masks>(212, Form::wrapped, "load_layer_masks", "files file options",
                               "The `layer_masks` that keep a file's filters, for the settings of its entities."),
};

}  // namespace plinth::capi
