// All of the core.
#pragma once

#include "plinth/history.hpp"
#include "plinth/hooks.hpp"
#include "plinth/math.hpp"
#include "plinth/runner.hpp"
#include "plinth/streaming.hpp"
#include "plinth/version.hpp"
#include "plinth/world.hpp"
