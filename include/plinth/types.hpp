// Plain values shared by the whole API. Units are metres, kilograms, seconds and radians; Y is up.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <stdexcept>

namespace plinth {

struct Vec3 {
  float x = 0, y = 0, z = 0;
  friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

struct Quat {
  float x = 0, y = 0, z = 0, w = 1;
  friend constexpr bool operator==(const Quat&, const Quat&) = default;
};

struct Pose {
  Vec3 position{};
  Quat rotation{};
  friend constexpr bool operator==(const Pose&, const Pose&) = default;
};

struct Bounds {
  Vec3 min{}, max{};
};

/// A closed range; the ends may be equal.
struct Interval {
  float low = 0, high = 0;
  friend constexpr bool operator==(const Interval&, const Interval&) = default;
};

/// An id chosen by the caller. 0 means none.
template <class Tag>
struct Id {
  std::uint32_t value = 0;

  constexpr Id() = default;
  constexpr explicit Id(std::uint32_t number) : value(number) {}
  constexpr explicit operator bool() const { return value != 0; }
  friend constexpr auto operator<=>(const Id&, const Id&) = default;
};

/// Bodies and characters share one range, 1 to `max_id`.
using BodyId = Id<struct BodyTag>;
/// 1 to `max_id`.
using JointId = Id<struct JointTag>;
/// Any value above 0. Use 1 to `max_id`: loaders borrow the ids above it and give them back.
using ShapeId = Id<struct ShapeTag>;

/// The largest id that a float lane holds exactly.
inline constexpr std::uint32_t max_id = (1U << 24U) - 1;
inline constexpr std::uint32_t all_layers = 0xFFFFFFFFU;

/// Bad input outside a command batch: settings, queries and files. The message names the place and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace plinth

template <class Tag>
struct std::hash<plinth::Id<Tag>> {  // NOLINT(bugprone-std-namespace-modification): allowed for a type of ours
  std::size_t operator()(plinth::Id<Tag> id) const noexcept { return id.value; }
};
