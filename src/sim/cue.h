/* Things that happened, for effects and sound to follow. The simulation only writes them. */
#pragma once

#include "base/util.h"

/* clang-format off */
typedef enum CueKind {
    CUE_JUMP, CUE_LAND, CUE_CRYSTAL, CUE_SPRING, CUE_CRUMBLE, CUE_FUSE, CUE_BLAST, CUE_DEATH,
    CUE_SPAWN, CUE_EXIT, CUE_CHECKPOINT, CUE_COUNT
} CueKind;
/* clang-format on */

typedef struct Cue {
    CueKind kind;
    Point at;
    double speed;    /* px/s, of a landing */
    int64_t game_ns; /* when */
} Cue;

enum { CUE_CAPACITY = 64 };

/* Keeps the latest. Cue number n is cues[n % CUE_CAPACITY]. */
typedef struct CueLog {
    Cue cues[CUE_CAPACITY];
    int64_t count;
    int64_t game_ns; /* the time that new cues get */
} CueLog;

static inline void cue_add(CueLog *log, CueKind kind, Point at, double speed) {
    if (log) {
        log->cues[log->count++ % CUE_CAPACITY] = (Cue){kind, at, speed, log->game_ns};
    }
}

/* The first cue that is still kept, from number `from` on. */
static inline int64_t cue_first(const CueLog *log, int64_t from) {
    return from > log->count - CUE_CAPACITY ? from : log->count - CUE_CAPACITY;
}
