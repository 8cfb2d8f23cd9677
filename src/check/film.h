/* A trial's frames, read back one at a time, with the things that one medium saw in each.
 *
 *     Film film = film_open(trial, MEDIUM_CALLS, from);
 *     do { look at film.now; } while (film_next(&film));
 *     film_close(&film); */
#pragma once

#include "check/trial.h"

#include <math.h>

enum { MAX_NAME = 48 };

/* Things in order of kind, then from the top down. */
typedef struct Scene {
    Thing *things;
    int count, capacity;
} Scene;

typedef struct Film {
    Moment moment;
    Scene now, before;
    double length;  /* s since the frame before */
    bool unchanged; /* from the frame before */

    const Trial *trial;
    Medium medium;
    FILE *trace, *output;
    int index;
} Film;

/* Opens it at the first frame from that time on, or else the last. */
Film film_open(const Trial *trial, Medium medium, double from);
bool film_next(Film *film);
void film_close(Film *film);

/* A copy of one frame. */
Scene scene_at(const Trial *trial, Medium medium, double time);
void scene_copy(Scene *to, Scene from);

/* The part of a scene that is of one kind. */
Scene scene_of_kind(Scene scene, uint32_t kind);

/* Whether the thing is in the scene, once moved by `shift`. */
bool scene_has(Scene scene, const Thing *thing, Point shift);

/* The name that a printed thing came with. */
void printed_name(const Trial *trial, const Thing *thing, char name[MAX_NAME]);

/* The middle of its bottom edge: its feet, which stay put as it squashes and stretches. */
static inline Point thing_place(const Thing *thing) {
    return (Point){(double)thing->x + (double)thing->width / 2, (double)(thing->y + thing->height)};
}

static inline Point plus(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline double distance(Point a, Point b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y);
}
