/* A run: a clock, an input queue and a world, advanced by one of the methods. The game, the lab,
 * `simulate`, `compare` and the tests all go through run_frame.
 *
 *     run_start(&run, &def);
 *     while (!run.over) { run_frame(&run, next_reading()); draw(run_pose(&run)); } */
#pragma once

#include "game/jump_log.h"
#include "game/method.h"
#include "game/tuning.h"

/* Whatever else changes a run is a stamped event too. */
enum {
    BUTTON_COUNT = EF_SLOW + 1,
    ACTION_RESTART = EF_FIRST_OWN_ACTION,
    ACTION_LEVEL,  /* data: the Level, which must outlive the run */
    ACTION_WAIT,   /* does nothing, but a script lasts until it */
    ACTION_METHOD, /* value: its index */
    ACTION_SET,    /* plus the tuning key; value: its value */
};

#define NO_END INT64_MAX
#define LONGEST_RUN_NS (EF_SECOND_NS * 24 * 60 * 60)

typedef struct RunDef {
    const Level *level;
    Tuning tuning;
    int method;
    uint64_t seed;
    double time_scale;
    const ef_event *script;
    size_t script_count;
    int64_t end_ns;     /* play time at which the run is over, or NO_END */
    bool end_at_exit;   /* unless the script goes on to another try */
    bool end_on_ground; /* once the script has acted */
} RunDef;

/* `default`, `steady`, seed 1, no script and no end. */
RunDef run_def_default(const Level *level);

/* Hears each event as it takes effect, which is the order a recording needs. */
typedef struct RunListener {
    void (*heard)(void *user, const ef_event *event);
    void *user;
} RunListener;

/* What to draw: the present, between two steps. */
typedef struct Pose {
    Point feet;
    int64_t world_ns; /* for mover_position */
    int64_t game_ns;
} Pose;

typedef struct Run {
    RunDef def; /* kept up to date by events */
    ef_clock clock;
    ef_input input;
    World world;
    uint64_t earlier_hash; /* of the tries before the last restart or level */
    RunListener listener;
    size_t script_next;
    size_t script_tries_end; /* just past the script's last restart or level */

    /* What the polling methods remember. */
    Smoother smoother;
    int64_t fixed_steps, fixed_unspent_ns;
    Pose fixed_before;

    JumpLog jumps;
    CueLog cues;
    int64_t frames, game_ns;
    int64_t try_start_ns, finish_ns, earliest_end_ns; /* play time */
    int tries, earlier_deaths;                        /* before this try */
    bool over;
} Run;

void run_start(Run *run, const RunDef *def);

/* A copy of the run from this moment on, under another method, with no script and nothing queued.
 * Its real time is the original's play time. */
void run_fork(Run *copy, const Run *run, int method);

/* One frame, ending at this reading of the real clock. The first reading only starts the clock. */
void run_frame(Run *run, int64_t now_ns);

/* Plays one frame of delta_ns while the clock is paused. */
void run_advance_paused(Run *run, int64_t delta_ns);

Pose run_pose(const Run *run);
double run_scale(const Run *run);

/* These stop at the exit. */
int64_t run_play_ns(const Run *run);
uint64_t run_hash(const Run *run);
int run_deaths(const Run *run);
