/* The puppet's words. One that starts with `frame-` is the same thing, counted in frames.
 *
 * Steps     fixed (60 Hz), coarse (25 Hz, drawn in between), per-frame, clamped, whole-ms,
 *           capped (at 40 fps), crawling (at 8), stall-played, smoothed,
 *           touchy and wary (a frame of 0.1 s counts for nothing, or for 1/60 s)
 * The hero  euler, semi-implicit, damping, friction, truncation, drifting (6% slow at 10 fps),
 *           frame-speed (sped up by the clock, but moved by the frame), cut (short hops), polled,
 *           paddle (W and S), second-key (S is cut to pixels), odd-keys (Q and E), numb,
 *           thin-floor (which a long frame sinks through), dash, frame-dash, foot, frame-foot,
 *           pointing (Right changes its picture), walled (on the right)
 * Guns (X)  gun, sloppy-gun, frame-gun (its shots' life), flak (upwards), frame-flak (a shot in
 *           15 frames), lazy-flak (which loses a frame between shots)
 * Others    enemy, frame-enemy, ball, chaser, creeper (in whole pixels), torch, frame-torch, bar,
 *           frame-bar, hopper, sloppy-hopper, counter, score, frame-score,
 *           block (it drops once a second), slow-block (whose delta is clamped),
 *           fuse, long-fuse (it changes once, after 20 or 50 frames),
 *           tracker (4 px a frame at most, which keeps up with its aim at 60 fps),
 *           rally (a ball for the paddle, which is soon lost), served (by Enter), swept,
 *           lively (it rebounds at a random speed), moth (it turns by itself at the paddle)
 * Chance    rain, frame-rain, frame-fall, easing (later drops are slower), sparks, comets,
 *           sleet (drawn anew in each frame), strobe (an image), own-strobe (a colour, unseeded)
 * Scenery   tiles, layers, mob, zoo, road (strips in perspective), bare
 * Camera    rigid, eased (exactly), plainly-eased (by exp), half-eased (by k * dt), frame-eased
 * Screens   title (Enter), z-title, q-title (where E sets an option), countdown, short-lived,
 *           counts-to-quit (900 frames), shop (E opens it, and W chooses in it),
 *           menu (Left and Right choose, and Space starts), pausable (by Enter),
 *           cursor (Right moves one, and two Enters start)
 * Drawing   painted (as pixels), noise (pixels that have no patches), unrepeatable */
#include "puppet.h"

#include "check/film/reel.h"

#include <math.h>

enum { WIDTH = 320, HEIGHT = 180, GROUND = 160, MOST = 256 };
enum { E = 8, Q = 20, S = 22, W = 26, X = 27, Z = 29, RETURN = 40, SPACE = 44, RIGHT = 79, LEFT };
enum { HERO = 1, FLOOR, POST, ENEMY, BALL, SHOT, TORCH, BAR, DROP, SPARK, DIGIT, LOGO, TILE };

typedef struct Stage {
    double x, y, vx, vy, dash_left, camera;
    double enemy, enemy_sign, chaser, tracker, creeper, torch, bar, hop_wait, hopper, block;
    Point ball, ball_speed, rally, rally_speed;
    double cooling, rain_due, clock, started_at, cursor;
    Point shots[MOST], drops[MOST]; /* a place, and when it was made */
    int choice, starts, comets, shot_count, drop_count, frames, shot_frames[MOST];
    bool paused, held[256], pressed[256], was_held[256];
    uint32_t seed, comet;
} Stage;

typedef struct Answer {
    const char *word;
    bool holds;
} Answer;

static const char *words;
static Answer answers[1021];
static Stage world;
static Reel reel;
static uint32_t pixels[HEIGHT][WIDTH];

static bool find_word(const char *word) {
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word)) {
        char after = at[strlen(word)];
        if ((at == words || at[-1] == ' ') && (after == ' ' || after == '\0')) {
            return true;
        }
    }
    return false;
}

/* It is asked of the same literals in every frame, so the answers are kept for a run. */
static bool has(const char *word) {
    Answer *answer = &answers[(uintptr_t)word % COUNT(answers)];
    if (answer->word != word) {
        *answer = (Answer){word, find_word(word)};
    }
    return answer->holds;
}

