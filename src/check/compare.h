/* Whether the hero's path at one rate differs from that at a higher rate by more than any game's
 * would. A key is seen up to a frame late, a peak can fall between two frames, a fixed step can
 * fall on either side of a key, and what is drawn is rounded. None of that is a difference. */
#pragma once

#include "check/scout.h"

/* The hero at one rate. */
typedef struct Rate {
    double fps;   /* as asked for */
    double frame; /* s, as the game ran */
    Trial *trial;
    Track track;
} Rate;

typedef struct Difference {
    double time; /* s at which it first shows, or infinity if there is none */
    double gap;  /* px, at its greatest */
    bool masked; /* the hero moved, but never by much more than had to be allowed for */
} Difference;

/* The distance that rounding and animation can account for, in the hero's pixels. */
Point blur_of(const Scouting *scouting);

/* If they do, the rate's frames make none of them late. */
bool keys_fall_on_frames(const Scouting *scouting, const Rate *rate);

Difference compare(const Scouting *scouting, const Rate *slow, const Rate *fast, Axis axis);

/* Whether two runs with the same keys at the same rate agree. */
bool tracks_agree(const Scouting *scouting, const Track *a, const Track *b);
