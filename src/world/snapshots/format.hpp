// The records of a snapshot's bytes, in the wire format. docs/formats.md describes the whole.
#pragma once

#include "world/snapshots/saved_state.hpp"

namespace plinth::detail::snapshot_format {

inline constexpr std::string_view magic = "PLINTHSS";
inline constexpr std::uint32_t version = 1;
/// The magic, the version, the payload's length and its checksum.
inline constexpr std::size_t header_size = 8 + 4 + 8 + 8;

// Each table lists one member after another with no range of its own; the decoder checks what they mean.
// Fields are only ever appended.
template <class Owner, class Value>
constexpr auto part(std::string_view name, Value Owner::* member) {
  return schema::field(name, member, schema::Range{"", -FLT_MAX, FLT_MAX}, "");
}

/// A struct of whole words, as it lies in memory.
using Words = std::vector<std::uint32_t>;

struct StoredShape {
  /// Ids in it count from 1 into the earlier shapes.
  Geometry geometry{};
  Vec3 scale{1, 1, 1};

  static constexpr auto fields() {
    return std::tuple{part("geometry", &StoredShape::geometry),
                      schema::field("scale", &StoredShape::scale, schema::scale_factor, "")};
  }
};

/// What many bodies have in common.
struct StoredKind {
  /// Its id is 1, and its shape counts from 1 into the shapes.
  AddBody settings{};
  bool enabled = true;
  bool character = false;
  Vec3 attachment_position{};
  Quat attachment_rotation{};

  static constexpr auto fields() {
    return std::tuple{part("settings", &StoredKind::settings), part("enabled", &StoredKind::enabled),
                      part("character", &StoredKind::character),
                      part("attachment_position", &StoredKind::attachment_position),
                      part("attachment_rotation", &StoredKind::attachment_rotation)};
  }
};

struct StoredSlot {
  /// 0 for a free slot.
  BodyId id{};
  /// An index into the kinds; for a free slot, the next free one.
  std::uint32_t kind = 0;
  std::uint32_t sequence = 0;
  /// 1 if the sequence changed since the last step.
  std::uint32_t renewed = 0;
  Motion motion{};
};

struct StoredCharacter {
  AddCharacter settings{};
  Words state{};

  static constexpr auto fields() {
    return std::tuple{part("settings", &StoredCharacter::settings), part("state", &StoredCharacter::state)};
  }
};

struct StoredJoint {
  AddJoint joint{};
  /// The row's position, force and torque.
  Vec3 readings{};
  std::vector<float> impulses{};
  float dozing_error = 0;

  static constexpr auto fields() {
    return std::tuple{part("joint", &StoredJoint::joint), part("readings", &StoredJoint::readings),
                      part("impulses", &StoredJoint::impulses), part("dozing_error", &StoredJoint::dozing_error)};
  }
};

struct StoredPair {
  BodyId a{}, b{};
  std::uint32_t sensor = 0, silent = 0;
  /// The slot that it is parked on, or one of these.
  std::uint32_t place = 0;

  static constexpr std::uint32_t open = ~0U, unparked = ~0U - 1;
};

struct StoredName {
  ShapeId id{};
  /// From 1.
  std::uint32_t shape = 0;
};

struct StoredWorld {
  /// Text, padded with zeros.
  Words simulation{};
  WorldSettings settings{};
  std::uint32_t step_low = 0, step_high = 0;
  std::vector<StoredShape> shapes{};
  Words names{};
  std::vector<StoredKind> kinds{};
  Words slots{};
  std::uint32_t first_free = no_slot;
  Words moves{};
  std::vector<StoredCharacter> characters{};
  Words pushes{};
  std::vector<StoredJoint> joints{};
  Words pairs{}, retired{}, events{};
  /// Jolt's bytes, padded with zeros. They are used only under the same simulation id.
  std::uint32_t cache_size = 0;
  Words cache{};

  static constexpr auto fields() {
    using W = StoredWorld;
    return std::tuple{
        part("simulation", &W::simulation), part("settings", &W::settings),     part("step_low", &W::step_low),
        part("step_high", &W::step_high),   part("shapes", &W::shapes),         part("names", &W::names),
        part("kinds", &W::kinds),           part("slots", &W::slots),           part("first_free", &W::first_free),
        part("moves", &W::moves),           part("characters", &W::characters), part("pushes", &W::pushes),
        part("joints", &W::joints),         part("pairs", &W::pairs),           part("retired", &W::retired),
        part("events", &W::events),         part("cache_size", &W::cache_size), part("cache", &W::cache)};
  }
};

static_assert(sizeof(StoredSlot) == 148 && sizeof(CharacterState) == 144 && sizeof(Guides::Move) == 36 &&
                  sizeof(Pushes::Pending) == 48,
              "these layouts are version 1 of the format: a change needs a new version and a migration");

template <class Range>
Words to_words(const Range& items) {
  const auto bytes = std::as_bytes(std::span(items));
  Words words((bytes.size() + 3) / 4);
  if (!bytes.empty()) std::memcpy(words.data(), bytes.data(), bytes.size());
  return words;
}

/// Checks that Jolt's bytes are whole and finite. Sets `contacts` to how many it holds.
Verdict check_solver_cache(std::span<const std::byte> cache, std::uint32_t& contacts);

}  // namespace plinth::detail::snapshot_format
