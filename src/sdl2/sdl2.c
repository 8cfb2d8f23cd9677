#include "evenfall/sdl2.h"

#include "sdl2/key_times.h"

#include <math.h>

/* Waking up is most of what waiting costs, and this keeps it under 4% of a core. */
#define PUMP_INTERVAL_NS INT64_C(1300000)
#define UNSEEN_PUMP_INTERVAL_NS INT64_C(25000000)

typedef struct Stamped {
    SDL_Event event;
    int64_t time_ns;
    bool guessed;
} Stamped;

struct ef_sdl2 {
    ef_sdl2_def def;
    SDL_Window *window;
    uint64_t counter_start;
    int64_t start_ns;   /* on the def's clock; a blocked pump moves it on */
    int64_t pumped_ns;  /* when the latest pump began */
    int64_t reading_ns; /* what ef_sdl2_wait last returned */
    int64_t latest_ns;  /* of the latest event */
    bool quitting;

    const KeySource *source; /* or NULL */
    void *source_state;
    const char *key_times;
    KeyEdges edges;
    KeyAnchor anchor;

    Stamped *queue;
    int first, count, capacity;
};

ef_sdl2_def ef_sdl2_def_default(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    bool blocks =
        driver && (SDL_strcmp(driver, "windows") == 0 || SDL_strcmp(driver, "cocoa") == 0);
    return (ef_sdl2_def){.system_key_times = true, .longest_pump = blocks ? 0.1 : HUGE_VAL};
}

int64_t ef_sdl2_now(const ef_sdl2 *sdl2) {
    int64_t now_ns = sdl2->def.now_ns
                         ? sdl2->def.now_ns(sdl2->def.user)
                         : ef_counter_to_ns(sdl2->counter_start, SDL_GetPerformanceCounter(),
                                            SDL_GetPerformanceFrequency());
    return now_ns - sdl2->start_ns;
}

static bool make_room(ef_sdl2 *sdl2) {
    if (sdl2->count < sdl2->capacity) {
        return true;
    }
    int capacity = 2 * sdl2->capacity + 64;
    Stamped *queue = SDL_realloc(sdl2->queue, (size_t)capacity * sizeof *queue);
    if (queue) {
        sdl2->queue = queue;
        sdl2->capacity = capacity;
    }
    return queue != NULL;
}

ef_sdl2 *ef_sdl2_open(SDL_Window *window, ef_sdl2_def def) {
    static const KeySource *const sources[] = {
#ifdef EF_HAS_BROWSER
        &ef_internal_browser_keys,
#endif
#ifdef _WIN32
        &ef_internal_windows_keys,
#endif
#ifdef EF_HAS_X11
        &ef_internal_x11_keys,
#endif
#ifdef EF_HAS_WAYLAND
        &ef_internal_wayland_keys,
#endif
        &ef_internal_sdl3_keys};
    ef_sdl2 *sdl2 = SDL_calloc(1, sizeof *sdl2);
    if (!sdl2 || !make_room(sdl2)) {
        SDL_free(sdl2);
        return NULL;
    }
    sdl2->def = def;
    sdl2->def.sleep = def.sleep ? def.sleep : ef_internal_sleep;
    sdl2->window = window;
    for (size_t i = 0; i < SDL_arraysize(sources) && def.system_key_times && window; i++) {
        if (sources[i]->open(window, &sdl2->edges, &sdl2->source_state)) {
            sdl2->source = sources[i];
            break;
        }
    }
    sdl2->key_times = sdl2->source ? sdl2->source->name : "pump";
    ef_internal_sharpen_sleep();
    sdl2->counter_start = SDL_GetPerformanceCounter();
    sdl2->start_ns = ef_sdl2_now(sdl2);
    return sdl2;
}

void ef_sdl2_close(ef_sdl2 *sdl2) {
    if (!sdl2) {
        return;
    }
    for (int i = sdl2->first; i < sdl2->count; i++) {
        const SDL_Event *event = &sdl2->queue[i].event;
        if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
            SDL_free(event->drop.file);
        }
    }
    if (sdl2->source && sdl2->source->close) {
        sdl2->source->close(sdl2->source_state);
    }
    SDL_free(sdl2->queue);
    SDL_free(sdl2);
}

const char *ef_sdl2_key_times(const ef_sdl2 *sdl2) {
    return sdl2->key_times;
}

/* Gives a key the time of the next edge in its direction. A dead key has none, and nor has a key
   that SDL moves by itself as the focus changes. */
static void time_key(ef_sdl2 *sdl2, Stamped *key, PumpSpan *span) {
    KeyEdges *edges = &sdl2->edges;
    for (int i = edges->first; i < edges->count && key->guessed; i++) {
        if (edges->list[i].down == (key->event.type == SDL_KEYDOWN)) {
            span->to_ns = ef_sdl2_now(sdl2);
            span->clock_count = sdl2->source->read_clocks(span->clocks_ns);
            key->time_ns = ef_internal_key_time(&sdl2->anchor, span, edges->list[i].ms);
            key->guessed = false;
            edges->first = i + 1;
        }
    }
    if (key->event.type == SDL_KEYDOWN) {
        sdl2->key_times = key->guessed ? "pump" : sdl2->source->name;
    }
}

