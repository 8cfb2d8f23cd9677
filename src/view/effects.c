#include "view/scenery.h"

#include "view/sprites.h"

#define PI 3.14159265358979

enum { BURST_FOOTSTEP = CUE_COUNT, BURST_AFTER_IMAGE, BURST_KINDS };

typedef struct Spray {
    int count;
    int sprite; /* the first of four frames, or 0 for specks of ink */
    Ink ink;
    double life;           /* s */
    double reach, flatten; /* px, and how much of it is vertical */
    double gravity, lift;  /* px/s², and px above the cue */
} Spray;

static const Spray sprays[BURST_KINDS] = {
    [CUE_JUMP] = {4, SPRITE_DUST, INK_MIST, 0.28, 8, 0.2, -60, 2},
    [CUE_LAND] = {6, SPRITE_DUST, INK_MIST, 0.32, 14, 0.12, -70, 2},
    [CUE_CRYSTAL] = {12, SPRITE_SPARKLE, INK_MINT, 0.7, 30, 1, 20, 0},
    [CUE_SPRING] = {6, SPRITE_SPARKLE, INK_GOLD, 0.35, 14, 0.4, -260, -2},
    [CUE_CRUMBLE] = {9, 0, INK_EMBER, 0.55, 9, 0.8, 420, 0},
    [CUE_FUSE] = {6, 0, INK_GOLD, 0.35, 10, 1, 120, 6},
    [CUE_BLAST] = {14, 0, INK_GOLD, 0.7, 58, 1, 150, 0},
    [CUE_DEATH] = {18, 0, INK_EMBER, 0.4, 34, 1, 0, 7},
    [CUE_SPAWN] = {8, SPRITE_SPARKLE, INK_CREAM, 0.3, 16, 1, 0, 7},
    [CUE_EXIT] = {14, SPRITE_SPARKLE, INK_GOLD, 0.8, 34, 1, -50, 2},
    [CUE_CHECKPOINT] = {8, SPRITE_SPARKLE, INK_GOLD, 0.5, 16, 1, -30, 3},
    [BURST_FOOTSTEP] = {1, SPRITE_DUST, INK_MIST, 0.25, 2, 0.3, -90, 1},
};

static void add(Effects *effects, Burst burst) {
    effects->bursts[effects->count++ % MAX_BURSTS] = burst;
}

void effects_add(Effects *effects, const Cue *cue, int64_t born_ns) {
    if (cue->kind != CUE_LAND || cue->speed > 60) {
        add(effects, (Burst){.kind = (int)cue->kind, .at = cue->at, .born_ns = born_ns});
    }
}

void effects_trail(Effects *effects, const Run *run, Point from, Point to, int64_t now_ns,
                   int64_t dt_ns) {
    const ef_player *player = &run->sim.world.player;
    bool running = player->on_ground && fabs(player->vx) > 60;
    bool slowed = run->sim.controls.slow && (player->vx != 0 || !player->on_ground);
    struct {
        ef_emitter *emitter;
        double rate;
        int kind;
    } trails[] = {{&effects->footsteps, running ? 7 : 0, BURST_FOOTSTEP},
                  {&effects->after_images, slowed ? 22 : 0, BURST_AFTER_IMAGE}};
    for (int i = 0; i < COUNT(trails) && dt_ns > 0; i++) {
        int64_t age_ns = 0;
        trails[i].emitter->elapsed_ns += dt_ns;
        while (ef_emitter_next(trails[i].emitter, trails[i].rate, &age_ns)) {
            double back = (double)age_ns / (double)dt_ns;
            Point at = {lerp(to.x, from.x, back), lerp(to.y, from.y, back)};
            add(effects,
                (Burst){trails[i].kind, at, now_ns - age_ns, hero_frame(run), player->facing});
        }
    }
}

static void draw_spray(Canvas *canvas, const Burst *burst, double age) {
    const Spray *spray = &sprays[burst->kind];
    ef_rng rng = {(uint64_t)burst->born_ns / EF_TICK_NS};
    for (int i = 0; i < spray->count && age < spray->life; i++) {
        double angle = (i + ef_rng_between(&rng, 0, 0.6)) * 2 * PI / spray->count;
        double progress = age / (spray->life * ef_rng_between(&rng, 0.7, 1));
        double left = 1 - progress;
        double out = spray->reach * ef_rng_between(&rng, 0.55, 1) * (1 - left * left * left);
        Point at = {burst->at.x + cos(angle) * out, burst->at.y - spray->lift +
                                                        sin(angle) * out * spray->flatten +
                                                        spray->gravity * age * age / 2};
        if (left > 0 && spray->sprite) {
            sprite_draw(canvas, spray->sprite + (int)(progress * 4), at);
        } else if (left > 0) {
            canvas_dot(canvas, at, ceil(left * 3), i % 3 ? spray->ink : INK_CREAM);
        }
    }
}

void effects_draw_behind(Canvas *canvas, const Effects *effects, int64_t now_ns) {
    for (int64_t i = SDL_max(0, effects->count - MAX_BURSTS); i < effects->count; i++) {
        const Burst *burst = &effects->bursts[i % MAX_BURSTS];
        if (burst->kind == BURST_AFTER_IMAGE && now_ns - burst->born_ns < MILLISECONDS(140)) {
            hero_draw(canvas, burst->at, burst->frame, burst->facing, HERO_SKY);
        }
    }
}

void effects_draw_in_front(Canvas *canvas, const Effects *effects, int64_t now_ns, bool flashes) {
    for (int64_t i = SDL_max(0, effects->count - MAX_BURSTS); i < effects->count; i++) {
        const Burst *burst = &effects->bursts[i % MAX_BURSTS];
        double age = ef_ns_to_seconds(now_ns - burst->born_ns);
        if (age < 0 || age > 1) {
            continue;
        }
        int frame = (int)(age * 13);
        if (burst->kind == CUE_BLAST && frame < BLAST_EXPLOSION_FRAMES) {
            /* Its first two frames are the bright ones. */
            blast_draw(canvas, BLAST_EXPLOSION + (flashes ? frame : SDL_max(frame, 2)), burst->at);
        }
        draw_spray(canvas, burst, age);
    }
}

static double wrapped(double value, double span) {
    return value - floor(value / span) * span;
}

void motes_draw(Canvas *canvas, Rect view, int64_t now_ns) {
    double time = ef_ns_to_seconds(now_ns);
    ef_rng rng = {7};
    for (int i = 0; i < 22; i++) {
        double x = ef_rng_between(&rng, 0, SCREEN_WIDTH);
        double y = ef_rng_between(&rng, 0, SCREEN_HEIGHT);
        double pace = ef_rng_between(&rng, 0.5, 1.5);
        x += time * 5 * pace + 6 * sin(time * 0.7 * pace + i) - view.x * 0.8;
        y += 5 * sin(time * 0.9 * pace + 2 * i) - time * 2 * pace - view.y * 0.8;
        if (sin(time * pace + 3 * i) > -0.4) {
            canvas_dot(
                canvas,
                (Point){view.x + wrapped(x, SCREEN_WIDTH), view.y + wrapped(y, SCREEN_HEIGHT)}, 1,
                i % 3 ? INK_ROSE : INK_EMBER);
        }
    }
}
