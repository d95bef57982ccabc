/* Scripts, played a step at a time.
 * Generated from the tables in src/capi/functions; do not edit.
 * Text and lists in a result last until this thread next calls that same function. */
/* clang-format off */
#ifndef PLINTH_C_SCRIPTS_H
#define PLINTH_C_SCRIPTS_H
/* NOLINTBEGIN: this is C. */

#include "plinth/c/assets.h"

/* The meshes and levels that a script names, to be fetched before it plays. */
static inline plinth_status plinth_files_needed_by_script(const plinth_files* files, const char* file, const char* const** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 300, 300, files, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const char* const* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* How a script is played. */
typedef struct plinth_play_options {
  /* In all. 0: one for each core. It never changes a result. */
  uint32_t threads;
  /* A refused op is a notice, and not an error. */
  plinth_bool keep_going;
  /* The notice of a `read` op has the state line of its moment. */
  plinth_bool state_lines;
} plinth_play_options;

static inline plinth_play_options plinth_default_play_options(void) {
  plinth_play_options value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_play_options(plinth_detail_writer* out, const plinth_play_options* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->threads, sizeof in->threads);
  plinth_detail_word(out, in->keep_going != 0);
  plinth_detail_word(out, in->state_lines != 0);
  plinth_detail_close(out, start);
}

typedef struct plinth_script plinth_script;
static inline void plinth_script_destroy(plinth_script* script) { plinth_object_destroy(script); }

/* Opens a script, a model or a cooked level. It checks the form of every op and runs none. `options` may be null. */
static inline plinth_status plinth_script_load(const plinth_files* files, const char* file, const plinth_play_options* options, plinth_script** result) {
  const plinth_play_options default_options = plinth_default_play_options();
  if (options == NULL) options = &default_options;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, file);
    plinth_detail_play_options(out, &*options);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 301, 301, files, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_script*)call.reply.handle;
  return call.status;
}

