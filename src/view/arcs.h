/* What each jump leaves behind: a dot a frame, a label, and a line at the height that was asked. */
#pragma once

#include "run/run.h"
#include "view/canvas.h"

enum { MAX_ARCS = 5, MAX_ARC_DOTS = 400 };

typedef struct JumpArc {
    Point dots[MAX_ARC_DOTS];
    int count;
    Point top;
    JumpRecord jump;
    double asked; /* px */
    char label[48];
    Ink ink;
    bool sparse; /* drawn at a low frame rate */
} JumpArc;

/* All zero is empty. */
typedef struct Arcs {
    JumpArc list[MAX_ARCS]; /* oldest first */
    int count;
    int64_t jumps_seen;
    bool open;   /* the last is still being drawn */
    bool rising; /* and has not peaked, so it has no label yet */
} Arcs;

/* Call once for each frame that was played. `pace` names the frame cap. */
void arcs_update(Arcs *arcs, const Run *run, Point feet, const char *pace);

void arcs_clear(Arcs *arcs);

/* In the room's coordinates. Labels keep inside the view, and clear of each other and of `taken`,
 * which needs room for 3 * MAX_ARCS more. */
void arcs_draw(Canvas *canvas, const Arcs *arcs, Rect view, Rect *taken, int taken_count);
