/* The runner, the history and inspection.
 * Generated from the tables in src/capi/functions; do not edit.
 * Text and lists in a result last until this thread next calls that same function. */
/* clang-format off */
#include "plinth/plinth.h"

#ifndef PLINTH_C_CORE_H
#define PLINTH_C_CORE_H
/* NOLINTBEGIN: this is C. */

#include "plinth/c/calls.h"

/* Every body and character, static and disabled ones too, ascending. */
static inline plinth_status plinth_world_body_ids(const plinth_world* world, const uint32_t** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 1, 1, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const uint32_t* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const uint32_t*)plinth_detail_take(in, list.count * sizeof(uint32_t));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* A box along the axes. */
typedef struct plinth_bounds {
  /* Its lowest corner. */
  plinth_vec3 min;
  /* Its highest corner. */
  plinth_vec3 max;
} plinth_bounds;

static inline plinth_bounds plinth_default_bounds(void) {
  plinth_bounds value;
  memset(&value, 0, sizeof value);
  return value;
}

/* A body or character as it is now. */
typedef struct plinth_body_info {
  /* With its pose and velocities. `shape` is 0. A character is kinematic. */
  plinth_add_body body;
  /* A character's settings; absent for a rigid body. */
  struct { plinth_bool set; plinth_add_character value; } character;
  /* What a character was last asked for. (m/s) */
  plinth_vec3 walk_velocity;
  /* Also when it comes from the shape; 0 unless dynamic or a character. (kg) */
  float mass;
  /* In world space. */
  plinth_bounds bounds;
  /* It is in the simulation. */
  plinth_bool enabled;
  /* It is being simulated. */
  plinth_bool awake;
} plinth_body_info;

static inline plinth_body_info plinth_default_body_info(void) {
  plinth_body_info value;
  memset(&value, 0, sizeof value);
  value.body = plinth_default_add_body();
  value.bounds = plinth_default_bounds();
  value.enabled = 1;
  return value;
}

static inline void plinth_detail_read_add_body(plinth_detail_call* in, plinth_add_body* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->id, sizeof to->id);
  plinth_detail_get(in, &to->shape, sizeof to->shape);
  plinth_detail_get(in, &to->type, sizeof to->type);
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->rotation, sizeof to->rotation);
  plinth_detail_get(in, &to->linear_velocity, sizeof to->linear_velocity);
  plinth_detail_get(in, &to->angular_velocity, sizeof to->angular_velocity);
  if ((to->mass.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->mass.value, sizeof to->mass.value); }
  if ((to->center_of_mass.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->center_of_mass.value, sizeof to->center_of_mass.value); }
  if ((to->inertia.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->inertia.value, sizeof to->inertia.value); }
  plinth_detail_get(in, &to->inertia_rotation, sizeof to->inertia_rotation);
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface_velocity, sizeof to->surface_velocity);
  plinth_detail_get(in, &to->linear_damping, sizeof to->linear_damping);
  plinth_detail_get(in, &to->angular_damping, sizeof to->angular_damping);
  plinth_detail_get(in, &to->gravity_scale, sizeof to->gravity_scale);
  plinth_detail_get(in, &to->fixed_rotation, sizeof to->fixed_rotation);
  plinth_detail_get(in, &to->fixed_position, sizeof to->fixed_position);
  plinth_detail_get(in, &to->continuous, sizeof to->continuous);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->can_sleep, sizeof to->can_sleep);
  plinth_detail_get(in, &to->layer, sizeof to->layer);
  plinth_detail_get(in, &to->mask, sizeof to->mask);
  plinth_detail_get(in, &to->report_contacts, sizeof to->report_contacts);
  plinth_detail_get(in, &to->report_stay, sizeof to->report_stay);
  plinth_detail_get(in, &to->attached_to, sizeof to->attached_to);
  plinth_detail_get(in, &to->rolling_resistance, sizeof to->rolling_resistance);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_get(in, &to->one_way, sizeof to->one_way);
  to->locked_axes.count = plinth_detail_get_word(in);
  to->locked_axes.items = (const plinth_axis*)plinth_detail_take(in, to->locked_axes.count * sizeof(plinth_axis));
  plinth_detail_get(in, &to->fluid_density, sizeof to->fluid_density);
  plinth_detail_get(in, &to->fluid_drag, sizeof to->fluid_drag);
  plinth_detail_get(in, &to->fluid_velocity, sizeof to->fluid_velocity);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_add_character(plinth_detail_call* in, plinth_add_character* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->id, sizeof to->id);
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  plinth_detail_get(in, &to->step_height, sizeof to->step_height);
  plinth_detail_get(in, &to->snap_down, sizeof to->snap_down);
  plinth_detail_get(in, &to->max_slope, sizeof to->max_slope);
  plinth_detail_get(in, &to->mass, sizeof to->mass);
  plinth_detail_get(in, &to->push_force, sizeof to->push_force);
  plinth_detail_get(in, &to->gravity_scale, sizeof to->gravity_scale);
  plinth_detail_get(in, &to->layer, sizeof to->layer);
  plinth_detail_get(in, &to->mask, sizeof to->mask);
  plinth_detail_get(in, &to->report_contacts, sizeof to->report_contacts);
  plinth_detail_get(in, &to->report_stay, sizeof to->report_stay);
  plinth_detail_get(in, &to->yields, sizeof to->yields);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_bounds(plinth_detail_call* in, plinth_bounds* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->min, sizeof to->min);
  plinth_detail_get(in, &to->max, sizeof to->max);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_body_info(plinth_detail_call* in, plinth_body_info* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_read_add_body(in, &to->body);
  if ((to->character.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_add_character(in, &to->character.value); }
  plinth_detail_get(in, &to->walk_velocity, sizeof to->walk_velocity);
  plinth_detail_get(in, &to->mass, sizeof to->mass);
  plinth_detail_read_bounds(in, &to->bounds);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->awake, sizeof to->awake);
  plinth_detail_leave(in, outer);
}

