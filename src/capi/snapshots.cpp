#include <bit>

#include "capi/handles.hpp"

using namespace plinth::capi;

plinth_status plinth_world_save(const plinth_world* world, plinth_snapshot** snapshot) {
  return guarded([&] {
    plinth_snapshot*& result = output(snapshot, "snapshot");
    result = new plinth_snapshot{need(world, "world").read().save()};
  });
}

plinth_status plinth_world_restore(plinth_world* world, const plinth_snapshot* snapshot) {
  return guarded([&] {
    const plinth::Snapshot& state = need(snapshot, "snapshot").snapshot;
    need(world, "world").owned().restore(state);
  });
}

void plinth_snapshot_destroy(plinth_snapshot* snapshot) { delete snapshot; }

plinth_status plinth_snapshot_to_bytes(const plinth_snapshot* snapshot, const uint8_t** bytes, size_t* size) {
  return lend(bytes, size, [&] {
    const std::scoped_lock lock(need(snapshot, "snapshot").bytes_lock);
    if (snapshot->bytes.empty()) snapshot->bytes = snapshot->snapshot.to_bytes();
    return std::span(snapshot->bytes);
  });
}

plinth_status plinth_snapshot_from_bytes(const void* bytes, size_t size, plinth_snapshot** snapshot) {
  return guarded([&] {
    plinth_snapshot*& result = output(snapshot, "snapshot");
    result = new plinth_snapshot{plinth::Snapshot::from_bytes(array<const std::byte>(bytes, size, "bytes"))};
  });
}

plinth_status plinth_snapshot_get_info(const plinth_snapshot* snapshot, plinth_snapshot_info* info, size_t info_size) {
  return guarded([&] {
    const plinth::Snapshot& state = need(snapshot, "snapshot").snapshot;
    give(info, info_size, "info", [&] { return plinth_snapshot_info{state.step_count(), state.exact()}; });
  });
}

plinth_status plinth_snapshot_get_settings(const plinth_snapshot* snapshot, plinth_world_settings* settings,
                                           size_t settings_size) {
  return guarded([&] {
    const plinth::Snapshot& state = need(snapshot, "snapshot").snapshot;
    give(settings, settings_size, "settings", [&] { return std::bit_cast<plinth_world_settings>(state.settings()); });
  });
}

plinth_status plinth_snapshot_base_from_snapshot(const plinth_snapshot* snapshot, plinth_snapshot_base** base) {
  return guarded([&] {
    plinth_snapshot_base*& result = output(base, "base");
    result = new plinth_snapshot_base{need(snapshot, "snapshot").snapshot};
  });
}

plinth_status plinth_snapshot_base_from_levels(const plinth_level* const* levels, size_t count,
                                               plinth_snapshot_base** base) {
  return guarded([&] {
    plinth_snapshot_base*& result = output(base, "base");
    std::vector<plinth::PreparedLevel> all;
    for (const plinth_level* level : array<const plinth_level* const>(levels, count, "levels")) {
      all.push_back(need(level, "an item of levels").level);
    }
    result = new plinth_snapshot_base{plinth::SnapshotBase(all)};
  });
}

void plinth_snapshot_base_destroy(plinth_snapshot_base* base) { delete base; }

plinth_status plinth_snapshot_base_key(const plinth_snapshot_base* base, uint64_t* key) {
  return guarded([&] { need(key, "key") = need(base, "base").base.key(); });
}

plinth_status plinth_snapshot_base_key_in(const void* bytes, size_t size, uint64_t* key) {
  return guarded([&] {
    std::uint64_t& result = output(key, "key");
    result = plinth::SnapshotBase::key_in(array<const std::byte>(bytes, size, "bytes"));
  });
}

plinth_status plinth_snapshot_to_bytes_against(const plinth_snapshot* snapshot, plinth_snapshot_base* base,
                                               const uint8_t** bytes, size_t* size) {
  return lend(bytes, size, [&] {
    plinth_snapshot_base& keeper = need(base, "base");
    keeper.bytes = need(snapshot, "snapshot").snapshot.to_bytes(keeper.base);
    return std::span(keeper.bytes);
  });
}

plinth_status plinth_snapshot_from_bytes_against(const void* bytes, size_t size, const plinth_snapshot_base* base,
                                                 plinth_snapshot** snapshot) {
  return guarded([&] {
    plinth_snapshot*& result = output(snapshot, "snapshot");
    const plinth::SnapshotBase& shared = need(base, "base").base;
    result = new plinth_snapshot{plinth::Snapshot::from_bytes(array<const std::byte>(bytes, size, "bytes"), shared)};
  });
}
