// Snapshots that are written against a base. docs/formats.md describes their bytes.
#include "plinth/version.hpp"
#include "protocol/reader.hpp"
#include "world/levels/level_data.hpp"
#include "world/simulation.hpp"
#include "world/snapshots/contact_guesses.hpp"
#include "world/snapshots/format.hpp"

namespace plinth {
namespace detail {

/// What a `SnapshotBase` holds.
struct BaseData {
  ShapeList shapes;
  snapshot_format::DeltaBase entries;
  std::uint64_t key = 0;
};

namespace {

using namespace snapshot_format;

/// The fields of the record in wire form: a section for each, and an entry for each item of a list.
Entries entries_of(const StoredWorld& stored) {
  Entries out;
  std::vector<std::byte> bytes;
  const auto add = [&](const auto& value) {
    bytes.clear();
    wire::write(bytes, value);
    const std::size_t at = out.words.size();
    out.words.resize(at + bytes.size() / sizeof(std::uint32_t));
    std::memcpy(&out.words[at], bytes.data(), bytes.size());
    out.end_entry();
  };
  schema::for_each_field(stored, [&]<class Field>(const schema::FieldInfo& /*info*/, const Field& field) {
    out.start_section();
    if constexpr (std::is_same_v<Field, Words>) {
      // The count and the length of a packed list's entries, and then those.
      out.words.push_back(static_cast<std::uint32_t>(field.size()));
      if (!field.empty()) out.words.push_back(field.front());
      out.end_entry();
      for (std::size_t at = 1; at < field.size();) {
        const auto entry = std::span(field).subspan(at, std::clamp<std::size_t>(field.front(), 1, field.size() - at));
        out.words.insert(out.words.end(), entry.begin(), entry.end());
        out.end_entry();
        at += entry.size();
      }
    } else if constexpr (schema::is_a<Field, std::vector>) {
      add(static_cast<std::uint32_t>(field.size()));
      for (const auto& item : field) add(item);
    } else {
      add(field);
    }
  });
  return out;
}

void add_to_base(BaseData& base, const SavedState& state) {
  // Listed first, so that no geometry is copied.
  for (const auto& entry : *state.shapes) base.shapes.add(entry.second);
  for (Slot slot = 0; slot < state.bodies.slot_count; ++slot) {
    if (const ShapeRef& shape = state.bodies.records[slot].shape) base.shapes.add(shape);
  }
  StoredWorld stored = store_world(toggle_geometry_keys(state), base.shapes);
  // The other side may have this state in a world of other capacities, and from bytes, whose reader turns -0 into 0.
  stored.settings.max_bodies = WorldSettings{}.max_bodies;
  stored.settings.max_contacts = WorldSettings{}.max_contacts;
  if (Verdict problem = validate(stored)) problem->raise("snapshot base");
  base.entries.add(entries_of(stored));
}

std::uint64_t key_of(const BaseData& base) {
  std::uint64_t key = digest_bytes(std::as_bytes(std::span(base.entries.entries().words)));
  for (const ShapeRef& shape : base.shapes.shapes()) key = digest_value(shape->key, key);
  return key;
}

std::string key_text(std::uint64_t key) {
  std::string text(16, '0');
  for (std::size_t i = text.size(); i-- > 0; key >>= 4U) text[i] = "0123456789abcdef"[key & 15U];
  return text;
}

struct DeltaParts {
  std::uint64_t base_key = 0;
  std::span<const std::byte> simulation, delta;
};

DeltaParts open_delta(std::span<const std::byte> bytes) {
  const std::span<const std::byte> payload = delta_envelope.open(bytes, "snapshot");
  WireReader in(payload);
  DeltaParts parts;
  std::span<const std::byte> key;
  std::uint32_t length = 0;
  Verdict problem = in.take(sizeof parts.base_key, key);
  if (!problem) problem = in.read(length);
  if (!problem) problem = in.take(length, parts.simulation);
  if (problem) problem->raise("snapshot");
  std::memcpy(&parts.base_key, key.data(), key.size());
  parts.delta = payload.last(in.remaining());
  return parts;
}

}  // namespace
}  // namespace detail

SnapshotBase::SnapshotBase(const Snapshot& snapshot) {
  const detail::StandardFloats floats;
  const auto base = std::make_shared<detail::BaseData>();
  detail::add_to_base(*base, *snapshot.state_);
  base->key = detail::key_of(*base);
  data_ = base;
}

SnapshotBase::SnapshotBase(const PreparedLevel& level) : SnapshotBase(std::span(&level, 1)) {}

SnapshotBase::SnapshotBase(std::span<const PreparedLevel> levels) {
  const detail::StandardFloats floats;
  std::map<std::uint64_t, const detail::LevelData*> by_key;
  for (const PreparedLevel& level : levels) by_key.emplace(level.key(), level.data_.get());
  const auto base = std::make_shared<detail::BaseData>();
  for (const auto& [key, level] : by_key) {
    for (const detail::ShapeRef& shape : level->shapes.shapes()) base->shapes.add(shape);
    std::optional<Refusal> none;
    const std::unique_ptr<detail::Simulation> world = detail::try_alone(*level, {}, none);
    world->settle();
    detail::add_to_base(*base, world->save());
  }
  base->key = detail::key_of(*base);
  data_ = base;
}

std::uint64_t SnapshotBase::key() const { return data_->key; }

std::uint64_t SnapshotBase::key_in(std::span<const std::byte> bytes) { return detail::open_delta(bytes).base_key; }

std::vector<std::byte> Snapshot::to_bytes(const SnapshotBase& base) const {
  using namespace detail::snapshot_format;
  const detail::StandardFloats floats;
  std::vector<std::byte> bytes;
  // Without this, g++ 15 warns falsely that the next write is out of bounds.
  bytes.reserve(1024);
  bytes.resize(detail::Envelope::header_size);
  wire::write_bytes(bytes, &base.data_->key, sizeof base.data_->key);
  wire::write(bytes, static_cast<std::uint32_t>(simulation_id.size()));
  wire::write_bytes(bytes, simulation_id.data(), simulation_id.size());
  detail::ShapeList shapes = base.data_->shapes;
  write_delta(bytes, detail::entries_of(store_world(toggle_geometry_keys(*state_), shapes)), base.data_->entries,
              guess_pair_pose);
  delta_envelope.seal(bytes);
  return bytes;
}

Snapshot Snapshot::from_bytes(std::span<const std::byte> bytes, const SnapshotBase& base) {
  using namespace detail::snapshot_format;
  if (!delta_envelope.starts(bytes)) return from_bytes(bytes);
  const detail::StandardFloats floats;
  const detail::DeltaParts parts = detail::open_delta(bytes);
  if (!std::ranges::equal(parts.simulation, std::as_bytes(std::span(simulation_id)))) {
    throw Error("snapshot: was written against a base under the simulation id " +
                detail::printable_id(parts.simulation) + ", and this is " + std::string(simulation_id));
  }
  if (parts.base_key != base.key()) {
    throw Error("snapshot: was written against another base: it needs the key " + detail::key_text(parts.base_key) +
                ", and this base has " + detail::key_text(base.key()));
  }
  // A record is its length in bytes, and then its fields.
  Words record = read_delta(parts.delta, base.data_->entries, guess_pair_pose);
  record.insert(record.begin(), static_cast<std::uint32_t>(record.size() * sizeof(std::uint32_t)));
  return Snapshot(detail::new_shared<detail::SavedState>(toggle_geometry_keys(
      load_world(std::as_bytes(std::span(record)), envelope.version, base.data_->shapes.shapes()))));
}

}  // namespace plinth
