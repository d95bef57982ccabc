#pragma once

namespace plinth::detail {

/// A program that links a call to this exits with a message, as it loads, on a CPU that cannot run Jolt.
void require_supported_cpu();

}  // namespace plinth::detail
