/* What passes between the command and the library that it preloads into a game. Each run has a
 * folder. The command leaves its orders there, and the library leaves a trace of what was drawn. */
#pragma once

#include "base/util.h"

#define FOLDER_VARIABLE "EVENFALL_CHECK_FOLDER"
#define ORDERS_FILE "orders"   /* Orders, and then its key edges */
#define TRACE_FILE "trace"     /* Records */
#define ENDED_FILE "ended"     /* made when the run is over; empty */
#define COPIES_FOLDER "copies" /* of the files that the game changes */
#define OUTPUT_FILE "output"   /* the game's stdout */

#define LONGEST_BLINK 0.3 /* s for which a thing, or the whole picture, may go undrawn */

/* Times are on the made-up clock, from the first present. */
typedef struct KeyEdge {
    int64_t time_ns;
    int32_t scancode, down;
} KeyEdge;

typedef struct Orders {
    double fps;
    double lead_in_fps; /* the rate until lead_in_ns */
    int64_t lead_in_ns;
    int64_t watch_ns; /* pixels are not looked at before this */
    int64_t hitch_at_ns, hitch_ns;
    int64_t end_ns;
    int32_t edge_count;
    bool recording; /* the clock and the keys are real, and only the keys are traced */
    bool pixels;    /* look at the pixels as well as the calls */
} Orders;

typedef enum Medium { MEDIUM_CALLS, MEDIUM_PIXELS, MEDIUM_PRINTED, MEDIUM_COUNT } Medium;

/* Something in a frame: what one call drew, a patch of one colour, or a name that was printed. */
typedef struct Thing {
    uint32_t sheet; /* a hash of the picture that it was cut from, or of its colour or name */
    uint32_t kind;  /* equal for two things that look the same */
    float x, y, width, height;
    uint16_t view_width, view_height; /* of what it was drawn on */
    uint16_t medium;
    uint16_t order; /* in its frame, which the command fills in */
} Thing;

typedef enum RecordType {
    RECORD_ATTACHED,   /* SDL2's functions have been replaced */
    RECORD_FRAME,      /* `count` things follow it */
    RECORD_SAME_FRAME, /* with the things of the frame before */
    RECORD_PRESS,      /* `count` is the scancode */
    RECORD_RELEASE,
    RECORD_CLICK,
    RECORD_REAL_CLOCK, /* the library came in through SDL2, but was not preloaded */
    RECORD_STUCK       /* time passes, but the game neither draws nor looks at its events */
} RecordType;

typedef struct Record {
    int32_t type, count;
    int64_t time_ns;
    int64_t printed; /* bytes of stdout so far */
} Record;

static inline uint32_t mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1U;
    return (hash ^ hash >> 15) + 1;
}
