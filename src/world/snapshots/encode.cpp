#include "plinth/version.hpp"
#include "world/digest.hpp"
#include "world/snapshots/format.hpp"

namespace plinth::detail {
namespace {

using namespace snapshot_format;

class Encoder {
 public:
  Encoder(const SavedState& state, ShapeList& shapes) : state_(state), shapes_(shapes) {}

  StoredWorld run() {
    // A state from another simulation stays marked as one, since it has lost its contacts.
    out_.simulation = text_to_words(state_.exact ? simulation_id : std::string_view("other"));
    out_.settings = state_.settings;
    out_.step_low = static_cast<std::uint32_t>(state_.step_count);
    out_.step_high = static_cast<std::uint32_t>(state_.step_count >> 32U);
    Array<StoredName> names;
    for (const auto& [id, shape] : *state_.shapes) names.push_back({id, number_of(shape)});
    out_.names = pack(names);
    store_bodies();
    out_.pushes = pack(state_.pushes);
    out_.moves = pack(state_.kinematic_targets.moves);
    for (const Character& character : state_.characters) {
      out_.characters.push_back({character.settings, pack(std::vector{character.state})});
    }
    for (const auto& [record, row, impulses] : state_.joints) {
      out_.joints.push_back({*record, {row.position, row.force, row.torque}, {impulses.begin(), impulses.end()}});
    }
    store_pairs();
    store_contacts();
    store_parts(state_, out_);
    return std::move(out_);
  }

 private:
  std::uint32_t number_of(const ShapeRef& shape) {
    const std::uint32_t known = shapes_.size();
    const std::uint32_t number = shapes_.add(shape);
    for (const ShapeRef& added : shapes_.shapes().subspan(known)) {
      out_.shapes.push_back({shapes_.geometry_of(*added), added->scale});
    }
    return number;
  }

  std::uint32_t kind_of(const BodyRecord& record) {
    StoredKind kind{record.settings, record.enabled, record.character, record.attachment.position,
                    record.attachment.rotation};
    kind.settings.id = BodyId{1};
    kind.settings.shape = ShapeId{number_of(record.shape)};
    const auto [place, is_new] =
        kind_numbers_.try_emplace(digest_record(kind, scratch_), static_cast<std::uint32_t>(out_.kinds.size()));
    if (is_new) out_.kinds.push_back(kind);
    return place->second;
  }

  void store_bodies() {
    Array<StoredSlot> slots;
    for (Slot slot = 0; slot < state_.bodies.slot_count; ++slot) {
      const BodyRecord& record = state_.bodies.records[slot];
      slots.push_back({record.id(), record.id() ? kind_of(record) : record.next_free, state_.bodies.motions[slot]});
    }
    out_.slots = pack(slots);
    out_.first_free = state_.bodies.first_free;
  }

  void store_pairs() {
    Array<StoredPair> pairs;
    const auto store = [&](const Array<OpenPair>& list, std::uint32_t place) {
      for (const auto& [key, silent] : list) {
        pairs.push_back({key.a(), key.b(), key.sensor() ? 1U : 0U, silent ? 1U : 0U, place});
      }
    };
    store(state_.open_pairs.open, StoredPair::open);
    store(state_.open_pairs.unparked, StoredPair::unparked);
    for (Slot slot = 0; slot < state_.bodies.slot_count; ++slot) store(state_.open_pairs.parked[slot], slot);
    out_.pairs = pack(pairs);
    out_.retired = pack(state_.open_pairs.retired);
    out_.events = pack(state_.events.events);
  }

  void store_contacts() {
    Contacts::PairList all = state_.contacts.active;
    out_.active_pairs = static_cast<std::uint32_t>(all.pairs.size());
    for (Slot slot = 0; slot < state_.bodies.slot_count; ++slot) {
      const Array<Contacts::Resting>& resting = state_.contacts.resting[slot];
      for (std::size_t i = 0; i < resting.size(); i += resting[i].pair.count) all.pairs.push_back(resting[i].pair);
      for (const Contacts::Resting& each : resting) all.manifolds.push_back(each.manifold);
    }
    out_.contact_pairs = pack(all.pairs);
    out_.manifolds = pack(all.manifolds);
  }

  const SavedState& state_;
  ShapeList& shapes_;
  StoredWorld out_;
  HashMap<std::uint64_t, std::uint32_t> kind_numbers_;
  std::vector<std::byte> scratch_;
};

}  // namespace

StoredWorld snapshot_format::store_world(const SavedState& state, ShapeList& shapes) {
  return Encoder(state, shapes).run();
}

std::vector<std::byte> encode_snapshot(const SavedState& state) {
  std::vector<std::byte> bytes(Envelope::header_size);
  ShapeList shapes;
  wire::write(bytes, store_world(state, shapes));
  envelope.seal(bytes);
  return bytes;
}

}  // namespace plinth::detail