static double chance(void) {
    world.seed = world.seed * 1664525 + 1013904223;
    return (mix(0, world.seed) >> 8) / 16777216.0;
}

static bool takes_press(int key) {
    bool pressed = has("polled") ? world.held[key] && !world.was_held[key] : world.pressed[key];
    world.pressed[key] = false;
    world.was_held[key] = world.held[key];
    return pressed;
}

static void run(double dt) {
    int way =
        has("odd-keys") ? world.held[E] - world.held[Q] : world.held[RIGHT] - world.held[LEFT];
    double moved = 0;
    if (has("frame-speed")) {
        world.vx = way ? clamp(world.vx + 12 * way * dt, -3, 3) : 0;
        moved = world.vx;
    } else if (way) {
        world.vx = 180 * way * (has("drifting") ? 1 - 0.6 * dt : 1);
        moved = world.vx * dt;
    } else if (has("friction")) {
        moved = world.vx * (1 - exp(-6 * dt)) / 6;
        world.vx *= exp(-6 * dt);
    } else if (has("damping")) {
        world.vx *= 0.8;
        moved = world.vx * dt;
    }
    if ((has("dash") || has("frame-dash")) && takes_press(X)) {
        world.dash_left = 0.2;
    }
    moved += 400 * (has("dash") ? fmin(dt, world.dash_left) : dt * (world.dash_left > 1e-9));
    world.dash_left = fmax(0, world.dash_left - (has("dash") ? dt : 1.0 / 60));
    double before = world.x;
    world.x += has("truncation") ? trunc(moved) : moved;
    world.x = fmin(world.x, has("walled") ? 290 : HUGE_VAL);

    double speed = dt > 0 ? (world.x - before) / dt : 0;
    double behind = world.x - 60 - world.camera;
    if (has("eased")) {
        world.camera += behind - (speed / 3 + (behind - speed * dt - speed / 3) * exp(-3 * dt));
    }
    world.camera +=
        behind * (has("rigid") + has("half-eased") * 3 * dt + has("frame-eased") * 0.05 +
                  has("plainly-eased") * (1 - exp(-4 * dt)));
}

static void jump(double dt) {
    if (has("paddle")) {
        double down = has("second-key") ? trunc(60 * dt + 0.01) : 60 * dt;
        world.y = clamp(world.y + down * world.held[S] - 60 * dt * world.held[W], 20, GROUND);
        return;
    }
    if (takes_press(SPACE) && world.y == GROUND) {
        world.vy = -360;
    }
    if (has("cut") && !world.held[SPACE]) {
        world.vy = fmax(world.vy, -90);
    }
    double share = 0.5 * (1 + has("semi-implicit") - has("euler"));
    if (has("thin-floor") && dt > 0.05) {
        world.y += 20 * dt;
        return;
    }
    world.y = fmin(GROUND, world.y + (world.vy + share * 720 * dt) * dt);
    world.vy = world.y == GROUND ? 0 : world.vy + 720 * dt;
}

/* Each turns round only in the frame after it has gone too far, as most do. */
static void move_others(double dt) {
    world.enemy += world.enemy_sign * (has("frame-enemy") ? 1 : 60 * dt);
    world.enemy_sign = world.enemy > 280 || (world.enemy_sign < 0 && world.enemy > 180) ? -1 : 1;
    world.ball =
        (Point){world.ball.x + world.ball_speed.x * dt, world.ball.y + world.ball_speed.y * dt};
    world.ball_speed.x *= world.ball.x == clamp(world.ball.x, 10, 300) ? 1 : -1;
    world.ball_speed.y *= world.ball.y == clamp(world.ball.y, 10, 120) ? 1 : -1;
    world.ball = (Point){clamp(world.ball.x, 10, 300), clamp(world.ball.y, 10, 120)};
    world.chaser += world.chaser < 100 ? 200 * dt : -200 * dt;
    world.tracker += clamp(170 * world.clock - world.tracker, -4, 4);
    world.creeper += trunc(25 * dt);
    world.block += has("slow-block") ? fmin(dt, 0.07) : dt;
    world.torch += has("frame-torch") || has("frame-foot") ? 1.0 / 60 : dt;
    world.bar += has("frame-bar") ? 1.0 / 60 : dt;
    if ((world.hop_wait += dt) > 0.11) {
        world.hop_wait = has("sloppy-hopper") ? 0 : world.hop_wait - 0.11;
        world.hopper = fmod(world.hopper + 10, 300);
    }
}

