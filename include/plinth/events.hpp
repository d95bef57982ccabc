// What happened in a step.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

/// Each has its definition at the same place in `event_definitions`.
enum class EventType : std::uint32_t {
  contact_begin,
  contact_stay,
  contact_end,
  sensor_enter,
  sensor_exit,
  joint_break
};

/// What a type of event holds. Its form in a trace, C constant, TypeScript name and reference entry follow from this.
struct EventInfo {
  /// One of its two bodies: the key in a trace, and who it is.
  struct Side {
    std::string_view name, doc;
  };
  /// What it fills in besides `a` and `b`. The rest is zero.
  struct Has {
    bool joint = false, point = false, normal = false, impulse = false, surfaces = false;
  };

  std::string_view name;
  std::string_view doc;
  Side a{"a", "the lower id"}, b{"b", "the higher id"};
  Has has{};
};

inline constexpr std::array event_definitions{
    EventInfo{.name = "contact-begin",
              .doc = "Two bodies met, and one has `report_contacts` or `report_stay`.",
              .has = {.point = true, .normal = true, .impulse = true, .surfaces = true}},
    EventInfo{.name = "contact-stay",
              .doc = "Two bodies still touch and are awake, and one has `report_stay`.",
              .has = {.point = true, .normal = true, .impulse = true, .surfaces = true}},
    EventInfo{.name = "contact-end", .doc = "Two bodies whose begin was reported have parted."},
    EventInfo{.name = "sensor-enter",
              .doc = "A body or character entered a sensor.",
              .a = {"sensor", "the sensor"},
              .b = {"visitor", "the visitor"}},
    EventInfo{.name = "sensor-exit",
              .doc = "A body or character left a sensor.",
              .a = {"sensor", "the sensor"},
              .b = {"visitor", "the visitor"}},
    EventInfo{.name = "joint-break",
              .doc = "A joint carried more than its break force or torque, and is gone.",
              .a = {"a", "the joint's `body`"},
              .b = {"b", "its `connected`"},
              .has = {.joint = true, .point = true, .impulse = true}},
};

constexpr const EventInfo& info_of(EventType type) { return event_definitions.at(static_cast<std::size_t>(type)); }

constexpr std::array<std::string_view, event_definitions.size()> names_of(EventType /*tag*/) {
  std::array<std::string_view, event_definitions.size()> names{};
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = event_definitions[i].name;
  return names;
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
