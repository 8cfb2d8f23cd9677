/* A run turns frames into steps of a simulation, applies each event at its time, and knows when it
 * is over. The game, the lab, `simulate`, `compare` and the tests all advance it by run_step.
 *
 *     run_start(&run, &def);
 *     while (!run.over) {
 *         run_measure(&run, now_ns);
 *         run_send(&run, key_ns, event);     for each key of the frame, in order
 *         run_step(&run);
 *         draw(run_pose(&run));
 *     } */
#pragma once

#include "run/jump_log.h"
#include "run/timeline.h"
#include "sim/sim.h"

#define NO_END INT64_MAX
#define LONGEST_RUN_NS (EF_SECOND_NS * 24 * 60 * 60)

/* The method and the tuning in force. */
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
    const ef_event *script;
    size_t script_count;
    int64_t end_ns;     /* play time at which the run is over, or NO_END */
    bool end_at_exit;   /* unless the script goes on to another attempt */
    bool end_on_ground; /* once the script has acted */
} RunDef;

/* `default`, `steady`, seed 1, no script and no end. */
RunDef run_def_default(const Level *level);

/* Any function may be NULL. */
typedef struct RunListener {
    /* Each event, just after it has taken effect, which is the order that a recording needs. */
    void (*heard)(void *user, const ef_event *event);
    void (*stepped)(void *user, int64_t dt_ns);
    void (*reached_exit)(void *user);
    void *user;
} RunListener;

typedef struct Run {
    RunDef def; /* as it started; the sim has the current level, tuning and method */
    ef_clock clock;
    Timeline timeline;
    Sim sim;

    RunListener listener;
    JumpLog jumps;
    CueLog cues;
    int64_t frames;
    int64_t attempt_start_ns, finish_ns; /* play time, like the next three */
    int64_t set_off_ns;                  /* when the player was last put at the start */
    int64_t command_ns;                  /* of the latest command that was sent, or -1 */
    int64_t earliest_end_ns;
    bool over;
} Run;

void run_start(Run *run, const RunDef *def);

/* Ends a frame at this reading of the real clock, and judges it by the stall rule. The first
 * reading only starts the clock. */
void run_measure(Run *run, int64_t now_ns);

/* Puts an event on the timeline, at a real time inside the frame. False if there is no room. */
bool run_send(Run *run, int64_t real_ns, ef_event event);

/* Plays the time that the frame is worth. */
void run_step(Run *run);

/* Measures and steps a frame in which nothing is sent. */
void run_frame(Run *run, int64_t now_ns);

Pose run_pose(const Run *run);
double run_scale(const Run *run);

/* These times stop rising when the player reaches the exit. */
int64_t run_play_ns(const Run *run);
uint64_t run_hash(const Run *run);

/* True at the exit, unless the script goes on to another attempt. */
bool run_is_finished(const Run *run);