/* The hero is the paddle. The ball's step at 10 fps is longer than the two are thick. */
static void play_rally(double dt) {
    if (world.rally_speed.x == 0 && (!has("served") || takes_press(RETURN))) {
        world.rally_speed = (Point){-200, 8 + 8 * chance()};
    }
    chance(); /* so that what follows depends on the rate */
    double before = world.rally.x;
    world.rally.x += world.rally_speed.x * dt;
    world.rally.y += world.rally_speed.y * dt;
    bool overlaps = world.rally.x < 70 && (has("swept") ? before >= 70 : world.rally.x > 56);
    if (overlaps && world.rally.y + 4 > world.y - 14 && world.rally.y < world.y) {
        world.rally.x = 70;
        world.rally_speed.x = has("lively") ? 100 + 400 * chance() : 200;
    }
}

static void make_things(double dt) {
    bool is_lazy = has("lazy-flak");
    bool is_armed = has("gun") || has("sloppy-gun") || has("frame-gun") || has("flak") ||
                    (is_lazy && world.cooling == 0);
    world.cooling -= dt;
    if (has("frame-flak") && world.held[X] && world.frames % 15 == 0) {
        world.shots[world.shot_count++ % MOST] = (Point){world.x, world.clock};
    }
    while (is_armed && world.held[X] && world.cooling <= 0) {
        double age = has("sloppy-gun") || is_lazy ? 0 : -world.cooling;
        world.shot_frames[world.shot_count % MOST] = world.frames;
        world.shots[world.shot_count++ % MOST] = (Point){world.x, world.clock - age};
        world.cooling = 0.11 - age;
    }
    world.cooling = fmax(0, world.cooling);
    world.rain_due -= has("frame-rain") ? 1.0 / 60 : dt;
    while ((has("rain") || has("frame-rain") || has("frame-fall")) && world.rain_due < 0) {
        world.drops[world.drop_count++ % MOST] =
            (Point){chance() * WIDTH, has("frame-fall") ? world.frames / 60.0 : world.clock};
        world.rain_due -= log(1 - chance()) / 6;
    }
}

static bool is_playing(void) {
    double played = world.clock - world.started_at - (has("countdown") ? 2.3 : 0);
    return played >= 0 && played < (has("short-lived") ? 1.9 : HUGE_VAL);
}

static void step(double dt) {
    world.paused ^= has("pausable") && takes_press(RETURN);
    world.paused ^= has("shop") && takes_press(E);
    world.choice += has("shop") && takes_press(W) && world.paused;
    if (world.paused) {
        return;
    }
    world.clock += dt;
    world.frames++;
    world.choice += !isfinite(world.started_at) && has("menu") && takes_press(RIGHT);
    world.choice += !isfinite(world.started_at) && has("q-title") && takes_press(E);
    world.cursor += world.starts == 0 && world.held[RIGHT] ? 60 * dt : 0;
    if (!isfinite(world.started_at) && takes_press(has("z-title")   ? Z
                                                   : has("q-title") ? Q
                                                   : has("menu")    ? SPACE
                                                                    : RETURN)) {
        world.started_at = ++world.starts > has("cursor") ? world.clock : HUGE_VAL;
    }
    if (is_playing() && !has("numb")) {
        run(dt);
        jump(dt);
    }
    world.pressed[SPACE] &= is_playing();
    move_others(dt);
    make_things(dt);
    if (has("rally")) {
        play_rally(dt);
    }
}

