/* The words over a room: its signs and hint, the bar at the top, and the result. */
#pragma once

#include "profile/journey.h"
#include "run/twins.h"
#include "view/canvas.h"
#include "view/key_names.h"

typedef struct Hud {
    const Run *run;
    const Journey *journey;
    const Bindings *bindings;
    int number;       /* the room's, or 0 */
    int on_offer;     /* the room to continue at, or NO_ROOM */
    bool goes_on;     /* to another room, after the exit */
    int64_t best_ns;  /* or 0 */
    int64_t rival_ns; /* the time of a friend's run that is being raced, or 0 */
    const char *pace; /* the cap's name, or NULL where the instruments show it */
} Hud;

/* In the room's coordinates. Returns how many areas it has put in `taken`. */
int hud_draw_signs(Canvas *canvas, const Hud *hud, Rect taken[MAX_SIGNS]);

void hud_draw_bar(Canvas *canvas, const Hud *hud);
void hud_draw_twin_legend(Canvas *canvas, const Twins *twins);
void hud_draw_hint(Canvas *canvas, const Hud *hud, double bottom);
void hud_draw_result(Canvas *canvas, const Hud *hud);
