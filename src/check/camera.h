/* How far the view has scrolled, judged by the scenery. One pair of trials shows which things are
 * the ground, and which are not: the HUD, parallax, and whatever moves by itself. */
#pragma once

#include "check/track.h"

typedef struct Scenery {
    bool moves;
    bool only_shakes;      /* about one place */
    Scene ground, ignored; /* one thing of each kind that is known to be ground, or not to be */
} Scenery;

/* The two trials are the same up to `from`, and then only `keyed` presses keys. */
Scenery scenery_learn(const Trial *keyed, const Trial *idle, Medium medium, double from);

typedef struct Camera {
    Point at;
    bool unsure; /* in this frame the ground is out of sight, or fits two places */

    const Scenery *scenery;
    const Track *guide;
    Scene landmarks, ground; /* the ground as it was at `marked_at`, and as it is */
    Point marked_at, velocity;
    double seen_at; /* s, when the landmarks were last found */
} Camera;

/* A row of like tiles looks the same when it has moved by one more tile. So a trial with long
 * frames needs a guide, which is the same keys at a higher rate. Otherwise that is NULL. */
Camera camera_start(const Scenery *scenery, const Track *guide, const Film *film);

/* Call it for each later frame. */
void camera_update(Camera *camera, const Film *film);
