#include "capi/functions/dispatch.hpp"

#include <algorithm>
#include <forward_list>

namespace plinth::capi {
namespace {

constexpr std::uint32_t codes_in_group = 100;
constexpr std::array group_names{"core functions", "components", "importers", "scripts"};
std::array<std::span<const Entry>, group_names.size()> groups;

/// What one result lends.
struct Slot {
  std::uint32_t number = 0;
  Bytes bytes{};
  std::forward_list<Bytes> blocks{};
};

thread_local std::vector<Slot> slots;
thread_local int read_only_scopes = 0;

Slot& slot_numbered(std::uint32_t number) {
  const auto found = std::ranges::find(slots, number, &Slot::number);
  return found != slots.end() ? *found : slots.emplace_back(Slot{number});
}

const Entry& entry_with(std::uint32_t code) {
  const std::size_t group = code / codes_in_group;
  if (group < groups.size()) {
    const std::span<const Entry> entries = groups[group];
    if (entries.empty()) {
      throw Failure(PLINTH_WRONG_STATE, std::string("this build of Plinth has no ") + group_names[group] +
                                            ": link plinth::c_full, or import everything from 'plinth-physics/full'");
    }
    if (const std::uint32_t index = code - entries[0].code; index < entries.size()) return entries[index];
  }
  throw Error("function: " + std::to_string(code) + " is not one that this version knows");
}

}  // namespace

Group::Group(std::span<const Entry> entries) noexcept { groups[entries[0].code / codes_in_group] = entries; }

ReadOnlyScope::ReadOnlyScope() { ++read_only_scopes; }
ReadOnlyScope::~ReadOnlyScope() { --read_only_scopes; }

void ReadOnlyScope::expect_none(std::string_view name) {
  if (read_only_scopes == 0) return;
  throw Failure(PLINTH_WRONG_STATE, std::string(name) + ": cannot be changed from inside a damage rule");
}

std::string_view Call::next_name() {
  const std::string_view name = parameters_.substr(0, parameters_.find(' '));
  parameters_.remove_prefix(std::min(name.size() + 1, parameters_.size()));
  return name;
}

void* Call::next_handle(std::string_view name, bool changes) {
  void* handle = handles_.at(handles_taken_++);
  if (handle == nullptr) throw_null(std::string(name).c_str());
  if (changes) ReadOnlyScope::expect_none(name);
  return handle;
}

Output Call::begin_reply() {
  // A slot keeps its room for the next result, unless that room is large.
  constexpr std::size_t most_kept_bytes = std::size_t{4} << 20U;
  Slot& slot = slot_numbered(slot_);
  if (slot.bytes.capacity() > most_kept_bytes) slot.bytes = Bytes();
  slot.bytes.clear();
  slot.blocks.clear();
  Output out(slot.bytes);
  out.assets = in_.assets;
  return out;
}

}  // namespace plinth::capi

using namespace plinth::capi;

plinth_status plinth_call(uint32_t function, void* first, void* second, const void* arguments, size_t size,
                          uint32_t slot, plinth_reply* reply) {
  return guarded([&] {
    plinth_reply& result = output(reply, "reply");
    const Entry& entry = entry_with(function);
    Call call(entry.parameters, {first, second}, array<const std::byte>(arguments, size, "arguments"), slot, result);
    entry.run(call);
  });
}

void* plinth_call_memory(uint32_t slot, size_t size) {
  void* block = nullptr;
  guarded([&] { block = slot_numbered(slot).blocks.emplace_front(size).data(); });
  return block;
}

void plinth_object_destroy(void* object) { delete static_cast<Object*>(object); }

plinth_status plinth_call_fail(plinth_status status, const char* name, const char* reason) {
  return guarded(
      [&] { return fail(status, (&need(name, "name") + (std::string(": ") + &need(reason, "reason"))).c_str()); });
}
