/* Measures each jump of a run. It watches the state and is no part of it. */
#pragma once

#include "sim/sim.h"

typedef struct JumpRecord {
    Point start;
    double distance;  /* px sideways, so far */
    double height;    /* px: the highest simulated point above take-off */
    int64_t start_ns; /* play time, like the next two */
    int64_t rise_ns;
    int64_t air_ns;  /* -1 until it lands */
    int64_t held_ns; /* game time for which the button has stayed down since take-off */
    bool released;
    bool bumped; /* a roof cut it short */
} JumpRecord;

typedef struct JumpLog {
    JumpRecord latest;
    int64_t count;
    bool in_air;       /* the latest is still under way */
    JumpRecord *first; /* the caller's room for the first `capacity` jumps; may be NULL */
    int capacity;
} JumpLog;

/* One step of a run: game time, and the play time that it stands for. */
typedef struct Step {
    int64_t dt_ns, start_ns, end_ns;
} Step;

/* Call after each step, with the player as they were before it. */
void jump_log_watch(JumpLog *log, const ef_player *before, const Sim *sim, const Step *step);

/* field_arc.c: what a lag field makes of a leap. It watches the state and is no part of it. */
enum { MAX_FIELD_DOTS = 160 };

typedef struct Footsteps {
    Point dots[MAX_FIELD_DOTS];
    int count;
    Point top;
    bool open;
} Footsteps;

/* The latest leap from inside a field, a dot a field frame, beside the one that the same keys would
 * have made on a good machine. All zero is empty. */
typedef struct FieldArc {
    Footsteps lagged, exact;
    const Field *field;
    ef_player twin;   /* who makes the exact one, in an empty room */
    ef_player before; /* the player, a step ago */
    int64_t age_ns;
} FieldArc;

/* Call after each step. */
void field_arc_watch(FieldArc *arc, const Sim *sim, int64_t dt_ns);
