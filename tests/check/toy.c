/* The toy's rules and its loop. With no words it is right.
 *
 * Steps    fixed, interpolated (at 25 Hz), per-frame, clamped, one-step, smoothed, no-stall-rule
 * Motion   euler, semi-implicit, frame-gravity, damping, friction, truncation, hop, ledge, run-up,
 *          top-down (Down moves it), frame-steering (by 0.5 px a frame)
 * Clock    ticks, gettimeofday
 * Pace     spin, delay, wait-event (each a cap of 40 fps); timer, thread (which do the steps);
 *          on-change (draws only then)
 * Keys     polled, letters (W and D), title (Enter), space-title, fade (of 60 frames)
 * Trouble  crash, hang, doze, quit, unrepeatable, vanish, saves, daemon; freeze (but polls);
 *          in-air or slow (only then); numb (to Right, at a low rate); shake, tremble */
#include "toy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static const double GRAVITY = 720;
static const double TAKE_OFF = 360;
static const double RUN = 180;

typedef struct Hero {
    double x, y, vx, vy;
} Hero;

static char **words;
static Hero hero = {60, GROUND, 0, 0};
static bool run_held, down_held, jump_held, jump_pressed;
static double speed = 1;
static SDL_mutex *lock;

bool chosen(const char *word) {
    char **at = words;
    while (*at && strcmp(*at, word) != 0) {
        at++;
    }
    return *at != NULL;
}

