/* A run turns frames into steps of a simulation, applies each event of its log at its time, and
 * knows when it is over. The game, the lab, `simulate`, `compare` and the tests all use it.
 * app/main_loop.c shows a frame. A run is a plain value: a copy reads on in the same log. */
#pragma once

#include "run/jump_log.h"
#include "run/log.h"

#define NO_END INT64_MAX
#define LONGEST_RUN_NS (EF_SECOND_NS * 24 * 60 * 60)

/* How the player moves. */
typedef struct Setup {
    int method;
    Tuning tuning;
} Setup;

typedef struct RunDef {
    const Level *level;
    Tuning tuning;
    int method;
    uint64_t seed;
    double time_scale;
    const Log *log;     /* it may grow while the run reads it */
    int64_t end_ns;     /* play time at which the run is over, or NO_END */
    bool end_at_exit;   /* unless the log goes on to another attempt */
    bool end_on_ground; /* once the whole log has acted */
    bool keeps_method;  /* whatever the log switches to */
} RunDef;

/* `default`, `steady`, seed 1, an empty log and no end. */
RunDef run_def_default(const Level *level);

/* One go at a room, from entering or restarting it to the exit. Dying does not end it. */
typedef struct Attempt {
    const Level *level;
    Setup setup;      /* as it began, like the next two */
    unsigned held;    /* as in ef_input */
    int latest;       /* likewise */
    size_t first;     /* its first event in the log */
    int64_t start_ns; /* play time */
    const char *flaw; /* why it cannot set a record, or NULL */

    /* At the exit. */
    size_t end; /* just past its last event */
    int64_t end_ns;
    uint64_t hash; /* as if it had been a run of its own */
    int deaths, crystals;
} Attempt;

typedef struct Run {
    RunDef def; /* as it started; the sim has the current level, tuning and method */
    ef_clock clock;
    size_t next;    /* the first event of the log that has yet to act */
    ef_input input; /* the buttons that the events before it leave held */
    Sim sim;

    Attempt attempt;
    Attempt finished; /* the latest that reached an exit */
    int exits;
    bool waiting; /* for the first press: see ACTION_READY */
    bool over;

    JumpLog jumps;
    FieldArc field_arc;
    CueLog cues;
    int64_t frames;

    /* Private. */
    const char *spoiled;     /* the latest reason that an ACTION_WAIT of this attempt gave */
    bool delta_due;          /* this frame has not been given to the stepper */
    int64_t command_ns;      /* of the latest command that was sent, or -1 */
    int64_t earliest_end_ns; /* before it, a replay would miss the latest restart */
} Run;

void run_start(Run *run, const RunDef *def);

/* Gives the clock a reading, which ends one frame and begins the next, and has it judge the frame
 * by the stall rule. The first reading only starts the clock. */
void run_begin_frame(Run *run, int64_t now_ns);

/* Adds an event to the run's log, given its real time inside the frame. */
bool run_send(Run *run, Log *log, int64_t real_ns, ef_event event);

/* How fast game time runs: the run's time scale, and bullet time while `slow` is held. */
double run_scale(const Run *run);

/* Applies the events that are due, and takes the next step's cost out of the frame, at that scale.
 * False once the frame cannot pay for another. */
bool run_scale_next_step(Run *run, Step *step);

void run_step(Run *run, const Step *step);

/* Every step that the frame can pay for, of a run that is not the one in the window. */
void run_play_frame(Run *run);

/* Begins and plays a frame in which nothing is sent. */
void run_frame(Run *run, int64_t now_ns);

Pose run_pose(const Run *run);
Setup run_setup(const Run *run);

/* Both times stop rising at the exit. */
int64_t run_play_ns(const Run *run);
int64_t run_attempt_ns(const Run *run);

uint64_t run_hash(const Run *run);

/* True at the exit, unless the log goes on to another attempt. */
bool run_is_finished(const Run *run);
