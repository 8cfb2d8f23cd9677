#include "view/arcs.h"

#include "view/text.h"

#include <math.h>
#include <string.h>

void arcs_clear(Arcs *arcs) {
    arcs->count = 0;
    arcs->open = false;
}

/* Removes a repeat of the same cap and method first, so that different arcs stay to be compared. */
static void make_room(Arcs *arcs, const char *label) {
    int alike = 0;
    int oldest_alike = 0;
    for (int i = arcs->count - 1; i >= 0; i--) {
        if (strcmp(arcs->list[i].label, label) == 0) {
            alike++;
            oldest_alike = i;
        }
    }
    if (alike >= 2 || arcs->count == MAX_ARCS) {
        arcs->count--;
        memmove(&arcs->list[oldest_alike], &arcs->list[oldest_alike + 1],
                (size_t)(arcs->count - oldest_alike) * sizeof(JumpArc));
    }
}

/* The same cap and method keep one colour, which no other arc has. */
static Ink ink_for(const Arcs *arcs, const char *label) {
    static const Ink inks[MAX_ARCS] = {INK_MINT, INK_GOLD, INK_SKY, INK_CREAM, INK_EMBER};
    unsigned used = 0;
    for (int i = 0; i < arcs->count; i++) {
        if (strcmp(arcs->list[i].label, label) == 0) {
            return arcs->list[i].ink;
        }
        used |= 1U << arcs->list[i].ink;
    }
    int free = 0;
    while (free < MAX_ARCS - 1 && used & 1U << inks[free]) {
        free++;
    }
    return inks[free];
}

static void add_dot(JumpArc *arc, Point feet) {
    /* Uncapped, frames land on top of one another. */
    const Point *last = &arc->dots[arc->count - 1];
    if (arc->count < MAX_ARC_DOTS && fabs(feet.x - last->x) + fabs(feet.y - last->y) >= 0.5) {
        arc->dots[arc->count++] = feet;
    }
    arc->top = feet.y < arc->top.y ? feet : arc->top;
}

void arcs_update(Arcs *arcs, const Run *run, Point feet, const char *pace) {
    const JumpLog *jumps = &run->jumps;
    if (jumps->count != arcs->jumps_seen) {
        JumpArc arc = {.dots = {jumps->latest.start},
                       .count = 1,
                       .top = jumps->latest.start,
                       .asked = run->sim.tuning.player.jump.height,
                       .sparse = run->clock.delta_ns > MILLISECONDS(45)};
        snprintf(arc.label, sizeof arc.label, "%s%s · %s", pace, *pace <= '9' ? " fps" : "",
                 methods[run->sim.stepper.method].name);
        make_room(arcs, arc.label);
        arc.ink = ink_for(arcs, arc.label);
        arcs->list[arcs->count++] = arc;
        arcs->jumps_seen = jumps->count;
        arcs->open = true;
    }
    if (arcs->open) {
        JumpArc *arc = &arcs->list[arcs->count - 1];
        arc->jump = jumps->latest;
        arcs->open = jumps->in_air;
        arcs->rising = arcs->open && run->sim.world.player.jump.velocity < 0;
        if (arcs->open || (arc->jump.air_ns >= 0 && run->sim.world.player.on_ground)) {
            add_dot(arc, feet);
        }
    }
}

static bool collides(Rect area, const Rect *taken, int count) {
    for (const Rect *other = taken; other < taken + count; other++) {
        if (area.x < other->x + other->width + 4 && other->x < area.x + area.width + 4 &&
            area.y < other->y + other->height && other->y < area.y + area.height) {
            return true;
        }
    }
    return false;
}

static void draw_path(Canvas *canvas, const JumpArc *arc, Rect view) {
    double left = arc->top.x;
    double right = arc->top.x;
    for (int i = 0; i < arc->count; i++) {
        /* Far-apart dots are joined by a hairline, or two such arcs could not be told apart. */
        if (i > 0 && arc->sparse) {
            canvas_line(canvas, arc->dots[i - 1], arc->dots[i], 0.5, arc->ink);
        }
        canvas_dot(canvas, arc->dots[i], arc->sparse ? 2.5 : 1, arc->ink);
        left = fmin(left, arc->dots[i].x);
        right = fmax(right, arc->dots[i].x);
    }
    canvas_dashes(canvas, fmax(left - 12, view.x), fmin(right + 12, view.x + view.width),
                  arc->jump.start.y - arc->asked, INK_MIST);
}

void arcs_draw(Canvas *canvas, const Arcs *arcs, Rect view, Rect *taken, int taken_count) {
    for (int i = 0; i < arcs->count; i++) {
        draw_path(canvas, &arcs->list[i], view);
        /* No label may hide a peak, or be struck through by a line. */
        const JumpArc *arc = &arcs->list[i];
        taken[taken_count++] = (Rect){arc->top.x - 12, arc->top.y - 2, 24, 14};
        taken[taken_count++] = (Rect){arc->top.x - 12, arc->jump.start.y - arc->asked - 2, 24, 4};
    }
    for (int i = 0; i < arcs->count; i++) {
        const JumpArc *arc = &arcs->list[i];
        char text[80];
        snprintf(text, sizeof text, "%s · %.1f px", arc->label, arc->jump.height);
        double width = text_width(canvas, text);
        double top = arc->jump.start.y - fmax(arc->jump.height, arc->jump.full ? arc->asked : 0);
        Rect area = {clamp(arc->top.x - width / 2, view.x + 2, view.x + view.width - width - 2),
                     top - LINE_HEIGHT - 3, width, LINE_HEIGHT};
        while (collides(area, taken, taken_count)) {
            area.y -= 1;
        }
        bool rising = arcs->rising && i == arcs->count - 1;
        if (!rising && rect_contains(view, arc->top) && area.y > view.y + LINE_HEIGHT) {
            taken[taken_count++] = area;
            text_left(canvas, area.x, area.y, arc->ink, "%s", text);
        }
    }
}
