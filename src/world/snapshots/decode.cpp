// The checksum catches accidents. Everything is checked as well, since a file can be made to match it.
#include "plinth/version.hpp"
#include "protocol/reader.hpp"
#include "world/digest.hpp"
#include "world/snapshots/format.hpp"

namespace plinth::detail {
namespace {

using namespace snapshot_format;

void require(bool holds, std::string_view field, std::string_view reason) {
  if (!holds) Problem{std::string(field), std::string(reason)}.raise("snapshot");
}

void accept(const Verdict& problem, std::string_view field, std::size_t index) {
  if (problem) problem->within(index).within(field).raise("snapshot");
}

template <class T>
Array<T> from_words(const Words& words, std::string_view field) {
  Array<T> items;
  if (Verdict problem = unpack(words, items)) problem->within(field).raise("snapshot");
  return items;
}

bool within(std::initializer_list<Vec3> vectors, float limit) {
  return std::ranges::all_of(vectors, [&](Vec3 v) { return largest(absolute(v)) <= limit; });
}

/// How far from 1 a stored unit length may be. It is far more than rounding leaves, so only damage is refused.
constexpr float unit_length_tolerance = 1e-3F;
/// The same for a contact's normal, which is turned between spaces without being normalised again.
constexpr float normal_length_tolerance = 1e-2F;

bool is_unit(Quat rotation) { return std::fabs(dot(rotation, rotation) - 1) < unit_length_tolerance; }

/// The largest stored length or speed: far more than a world reaches, and small enough to square.
constexpr float sane = 1e12F;

class Decoder {
 public:
  Decoder(StoredWorld stored, std::uint32_t file_version, std::span<const ShapeRef> known)
      : in_(std::move(stored)), version_(file_version), shapes_(known.begin(), known.end()) {}

  SavedState run() {
    out_.settings = in_.settings;
    require(in_.settings.max_contacts > 0, "settings.max_contacts", "must be above 0");
    out_.step_count = std::uint64_t{in_.step_high} << 32U | in_.step_low;
    out_.exact = version_ > 1 && in_.simulation == text_to_words(simulation_id);
    load_shapes();
    load_bodies();
    load_kinematic_targets();
    load_characters();
    load_pushes();
    load_joints();
    load_pairs();
    load_parts(in_, slots_, out_);
    if (out_.exact) load_contacts();
    return std::move(out_);
  }

 private:
  const ShapeRef& shape_numbered(std::uint32_t number, std::string_view field) const {
    require(number >= 1 && number <= shapes_.size(), field, "refers to a shape that is not there");
    return shapes_[number - 1];
  }

  /// The record of a body that must exist.
  const BodyRecord& record_of(BodyId id, std::string_view field) const {
    require(slots_.contains(id), field, "refers to a body that is not there");
    return out_.bodies.records[slots_.at(id)];
  }

  void load_shapes() {
    Shapes store;
    for (StoredShape& stored : in_.shapes) {
      BuiltShape description;
      for_each_reference(stored.geometry, [&](ShapeId& id) {
        description.parts.push_back(shape_numbered(std::exchange(id, ShapeId{}).value, "shapes"));
        return Verdict{};
      });
      description.geometry = std::move(stored.geometry);
      description.scale = stored.scale;
      ShapeRef shape;
      accept(store.intern(std::move(description), shape), "shapes", shapes_.size());
      shapes_.push_back(shape);
    }
    auto table = new_shared<Shapes::Table>();
    for (const auto& [id, number] : from_words<StoredName>(in_.names, "names")) {
      require(id && table->emplace(id, shape_numbered(number, "names")).second, "names", "repeats an id");
    }
    out_.shapes = table;
  }

  void load_body(Slot slot, const StoredSlot& stored, BodyRecord& record) {
    require(stored.id.value <= max_id && slots_.emplace(stored.id, slot).second, "slots", "has a bad or repeated id");
    require(stored.kind < in_.kinds.size(), "slots", "refers to a kind that is not there");
    const StoredKind& kind = in_.kinds[stored.kind];
    record.settings = kind.settings;
    record.settings.id = stored.id;
    record.shape = shape_numbered(std::exchange(record.settings.shape, ShapeId{}).value, "kinds");
    record.enabled = kind.enabled;
    record.character = kind.character;
    record.attachment = {kind.attachment_position, kind.attachment_rotation};
    accept(check_record(record), "slots", slot);

    Motion motion = stored.motion;
    if (version_ == 1) migrate_motion(record, motion);
    require(motion.awake <= 1 && is_unit(motion.rotation) && is_unit(motion.rest.rotation) &&
                within({motion.center, motion.linear_velocity, motion.angular_velocity, motion.rest.center,
                        record.attachment.position},
                       sane),
            "slots", "has a motion that no body can have");
    require(motion.awake == 0 || (record.has_row() && !record.character), "slots", "is awake outside the simulation");
    out_.bodies.motions.edit(slot) = motion;
    record.digest = digest_of(record, motion, scratch_);
    out_.bodies.digest += record.digest;
  }

