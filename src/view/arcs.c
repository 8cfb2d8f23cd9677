#include "view/arcs.h"

#include "view/text.h"

enum { STANDING_WIDTH = 10, STANDING_PITCH = 22 };

void arcs_clear(Arcs *arcs) {
    arcs->count = 0;
    arcs->open = false;
}

static double rate_of(const JumpArc *arc) {
    return (double)arc->frames / ef_ns_to_seconds(arc->real_ns);
}

static bool is_standing(const JumpArc *arc) {
    return arc->jump.distance < 6;
}

/* -1 if rock is nearer on the right than on the left. */
static int open_side(const Level *level, Point feet) {
    for (int reach = 8; reach <= MAX_ARCS * STANDING_PITCH; reach += 8) {
        for (int side = -1; side <= 1; side += 2) {
            if (level_tile(level, cell_at(feet.x + side * reach), cell_at(feet.y - 1)) ==
                TILE_SOLID) {
                return -side;
            }
        }
    }
    return 1;
}

static void begin(Arcs *arcs, const Run *run) {
    static const Ink inks[MAX_ARCS] = {INK_GOLD, INK_SKY, INK_CREAM};
    if (arcs->count == MAX_ARCS) {
        memmove(arcs->list, arcs->list + 1, (size_t)--arcs->count * sizeof *arcs->list);
    }
    Point start = run->jumps.latest.start;
    arcs->list[arcs->count++] = (JumpArc){.dots = {start},
                                          .count = 1,
                                          .top = start,
                                          .method = run->sim.stepper.method,
                                          .side = open_side(run->sim.world.level, start),
                                          .ink = inks[run->jumps.count % MAX_ARCS]};
    arcs->jumps_seen = run->jumps.count;
    arcs->open = true;
}

void arcs_update(Arcs *arcs, const Run *run, Point feet) {
    const JumpLog *jumps = &run->jumps;
    if (jumps->count != arcs->jumps_seen) {
        begin(arcs, run);
    }
    if (!arcs->open) {
        return;
    }
    const ef_player *player = &run->sim.world.player;
    JumpArc *arc = &arcs->list[arcs->count - 1];
    arc->jump = jumps->latest;
    arc->full = ef_ns_to_seconds(arc->jump.held_ns) >= run->sim.tuning.player.jump.duration;
    arc->frames++;
    arc->real_ns += later(run->clock.delta_ns, 1);
    arcs->open = jumps->in_air;
    arcs->rising = arcs->open && player->jump.velocity < 0;

    /* Uncapped, frames land on top of one another. */
    const Point *last = &arc->dots[arc->count - 1];
    if ((arcs->open || (arc->jump.air_ns >= 0 && player->on_ground)) && arc->count < MAX_ARC_DOTS &&
        fabs(feet.x - last->x) + fabs(feet.y - last->y) >= 0.5) {
        arc->dots[arc->count++] = feet;
        arc->top = feet.y < arc->top.y ? feet : arc->top;
    }
}

Phrase arc_label(const JumpArc *arc, int line) {
    if (line > 0) {
        return phrase("%.0f fps, %s", rate_of(arc), methods[arc->method].name);
    }
    Phrase held = phrase("%s %.0f ms", arc->method == METHOD_STEADY ? "held" : "key read as",
                         ns_to_ms(arc->jump.held_ns));
    return phrase("%.1f px, %s", arc->jump.height,
                  arc->jump.bumped ? "hit the roof"
                  : arc->full      ? "full jump"
                                   : held.text);
}

/* Jumps made standing would all be one line. So each that has landed is opened out a little in
   time, and steps aside for each later one on the same spot. */
