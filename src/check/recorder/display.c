/* The display that the game believes it has: its window has the focus, vsync is on if it was asked
 * for, and it refreshes at the rate that is being tried. */
#include "check/recorder/recorder.h"

#include <math.h>

/* Lower rates stand for a slow machine with an ordinary display. */
enum { SLOWEST_DISPLAY = 60 };

static Uint32 last_window;
static bool vsync;
static int swap_interval;

Uint32 window_id(void) {
    return last_window;
}

Uint32 note_window(SDL_Window *window) {
    return last_window = sdl.GetWindowID(window);
}

int refresh_rate(void) {
    return SDL_max(SLOWEST_DISPLAY, (int)lround(orders.fps));
}

static SDL_Window *create_window(const char *title, int x, int y, int width, int height,
                                 Uint32 flags) {
    SDL_Window *window = sdl.CreateWindow(title, x, y, width, height, flags);
    if (window) {
        sdl.PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                              .windowID = note_window(window),
                                              .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    }
    return window;
}

/* With no display there is no GPU to ask for, and the made-up clock stands in for vsync. */
static SDL_Renderer *create_renderer(SDL_Window *window, int driver, Uint32 flags) {
    (void)driver;
    vsync |= (flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    return sdl.CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

/* SDL's own goes round its table. */
static int create_both(int width, int height, Uint32 flags, SDL_Window **window,
                       SDL_Renderer **renderer) {
    *window =
        create_window(NULL, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width, height, flags);
    *renderer = *window ? create_renderer(*window, -1, 0) : NULL;
    return *renderer ? 0 : -1;
}

static SDL_bool set_hint(const char *name, const char *value) {
    if (name && value && strcmp(name, SDL_HINT_RENDER_VSYNC) == 0) {
        vsync = *value != '0' && strcasecmp(value, "false") != 0;
    }
    return sdl.SetHint(name, value);
}

static int set_vsync(SDL_Renderer *renderer, int on) {
    (void)renderer;
    vsync = on != 0;
    return 0;
}

static int get_renderer_info(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    int result = sdl.GetRendererInfo(renderer, info);
    if (result == 0) {
        info->flags &= ~(Uint32)SDL_RENDERER_PRESENTVSYNC;
        info->flags |= vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
    }
    return result;
}

static int set_swap_interval(int interval) {
    swap_interval = interval;
    return 0;
}

static int get_swap_interval(void) {
    return swap_interval;
}

static int with_refresh_rate(int result, SDL_DisplayMode *mode) {
    if (result == 0 && mode) {
        mode->refresh_rate = refresh_rate();
    }
    return result;
}

static int get_mode(int display, int index, SDL_DisplayMode *mode) {
    return with_refresh_rate(sdl.GetDisplayMode(display, index, mode), mode);
}

static int get_desktop_mode(int display, SDL_DisplayMode *mode) {
    return with_refresh_rate(sdl.GetDesktopDisplayMode(display, mode), mode);
}

static int get_current_mode(int display, SDL_DisplayMode *mode) {
    return with_refresh_rate(sdl.GetCurrentDisplayMode(display, mode), mode);
}

static int get_window_mode(SDL_Window *window, SDL_DisplayMode *mode) {
    return with_refresh_rate(sdl.GetWindowDisplayMode(window, mode), mode);
}

static SDL_Window *get_keyboard_focus(void) {
    return sdl.GetWindowFromID(last_window);
}

static Uint32 get_window_flags(SDL_Window *window) {
    return sdl.GetWindowFlags(window) | SDL_WINDOW_INPUT_FOCUS;
}

void hook_display(SdlFunctions *table) {
    table->CreateWindow = create_window;
    table->CreateRenderer = create_renderer;
    table->CreateWindowAndRenderer = create_both;
    table->SetHint = set_hint;
    table->RenderSetVSync = set_vsync;
    table->GetRendererInfo = get_renderer_info;
    table->GL_SetSwapInterval = set_swap_interval;
    table->GL_GetSwapInterval = get_swap_interval;
    table->GetDisplayMode = get_mode;
    table->GetDesktopDisplayMode = get_desktop_mode;
    table->GetCurrentDisplayMode = get_current_mode;
    table->GetWindowDisplayMode = get_window_mode;
    table->GetKeyboardFocus = get_keyboard_focus;
    table->GetWindowFlags = get_window_flags;
}