  void load_bodies() {
    const Array<StoredSlot> slots = from_words<StoredSlot>(in_.slots, "slots");
    require(slots.size() <= in_.settings.max_bodies, "slots", "are more than max_bodies");
    out_.bodies.slot_count = static_cast<Slot>(slots.size());
    for (Slot slot = 0; slot < slots.size(); ++slot) {
      BodyRecord& record = out_.bodies.records.edit(slot);
      if (slots[slot].id) {
        load_body(slot, slots[slot], record);
      } else {
        record.next_free = slots[slot].kind;
      }
    }
    Slot free = out_.bodies.first_free = in_.first_free;
    for (std::size_t left = slots.size() - slots_.size(); left > 0; --left) {
      require(free < slots.size() && !slots[free].id, "first_free", "does not lead through the free slots");
      free = slots[free].kind;
    }
    require(free == no_slot, "first_free", "does not lead through the free slots");
  }

  void load_kinematic_targets() {
    out_.kinematic_targets.moves = from_words<KinematicTargets::Move>(in_.moves, "moves");
    Set<Slot> moving;
    for (const KinematicTargets::Move& move : out_.kinematic_targets.moves) {
      const BodyRecord& record = out_.bodies.records[std::min(move.slot, out_.bodies.slot_count)];
      require(record.has_row() && record.settings.type == BodyType::kinematic && !record.character &&
                  moving.insert(move.slot).second && within({move.target.position}, sane) &&
                  is_unit(move.target.rotation),
              "moves", "has a move that no kinematic body can make");
    }
    for (const auto& [id, slot] : slots_) {
      const AddBody& settings = out_.bodies.records[slot].settings;
      if (!settings.attached_to) continue;
      require(!record_of(settings.attached_to, "kinds").settings.attached_to && settings.type == BodyType::kinematic,
              "kinds", "has a sensor that cannot be attached so");
      out_.kinematic_targets.attachments.emplace(settings.attached_to, id);
    }
  }

  void load_characters() {
    for (const StoredCharacter& stored : in_.characters) {
      const BodyRecord& record = record_of(stored.settings.id, "characters");
      const Array<CharacterMotion> states = from_words<CharacterMotion>(stored.state, "characters");
      require(record.character && record.settings.type == BodyType::kinematic && !record.settings.sensor &&
                  states.size() == 1 && (out_.characters.empty() || out_.characters.back().id() < record.id()),
              "characters", "do not match the bodies");
      const CharacterMotion& state = states.front();
      require(is_possible(state), "characters", "has a state that no character can have");
      if (state.grounded()) record_of(state.ground_body, "characters");
      out_.characters.push_back(
          {stored.settings, digest_record(stored.settings, scratch_), slots_.at(record.id()), state});
    }
    const auto stand_ins =
        std::ranges::count_if(slots_, [&](const auto& entry) { return out_.bodies.records[entry.second].character; });
    require(stand_ins == std::ssize(out_.characters), "characters", "do not match the bodies");
  }

  void load_pushes() {
    out_.pushes = from_words<Pushes::Pending>(in_.pushes, "pushes");
    const auto possible = [](const Pushes::Pending& push) {
      return within({push.arm, splat(push.speed)}, sane) &&
             std::fabs(length(push.direction) - 1) < unit_length_tolerance &&
             !check_number(push.force, schema::newtons) && push.last_force >= 0;
    };
    require(std::ranges::all_of(out_.pushes, possible) &&
                std::ranges::is_sorted(out_.pushes, {}, &Pushes::Pending::character),
            "pushes", "has a push that no character can make");
  }

  void load_joints() {
    for (const StoredJoint& stored : in_.joints) {
      const AddJoint& joint = stored.joint;
      accept(check_joint(joint), "joints", out_.joints.size());
      require(!record_of(joint.body, "joints").character &&
                  (!joint.connected || !record_of(joint.connected, "joints").character) && joint.connected_anchor &&
                  joint.connected_frame && (joint.limits || joint.type != JointType::distance) &&
                  (out_.joints.empty() || out_.joints.back().record->id < joint.id),
              "joints", "has a joint that no world can have");
      Joints::SavedJoint saved{new_shared<AddJoint>(joint),
                               {static_cast<float>(joint.id.value), static_cast<float>(joint.type), stored.readings.x,
                                stored.readings.y, stored.readings.z}};
      if (out_.exact && stored.impulses.size() == saved.impulses.size()) {
        std::ranges::copy(stored.impulses, saved.impulses.begin());
      }
      out_.joints.push_back(std::move(saved));
    }
  }

