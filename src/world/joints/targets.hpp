// The rows that drive a joint towards its target. They take the places of its turns' drives among its impulses.
#pragma once

#include "world/joints/row_writer.hpp"

namespace plinth::detail {

/// The turn from the target to `relative`, the body's frame in the base's, as radians about the axes of the former.
/// It goes the long way round where the short way would pass through a limit.
Vec3 turn_from_target(const AddJoint& record, Quat relative, bool swing_is_limited, bool twist_is_limited);

/// For a joint that can turn every way. `turns` are about the axes of the body's frame.
void write_ball_target(const Joint& joint, const std::array<Freedom, 3>& turns, Vec3 error, RowWriter& out);
/// For a joint that turns about one axis. It follows the part of the target that is about that axis.
void write_hinge_target(const Joint& joint, const Freedom& turn, const std::optional<Interval>& limits,
                        bool limits_are_hard, RowWriter& out);

}  // namespace plinth::detail
