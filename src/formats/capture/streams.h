/* A capture's frames, sorted by the process and swap chain that presented them. */
#pragma once

#include "formats/capture/capture.h"

enum { MAX_STREAMS = 4096 };

typedef struct Stream {
    char name[96], pid[24], chain[32];
    int64_t *frames_ns;
    size_t count, capacity;
} Stream;

/* All zero is empty. */
typedef struct Streams {
    Stream *list; /* in order of first appearance */
    size_t count, capacity;
    size_t frames;
    uint16_t slots[2 * MAX_STREAMS]; /* a hash table of list indices plus one */
} Streams;

/* name, pid and chain are "" where the format has none. */
bool streams_add(Streams *streams, const char *name, const char *pid, const char *chain, double ms,
                 Problem *problem);

/* Moves the frames of the stream asked for, or else the busiest, into the capture. */
bool streams_choose(Streams *streams, Capture *capture, Problem *problem);

void streams_free(Streams *streams);
