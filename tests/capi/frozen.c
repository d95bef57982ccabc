/* The released C ABI on x86-64. Lines are only ever added: a header that disagrees with one does not compile here.
 * A struct with no SIZE crosses with its size, and may grow. tests/core/wire-v1.txt holds the commands,
 * and functions-v1.txt the functions that go through plinth_call. */
#include <plinth/c/scripts.h>
#include <plinth/plinth.h>

/* NOLINTBEGIN: this is C, and it declares everything twice. */
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)
#define VALUE(name, value) _Static_assert((name) == (value), #name)
#define FIELD(type, name, kind, offset) \
  _Static_assert(offsetof(type, name) == (offset) && _Generic(((type*)0)->name, kind: 1, default: 0), #type "." #name)

SIZE(plinth_status, 4);
SIZE(plinth_bool, 4);

const char* plinth_version(void);
const char* plinth_simulation_id(void);
uint32_t plinth_definitions(void);
const char* plinth_last_error(void);
const char* plinth_status_name(plinth_status);
plinth_status plinth_set_allocator(const plinth_allocator*, size_t);
size_t plinth_bytes_in_use(void);
plinth_status plinth_set_profiler(const plinth_profiler*, size_t);
plinth_status plinth_call(uint32_t, void*, void*, const void*, size_t, uint32_t, plinth_reply*);
void* plinth_call_memory(uint32_t, size_t);
plinth_status plinth_call_fail(plinth_status, const char*, const char*);
void plinth_object_destroy(void*);
plinth_status plinth_physics_set_damage_rule(plinth_physics*, plinth_damage_rule, void*);
float plinth_portable_sin(float);
float plinth_portable_cos(float);
float plinth_portable_atan2(float, float);
plinth_status plinth_pool_create(uint32_t, plinth_pool**);
plinth_status plinth_pool_from_job_system(const plinth_job_system*, size_t, plinth_pool**);
void plinth_pool_destroy(plinth_pool*);
plinth_status plinth_world_create(const plinth_world_settings*, size_t, plinth_pool*, plinth_world**);
void plinth_world_destroy(plinth_world*);
plinth_status plinth_world_apply(plinth_world*, const void*, size_t);
plinth_status plinth_world_refusals(const plinth_world*, const plinth_refusal**, size_t*);
plinth_status plinth_world_step(plinth_world*, plinth_step_report*, size_t);
plinth_status plinth_world_hash(const plinth_world*, uint64_t*);
plinth_status plinth_world_get_info(const plinth_world*, plinth_world_info*, size_t);
plinth_status plinth_world_get_settings(const plinth_world*, plinth_world_settings*, size_t);
plinth_status plinth_world_bodies(const plinth_world*, const plinth_body_row**, size_t*);
plinth_status plinth_world_row(const plinth_world*, uint32_t, const plinth_body_row**);
plinth_status plinth_world_read_bodies(const plinth_world*, plinth_body_row*, size_t, size_t*);
plinth_status plinth_world_changed_rows(const plinth_world*, const uint32_t**, size_t*);
plinth_status plinth_world_teleported(const plinth_world*, const uint32_t**, size_t*);
plinth_status plinth_world_characters(const plinth_world*, const plinth_character_row**, size_t*);
plinth_status plinth_world_joints(const plinth_world*, const plinth_joint_row**, size_t*);
plinth_status plinth_world_events(const plinth_world*, const plinth_event**, size_t*);
const plinth_queries* plinth_world_queries(const plinth_world*);
plinth_status plinth_world_rewind(const plinth_world*, const plinth_snapshot*, plinth_queries**);
void plinth_queries_destroy(plinth_queries*);
plinth_status plinth_queries_raycast(const plinth_queries*, const plinth_ray*, const plinth_query_filter*, size_t,
                                     plinth_hit*);
plinth_status plinth_queries_raycast_batch(const plinth_queries*, const plinth_ray*, size_t, const plinth_query_filter*,
                                           size_t, plinth_ray_result*, size_t);
plinth_status plinth_queries_sphere_cast(const plinth_queries*, const plinth_sphere_cast*, const plinth_query_filter*,
                                         size_t, plinth_hit*);
plinth_status plinth_queries_shape_cast(const plinth_queries*, const plinth_shape_cast*, const plinth_query_filter*,
                                        size_t, plinth_hit*);
plinth_status plinth_queries_overlap_sphere(const plinth_queries*, const plinth_overlap_sphere*,
                                            const plinth_query_filter*, size_t, plinth_hit*, size_t, size_t*);
plinth_status plinth_queries_overlap_box(const plinth_queries*, const plinth_overlap_box*, const plinth_query_filter*,
                                         size_t, plinth_hit*, size_t, size_t*);
plinth_status plinth_world_interpolated_debug_lines(plinth_world*, const plinth_debug_view*, size_t, float,
                                                    const plinth_line**, size_t*);
plinth_status plinth_world_debug_lines(plinth_world*, const plinth_debug_view*, size_t, const plinth_line**, size_t*);
plinth_status plinth_world_save(const plinth_world*, plinth_snapshot**);
plinth_status plinth_world_restore(plinth_world*, const plinth_snapshot*);
void plinth_snapshot_destroy(plinth_snapshot*);
plinth_status plinth_snapshot_to_bytes(const plinth_snapshot*, const uint8_t**, size_t*);
plinth_status plinth_snapshot_from_bytes(const void*, size_t, plinth_snapshot**);
plinth_status plinth_snapshot_get_info(const plinth_snapshot*, plinth_snapshot_info*, size_t);
plinth_status plinth_snapshot_get_settings(const plinth_snapshot*, plinth_world_settings*, size_t);
plinth_status plinth_world_start_recording(plinth_world*);
plinth_status plinth_world_stop_recording(plinth_world*);
plinth_status plinth_world_take_recording(plinth_world*, const uint8_t**, size_t*);
plinth_status plinth_replay_create(const void*, size_t, plinth_pool*, plinth_replay**);
void plinth_replay_destroy(plinth_replay*);
plinth_status plinth_replay_step(plinth_replay*, plinth_bool*);
plinth_status plinth_replay_seek(plinth_replay*, uint64_t);
plinth_status plinth_replay_get_info(const plinth_replay*, plinth_replay_info*, size_t);
plinth_world* plinth_replay_world(plinth_replay*);
plinth_status plinth_world_event_surfaces(const plinth_world*, const plinth_event_surfaces**, size_t*);
plinth_status plinth_world_footings(const plinth_world*, const plinth_footing_row**, size_t*);
plinth_status plinth_world_vehicles(const plinth_world*, const plinth_vehicle_row**, size_t*);
plinth_status plinth_world_wheels(const plinth_world*, const plinth_wheel_row**, size_t*);
plinth_status plinth_queries_raycast_hit_batch(const plinth_queries*, const plinth_ray*, size_t,
                                               const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t);
plinth_status plinth_queries_sphere_cast_batch(const plinth_queries*, const plinth_sphere_cast*, size_t,
                                               const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t);
plinth_status plinth_queries_shape_cast_batch(const plinth_queries*, const plinth_shape_cast*, size_t,
                                              const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t);
plinth_status plinth_queries_overlap_sphere_batch(const plinth_queries*, const plinth_overlap_sphere*, size_t,
                                                  const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t,
                                                  uint32_t*);
plinth_status plinth_queries_overlap_box_batch(const plinth_queries*, const plinth_overlap_box*, size_t,
                                               const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t,
                                               uint32_t*);
plinth_status plinth_queries_overlap_sphere_by_child(const plinth_queries*, const plinth_overlap_sphere*,
                                                     const plinth_query_filter*, size_t, plinth_hit*, size_t, size_t*);
plinth_status plinth_queries_overlap_sphere_by_child_batch(const plinth_queries*, const plinth_overlap_sphere*, size_t,
                                                           const plinth_query_filter*, size_t, plinth_hit*, uint32_t*,
                                                           size_t, uint32_t*);
plinth_status plinth_queries_raycast_all(const plinth_queries*, const plinth_ray*, const plinth_query_filter*, size_t,
                                         plinth_hit*, size_t, size_t*);
plinth_status plinth_queries_raycast_all_batch(const plinth_queries*, const plinth_ray*, size_t,
                                               const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t,
                                               uint32_t*);
plinth_status plinth_queries_overlap_shape(const plinth_queries*, const plinth_overlap_shape*,
                                           const plinth_query_filter*, size_t, plinth_hit*, size_t, size_t*);
plinth_status plinth_queries_overlap_shape_batch(const plinth_queries*, const plinth_overlap_shape*, size_t,
                                                 const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t,
                                                 uint32_t*);
plinth_status plinth_queries_closest_point(const plinth_queries*, const plinth_closest_point*,
                                           const plinth_query_filter*, size_t, plinth_hit*);
plinth_status plinth_queries_closest_point_batch(const plinth_queries*, const plinth_closest_point*, size_t,
                                                 const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t);
plinth_status plinth_world_table(const plinth_world*, plinth_table, const uint32_t**, size_t*);
plinth_status plinth_world_character_state(const plinth_world*, uint32_t, plinth_character_state*, size_t,
                                           plinth_bool*);
plinth_status plinth_queries_ask(const plinth_queries*, plinth_query, const void*, size_t, const plinth_query_filter*,
                                 size_t, plinth_hit*, uint32_t*, size_t, size_t*);
plinth_status plinth_queries_ask_batch(const plinth_queries*, plinth_query, const void*, size_t, size_t,
                                       const plinth_query_filter*, size_t, plinth_hit*, uint32_t*, size_t, uint32_t*);
plinth_status plinth_level_create(const void*, size_t, plinth_level**);
plinth_status plinth_level_from_cooked(const void*, size_t, plinth_level**);
plinth_status plinth_level_cook(const plinth_level*, const uint8_t**, size_t*);
void plinth_level_destroy(plinth_level*);
plinth_status plinth_level_get_info(const plinth_level*, plinth_level_info*, size_t);
plinth_status plinth_level_names(const plinth_level*, uint32_t, const plinth_name**, size_t*);
plinth_status plinth_world_add_level(plinth_world*, const plinth_level*, const plinth_placement*, size_t);
plinth_status plinth_world_remove_level(plinth_world*, const plinth_level*, uint32_t);
plinth_status plinth_world_add_level_shape(plinth_world*, uint32_t, const plinth_level*, uint32_t);
plinth_status plinth_snapshot_base_from_snapshot(const plinth_snapshot*, plinth_snapshot_base**);
plinth_status plinth_snapshot_base_from_levels(const plinth_level* const*, size_t, plinth_snapshot_base**);
void plinth_snapshot_base_destroy(plinth_snapshot_base*);
plinth_status plinth_snapshot_base_key(const plinth_snapshot_base*, uint64_t*);
plinth_status plinth_snapshot_base_key_in(const void*, size_t, uint64_t*);
plinth_status plinth_snapshot_to_bytes_against(const plinth_snapshot*, plinth_snapshot_base*, const uint8_t**, size_t*);
plinth_status plinth_snapshot_from_bytes_against(const void*, size_t, const plinth_snapshot_base*, plinth_snapshot**);
plinth_status plinth_ragdoll_create(const void*, size_t, const void*, size_t, uint32_t, uint32_t, plinth_ragdoll**);
plinth_status plinth_ragdoll_with_ids(const plinth_ragdoll*, uint32_t, uint32_t, plinth_ragdoll**);
void plinth_ragdoll_destroy(plinth_ragdoll*);
plinth_status plinth_ragdoll_bodies(const plinth_ragdoll*, const uint32_t**, size_t*);
plinth_status plinth_ragdoll_rest_pose(const plinth_ragdoll*, const plinth_pose**, size_t*);
plinth_status plinth_world_add_ragdoll(plinth_world*, const plinth_ragdoll*, const plinth_skeleton_pose*,
                                       const plinth_skeleton_pose*, float);
plinth_status plinth_world_set_ragdoll_pose(plinth_world*, const plinth_ragdoll*, const plinth_skeleton_pose*,
                                            const plinth_skeleton_pose*, float);
plinth_status plinth_world_drive_ragdoll(plinth_world*, const plinth_ragdoll*, const plinth_skeleton_pose*, const void*,
                                         size_t);
plinth_status plinth_world_make_ragdoll_limp(plinth_world*, const plinth_ragdoll*);
plinth_status plinth_world_remove_ragdoll(plinth_world*, const plinth_ragdoll*);
plinth_status plinth_world_read_ragdoll_pose(const plinth_world*, const plinth_ragdoll*, const plinth_pose*,
                                             plinth_pose*, size_t);

SIZE(plinth_vec3, 12);
FIELD(plinth_vec3, x, float, 0);
FIELD(plinth_vec3, y, float, 4);
FIELD(plinth_vec3, z, float, 8);

SIZE(plinth_quat, 16);
FIELD(plinth_quat, x, float, 0);
FIELD(plinth_quat, y, float, 4);
FIELD(plinth_quat, z, float, 8);
FIELD(plinth_quat, w, float, 12);

FIELD(plinth_world_settings, gravity, plinth_vec3, 0);
FIELD(plinth_world_settings, hz, float, 12);
FIELD(plinth_world_settings, max_bodies, uint32_t, 16);
FIELD(plinth_world_settings, max_contacts, uint32_t, 20);
FIELD(plinth_world_settings, max_events_per_step, uint32_t, 24);
FIELD(plinth_world_settings, velocity_iterations, uint32_t, 28);
FIELD(plinth_world_settings, position_iterations, uint32_t, 32);
FIELD(plinth_world_settings, substeps, uint32_t, 36);

FIELD(plinth_query_filter, mask, uint32_t, 0);
FIELD(plinth_query_filter, exclude, uint32_t, 4);
FIELD(plinth_query_filter, sensors, uint32_t, 8);
FIELD(plinth_query_filter, back_faces, uint32_t, 12);
FIELD(plinth_query_filter, ignore.items, const uint32_t*, 16);
FIELD(plinth_query_filter, ignore.count, uint32_t, 24);

SIZE(plinth_ray, 28);
FIELD(plinth_ray, origin, plinth_vec3, 0);
FIELD(plinth_ray, direction, plinth_vec3, 12);
FIELD(plinth_ray, max_distance, float, 24);

SIZE(plinth_sphere_cast, 32);
FIELD(plinth_sphere_cast, origin, plinth_vec3, 0);
FIELD(plinth_sphere_cast, direction, plinth_vec3, 12);
FIELD(plinth_sphere_cast, max_distance, float, 24);
FIELD(plinth_sphere_cast, radius, float, 28);

SIZE(plinth_shape_cast, 48);
FIELD(plinth_shape_cast, origin, plinth_vec3, 0);
FIELD(plinth_shape_cast, direction, plinth_vec3, 12);
FIELD(plinth_shape_cast, max_distance, float, 24);
FIELD(plinth_shape_cast, shape, uint32_t, 28);
FIELD(plinth_shape_cast, rotation, plinth_quat, 32);

SIZE(plinth_overlap_sphere, 16);
FIELD(plinth_overlap_sphere, center, plinth_vec3, 0);
FIELD(plinth_overlap_sphere, radius, float, 12);

SIZE(plinth_overlap_box, 40);
FIELD(plinth_overlap_box, center, plinth_vec3, 0);
FIELD(plinth_overlap_box, half_extents, plinth_vec3, 12);
FIELD(plinth_overlap_box, rotation, plinth_quat, 24);

SIZE(plinth_refusal, 40);
FIELD(plinth_refusal, op, const char*, 0);
FIELD(plinth_refusal, field, const char*, 8);
FIELD(plinth_refusal, reason, const char*, 16);
FIELD(plinth_refusal, message, const char*, 24);
FIELD(plinth_refusal, index, uint32_t, 32);

FIELD(plinth_step_report, contacts_overflowed, uint32_t, 0);
FIELD(plinth_step_report, dropped_events, uint32_t, 4);
FIELD(plinth_step_report, warning, const char*, 8);

FIELD(plinth_world_info, step_count, uint64_t, 0);
FIELD(plinth_world_info, revision, uint64_t, 8);

SIZE(plinth_body_row, 60);
FIELD(plinth_body_row, id, float, 0);
FIELD(plinth_body_row, position, plinth_vec3, 4);
FIELD(plinth_body_row, rotation, plinth_quat, 16);
FIELD(plinth_body_row, linear_velocity, plinth_vec3, 32);
FIELD(plinth_body_row, angular_velocity, plinth_vec3, 44);
FIELD(plinth_body_row, ground, float, 56);

SIZE(plinth_character_row, 44);
FIELD(plinth_character_row, id, float, 0);
FIELD(plinth_character_row, ground, float, 4);
FIELD(plinth_character_row, ground_body, float, 8);
FIELD(plinth_character_row, floor_normal, plinth_vec3, 12);
FIELD(plinth_character_row, velocity, plinth_vec3, 24);
FIELD(plinth_character_row, radius, float, 36);
FIELD(plinth_character_row, half_height, float, 40);

SIZE(plinth_joint_row, 20);
FIELD(plinth_joint_row, id, float, 0);
FIELD(plinth_joint_row, type, float, 4);
FIELD(plinth_joint_row, position, float, 8);
FIELD(plinth_joint_row, force, float, 12);
FIELD(plinth_joint_row, torque, float, 16);

SIZE(plinth_event, 44);
FIELD(plinth_event, type, uint32_t, 0);
FIELD(plinth_event, a, uint32_t, 4);
FIELD(plinth_event, b, uint32_t, 8);
FIELD(plinth_event, joint, uint32_t, 12);
FIELD(plinth_event, point, plinth_vec3, 16);
FIELD(plinth_event, normal, plinth_vec3, 28);
FIELD(plinth_event, impulse, float, 40);

SIZE(plinth_hit, 44);
FIELD(plinth_hit, body, uint32_t, 0);
FIELD(plinth_hit, point, plinth_vec3, 4);
FIELD(plinth_hit, normal, plinth_vec3, 16);
FIELD(plinth_hit, distance, float, 28);
FIELD(plinth_hit, child, uint32_t, 32);
FIELD(plinth_hit, triangle, uint32_t, 36);
FIELD(plinth_hit, started_inside, uint32_t, 40);

SIZE(plinth_ray_result, 36);
FIELD(plinth_ray_result, hit, float, 0);
FIELD(plinth_ray_result, body, float, 4);
FIELD(plinth_ray_result, point, plinth_vec3, 8);
FIELD(plinth_ray_result, normal, plinth_vec3, 20);
FIELD(plinth_ray_result, distance, float, 32);

FIELD(plinth_debug_view, shapes, uint32_t, 0);
FIELD(plinth_debug_view, contacts, uint32_t, 4);
FIELD(plinth_debug_view, joints, uint32_t, 8);
FIELD(plinth_debug_view, marker_size, float, 12);

SIZE(plinth_line_vertex, 16);
FIELD(plinth_line_vertex, position, plinth_vec3, 0);
FIELD(plinth_line_vertex, color[0], uint8_t, 12);

SIZE(plinth_line, 32);
FIELD(plinth_line, from, plinth_line_vertex, 0);
FIELD(plinth_line, to, plinth_line_vertex, 16);

FIELD(plinth_snapshot_info, step_count, uint64_t, 0);
FIELD(plinth_snapshot_info, exact, uint32_t, 8);

FIELD(plinth_replay_info, steps, uint64_t, 0);
FIELD(plinth_replay_info, diverged_step, uint64_t, 8);
FIELD(plinth_replay_info, diverged, uint32_t, 16);
FIELD(plinth_replay_info, warnings, const char*, 24);

SIZE(plinth_overlap_shape, 32);
FIELD(plinth_overlap_shape, shape, uint32_t, 0);
FIELD(plinth_overlap_shape, position, plinth_vec3, 4);
FIELD(plinth_overlap_shape, rotation, plinth_quat, 16);

SIZE(plinth_closest_point, 16);
FIELD(plinth_closest_point, point, plinth_vec3, 0);
FIELD(plinth_closest_point, max_distance, float, 12);

SIZE(plinth_footing_row, 12);
FIELD(plinth_footing_row, id, float, 0);
FIELD(plinth_footing_row, ground_surface, float, 4);
FIELD(plinth_footing_row, fluid_depth, float, 8);

SIZE(plinth_vehicle_row, 40);
FIELD(plinth_vehicle_row, id, float, 0);
FIELD(plinth_vehicle_row, speed, float, 4);
FIELD(plinth_vehicle_row, throttle, float, 8);
FIELD(plinth_vehicle_row, steer, float, 12);
FIELD(plinth_vehicle_row, brake, float, 16);
FIELD(plinth_vehicle_row, hand_brake, float, 20);
FIELD(plinth_vehicle_row, engine_speed, float, 24);
FIELD(plinth_vehicle_row, gear, float, 28);
FIELD(plinth_vehicle_row, first_wheel, float, 32);
FIELD(plinth_vehicle_row, wheel_count, float, 36);

SIZE(plinth_wheel_row, 80);
FIELD(plinth_wheel_row, vehicle, float, 0);
FIELD(plinth_wheel_row, position, plinth_vec3, 4);
FIELD(plinth_wheel_row, rotation, plinth_quat, 16);
FIELD(plinth_wheel_row, radius, float, 32);
FIELD(plinth_wheel_row, width, float, 36);
FIELD(plinth_wheel_row, ground_body, float, 40);
FIELD(plinth_wheel_row, surface, float, 44);
FIELD(plinth_wheel_row, point, plinth_vec3, 48);
FIELD(plinth_wheel_row, compression, float, 60);
FIELD(plinth_wheel_row, steer, float, 64);
FIELD(plinth_wheel_row, spin, float, 68);
FIELD(plinth_wheel_row, slip, float, 72);
FIELD(plinth_wheel_row, load, float, 76);

SIZE(plinth_event_surfaces, 8);
FIELD(plinth_event_surfaces, a, uint32_t, 0);
FIELD(plinth_event_surfaces, b, uint32_t, 4);

FIELD(plinth_character_state, position, plinth_vec3, 0);
FIELD(plinth_character_state, rotation, plinth_quat, 12);
FIELD(plinth_character_state, radius, float, 28);
FIELD(plinth_character_state, half_height, float, 32);
FIELD(plinth_character_state, target_radius, float, 36);
FIELD(plinth_character_state, target_half_height, float, 40);
FIELD(plinth_character_state, velocity, plinth_vec3, 44);
FIELD(plinth_character_state, walk_velocity, plinth_vec3, 56);
FIELD(plinth_character_state, air_velocity, plinth_vec3, 68);
FIELD(plinth_character_state, ground_velocity, plinth_vec3, 80);
FIELD(plinth_character_state, knockback_velocity, plinth_vec3, 92);
FIELD(plinth_character_state, pushed_velocity, plinth_vec3, 104);
FIELD(plinth_character_state, free_velocity, plinth_vec3, 116);
FIELD(plinth_character_state, ground_lane, uint32_t, 128);
FIELD(plinth_character_state, ground_body, uint32_t, 132);
FIELD(plinth_character_state, floor_normal, plinth_vec3, 136);
FIELD(plinth_character_state, foothold, plinth_vec3, 148);
FIELD(plinth_character_state, wedged, uint32_t, 160);
FIELD(plinth_character_state, groove_climb, float, 164);
FIELD(plinth_character_state, may_jump, uint32_t, 168);
FIELD(plinth_character_state, jump_lift, float, 172);

SIZE(plinth_pose, 28);
FIELD(plinth_pose, position, plinth_vec3, 0);
FIELD(plinth_pose, rotation, plinth_quat, 12);

FIELD(plinth_placement, pose, plinth_pose, 0);
FIELD(plinth_placement, id_offset, uint32_t, 28);

FIELD(plinth_level_info, key, uint64_t, 0);
FIELD(plinth_level_info, body_count, uint32_t, 8);
FIELD(plinth_level_info, last_id, uint32_t, 12);
FIELD(plinth_level_info, min, plinth_vec3, 16);
FIELD(plinth_level_info, max, plinth_vec3, 28);

SIZE(plinth_name, 16);
FIELD(plinth_name, text, const char*, 0);
FIELD(plinth_name, number, uint32_t, 8);

SIZE(plinth_skeleton_pose, 48);
FIELD(plinth_skeleton_pose, placement, plinth_pose, 0);
FIELD(plinth_skeleton_pose, bones, const plinth_pose*, 32);
FIELD(plinth_skeleton_pose, count, size_t, 40);

VALUE(PLINTH_OK, 0);
VALUE(PLINTH_NULL_POINTER, 1);
VALUE(PLINTH_WRONG_SIZE, 2);
VALUE(PLINTH_SHORT_BUFFER, 3);
VALUE(PLINTH_BAD_INPUT, 4);
VALUE(PLINTH_REFUSED, 5);
VALUE(PLINTH_WRONG_STATE, 6);
VALUE(PLINTH_OUT_OF_MEMORY, 7);
VALUE(PLINTH_INTERNAL_ERROR, 8);
VALUE(PLINTH_GROUND_NONE, 0);
VALUE(PLINTH_GROUND_GROUND, 1);
VALUE(PLINTH_GROUND_STEEP, 2);
VALUE(PLINTH_GROUND_UNSUPPORTED, 3);
VALUE(PLINTH_GROUND_AIR, 4);
VALUE(PLINTH_DEBUG_SHAPES_NONE, 0);
VALUE(PLINTH_DEBUG_SHAPES_OUTLINES, 1);
VALUE(PLINTH_DEBUG_SHAPES_BOUNDS, 2);
VALUE(PLINTH_DEBUG_CONTACTS_NONE, 0);
VALUE(PLINTH_DEBUG_CONTACTS_REPORTED, 1);
VALUE(PLINTH_DEBUG_CONTACTS_ALL, 2);
SIZE(plinth_reply, 4 * sizeof(void*));
SIZE(plinth_transform, 40);
SIZE(plinth_damage, 28);
FIELD(plinth_damage, amount, float, 8);
VALUE(PLINTH_EVENT_TYPE_CONTACT_BEGIN, 0);
VALUE(PLINTH_EVENT_TYPE_CONTACT_STAY, 1);
VALUE(PLINTH_EVENT_TYPE_CONTACT_END, 2);
VALUE(PLINTH_EVENT_TYPE_SENSOR_ENTER, 3);
VALUE(PLINTH_EVENT_TYPE_SENSOR_EXIT, 4);
VALUE(PLINTH_EVENT_TYPE_JOINT_BREAK, 5);
VALUE(PLINTH_QUERY_RAYCAST, 1);
VALUE(PLINTH_QUERY_SPHERE_CAST, 2);
VALUE(PLINTH_QUERY_SHAPE_CAST, 3);
VALUE(PLINTH_QUERY_OVERLAP_SPHERE, 4);
VALUE(PLINTH_QUERY_OVERLAP_BOX, 5);
VALUE(PLINTH_QUERY_OVERLAP_SPHERE_BY_CHILD, 6);
VALUE(PLINTH_QUERY_RAYCAST_ALL, 7);
VALUE(PLINTH_QUERY_OVERLAP_SHAPE, 8);
VALUE(PLINTH_QUERY_CLOSEST_POINT, 9);
VALUE(PLINTH_TABLE_BODIES, 0);
VALUE(PLINTH_TABLE_CHARACTERS, 1);
VALUE(PLINTH_TABLE_JOINTS, 2);
VALUE(PLINTH_TABLE_EVENTS, 3);
VALUE(PLINTH_TABLE_CHANGED_ROWS, 4);
VALUE(PLINTH_TABLE_TELEPORTED, 5);
VALUE(PLINTH_TABLE_EVENT_SURFACES, 6);
VALUE(PLINTH_TABLE_FOOTINGS, 7);
VALUE(PLINTH_TABLE_VEHICLES, 8);
VALUE(PLINTH_TABLE_WHEELS, 9);
VALUE(PLINTH_NAMES_BODIES, 0);
VALUE(PLINTH_NAMES_JOINTS, 1);
VALUE(PLINTH_NAMES_LAYERS, 2);
VALUE(PLINTH_NAMES_SURFACES, 3);
/* NOLINTEND */