static double read_clock(void) {
    if (chosen("gettimeofday")) {
        struct timeval time;
        gettimeofday(&time, NULL);
        return (double)(time.tv_sec % 100000) + (double)time.tv_usec / 1e6;
    }
    return chosen("ticks")
               ? (double)SDL_GetTicks64() / 1000
               : (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void run(double dt) {
    double moved = 0;
    if (run_held) {
        /* With a run-up it takes a second to reach full speed. */
        double before = chosen("run-up") ? hero.vx : RUN * speed;
        hero.vx = fmin(before + RUN * dt, RUN * speed);
        moved = (before + hero.vx) / 2 * dt;
    } else if (chosen("friction")) {
        moved = hero.vx * (1 - exp(-6 * dt)) / 6;
        hero.vx *= exp(-6 * dt);
    } else if (chosen("damping")) {
        hero.vx *= 0.8;
        moved = hero.vx * dt;
    }
    hero.x += chosen("truncation") ? floor(moved) : moved;
}

static void step(double dt) {
    if (chosen("top-down")) {
        run(dt);
        hero.y += down_held * (chosen("frame-steering") ? 0.5 : 30 * dt);
        return;
    }
    /* A ledge that a jump lands on only if it began far enough along. */
    bool over_ledge = chosen("ledge") && hero.x > 250 && hero.y <= GROUND - 40;
    double floor = over_ledge ? GROUND - 40 : GROUND;
    if (jump_pressed && hero.y == floor) {
        hero.vy = -TAKE_OFF;
    }
    jump_pressed = false;
    if (chosen("hop") && !jump_held && hero.vy < -TAKE_OFF / 4) {
        hero.vy = -TAKE_OFF / 4;
    }
    run(dt);
    double gained = GRAVITY * (chosen("frame-gravity") ? 1.0 / 60 : dt);
    double share = chosen("semi-implicit") ? 1 : 0.5;
    hero.y += (hero.vy + (chosen("euler") ? 0 : share * gained)) * dt;
    hero.vy += gained;
    if (hero.y >= floor) {
        hero.y = floor;
        hero.vy = 0;
    }
}

static Uint32 on_timer(Uint32 interval, void *user) {
    (void)user;
    SDL_LockMutex(lock);
    step(interval / 1000.0);
    SDL_UnlockMutex(lock);
    return interval;
}

static int physics_thread(void *user) {
    for (;;) {
        SDL_Delay(on_timer(10, user));
    }
    return 0;
}

/* Returns the hero as it is to be drawn. */
static Hero advance(double dt) {
    static double unspent;
    static double mean;
    static Hero before = {60, GROUND, 0, 0};
    dt = dt > 1 && !chosen("no-stall-rule") ? 0 : dt;
    mean = mean > 0 ? 0.95 * mean + 0.05 * dt : dt;
    dt = chosen("smoothed") ? mean : fmin(dt, chosen("clamped") ? 0.04 : HUGE_VAL);
    double length = chosen("fixed") ? 1.0 / 60 : 1.0 / 25;
    if (chosen("fixed") || chosen("interpolated")) {
        unspent += dt;
        while (unspent >= length) {
            before = hero;
            step(length);
            unspent -= length;
        }
    } else if (chosen("one-step")) {
        unspent += dt;
        if (unspent >= 1.0 / 55) {
            step(1.0 / 55);
            unspent = 0;
        }
    } else if (!chosen("timer") && !chosen("thread")) {
        step(chosen("per-frame") ? 1.0 / 60 : dt);
    }
    double behind = chosen("interpolated") ? 1 - unspent / length : 0;
    return (Hero){hero.x + (before.x - hero.x) * behind, hero.y + (before.y - hero.y) * behind,
                  hero.vx, hero.vy};
}

static bool listen(View *view) {
    SDL_Scancode jump = chosen("letters") ? SDL_SCANCODE_W : SDL_SCANCODE_SPACE;
    SDL_Keycode start = chosen("space-title") ? SDLK_SPACE : SDLK_RETURN;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (event.type == SDL_QUIT || (pressed && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
        jump_pressed |=
            pressed && event.key.keysym.scancode == jump && !view->title && !chosen("polled");
        view->title &= !(pressed && event.key.keysym.sym == start);
    }
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    jump_pressed |= chosen("polled") && keys[jump] && !jump_held;
    jump_held = keys[jump];
    down_held = keys[SDL_SCANCODE_DOWN];
    run_held = !view->title && keys[chosen("letters") ? SDL_SCANCODE_D : SDL_SCANCODE_RIGHT];
    return true;
}

static void save_in(const char *folder) {
    char path[4096];
    char temporary[4096];
    snprintf(path, sizeof path, "%ssave.txt", folder);
    snprintf(temporary, sizeof temporary, "%ssave.new", folder);
    FILE *file = fopen(temporary, "w");
    if (!file || fputs("spoilt", file) < 0 || fclose(file) != 0 || rename(temporary, path) != 0 ||
        !(file = fopen(path, "r+")) || fgetc(file) != 's') {
        abort();
    }
    fclose(file);
}

static void start_trouble(void) {
    if (chosen("saves")) {
        char *folders[] = {SDL_GetPrefPath("", "toy"), SDL_GetBasePath(), SDL_strdup("")};
        for (size_t i = 0; i < SDL_arraysize(folders); i++) {
            save_in(folders[i]);
            SDL_free(folders[i]);
        }
    }
    if (chosen("daemon") && fork() == 0) {
        setsid();
        pause();
    }
    speed = chosen("unrepeatable") ? 1 + getpid() * 37 % 101 / 100.0 : 1;
}

static bool is_time_for_trouble(const View *view, bool slow) {
    if (chosen("in-air")) {
        return view->y < GROUND;
    }
    return chosen("slow") ? slow && view->clock > 2 : view->clock > 1;
}

static void make_trouble(void) {
    if (chosen("crash")) {
        fputs("a \"last\" word\\ \xff\x1b[0m\n", stderr);
        abort();
    }
    while (chosen("hang")) {
        pause();
    }
    while (chosen("doze")) {
        SDL_Delay(100);
    }
    while (chosen("freeze")) {
        SDL_PumpEvents();
        SDL_Delay(10);
    }
    if (chosen("quit")) {
        exit(0);
    }
}

static void cap(double began) {
    while (chosen("spin") && read_clock() < began + 0.025) {
    }
    int left_ms = (int)fmax(0, round(1000 * (began + 0.025 - read_clock())));
    if (chosen("delay")) {
        SDL_Delay((Uint32)left_ms);
    } else if (chosen("wait-event")) {
        SDL_WaitEventTimeout(NULL, left_ms);
    }
}

static float jolt(void) {
    static int count;
    count++;
    return (float)((count % 2 ? 1 : -1) * (4 + count % 3));
}

/* Returns whether it has moved. */
static bool place_hero(View *view, Hero drawn) {
    bool moved = drawn.x != view->x || drawn.y != view->y;
    view->x = chosen("vanish") && drawn.x > 150 ? (double)NAN : drawn.x;
    view->y = drawn.y + (chosen("tremble") && drawn.y < GROUND ? (double)jolt() : 0);
    return moved;
}

static void aim_camera(View *view, double dt) {
    double share = chosen("lazy-camera") ? 1 - exp(-5 * dt) : 1;
    if (chosen("scroll")) {
        view->camera.x += (float)(share * (view->x - 60 - (double)view->camera.x));
    }
    static double quake; /* s of it that are left */
    quake = view->y < GROUND ? 0.4 : quake - dt;
    if (chosen("shake")) {
        view->camera.y = quake > 0 ? jolt() : 0;
    }
    if (chosen("tilt")) {
        view->camera.y += (float)(share * (view->y - GROUND - (double)view->camera.y));
    }
}

int main(int argc, char **argv) {
    words = argv + (argc > 0);
    lock = SDL_CreateMutex();
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER) != 0 || !view_open()) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    start_trouble();
    if (chosen("timer")) {
        SDL_AddTimer(10, on_timer, NULL);
    } else if (chosen("thread")) {
        SDL_DetachThread(SDL_CreateThread(physics_thread, "physics", NULL));
    }
    View view = {.title = chosen("title") || chosen("space-title")};
    int fade = chosen("fade") ? 60 : 0;
    bool slow = false;
    double first = read_clock();
    for (double last = first; true;) {
        double now = read_clock();
        SDL_LockMutex(lock);
        if (!listen(&view)) {
            _exit(0);
        }
        fade -= fade > 0 && !view.title;
        slow |= now - last > 0.05;
        run_held &= !(chosen("numb") && slow);
        Hero drawn = advance(now - last);
        SDL_UnlockMutex(lock);
        bool changed = place_hero(&view, drawn);
        view.running = run_held;
        view.clock = now - first;
        aim_camera(&view, now - last);
        last = now;
        if (is_time_for_trouble(&view, slow)) {
            make_trouble();
        }
        if (changed || !chosen("on-change")) {
            view_show(fade > 0 ? &(View){.title = true} : &view);
        } else {
            SDL_Delay(1);
        }
        cap(now);
    }
}