/* A body or character, if there is one. */
static inline plinth_status plinth_world_inspect(const plinth_world* world, uint32_t id, plinth_body_info* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 2, 2, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_body_info(in, &(*result));
  return call.status;
}

/* A joint as it is now. */
typedef struct plinth_joint_info {
  /* With `connected_anchor` filled in. */
  plinth_add_joint joint;
  /* In world space. X is the axis of a hinge, slider or cone-twist. */
  plinth_pose frame;
  /* The same, on the other side. */
  plinth_pose connected_frame;
} plinth_joint_info;

static inline plinth_joint_info plinth_default_joint_info(void) {
  plinth_joint_info value;
  memset(&value, 0, sizeof value);
  value.joint = plinth_default_add_joint();
  value.frame.rotation.w = 1;
  value.connected_frame.rotation.w = 1;
  return value;
}

static inline void plinth_detail_read_joint_axis(plinth_detail_call* in, plinth_joint_axis* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->axis, sizeof to->axis);
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  plinth_detail_get(in, &to->stiffness, sizeof to->stiffness);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->max_drive_force, sizeof to->max_drive_force);
  plinth_detail_get(in, &to->drive_position, sizeof to->drive_position);
  plinth_detail_get(in, &to->drive_speed, sizeof to->drive_speed);
  plinth_detail_get(in, &to->drive_stiffness, sizeof to->drive_stiffness);
  plinth_detail_get(in, &to->drive_damping, sizeof to->drive_damping);
  plinth_detail_get(in, &to->drive_acceleration, sizeof to->drive_acceleration);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_joint_target(plinth_detail_call* in, plinth_joint_target* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->rotation, sizeof to->rotation);
  plinth_detail_get(in, &to->frequency, sizeof to->frequency);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->max_torque, sizeof to->max_torque);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_add_joint(plinth_detail_call* in, plinth_add_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->id, sizeof to->id);
  plinth_detail_get(in, &to->type, sizeof to->type);
  plinth_detail_get(in, &to->body, sizeof to->body);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->axis, sizeof to->axis);
  if ((to->connected_anchor.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->connected_anchor.value, sizeof to->connected_anchor.value); }
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  plinth_detail_get(in, &to->swing_limit, sizeof to->swing_limit);
  plinth_detail_get(in, &to->frequency, sizeof to->frequency);
  plinth_detail_get(in, &to->stiffness, sizeof to->stiffness);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->motor_speed, sizeof to->motor_speed);
  plinth_detail_get(in, &to->max_motor_force, sizeof to->max_motor_force);
  if ((to->motor_position.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->motor_position.value, sizeof to->motor_position.value); }
  plinth_detail_get(in, &to->frame, sizeof to->frame);
  if ((to->connected_frame.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->connected_frame.value, sizeof to->connected_frame.value); }
  to->axes.count = plinth_detail_get_word(in);
  {
    plinth_joint_axis* items = (plinth_joint_axis*)plinth_detail_items(in, &to->axes.count, sizeof *items);
    for (uint32_t i = 0; i < to->axes.count; ++i) plinth_detail_read_joint_axis(in, &items[i]);
    to->axes.items = items;
  }
  plinth_detail_get(in, &to->round_swing, sizeof to->round_swing);
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  if ((to->break_torque.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_torque.value, sizeof to->break_torque.value); }
  if ((to->target.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_joint_target(in, &to->target.value); }
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_joint_info(plinth_detail_call* in, plinth_joint_info* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_read_add_joint(in, &to->joint);
  plinth_detail_get(in, &to->frame, sizeof to->frame);
  plinth_detail_get(in, &to->connected_frame, sizeof to->connected_frame);
  plinth_detail_leave(in, outer);
}

/* A joint, if there is one. */
static inline plinth_status plinth_world_inspect_joint(const plinth_world* world, uint32_t id, plinth_joint_info* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 3, 3, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_joint_info(in, &(*result));
  return call.status;
}

static inline void plinth_detail_read_wheel(plinth_detail_call* in, plinth_wheel* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  if ((to->width.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->width.value, sizeof to->width.value); }
  plinth_detail_get(in, &to->mass, sizeof to->mass);
  plinth_detail_get(in, &to->travel, sizeof to->travel);
  plinth_detail_get(in, &to->frequency, sizeof to->frequency);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->max_steer, sizeof to->max_steer);
  plinth_detail_get(in, &to->driven, sizeof to->driven);
  plinth_detail_get(in, &to->max_brake_torque, sizeof to->max_brake_torque);
  plinth_detail_get(in, &to->max_hand_brake_torque, sizeof to->max_hand_brake_torque);
  plinth_detail_get(in, &to->grip, sizeof to->grip);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_engine(plinth_detail_call* in, plinth_engine* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->max_torque, sizeof to->max_torque);
  to->torque_curve.count = plinth_detail_get_word(in);
  to->torque_curve.items = (const float*)plinth_detail_take(in, to->torque_curve.count * sizeof(float));
  plinth_detail_get(in, &to->idle_speed, sizeof to->idle_speed);
  plinth_detail_get(in, &to->max_speed, sizeof to->max_speed);
  to->gears.count = plinth_detail_get_word(in);
  to->gears.items = (const float*)plinth_detail_take(in, to->gears.count * sizeof(float));
  plinth_detail_get(in, &to->reverse_gear, sizeof to->reverse_gear);
  plinth_detail_get(in, &to->final_drive, sizeof to->final_drive);
  plinth_detail_get(in, &to->automatic, sizeof to->automatic);
  plinth_detail_get(in, &to->shift_seconds, sizeof to->shift_seconds);
  plinth_detail_get(in, &to->engine_braking, sizeof to->engine_braking);
  plinth_detail_get(in, &to->limited_slip, sizeof to->limited_slip);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_add_vehicle(plinth_detail_call* in, plinth_add_vehicle* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->id, sizeof to->id);
  to->wheels.count = plinth_detail_get_word(in);
  {
    plinth_wheel* items = (plinth_wheel*)plinth_detail_items(in, &to->wheels.count, sizeof *items);
    for (uint32_t i = 0; i < to->wheels.count; ++i) plinth_detail_read_wheel(in, &items[i]);
    to->wheels.items = items;
  }
  if ((to->max_drive_torque.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->max_drive_torque.value, sizeof to->max_drive_torque.value); }
  if ((to->engine.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_engine(in, &to->engine.value); }
  plinth_detail_get(in, &to->anti_roll, sizeof to->anti_roll);
  if ((to->traction_control.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->traction_control.value, sizeof to->traction_control.value); }
  plinth_detail_leave(in, outer);
}

/* The vehicle with this chassis, if there is one. */
static inline plinth_status plinth_world_inspect_vehicle(const plinth_world* world, uint32_t id, plinth_add_vehicle* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 4, 4, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_add_vehicle(in, &(*result));
  return call.status;
}

/* A shape as the solver built it. */
typedef struct plinth_shape_info {
  /* A hash of its content: the same in every world and process. */
  const char* key;
  /* Its shape ids are 0; `parts` stands in for them. */
  plinth_geometry geometry;
  /* On each axis. */
  plinth_vec3 scale;
  /* Indices into the same list: a compound's children in order, or the shape that an instance shares. */
  struct { const uint32_t* items; uint32_t count; } parts;
  /* In its own space, scale included. */
  plinth_bounds bounds;
} plinth_shape_info;

static inline plinth_shape_info plinth_default_shape_info(void) {
  plinth_shape_info value;
  memset(&value, 0, sizeof value);
  value.bounds = plinth_default_bounds();
  return value;
}

static inline void plinth_detail_read_box(plinth_detail_call* in, plinth_box* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->half_extents, sizeof to->half_extents);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_sphere(plinth_detail_call* in, plinth_sphere* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_capsule(plinth_detail_call* in, plinth_capsule* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_cylinder(plinth_detail_call* in, plinth_cylinder* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_tapered_capsule(plinth_detail_call* in, plinth_tapered_capsule* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->top_radius, sizeof to->top_radius);
  plinth_detail_get(in, &to->bottom_radius, sizeof to->bottom_radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_tapered_cylinder(plinth_detail_call* in, plinth_tapered_cylinder* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->top_radius, sizeof to->top_radius);
  plinth_detail_get(in, &to->bottom_radius, sizeof to->bottom_radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_plane(plinth_detail_call* in, plinth_plane* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->half_extent, sizeof to->half_extent);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_hull(plinth_detail_call* in, plinth_hull* to) {
  const char* outer = plinth_detail_enter(in);
  to->vertices.count = plinth_detail_get_word(in);
  to->vertices.items = (const plinth_vec3*)plinth_detail_take(in, to->vertices.count * sizeof(plinth_vec3));
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_mesh(plinth_detail_call* in, plinth_mesh* to) {
  const char* outer = plinth_detail_enter(in);
  to->vertices.count = plinth_detail_get_word(in);
  to->vertices.items = (const plinth_vec3*)plinth_detail_take(in, to->vertices.count * sizeof(plinth_vec3));
  to->indices.count = plinth_detail_get_word(in);
  to->indices.items = (const uint32_t*)plinth_detail_take(in, to->indices.count * sizeof(uint32_t));
  to->surfaces.count = plinth_detail_get_word(in);
  to->surfaces.items = (const uint32_t*)plinth_detail_take(in, to->surfaces.count * sizeof(uint32_t));
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_height_field(plinth_detail_call* in, plinth_height_field* to) {
  const char* outer = plinth_detail_enter(in);
  to->heights.count = plinth_detail_get_word(in);
  to->heights.items = (const float*)plinth_detail_take(in, to->heights.count * sizeof(float));
  plinth_detail_get(in, &to->columns, sizeof to->columns);
  plinth_detail_get(in, &to->spacing, sizeof to->spacing);
  to->surfaces.count = plinth_detail_get_word(in);
  to->surfaces.items = (const uint32_t*)plinth_detail_take(in, to->surfaces.count * sizeof(uint32_t));
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_material(plinth_detail_call* in, plinth_material* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_child(plinth_detail_call* in, plinth_child* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->shape, sizeof to->shape);
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->rotation, sizeof to->rotation);
  if ((to->material.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_material(in, &to->material.value); }
  if ((to->layer.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->layer.value, sizeof to->layer.value); }
  if ((to->mask.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->mask.value, sizeof to->mask.value); }
  if ((to->surface.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->surface.value, sizeof to->surface.value); }
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_compound(plinth_detail_call* in, plinth_compound* to) {
  const char* outer = plinth_detail_enter(in);
  to->children.count = plinth_detail_get_word(in);
  {
    plinth_child* items = (plinth_child*)plinth_detail_items(in, &to->children.count, sizeof *items);
    for (uint32_t i = 0; i < to->children.count; ++i) plinth_detail_read_child(in, &items[i]);
    to->children.items = items;
  }
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_instance(plinth_detail_call* in, plinth_instance* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->shape, sizeof to->shape);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_empty(plinth_detail_call* in, plinth_empty* to) {
  const char* outer = plinth_detail_enter(in);
  (void)to;
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_geometry(plinth_detail_call* in, plinth_geometry* to) {
  switch (to->type = plinth_detail_get_word(in)) {
    case PLINTH_GEOMETRY_BOX: plinth_detail_read_box(in, &to->as.box); break;
    case PLINTH_GEOMETRY_SPHERE: plinth_detail_read_sphere(in, &to->as.sphere); break;
    case PLINTH_GEOMETRY_CAPSULE: plinth_detail_read_capsule(in, &to->as.capsule); break;
    case PLINTH_GEOMETRY_CYLINDER: plinth_detail_read_cylinder(in, &to->as.cylinder); break;
    case PLINTH_GEOMETRY_TAPERED_CAPSULE: plinth_detail_read_tapered_capsule(in, &to->as.tapered_capsule); break;
    case PLINTH_GEOMETRY_TAPERED_CYLINDER: plinth_detail_read_tapered_cylinder(in, &to->as.tapered_cylinder); break;
    case PLINTH_GEOMETRY_PLANE: plinth_detail_read_plane(in, &to->as.plane); break;
    case PLINTH_GEOMETRY_HULL: plinth_detail_read_hull(in, &to->as.hull); break;
    case PLINTH_GEOMETRY_MESH: plinth_detail_read_mesh(in, &to->as.mesh); break;
    case PLINTH_GEOMETRY_HEIGHT_FIELD: plinth_detail_read_height_field(in, &to->as.height_field); break;
    case PLINTH_GEOMETRY_COMPOUND: plinth_detail_read_compound(in, &to->as.compound); break;
    case PLINTH_GEOMETRY_INSTANCE: plinth_detail_read_instance(in, &to->as.instance); break;
    case PLINTH_GEOMETRY_EMPTY: plinth_detail_read_empty(in, &to->as.empty); break;
    default: plinth_detail_leave(in, plinth_detail_enter(in));
  }
}

static inline void plinth_detail_read_shape_info(plinth_detail_call* in, plinth_shape_info* to) {
  const char* outer = plinth_detail_enter(in);
  to->key = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_read_geometry(in, &to->geometry);
  plinth_detail_get(in, &to->scale, sizeof to->scale);
  to->parts.count = plinth_detail_get_word(in);
  to->parts.items = (const uint32_t*)plinth_detail_take(in, to->parts.count * sizeof(uint32_t));
  plinth_detail_read_bounds(in, &to->bounds);
  plinth_detail_leave(in, outer);
}

/* A body's shape, after each shape that it is made of. Empty for an unknown body. */
static inline plinth_status plinth_world_inspect_shape(const plinth_world* world, uint32_t id, const plinth_shape_info** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 5, 5, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_shape_info* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_shape_info* items = (plinth_shape_info*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_shape_info(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* A body's surface in its own space: three corners a triangle, front faces out. */
static inline plinth_status plinth_world_triangulate(const plinth_world* world, uint32_t id, const plinth_vec3** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 6, 6, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_vec3* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_vec3*)plinth_detail_take(in, list.count * sizeof(plinth_vec3));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Where a body touches another. */
typedef struct plinth_touch_point {
  /* What it touches. */
  uint32_t other;
  /* In world space. (m) */
  plinth_vec3 point;
  /* Towards `other`. */
  plinth_vec3 normal;
  /* Of overlap; negative for a gap within the contact margin. (m) */
  float depth;
} plinth_touch_point;

static inline plinth_touch_point plinth_default_touch_point(void) {
  plinth_touch_point value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_touch_point(plinth_detail_call* in, plinth_touch_point* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->other, sizeof to->other);
  plinth_detail_get(in, &to->point, sizeof to->point);
  plinth_detail_get(in, &to->normal, sizeof to->normal);
  plinth_detail_get(in, &to->depth, sizeof to->depth);
  plinth_detail_leave(in, outer);
}

/* What a body touches now, whether or not it reports contacts, ascending by id. */
static inline plinth_status plinth_world_touches(const plinth_world* world, uint32_t id, const plinth_touch_point** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 7, 7, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_touch_point* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_touch_point* items = (plinth_touch_point*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_touch_point(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

static inline void plinth_detail_read_set_pair_collision(plinth_detail_call* in, plinth_set_pair_collision* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->a, sizeof to->a);
  plinth_detail_get(in, &to->b, sizeof to->b);
  plinth_detail_get(in, &to->collide, sizeof to->collide);
  plinth_detail_leave(in, outer);
}

/* The pairs that have been set not to collide, ascending, each with its lower id first. */
static inline plinth_status plinth_world_pair_rules(const plinth_world* world, const plinth_set_pair_collision** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 8, 8, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_set_pair_collision* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_set_pair_collision* items = (plinth_set_pair_collision*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_set_pair_collision(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Commands that build this scene in an empty world, with no sleep or contact state. */
static inline plinth_status plinth_world_describe(const plinth_world* world, plinth_bytes* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 9, 9, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  (*result) = plinth_detail_get_blob(in);
  return call.status;
}

/* Whether a body or character has this id. */
static inline plinth_status plinth_world_has_body(const plinth_world* world, uint32_t id, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 10, 10, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Whether a joint has this id. */
static inline plinth_status plinth_world_has_joint(const plinth_world* world, uint32_t id, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 11, 11, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Whether a shape has this id. */
static inline plinth_status plinth_world_has_shape(const plinth_world* world, uint32_t id, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 12, 12, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Whether a body is being simulated. */
static inline plinth_status plinth_world_is_awake(const plinth_world* world, uint32_t id, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &id, sizeof id);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 13, 13, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* How many bodies are being simulated. */
static inline plinth_status plinth_world_awake_body_count(const plinth_world* world, uint32_t* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 14, 14, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* The body rows, with each pose from 0 to 1 of the way through the last step. A teleport does not smear. */
static inline plinth_status plinth_world_interpolated_bodies(const plinth_world* world, float alpha, const plinth_body_row** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &alpha, sizeof alpha);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 15, 15, world, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_body_row* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_body_row*)plinth_detail_take(in, list.count * sizeof(plinth_body_row));
  *result = list.items;
  *count = list.count;
  return call.status;
}

typedef struct plinth_runner plinth_runner;
static inline void plinth_runner_destroy(plinth_runner* runner) { plinth_object_destroy(runner); }

/* A clock for a world's fixed rate. Time beyond that many steps in one frame is dropped. */
static inline plinth_status plinth_runner_create(uint32_t max_catch_up, plinth_runner** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &max_catch_up, sizeof max_catch_up);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 16, 16, NULL, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_runner*)call.reply.handle;
  return call.status;
}

/* Moves the clock on by a frame, and gives how many steps the caller must now take. */
static inline plinth_status plinth_runner_due_steps(plinth_runner* runner, const plinth_world* world, double seconds, uint32_t* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &seconds, sizeof seconds);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 17, 17, runner, world) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* How far the clock is from the last step to the next, 0 to 1. */
static inline plinth_status plinth_runner_alpha(const plinth_runner* runner, float* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 18, 18, runner, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

typedef struct plinth_history plinth_history;
static inline void plinth_history_destroy(plinth_history* history) { plinth_object_destroy(history); }

/* Room for the last few steps of a world, for rollback and lag compensation. */
static inline plinth_status plinth_history_create(uint32_t capacity, plinth_history** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &capacity, sizeof capacity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 19, 19, NULL, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_history*)call.reply.handle;
  return call.status;
}

/* Keeps the world's present step, in place of any held step that is not earlier. */
static inline plinth_status plinth_history_save(plinth_history* history, const plinth_world* world) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 20, 20, history, world);
}

/* Takes the world back to a held step, and forgets the later ones. */
static inline plinth_status plinth_history_restore(plinth_history* history, plinth_world* world, uint64_t step) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &step, sizeof step);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 21, 21, history, world);
}

/* A held step, as a snapshot to destroy. */
static inline plinth_status plinth_history_at(const plinth_history* history, uint64_t step, plinth_snapshot** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &step, sizeof step);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 22, 22, history, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_snapshot*)call.reply.handle;
  return call.status;
}

/* The steps that it holds, oldest first. */
static inline plinth_status plinth_history_steps(const plinth_history* history, const uint64_t** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 23, 23, history, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const uint64_t* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    uint64_t* items = (uint64_t*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_get(in, &items[i], sizeof items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Adds the game's own data, such as its input, at this point of the recording. */
static inline plinth_status plinth_world_record_note(plinth_world* world, const char* topic, plinth_bytes data) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_text(out, topic);
    plinth_detail_blob(out, data.data, data.size);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 28, 28, world, NULL);
}

typedef uint32_t plinth_entry_kind;
enum {
  PLINTH_ENTRY_KIND_COMMANDS = 0,
  PLINTH_ENTRY_KIND_STEP = 1,
  PLINTH_ENTRY_KIND_RESTORE = 2,
  PLINTH_ENTRY_KIND_NOTE = 3
};

/* One thing that happened in a recorded run. */
typedef struct plinth_replay_entry {
  /* What happened. */
  plinth_entry_kind kind;
  /* The batch, the note's data, or a restore's snapshot if it holds one. */
  plinth_bytes bytes;
  /* A note's. */
  const char* topic;
  /* The step count after a step or restore. */
  uint64_t step;
} plinth_replay_entry;

static inline plinth_replay_entry plinth_default_replay_entry(void) {
  plinth_replay_entry value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_replay_entry(plinth_detail_call* in, plinth_replay_entry* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->kind, sizeof to->kind);
  to->bytes = plinth_detail_get_blob(in);
  to->topic = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_get(in, &to->step, sizeof to->step);
  plinth_detail_leave(in, outer);
}

/* Plays one entry, if there is one left. */
static inline plinth_status plinth_replay_next(plinth_replay* replay, plinth_replay_entry* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 29, 29, replay, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_replay_entry(in, &(*result));
  return call.status;
}

static inline void plinth_detail_read_bone(plinth_detail_call* in, plinth_bone* to) {
  const char* outer = plinth_detail_enter(in);
  if ((to->parent.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->parent.value, sizeof to->parent.value); }
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->rotation, sizeof to->rotation);
  if ((to->tip.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->tip.value, sizeof to->tip.value); }
  to->vertices.count = plinth_detail_get_word(in);
  to->vertices.items = (const plinth_vec3*)plinth_detail_take(in, to->vertices.count * sizeof(plinth_vec3));
  plinth_detail_get(in, &to->role, sizeof to->role);
  if ((to->radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->radius.value, sizeof to->radius.value); }
  if ((to->mass.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->mass.value, sizeof to->mass.value); }
  if ((to->hinge_axis.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->hinge_axis.value, sizeof to->hinge_axis.value); }
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  if ((to->swing_limit.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->swing_limit.value, sizeof to->swing_limit.value); }
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_skeleton(plinth_detail_call* in, plinth_skeleton* to) {
  const char* outer = plinth_detail_enter(in);
  to->bones.count = plinth_detail_get_word(in);
  {
    plinth_bone* items = (plinth_bone*)plinth_detail_items(in, &to->bones.count, sizeof *items);
    for (uint32_t i = 0; i < to->bones.count; ++i) plinth_detail_read_bone(in, &items[i]);
    to->bones.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* A figure that stands on the origin and faces +Z, with its arms out along X. */
static inline plinth_status plinth_human_skeleton(float height, plinth_skeleton* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &height, sizeof height);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 30, 30, NULL, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_skeleton(in, &(*result));
  return call.status;
}

/* One capsule of a ragdoll. */
typedef struct plinth_ragdoll_part {
  /* The bone that it moves. */
  uint32_t bone;
  /* The earlier part that it hangs from; 0 for the first. */
  uint32_t parent;
  /* Its id in a world. */
  uint32_t body;
  /* The body in its bone's space. */
  plinth_pose offset;
  /* Of its capsule. (m) */
  float radius;
  /* Half the height of the capsule's cylinder. (m) */
  float half_height;
  /* Of its body. (kg) */
  float mass;
} plinth_ragdoll_part;

static inline plinth_ragdoll_part plinth_default_ragdoll_part(void) {
  plinth_ragdoll_part value;
  memset(&value, 0, sizeof value);
  value.offset.rotation.w = 1;
  return value;
}

static inline void plinth_detail_read_ragdoll_part(plinth_detail_call* in, plinth_ragdoll_part* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->bone, sizeof to->bone);
  plinth_detail_get(in, &to->parent, sizeof to->parent);
  plinth_detail_get(in, &to->body, sizeof to->body);
  plinth_detail_get(in, &to->offset, sizeof to->offset);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  plinth_detail_get(in, &to->mass, sizeof to->mass);
  plinth_detail_leave(in, outer);
}

/* Parents come before their children. */
static inline plinth_status plinth_ragdoll_parts(const plinth_ragdoll* ragdoll, const plinth_ragdoll_part** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 31, 31, ragdoll, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_ragdoll_part* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_ragdoll_part* items = (plinth_ragdoll_part*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_ragdoll_part(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Where each part's body is in the world for a pose. No bones are the rest pose. */
static inline plinth_status plinth_ragdoll_to_bodies(const plinth_ragdoll* ragdoll, plinth_pose placement, const plinth_pose* bones, uint32_t bones_count, const plinth_pose** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &placement, sizeof placement);
    plinth_detail_word(out, bones_count);
    plinth_detail_bytes(out, bones, (uint64_t)bones_count * sizeof(plinth_pose));
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 32, 32, ragdoll, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_pose* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_pose*)plinth_detail_take(in, list.count * sizeof(plinth_pose));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* As plinth_world_read_ragdoll_pose, from one pose for each part, such as between steps. */
static inline plinth_status plinth_ragdoll_to_bones(const plinth_ragdoll* ragdoll, const plinth_pose* bodies, uint32_t bodies_count, plinth_pose placement, const plinth_pose* bones, uint32_t bones_count, const plinth_pose** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_word(out, bodies_count);
    plinth_detail_bytes(out, bodies, (uint64_t)bodies_count * sizeof(plinth_pose));
    plinth_detail_bytes(out, &placement, sizeof placement);
    plinth_detail_word(out, bones_count);
    plinth_detail_bytes(out, bones, (uint64_t)bones_count * sizeof(plinth_pose));
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 33, 33, ragdoll, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_pose* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_pose*)plinth_detail_take(in, list.count * sizeof(plinth_pose));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* NOLINTEND */
#endif
