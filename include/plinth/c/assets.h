/* Levels, meshes, clips, skins and entities from files.
 * Generated from the tables in src/capi/functions; do not edit.
 * Text and lists in a result last until this thread next calls that same function. */
/* clang-format off */
#ifndef PLINTH_C_ASSETS_H
#define PLINTH_C_ASSETS_H
/* NOLINTBEGIN: this is C. */

#include "plinth/c/components.h"

/* What a file may ask of this machine. */
typedef struct plinth_file_limits {
  /* A glTF buffer may lie outside the file's folder. A remote one is never read. */
  plinth_bool allow_outside_folder;
  /* Of a file and its buffers together, after decompression. */
  uint64_t max_bytes;
  /* Of JSON values, and of nodes. */
  uint32_t max_nesting;
  /* After decoding. A shared mesh counts once. */
  uint32_t max_triangles;
} plinth_file_limits;

static inline plinth_file_limits plinth_default_file_limits(void) {
  plinth_file_limits value;
  memset(&value, 0, sizeof value);
  value.max_bytes = 2147483648u;
  value.max_nesting = 1000u;
  value.max_triangles = 20000000u;
  return value;
}

static inline void plinth_detail_file_limits(plinth_detail_writer* out, const plinth_file_limits* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->allow_outside_folder != 0);
  plinth_detail_bytes(out, &in->max_bytes, sizeof in->max_bytes);
  plinth_detail_bytes(out, &in->max_nesting, sizeof in->max_nesting);
  plinth_detail_bytes(out, &in->max_triangles, sizeof in->max_triangles);
  plinth_detail_close(out, start);
}

typedef struct plinth_files plinth_files;
static inline void plinth_files_destroy(plinth_files* files) { plinth_object_destroy(files); }

/* The disk, as the place that loaders read. `limits` may be null. */
static inline plinth_status plinth_files_on_disk(const plinth_file_limits* limits, plinth_files** result) {
  const plinth_file_limits default_limits = plinth_default_file_limits();
  if (limits == NULL) limits = &default_limits;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_file_limits(out, &*limits);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 200, 200, NULL, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_files*)call.reply.handle;
  return call.status;
}

/* A place that holds only what plinth_files_add gives it. `limits` may be null. */
static inline plinth_status plinth_files_in_memory(const plinth_file_limits* limits, plinth_files** result) {
  const plinth_file_limits default_limits = plinth_default_file_limits();
  if (limits == NULL) limits = &default_limits;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_file_limits(out, &*limits);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 201, 201, NULL, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_files*)call.reply.handle;
  return call.status;
}

/* Copies a file into memory, in place of any of that name. Others name it by relative paths. */
static inline plinth_status plinth_files_add(plinth_files* files, const char* file, plinth_bytes bytes) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_blob(out, bytes.data, bytes.size);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 202, 202, files, NULL);
}

/* It ends at a fault, which the load will report. */
typedef struct plinth_model_needs {
  /* The files that it names and may read. */
  struct { const char* const* items; uint32_t count; } buffers;
  /* It has data that Draco compressed. */
  plinth_bool draco;
  /* It has data that meshoptimizer compressed. */
  plinth_bool meshopt;
} plinth_model_needs;

static inline plinth_model_needs plinth_default_model_needs(void) {
  plinth_model_needs value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_model_needs(plinth_detail_call* in, plinth_model_needs* to) {
  const char* outer = plinth_detail_enter(in);
  to->buffers.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->buffers.count, sizeof *items);
    for (uint32_t i = 0; i < to->buffers.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->buffers.items = items;
  }
  plinth_detail_get(in, &to->draco, sizeof to->draco);
  plinth_detail_get(in, &to->meshopt, sizeof to->meshopt);
  plinth_detail_leave(in, outer);
}

/* What a model needs beside itself, to be fetched before it is loaded. */
static inline plinth_status plinth_files_needed_by_model(const plinth_files* files, const char* file, plinth_model_needs* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 203, 203, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_model_needs(in, &(*result));
  return call.status;
}

/* For a cooked level, these were fixed as it was cooked. */
typedef struct plinth_level_options {
  /* Bodies count up from it in the order of their nodes, as do joints. */
  uint32_t first_id;
  /* Metres in one of the file's units. */
  float scale;
  /* The names of the surfaces that are numbered already. */
  struct { const char* const* items; uint32_t count; } surfaces;
  /* Above 1, a mesh on a dynamic body is cut into at most this many hulls. The npm package cannot do that. */
  uint32_t max_hulls;
} plinth_level_options;

