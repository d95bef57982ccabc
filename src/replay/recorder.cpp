#include <algorithm>
#include <deque>
#include <utility>

#include "plinth/version.hpp"
#include "replay/format.hpp"

namespace plinth {

using replay::ByteView;
using replay::EntryKind;

struct Recorder::State {
  /// Null once finished.
  World* world;
  ByteSink sink;
  replay::Bytes block{}, packed{};
  std::uint64_t checksum = 0;
  std::optional<std::string> failure{};
  /// The world's numbers for the moments that a rewind can reach, latest first. The first is the present.
  std::deque<std::uint64_t> moments{};

  void add(EntryKind kind, std::initializer_list<ByteView> parts) {
    constexpr std::size_t full_block_bytes = std::size_t{1} << 20U;
    replay::append_entry(block, kind, parts);
    if (block.size() >= full_block_bytes) write_block();
  }

  void add_tick(EntryKind kind, ByteView rest = {}) {
    const std::array step_and_hash{world->step_count(), world->hash()};
    add(kind, {std::as_bytes(std::span(step_and_hash)), rest});
    // The moment after this entry, and the one before the next, which commands may yet move on.
    moments.insert(moments.begin(), 2, world->moment_);
    if (moments.size() > replay::max_moments_back) moments.resize(replay::max_moments_back);
  }

  void add_restore() {
    const auto known = std::ranges::find(moments, world->moment_);
    if (known == moments.end()) return add_tick(EntryKind::snapshot, world->save().to_bytes());
    const std::array back{static_cast<std::uint32_t>(known - moments.begin() + 1)};
    add_tick(EntryKind::rewind, std::as_bytes(std::span(back)));
  }

  void write_block() {
    if (block.empty()) return;
    checksum = replay::append_block(packed, block, checksum);
    sink(packed);
    packed.clear();
    block.clear();
  }

  /// After a failure nothing more is written, so what was written still plays.
  template <class Function>
  void attempt(Function function) {
    if (world == nullptr || failure) return;
    try {
      function();
    } catch (const std::exception& error) {
      failure = error.what();
    }
  }
};

Recorder::Recorder(World& world, ByteSink sink) : state_(std::make_unique<State>(State{&world, std::move(sink)})) {
  state_->checksum = replay::append_header(state_->packed, simulation_id);
  state_->add_restore();
  state_->write_block();
  world.add_observer(*this);
}

Recorder::~Recorder() { stop(); }

void Recorder::note(std::string_view topic, std::span<const std::byte> data) {
  const std::array length{static_cast<std::uint32_t>(topic.size())};
  state_->attempt(
      [&] { state_->add(EntryKind::note, {std::as_bytes(std::span(length)), replay::bytes_of(topic), data}); });
}

void Recorder::flush() {
  state_->attempt([&] { state_->write_block(); });
}

bool Recorder::failed() const { return state_->failure.has_value(); }

void Recorder::finish() {
  stop();
  if (state_->failure) throw Error(*std::exchange(state_->failure, std::nullopt));
}

void Recorder::stop() {
  // The mark has a block of its own, so that a file that loses its last bytes loses no command.
  flush();
  state_->attempt([&] { state_->add(EntryKind::end, {}); });
  flush();
  if (World* world = std::exchange(state_->world, nullptr)) world->remove_observer(*this);
  state_->sink = nullptr;
}

void Recorder::applied(const World& world, std::span<const std::byte> commands) {
  state_->moments.front() = world.moment_;
  if (!commands.empty()) state_->attempt([&] { state_->add(EntryKind::commands, {commands}); });
}

void Recorder::stepped(const World& /*world*/) {
  state_->attempt([&] { state_->add_tick(EntryKind::step); });
  flush();
}

void Recorder::restored(const World& /*world*/) {
  state_->attempt([&] { state_->add_restore(); });
}

}  // namespace plinth
