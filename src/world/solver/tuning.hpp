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

inline float knob(const char* name, float value) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::strtof(text, nullptr) : value;
}

struct Tuning {
  Tuning(const WorldSettings& settings, float pass_seconds)
      : substeps((2 * settings.velocity_iterations + 4) / 5),
        seconds(pass_seconds / static_cast<float>(substeps)),
        push_out_speed(1 + static_cast<float>(settings.position_iterations)) {}

  /// In one collision pass: two for every five `velocity_iterations`, rounded up.
  std::uint32_t substeps;
  /// Of one substep.
  float seconds;
  /// m/s at which an overlap is pushed out, at most.
  float push_out_speed;
  bool friction_twice = knob("K_F", 1) != 0;
  bool joints_last = knob("K_J", 1) != 0;
  /// As stiff as the substep can carry: a quarter of its rate. A body that cannot give way may be met more stiffly.
  Softness between_dynamic{knob("K_W", pi / 2), knob("K_Z", 10), seconds};
  Softness against_level{knob("K_WS", pi), knob("K_Z", 10), seconds};
};

}  // namespace plinth::detail