/* Runs the ops that come before the next step. False once the script has ended. */
static inline plinth_status plinth_script_run_to_step(plinth_script* script, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 302, 302, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Runs those ops and takes one step. Past the end of the script, the world just goes on. */
static inline plinth_status plinth_script_step(plinth_script* script, plinth_step_report* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 303, 303, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_step_report(in, &(*result));
  return call.status;
}

typedef uint32_t plinth_notice_type;
enum {
  PLINTH_NOTICE_TYPE_WARNING = 0,
  PLINTH_NOTICE_TYPE_QUERY = 1,
  PLINTH_NOTICE_TYPE_READ = 2,
  PLINTH_NOTICE_TYPE_REFUSAL = 3
};

/* What a query op found. */
typedef struct plinth_script_hit {
  /* The body or character. */
  uint32_t body;
  /* On its surface. (m) */
  plinth_vec3 point;
  /* Unit, out of the body and towards the query. */
  plinth_vec3 normal;
  /* Along a cast, or from an overlap's centre to `point`. (m) */
  float distance;
  /* Index into a compound's `children`, else 0. */
  uint32_t child;
  /* Index of a mesh's triangle, else 0. */
  uint32_t triangle;
  /* The cast began in the body, or the overlap's centre is in it. */
  plinth_bool started_inside;
  /* The game's own number for what `point` is made of. */
  uint32_t surface;
} plinth_script_hit;

static inline plinth_script_hit plinth_default_script_hit(void) {
  plinth_script_hit value;
  memset(&value, 0, sizeof value);
  return value;
}

/* One thing that a playing script has to say. */
typedef struct plinth_script_notice {
  /* What it tells of. */
  plinth_notice_type type;
  /* The message of a warning or refusal, a query's op, or a read's state line. */
  const char* text;
  /* Of a refused op. */
  uint32_t index;
  /* A query's answer. */
  struct { const plinth_script_hit* items; uint32_t count; } hits;
} plinth_script_notice;

static inline plinth_script_notice plinth_default_script_notice(void) {
  plinth_script_notice value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_script_hit(plinth_detail_call* in, plinth_script_hit* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->body, sizeof to->body);
  plinth_detail_get(in, &to->point, sizeof to->point);
  plinth_detail_get(in, &to->normal, sizeof to->normal);
  plinth_detail_get(in, &to->distance, sizeof to->distance);
  plinth_detail_get(in, &to->child, sizeof to->child);
  plinth_detail_get(in, &to->triangle, sizeof to->triangle);
  plinth_detail_get(in, &to->started_inside, sizeof to->started_inside);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_script_notice(plinth_detail_call* in, plinth_script_notice* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->type, sizeof to->type);
  to->text = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_get(in, &to->index, sizeof to->index);
  to->hits.count = plinth_detail_get_word(in);
  {
    plinth_script_hit* items = (plinth_script_hit*)plinth_detail_items(in, &to->hits.count, sizeof *items);
    for (uint32_t i = 0; i < to->hits.count; ++i) plinth_detail_read_script_hit(in, &items[i]);
    to->hits.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* Those of the last call that loaded, ran or stepped it, even if that call failed. */
static inline plinth_status plinth_script_notices(const plinth_script* script, const plinth_script_notice** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 304, 304, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_script_notice* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_script_notice* items = (plinth_script_notice*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_script_notice(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

typedef struct plinth_script_state plinth_script_state;
static inline void plinth_script_state_destroy(plinth_script_state* script_state) { plinth_object_destroy(script_state); }

/* Its world, place, named saves and entities. */
static inline plinth_status plinth_script_save(const plinth_script* script, plinth_script_state** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 305, 305, script, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_script_state*)call.reply.handle;
  return call.status;
}

/* Takes a state that this script saved. */
static inline plinth_status plinth_script_restore(plinth_script* script, const plinth_script_state* state) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 306, 306, script, state);
}

/* A handle to its world, to destroy. Commands of your own may go in between steps. */
static inline plinth_status plinth_script_world(plinth_script* script, plinth_world** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 307, 307, script, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_world*)call.reply.handle;
  return call.status;
}

/* Whether the file has an `entities` section. */
static inline plinth_status plinth_script_has_entities(const plinth_script* script, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 308, 308, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* A handle to those entities, to destroy. Step, save and restore through the script. */
static inline plinth_status plinth_script_physics(plinth_script* script, plinth_physics** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 309, 309, script, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_physics*)call.reply.handle;
  return call.status;
}

/* Turn it off to give the input yourself: `input` ops are then skipped. */
static inline plinth_status plinth_script_set_scripted_input(plinth_script* script, plinth_bool enabled) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_word(out, enabled != 0);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 310, 310, script, NULL);
}

/* The entity or glTF node that a body came from, or empty. */
static inline plinth_status plinth_script_name_of(const plinth_script* script, uint32_t id, const char** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 311, 311, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  (*result) = (const char*)plinth_detail_get_blob(in).data;
  return call.status;
}

/* The material that each `surface` number stands for, in the files read so far. */
static inline plinth_status plinth_script_surfaces(const plinth_script* script, const char* const** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 312, 312, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const char* const* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* The sum of its `step` ops. */
static inline plinth_status plinth_script_total_steps(const plinth_script* script, uint64_t* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 313, 313, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* The file itself, and the meshes and levels read so far. */
static inline plinth_status plinth_script_files(const plinth_script* script, const char* const** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 314, 314, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const char* const* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    const char** items = (const char**)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) items[i] = (const char*)plinth_detail_get_blob(in).data;
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* The present state, as the line of JSON that `plinth run --json` prints. */
static inline plinth_status plinth_script_state_line(const plinth_script* script, const char** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 315, 315, script, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  (*result) = (const char*)plinth_detail_get_blob(in).data;
  return call.status;
}

/* NOLINTEND */
#endif