static inline plinth_level_options plinth_default_level_options(void) {
  plinth_level_options value;
  memset(&value, 0, sizeof value);
  value.first_id = 1u;
  value.scale = 1;
  value.max_hulls = 1u;
  return value;
}

static inline void plinth_detail_level_options(plinth_detail_writer* out, const plinth_level_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->first_id, sizeof in->first_id);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_word(out, in->surfaces.count);
  if (in->surfaces.count != 0 && in->surfaces.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->surfaces.count; ++i) plinth_detail_text(out, in->surfaces.items[i]);
  plinth_detail_bytes(out, &in->max_hulls, sizeof in->max_hulls);
  plinth_detail_close(out, start);
}

/* A model file's physics, or a cooked level, ready for any number of worlds. `options` may be null. */
static inline plinth_status plinth_import_level(const plinth_files* files, const char* file, const plinth_level_options* options, plinth_level** result) {
  const plinth_level_options default_options = plinth_default_level_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_level_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 204, 204, files, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_level*)call.reply.handle;
  return call.status;
}

/* The node that one of a level's bodies came from. */
typedef struct plinth_body_origin {
  /* The body's id in the level. */
  uint32_t id;
  /* The node's index in the file. */
  uint32_t node;
  /* The node's name, which may be empty or repeated. */
  const char* name;
  /* For a vehicle's chassis, the node of each wheel. */
  struct { const uint32_t* items; uint32_t count; } wheel_nodes;
} plinth_body_origin;

static inline plinth_body_origin plinth_default_body_origin(void) {
  plinth_body_origin value;
  memset(&value, 0, sizeof value);
  return value;
}

/* What a level keeps of the file that it came from. */
typedef struct plinth_level_origin {
  /* Ascending by id. */
  struct { const plinth_body_origin* items; uint32_t count; } bodies;
  /* The name of each surface, by its number. Pass it on to the next file. */
  struct { const char* const* items; uint32_t count; } surfaces;
  /* What was approximated or left out. Cooking drops them. */
  struct { const char* const* items; uint32_t count; } warnings;
} plinth_level_origin;

