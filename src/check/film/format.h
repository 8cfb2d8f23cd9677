/* The film of one run of a game, as a file: records, some with data after them. A recorder knows
 * one kind of game and writes films, with reel.h. The judge knows only films, through film.h.
 *
 * A film never leaves the machine or outlives its check, so it has no version or byte order. */
#pragma once

#include "base/util.h"

#include <string.h>

/* For qsort. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

typedef enum Medium { MEDIUM_CALLS, MEDIUM_PIXELS, MEDIUM_PRINTED, MEDIUM_COUNT } Medium;

/* Something in a frame: what one call drew, a patch of one colour, or a name that was printed. */
typedef struct Thing {
    uint32_t sheet;   /* a hash of the image that it was cut from, or of its colour or name */
    uint32_t picture; /* equal for two things that look the same */
    float x, y, width, height, angle;
    uint32_t count;                   /* how many it stands for, in a crowd that was thinned */
    uint16_t view_width, view_height; /* of what it was drawn on */
    uint16_t medium;
    uint16_t order; /* in which it was drawn */
} Thing;

/* A shape of one colour has a sheet of only 24 bits, as few others do by chance. */
static inline bool is_one_colour(const Thing *thing) {
    return thing->sheet >> 24 == 0;
}

/* A frame that was read from pixels also has a small grey picture of itself. */
enum { GREY_WIDTH = 64, GREY_HEIGHT = 36, GREY_CELLS = GREY_WIDTH * GREY_HEIGHT };

enum { MAX_NAME = 48, SNAPSHOT_SIDE = 480 /* px at most */ };

/* What a recorder noticed about the game. */
typedef enum Clue {
    CLUE_REACHED,        /* the recorder has got into it */
    CLUE_THINNED,        /* some things stand for others that look the same */
    CLUE_OVERFLOWED,     /* a frame had more different things than a film can hold */
    CLUE_PROCESSOR_TIME, /* it reads the processor's time as it plays */
    CLUE_KERNEL_TIMER,   /* it keeps time in a way that cannot be made up */
    CLUE_REAL_CLOCK,     /* its clock could not be replaced at all */
    CLUE_CLICKED,
    CLUE_STUCK, /* time passes, but it neither draws nor looks at its events */
    CLUE_ENDED, /* it was played to the end of its orders */
    CLUE_SDL3,  /* these say what it is written with, if that is not C and SDL2 */
    CLUE_PYTHON,
    CLUE_LUA,
    CLUE_JAVASCRIPT,
    CLUE_PAGE,
    CLUE_THREW,  /* an error ended it */
    CLUE_PHASER, /* that engine smooths its delta, and its warm-up was skipped */
    CLUE_COUNT
} Clue;

typedef enum RecordType {
    RECORD_FRAME,      /* `value` things follow */
    RECORD_GREY_FRAME, /* the same, and then the grey picture */
    RECORD_SAME_FRAME, /* it looks like the one before */
    RECORD_PRESS,      /* `value` is the key's number in the USB standard, as SDL's scancodes are */
    RECORD_RELEASE,
    RECORD_NAME,     /* MAX_NAME bytes follow: the printed name whose sheet is `value` */
    RECORD_PAINTING, /* the game repaints a large image, whose width << 16 | height is `value` */
    RECORD_CLUE,
    RECORD_SNAPSHOT /* a picture follows, of the size in `value`; each pixel is 0xRRGGBB */
} RecordType;

typedef struct Record {
    int32_t type;
    uint32_t value;
    int64_t frame;   /* how many the game has shown before, filmed or not */
    int64_t time_ns; /* from its first frame */
} Record;

typedef struct KeyMove {
    int64_t time_ns, frame;
    int32_t key, down;
} KeyMove;

/* A, D, and the arrows right and left. */
static inline bool steers_across(int key) {
    return key == 4 || key == 7 || key == 79 || key == 80;
}

static inline uint32_t mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1U;
    return (hash ^ hash >> 15) + 1;
}

static inline uint32_t mix_pair(uint32_t hash, int a, int b) {
    return mix(mix(hash, (uint32_t)a), (uint32_t)b);
}

/* Four sums side by side, so that a whole window takes a fraction of a millisecond. */
static inline uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size) {
    uint64_t sums[4] = {hash};
    for (size_t at = 0; at < size; at += sizeof sums) {
        uint64_t words[4] = {0};
        if (size - at >= sizeof words) {
            memcpy(words, (const char *)bytes + at, sizeof words);
        } else {
            memcpy(words, (const char *)bytes + at, size - at);
        }
        for (int i = 0; i < 4; i++) {
            sums[i] = (sums[i] ^ sums[i] >> 29 ^ words[i]) * 0x9e3779b97f4a7c15U + 1;
        }
    }
    for (int i = 0; i < 4; i++) {
        hash = mix(mix(hash, (uint32_t)sums[i]), (uint32_t)(sums[i] >> 32));
    }
    return hash;
}

/* Whether any of it is within `margin` views of the view. */
static inline bool is_in_view(const Thing *thing, float margin) {
    float width = thing->view_width;
    float height = thing->view_height;
    return thing->medium == MEDIUM_PRINTED ||
           (thing->x + thing->width > -margin * width && thing->x < (1 + margin) * width &&
            thing->y + thing->height > -margin * height && thing->y < (1 + margin) * height);
}
