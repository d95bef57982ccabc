/* Plinth's C ABI, in C99. Units are metres, kilograms, seconds and radians; Y is up.
 *
 * A pointer may be null only where a comment says so, or beside a count of 0. Functions that take a const handle are
 * safe from several threads at once, and so are calls on different worlds. Destroying null does nothing.
 *
 * A struct that is followed by a `_size` parameter may grow in a later release: pass its sizeof, or 0 beside null. */
#ifndef PLINTH_PLINTH_H
#define PLINTH_PLINTH_H

#include "plinth/c/base.h"
#include "plinth/c/definitions.h"

/* NOLINTBEGIN: this is C. */
#ifdef __cplusplus
extern "C" {
#endif

typedef struct plinth_pool plinth_pool;
typedef struct plinth_snapshot plinth_snapshot;
typedef struct plinth_replay plinth_replay;
typedef struct plinth_level plinth_level;
typedef struct plinth_snapshot_base plinth_snapshot_base;
typedef struct plinth_ragdoll plinth_ragdoll;

/* The library ----------------------------------------------------------------------------------------------------- */

/* Such as "1.0.0". */
PLINTH_API const char* plinth_version(void);
/* Equal commands give equal bits under equal ids. */
PLINTH_API const char* plinth_simulation_id(void);
/* The PLINTH_DEFINITIONS that the library was built with. A later release has another, and is still compatible. */
PLINTH_API uint32_t plinth_definitions(void);
/* The place and cause of this thread's last failed library call. It lasts until the next one fails. */
PLINTH_API const char* plinth_last_error(void);
/* Such as "PLINTH_SHORT_BUFFER". Never null. */
PLINTH_API const char* plinth_status_name(plinth_status status);

/* An engine's memory, for the whole process; docs/engines.md has the rules. Both functions are called from any thread.
 * `allocate` returns null when memory has run out. Leave both null for the C++ heap. */
typedef struct plinth_allocator {
  void* (*allocate)(void* user, size_t size, size_t alignment);
  void (*deallocate)(void* user, void* block, size_t size, size_t alignment);
  void* user;
} plinth_allocator;
/* Fails once a world, shape or snapshot has been made. */
PLINTH_API plinth_status plinth_set_allocator(const plinth_allocator* allocator, size_t allocator_size);
/* What worlds, their snapshots and their shapes hold now. */
PLINTH_API size_t plinth_bytes_in_use(void);

/* An engine's profiler. Zones nest on each thread, `name` lasts as long as the library, and `end` gets what `begin`
 * returned. Leave both null to turn it off. */
typedef struct plinth_profiler {
  uint64_t (*begin)(void* user, const char* name);
  void (*end)(void* user, uint64_t zone);
  void* user;
} plinth_profiler;
/* Call it while no other thread is inside the library. */
PLINTH_API plinth_status plinth_set_profiler(const plinth_profiler* profiler, size_t profiler_size);

/* Threads that any number of worlds can share. `threads` includes the caller's; 0 is one for each core. */
PLINTH_API plinth_status plinth_pool_create(uint32_t threads, plinth_pool** pool);

/* An engine's job system, as a parallel for; docs/engines.md has the rules. */
typedef struct plinth_job_system {
  /* Calls `task` once for each index below `count`, on any threads, and returns when all are done. */
  void (*run)(void* user, size_t count, void (*task)(void* context, size_t index), void* context);
  void* user;
  /* In all, the caller's included. */
  uint32_t threads;
} plinth_job_system;
/* A pool with no threads of its own. `user` must last as long as the worlds that use it. */
PLINTH_API plinth_status plinth_pool_from_job_system(const plinth_job_system* jobs, size_t jobs_size,
                                                     plinth_pool** pool);
/* Worlds that use the pool keep it alive. */
PLINTH_API void plinth_pool_destroy(plinth_pool* pool);

/* Worlds ---------------------------------------------------------------------------------------------------------- */

/* Why a command was not applied. The strings last until the world's next batch. */
typedef struct plinth_refusal {
  /* Such as "add-shape"; empty when the opcode is unknown. */
  const char* op;
  /* Such as "geometry.radius"; empty when no one field is at fault. */
  const char* field;
  const char* reason;
  /* All of it in one line. */
  const char* message;
  /* The command's place in its batch, from 0. */
  uint32_t index;
} plinth_refusal;

typedef struct plinth_step_report {
  /* Contacts did not fit in `max_contacts`: bodies may pass through each other. */
  plinth_bool contacts_overflowed;
  /* Begins and stays past `max_events_per_step`. */
  uint32_t dropped_events;
  /* Text for a log, or empty. It lasts until the next step. */
  const char* warning;
} plinth_step_report;

typedef struct plinth_world_info {
  uint64_t step_count;
  /* Grows whenever a body or joint is added, removed, enabled, disabled or edited, or a static body moves. */
  uint64_t revision;
} plinth_world_info;

/* Null settings are the defaults, and a null pool is one thread for each core. */
PLINTH_API plinth_status plinth_world_create(const plinth_world_settings* settings, size_t settings_size,
                                             plinth_pool* pool, plinth_world** world);
PLINTH_API void plinth_world_destroy(plinth_world* world);

/* Applies a batch in order, at once. A refused command changes nothing and the rest still run. */
PLINTH_API plinth_status plinth_world_apply(plinth_world* world, const void* commands, size_t size);
/* Of the last batch. */
PLINTH_API plinth_status plinth_world_refusals(const plinth_world* world, const plinth_refusal** refusals,
                                               size_t* count);
/* Advances by 1 / hz seconds. `report` may be null. */
PLINTH_API plinth_status plinth_world_step(plinth_world* world, plinth_step_report* report, size_t report_size);

/* Of the simulation's state alone: equal for equal commands, on any platform and thread count. */
PLINTH_API plinth_status plinth_world_hash(const plinth_world* world, uint64_t* hash);
PLINTH_API plinth_status plinth_world_get_info(const plinth_world* world, plinth_world_info* info, size_t info_size);
PLINTH_API plinth_status plinth_world_get_settings(const plinth_world* world, plinth_world_settings* settings,
                                                   size_t settings_size);

/* Tables: borrowed arrays that last until the world next changes ----------------------------------------------------
 */

/* plinth/c/definitions.h has a function and a struct for each table: plinth_world_bodies, _characters, _footings,
 * _joints, _vehicles, _wheels, _events, _event_surfaces, _changed_rows and _teleported. In rows, ids and choices are
 * floats that hold whole numbers. */

/* Any of them by its PLINTH_TABLE_ value, for bindings. `count` is in words. */
PLINTH_API plinth_status plinth_world_table(const plinth_world* world, plinth_table table, const uint32_t** words,
                                            size_t* count);
/* The body row that has this id, or null. */
PLINTH_API plinth_status plinth_world_row(const plinth_world* world, uint32_t id, const plinth_body_row** row);
/* Copies as many body rows as fit. `count` is how many there are, also with PLINTH_SHORT_BUFFER. */
PLINTH_API plinth_status plinth_world_read_bodies(const plinth_world* world, plinth_body_row* rows, size_t capacity,
                                                  size_t* count);
/* For a plinth_set_character_state, here or on another machine. It holds no pointer, so it can be sent as it is.
 * When `id` is not a character, `found` is 0 and `state` has its defaults. */
PLINTH_API plinth_status plinth_world_character_state(const plinth_world* world, uint32_t id,
                                                      plinth_character_state* state, size_t state_size,
                                                      plinth_bool* found);

/* Queries: a null filter finds every body but sensors -------------------------------------------------------------- */

/* plinth/c/definitions.h has two functions for each query, such as plinth_queries_overlap_box and its _batch.
 *
 * One that takes `hits` writes the nearest that fit, nearest first. `count` is how many there are, also with
 * PLINTH_SHORT_BUFFER. `surfaces` may be null; otherwise it has the same capacity, and gets the surface of each hit.
 *
 * A batch runs on all threads. Without `counts`, each query needs one place in `hits`, whose `body` is 0 for a miss.
 * With it, each has `capacity / count` places, and a count that may be more. */

/* All zero for a miss. */
typedef struct plinth_ray_result {
  float hit;
  float body;
  plinth_vec3 point;
  plinth_vec3 normal;
  float distance;
} plinth_ray_result;

/* The live world, with every command applied so far. The world owns it. Null for a null world. */
PLINTH_API const plinth_queries* plinth_world_queries(const plinth_world* world);
/* The poses in a snapshot. Once the world changes or is destroyed, its queries give PLINTH_WRONG_STATE. */
PLINTH_API plinth_status plinth_world_rewind(const plinth_world* world, const plinth_snapshot* snapshot,
                                             plinth_queries** past);
PLINTH_API void plinth_queries_destroy(plinth_queries* past);

/* Any query by its PLINTH_QUERY_ value. `input` is the struct that its own function takes. */
PLINTH_API plinth_status plinth_queries_ask(const plinth_queries* queries, plinth_query query, const void* input,
                                            size_t input_size, const plinth_query_filter* filter, size_t filter_size,
                                            plinth_hit* hits, uint32_t* surfaces, size_t capacity, size_t* count);
/* Any batch, of `count` inputs of that size. `counts` may be null for a query that finds at most one hit. */
PLINTH_API plinth_status plinth_queries_ask_batch(const plinth_queries* queries, plinth_query query, const void* inputs,
                                                  size_t input_size, size_t count, const plinth_query_filter* filter,
                                                  size_t filter_size, plinth_hit* hits, uint32_t* surfaces,
                                                  size_t capacity, uint32_t* counts);
/* As plinth_queries_raycast_hit_batch, but faster, with results that are all floats. */
PLINTH_API plinth_status plinth_queries_raycast_batch(const plinth_queries* queries, const plinth_ray* rays,
                                                      size_t count, const plinth_query_filter* filter,
                                                      size_t filter_size, plinth_ray_result* results, size_t capacity);

/* Debug lines ----------------------------------------------------------------------------------------------------- */

enum { PLINTH_DEBUG_SHAPES_NONE, PLINTH_DEBUG_SHAPES_OUTLINES, PLINTH_DEBUG_SHAPES_BOUNDS };
enum { PLINTH_DEBUG_CONTACTS_NONE, PLINTH_DEBUG_CONTACTS_REPORTED, PLINTH_DEBUG_CONTACTS_ALL };

typedef struct plinth_debug_view {
  /* A PLINTH_DEBUG_SHAPES_ value. */
  uint32_t shapes;
  /* A PLINTH_DEBUG_CONTACTS_ value. */
  uint32_t contacts;
  plinth_bool joints;
  /* m across a contact's cross and along a joint's axes. */
  float marker_size;
} plinth_debug_view;

/* The outlines of shapes, and nothing else. */
static inline plinth_debug_view plinth_default_debug_view(void) {
  const plinth_debug_view view = {PLINTH_DEBUG_SHAPES_OUTLINES, PLINTH_DEBUG_CONTACTS_NONE, 0, 0.2f};
  return view;
}

typedef struct plinth_line_vertex {
  plinth_vec3 position;
  /* sRGB and alpha. */
  uint8_t color[4];
} plinth_line_vertex;

typedef struct plinth_line {
  plinth_line_vertex from, to;
} plinth_line;

/* A null view is the default one. The lines last until the next call for this world. */
PLINTH_API plinth_status plinth_world_debug_lines(plinth_world* world, const plinth_debug_view* view, size_t view_size,
                                                  const plinth_line** lines, size_t* count);
/* The same, with each body from 0 to 1 of the way through the last step. */
PLINTH_API plinth_status plinth_world_interpolated_debug_lines(plinth_world* world, const plinth_debug_view* view,
                                                               size_t view_size, float alpha, const plinth_line** lines,
                                                               size_t* count);

/* Snapshots ------------------------------------------------------------------------------------------------------- */

typedef struct plinth_snapshot_info {
  uint64_t step_count;
  /* 0 when it was saved under another simulation id: it restores whole, but exact replay is not promised. */
  plinth_bool exact;
} plinth_snapshot_info;

/* Cheap enough for every step. The snapshot may outlive the world. */
PLINTH_API plinth_status plinth_world_save(const plinth_world* world, plinth_snapshot** snapshot);
/* Takes on all of the snapshot but its capacities. PLINTH_BAD_INPUT if it does not fit. */
PLINTH_API plinth_status plinth_world_restore(plinth_world* world, const plinth_snapshot* snapshot);
PLINTH_API void plinth_snapshot_destroy(plinth_snapshot* snapshot);

/* Bytes that restore in another process and on another platform. They last as long as the snapshot. */
PLINTH_API plinth_status plinth_snapshot_to_bytes(const plinth_snapshot* snapshot, const uint8_t** bytes, size_t* size);
PLINTH_API plinth_status plinth_snapshot_from_bytes(const void* bytes, size_t size, plinth_snapshot** snapshot);
PLINTH_API plinth_status plinth_snapshot_get_info(const plinth_snapshot* snapshot, plinth_snapshot_info* info,
                                                  size_t info_size);
/* What to make a world with, to restore this into it. */
PLINTH_API plinth_status plinth_snapshot_get_settings(const plinth_snapshot* snapshot, plinth_world_settings* settings,
                                                      size_t settings_size);

/* Levels: built away from a world, on any thread, and then added to any number at little cost ---------------------- */

/* Where one copy of a level is in a world. */
typedef struct plinth_placement {
  /* Of the level's origin. */
  plinth_pose pose;
  /* Added to the id of each body and joint. */
  uint32_t id_offset;
} plinth_placement;

static inline plinth_placement plinth_default_placement(void) {
  const plinth_placement placement = {{{0, 0, 0}, {0, 0, 0, 1}}, 0};
  return placement;
}

typedef struct plinth_level_info {
  /* A hash of its shapes and commands: the same in every process, and after cooking. */
  uint64_t key;
  uint32_t body_count;
  /* Its highest body or joint id. Copies whose offsets are this far apart share no id. */
  uint32_t last_id;
  /* The bounds of its bodies as they start, in its own space. */
  plinth_vec3 min, max;
} plinth_level_info;

enum { PLINTH_NAMES_BODIES, PLINTH_NAMES_JOINTS, PLINTH_NAMES_LAYERS, PLINTH_NAMES_SURFACES };

typedef struct plinth_name {
  const char* text;
  /* An id in the level, a layer's bit or a surface. */
  uint32_t number;
} plinth_name;

/* From a batch that builds it in an empty world. Its shape ids never reach a world. */
PLINTH_API plinth_status plinth_level_create(const void* commands, size_t size, plinth_level** level);
/* From what `plinth cook` or plinth_level_cook wrote, under this simulation id. */
PLINTH_API plinth_status plinth_level_from_cooked(const void* bytes, size_t size, plinth_level** level);
/* The bytes last as long as the level. */
PLINTH_API plinth_status plinth_level_cook(const plinth_level* level, const uint8_t** bytes, size_t* size);
/* Worlds keep what they need of it. */
PLINTH_API void plinth_level_destroy(plinth_level* level);
PLINTH_API plinth_status plinth_level_get_info(const plinth_level* level, plinth_level_info* info, size_t info_size);
/* What its file called things of one kind, a PLINTH_NAMES_ value. They last as long as the level. */
PLINTH_API plinth_status plinth_level_names(const plinth_level* level, uint32_t kind, const plinth_name** names,
                                            size_t* count);

/* Adds all of a copy, or nothing. A null placement is the default one. */
PLINTH_API plinth_status plinth_world_add_level(plinth_world* world, const plinth_level* level,
                                                const plinth_placement* placement, size_t placement_size);
/* Removes the bodies that have that copy's ids, wherever they are now, with their joints. */
PLINTH_API plinth_status plinth_world_remove_level(plinth_world* world, const plinth_level* level, uint32_t id_offset);
/* Gives the shape of one of a level's bodies an id, to make more bodies with. A `body` of 0 is its first. */
PLINTH_API plinth_status plinth_world_add_level_shape(plinth_world* world, uint32_t id, const plinth_level* level,
                                                      uint32_t body);

/* Snapshots against a base: what both sides have, so that the bytes can leave it out ------------------------------- */

PLINTH_API plinth_status plinth_snapshot_base_from_snapshot(const plinth_snapshot* snapshot,
                                                            plinth_snapshot_base** base);
/* In any order. Each may be in the world at any placement, any number of times, or not at all. */
PLINTH_API plinth_status plinth_snapshot_base_from_levels(const plinth_level* const* levels, size_t count,
                                                          plinth_snapshot_base** base);
PLINTH_API void plinth_snapshot_base_destroy(plinth_snapshot_base* base);
/* Equal for bases that can read each other's bytes. */
PLINTH_API plinth_status plinth_snapshot_base_key(const plinth_snapshot_base* base, uint64_t* key);
/* The key of the base that these bytes need. */
PLINTH_API plinth_status plinth_snapshot_base_key_in(const void* bytes, size_t size, uint64_t* key);
/* The bytes last until the next call with this base. */
PLINTH_API plinth_status plinth_snapshot_to_bytes_against(const plinth_snapshot* snapshot, plinth_snapshot_base* base,
                                                          const uint8_t** bytes, size_t* size);
/* PLINTH_BAD_INPUT for bytes that were written against another base. */
PLINTH_API plinth_status plinth_snapshot_from_bytes_against(const void* bytes, size_t size,
                                                            const plinth_snapshot_base* base,
                                                            plinth_snapshot** snapshot);

/* Ragdolls: all of their state is in the bodies and joints of a world ---------------------------------------------- */

/* A skeleton as an animation has it at one moment. Where one is wanted, null is the rest pose at the origin. */
typedef struct plinth_skeleton_pose {
  /* The skeleton's space, in the world. */
  plinth_pose placement;
  /* Each bone in its parent's space. None: at rest. */
  const plinth_pose* bones;
  size_t count;
} plinth_skeleton_pose;

/* Fits capsules and joints to a skeleton. The two records are what plinth_write_skeleton and
 * plinth_write_ragdoll_settings wrote; no settings are the defaults. From each first id, it takes one for each part,
 * and one more body's. */
PLINTH_API plinth_status plinth_ragdoll_create(const void* skeleton, size_t skeleton_size, const void* settings,
                                               size_t settings_size, uint32_t first_body, uint32_t first_joint,
                                               plinth_ragdoll** ragdoll);
/* Another of the same build, without fitting it again. */
PLINTH_API plinth_status plinth_ragdoll_with_ids(const plinth_ragdoll* ragdoll, uint32_t first_body,
                                                 uint32_t first_joint, plinth_ragdoll** other);
/* Its bodies stay in any world that has them. */
PLINTH_API void plinth_ragdoll_destroy(plinth_ragdoll* ragdoll);
/* For each bone, the body that it has or is merged into, or 0. They last as long as the ragdoll. */
PLINTH_API plinth_status plinth_ragdoll_bodies(const plinth_ragdoll* ragdoll, const uint32_t** ids, size_t* count);
/* Each bone in its parent's space. They last as long as the ragdoll. */
PLINTH_API plinth_status plinth_ragdoll_rest_pose(const plinth_ragdoll* ragdoll, const plinth_pose** bones,
                                                  size_t* count);

/* Puts it in the world, limp. It moves as an animation that was at `before` that many seconds ago; with null, not. */
PLINTH_API plinth_status plinth_world_add_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll,
                                                  const plinth_skeleton_pose* pose, const plinth_skeleton_pose* before,
                                                  float seconds);
