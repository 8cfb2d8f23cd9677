#include "view/field_arc.h"

#include "view/fields.h"
#include "view/text.h"

#include <math.h>

#define SHOWN_NS MILLISECONDS(4000)

static void add_dot(Track *track, const ef_player *player, double spacing) {
    Point feet = {player->x, player->y};
    const Point *last = &track->dots[track->count - 1];
    if (track->count < MAX_FIELD_DOTS && hypot(feet.x - last->x, feet.y - last->y) >= spacing) {
        track->dots[track->count++] = feet;
    }
    track->top = feet.y < track->top.y ? feet : track->top;
}

static void begin(FieldArc *arc, const Field *field, const ef_player *from) {
    Point feet = {from->x, from->y};
    arc->lagged = arc->exact = (Track){.dots = {feet}, .count = 1, .top = feet, .open = true};
    arc->ink = field_ink(field);
    arc->twin = *from;
    arc->age_ns = 0;
}

void field_arc_watch(FieldArc *arc, const Sim *sim, int64_t dt_ns) {
    const World *world = &sim->world;
    const ef_player *player = &world->player;
    bool jumped = player->jump.took_off;
    bool sprung = !jumped && player->jump.velocity < fmin(0, arc->before.jump.velocity);
    if (jumped || sprung) {
        int field = field_at(world->level, (Point){arc->before.x, arc->before.y});
        arc->lagged.open = false;
        if (field != NO_FIELD) {
            begin(arc, &world->level->fields[field], jumped ? &arc->before : player);
            arc->twin.on_ground = jumped;
        }
    }
    arc->before = *player;
    arc->age_ns += dt_ns;
    if (arc->lagged.open) {
        add_dot(&arc->lagged, player, 3);
        arc->lagged.open = !player->on_ground && world->dead_ns == 0;
    }
    if (arc->exact.open) {
        ef_player_def def = sim->tuning.player;
        ef_controls controls = sim->controls;
        def.jump.integrator = EF_IMPROVED_EULER;
        controls.jump_pressed = arc->twin.on_ground;
        ef_player_step(&arc->twin, &def, &(ef_map){.tile_size = TILE_SIZE}, controls, dt_ns);
        add_dot(&arc->exact, &arc->twin, 3);
        arc->exact.open = arc->twin.y < arc->exact.dots[0].y;
    }
}

void field_arc_draw(Canvas *canvas, const FieldArc *arc) {
    const Track *lagged = &arc->lagged;
    const Track *exact = &arc->exact;
    if (lagged->count == 0 || arc->age_ns > SHOWN_NS) {
        return;
    }
    for (int i = 0; i < exact->count; i++) {
        canvas_dot(canvas, exact->dots[i], 1, INK_CREAM);
    }
    for (int i = 0; i < lagged->count; i++) {
        canvas_line(canvas, lagged->dots[SDL_max(i - 1, 0)], lagged->dots[i], 0.5, arc->ink);
        canvas_dot(canvas, lagged->dots[i], lagged->count > 24 ? 1.5 : 3, arc->ink);
    }
    if (!lagged->open && !exact->open) {
        double floor_y = lagged->dots[0].y;
        double y = fmin(lagged->top.y, exact->top.y) - 14;
        char text[64];
        snprintf(text, sizeof text, "%.0f px  " VALUE("true: %.0f"), floor_y - lagged->top.y,
                 floor_y - exact->top.y);
        double width = text_width(canvas, text) + 4;
        canvas_tint(canvas, (Rect){lagged->top.x - width / 2, y + 1, width, LINE_HEIGHT}, INK_NIGHT,
                    0.7);
        text_centre(canvas, lagged->top.x, y, arc->ink, "%s", text);
    }
}
