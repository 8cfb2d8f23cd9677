/* What a room is made of. Each is drawn in the room's coordinates, and only where it is in view. */
#pragma once

#include "run/run.h"
#include "view/canvas.h"

/* terrain.c: rock with its edges and corners, and what grows on it. */
void terrain_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns);

/* Where to draw a runner. On a slope the box rests on a corner, and its middle is in the air. */
Point terrain_footing(const World *world, Point feet);

/* props.c: blocks, hazards, rewards and what moves. time_ns animates them; without `flashes`,
 * warnings are steady instead of blinking. */
void props_draw(Canvas *canvas, const Run *run, const Pose *pose, Rect view, int64_t time_ns,
                bool flashes);

/* hero.c */
typedef enum HeroTint { HERO_SOLID, HERO_MIST, HERO_SKY, HERO_MINT, HERO_ROSE } HeroTint;

enum { HERO_IDLE = 0, HERO_RUN = 4, HERO_RUN_FRAMES = 6 };

/* Chosen from the state and from how long ago the run's cues were, so it needs no memory. */
int hero_frame(const Run *run);

void hero_draw(Canvas *canvas, Point feet, int frame, int facing, HeroTint tint);