/* Under sdl2-compat on Linux, a gamepad's event has the kernel's time, which is before the pump
   began. Any other is stamped during the pump, and there the guess is better. */
static void time_gamepad(const ef_sdl2 *sdl2, Stamped *stamped, int64_t from_ns, Uint32 pump_ms) {
    Uint32 type = stamped->event.type;
    int32_t age_ms = (int32_t)(pump_ms - stamped->event.common.timestamp);
    if (((type >= SDL_JOYAXISMOTION && type <= SDL_JOYBUTTONUP) ||
         (type >= SDL_CONTROLLERAXISMOTION && type <= SDL_CONTROLLERBUTTONUP)) &&
        age_ms > 0) {
        stamped->time_ns = SDL_max(sdl2->pumped_ns - age_ms * INT64_C(1000000), from_ns);
        stamped->guessed = false;
    }
}

/* Puts the times of the events from `from` on in order. A guess gives way to a known time, and
   stays before it, so that a press and its release never share a moment. */
static void keep_order(ef_sdl2 *sdl2, int from) {
    for (int i = sdl2->count - 2; i >= from; i--) {
        Stamped *stamped = &sdl2->queue[i];
        if (stamped->guessed) {
            stamped->time_ns = SDL_min(stamped->time_ns, stamped[1].time_ns - !stamped[1].guessed);
        }
    }
    for (int i = from; i < sdl2->count; i++) {
        sdl2->latest_ns = SDL_max(sdl2->latest_ns, sdl2->queue[i].time_ns);
        sdl2->queue[i].time_ns = sdl2->latest_ns;
    }
}

/* Returns the time at which it began, so that what a pump costs does not blur a frame's length. */
static int64_t pump(ef_sdl2 *sdl2) {
    PumpSpan span = {.from_ns = sdl2->pumped_ns};
    sdl2->pumped_ns = ef_sdl2_now(sdl2);
    Uint32 pump_ms = SDL_GetTicks();
    SDL_PumpEvents();
    int64_t took_ns = ef_sdl2_now(sdl2) - sdl2->pumped_ns;
    sdl2->start_ns += took_ns > ef_seconds_to_ns(sdl2->def.longest_pump) ? took_ns : 0;

    /* Whatever has no time of its own happened since the last pump, so guess the middle. */
    int64_t middle_ns = span.from_ns + (sdl2->pumped_ns - span.from_ns) / 2;
    int from = sdl2->count;
    SDL_Event event;
    while (make_room(sdl2) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        const KeySource *source = sdl2->source;
        if ((source && source->see && source->see(&event, &sdl2->edges)) ||
            event.type == SDL_SYSWMEVENT) {
            continue;
        }
        Stamped *stamped = &sdl2->queue[sdl2->count++];
        *stamped = (Stamped){event, middle_ns, true};
        if (source && (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat) {
            time_key(sdl2, stamped, &span);
        } else if (sdl2->def.system_key_times) {
            time_gamepad(sdl2, stamped, span.from_ns, pump_ms);
        }
        sdl2->quitting |= event.type == SDL_QUIT;
    }
    sdl2->edges.first = sdl2->edges.count = 0;
    keep_order(sdl2, from);
    return sdl2->pumped_ns;
}

int64_t ef_sdl2_wait(ef_sdl2 *sdl2, int64_t deadline_ns) {
    sdl2->count -= sdl2->first;
    SDL_memmove(sdl2->queue, sdl2->queue + sdl2->first, (size_t)sdl2->count * sizeof(Stamped));
    sdl2->first = 0;
    sdl2->quitting = false;

    /* A sleep can end late, so the last of a wait is spent awake. A long wait can afford more. */
    int64_t now_ns = ef_sdl2_now(sdl2);
    int64_t wait_ns = deadline_ns > now_ns ? deadline_ns - now_ns : 0;
    int64_t awake_ns = now_ns + wait_ns - 60000 - SDL_min(wait_ns, 40000000) / 250;
    bool unseen = sdl2->window && SDL_GetWindowFlags(sdl2->window) & SDL_WINDOW_MINIMIZED;
    while ((sdl2->reading_ns = pump(sdl2)) < deadline_ns && !sdl2->quitting) {
        int64_t left_ns = SDL_max(awake_ns - ef_sdl2_now(sdl2), 0);
        sdl2->def.sleep(sdl2->def.user,
                        SDL_min(left_ns, unseen ? UNSEEN_PUMP_INTERVAL_NS : PUMP_INTERVAL_NS));
    }
    return sdl2->reading_ns;
}

bool ef_sdl2_poll(ef_sdl2 *sdl2, SDL_Event *event, int64_t *time_ns) {
    if (sdl2->first == sdl2->count || sdl2->queue[sdl2->first].time_ns > sdl2->reading_ns) {
        return false;
    }
    *event = sdl2->queue[sdl2->first].event;
    *time_ns = sdl2->queue[sdl2->first++].time_ns;
    return true;
}
