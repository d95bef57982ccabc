// JavaScript cannot make a function pointer, so its damage rules go through one import.
#include <emscripten/em_macros.h>

#include "plinth/c/components.h"

extern "C" __attribute__((import_module("env"), import_name("plinth_judge_damage"))) plinth_bool
plinth_judge_damage(void* id, plinth_damage* blow);

/// A null `id` is no rule.
extern "C" EMSCRIPTEN_KEEPALIVE plinth_status plinth_physics_use_host_rule(plinth_physics* physics, void* id) {
  return plinth_physics_set_damage_rule(physics, id == nullptr ? nullptr : plinth_judge_damage, id);
}
