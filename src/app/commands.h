/* Each command returns false with a problem if it failed. */
#pragma once

#include "app/plan.h"

bool command_window(Plan *plan, Problem *problem); /* play and lab */
bool command_simulate(Plan *plan, Problem *problem);
bool command_compare(Plan *plan, Problem *problem);

/* Plays a run to its end on a fake clock, calling `after_frame` each frame. */
bool run_headless(Run *run, Frames frames, void (*after_frame)(void *user, const Run *run),
                  void *user, Problem *problem);