static inline plinth_level_origin plinth_default_level_origin(void) {
  plinth_level_origin value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_body_origin(plinth_detail_call* in, plinth_body_origin* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->id, sizeof to->id);
  plinth_detail_get(in, &to->node, sizeof to->node);
  to->name = (const char*)plinth_detail_get_blob(in).data;
  to->wheel_nodes.count = plinth_detail_get_word(in);
  to->wheel_nodes.items = (const uint32_t*)plinth_detail_take(in, to->wheel_nodes.count * sizeof(uint32_t));
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_level_origin(plinth_detail_call* in, plinth_level_origin* to) {
  const char* outer = plinth_detail_enter(in);
  to->bodies.count = plinth_detail_get_word(in);
  {
    plinth_body_origin* items = (plinth_body_origin*)plinth_detail_items(in, &to->bodies.count, sizeof *items);
    for (uint32_t i = 0; i < to->bodies.count; ++i) plinth_detail_read_body_origin(in, &items[i]);
    to->bodies.items = items;
  }
  to->surfaces.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->surfaces.count, sizeof *items);
    for (uint32_t i = 0; i < to->surfaces.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->surfaces.items = items;
  }
  to->warnings.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->warnings.count, sizeof *items);
    for (uint32_t i = 0; i < to->warnings.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->warnings.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* The nodes that a level came from, and the warnings of its import. */
static inline plinth_status plinth_level_get_origin(const plinth_level* level, plinth_level_origin* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 205, 205, level, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_level_origin(in, &(*result));
  return call.status;
}

/* Which triangles of a file to take. */
typedef struct plinth_mesh_options {
  /* Only the first node of this name and its descendants, with it at the origin. */
  const char* node;
  /* Each triangle gets the surface of its material. */
  plinth_bool with_surfaces;
  /* The names of those numbered already. Any implies `with_surfaces`. */
  struct { const char* const* items; uint32_t count; } surfaces;
} plinth_mesh_options;

static inline plinth_mesh_options plinth_default_mesh_options(void) {
  plinth_mesh_options value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_mesh_options(plinth_detail_writer* out, const plinth_mesh_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_text(out, in->node);
  plinth_detail_word(out, in->with_surfaces != 0);
  plinth_detail_word(out, in->surfaces.count);
  if (in->surfaces.count != 0 && in->surfaces.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->surfaces.count; ++i) plinth_detail_text(out, in->surfaces.items[i]);
  plinth_detail_close(out, start);
}

/* A file's triangles. */
typedef struct plinth_loaded_mesh {
  /* As a shape takes it. */
  plinth_mesh geometry;
  /* What was approximated or left out. Each names the file. */
  struct { const char* const* items; uint32_t count; } warnings;
  /* The name of each surface, by its number. Pass it on to the next file. */
  struct { const char* const* items; uint32_t count; } surfaces;
} plinth_loaded_mesh;

static inline plinth_loaded_mesh plinth_default_loaded_mesh(void) {
  plinth_loaded_mesh value;
  memset(&value, 0, sizeof value);
  value.geometry = plinth_default_mesh();
  return value;
}

static inline void plinth_detail_read_loaded_mesh(plinth_detail_call* in, plinth_loaded_mesh* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_read_mesh(in, &to->geometry);
  to->warnings.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->warnings.count, sizeof *items);
    for (uint32_t i = 0; i < to->warnings.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->warnings.items = items;
  }
  to->surfaces.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->surfaces.count, sizeof *items);
    for (uint32_t i = 0; i < to->surfaces.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->surfaces.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* Every triangle that a file draws, in the file's space. `options` may be null. */
static inline plinth_status plinth_load_mesh(const plinth_files* files, const char* file, const plinth_mesh_options* options, plinth_loaded_mesh* result) {
  const plinth_mesh_options default_options = plinth_default_mesh_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_mesh_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 206, 206, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_loaded_mesh(in, &(*result));
  return call.status;
}

/* Which vertices of a file to take. */
typedef struct plinth_hull_options {
  /* Only the first node of this name and its descendants, with it at the origin. */
  const char* node;
} plinth_hull_options;

static inline plinth_hull_options plinth_default_hull_options(void) {
  plinth_hull_options value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_hull_options(plinth_detail_writer* out, const plinth_hull_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_text(out, in->node);
  plinth_detail_close(out, start);
}

/* A file's vertices. */
typedef struct plinth_loaded_hull {
  /* As a shape takes it. */
  plinth_hull geometry;
  /* What was approximated or left out. Each names the file. */
  struct { const char* const* items; uint32_t count; } warnings;
} plinth_loaded_hull;

static inline plinth_loaded_hull plinth_default_loaded_hull(void) {
  plinth_loaded_hull value;
  memset(&value, 0, sizeof value);
  value.geometry = plinth_default_hull();
  return value;
}

static inline void plinth_detail_read_loaded_hull(plinth_detail_call* in, plinth_loaded_hull* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_read_hull(in, &to->geometry);
  to->warnings.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->warnings.count, sizeof *items);
    for (uint32_t i = 0; i < to->warnings.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->warnings.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* The vertices of those triangles, and of points and lines. `options` may be null. */
static inline plinth_status plinth_load_hull(const plinth_files* files, const char* file, const plinth_hull_options* options, plinth_loaded_hull* result) {
  const plinth_hull_options default_options = plinth_default_hull_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_hull_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 207, 207, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_loaded_hull(in, &(*result));
  return call.status;
}

/* The size of a file's units. */
typedef struct plinth_scale_options {
  /* Metres in one of the file's units. */
  float scale;
} plinth_scale_options;

static inline plinth_scale_options plinth_default_scale_options(void) {
  plinth_scale_options value;
  memset(&value, 0, sizeof value);
  value.scale = 1;
  return value;
}

static inline void plinth_detail_scale_options(plinth_detail_writer* out, const plinth_scale_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_close(out, start);
}

/* A file's nodes and clips. */
typedef struct plinth_animations {
  /* Every node at rest, by its index in the file. */
  struct { const plinth_clip_node* items; uint32_t count; } nodes;
  /* They have no events, since glTF has none. */
  struct { const plinth_clip* items; uint32_t count; } clips;
} plinth_animations;

static inline plinth_animations plinth_default_animations(void) {
  plinth_animations value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_animations(plinth_detail_call* in, plinth_animations* to) {
  const char* outer = plinth_detail_enter(in);
  to->nodes.count = plinth_detail_get_word(in);
  {
    plinth_clip_node* items = (plinth_clip_node*)plinth_detail_items(in, &to->nodes.count, sizeof *items);
    for (uint32_t i = 0; i < to->nodes.count; ++i) plinth_detail_read_clip_node(in, &items[i]);
    to->nodes.items = items;
  }
  to->clips.count = plinth_detail_get_word(in);
  {
    plinth_clip* items = (plinth_clip*)plinth_detail_items(in, &to->clips.count, sizeof *items);
    for (uint32_t i = 0; i < to->clips.count; ++i) plinth_detail_read_clip(in, &items[i]);
    to->clips.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* A file's nodes at rest, and its clips. `options` may be null. */
static inline plinth_status plinth_load_animations(const plinth_files* files, const char* file, const plinth_scale_options* options, plinth_animations* result) {
  const plinth_scale_options default_options = plinth_default_scale_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_scale_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 208, 208, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_animations(in, &(*result));
  return call.status;
}

/* Which skin of a file to take. */
typedef struct plinth_skin_options {
  /* The name of a skinned node, or of a skin. Empty: the skin with the most joints. */
  const char* node;
  /* Metres in one of the file's units. */
  float scale;
} plinth_skin_options;

static inline plinth_skin_options plinth_default_skin_options(void) {
  plinth_skin_options value;
  memset(&value, 0, sizeof value);
  value.scale = 1;
  return value;
}

static inline void plinth_detail_skin_options(plinth_detail_writer* out, const plinth_skin_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_text(out, in->node);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_close(out, start);
}

/* A glTF skin at rest. */
typedef struct plinth_skin {
  /* One bone for each of the skin's joints, in the file's space. */
  plinth_skeleton skeleton;
  /* For each bone. */
  struct { const char* const* items; uint32_t count; } names;
  /* For each bone, the index of its node, as clips have it. */
  struct { const uint32_t* items; uint32_t count; } nodes;
  /* What was approximated or left out. Each names the file. */
  struct { const char* const* items; uint32_t count; } warnings;
} plinth_skin;

static inline plinth_skin plinth_default_skin(void) {
  plinth_skin value;
  memset(&value, 0, sizeof value);
  value.skeleton = plinth_default_skeleton();
  return value;
}

static inline void plinth_detail_read_skin(plinth_detail_call* in, plinth_skin* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_read_skeleton(in, &to->skeleton);
  to->names.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->names.count, sizeof *items);
    for (uint32_t i = 0; i < to->names.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->names.items = items;
  }
  to->nodes.count = plinth_detail_get_word(in);
  to->nodes.items = (const uint32_t*)plinth_detail_take(in, to->nodes.count * sizeof(uint32_t));
  to->warnings.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->warnings.count, sizeof *items);
    for (uint32_t i = 0; i < to->warnings.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->warnings.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* A glTF skin at rest, to make a ragdoll of. `options` may be null. */
static inline plinth_status plinth_load_skin(const plinth_files* files, const char* file, const plinth_skin_options* options, plinth_skin* result) {
  const plinth_skin_options default_options = plinth_default_skin_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_skin_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 209, 209, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_skin(in, &(*result));
  return call.status;
}

/* At most that many convex hulls, from 1 to 256 and by default 32. It takes seconds. `max_hulls` may be null. */
static inline plinth_status plinth_cut_into_hulls(const plinth_triangle_mesh* mesh, const uint32_t* max_hulls, const plinth_hull** result, size_t* count) {
  if (mesh == NULL) return plinth_detail_null("mesh");
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_triangle_mesh(out, &*mesh);
    plinth_detail_word(out, max_hulls != NULL);
    if (max_hulls != NULL) plinth_detail_bytes(out, &(*max_hulls), sizeof (*max_hulls));
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 210, 210, NULL, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_hull* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_hull* items = (plinth_hull*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_hull(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* How a file becomes entities. */
typedef struct plinth_entity_import_options {
  /* Metres in one of the file's units. */
  float scale;
  /* Otherwise only nodes and clips are made, as for a character whose capsule does its colliding. */
  plinth_bool physics;
  /* The names of the surfaces that are numbered already. */
  struct { const char* const* items; uint32_t count; } surfaces;
  /* Above 1, a mesh on a dynamic body is cut into at most this many hulls. The npm package cannot do that. */
  uint32_t max_hulls;
} plinth_entity_import_options;

static inline plinth_entity_import_options plinth_default_entity_import_options(void) {
  plinth_entity_import_options value;
  memset(&value, 0, sizeof value);
  value.scale = 1;
  value.physics = 1;
  value.max_hulls = 1u;
  return value;
}

static inline void plinth_detail_entity_import_options(plinth_detail_writer* out, const plinth_entity_import_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_word(out, in->physics != 0);
  plinth_detail_word(out, in->surfaces.count);
  if (in->surfaces.count != 0 && in->surfaces.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->surfaces.count; ++i) plinth_detail_text(out, in->surfaces.items[i]);
  plinth_detail_bytes(out, &in->max_hulls, sizeof in->max_hulls);
  plinth_detail_close(out, start);
}

/* The first node of a name. */
typedef struct plinth_named_entity {
  /* As the file has it. */
  const char* name;
  /* The node's. */
  plinth_entity entity;
} plinth_named_entity;

static inline plinth_named_entity plinth_default_named_entity(void) {
  plinth_named_entity value;
  memset(&value, 0, sizeof value);
  return value;
}

/* The first clip of a name. */
typedef struct plinth_named_clip {
  /* One without a name goes by its index. */
  const char* name;
  /* For a clip player. */
  plinth_asset clip;
} plinth_named_clip;

static inline plinth_named_clip plinth_default_named_clip(void) {
  plinth_named_clip value;
  memset(&value, 0, sizeof value);
  return value;
}

/* The entities that a file became. */
typedef struct plinth_entity_import {
  /* The parent of the file's roots. Give it a transform to place them. */
  plinth_entity root;
  /* One for each of the file's nodes, by index, as a clip player takes them. */
  struct { const plinth_entity* items; uint32_t count; } nodes;
  /* Ascending by name. */
  struct { const plinth_named_entity* items; uint32_t count; } named;
  /* Ascending by name. */
  struct { const plinth_named_clip* items; uint32_t count; } clips;
  /* The settings that would keep the file's collision filters. */
  struct { const uint32_t* items; uint32_t count; } layer_masks;
  /* What was approximated or left out. Each names the file. */
  struct { const char* const* items; uint32_t count; } warnings;
  /* The name of each surface, by its number. Pass it on to the next file. */
  struct { const char* const* items; uint32_t count; } surfaces;
} plinth_entity_import;

static inline plinth_entity_import plinth_default_entity_import(void) {
  plinth_entity_import value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_named_entity(plinth_detail_call* in, plinth_named_entity* to) {
  const char* outer = plinth_detail_enter(in);
  to->name = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_get(in, &to->entity, sizeof to->entity);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_named_clip(plinth_detail_call* in, plinth_named_clip* to) {
  const char* outer = plinth_detail_enter(in);
  to->name = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_get(in, &to->clip, sizeof to->clip);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_entity_import(plinth_detail_call* in, plinth_entity_import* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->root, sizeof to->root);
  to->nodes.count = plinth_detail_get_word(in);
  to->nodes.items = (const plinth_entity*)plinth_detail_take(in, to->nodes.count * sizeof(plinth_entity));
  to->named.count = plinth_detail_get_word(in);
  {
    plinth_named_entity* items = (plinth_named_entity*)plinth_detail_items(in, &to->named.count, sizeof *items);
    for (uint32_t i = 0; i < to->named.count; ++i) plinth_detail_read_named_entity(in, &items[i]);
    to->named.items = items;
  }
  to->clips.count = plinth_detail_get_word(in);
  {
    plinth_named_clip* items = (plinth_named_clip*)plinth_detail_items(in, &to->clips.count, sizeof *items);
    for (uint32_t i = 0; i < to->clips.count; ++i) plinth_detail_read_named_clip(in, &items[i]);
    to->clips.items = items;
  }
  to->layer_masks.count = plinth_detail_get_word(in);
  to->layer_masks.items = (const uint32_t*)plinth_detail_take(in, to->layer_masks.count * sizeof(uint32_t));
  to->warnings.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->warnings.count, sizeof *items);
    for (uint32_t i = 0; i < to->warnings.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->warnings.items = items;
  }
  to->surfaces.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &to->surfaces.count, sizeof *items);
    for (uint32_t i = 0; i < to->surfaces.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    to->surfaces.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* Makes an entity for each of a file's nodes. A bad file makes none. `options` may be null. */
static inline plinth_status plinth_import_entities(plinth_physics* physics, const plinth_files* files, const char* file, const plinth_entity_import_options* options, plinth_entity_import* result) {
  const plinth_entity_import_options default_options = plinth_default_entity_import_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_entity_import_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 211, 211, physics, files) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_entity_import(in, &(*result));
  return call.status;
}

/* The `layer_masks` that keep a file's filters, for the settings of its entities. `options` may be null. */
static inline plinth_status plinth_load_layer_masks(const plinth_files* files, const char* file, const plinth_scale_options* options, const uint32_t** result, size_t* count) {
  const plinth_scale_options default_options = plinth_default_scale_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_scale_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 212, 212, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const uint32_t* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const uint32_t*)plinth_detail_take(in, list.count * sizeof(uint32_t));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* NOLINTEND */
#endif
