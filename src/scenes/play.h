/* The game scene: one run, and everything that follows it. Whatever changes the run is queued as a
 * stamped event, so that a recording misses nothing. */
#pragma once

#include "formats/recorder.h"
#include "game/attempt.h"
#include "game/twins.h"
#include "scenes/buttons.h"
#include "scenes/ghost.h"
#include "scenes/instruments.h"
#include "scenes/library.h"
#include "scenes/shell.h"
#include "scenes/workshop.h"
#include "view/arcs.h"
#include "view/stage.h"

#define RESULT_NS MILLISECONDS(2000) /* from the exit until the curtain is shut */
#define CURTAIN_NS MILLISECONDS(280)

/* How a room was last finished in this sitting. */
typedef struct Result {
    int64_t time_ns;    /* 0 if it was not */
    int64_t to_beat_ns; /* the record before it, or 0 */
    int deaths, crystals;
    bool record;
} Result;

typedef struct Play {
    Shell *shell;
    Library *library;
    Recorder *recorder;
    bool scripted; /* the script has the controls */

    Run run;
    Buttons buttons;
    FeelCycle feels;
    Tuning tuning; /* as last asked for; the run follows within a frame */
    int method;    /* likewise */
    bool frozen, step_wanted, change_queued;

    int room;     /* or -1 */
    bool leaving; /* the next room has been asked for */
    bool try_began, ending_due;
    const Level *level_shown;
    int64_t entered_ns, left_ns; /* on the shell's clock; left_ns is -1 before the exit */
    Result result, results[ROOM_COUNT];
    Attempt attempt;

    Workshop workshop;
    int64_t workshop_due_ns;
    Ghost ghost;
    Twins twins;
    Stage stage;
    Arcs arcs;
    Instruments instruments;
    bool show_instruments;
} Play;

/* The first four fields, and the workshop, must be set, and the rest zero. */
void play_start(Play *play, const RunDef *def);
void play_free(Play *play);

void play_frame(Play *play, int64_t now_ns, bool paused);
void play_draw(Play *play);

/* These take effect with the next frame. Under a script they only say that they cannot. */
void play_restart(Play *play);
void play_enter_room(Play *play, int room);
void play_set_method(Play *play, int method);
void play_set_tuning(Play *play, const Tuning *tuning);

/* Steps through the presets, and the custom tuning if there is one. */
void play_step_feel(Play *play, int direction);
void play_step_twins(Play *play, int direction);
void play_step_ghost(Play *play, int direction);

/* "1:02.345" */
Digits time_text(int64_t ns);
