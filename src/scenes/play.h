/* The game scene: one run, those that follow it, and how they are seen. It is stepped behind every
 * other scene too, paused, so that what is chosen in a menu takes effect there and then. */
#pragma once

#include "formats/recorder.h"
#include "run/twins.h"
#include "scenes/controller.h"
#include "scenes/departure.h"
#include "scenes/ghost.h"
#include "view/arcs.h"
#include "view/field_arc.h"
#include "view/instruments.h"
#include "view/stage.h"

typedef struct Play {
    Shared *shared;
    Recorder *recorder;

    Run run;
    Controller controller;
    Ghost ghost;
    Twins twins;
    bool attempt_began; /* in this frame */
    Departure departure;
    bool behind_the_ending; /* yours to set: the night's music goes on */

    Stage stage;
    Arcs arcs;
    FieldArc field_arc;
    Instruments instruments;
    bool show_instruments;
} Play;

/* The play must be zero, and stay where it is. */
void play_start(Play *play, Shared *shared, Recorder *recorder, const RunDef *def, bool scripted);
void play_free(Play *play);

/* A frame is run_measure, then these for each event, then play_step. */
Transition play_handle(Play *play, const Event *event);
void play_follow(Play *play, bool attended, int64_t time_ns);
void play_enter(Play *play, Transition transition, int64_t time_ns);

Transition play_step(Play *play);
void play_draw(const Play *play, Canvas *canvas);
