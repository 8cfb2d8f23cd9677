#include "view/room_view.h"

#include "view/sprites.h"

enum { LOOK_AHEAD = 44, JUMP_ROOM = 60, EDGE_ROOM = 36 };

static Point inside_level(const RoomView *view, Point camera) {
    const Level *level = view->level;
    double spare_x = (double)level->width * TILE_SIZE - SCREEN_WIDTH;
    double spare_y = (double)level->height * TILE_SIZE - view->height;
    /* A low room is lifted clear of the hint. */
    spare_y += spare_y < -3 * TILE_SIZE ? 1.5 * TILE_SIZE : 0;
    /* A room that all but fits should not scroll by its last two pixels. */
    double top = spare_y < 4 ? spare_y : 0;
    return (Point){spare_x < 0 ? floor(spare_x / 2) : clamp(camera.x, 0, spare_x),
                   clamp(camera.y, level->roofed ? top : -1e9, spare_y)};
}

static void follow(RoomView *view, const World *world, bool cut, int64_t dt_ns) {
    const ef_player *player = &world->player;
    Point feet = view->pose.feet;
    /* In a field the player moves in steps, and the room must not. */
    feet.x += player->vx * ef_ns_to_seconds(world->lag.owed_ns);
    view->lead = cut ? 0 : ef_damp(view->lead, player->facing * LOOK_AHEAD, 1.8, dt_ns);
    /* An ordinary jump does not move the camera; a landing, a fall or a spring does. */
    view->ground_y =
        cut || player->on_ground ? feet.y : clamp(view->ground_y, feet.y, feet.y + JUMP_ROOM);
    Point target = inside_level(view, (Point){feet.x + view->lead - SCREEN_WIDTH / 2.0,
                                              view->ground_y - view->height * 0.62});
    Point camera = {ef_damp(view->camera.x, target.x, 7, dt_ns),
                    ef_damp(view->camera.y, target.y, 6, dt_ns)};
    camera.x = clamp(camera.x, feet.x - SCREEN_WIDTH + EDGE_ROOM, feet.x - EDGE_ROOM);
    camera.y = clamp(camera.y, feet.y - view->height + EDGE_ROOM, feet.y - EDGE_ROOM);
    view->camera = cut ? target : inside_level(view, camera);
}

/* Returns true if the player was put somewhere new. */
static bool take_cues(RoomView *view, const Run *run) {
    bool spawned = false;
    for (int64_t i = cue_first(&run->cues, view->cues_seen); i < run->cues.count; i++) {
        const Cue *cue = &run->cues.cues[i % CUE_CAPACITY];
        int64_t age_ns = SDL_max(0, view->pose.game_ns - cue->game_ns);
        spawned |= cue->kind == CUE_SPAWN;
        effects_add(&view->effects, cue, view->time_ns - age_ns);
        if (cue->kind == CUE_DEATH ||
            (cue->kind == CUE_BLAST && rect_contains(room_view_area(view), cue->at))) {
            view->shake = fmax(view->shake, ef_damp(cue->kind == CUE_DEATH ? 3 : 2, 0, 10, age_ns));
        }
    }
    view->cues_seen = run->cues.count;
    return spawned;
}

bool room_view_update(RoomView *view, const Run *run, int64_t play_dt_ns) {
    Pose before = view->pose;
    view->pose = run_pose(run);
    int64_t dt_ns =
        run->sim.world.finished ? play_dt_ns : SDL_max(0, view->pose.game_ns - before.game_ns);
    view->time_ns += dt_ns;
    view->shake = ef_damp(view->shake, 0, 10, play_dt_ns);
    bool slow = run_scale(run) < run->def.time_scale && !run->sim.world.finished;
    view->slow = clamp(view->slow + (slow ? 7 : -7) * ef_ns_to_seconds(play_dt_ns), 0, 1);

    bool new_level = view->level != run->sim.world.level;
    if (new_level) {
        view->level = run->sim.world.level;
        view->effects.count = 0;
    }
    bool cut = take_cues(view, run) || new_level;
    follow(view, &run->sim.world, cut, dt_ns);
    if (!cut && run->sim.world.dead_ns == 0 && !run->sim.world.finished) {
        effects_trail(&view->effects, run, before.feet, view->pose.feet, view->time_ns, dt_ns);
    }
    return cut;
}

void room_view_jump_to(RoomView *view, const Run *run) {
    view->pose = run_pose(run);
    view->time_ns = view->pose.game_ns;
    view->cues_seen = run->cues.count;
    view->level = NULL;
}

Rect room_view_area(const RoomView *view) {
    double time = ef_ns_to_seconds(view->time_ns);
    double shake = view->lively && view->shake > 0.2 ? view->shake : 0;
    return (Rect){view->camera.x + shake * sin(time * 93), view->camera.y + shake * cos(time * 71),
                  SCREEN_WIDTH / (1.0 + view->closer), view->height / (1 + view->closer)};
}

void room_view_draw_room(Canvas *canvas, const RoomView *view, const Run *run) {
    const Level *level = run->sim.world.level;
    Rect area = room_view_area(view);
    /* Each room starts at its own place in the backdrop. */
    Backdrop backdrop = {.evening = level->evening,
                         .scroll = area.x + (level->width - 76) * 97,
                         .slow = view->slow,
                         .height = view->height};
    double zoom = 1 + view->closer;
    fields_tint(&backdrop, level, area, zoom);
    backdrop_draw(canvas, &backdrop);
    canvas->scale *= zoom;
    canvas_look_at(canvas, (Point){area.x, area.y});
    fields_draw(canvas, level, area, view->time_ns);
    motes_draw(canvas, area, view->time_ns);
    terrain_draw(canvas, level, area, view->time_ns);
    props_draw(canvas, run, &view->pose, area, view->time_ns, view->lively);
    fields_draw_labels(canvas, level, area, run->sim.world.lag.field);
}

void room_view_draw_player(Canvas *canvas, const RoomView *view, const Run *run) {
    const World *world = &run->sim.world;
    Point feet = view->pose.feet;
    effects_draw_behind(canvas, &view->effects, view->time_ns);
    if (world->dead_ns == 0 && !world->finished) {
        if (view->slow > 0.5) {
            sprite_draw(canvas, SPRITE_SKY_GLOW, (Point){feet.x, feet.y - 8});
        }
        hero_draw(canvas, terrain_footing(world, feet), hero_frame(run), world->player.facing,
                  HERO_SOLID);
    }
    effects_draw_in_front(canvas, &view->effects, view->time_ns, view->lively);
    canvas_look_at(canvas, (Point){0, 0});
}

void curtain_draw(Canvas *canvas, double progress) {
    enum { BAND = 10, BANDS = SCREEN_HEIGHT / BAND, SLANT = 6 };
    double travel = SCREEN_WIDTH + BANDS * SLANT + 16;
    for (int band = 0; band < BANDS && progress > 0 && progress < 2; band++) {
        double front = progress * travel - band * SLANT - band % 2 * 16;
        canvas_fill(canvas, (Rect){front - travel, band * BAND, travel, BAND}, INK_NIGHT);
    }
}
