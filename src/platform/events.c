#include "platform/events.h"

#include "base/util.h"
#include "platform/interrupt.h"

/* About as long as drawing leaves the loop deaf anyway. Waking up is most of what waiting costs. */
#define PUMP_INTERVAL_NS 1300000

/* A sleep can end late, so the last of a wait is spent awake. A long wait can afford more. */
static int64_t spin_for(int64_t wait_ns) {
    return 60000 + SDL_clamp(wait_ns, 0, MILLISECONDS(40)) / 250;
}

static void emit(Events *events, Event event, int64_t time_ns) {
    event.time_ns = time_ns;
    events->handle(events->user, &event);
}

static Event mouse_event(const Window *window, EventKind kind, int x, int y) {
    int width = 1;
    int height = 1;
    int pixels_wide = 1;
    int pixels_high = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    SDL_GetRendererOutputSize(window->renderer, &pixels_wide, &pixels_high);
    return (Event){
        .kind = kind, .x = (double)x * pixels_wide / width, .y = (double)y * pixels_high / height};
}

static void on_window(Events *events, int what, int64_t time_ns) {
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        bool lost = what == SDL_WINDOWEVENT_FOCUS_LOST;
        emit(events, (Event){.kind = lost ? EVENT_FOCUS_LOST : EVENT_FOCUS_GAINED}, time_ns);
    }
    if (what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN) {
        events->minimised = true;
    } else if (what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_MAXIMIZED ||
               what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        events->minimised = false;
    }
}

static void on_pad(Events *events, const SDL_Event *event, int64_t time_ns) {
    pads_handle(&events->pads, event);
    unsigned held = pads_held(&events->pads);
    unsigned changed = held ^ events->pad_held;
    events->pad_held = held;
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        if (changed & 1U << control) {
            EventKind kind = held & 1U << control ? EVENT_DOWN : EVENT_UP;
            emit(events, (Event){.kind = kind, .code = PAD_CODE(control)}, time_ns);
        }
    }
}

static void on_key(Events *events, const SDL_KeyboardEvent *key, int64_t time_ns) {
    EventKind down = key->repeat ? EVENT_REPEAT : EVENT_DOWN;
    Event event = {.kind = key->type == SDL_KEYUP ? EVENT_UP : down,
                   .code = (int)key->keysym.scancode,
                   .symbol = key->keysym.sym};
    /* On a layout without Latin letters, go by where they would be. */
    if (event.symbol > 0xff && event.code >= SDL_SCANCODE_A && event.code <= SDL_SCANCODE_Z) {
        event.symbol = 'a' + event.code - SDL_SCANCODE_A;
    }
    if (event.code > SDL_SCANCODE_UNKNOWN && event.code < SDL_NUM_SCANCODES) {
        emit(events, event, time_ns);
    }
}

static void translate(Events *events, const SDL_Event *event, int64_t time_ns) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(events, &event->key, time_ns);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        on_pad(events, event, time_ns);
        break;
    case SDL_MOUSEMOTION:
        emit(events,
             mouse_event(events->window, EVENT_MOUSE_MOVE, event->motion.x, event->motion.y),
             time_ns);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            EventKind kind = event->type == SDL_MOUSEBUTTONDOWN ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP;
            emit(events, mouse_event(events->window, kind, event->button.x, event->button.y),
                 time_ns);
        }
        break;
    case SDL_DROPFILE:
        emit(events, (Event){.kind = EVENT_DROP, .path = event->drop.file}, time_ns);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        /* A window that was tried and given up at the start leaves events behind. */
        if (event->window.windowID == SDL_GetWindowID(events->window->handle)) {
            on_window(events, event->window.event, time_ns);
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        emit(events, (Event){.kind = EVENT_TEXTURES_LOST}, time_ns);
        break;
    case SDL_QUIT:
        emit(events, (Event){.kind = EVENT_QUIT}, time_ns);
        break;
    default:
        break;
    }
}

static void pump_at(Events *events, int64_t now_ns) {
    /* It happened at some time since the last pump, and the middle is the best guess. */
    int64_t time_ns = events->pumped_ns + (now_ns - events->pumped_ns) / 2;
    events->pumped_ns = now_ns;
    SDL_PumpEvents();
#ifdef _WIN32
    events->blocked |= timer_now(&events->timer) - now_ns > MILLISECONDS(100);
#endif
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        translate(events, &event, time_ns);
    }
}

void events_pump(Events *events) {
    pump_at(events, timer_now(&events->timer));
}

int64_t events_wait(Events *events, int64_t deadline_ns) {
    int64_t interval_ns = events->minimised ? MILLISECONDS(25) : PUMP_INTERVAL_NS;
    int64_t awake_ns = deadline_ns - spin_for(deadline_ns - timer_now(&events->timer));
    for (;;) {
        /* Read first, so that the pump's cost does not blur the frame's length. */
        int64_t now_ns = timer_now(&events->timer);
        pump_at(events, now_ns);
        if (now_ns >= deadline_ns || interrupted()) {
            return now_ns;
        }
        int64_t wake_ns = timer_now(&events->timer) + interval_ns;
        timer_sleep_until(&events->timer, SDL_min(wake_ns, awake_ns));
    }
}
