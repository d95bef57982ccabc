#include <algorithm>

#include "plinth/version.hpp"
#include "replay/recording_data.hpp"

namespace plinth {

void Recording::Data::scan() {
  replay::BlockReader reader(bytes);
  simulation = reader.simulation();
  std::ranges::replace_if(simulation, [](char c) { return c < ' ' || c > '~'; }, '?');
  try {
    replay::Bytes content;
    while (ending != Ending::complete) {
      const std::optional<replay::Block> block = reader.next();
      if (!block) break;
      block->unpack(content);
      scan_block(content);
      blocks.push_back(*block);
    }
    if (ending == Ending::complete && reader.remaining() != 0) throw Error("other bytes follow its end");
  } catch (const Error& error) {
    ending = Ending::damaged;
    damage = error.what();
  }
  if (!runs.empty()) return;
  throw Error(ending == Ending::damaged ? "the recording's starting snapshot cannot be read: " + damage
                                        : "the recording is cut before the end of its starting snapshot");
}

/// If this throws, none of the block's steps are counted.
void Recording::Data::scan_block(replay::ByteView content) {
  std::vector<Run> found;
  if (!runs.empty()) found.push_back(runs.back());
  std::uint64_t found_steps = 0;
  bool ended = false;
  while (!content.empty()) {
    const std::optional<ReplayEntry> entry = replay::take_entry(content);
    const bool restores = entry && entry->kind == ReplayEntry::Kind::restore;
    if (ended || (found.empty() && !restores)) throw Error("its entries are out of order");
    if (!entry) {
      ended = true;
    } else if (restores) {
      const std::uint64_t tick = found.empty() ? 1 : found.back().last_tick() + 1;
      if (entry->moments_back > 2 * (tick - 1)) throw Error("a rewind goes back past the start");
      if (entry->moments_back != 0) rewinds[2 * tick - entry->moments_back] = tick;
      if (found.empty()) start = Snapshot::from_bytes(entry->bytes);
      found.push_back({tick, entry->step, entry->step});
    } else if (entry->kind == ReplayEntry::Kind::step) {
      if (entry->step != ++found.back().last_step) throw Error("its steps are out of order");
      ++found_steps;
    }
  }
  if (!runs.empty()) runs.pop_back();
  runs.insert(runs.end(), found.begin(), found.end());
  steps += found_steps;
  if (ended) ending = Ending::complete;
}

Recording Recording::from_bytes(std::vector<std::byte> bytes) {
  const auto data = std::make_shared<Data>();
  data->bytes = std::move(bytes);
  data->scan();
  return Recording(data);
}

Recording::Ending Recording::ending() const { return data_->ending; }
bool Recording::exact() const { return data_->simulation == simulation_id && start().exact(); }
const Snapshot& Recording::start() const { return *data_->start; }
std::uint64_t Recording::last_step() const { return data_->runs.back().last_step; }
std::uint64_t Recording::steps() const { return data_->steps; }

std::vector<std::string> Recording::warnings() const {
  std::vector<std::string> sentences;
  if (!exact()) {
    sentences.push_back("the recording was made under the simulation id " + data_->simulation + " and this is " +
                        std::string(simulation_id) + ", so exact replay is not promised");
  }
  const std::string where = " after step " + std::to_string(last_step());
  if (ending() == Ending::cut) sentences.push_back("the recording is cut" + where + ", and plays up to there");
  if (ending() == Ending::damaged) {
    sentences.push_back("the recording is damaged" + where + " (" + data_->damage + "), and plays up to there");
  }
  return sentences;
}

}  // namespace plinth