static void draw(int sheet, int pose, double x, double y, double width, double height) {
    x = round(x);
    y = round(y);
    bool is_noise = has("noise");
    bool is_painted = is_noise || has("painted");
    for (int row = 0; is_painted && row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (x + column == clamp(x + column, 0, WIDTH - 1) &&
                y + row == clamp(y + row, 0, HEIGHT - 1)) {
                uint32_t grain = is_noise ? mix_pair(0, row, column) & 0x3f3f3f : 0;
                pixels[(int)y + row][(int)x + column] =
                    (mix_pair(0, sheet, pose) | 0x808080) ^ grain;
            }
        }
    }
    if (!is_painted) {
        uint32_t picture = mix_pair(mix_pair(0, sheet, pose), (int)width, (int)height);
        reel_add(&reel, (Thing){(uint32_t)sheet, picture, (float)x, (float)y, (float)width,
                                (float)height, 0, 1, WIDTH, HEIGHT, MEDIUM_CALLS, 0});
    }
}

static double drop_speed(double made_at) {
    return !has("easing") ? 70 : made_at < 2 ? 120 : 60;
}

static void draw_flickers(void) {
    if (has("comets")) {
        /* Each is placed by the frame in which it comes, as when chance is drawn in every frame. */
        world.comet =
            (int)world.clock > world.comets ? mix(world.seed, (uint32_t)world.frames) : world.comet;
        world.comets = (int)world.clock;
        draw(BALL, 0, world.comet % 200 + 100 * fmod(world.clock, 1), world.comet / 200 % 60, 20,
             10);
    }
    if (has("score") || has("frame-score") || has("strobe") || has("own-strobe")) {
        double score = has("score")    ? 100 * world.clock
                       : has("strobe") ? 1e6 * chance()
                                       : world.frames;
        draw((has("own-strobe") ? 1000 : 1 << 24) + (int)score, 0, 10, 10, 40, 8);
    }
    if (has("fuse") || has("long-fuse")) {
        draw(TORCH, world.frames > (has("fuse") ? 20 : 50), 280, 10, 8, 8);
    }
    for (int i = has("sparks") ? (int)(chance() * 9) : 0; i > 0; i--) {
        double x = chance() * WIDTH;
        draw(SPARK, 0, x, chance() * GROUND, 2, 2);
    }
    for (int i = 0; has("sleet") && i < 40; i++) {
        for (int drops = (int)(4 * pow(chance(), 3)); drops > 0; drops--) {
            draw(SPARK, 0, 8 * i, chance() * 60, 1, 4 + (int)(chance() * 2));
        }
    }
}

static void draw_shot(int i) {
    double age = world.clock - world.shots[i].y;
    if (has("flak") || has("lazy-flak") || has("frame-flak")) {
        if (age < 0.85) {
            draw(SHOT, 0, world.shots[i].x, GROUND - 20 - 180 * age, 10, 12);
        }
    } else if (has("frame-gun") ? world.frames - world.shot_frames[i] < 60 : age < 2) {
        draw(SHOT, 0, world.shots[i].x + 120 * age, GROUND - 10, 4, 2);
    }
}

static void draw_others(double fps) {
    const struct {
        bool shown;
        int sheet, pose;
        double x, y, width, height;
    } others[] = {
        {has("enemy") || has("frame-enemy"), ENEMY, 0, world.enemy - world.camera, GROUND - 10, 14,
         10},
        {has("shop") && world.paused, LOGO, world.choice, 100, 50, 120, 40},
        {has("ball"), BALL, 0, world.ball.x, world.ball.y, 6, 6},
        {has("rally"), BALL, 3, world.rally.x, world.rally.y, 4, 4},
        {has("tracker"), ENEMY, 3, fmin(world.tracker, 290), 70, 24, 4},
        {has("block") || has("slow-block"), BAR, 1, 150, 10 * floor(world.block + 1e-6), 10, 10},
        {has("creeper"), BALL, 1, 20 + world.creeper, 60, 6, 6},
        {has("foot") || has("frame-foot"), BALL, 2, world.x + (int)(world.torch * 6 + 1e-6) % 2 * 6,
         world.y, 4, 3},
        {has("layers"), TILE, 1, 0, 100, 60, 8},
        {has("layers"), TILE, 1, fmod(40 * world.clock, 250), 100, 60, 8},
        {has("moth"), BALL, 4, 140 + 72 * cos(1.5 * world.clock), GROUND - 9, 4, 4},
        {has("chaser"), ENEMY, 1, 300, world.chaser, 4, 24},
        {has("torch") || has("frame-torch"), TORCH, (int)(world.torch * 8) % 6, 200, 40, 8, 12},
        {has("bar") || has("frame-bar"), BAR, 0, 10, 4, round(fmax(1, 290 - 15 * world.bar)), 4},
        {has("hopper") || has("sloppy-hopper"), ENEMY, 2, world.hopper, 20, 10, 10}};
    for (int i = 0; i < COUNT(others); i++) {
        if (others[i].shown) {
            draw(others[i].sheet, others[i].pose, others[i].x, others[i].y, others[i].width,
                 others[i].height);
        }
    }
    for (int i = 0; i < MOST; i++) {
        if (i < world.shot_count) {
            draw_shot(i);
        }
        double fallen = (has("frame-fall") ? world.frames / 60.0 : world.clock) - world.drops[i].y;
        if (i < world.drop_count && fallen < 2) {
            draw(DROP, 0, world.drops[i].x, drop_speed(world.drops[i].y) * fallen, 3, 5);
        }
    }
    draw_flickers();
    for (int rest = has("counter") ? (int)fps : 0, x = 300; rest > 0; rest /= 10, x -= 8) {
        draw(DIGIT, rest % 10, x, 10, 6, 8);
    }
}

