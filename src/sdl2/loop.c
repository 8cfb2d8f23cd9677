#include "evenfall/sdl2.h"

enum { MAX_WAITING = 256 };

typedef struct WaitingKey {
    int64_t play_ns;
    SDL_Scancode key;
    bool down;
} WaitingKey;

struct ef_loop {
    ef_sdl2 *sdl2;
    ef_clock clock;
    bool polling; /* this frame's events are being taken */
    bool ticked;  /* this frame's ticks have been asked for */
    Uint8 keys[SDL_NUM_SCANCODES];
    WaitingKey waiting[MAX_WAITING]; /* for their ticks */
    int count;
};

ef_loop *ef_loop_open_with(SDL_Window *window, ef_sdl2_def def) {
    ef_loop *loop = SDL_calloc(1, sizeof *loop);
    if (!loop || !(loop->sdl2 = ef_sdl2_open(window, def))) {
        SDL_free(loop);
        return NULL;
    }
    loop->clock = ef_clock_make(ef_clock_def_default());
    return loop;
}

ef_loop *ef_loop_open(SDL_Window *window) {
    return ef_loop_open_with(window, ef_sdl2_def_default());
}

void ef_loop_close(ef_loop *loop) {
    if (loop) {
        ef_sdl2_close(loop->sdl2);
        SDL_free(loop);
    }
}

const Uint8 *ef_loop_keys(const ef_loop *loop) {
    return loop->keys;
}

ef_clock *ef_loop_clock(ef_loop *loop) {
    return &loop->clock;
}

static void move_all_keys(ef_loop *loop) {
    for (int i = 0; i < loop->count; i++) {
        loop->keys[loop->waiting[i].key] = loop->waiting[i].down;
    }
    loop->count = 0;
}

/* A key moves at most once a tick, so that both halves of a tap are seen. */
static void move_due_keys(ef_loop *loop, int64_t until_ns) {
    if (loop->count == 0 || loop->waiting[0].play_ns > until_ns) {
        return;
    }
    bool moved[SDL_NUM_SCANCODES] = {0};
    int kept = 0;
    for (int i = 0; i < loop->count; i++) {
        WaitingKey move = loop->waiting[i];
        if (move.play_ns > until_ns || moved[move.key]) {
            loop->waiting[kept++] = move;
        } else {
            moved[move.key] = loop->keys[move.key] != move.down;
            loop->keys[move.key] = move.down;
        }
    }
    loop->count = kept;
}

static void begin_frame(ef_loop *loop) {
    /* A frame that asked for no ticks was a menu or a pause, and is not made up for. */
    if (loop->clock.started && !loop->ticked) {
        ef_clock_start_tick_at(&loop->clock, loop->clock.play_ns);
        move_all_keys(loop);
    }
    ef_clock_begin_frame(&loop->clock, ef_sdl2_wait(loop->sdl2, 0));
    loop->ticked = false;
}

bool ef_loop_poll(ef_loop *loop, SDL_Event *event) {
    if (!loop->polling) {
        begin_frame(loop);
    }
    int64_t real_ns = 0;
    loop->polling = ef_sdl2_poll(loop->sdl2, event, &real_ns);
    if (loop->polling && (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) &&
        !event->key.repeat && (unsigned)event->key.keysym.scancode < SDL_NUM_SCANCODES) {
        if (loop->count == MAX_WAITING) {
            move_all_keys(loop);
        }
        loop->waiting[loop->count++] =
            (WaitingKey){ef_clock_stamp(&loop->clock, real_ns), event->key.keysym.scancode,
                         event->type == SDL_KEYDOWN};
    }
    return loop->polling;
}

bool ef_loop_tick(ef_loop *loop, double scale) {
    int64_t start_ns = loop->clock.tick_start_ns;
    loop->ticked = true;
    if (!ef_clock_next_tick(&loop->clock, scale)) {
        return false;
    }
    move_due_keys(loop, start_ns);
    return true;
}
