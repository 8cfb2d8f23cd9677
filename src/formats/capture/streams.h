/* A capture's frames, sorted by the process and swap chain that presented them. */
#pragma once

#include "formats/capture/capture.h"

enum { MAX_STREAMS = 4096 };

typedef struct Stream {
    char name[96], pid[24], chain[32];
    int64_t *frames_ns;
    size_t count, capacity;
    size_t presents;
    /* The presents since the latest whole frame. */
    int64_t pending, pending_ns;
    int pending_multiplier;
} Stream;

/* One row of a capture. A frame of the game is one present, or several under frame generation. */
typedef struct Present {
    const char *name, *pid, *chain; /* "" where the format has none */
    double ms;
    bool generated; /* by frame generation, so its time is added to the next real frame */
    int multiplier; /* this many presents make one frame; 0 means 1 */
} Present;

/* All zero is empty. */
typedef struct Streams {
    Stream *list; /* in order of first appearance */
    size_t count, capacity;
    size_t frames;
    size_t latest;                   /* the index of the one that was last added to */
    uint16_t slots[2 * MAX_STREAMS]; /* a hash table of list indices plus one */
} Streams;

bool streams_add(Streams *streams, Present present, Problem *problem);

/* Moves the frames of the stream asked for, or else the busiest, into the capture. */
bool streams_choose(Streams *streams, Capture *capture, Problem *problem);

void streams_free(Streams *streams);
