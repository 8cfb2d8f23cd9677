/* Dust, sparks and blasts. A burst keeps only its birth: its particles are a function of its age,
 * so they look the same at every frame rate. */
#pragma once

#include "run/run.h"
#include "view/canvas.h"

enum { MAX_BURSTS = 64 };

typedef struct Burst {
    int kind; /* a CueKind, or one of the trails */
    Point at;
    int64_t born_ns;
    int frame, facing; /* of an after-image */
} Burst;

typedef struct Effects {
    Burst bursts[MAX_BURSTS];
    int64_t count;
    ef_emitter footsteps, after_images;
} Effects;

void effects_add(Effects *effects, const Cue *cue, int64_t born_ns);

/* Leaves dust behind a runner, and after-images in bullet time, between two drawn places. */
void effects_trail(Effects *effects, const Run *run, Point from, Point to, int64_t now_ns,
                   int64_t dt_ns);

void effects_draw_behind(Canvas *canvas, const Effects *effects, int64_t now_ns);
void effects_draw_in_front(Canvas *canvas, const Effects *effects, int64_t now_ns, bool flashes);

/* Specks that drift across the view. */
void motes_draw(Canvas *canvas, Rect view, int64_t now_ns);
