/* The player's sprite. */
#pragma once

#include "run/run.h"
#include "view/canvas.h"

typedef enum HeroTint { HERO_SOLID, HERO_MIST, HERO_SKY, HERO_MINT, HERO_ROSE } HeroTint;

enum { HERO_IDLE = 0, HERO_RUN = 4, HERO_RUN_FRAMES = 6 };

/* Chosen from the state and from how long ago the run's cues were, so it needs no memory. */
int hero_frame(const Run *run);

void hero_draw(Canvas *canvas, Point feet, int frame, int facing, HeroTint tint);

/* A run other than the player's, with a label over its head. */
void runner_draw(Canvas *canvas, const Run *run, HeroTint tint, const char *label);
