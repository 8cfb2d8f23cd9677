/* The keys of the orders reach the game as real ones do: when it next pumps its events, in both the
 * queue and the keyboard array. Its window has the focus. */
#include "check/preload/preload.h"

static Uint8 held[SDL_NUM_SCANCODES];
static Uint32 window_id;

static SDL_Keymod get_mod_state(void) {
    static const SDL_Keymod modifiers[] = {KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT, KMOD_LGUI,
                                           KMOD_RCTRL, KMOD_RSHIFT, KMOD_RALT, KMOD_RGUI};
    SDL_Keymod state = KMOD_NONE;
    for (int i = 0; i < COUNT(modifiers); i++) {
        state |= held[SDL_SCANCODE_LCTRL + i] ? modifiers[i] : KMOD_NONE;
    }
    return state;
}

static void deliver_keys(void) {
    static int delivered;
    int64_t time_ns = run_time_ns();
    note_listening();
    while (delivered < orders.edge_count && key_edges[delivered].time_ns <= time_ns) {
        note_key(delivered == 0);
        KeyEdge edge = key_edges[delivered++];
        SDL_Scancode scancode = (SDL_Scancode)edge.scancode;
        held[scancode] = (Uint8)edge.down;
        SDL_Event event = {.key = {.type = edge.down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .windowID = window_id,
                                   .state = held[scancode],
                                   .keysym = {.scancode = scancode,
                                              .sym = sdl.GetKeyFromScancode(scancode),
                                              .mod = (Uint16)get_mod_state()}}};
        sdl.PushEvent(&event);
        trace_write((Record){edge.down ? RECORD_PRESS : RECORD_RELEASE, edge.scancode, time_ns, 0},
                    NULL);
    }
}

static void pump_events(void) {
    deliver_keys();
    sdl.PumpEvents();
}

static int poll_event(SDL_Event *event) {
    deliver_keys();
    return sdl.PollEvent(event);
}

static int wait_event_timeout(SDL_Event *event, int ms) {
    for (int waited = 0; !poll_event(event); waited++) {
        if (waited == ms) {
            return 0;
        }
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    }
    return 1;
}

static int wait_event(SDL_Event *event) {
    return wait_event_timeout(event, -1);
}

static const Uint8 *get_keyboard_state(int *count) {
    if (count) {
        *count = SDL_NUM_SCANCODES;
    }
    return held;
}

static SDL_Window *create_window(const char *title, int x, int y, int width, int height,
                                 Uint32 flags) {
    SDL_Window *window = sdl.CreateWindow(title, x, y, width, height, flags);
    if (window) {
        window_id = sdl.GetWindowID(window);
        sdl.PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                              .windowID = window_id,
                                              .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    }
    return window;
}

static SDL_Window *get_keyboard_focus(void) {
    return sdl.GetWindowFromID(window_id ? window_id : 1);
}

static Uint32 get_window_flags(SDL_Window *window) {
    return sdl.GetWindowFlags(window) | SDL_WINDOW_INPUT_FOCUS;
}

void hook_keyboard(SdlFunctions *table) {
    table->PumpEvents = pump_events;
    table->PollEvent = poll_event;
    table->WaitEvent = wait_event;
    table->WaitEventTimeout = wait_event_timeout;
    table->GetKeyboardState = get_keyboard_state;
    table->GetModState = get_mod_state;
    table->CreateWindow = create_window;
    table->GetKeyboardFocus = get_keyboard_focus;
    table->GetWindowFlags = get_window_flags;
}

static int record_event(void *user, SDL_Event *event) {
    (void)user;
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat) {
        trace_write((Record){event->type == SDL_KEYDOWN ? RECORD_PRESS : RECORD_RELEASE,
                             (int32_t)event->key.keysym.scancode, run_time_ns(), 0},
                    NULL);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_JOYBUTTONDOWN) {
        trace_write((Record){.type = RECORD_CLICK}, NULL);
    }
    return 1;
}

void keyboard_record(void) {
    sdl.AddEventWatch(record_event, NULL);
}
