// The interface, drawn anew each frame.
#pragma once

#include "scene/playground.hpp"

namespace plinth::playground {

/// Switches, counts, the step-time plot and the help.
void draw_sidebar(Playground& playground, int draw_calls);
/// Pause, steps, speed, scrubbing and saving.
void draw_timeline(Session& session);
void draw_event_log(const Session& session);
/// The selected body's fields, contacts, joints and wheels.
void draw_inspector(Playground& playground);
/// Health and blows, over the bodies that they belong to, and the driven vehicle's speed.
void draw_overlay(const Playground& playground, bool crosshair);
/// The error, or else a hint.
void draw_banner(Playground& playground, bool hints);

}  // namespace plinth::playground
