// Settings of the world as a whole.
#pragma once

#include "plinth/schema.hpp"

namespace plinth {

struct WorldSettings {
  Vec3 gravity{0, -9.81F, 0};
  float hz = 60;
  std::uint32_t max_bodies = 65536;
  std::uint32_t max_contacts = 0;
  std::uint32_t max_events_per_step = 0;
  std::uint32_t velocity_iterations = 10;
  std::uint32_t position_iterations = 2;
  std::uint32_t substeps = 1;

  static constexpr schema::RecordInfo info{0, "world", "What a world starts with."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("gravity", &WorldSettings::gravity, Range{"m/s2", -1e4, 1e4},
              "The pull on dynamic bodies. Characters feel its Y part."),
        field("hz", &WorldSettings::hz, Range{"Hz", 1, 1e3}, "Steps in a second."),
        field("max_bodies", &WorldSettings::max_bodies, Range{"", 1, 1048576},
              "The most bodies and characters at once."),
        field("max_contacts", &WorldSettings::max_contacts, Range{"", 0, 2097152},
              "The most touching pairs in a step. 0 follows `max_bodies`."),
        field("max_events_per_step", &WorldSettings::max_events_per_step, any,
              "Begins and stays past this many are dropped. 0 is no cap."),
        field("velocity_iterations", &WorldSettings::velocity_iterations, Range{"", 2, 255},
              "The solver takes two substeps for every five. More is stiffer."),
        field("position_iterations", &WorldSettings::position_iterations, Range{"", 0, 255},
              "Deep overlaps are pushed out at 0.5 m/s, and as much again for each."),
        field("substeps", &WorldSettings::substeps, Range{"", 1, 16},
              "Collision passes in one step, each with its own solver substeps."),
    };
  }
};

struct SetWorld {
  std::optional<Vec3> gravity{};
  std::optional<std::uint32_t> velocity_iterations{};
  std::optional<std::uint32_t> position_iterations{};
  std::optional<std::uint32_t> substeps{};

  static constexpr schema::RecordInfo info{21, "set-world",
                                           "Changes gravity or the solver. Absent fields stay as they are."};
  static constexpr auto fields() {
    using namespace schema;
    return Table{
        field("gravity", &SetWorld::gravity, Range{"m/s2", -1e4, 1e4},
              "The pull on dynamic bodies. Characters feel its Y part."),
        field("velocity_iterations", &SetWorld::velocity_iterations, Range{"", 2, 255},
              "The solver takes two substeps for every five. More is stiffer."),
        field("position_iterations", &SetWorld::position_iterations, Range{"", 0, 255},
              "Deep overlaps are pushed out at 0.5 m/s, and as much again for each."),
        field("substeps", &SetWorld::substeps, Range{"", 1, 16},
              "Collision passes in one step, each with its own solver substeps."),
    };
  }
};

/// Solver settings that trade time for stiffness. Apply one like any command; docs/performance.md measures each.
namespace quality {
inline constexpr SetWorld fast{.velocity_iterations = 4, .position_iterations = 1, .substeps = 1};
inline constexpr SetWorld balanced{.velocity_iterations = 6, .position_iterations = 2, .substeps = 1};
/// What a world starts with.
inline constexpr SetWorld standard{.velocity_iterations = 10, .position_iterations = 2, .substeps = 1};
inline constexpr SetWorld precise{.velocity_iterations = 10, .position_iterations = 2, .substeps = 2};
}  // namespace quality

}  // namespace plinth