/* Teleports it, and gives it those same velocities. */
PLINTH_API plinth_status plinth_world_set_ragdoll_pose(plinth_world* world, const plinth_ragdoll* ragdoll,
                                                       const plinth_skeleton_pose* pose,
                                                       const plinth_skeleton_pose* before, float seconds);
/* Pulls it towards a pose until the next call. `drive` is what plinth_write_ragdoll_drive wrote, or none. */
PLINTH_API plinth_status plinth_world_drive_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll,
                                                    const plinth_skeleton_pose* pose, const void* drive,
                                                    size_t drive_size);
/* Ends that. It keeps the velocity that it has. */
PLINTH_API plinth_status plinth_world_make_ragdoll_limp(plinth_world* world, const plinth_ragdoll* ragdoll);
PLINTH_API plinth_status plinth_world_remove_ragdoll(plinth_world* world, const plinth_ragdoll* ragdoll);
/* Overwrites the rotation of each bone that has a body, and the first body's position, for a skeleton whose space is
 * at `placement`, or for null at the origin. Fill `bones` first, from the animation or the rest pose. */
PLINTH_API plinth_status plinth_world_read_ragdoll_pose(const plinth_world* world, const plinth_ragdoll* ragdoll,
                                                        const plinth_pose* placement, plinth_pose* bones, size_t count);

