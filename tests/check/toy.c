/* The toy's rules and its loop. With no words it is right.
 *
 * Steps    fixed, per-frame, euler, semi-implicit
 * Clock    ticks, gettimeofday, processor
 * Pace     spin, delay, wait-event (each a cap of 40 fps); timer, thread (which do the steps);
 *          condition (that thread waits on one); on-change (draws only then)
 * Keys     letters (W and D), title (Enter), space-title, fade (of 60 frames)
 * Trouble  crash, hang, doze, quit, unrepeatable, saves, daemon; in-air (only then); shake */
#include "toy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static const double GRAVITY = 720;
static const double TAKE_OFF = 360;
static const double RUN = 180;

typedef struct Hero {
    double x, y, vy;
} Hero;

static char **words;
static Hero hero = {60, GROUND, 0};
static bool run_held, jump_pressed;
static double speed = 1;
static SDL_mutex *lock;

bool chosen(const char *word) {
    char **at = words;
    while (*at && strcmp(*at, word) != 0) {
        at++;
    }
    return *at != NULL;
}

int number_of(const char *start) {
    char **at = words;
    while (*at && strncmp(*at, start, strlen(start)) != 0) {
        at++;
    }
    return *at ? (int)strtol(*at + strlen(start), NULL, 10) : 0;
}

static double read_clock(void) {
    if (chosen("processor")) {
        return (double)clock() / CLOCKS_PER_SEC;
    }
    if (chosen("gettimeofday")) {
        struct timeval time;
        gettimeofday(&time, NULL);
        return (double)(time.tv_sec % 100000) + (double)time.tv_usec / 1e6;
    }
    return chosen("ticks")
               ? (double)SDL_GetTicks64() / 1000
               : (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void step(double dt) {
    if (jump_pressed && hero.y == GROUND) {
        hero.vy = -TAKE_OFF;
    }
    jump_pressed = false;
    hero.x += run_held * RUN * speed * dt;
    double share = chosen("semi-implicit") ? 1 : 0.5;
    hero.y = fmin(GROUND, hero.y + (hero.vy + (chosen("euler") ? 0 : share * GRAVITY * dt)) * dt);
    hero.vy = hero.y == GROUND ? 0 : hero.vy + GRAVITY * dt;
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
        SDL_LockMutex(lock);
        Uint32 ms = chosen("condition") && SDL_CondWaitTimeout(user, lock, 10) != 0 ? 0 : 10;
        SDL_UnlockMutex(lock);
        SDL_Delay(ms);
        on_timer(10, NULL);
    }
    return 0;
}

static void advance(double dt) {
    static double unspent;
    dt = dt > 1 ? 0 : dt;
    unspent += dt;
    while (chosen("fixed") && unspent >= 1.0 / 60) {
        step(1.0 / 60);
        unspent -= 1.0 / 60;
    }
    if (!chosen("fixed") && !chosen("timer") && !chosen("thread")) {
        step(chosen("per-frame") ? 1.0 / 60 : dt);
    }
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
        jump_pressed |= pressed && event.key.keysym.scancode == jump && !view->title;
        view->title &= !(pressed && event.key.keysym.sym == start);
    }
    const Uint8 *keys = SDL_GetKeyboardState(NULL);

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
    hero.x += try_machine();
    if (chosen("timer")) {
        SDL_AddTimer(10, on_timer, NULL);
    } else if (chosen("thread")) {
        SDL_DetachThread(SDL_CreateThread(physics_thread, "physics", SDL_CreateCond()));
    }
    View view = {.title = chosen("title") || chosen("space-title")};
    int fade = chosen("fade") ? 60 : 0;

    double first = read_clock();
    for (double last = first; true;) {
        double now = read_clock();
        SDL_LockMutex(lock);
        if (!listen(&view)) {
            _exit(0);
        }
        fade -= fade > 0 && !view.title;
        advance(now - last);
        bool changed = hero.x != view.x || hero.y != view.y;
        view.x = hero.x;
        view.y = hero.y;
        SDL_UnlockMutex(lock);
        view.running = run_held;
        view.clock = now - first;
        aim_camera(&view, now - last);
        last = now;
        if (chosen("in-air") ? view.y < GROUND : view.clock > 1) {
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
