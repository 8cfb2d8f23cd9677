/* Keeps a live run in step with the player: it is paused when they are elsewhere, its buttons are
 * the ones that they hold, and its method and tuning are the ones that they chose. Each difference
 * goes on the run's timeline at the time of the event that caused it. */
#pragma once

#include "scenes/scene.h"

typedef struct Controller {
    bool scripted; /* a script has the controls, so the player can only pause */
    bool frozen;   /* paused with P */
    bool waiting;  /* a race has not begun; the first press of a button begins it */
    bool attended; /* the game is in front, and the window has the focus */

    /* As the run has been told. */
    Buttons buttons;
    int method;
    Tuning tuning;
} Controller;

Controller controller_make(const RunDef *def, bool scripted);

/* Call after each event, and once more at the end of the frame for what found the timeline full. */
void controller_follow(Controller *controller, Run *run, Shared *shared, int64_t time_ns);

void controller_attend(Controller *controller, const Keys *keys, bool attended);

/* Returns false, and says why, if the run cannot be changed. */
bool controller_send(const Controller *controller, Run *run, Shared *shared, int64_t time_ns,
                     ef_event event);

/* While frozen, plays one frame with the buttons that are held. */
void controller_advance(Controller *controller, Run *run, Shared *shared, int64_t time_ns);