static Point place(const Arcs *arcs, int index, int dot) {
    const JumpArc *arc = &arcs->list[index];
    Point at = arc->dots[dot];
    if (is_standing(arc) && !(arcs->open && index == arcs->count - 1)) {
        for (const JumpArc *other = arc + 1; other < arcs->list + arcs->count; other++) {
            bool same_spot = is_standing(other) && fabs(other->top.x - arc->top.x) < STANDING_WIDTH;
            at.x += same_spot * arc->side * STANDING_PITCH;
        }
        at.x += STANDING_WIDTH * ((double)dot / SDL_max(arc->count - 1, 1) - 0.5);
    }
    return at;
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

static Point nearest_in(Rect area, Point to) {
    return (Point){clamp(to.x, area.x, area.x + area.width),
                   clamp(to.y, area.y, area.y + area.height)};
}

/* The box round the line from a peak to its label. */
static Rect leader(Point top, Rect label) {
    Point end = nearest_in(label, top);
    return (Rect){fmin(top.x, end.x), fmin(top.y, end.y), fabs(top.x - end.x), fabs(top.y - end.y)};
}

/* Returns its highest point. */
static Point draw_path(Canvas *canvas, const Arcs *arcs, int index) {
    const JumpArc *arc = &arcs->list[index];
    bool sparse = rate_of(arc) < 22;
    Point top = place(arcs, index, 0);
    for (int i = 0; i < arc->count; i++) {
        Point at = place(arcs, index, i);
        /* Far-apart dots are joined by a hairline, or two such arcs could not be told apart. */
        if (i > 0 && sparse) {
            canvas_line(canvas, place(arcs, index, i - 1), at, 0.5, arc->ink);
        }
        canvas_dot(canvas, at, sparse ? 2.5 : 1, arc->ink);
        top = at.y < top.y ? at : top;
    }
    return (Point){top.x, arc->jump.start.y - arc->jump.height};
}

void arcs_draw(Canvas *canvas, const Arcs *arcs, Rect view, Rect *taken, int taken_count) {
    Point tops[MAX_ARCS];
    for (int i = 0; i < arcs->count; i++) {
        tops[i] = draw_path(canvas, arcs, i);
        double height = is_standing(&arcs->list[i]) ? arcs->list[i].jump.height : 8;
        taken[taken_count++] = (Rect){tops[i].x - 4, tops[i].y - 2, 8, height};
    }
    int first_label = taken_count;
    for (int i = arcs->count - 1 - arcs->rising; i >= 0; i--) {
        Phrase lines[] = {arc_label(&arcs->list[i], 0), arc_label(&arcs->list[i], 1)};
        double width = fmax(text_width(canvas, lines[0].text), text_width(canvas, lines[1].text));
        /* Over the peak if there is room, or else as near to that as there is. */
        Rect best = {0};
        double least = HUGE_VAL;
        for (int step = 0; step < 25 * 19; step++) {
            int column = step % 25 - 12;
            int row = step / 25 - 9;
            Rect area = {floor(tops[i].x - width / 2 + 12 * column),
                         floor(tops[i].y - 2 * LINE_HEIGHT - 4 + 5 * row), width,
                         2 * LINE_HEIGHT + 1};
            double distance = hypot(12 * column, 8 * row);
            if (distance < least && area.x > view.x && area.x + width < view.x + view.width &&
                area.y > view.y + 13 && area.y + area.height < arcs->list[i].jump.start.y - 8 &&
                !collides(area, taken, taken_count) &&
                !collides(leader(tops[i], area), taken + first_label, taken_count - first_label)) {
                least = distance;
                best = area;
            }
        }
        if (best.width > 0 && rect_contains(view, tops[i])) {
            taken[taken_count++] = best;
            canvas_line(canvas, tops[i], nearest_in(best, tops[i]), 0.5, arcs->list[i].ink);
            canvas_tint(canvas, (Rect){best.x - 2, best.y, width + 3, best.height}, INK_NIGHT,
                        0.55);
            text_centre(canvas, best.x + width / 2, best.y, arcs->list[i].ink, "%s", lines[0].text);
            text_centre(canvas, best.x + width / 2, best.y + 9, INK_MIST, "%s", lines[1].text);
        }
    }
}