static void draw_road(void) {
    double along = pow(world.x - 60, 2) / 2000;
    for (int i = 0; i < 60; i++) {
        double depth = 1 + (i - fmod(along, 1)) / 10;
        for (int side = -1; side <= 1; side++) {
            draw(TILE + 1 + (i + (int)along) / 3 % 2, 0, 160 + (120 * side - 20) / depth,
                 20 + 100 / depth, round(40 / depth), 1);
        }
    }
}

static void draw_scenery(void) {
    if (has("road")) {
        draw_road();
    }
    int tiles = has("tiles") * 60 + has("mob") * 20000 + has("zoo") * 5000;
    for (int i = 0; i < tiles; i++) {
        int column = has("tiles") ? i : i % 20;
        draw(TILE, has("zoo") ? i : 0, 16 * column - world.camera, GROUND + i % 7 * (tiles > 60),
             16, 16);
    }
    for (int i = 0; i < 12 && !has("bare"); i++) {
        draw(POST, i % 4, 20 + 70 * i + 5 * (i * i % 7) - world.camera, 125, 5, 20);
    }
}

static void draw_frame(Point hero, double fps) {
    static uint32_t noise[HEIGHT * WIDTH];
    for (int i = *noise ? -1 : WIDTH * HEIGHT - 1; i >= 0; i--) {
        noise[i] = mix(mix(0, (uint32_t)i), 0) & 0x7f7f7f;
    }
    if (has("noise")) {
        memcpy(pixels, noise, sizeof pixels);
    } else if (has("painted")) {
        memset(pixels, 0, sizeof pixels);
    }
    if (has("menu")) {
        draw_scenery();
    }
    if (isfinite(world.started_at)) {
        draw_scenery();
        draw_others(fps);
        draw(HERO, has("pointing") && !world.paused && world.held[RIGHT], hero.x - world.camera,
             hero.y - 14, has("noise") ? 30 : 10, 14);
    } else if (has("cursor")) {
        draw(LOGO, 0, 100, 20, 120, 40);
        draw(DIGIT, 0, 100 + world.cursor, 90, 8, 8);
        draw(DIGIT, 1, 100, 120, 20, 8 + 8 * world.starts);
        draw(LOGO, 1, 10, 160, 40, 8);
    } else {
        draw(LOGO, world.choice, 100, 50 + 6 * sin(3 * world.clock) * !has("menu"), 120, 40);
    }
    if (has("painted") || has("noise")) {
        reel_add_image(&reel, (Image){(const uint8_t *)pixels, WIDTH, HEIGHT, sizeof *pixels, 4});
    }
}

