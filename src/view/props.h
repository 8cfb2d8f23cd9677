/* Everything in a room that is not rock: blocks, hazards, rewards and what moves. */
#pragma once

#include "run/run.h"
#include "view/canvas.h"

/* time_ns animates them; without `flashes`, warnings are steady instead of blinking. */
void props_draw(Canvas *canvas, const Run *run, const Pose *pose, Rect view, int64_t time_ns,
                bool flashes);
