/* Statuses, plain values, hits and the command buffer. Include "plinth/plinth.h" instead of this. */
#ifndef PLINTH_C_BASE_H
#define PLINTH_C_BASE_H
/* NOLINTBEGIN: this is C. */

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(PLINTH_EXPORT) && defined(_WIN32)
#define PLINTH_API __declspec(dllexport)
#elif defined(PLINTH_EXPORT)
#define PLINTH_API __attribute__((visibility("default")))
#else
#define PLINTH_API
#endif

typedef struct plinth_world plinth_world;
typedef struct plinth_queries plinth_queries;

typedef uint32_t plinth_status;
enum {
  PLINTH_OK = 0,
  PLINTH_NULL_POINTER = 1,
  /* A size or index that the call cannot take. */
  PLINTH_WRONG_SIZE = 2,
  /* The result does not fit. The call says how much room it needs. */
  PLINTH_SHORT_BUFFER = 3,
  /* Bad settings, a bad query or damaged bytes. Nothing changed. */
  PLINTH_BAD_INPUT = 4,
  /* Some commands of a batch were refused. The others were applied. */
  PLINTH_REFUSED = 5,
  /* The object cannot do this now. Nothing changed. */
  PLINTH_WRONG_STATE = 6,
  PLINTH_OUT_OF_MEMORY = 7,
  PLINTH_INTERNAL_ERROR = 8
};

/* 0 or 1. */
typedef uint32_t plinth_bool;

typedef struct plinth_vec3 {
  float x, y, z;
} plinth_vec3;

typedef struct plinth_quat {
  float x, y, z, w;
} plinth_quat;

typedef struct plinth_pose {
  plinth_vec3 position;
  plinth_quat rotation;
} plinth_pose;

typedef struct plinth_interval {
  float low, high;
} plinth_interval;

typedef struct plinth_hit {
  /* 0 for a miss. */
  uint32_t body;
  plinth_vec3 point;
  /* Unit, out of the body. */
  plinth_vec3 normal;
  /* Along a cast, or from an overlap's centre to `point`. */
  float distance;
  /* Index of a compound's child and of a mesh's triangle, else 0. */
  uint32_t child;
  uint32_t triangle;
  /* The cast began in the body, or the overlap's centre is in it. */
  plinth_bool started_inside;
} plinth_hit;

/* Gives an optional field a value: PLINTH_SET(body.mass, 10). */
#define PLINTH_SET(field, ...) ((void)((field).set = 1, (field).value = __VA_ARGS__))

/* A batch of commands, in memory that the caller owns. Set `size` to 0 to reuse it. */
typedef struct plinth_commands {
  void* data;
  size_t capacity;
  size_t size;
  /* After PLINTH_SHORT_BUFFER: the capacity that would have held the command. */
  size_t wanted;
} plinth_commands;

/* The rest serves the generated plinth_push_ functions. It writes past `size`, which moves only on success. */
typedef struct plinth_detail_writer {
  plinth_commands* commands;
  uint64_t end;
  plinth_status status;
} plinth_detail_writer;

static inline void plinth_detail_bytes(plinth_detail_writer* out, const void* data, uint64_t size) {
  if (size == 0) return;
  if (data == NULL) {
    out->status = PLINTH_NULL_POINTER;
  } else if (out->end + size <= out->commands->capacity) {
    memcpy((char*)out->commands->data + out->end, data, (size_t)size);
  }
  out->end += size;
}

static inline void plinth_detail_word(plinth_detail_writer* out, uint32_t word) { plinth_detail_bytes(out, &word, 4); }

/* Leaves room for a record's length, and returns where its fields start. */
static inline uint64_t plinth_detail_open(plinth_detail_writer* out) { return out->end += 4; }

static inline void plinth_detail_close(plinth_detail_writer* out, uint64_t start) {
  const uint32_t length = (uint32_t)(out->end - start);
  if (length != out->end - start) out->status = PLINTH_WRONG_SIZE;
  if (out->end <= out->commands->capacity) memcpy((char*)out->commands->data + start - 4, &length, 4);
}

static inline plinth_status plinth_detail_begin(plinth_detail_writer* out, plinth_commands* commands,
                                                const void* command) {
  if (commands == NULL || command == NULL) return PLINTH_NULL_POINTER;
  if (commands->data == NULL && commands->capacity != 0) return PLINTH_NULL_POINTER;
  if (commands->size > commands->capacity) return PLINTH_WRONG_SIZE;
  out->commands = commands;
  out->end = commands->size;
  out->status = PLINTH_OK;
  return PLINTH_OK;
}

static inline plinth_status plinth_detail_commit(plinth_detail_writer* out) {
  if (out->status != PLINTH_OK) return out->status;
  if (out->end > out->commands->capacity) {
    out->commands->wanted = (size_t)out->end;
    return PLINTH_SHORT_BUFFER;
  }
  out->commands->size = (size_t)out->end;
  return PLINTH_OK;
}

/* NOLINTEND */
#endif