  void load_pairs() {
    OpenPairs::Saved& pairs = out_.open_pairs;
    for (const StoredPair& stored : from_words<StoredPair>(in_.pairs, "pairs")) {
      require(stored.a.value <= max_id && stored.b.value <= max_id, "pairs", "has an id out of range");
      const OpenPair pair{
          stored.sensor != 0 ? PairKey::sensing(stored.a, stored.b) : PairKey::contact(stored.a, stored.b),
          stored.silent != 0};
      if (stored.place == StoredPair::open) {
        require(pairs.open.empty() || pairs.open.back().key <= pair.key, "pairs", "are out of order");
        pairs.open.push_back(pair);
      } else if (stored.place == StoredPair::unparked) {
        pairs.unparked.push_back(pair);
      } else {
        require(stored.place < out_.bodies.slot_count, "pairs", "refers to a slot that is not there");
        pairs.parked.edit(stored.place).push_back(pair);
      }
    }
    pairs.retired = from_words<BodyId>(in_.retired, "retired");
    out_.events.events = from_words<Event>(in_.events, "events");
    for (const Event& event : out_.events.events) {
      require(event.type <= EventType::joint_break, "events", "has an unknown type");
    }
  }

  void load_contacts() {
    const auto possible = [](const Manifold& manifold) {
      const auto& [a, b, c, d] = manifold.points;
      return manifold.count >= 1 && manifold.count <= manifold.points.size() &&
             std::fabs(length(manifold.normal) - 1) < normal_length_tolerance &&
             within({a, b, c, d, splat(manifold.radius)}, sane) &&
             std::ranges::all_of(
                 manifold.levels, [](float level) { return std::fabs(level) <= sane; }) &&
             std::ranges::min(manifold.impulses) >= 0;
    };
    const Array<Manifold> manifolds = from_words<Manifold>(in_.manifolds, "manifolds");
    require(std::ranges::all_of(manifolds, possible), "manifolds", "has one that no contact can have");
    std::span<const Manifold> rest = manifolds;
    Contacts::PairList& active = out_.contacts.active;
    std::size_t index = 0;
    std::uint64_t last_key = 0;
    for (ContactPair pair : from_words<ContactPair>(in_.contact_pairs, "contact_pairs")) {
      require(std::max(pair.body, pair.base) < out_.bodies.slot_count && pair.count <= rest.size() &&
                  (pair.key() > last_key || index == in_.active_pairs) && within({pair.axis}, 2),
              "contact_pairs", "has a pair that no world can have");
      last_key = pair.key();
      const std::span<const Manifold> own = rest.first(pair.count);
      rest = rest.subspan(pair.count);
      if (index++ < in_.active_pairs) {
        pair.first = static_cast<std::uint32_t>(active.manifolds.size());
        active.pairs.push_back(pair);
        active.manifolds.insert(active.manifolds.end(), own.begin(), own.end());
      } else {
        for (const Manifold& manifold : own) out_.contacts.resting.edit(pair.body).push_back({pair, manifold});
      }
    }
  }

  StoredWorld in_;
  std::uint32_t version_;
  SavedState out_;
  Array<ShapeRef> shapes_;
  Map<BodyId, Slot> slots_;
  std::vector<std::byte> scratch_;
};

}  // namespace

SavedState snapshot_format::load_world(std::span<const std::byte> payload, std::uint32_t file_version,
                                       std::span<const ShapeRef> known) {
  StoredWorld stored;
  WireReader reader(payload);
  Verdict problem = reader.read(stored);
  if (!problem) problem = validate(stored);
  if (!problem && file_version == 1) problem = migrate_from_version_1(stored);
  if (problem) problem->raise("snapshot");
  require(reader.done(), "", "has bytes past its end");
  start_jolt();
  return Decoder(std::move(stored), file_version, known).run();
}

SavedState decode_snapshot(std::span<const std::byte> bytes) {
  if (delta_envelope.starts(bytes)) throw Error("snapshot: was written against a base, and needs it to be read");
  std::uint32_t file_version = 0;
  const std::span<const std::byte> payload = envelope.open(bytes, "snapshot", &file_version);
  return load_world(payload, file_version, {});
}

}  // namespace plinth::detail
