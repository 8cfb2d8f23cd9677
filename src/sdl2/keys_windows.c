/* A key message's own time moves in steps of about 16 ms. So a thread that does nothing else reads
 * the same keys as raw input, notes the counter as each arrives, and is asked about them later. */
#include "sdl2/key_times.h"

#include <SDL_syswm.h>

enum { TICK_MS = 16, ASK_TIMEOUT_MS = 100, WM_WHEN = WM_APP, KEY_IS_DOWN = 0x100 };

typedef struct RawKey {
    WPARAM key; /* its scan code, with KEY_IS_DOWN; 0 is none */
    DWORD tick; /* the message's time */
} RawKey;

typedef struct Heard {
    RawKey stroke;
    uint32_t ms;
} Heard;

typedef struct Listener {
    SDL_Thread *thread;
    SDL_sem *started;
    HWND window; /* the thread's; NULL if it could not listen */

    /* Only the thread uses these. */
    Heard heard[MAX_KEY_EDGES];
    int oldest;

    /* Only SDL's thread uses these. */
    KeyEdges *edges;
    RawKey dispatched; /* the message that SDL is handling */
} Listener;

static int read_clocks(int64_t now_ns[MAX_SYSTEM_CLOCKS]) {
    now_ns[0] = ef_counter_to_ns(0, SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency());
    return 1;
}

/* Now, unless the message has waited for more than a tick: then its own time is the better one. */
static uint32_t arrival_ms(DWORD tick) {
    int64_t now_ns[MAX_SYSTEM_CLOCKS];
    read_clocks(now_ns);
    int32_t waited_ms = (int32_t)(GetTickCount() - tick);
    return (uint32_t)(now_ns[0] / 1000000 - (waited_ms > TICK_MS ? waited_ms : 0));
}

static void hear(Listener *listener, HRAWINPUT handle) {
    RAWINPUT input;
    UINT size = sizeof input;
    if (GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header) != (UINT)-1 &&
        input.header.dwType == RIM_TYPEKEYBOARD) {
        const RAWKEYBOARD *key = &input.data.keyboard;
        RawKey stroke = {(key->MakeCode & 0xffU) | (key->Flags & RI_KEY_BREAK ? 0 : KEY_IS_DOWN),
                         (DWORD)GetMessageTime()};
        listener->heard[listener->oldest] = (Heard){stroke, arrival_ms(stroke.tick)};
        listener->oldest = (listener->oldest + 1) % MAX_KEY_EDGES;
    }
}

/* Matching by key and by tick passes over repeats, and keys that the system kept for itself. */
static uint32_t recall(Listener *listener, RawKey stroke) {
    for (int i = 0; i < MAX_KEY_EDGES; i++) {
        Heard *heard = &listener->heard[(listener->oldest + i) % MAX_KEY_EDGES];
        if (heard->stroke.key == stroke.key && stroke.tick - heard->stroke.tick <= TICK_MS) {
            heard->stroke.key = 0;
            return heard->ms;
        }
    }
    return arrival_ms(stroke.tick); /* a key that a program posted is not raw input */
}

/* NOLINTBEGIN(performance-no-int-to-ptr): Windows passes pointers as integers */
static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    Listener *listener = (Listener *)GetWindowLongPtrW(window, GWLP_USERDATA);
    if (message == WM_WHEN) {
        /* A sent message is handled before queued ones, so read any waiting raw input first. */
        for (MSG raw; PeekMessageW(&raw, window, WM_INPUT, WM_INPUT, PM_REMOVE);) {
            DispatchMessageW(&raw);
        }
        return (LRESULT)recall(listener, (RawKey){wparam, (DWORD)lparam});
    }
    if (message == WM_INPUT) {
        hear(listener, (HRAWINPUT)lparam);
    } else if (message == WM_DESTROY) {
        PostQuitMessage(0);
    }
    return DefWindowProcW(window, message, wparam, lparam);
}
/* NOLINTEND(performance-no-int-to-ptr) */

/* Keys come only while this program has the focus, and SDL still gets its messages. */
static bool register_keyboard(DWORD flags, HWND window) {
    RAWINPUTDEVICE keyboard = {.usUsagePage = 1, .usUsage = 6, flags, window};
    return RegisterRawInputDevices(&keyboard, 1, sizeof keyboard);
}

static int listen_to_keys(void *user) {
    Listener *listener = user;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_TIME_CRITICAL);
    HWND window =
        CreateWindowExW(0, L"Message", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    SetWindowLongPtrW(window, GWLP_USERDATA, (LONG_PTR)listener);
    SetWindowLongPtrW(window, GWLP_WNDPROC, (LONG_PTR)on_message);
    listener->window = window && register_keyboard(0, window) ? window : NULL;
    SDL_SemPost(listener->started);
    if (listener->window) {
        for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;) {
            DispatchMessageW(&message);
        }
        register_keyboard(RIDEV_REMOVE, NULL);
    }
    return 0;
}

static RawKey stroke_of(const SDL_SysWMmsg *message) {
    UINT kind = message->msg.win.msg;
    WPARAM scan_code = (WPARAM)message->msg.win.lParam >> 16 & 0xff;
    bool down = kind == WM_KEYDOWN || kind == WM_SYSKEYDOWN;
    bool is_key = down || kind == WM_KEYUP || kind == WM_SYSKEYUP;
    return (RawKey){is_key ? scan_code | (down ? KEY_IS_DOWN : 0) : 0, (DWORD)GetMessageTime()};
}

/* SDL shows a watch each message, and then the key event that it makes of it, if it makes one. */
static int SDLCALL watch(void *user, SDL_Event *event) {
    Listener *listener = user;
    if (event->type == SDL_SYSWMEVENT && event->syswm.msg) {
        listener->dispatched = stroke_of(event->syswm.msg);
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        RawKey stroke = listener->dispatched;
        listener->dispatched.key = 0;
        DWORD_PTR ms = 0;
        if (stroke.key && !event->key.repeat &&
            SendMessageTimeoutW(listener->window, WM_WHEN, stroke.key, (LPARAM)stroke.tick,
                                SMTO_BLOCK, ASK_TIMEOUT_MS, &ms)) {
            key_edges_add(listener->edges, (uint32_t)ms, stroke.key & KEY_IS_DOWN);
        }
    }
    return 1;
}

static void close_windows(void *state) {
    Listener *listener = state;
    if (listener->window) {
        SDL_DelEventWatch(watch, listener);
        SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
        PostMessageW(listener->window, WM_CLOSE, 0, 0);
    }
    SDL_WaitThread(listener->thread, NULL);
    SDL_DestroySemaphore(listener->started);
    SDL_free(listener);
}

static bool open_windows(SDL_Window *window, KeyEdges *edges, void **state) {
    (void)window;
    SDL_version version;
    SDL_GetVersion(&version);
    /* sdl2-compat, whose patch numbers start at 50, is left to keys_sdl3.c. */
    bool in_use = SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0 && version.patch < 50;
    Listener *listener = in_use ? SDL_calloc(1, sizeof *listener) : NULL;
    if (!listener) {
        return false;
    }
    listener->edges = edges;
    listener->started = SDL_CreateSemaphore(0);
    listener->thread =
        listener->started ? SDL_CreateThread(listen_to_keys, "key times", listener) : NULL;
    if (!listener->thread || SDL_SemWait(listener->started) != 0 || !listener->window) {
        close_windows(listener);
        return false;
    }
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    SDL_AddEventWatch(watch, listener);
    *state = listener;
    return true;
}

const KeySource ef_internal_windows_keys = {"Windows", open_windows, NULL, read_clocks,
                                            close_windows};
