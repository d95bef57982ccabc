// The arithmetic of a `Runner`, which the C ABI shares. `owed_steps` is the time not yet simulated, in steps.
#pragma once

#include "plinth/world.hpp"

namespace plinth::detail {

void check_max_catch_up(int max_catch_up);
/// Adds a frame to `owed_steps`, and takes out the whole steps. Returns at most `max_catch_up` of those.
int due_steps(double& owed_steps, double seconds, const World& world, int max_catch_up);
float alpha_of(double owed_steps);
Pose interpolated_pose(const World& world, const BodyRow& row, float alpha);

}  // namespace plinth::detail
