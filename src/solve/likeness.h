/* Which places a search treats as the same. */
#pragma once

#include "solve/path.h"

typedef struct Grain {
    int stride_ticks; /* the finer the stride, the less two places may differ */
    int near_tiles;   /* what moves further away than this is ignored, so waiting there is idle */
    bool crystals;    /* whether it matters which are carried */
} Grain;

/* Hashes of a place, from the finest to the coarsest. */
typedef struct Likeness {
    uint64_t state;  /* about the same position and speed, with all that is near in step */
    uint64_t moment; /* the same tile, with all that is near roughly in step */
    uint64_t spot;   /* the same tile */
} Likeness;

Likeness likeness_of(const Place *place, Grain grain);