/* Recordings ------------------------------------------------------------------------------------------------------ */

/* Records the world from its present state on. */
PLINTH_API plinth_status plinth_world_start_recording(plinth_world* world);
PLINTH_API plinth_status plinth_world_stop_recording(plinth_world* world);
/* The bytes since the last call, to append to a file. They last until the next call. Call it once after stopping. */
PLINTH_API plinth_status plinth_world_take_recording(plinth_world* world, const uint8_t** bytes, size_t* size);

typedef struct plinth_replay_info {
  /* Steps in the whole recording. */
  uint64_t steps;
  /* The first step played whose hash was not the recorded one, when `diverged` is set. */
  uint64_t diverged_step;
  plinth_bool diverged;
  /* Lines for a log, or empty: that it is cut, damaged or of another simulation id. They last as long as the replay. */
  const char* warnings;
} plinth_replay_info;

/* Copies the bytes. A null pool is one thread for each core. */
PLINTH_API plinth_status plinth_replay_create(const void* bytes, size_t size, plinth_pool* pool,
                                              plinth_replay** replay);
PLINTH_API void plinth_replay_destroy(plinth_replay* replay);
/* Plays one step and checks its hash. At the end, `stepped` is 0. */
PLINTH_API plinth_status plinth_replay_step(plinth_replay* replay, plinth_bool* stepped);
/* Goes back or forth to the first moment at which the step count was `step`. */
PLINTH_API plinth_status plinth_replay_seek(plinth_replay* replay, uint64_t step);
PLINTH_API plinth_status plinth_replay_get_info(const plinth_replay* replay, plinth_replay_info* info,
                                                size_t info_size);
/* To read, query, draw and save; changing it gives PLINTH_WRONG_STATE. The replay owns it. Null for a null replay. */
PLINTH_API plinth_world* plinth_replay_world(plinth_replay* replay);

/* Trigonometry with the same bits on every platform, which the C library's has not --------------------------------- */

PLINTH_API float plinth_portable_sin(float angle);
PLINTH_API float plinth_portable_cos(float angle);
PLINTH_API float plinth_portable_atan2(float y, float x);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

/* The runner, the history and inspection. */
#include "plinth/c/core.h"

#endif