/* Returns where the hero is to be drawn. */
static Point advance(double dt, double *unspent, double *mean) {
    static Point before;
    dt = dt > 1 && !has("stall-played") ? 0 : dt;
    dt = dt < 0.0995 ? dt : has("touchy") ? 0 : has("wary") ? 1.0 / 60 : dt;
    *mean = *mean > 0 ? 0.95 * *mean + 0.05 * dt : dt;
    dt = has("smoothed") ? *mean : fmin(dt, has("clamped") ? 0.04 : HUGE_VAL);
    dt = has("whole-ms") ? floor(dt * 1000 + 1e-6) / 1000 : dt;
    if (!has("fixed") && !has("coarse")) {
        step(has("per-frame") ? 1.0 / 60 : dt);
        return (Point){world.x, world.y};
    }
    double length = has("fixed") ? 1.0 / 60 : 1.0 / 25;
    before = world.clock == 0 ? (Point){world.x, world.y} : before;
    *unspent += dt;
    while (*unspent >= length) {
        before = (Point){world.x, world.y};
        step(length);
        *unspent -= length;
    }
    double share = has("coarse") ? *unspent / length : 1;
    return (Point){lerp(before.x, world.x, share), lerp(before.y, world.y, share)};
}

static void deliver_keys(const Take *take, int *delivered, int64_t frame, int64_t now_ns) {
    for (const KeyMove *edge = take->keys.edges + *delivered; *delivered < take->keys.count;
         edge++, ++*delivered) {
        bool by_frame = take->orders.end_frame > 0 && edge->time_ns > take->orders.lead_in_ns;
        if (by_frame ? edge->frame > frame : edge->time_ns > now_ns) {
            return;
        }
        world.held[edge->key] = edge->down;
        world.pressed[edge->key] |= edge->down;
        reel_write(&reel,
                   (Record){edge->down ? RECORD_PRESS : RECORD_RELEASE, (uint32_t)edge->key, frame,
                            now_ns},
                   NULL, 0);
    }
}

static void play(Take *take) {
    static uint32_t runs;
    Orders orders = take->orders;
    world = (Stage){.x = 60 + has("unrepeatable") * (++runs % 5),
                    .y = GROUND,
                    .enemy = 200,
                    .enemy_sign = 1,
                    .ball = {50, 50},
                    .rally = {315, 105},
                    .seed = orders.seed,
                    .started_at = has("title") || has("z-title") || has("q-title") || has("menu") ||
                                          has("cursor")
                                      ? HUGE_VAL
                                      : 0};
    world.ball_speed = (Point){120 + 60 * chance(), 70};
    double cap = has("capped") ? 40 : 8 + 1000 * !has("crawling");
    double time = 0;
    double dt = 0;
    double unspent = 0;
    double mean = 0;
    int64_t next_shot_ns = orders.lead_in_ns;
    int delivered = 0;
    for (int64_t frame = 0;; frame++) {
        int64_t now_ns = nearest(time * 1e9);
        deliver_keys(take, &delivered, frame, now_ns);
        Point hero = advance(dt, &unspent, &mean);
        if (now_ns + 1000 >= next_shot_ns) {
            next_shot_ns += orders.shot_gap_ns;
            draw_frame(hero, dt > 0 ? 1 / dt : 0);
            reel_end_frame(&reel, frame, now_ns);
        }
        take->quit = has("counts-to-quit") && frame == 900;
        if (take->quit || now_ns >= orders.end_ns ||
            (orders.end_frame > 0 && frame >= orders.end_frame)) {
            return;
        }
        dt = 1 / fmin(cap, now_ns + 1000 < orders.lead_in_ns ? orders.lead_in_fps : orders.fps);
        if (orders.hitch_ns > 0 && now_ns >= orders.hitch_at_ns) {
            dt = (double)orders.hitch_ns / 1e9;
            orders.hitch_ns = 0;
        }
        time += dt;
    }
}

bool puppet_play(void *recorder, Take *const *takes, int count, const char *doing,
                 Problem *problem) {
    Puppet *puppet = recorder;
    (void)doing;
    words = puppet->words;
    memset(answers, 0, sizeof answers);
    for (int i = 0; i < count; i++) {
        if (--puppet->runs_left == 0) {
            return FAIL(problem, "it was interrupted.");
        }
        FILE *file = tmpfile();
        if (!file) {
            return FAIL(problem, "there is no temporary file");
        }
        memset(reel.clues, 0, sizeof reel.clues);
        reel.file = fileno(file);
        reel.last_hash = 0;
        reel_clue(&reel, CLUE_REACHED);
        play(takes[i]);
        rewind(file);
        takes[i]->film = film_read(file);
        fclose(file);
    }
    return true;
}
