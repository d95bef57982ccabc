#include "game.hpp"

PLINTH_GUEST(crates::Game);
