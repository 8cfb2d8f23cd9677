/* The simulation: the world, the buttons that are held, and how the player is being stepped. It is
 * one plain value, so a copy can run on by itself. It knows nothing of clocks, frames or queues.
 *
 *     Sim sim = sim_make(level, &tuning, METHOD_STEADY, seed);
 *     sim.controls = controls;
 *     sim_step(&sim, EF_TICK_NS, NULL); */
#pragma once

#include "sim/world.h"

/* What to draw: the present, between two steps. */
typedef struct Pose {
    Point feet;
    int64_t world_ns; /* for mover_position */
    int64_t game_ns;
} Pose;

typedef struct Sim {
    World world;
    ef_controls controls; /* yours to set before each step */
    Stepper stepper;
    Tuning tuning;
    uint64_t seed;
    int64_t game_ns;
    Pose before; /* at the start of the latest step, for a method that interpolates */

    /* Totals for the attempts before this one. An attempt lasts until the next restart or level. */
    int attempts, earlier_deaths;
    uint64_t earlier_hash;
} Sim;

Sim sim_make(const Level *level, const Tuning *tuning, int method, uint64_t seed);

/* cues may be NULL, here and below. */
void sim_step(Sim *sim, int64_t dt_ns, CueLog *cues);

/* Begins a new attempt, at this level or another. */
void sim_restart(Sim *sim, const Level *level, CueLog *cues);

void sim_use_method(Sim *sim, int method);

/* The latest step as it ended, and as it is drawn once `tick_fraction` of the next has passed. */
Pose sim_last_pose(const Sim *sim);
Pose sim_pose(const Sim *sim, double tick_fraction);

/* Covers the world and every earlier attempt. The buttons and the stepper count only by what they
 * did to the world, so that a hash says nothing about frames. */
uint64_t sim_hash(const Sim *sim);

int sim_deaths(const Sim *sim);
