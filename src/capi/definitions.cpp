// Generated from the definitions of queries and tables; do not edit.
// clang-format off
#include "capi/handles.hpp"

using namespace plinth::capi;

plinth_status plinth_world_bodies(const plinth_world* world, const plinth_body_row** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().bodies(); });
}

plinth_status plinth_world_characters(const plinth_world* world, const plinth_character_row** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().characters(); });
}

plinth_status plinth_world_joints(const plinth_world* world, const plinth_joint_row** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().joints(); });
}

plinth_status plinth_world_events(const plinth_world* world, const plinth_event** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().events(); });
}

plinth_status plinth_world_changed_rows(const plinth_world* world, const uint32_t** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().changed_rows(); });
}

plinth_status plinth_world_teleported(const plinth_world* world, const uint32_t** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().teleported(); });
}

plinth_status plinth_world_event_surfaces(const plinth_world* world, const plinth_event_surfaces** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().event_surfaces(); });
}

plinth_status plinth_world_footings(const plinth_world* world, const plinth_footing_row** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().footings(); });
}

plinth_status plinth_world_vehicles(const plinth_world* world, const plinth_vehicle_row** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().vehicles(); });
}

plinth_status plinth_world_wheels(const plinth_world* world, const plinth_wheel_row** items, size_t* count) {
  return lend(items, count, [&] { return need(world, "world").read().wheels(); });
}

plinth_status plinth_queries_raycast(const plinth_queries* queries, const plinth_ray* ray, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return ask_nearest(queries, 1, ray, sizeof *ray, filter, filter_size, hit);
}

plinth_status plinth_queries_raycast_hit_batch(const plinth_queries* queries, const plinth_ray* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity) {
  return plinth_queries_ask_batch(queries, 1, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, nullptr);
}

plinth_status plinth_queries_sphere_cast(const plinth_queries* queries, const plinth_sphere_cast* cast, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return ask_nearest(queries, 2, cast, sizeof *cast, filter, filter_size, hit);
}

plinth_status plinth_queries_sphere_cast_batch(const plinth_queries* queries, const plinth_sphere_cast* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity) {
  return plinth_queries_ask_batch(queries, 2, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, nullptr);
}

plinth_status plinth_queries_shape_cast(const plinth_queries* queries, const plinth_shape_cast* cast, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return ask_nearest(queries, 3, cast, sizeof *cast, filter, filter_size, hit);
}

plinth_status plinth_queries_shape_cast_batch(const plinth_queries* queries, const plinth_shape_cast* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity) {
  return plinth_queries_ask_batch(queries, 3, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, nullptr);
}

plinth_status plinth_queries_overlap_sphere(const plinth_queries* queries, const plinth_overlap_sphere* sphere, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count) {
  return plinth_queries_ask(queries, 4, sphere, sizeof *sphere, filter, filter_size, hits, nullptr, capacity, count);
}

plinth_status plinth_queries_overlap_sphere_batch(const plinth_queries* queries, const plinth_overlap_sphere* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts) {
  return plinth_queries_ask_batch(queries, 4, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, counts);
}

plinth_status plinth_queries_overlap_box(const plinth_queries* queries, const plinth_overlap_box* box, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count) {
  return plinth_queries_ask(queries, 5, box, sizeof *box, filter, filter_size, hits, nullptr, capacity, count);
}

plinth_status plinth_queries_overlap_box_batch(const plinth_queries* queries, const plinth_overlap_box* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts) {
  return plinth_queries_ask_batch(queries, 5, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, counts);
}

plinth_status plinth_queries_overlap_sphere_by_child(const plinth_queries* queries, const plinth_overlap_sphere* sphere, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count) {
  return plinth_queries_ask(queries, 6, sphere, sizeof *sphere, filter, filter_size, hits, nullptr, capacity, count);
}

plinth_status plinth_queries_overlap_sphere_by_child_batch(const plinth_queries* queries, const plinth_overlap_sphere* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts) {
  return plinth_queries_ask_batch(queries, 6, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, counts);
}

plinth_status plinth_queries_raycast_all(const plinth_queries* queries, const plinth_ray* ray, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count) {
  return plinth_queries_ask(queries, 7, ray, sizeof *ray, filter, filter_size, hits, nullptr, capacity, count);
}

plinth_status plinth_queries_raycast_all_batch(const plinth_queries* queries, const plinth_ray* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts) {
  return plinth_queries_ask_batch(queries, 7, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, counts);
}

plinth_status plinth_queries_overlap_shape(const plinth_queries* queries, const plinth_overlap_shape* shape, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count) {
  return plinth_queries_ask(queries, 8, shape, sizeof *shape, filter, filter_size, hits, nullptr, capacity, count);
}

plinth_status plinth_queries_overlap_shape_batch(const plinth_queries* queries, const plinth_overlap_shape* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts) {
  return plinth_queries_ask_batch(queries, 8, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, counts);
}

plinth_status plinth_queries_closest_point(const plinth_queries* queries, const plinth_closest_point* point, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit) {
  return ask_nearest(queries, 9, point, sizeof *point, filter, filter_size, hit);
}

plinth_status plinth_queries_closest_point_batch(const plinth_queries* queries, const plinth_closest_point* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity) {
  return plinth_queries_ask_batch(queries, 9, batch, sizeof *batch, count, filter, filter_size, hits, surfaces, capacity, nullptr);
}

std::span<const std::byte> plinth::capi::table_of(const World& world, plinth_table table) {
  switch (table) {
    case 0: return std::as_bytes(world.bodies());
    case 1: return std::as_bytes(world.characters());
    case 2: return std::as_bytes(world.joints());
    case 3: return std::as_bytes(world.events());
    case 4: return std::as_bytes(world.changed_rows());
    case 5: return std::as_bytes(world.teleported());
    case 6: return std::as_bytes(world.event_surfaces());
    case 7: return std::as_bytes(world.footings());
    case 8: return std::as_bytes(world.vehicles());
    case 9: return std::as_bytes(world.wheels());
    default: throw Error("table: is not a PLINTH_TABLE_ value");
  }
}
