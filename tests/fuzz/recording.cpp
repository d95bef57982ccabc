// Any bytes as a recording, and as the entries of a block with a sound checksum, which mutation would never find.
#include "plinth/version.hpp"
#include "replay/format.hpp"

namespace {

using namespace plinth;

/// A sound header and starting snapshot, then `entries`.
replay::Bytes recording_around(replay::ByteView entries, const std::shared_ptr<Executor>& threads) {
  static const replay::Bytes start = [&] {
    const World world({.max_bodies = 64}, threads);
    const std::array moment{world.step_count(), world.hash()};
    replay::Bytes block;
    append_entry(block, replay::EntryKind::snapshot, {std::as_bytes(std::span(moment)), world.save().to_bytes()});
    return block;
  }();
  replay::Bytes file;
  replay::append_block(file, entries, replay::append_block(file, start, replay::append_header(file, simulation_id)));
  return file;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT(*-identifier-naming)
  static const std::shared_ptr<Executor> threads = make_thread_pool(1);
  const replay::ByteView bytes = std::as_bytes(std::span(data, size));
  const bool whole_file = size > 0 && data[0] == static_cast<std::uint8_t>(replay::magic[0]);
  try {
    const Recording recording = Recording::from_bytes(whole_file ? replay::Bytes(bytes.begin(), bytes.end())
                                                                 : recording_around(bytes, threads));
    (void)recording.warnings();
    Replay replay(recording, threads);
    for (int step = 0; step < 4 && replay.step(); ++step) (void)replay.peek();
    if (recording.steps() < 8) replay.seek(recording.last_step());
    replay.seek(recording.start().step_count());
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
