/* What the generated functions of core.h and its neighbours are made of. Programs call those, not these.
 *
 * Such a function is inline. It writes its arguments in wire form, and reads its result from it, so that its structs
 * can grow from one release to the next. Text and lists in a result last until this thread next calls that function. */
#ifndef PLINTH_C_CALLS_H
#define PLINTH_C_CALLS_H
/* NOLINTBEGIN: this is C. */

#include <stdlib.h>

#include "plinth/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct plinth_reply {
  /* The result in wire form. */
  const void* bytes;
  size_t size;
  /* Or a new handle, and the function that destroys it. */
  void* handle;
  void (*destroy)(void* handle);
} plinth_reply;

/* Calls a function by its code, with up to two handles. The bytes of the reply last until this thread's next call with
 * the same `slot`, which is any number. docs/formats.md has the wire form, for bindings to other languages. */
PLINTH_API plinth_status plinth_call(uint32_t function, void* first, void* second, const void* arguments, size_t size,
                                     uint32_t slot, plinth_reply* reply);
/* Zeroed memory that lasts as long as the reply in that slot, or null. */
PLINTH_API void* plinth_call_memory(uint32_t slot, size_t size);
/* Destroys any handle that plinth_call made but those that plinth.h has a function for. */
PLINTH_API void plinth_object_destroy(void* object);
/* Sets plinth_last_error to "`name`: `reason`", and returns `status`. */
PLINTH_API plinth_status plinth_call_fail(plinth_status status, const char* name, const char* reason);

#ifdef __cplusplus
}
#endif

typedef struct plinth_bytes {
  const void* data;
  size_t size;
} plinth_bytes;

/* One call. Its arguments are written on the stack, and then again on the heap if they did not fit. */
typedef struct plinth_detail_call {
  plinth_commands buffer;
  plinth_detail_writer writer;
  uint32_t room[128];
  plinth_reply reply;
  /* What is left to read of the reply, or of the record being read. Past its end, all reads as zero. */
  const char *at, *end;
  uint32_t slot;
  plinth_status status;
} plinth_detail_call;

static inline plinth_detail_writer* plinth_detail_start(plinth_detail_call* call) {
  call->buffer.data = call->room;
  call->buffer.capacity = sizeof call->room;
  call->writer.commands = &call->buffer;
  call->writer.end = 0;
  call->writer.status = PLINTH_OK;
  return &call->writer;
}

/* Whether the arguments must be written again, into the room that this has made. */
static inline int plinth_detail_again(plinth_detail_call* call) {
  void* room;
  if (call->writer.status != PLINTH_OK || call->writer.end <= call->buffer.capacity) return 0;
  room = call->writer.end == (size_t)call->writer.end ? malloc((size_t)call->writer.end) : NULL;
  if (room == NULL) {
    call->writer.status = PLINTH_OUT_OF_MEMORY;
    return 0;
  }
  call->buffer.data = room;
  call->buffer.capacity = (size_t)call->writer.end;
  call->writer.end = 0;
  return 1;
}

static inline plinth_status plinth_detail_send(plinth_detail_call* call, uint32_t function, uint32_t slot,
                                               const void* first, const void* second) {
  const plinth_status written = call->writer.status;
  const char* reason = written == PLINTH_NULL_POINTER ? "a list has items and a null pointer" : "are too large";
  call->slot = slot;
  call->status = written != PLINTH_OK ? plinth_call_fail(written, "arguments", reason)
                                      : plinth_call(function, (void*)first, (void*)second, call->buffer.data,
                                                    (size_t)call->writer.end, slot, &call->reply);
  if (call->buffer.data != call->room) free(call->buffer.data);
  call->at = call->end = "";
  if (call->status == PLINTH_OK && call->reply.size != 0) {
    call->at = (const char*)call->reply.bytes;
    call->end = call->at + call->reply.size;
  }
  return call->status;
}

static inline plinth_status plinth_detail_null(const char* name) {
  return plinth_call_fail(PLINTH_NULL_POINTER, name, "is null");
}

static inline void plinth_detail_blob(plinth_detail_writer* out, const void* data, size_t size) {
  const uint32_t zero = 0;
  if (size != (uint32_t)size) out->status = PLINTH_WRONG_SIZE;
  plinth_detail_word(out, (uint32_t)size);
  plinth_detail_bytes(out, data, size);
  plinth_detail_bytes(out, &zero, 4 - size % 4);
}

/* Null is empty. */
static inline void plinth_detail_text(plinth_detail_writer* out, const char* text) {
  plinth_detail_blob(out, text, text == NULL ? 0 : strlen(text));
}

/* Lends the next bytes of the reply, or gives null. */
static inline const void* plinth_detail_take(plinth_detail_call* in, size_t size) {
  const char* first = in->at;
  if (size == 0 || size > (size_t)(in->end - in->at)) return NULL;
  in->at += size;
  return first;
}

static inline void plinth_detail_get(plinth_detail_call* in, void* value, size_t size) {
  const void* bytes = plinth_detail_take(in, size);
  if (bytes != NULL) memcpy(value, bytes, size);
  if (bytes == NULL) memset(value, 0, size);
}

static inline uint32_t plinth_detail_get_word(plinth_detail_call* in) {
  uint32_t word;
  plinth_detail_get(in, &word, sizeof word);
  return word;
}

static inline plinth_bytes plinth_detail_get_blob(plinth_detail_call* in) {
  plinth_bytes bytes;
  bytes.size = plinth_detail_get_word(in);
  bytes.data = plinth_detail_take(in, bytes.size + 4 - bytes.size % 4);
  if (bytes.data == NULL) bytes.data = "";
  return bytes;
}

/* Room for a list whose items are not as they are on the wire. Without it, `count` becomes 0 and the call fails. */
static inline void* plinth_detail_items(plinth_detail_call* in, uint32_t* count, size_t item_size) {
  void* items = *count == 0 ? NULL : plinth_call_memory(in->slot, *count * item_size);
  if (items == NULL && *count != 0) {
    in->status = PLINTH_OUT_OF_MEMORY;
    in->at = in->end;
    *count = 0;
  }
  return items;
}

/* Limits reading to a record's fields. plinth_detail_leave takes what this returns, and skips the fields not read. */
static inline const char* plinth_detail_enter(plinth_detail_call* in) {
  const char* outer = in->end;
  const uint32_t size = plinth_detail_get_word(in);
  in->end = in->at + size;
  return outer;
}

static inline void plinth_detail_leave(plinth_detail_call* in, const char* outer) {
  in->at = in->end;
  in->end = outer;
}

/* NOLINTEND */
#endif
