// What happened in a step.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

enum class EventType : std::uint32_t {
  contact_begin,
  contact_stay,
  contact_end,
  sensor_enter,
  sensor_exit,
  joint_break
};
constexpr std::array<std::string_view, 6> names_of(EventType /*tag*/) {
  return {"contact-begin", "contact-stay", "contact-end", "sensor-enter", "sensor-exit", "joint-break"};
}

/// 4 unsigned words, then 7 floats.
struct Event {
  EventType type = EventType::contact_begin;
  /// A contact's lower id, a sensor, or a broken joint's `body`.
  BodyId a{};
  /// A contact's higher id, a sensor's visitor, or a broken joint's `connected`.
  BodyId b{};
  /// Only for `joint_break`.
  JointId joint{};
  /// For a contact's begin and stay, and a joint's break.
  Vec3 point{};
  /// From `a` to `b`.
  Vec3 normal{};
  /// N s that the step applied along the normal, or that the joint carried in it.
  float impulse = 0;

  friend bool operator==(const Event&, const Event&) = default;
};

/// 2 unsigned words beside each event: for a contact's begin and stay, the surfaces where it touches. Otherwise 0.
struct EventSurfaces {
  std::uint32_t a = 0, b = 0;

  friend bool operator==(const EventSurfaces&, const EventSurfaces&) = default;
};

static_assert(sizeof(Event) == 44 && sizeof(EventSurfaces) == 8);

}  // namespace plinth
