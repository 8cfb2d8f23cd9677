/* A whole check: scouting, each scene at each rate, and then the risks. */
#pragma once

#include "check/runs/scout.h"

/* False if it can't tell. Either way the verdict has all that was learnt, and is freed with
 * pool_empty. If something was found before a failure, it is true, and `cut_short` is set. */
bool examine(Studio *studio, const Wishes *wishes, Verdict *verdict, Problem *problem);

/* risks.c: a stall and a hitch while the hero runs, and a quick tap of its jump. Each routine is a
 * scene up to that key's press, or has no keys. */
bool look_for_risks(Studio *studio, const Routine *run, const Routine *jump, Verdict *verdict,
                    Problem *problem);
