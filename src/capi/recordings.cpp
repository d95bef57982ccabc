#include "capi/functions/core.hpp"
#include "capi/handles.hpp"

namespace plinth::capi {

void world_record_note(plinth_world& world, const std::string& topic, const Bytes& data) {
  if (!world.recorder) throw Failure(PLINTH_WRONG_STATE, "world: is not being recorded");
  world.recorder->note(topic, data);
}

std::optional<PlayedEntry> replay_next(plinth_replay& replay) {
  const std::optional<ReplayEntry> entry = replay.replay.next();
  if (!entry) return {};
  return PlayedEntry{
      static_cast<EntryKind>(entry->kind), {entry->bytes.begin(), entry->bytes.end()}, entry->topic, entry->step};
}

}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_world_start_recording(plinth_world* world) {
  return guarded([&] {
    if (need(world, "world").recorder) throw Failure(PLINTH_WRONG_STATE, "world: is already being recorded");
    if (!world->recorded.empty()) throw Failure(PLINTH_WRONG_STATE, "world: its last recording has not been taken");
    world->recorder = std::make_unique<plinth::Recorder>(world->owned(), [world](std::span<const std::byte> bytes) {
      world->recorded.insert(world->recorded.end(), bytes.begin(), bytes.end());
    });
  });
}

plinth_status plinth_world_stop_recording(plinth_world* world) {
  return guarded([&] {
    const std::unique_ptr recorder = std::move(need(world, "world").recorder);
    if (!recorder) throw Failure(PLINTH_WRONG_STATE, "world: is not being recorded");
    recorder->finish();
  });
}

plinth_status plinth_world_take_recording(plinth_world* world, const uint8_t** bytes, size_t* size) {
  return lend(bytes, size, [&] {
    need(world, "world").taken.clear();
    world->taken.swap(world->recorded);
    return std::span(world->taken);
  });
}

plinth_status plinth_replay_create(const void* bytes, size_t size, plinth_pool* pool, plinth_replay** replay) {
  return guarded([&] {
    plinth_replay*& result = output(replay, "replay");
    const auto source = array<const std::byte>(bytes, size, "bytes");
    const auto recording = plinth::Recording::from_bytes({source.begin(), source.end()});
    std::string warnings;
    for (const std::string& warning : recording.warnings()) warnings += (warnings.empty() ? "" : "\n") + warning;
    result = new plinth_replay{plinth::Replay(recording, executor_of(pool)), std::move(warnings)};
  });
}

void plinth_replay_destroy(plinth_replay* replay) { delete replay; }

plinth_status plinth_replay_step(plinth_replay* replay, plinth_bool* stepped) {
  return guarded([&] {
    plinth_bool& result = output(stepped, "stepped");
    result = need(replay, "replay").replay.step();
  });
}

plinth_status plinth_replay_seek(plinth_replay* replay, uint64_t step) {
  return guarded([&] { need(replay, "replay").replay.seek(step); });
}

plinth_status plinth_replay_get_info(const plinth_replay* replay, plinth_replay_info* info, size_t info_size) {
  return guarded([&] {
    give(info, info_size, "info", [&]() -> plinth_replay_info {
      const auto& divergence = need(replay, "replay").replay.divergence();
      return {replay->replay.recording().steps(), divergence ? divergence->step : 0, divergence.has_value(),
              replay->warnings.c_str()};
    });
  });
}

plinth_world* plinth_replay_world(plinth_replay* replay) { return replay != nullptr ? &replay->world : nullptr; }
