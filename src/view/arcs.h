/* What each jump leaves behind: a dot a frame, and a label that says what made it. */
#pragma once

#include "base/words.h"
#include "run/run.h"
#include "view/canvas.h"

enum { MAX_ARCS = 3, MAX_ARC_DOTS = 400 };

typedef struct JumpArc {
    Point dots[MAX_ARC_DOTS];
    int count;
    Point top;
    JumpRecord jump;
    bool full; /* the button was held to the top */
    int method;
    int side;                /* to which it moves aside, if it was made standing */
    int64_t frames, real_ns; /* for the rate that was reached */
    Ink ink;
} JumpArc;

/* All zero is empty. */
typedef struct Arcs {
    JumpArc list[MAX_ARCS]; /* oldest first */
    int count;
    int64_t jumps_seen;
    bool open;   /* the last is still being drawn */
    bool rising; /* and has not peaked, so it has no label yet */
} Arcs;

/* Call once for each frame that was played. */
void arcs_update(Arcs *arcs, const Run *run, Point feet);

void arcs_clear(Arcs *arcs);

/* Two lines: the height and how long the button was held, then the rate and the method. */
Phrase arc_label(const JumpArc *arc, int line);

/* In the room's coordinates. Labels keep inside the view, and clear of each other and of `taken`,
 * which needs room for 3 * MAX_ARCS more. */
void arcs_draw(Canvas *canvas, const Arcs *arcs, Rect view, Rect *taken, int taken_count);
