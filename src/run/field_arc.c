#include "run/jump_log.h"

static void add_dot(Footsteps *track, const ef_player *player, double spacing) {
    Point feet = {player->x, player->y};
    const Point *last = &track->dots[track->count - 1];
    if (track->count < MAX_FIELD_DOTS && hypot(feet.x - last->x, feet.y - last->y) >= spacing) {
        track->dots[track->count++] = feet;
    }
    track->top = feet.y < track->top.y ? feet : track->top;
}

static void begin(FieldArc *arc, const Field *field, const ef_player *from) {
    Point feet = {from->x, from->y};
    arc->lagged = arc->exact = (Footsteps){.dots = {feet}, .count = 1, .top = feet, .open = true};
    arc->field = field;
    arc->twin = *from;
    arc->age_ns = 0;
}

void field_arc_watch(FieldArc *arc, const Sim *sim, int64_t dt_ns) {
    const World *world = &sim->world;

    if (world->level->field_count == 0) {
        return;
    }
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
