/* A guess, for every cell of a room, at how long it takes to get from there to an exit.
 *
 * It knows roughly where a jump reaches, and makes a way through anywhere else look long, but only
 * rock stops it. So a wrong guess slows a search down and never hides a way from it.
 *
 *     Guide *guide = guide_start(level, &tuning.player, TILE_EXIT);
 *     while (guide_work(guide) == GUIDE_WORKING) {}
 *     double ms = guide_ms(guide, feet); */
#pragma once

#include "evenfall/player.h"
#include "sim/level.h"

typedef struct Guide Guide;

typedef enum GuideState { GUIDE_WORKING, GUIDE_READY, GUIDE_NO_MEMORY } GuideState;

/* It leads to the nearest `target`, and borrows the level. NULL if there is no memory. */
Guide *guide_start(const Level *level, const ef_player_def *player, Tile target);

/* Does a fraction of a millisecond's work. */
GuideState guide_work(Guide *guide);

/* Infinite if rock parts those feet from every target. */
double guide_ms(const Guide *guide, Point feet);

/* False if each way from that cell to a target has a step that seems impossible. */
bool guide_sees_a_way(const Guide *guide, Cell cell);

void guide_free(Guide *guide);
