/* A film, read back. Times are in seconds from the game's first frame. */
#pragma once

#include "check/film/format.h"
#include "check/film/pool.h"

#include <stdio.h>

typedef struct Shot {
    double time;
    int64_t frame;
    const Thing *things; /* in order of picture, and then of x */
    int count;
    const uint8_t *grey; /* or NULL */
    uint32_t hash;       /* of all that it shows, in whatever order that was drawn */
} Shot;

typedef struct KeyMoves {
    KeyMove *edges; /* in order of time */
    int count;
} KeyMoves;

typedef struct PrintedName {
    uint32_t sheet;
    char text[MAX_NAME];
} PrintedName;

typedef struct Snapshot {
    double time;
    int width, height;
    uint32_t *pixels;
} Snapshot;

typedef struct Film {
    Pool pool;
    Shot *shots; /* the frames that were filmed */
    int count;
    double fps;      /* at which the game showed frames, filmed or not */
    double shot_gap; /* the usual time from one shot to the next */
    KeyMoves keys;   /* as the game got them */
    PrintedName *names;
    int name_count;
    Snapshot *snapshots;
    int snapshot_count;
    uint32_t painting; /* see RECORD_PAINTING; 0 if there is none */
    bool clues[CLUE_COUNT];
} Film;

/* A film that breaks off is read as far as it is whole. No file gives an empty film. */
Film film_read(FILE *file);
void film_free(Film *film);

/* The last shot at or before a time, or the first of all. The film must have one. */
int film_shot_at(const Film *film, double time);

double film_end(const Film *film);

/* The first time at which two films of one rate differ, or HUGE_VAL. */
double films_part_at(const Film *a, const Film *b);

/* The things of one picture. Returns how many there are, from `*first` on. */
int shot_find(const Shot *shot, uint32_t picture, const Thing **first);

/* One that looks like `like`, and is within `reach` of its place moved by `shift`; or NULL. */
const Thing *shot_find_near(const Shot *shot, const Thing *like, Point shift, double reach);

/* Of its look, place and size. */
uint32_t thing_hash(const Thing *thing);

static inline double edge_time(const KeyMove *edge) {
    return (double)edge->time_ns / 1e9;
}
