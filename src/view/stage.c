#include "view/stage.h"

#include "view/fields.h"
#include "view/hero.h"
#include "view/props.h"
#include "view/sprites.h"
#include "view/terrain.h"

#include <math.h>

enum { LOOK_AHEAD = 44, JUMP_ROOM = 60, EDGE_ROOM = 36 };

static Point inside_level(const Stage *stage, Point camera) {
    const Level *level = stage->level;
    double spare_x = (double)level->width * TILE_SIZE - SCREEN_WIDTH;
    double spare_y = (double)level->height * TILE_SIZE - stage->height;
    /* A low room is lifted clear of the hint. */
    spare_y += spare_y < -3 * TILE_SIZE ? 1.5 * TILE_SIZE : 0;
    /* A room that all but fits should not scroll by its last two pixels. */
    double top = spare_y < 4 ? spare_y : 0;
    return (Point){spare_x < 0 ? floor(spare_x / 2) : clamp(camera.x, 0, spare_x),
                   clamp(camera.y, level->roofed ? top : -1e9, spare_y)};
}

static void follow(Stage *stage, const World *world, bool cut, int64_t dt_ns) {
    const ef_player *player = &world->player;
    Point feet = stage->pose.feet;
    /* In a field the player moves in steps, and the room must not. */
    feet.x += player->vx * ef_ns_to_seconds(world->lag.owed_ns);
    stage->lead = cut ? 0 : ef_damp(stage->lead, player->facing * LOOK_AHEAD, 1.8, dt_ns);
    /* An ordinary jump does not move the camera; a landing, a fall or a spring does. */
    stage->ground_y =
        cut || player->on_ground ? feet.y : clamp(stage->ground_y, feet.y, feet.y + JUMP_ROOM);
    Point target = inside_level(stage, (Point){feet.x + stage->lead - SCREEN_WIDTH / 2.0,
                                               stage->ground_y - stage->height * 0.62});
    Point camera = {ef_damp(stage->camera.x, target.x, 7, dt_ns),
                    ef_damp(stage->camera.y, target.y, 6, dt_ns)};
    camera.x = clamp(camera.x, feet.x - SCREEN_WIDTH + EDGE_ROOM, feet.x - EDGE_ROOM);
    camera.y = clamp(camera.y, feet.y - stage->height + EDGE_ROOM, feet.y - EDGE_ROOM);
    stage->camera = cut ? target : inside_level(stage, camera);
}

/* Returns true if the player was put somewhere new. */
static bool take_cues(Stage *stage, const Run *run) {
    bool spawned = false;
    for (int64_t i = cue_first(&run->cues, stage->cues_seen); i < run->cues.count; i++) {
        const Cue *cue = &run->cues.cues[i % CUE_CAPACITY];
        int64_t age_ns = SDL_max(0, stage->pose.game_ns - cue->game_ns);
        spawned |= cue->kind == CUE_SPAWN;
        effects_add(&stage->effects, cue, stage->time_ns - age_ns);
        if (cue->kind == CUE_DEATH ||
            (cue->kind == CUE_BLAST && rect_contains(stage_view(stage), cue->at))) {
            stage->shake =
                fmax(stage->shake, ef_damp(cue->kind == CUE_DEATH ? 3 : 2, 0, 10, age_ns));
        }
    }
    stage->cues_seen = run->cues.count;
    return spawned;
}

void stage_update(Stage *stage, const Run *run, int64_t play_dt_ns) {
    Pose before = stage->pose;
    stage->pose = run_pose(run);
    int64_t dt_ns =
        run->sim.world.finished ? play_dt_ns : SDL_max(0, stage->pose.game_ns - before.game_ns);
    stage->time_ns += dt_ns;
    stage->shake = ef_damp(stage->shake, 0, 10, play_dt_ns);
    bool slow = run_scale(run) < run->def.time_scale && !run->sim.world.finished;
    stage->slow = clamp(stage->slow + (slow ? 7 : -7) * ef_ns_to_seconds(play_dt_ns), 0, 1);

    bool new_level = stage->level != run->sim.world.level;
    if (new_level) {
        stage->level = run->sim.world.level;
        stage->effects.count = 0;
    }
    bool cut = take_cues(stage, run) || new_level;
    follow(stage, &run->sim.world, cut, dt_ns);
    if (!cut && run->sim.world.dead_ns == 0 && !run->sim.world.finished) {
        effects_trail(&stage->effects, run, before.feet, stage->pose.feet, stage->time_ns, dt_ns);
    }
}

Rect stage_view(const Stage *stage) {
    double time = ef_ns_to_seconds(stage->time_ns);
    double shake = stage->lively && stage->shake > 0.2 ? stage->shake : 0;
    return (Rect){stage->camera.x + shake * sin(time * 93),
                  stage->camera.y + shake * cos(time * 71), SCREEN_WIDTH, stage->height};
}

void stage_draw_room(Canvas *canvas, const Stage *stage, const Run *run) {
    const Level *level = run->sim.world.level;
    Rect view = stage_view(stage);
    /* Each room starts at its own place in the backdrop. */
    Backdrop backdrop = {.evening = level->evening,
                         .scroll = view.x + (level->width - 76) * 97,
                         .slow = stage->slow,
                         .height = view.height};
    fields_tint(&backdrop, level, view);
    backdrop_draw(canvas, &backdrop);
    canvas_look_at(canvas, (Point){view.x, view.y});
    fields_draw(canvas, level, view, stage->time_ns);
    motes_draw(canvas, view, stage->time_ns);
    terrain_draw(canvas, level, view, stage->time_ns);
    props_draw(canvas, run, &stage->pose, view, stage->time_ns, stage->lively);
    fields_draw_labels(canvas, level, view, run->sim.world.lag.field);
}

void stage_draw_player(Canvas *canvas, const Stage *stage, const Run *run) {
    const World *world = &run->sim.world;
    Point feet = stage->pose.feet;
    effects_draw_behind(canvas, &stage->effects, stage->time_ns);
    if (world->dead_ns == 0 && !world->finished) {
        if (stage->slow > 0.5) {
            sprite_draw(canvas, SPRITE_SKY_GLOW, (Point){feet.x, feet.y - 8});
        }
        hero_draw(canvas, feet, hero_frame(run), world->player.facing, HERO_SOLID);
    }
    effects_draw_in_front(canvas, &stage->effects, stage->time_ns, stage->lively);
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
