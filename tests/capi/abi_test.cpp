// The shared library, through plinth.h alone.
#include <cmath>
#include <thread>

#include "capi/fixture.hpp"

namespace plinth {
namespace {

TEST_F(CAbi, GivesRowsAndEvents) {
  ASSERT_EQ(apply({AddCharacter{.id = BodyId{4}, .position = {-3, 0.9F, 0}, .radius = 0.25F},
                   AddJoint{.id = JointId{9}, .type = JointType::hinge, .body = BodyId{3}}}),
            PLINTH_OK);
  const plinth_event* events = nullptr;
  for (int i = 0; i < 100 && count == 0; ++i) {
    step(1);
    ASSERT_EQ(plinth_world_events(world, &events, &count), PLINTH_OK);
  }
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(std::tuple(events->type, events->a, events->b), std::tuple(PLINTH_EVENT_TYPE_CONTACT_BEGIN, 1U, 2U));
  EXPECT_NEAR(events->normal.y, 1, 1e-3);

  const plinth_body_row* rows = nullptr;
  ASSERT_EQ(plinth_world_bodies(world, &rows, &count), PLINTH_OK);
  ASSERT_EQ(count, 3U);
  EXPECT_NEAR(rows[0].position.y, 0.5, 0.1);
  EXPECT_EQ(std::tuple(rows[2].id, rows[2].ground), std::tuple(4.0F, float{PLINTH_GROUND_GROUND}));

  const plinth_body_row* row = nullptr;
  ASSERT_EQ(plinth_world_row(world, 3, &row), PLINTH_OK);
  EXPECT_EQ(row, &rows[1]);
  ASSERT_EQ(plinth_world_row(world, 1, &row), PLINTH_OK);
  EXPECT_EQ(row, nullptr);

  const plinth_character_row* characters = nullptr;
  ASSERT_EQ(plinth_world_characters(world, &characters, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(std::tuple(characters->ground_body, characters->radius), std::tuple(1.0F, 0.25F));

  const plinth_joint_row* joints = nullptr;
  ASSERT_EQ(plinth_world_joints(world, &joints, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(std::tuple(joints->id, joints->type), std::tuple(9.0F, float{PLINTH_JOINT_TYPE_HINGE}));
}

TEST_F(CAbi, ReportsRefusalsAndAppliesTheRest) {
  EXPECT_TRUE(fails(apply({AddShape{ShapeId{5}, Sphere{-1}}, RemoveBody{BodyId{3}}}), PLINTH_REFUSED,
                    "commands[0] (add-shape).geometry.radius"));
  const plinth_refusal* refusals = nullptr;
  ASSERT_EQ(plinth_world_refusals(world, &refusals, &count), PLINTH_OK);
  ASSERT_EQ(count, 1U);
  EXPECT_STREQ(refusals->op, "add-shape");
  EXPECT_STREQ(refusals->field, "geometry.radius");
  EXPECT_EQ(plinth_world_read_bodies(world, nullptr, 0, &count), PLINTH_SHORT_BUFFER);
  EXPECT_EQ(count, 1U);

  EXPECT_TRUE(fails(plinth_world_apply(world, "abc", 3), PLINTH_REFUSED, "cut short"));
  EXPECT_EQ(plinth_world_apply(world, nullptr, 0), PLINTH_OK);
  ASSERT_EQ(plinth_world_refusals(world, &refusals, &count), PLINTH_OK);
  EXPECT_EQ(count, 0U);
}

TEST_F(CAbi, FillsShortBuffersAndSaysHowManyThereAre) {
  std::array<plinth_body_row, 2> rows{};
  EXPECT_TRUE(fails(plinth_world_read_bodies(world, rows.data(), 1, &count), PLINTH_SHORT_BUFFER, "rows"));
  EXPECT_EQ(std::tuple(count, rows[0].id, rows[1].id), std::tuple(2U, 2.0F, 0.0F));

  const plinth_overlap_sphere everything{{0, 2, 0}, 50};
  std::array<plinth_hit, 2> hits{};
  hits[0].started_inside = 0xFFFFFFFF;
  EXPECT_EQ(plinth_queries_overlap_sphere(queries, &everything, nullptr, 0, hits.data(), 1, &count),
            PLINTH_SHORT_BUFFER);
  EXPECT_EQ(std::tuple(count, hits[0].body, hits[0].started_inside, hits[1].body), std::tuple(3U, 2U, 1U, 0U));

  const std::array rays{down, down};
  std::array<plinth_ray_result, 2> results{};
  EXPECT_EQ(plinth_queries_raycast_batch(queries, rays.data(), 2, nullptr, 0, results.data(), 1), PLINTH_SHORT_BUFFER);
  EXPECT_EQ(plinth_queries_raycast_batch(queries, rays.data(), 2, nullptr, 0, results.data(), 2), PLINTH_OK);
  EXPECT_EQ(std::tuple(results[1].body, results[1].distance), std::tuple(2.0F, 7.5F));
}

template <class... Parameters>
plinth_status with_nulls(plinth_status (*function)(Parameters...)) {
  return function(Parameters{}...);
}

/// Gives the call a real handle, and nothing else.
template <class Handle, class... Parameters>
plinth_status with_only(std::type_identity_t<Handle> handle, plinth_status (*function)(Handle, Parameters...)) {
  return function(handle, Parameters{}...);
}

TEST_F(CAbi, RefusesNullPointers) {
  const auto expect_refusals = [](auto call, auto... functions) {
    int place = 0;
    for (const plinth_status status : {call(functions)...}) EXPECT_EQ(status, PLINTH_NULL_POINTER) << place++;
  };
  const auto nulls = [](auto function) { return with_nulls(function); };
  const auto needs_a_world_and_more = [&](auto call) {
    expect_refusals(call, plinth_world_refusals, plinth_world_hash, plinth_world_get_info, plinth_world_get_settings,
                    plinth_world_bodies, plinth_world_row, plinth_world_read_bodies, plinth_world_changed_rows,
                    plinth_world_teleported, plinth_world_characters, plinth_world_joints, plinth_world_events,
                    plinth_world_rewind, plinth_world_debug_lines, plinth_world_save, plinth_world_restore,
                    plinth_world_take_recording, plinth_world_table, plinth_world_footings, plinth_world_vehicles,
                    plinth_world_wheels, plinth_world_event_surfaces, plinth_world_character_state,
                    plinth_world_add_level, plinth_world_remove_level, plinth_world_add_level_shape,
                    plinth_world_add_ragdoll, plinth_world_set_ragdoll_pose, plinth_world_drive_ragdoll,
                    plinth_world_make_ragdoll_limp, plinth_world_remove_ragdoll, plinth_world_read_ragdoll_pose);
  };
  needs_a_world_and_more(nulls);
  needs_a_world_and_more([&](auto function) { return with_only(world, function); });
  expect_refusals([&](auto function) { return with_only(queries, function); }, plinth_queries_raycast,
                  plinth_queries_sphere_cast, plinth_queries_shape_cast, plinth_queries_overlap_sphere,
                  plinth_queries_overlap_box, plinth_queries_ask, plinth_queries_closest_point,
                  plinth_queries_raycast_all);
  expect_refusals(nulls, plinth_pool_create, plinth_world_create, plinth_world_apply, plinth_world_step,
                  plinth_queries_raycast_batch, plinth_snapshot_to_bytes, plinth_snapshot_from_bytes,
                  plinth_snapshot_get_info, plinth_snapshot_get_settings, plinth_world_start_recording,
                  plinth_world_stop_recording, plinth_replay_create, plinth_replay_step, plinth_replay_seek,
                  plinth_replay_get_info, plinth_queries_ask_batch, plinth_level_create, plinth_level_from_cooked,
                  plinth_level_cook, plinth_level_get_info, plinth_level_names, plinth_snapshot_base_from_snapshot,
                  plinth_snapshot_base_from_levels, plinth_snapshot_base_key, plinth_snapshot_base_key_in,
                  plinth_snapshot_to_bytes_against, plinth_snapshot_from_bytes_against, plinth_ragdoll_create,
                  plinth_ragdoll_with_ids, plinth_ragdoll_bodies, plinth_ragdoll_rest_pose);

  plinth_hit hit;
  const plinth_body_row* rows = nullptr;
  EXPECT_TRUE(fails(plinth_world_bodies(nullptr, &rows, &count), PLINTH_NULL_POINTER, "world"));
  EXPECT_TRUE(fails(plinth_world_apply(world, nullptr, 8), PLINTH_NULL_POINTER, "commands"));
  EXPECT_TRUE(fails(plinth_world_read_bodies(world, nullptr, 8, &count), PLINTH_NULL_POINTER, "rows"));
  EXPECT_TRUE(fails(plinth_queries_raycast(plinth_world_queries(nullptr), &down, nullptr, 0, &hit), PLINTH_NULL_POINTER,
                    "queries"));
  EXPECT_EQ(plinth_replay_world(nullptr), nullptr);
  plinth_pool_destroy(nullptr);
  plinth_world_destroy(nullptr);
  plinth_queries_destroy(nullptr);
  plinth_snapshot_destroy(nullptr);
  plinth_replay_destroy(nullptr);
  plinth_level_destroy(nullptr);
  plinth_snapshot_base_destroy(nullptr);
  plinth_ragdoll_destroy(nullptr);
}

TEST_F(CAbi, RefusesWrongSizes) {
  plinth_world* other = world;
  for (const std::size_t size : {std::size_t{0}, sizeof(void*), sizeof settings - 1, sizeof settings + 4}) {
    EXPECT_TRUE(fails(plinth_world_create(&settings, size, nullptr, &other), PLINTH_WRONG_SIZE, "settings_size"));
    EXPECT_EQ(plinth_world_get_settings(world, &settings, size), PLINTH_WRONG_SIZE);
  }
  EXPECT_EQ(other, nullptr);
  EXPECT_EQ(plinth_world_apply(world, "", static_cast<std::size_t>(-1)), PLINTH_WRONG_SIZE);
}

TEST_F(CAbi, ChecksASizeBeforeItActs) {
  plinth_step_report report;
  plinth_world_info info;
  plinth_hit hit;
  const plinth_line* lines = nullptr;
  const plinth_query_filter filter = plinth_default_query_filter();
  const plinth_debug_view view = plinth_default_debug_view();
  for (const std::size_t size : {0U, 8U, 64U}) {
    EXPECT_TRUE(fails(plinth_world_step(world, &report, size), PLINTH_WRONG_SIZE, "report_size"));
    EXPECT_TRUE(fails(plinth_world_get_info(world, &info, size), PLINTH_WRONG_SIZE, "info_size"));
    EXPECT_TRUE(fails(plinth_queries_raycast(queries, &down, &filter, size, &hit), PLINTH_WRONG_SIZE, "filter_size"));
    EXPECT_TRUE(fails(plinth_world_debug_lines(world, &view, size, &lines, &count), PLINTH_WRONG_SIZE, "view_size"));
  }
  ASSERT_EQ(plinth_world_get_info(world, &info, sizeof info), PLINTH_OK);
  EXPECT_EQ(info.step_count, 0U);
}

TEST_F(CAbi, TakesTheSizesOfTheFirstRelease) {
  plinth_step_report report;
  plinth_world_info info;
  plinth_snapshot_info snapshot_info;
  plinth_replay_info replay_info;
  plinth_hit hit;
  plinth_snapshot* snapshot = nullptr;
  plinth_replay* replay = nullptr;
  const plinth_line* lines = nullptr;
  const std::uint8_t* bytes = nullptr;
  const plinth_debug_view view = plinth_default_debug_view();
  plinth_query_filter filter = plinth_default_query_filter();
  filter.exclude = 2;

  ASSERT_EQ(plinth_world_start_recording(world), PLINTH_OK);
  EXPECT_EQ(plinth_world_step(world, &report, 16), PLINTH_OK);
  EXPECT_EQ(plinth_world_get_info(world, &info, 16), PLINTH_OK);
  EXPECT_EQ(plinth_world_get_settings(world, &settings, 40), PLINTH_OK);
  EXPECT_EQ(plinth_queries_raycast(queries, &down, &filter, 16, &hit), PLINTH_OK);
  EXPECT_EQ(plinth_world_debug_lines(world, &view, 16, &lines, &count), PLINTH_OK);
  ASSERT_EQ(plinth_world_save(world, &snapshot), PLINTH_OK);
  EXPECT_EQ(plinth_snapshot_get_info(snapshot, &snapshot_info, 16), PLINTH_OK);
  ASSERT_EQ(plinth_world_take_recording(world, &bytes, &count), PLINTH_OK);
  ASSERT_EQ(plinth_replay_create(bytes, count, nullptr, &replay), PLINTH_OK);
  EXPECT_EQ(plinth_replay_get_info(replay, &replay_info, 32), PLINTH_OK);
  EXPECT_EQ(std::tuple(info.step_count, snapshot_info.step_count, replay_info.steps, hit.body),
            std::tuple(1U, 1U, 1U, 1U));
  plinth_snapshot_destroy(snapshot);
  plinth_replay_destroy(replay);
}

TEST_F(CAbi, NamesItsVersionAndStatuses) {
  EXPECT_EQ(plinth_version(), std::to_string(PLINTH_VERSION_MAJOR) + "." + std::to_string(PLINTH_VERSION_MINOR) + "." +
                                  std::to_string(PLINTH_VERSION_PATCH));
  EXPECT_STREQ(plinth_status_name(PLINTH_SHORT_BUFFER), "PLINTH_SHORT_BUFFER");
  EXPECT_STREQ(plinth_status_name(PLINTH_INTERNAL_ERROR), "PLINTH_INTERNAL_ERROR");
  EXPECT_STREQ(plinth_status_name(PLINTH_INTERNAL_ERROR + 1), "an unknown status");
}

TEST_F(CAbi, TurnsExceptionsIntoStatuses) {
  plinth_world* other = nullptr;
  settings.hz = NAN;
  EXPECT_TRUE(fails(plinth_world_create(&settings, sizeof settings, nullptr, &other), PLINTH_BAD_INPUT, "hz"));
  plinth_hit hit;
  const plinth_ray nowhere{{0, 0, 0}, {0, 0, 0}, 1};
  EXPECT_TRUE(fails(plinth_queries_raycast(queries, &nowhere, nullptr, 0, &hit), PLINTH_BAD_INPUT, "direction"));
  plinth_snapshot* snapshot = nullptr;
  EXPECT_TRUE(fails(plinth_snapshot_from_bytes("nonsense", 8, &snapshot), PLINTH_BAD_INPUT, "snapshot"));
  plinth_replay* replay = nullptr;
  EXPECT_TRUE(fails(plinth_replay_create("nonsense", 8, nullptr, &replay), PLINTH_BAD_INPUT, "recording"));
  std::thread([] { EXPECT_STREQ(plinth_last_error(), ""); }).join();
}

TEST_F(CAbi, DrawsDebugLines) {
  plinth_debug_view view{PLINTH_DEBUG_SHAPES_BOUNDS, PLINTH_DEBUG_CONTACTS_NONE, 0, 0.2F};
  const plinth_line* lines = nullptr;
  ASSERT_EQ(plinth_world_debug_lines(world, &view, sizeof view, &lines, &count), PLINTH_OK);
  ASSERT_EQ(count, 3U * 12);
  EXPECT_EQ(std::abs(lines[0].from.position.x), 20);
  ASSERT_EQ(plinth_world_debug_lines(world, nullptr, 0, &lines, &count), PLINTH_OK);
  EXPECT_EQ(count, 3U * 12);
  view.shapes = 3;
  EXPECT_TRUE(
      fails(plinth_world_debug_lines(world, &view, sizeof view, &lines, &count), PLINTH_BAD_INPUT, "view.shapes"));
}

TEST_F(CAbi, RestoresAndRewindsSnapshots) {
  plinth_snapshot* saved = nullptr;
  ASSERT_EQ(plinth_world_save(world, &saved), PLINTH_OK);
  step(90);
  const std::uint64_t later = hash_of(world);

  plinth_queries* past = nullptr;
  plinth_hit hit;
  ASSERT_EQ(plinth_world_rewind(world, saved, &past), PLINTH_OK);
  ASSERT_EQ(plinth_queries_raycast(past, &down, nullptr, 0, &hit), PLINTH_OK);
  EXPECT_FLOAT_EQ(hit.distance, 7.5F);

  const std::uint8_t* bytes = nullptr;
  plinth_snapshot* loaded = nullptr;
  ASSERT_EQ(plinth_snapshot_to_bytes(saved, &bytes, &count), PLINTH_OK);
  ASSERT_EQ(plinth_snapshot_from_bytes(bytes, count, &loaded), PLINTH_OK);
  ASSERT_EQ(plinth_world_restore(world, loaded), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_queries_raycast(past, &down, nullptr, 0, &hit), PLINTH_WRONG_STATE, "rewind"));
  step(90);
  EXPECT_EQ(hash_of(world), later);

  plinth_world_destroy(std::exchange(world, nullptr));
  EXPECT_TRUE(fails(plinth_queries_raycast(past, &down, nullptr, 0, &hit), PLINTH_WRONG_STATE, "is gone"));
  plinth_queries_destroy(past);
  plinth_snapshot_destroy(saved);
  plinth_snapshot_destroy(loaded);
}

TEST_F(CAbi, RecordsAndReplays) {
  std::vector<std::uint8_t> file;
  const auto take = [&] {
    const std::uint8_t* bytes = nullptr;
    ASSERT_EQ(plinth_world_take_recording(world, &bytes, &count), PLINTH_OK);
    file.insert(file.end(), bytes, bytes + count);
  };
  EXPECT_EQ(plinth_world_stop_recording(world), PLINTH_WRONG_STATE);
  ASSERT_EQ(plinth_world_start_recording(world), PLINTH_OK);
  EXPECT_EQ(plinth_world_start_recording(world), PLINTH_WRONG_STATE);
  step(10);
  take();
  ASSERT_EQ(apply({ApplyImpulse{.id = BodyId{2}, .impulse = {500, 0, 0}}}), PLINTH_OK);
  step(20);
  ASSERT_EQ(plinth_world_stop_recording(world), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_world_start_recording(world), PLINTH_WRONG_STATE, "not been taken"));
  take();

  plinth_replay* replay = nullptr;
  ASSERT_EQ(plinth_replay_create(file.data(), file.size(), nullptr, &replay), PLINTH_OK);
  for (plinth_bool stepped = 1; stepped != 0;) ASSERT_EQ(plinth_replay_step(replay, &stepped), PLINTH_OK);
  plinth_replay_info info;
  ASSERT_EQ(plinth_replay_get_info(replay, &info, sizeof info), PLINTH_OK);
  EXPECT_EQ(std::tuple(info.steps, info.diverged, std::string(info.warnings)), std::tuple(30U, 0U, ""));
  EXPECT_EQ(hash_of(plinth_replay_world(replay)), hash_of(world));
  EXPECT_EQ(plinth_world_step(plinth_replay_world(replay), nullptr, 0), PLINTH_WRONG_STATE);

  plinth_snapshot* saved = nullptr;
  plinth_queries* past = nullptr;
  plinth_hit hit;
  ASSERT_EQ(plinth_world_save(world, &saved), PLINTH_OK);
  ASSERT_EQ(plinth_world_rewind(plinth_replay_world(replay), saved, &past), PLINTH_OK);
  EXPECT_EQ(plinth_queries_raycast(past, &down, nullptr, 0, &hit), PLINTH_OK);
  ASSERT_EQ(plinth_replay_seek(replay, 5), PLINTH_OK);
  EXPECT_TRUE(fails(plinth_queries_raycast(past, &down, nullptr, 0, &hit), PLINTH_WRONG_STATE, "has changed"));
  plinth_replay_destroy(replay);
  EXPECT_TRUE(fails(plinth_queries_raycast(past, &down, nullptr, 0, &hit), PLINTH_WRONG_STATE, "is gone"));
  plinth_queries_destroy(past);
  plinth_snapshot_destroy(saved);
}

}  // namespace
}  // namespace plinth
