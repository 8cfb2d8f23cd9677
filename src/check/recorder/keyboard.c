/* The keys of the orders reach the game as real ones do: when it next pumps its events, in both the
 * queue and the keyboard array. */
#include "check/recorder/recorder.h"

static Uint8 held[SDL_NUM_SCANCODES];

static SDL_Keymod get_mod_state(void) {
    static const SDL_Keymod modifiers[] = {KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT, KMOD_LGUI,
                                           KMOD_RCTRL, KMOD_RSHIFT, KMOD_RALT, KMOD_RGUI};
    SDL_Keymod state = KMOD_NONE;
    for (int i = 0; i < COUNT(modifiers); i++) {
        state |= held[SDL_SCANCODE_LCTRL + i] ? modifiers[i] : KMOD_NONE;
    }
    return state;
}

static void film_key(int key, bool down) {
    reel_write(&reel,
               (Record){down ? RECORD_PRESS : RECORD_RELEASE, (uint32_t)key, frames_shown(),
                        run_time_ns()},
               NULL, 0);
}

static bool is_due(const KeyMove *edge) {
    bool by_frame = orders.end_frame > 0 && edge->time_ns > orders.lead_in_ns;
    return by_frame ? edge->frame <= frames_shown() : edge->time_ns <= run_time_ns();
}

static void deliver_keys(void) {
    static int delivered;
    note_listening();
    while (delivered < orders.edge_count && is_due(&key_edges[delivered])) {
        note_key();
        KeyMove edge = key_edges[delivered++];
        SDL_Scancode scancode = (SDL_Scancode)edge.key;
        held[scancode] = (Uint8)edge.down;
        SDL_Event event = {.key = {.type = edge.down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .windowID = window_id(),
                                   .state = held[scancode],
                                   .keysym = {.scancode = scancode,
                                              .sym = sdl.GetKeyFromScancode(scancode),
                                              .mod = (Uint16)get_mod_state()}}};
        sdl.PushEvent(&event);
        film_key(edge.key, edge.down);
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

void hook_keyboard(SdlFunctions *table) {
    table->PumpEvents = pump_events;
    table->PollEvent = poll_event;
    table->WaitEvent = wait_event;
    table->WaitEventTimeout = wait_event_timeout;
    table->GetKeyboardState = get_keyboard_state;
    table->GetModState = get_mod_state;
}

static int record_event(void *user, SDL_Event *event) {
    (void)user;
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat) {
        film_key((int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_JOYBUTTONDOWN) {
        reel_clue(&reel, CLUE_CLICKED);
    }
    return 1;
}

void keyboard_record(void) {
    sdl.AddEventWatch(record_event, NULL);
}
