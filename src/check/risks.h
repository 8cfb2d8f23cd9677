/* The warnings: what a game does with a stall, a hitch and a quick tap, none of which a steady
 * frame rate shows. */
#pragma once

#include "check/compare.h"
#include "check/note.h"

bool look_for_risks(const Scouting *scouting, Notes *notes, Problem *problem);
