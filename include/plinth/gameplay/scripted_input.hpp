// In the context of a script's registry, beside a pointer to its `Gameplay`.
#pragma once

namespace plinth::gameplay {

struct ScriptedInput {
  /// Clear it to play the scene yourself: the script's `input` ops are then skipped.
  bool enabled = true;
};

}  // namespace plinth::gameplay
