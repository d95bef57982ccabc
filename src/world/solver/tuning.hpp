// How a world's settings become the solver's numbers.
#pragma once

#include "plinth/commands/world.hpp"
#include "world/geometry.hpp"

namespace plinth::detail {

/// A constraint as a damped spring, stepped implicitly (Catto, "Soft Constraints"). With the angular frequency w, the
/// damping ratio z and the substep h, a constraint of effective mass m, error C, speed v and impulse P so far takes
///   dP = -m mass_scale (v + bias_rate C) - impulse_scale P,
/// where a = h w (2 z + h w), mass_scale = a / (1 + a), impulse_scale = 1 / (1 + a) and bias_rate = w / (2 z + h w).
struct Softness {
  Softness(float omega_h, float damping_ratio, float seconds)
      : bias_rate(omega_h / ((2 * damping_ratio + omega_h) * seconds)),
        impulse_scale(1 / (1 + omega_h * (2 * damping_ratio + omega_h))),
        mass_scale(1 - impulse_scale) {}

  float bias_rate, impulse_scale, mass_scale;
};

/// A contact's angular frequency times the substep: w h above. Warm starting integrates a contact's speed into its
/// impulse, and the bias integrates it once more. For the slow modes of a stack, that is stable only while (w h)^2 is
/// less than 2, the number of iterations in a substep.
inline constexpr float contact_stiffness = 1.25F;
/// Well overdamped, so that a stack that is struck does not spring back.
inline constexpr float contact_damping_ratio = 8;
/// A strained island (see `Islands`) takes this many substeps for each ordinary one.
inline constexpr std::uint32_t strained_substeps = 4;

/// m/s. The push-out speed is this times (1 + `position_iterations`). It is low, so that overlapping bodies part
/// gently.
inline constexpr float push_out_speed_per_iteration = 0.5F;

struct Tuning {
  Tuning(const WorldSettings& settings, float pass_seconds, bool for_strained)
      : division(for_strained ? strained_substeps : 1),
        substeps(division * ((2 * settings.velocity_iterations + 4) / 5)),
        seconds(pass_seconds / static_cast<float>(substeps)),
        push_out_speed(push_out_speed_per_iteration * static_cast<float>(1 + settings.position_iterations)) {}

  /// Substeps for each ordinary one: 1, or `strained_substeps`.
  std::uint32_t division;
  /// Substeps in one collision pass. The ordinary number is two for every five `velocity_iterations`, rounded up.
  std::uint32_t substeps;
  /// The length of one substep.
  float seconds;
  /// m/s at which an overlap is pushed out, at most.
  float push_out_speed;
  Softness softness{contact_stiffness, contact_damping_ratio, seconds};
};

}  // namespace plinth::detail
