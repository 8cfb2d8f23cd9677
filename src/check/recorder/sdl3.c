/* SDL3, filmed by the hooks for SDL2. Those call `sdl`, which here is filled with SDL3's functions,
 * or with stand-ins where the two differ. It is built without SDL3's headers: its few structs that
 * are needed are spelled out, and SDL3 never changes them. */
#include "check/recorder/recorder.h"

enum { EVENT_SIZE = 128, FOCUS_GAINED = 0x20e, GLYPH_SIDE = 8, GOES_ON = 0 };

typedef struct Surface3 {
    Uint32 flags, format;
    int width, height, pitch;
    void *pixels;
} Surface3;

typedef struct Texture3 {
    Uint32 format;
    int width, height;
} Texture3;

typedef struct Mode3 {
    Uint32 display, format;
    int width, height;
    float density, refresh_rate;
    int numerator, denominator;
    void *internal;
} Mode3;

typedef struct Vertex3 {
    SDL_FPoint place;
    float colour[4];
    SDL_FPoint uv;
} Vertex3;

typedef union Event3 {
    struct {
        Uint32 type, reserved;
        Uint64 timestamp;
        Uint32 window, keyboard, scancode, key;
        Uint16 modifiers, raw;
        bool down, repeat;
    };
    char bytes[EVENT_SIZE];
} Event3;

/* The program's table as it was. */
static void *slots3[2048];

#define REAL(slot, type, ...) (__extension__(type(*)(__VA_ARGS__)) slots3[slot])

/* SDL2's names for those that take the same arguments. Whether they worked is not asked. */
/* clang-format off */
#define ALIKE(X) \
    X(PumpEvents, 681) X(GetKeyboardFocus, 399)  X(CreateTexture, 121) \
    X(UnlockTexture, 948) X(GetRenderTarget, 474) X(RenderGetViewport, 476) X(RenderGetScale, 473) \
    X(GetRenderDrawColor, 464) X(RenderFlush, 185) X(GetNumVideoDrivers, 428) X(GetVideoDriver, 535) \
    X(GetWindowID, 544) X(GetWindowFromID, 541) X(GL_GetProcAddress, 195) X(GL_GetDrawableSize, 559)

/* The same, for those that are hooked. SDL3's return true, and SDL2's 0 or nothing. */
#define HOOKED(X) \
    X(RenderClear, 732, (SDL_Renderer *r), (r)) X(RenderPresent, 744, (SDL_Renderer *r), (r)) \
    X(RenderDrawPointF, 742, (SDL_Renderer *r, float x, float y), (r, x, y)) \
    X(RenderDrawPointsF, 743, (SDL_Renderer *r, const SDL_FPoint *at, int count), (r, at, count)) \
    X(RenderDrawLineF, 740, (SDL_Renderer *r, float x, float y, float u, float v), (r, x, y, u, v)) \
    X(RenderDrawLinesF, 741, (SDL_Renderer *r, const SDL_FPoint *at, int count), (r, at, count)) \
    X(RenderDrawRectF, 746, (SDL_Renderer *r, const SDL_FRect *at), (r, at)) \
    X(RenderDrawRectsF, 747, (SDL_Renderer *r, const SDL_FRect *at, int count), (r, at, count)) \
    X(RenderFillRectF, 736, (SDL_Renderer *r, const SDL_FRect *at), (r, at)) \
    X(RenderFillRectsF, 737, (SDL_Renderer *r, const SDL_FRect *at, int count), (r, at, count)) \
    X(UpdateTexture, 957, (SDL_Texture *t, const SDL_Rect *at, const void *from, int pitch), (t, at, from, pitch)) \
    X(UpdateWindowSurface, 958, (SDL_Window *w), (w)) X(GL_SwapWindow, 202, (SDL_Window *w), (w)) \
    X(UpdateWindowSurfaceRects, 959, (SDL_Window *w, const SDL_Rect *at, int count), (w, at, count))
/* clang-format on */

static SdlFunctions hooks;

#define AS_HOOK(name, slot, parameters, arguments)                                                 \
    static bool on_##name parameters {                                                             \
        hooks.name arguments;                                                                      \
        return true;                                                                               \
    }
HOOKED(AS_HOOK)

/* Stand-ins for SDL2's functions. */

static Surface3 *latest_surface;

static SDL_Surface *as_sdl2(Surface3 *surface) {
    static SDL_PixelFormat format;
    static SDL_Surface view;
    latest_surface = surface;
    format.BytesPerPixel = surface ? (Uint8)surface->format : 0;
    view = surface ? (SDL_Surface){.format = &format,
                                   .w = surface->width,
                                   .h = surface->height,
                                   .pitch = surface->pitch,
                                   .pixels = surface->pixels}
                   : view;
    return surface ? &view : NULL;
}

static SDL_Surface *get_window_surface(SDL_Window *window) {
    return as_sdl2(REAL(560, Surface3 *, SDL_Window *)(window));
}

static SDL_Texture *create_texture_from(SDL_Renderer *renderer, SDL_Surface *view) {
    return REAL(122, SDL_Texture *, SDL_Renderer *, Surface3 *)(renderer,
                                                                view ? latest_surface : NULL);
}

static int query_texture(SDL_Texture *texture, Uint32 *format, int *access, int *width,
                         int *height) {
    Texture3 facts = texture ? *(const Texture3 *)(void *)texture : (Texture3){0};
    *(format ? format : &facts.format) = facts.format;
    *(access ? access : &(int){0}) = 0;
    *width = facts.width;
    *height = facts.height;
    return texture ? 0 : -1;
}

static int lock_texture(SDL_Texture *texture, const SDL_Rect *area, void **pixels, int *pitch) {
    return REAL(633, bool, SDL_Texture *, const SDL_Rect *, void **, int *)(texture, area, pixels,
                                                                            pitch)
               ? 0
               : -1;
}

static int lock_to_surface(SDL_Texture *texture, const SDL_Rect *area, SDL_Surface **view) {
    Surface3 *surface = NULL;
    REAL(634, bool, SDL_Texture *, const SDL_Rect *, Surface3 **)(texture, area, &surface);
    return (*view = as_sdl2(surface)) ? 0 : -1;
}

static int get_output_size(SDL_Renderer *renderer, int *width, int *height) {
    return REAL(471, bool, SDL_Renderer *, int *, int *)(renderer, width, height) ? 0 : -1;
}

static void get_logical_size(SDL_Renderer *renderer, int *width, int *height) {
    int mode = 0;
    REAL(467, bool, SDL_Renderer *, int *, int *, int *)(renderer, width, height, &mode);
    *width *= mode != 0;
}

/* Only the size of the window is ever asked for. A letterbox may leave less than that to read. */
static int read_pixels(SDL_Renderer *renderer, const SDL_Rect *area, Uint32 format, void *pixels,
                       int pitch) {
    Surface3 *read =
        pixels ? REAL(745, Surface3 *, SDL_Renderer *, const SDL_Rect *)(renderer, area) : NULL;
    SDL_Point size = {0};
    sdl.GetRendererOutputSize(renderer, &size.x, &size.y);
    if (read && read->width <= size.x && read->height <= size.y) {
        char *corner = (char *)pixels + (ptrdiff_t)((size.y - read->height) / 2) * pitch +
                       (ptrdiff_t)((size.x - read->width) / 2) * 4;
        REAL(80, bool, int, int, Uint32, const void *, int, Uint32, void *, int)
        (read->width, read->height, read->format, read->pixels, read->pitch, format, corner, pitch);
    }
    REAL(146, void, Surface3 *)(read);
    return 0;
}

static SDL_Keycode get_key(SDL_Scancode scancode) {
    return REAL(397, SDL_Keycode, SDL_Scancode, Uint16, bool)(scancode, 0, true);
}

static int push_key(SDL_Event *event) {
    Event3 key = {.bytes = {0}};
    key.type = event->type;
    key.window = event->key.windowID;
    key.scancode = event->key.keysym.scancode;
    key.key = (Uint32)event->key.keysym.sym;
    key.modifiers = event->key.keysym.mod;
    key.down = event->key.state;
    return REAL(682, bool, Event3 *)(&key);
}

static int poll_event(SDL_Event *event) {
    return REAL(677, bool, void *)(event);
}

static SDL_EventFilter watcher;

static bool watch_event(void *user, const Event3 *event) {
    return watcher(user, &(SDL_Event){.key = {.type = event->type,
                                              .repeat = event->repeat,
                                              .keysym.scancode = (SDL_Scancode)event->scancode}});
}

static void add_event_watch(SDL_EventFilter filter, void *user) {
    watcher = filter;
    REAL(19, bool, __typeof__(watch_event) *, void *)(watch_event, user);
}

void sdl3_adapt(void **slots, size_t count) {
    memcpy(slots3, slots, SDL_min(count * sizeof *slots, sizeof slots3));
#define TAKE(name, slot) memcpy(&sdl.name, &slots[slot], sizeof *slots);
#define TAKE_HOOKED(name, slot, parameters, arguments) TAKE(name, slot)
    ALIKE(TAKE)
    HOOKED(TAKE_HOOKED)
    sdl.GetWindowSurface = get_window_surface;
    sdl.CreateTextureFromSurface = create_texture_from;
    sdl.QueryTexture = query_texture;
    sdl.LockTexture = lock_texture;
    sdl.LockTextureToSurface = lock_to_surface;
    sdl.GetRendererOutputSize = get_output_size;
    sdl.RenderGetLogicalSize = get_logical_size;
    sdl.RenderReadPixels = read_pixels;
    sdl.GetKeyFromScancode = get_key;
    sdl.PushEvent = push_key;
    sdl.PollEvent = poll_event;
    sdl.AddEventWatch = add_event_watch;
}

/* SDL3's own ways of drawing. */

#define DRAWN(slot, ...) !is_really_drawn() || REAL(slot, bool, SDL_Renderer *, __VA_ARGS__)
#define COPY_TYPES SDL_Texture *, const SDL_FRect *

static void film_part(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                      const SDL_FRect *area, double angle, int flip) {
    SDL_Rect whole =
        part ? (SDL_Rect){(int)part->x, (int)part->y, (int)part->w, (int)part->h} : (SDL_Rect){0};
    film_copy(renderer, texture, part ? &whole : NULL, area, angle, (SDL_RendererFlip)flip);
}

static bool copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                 const SDL_FRect *area) {
    film_part(renderer, texture, part, area, 0, 0);
    return DRAWN(748, COPY_TYPES, const SDL_FRect *)(renderer, texture, part, area);
}

static bool copy_turned(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                        const SDL_FRect *area, double angle, const SDL_FPoint *centre, int flip) {
    film_part(renderer, texture, part, area, angle, flip);
    return DRAWN(750, COPY_TYPES, const SDL_FRect *, double, const SDL_FPoint *,
                 int)(renderer, texture, part, area, angle, centre, flip);
}

static bool copy_tiled(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                       float scale, const SDL_FRect *area) {
    film_part(renderer, texture, NULL, area, 0, 0);
    return DRAWN(751, COPY_TYPES, float, const SDL_FRect *)(renderer, texture, part, scale, area);
}

static bool copy_framed(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                        float left, float right, float top, float bottom, float scale,
                        const SDL_FRect *area) {
    film_part(renderer, texture, NULL, area, 0, 0);
    return DRAWN(749, COPY_TYPES, float, float, float, float, float,
                 const SDL_FRect *)(renderer, texture, part, left, right, top, bottom, scale, area);
}

static bool copy_framed_tiled(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                              float left, float right, float top, float bottom, float scale,
                              const SDL_FRect *area, float tile_scale) {
    film_part(renderer, texture, NULL, area, 0, 0);
    return DRAWN(1233, COPY_TYPES, float, float, float, float, float, const SDL_FRect *,
                 float)(renderer, texture, part, left, right, top, bottom, scale, area, tile_scale);
}

static bool copy_skewed(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *part,
                        const SDL_FPoint *origin, const SDL_FPoint *right, const SDL_FPoint *down) {
    SDL_FRect box =
        origin && right && down
            ? box_with(box_with(box_with(EMPTY_BOX, origin->x, origin->y), right->x, right->y),
                       down->x, down->y)
            : EMPTY_BOX;
    film_part(renderer, texture, part, box.w < 0 ? NULL : &box, 0, 0);
    return DRAWN(1202, COPY_TYPES, const SDL_FPoint *, const SDL_FPoint *,
                 const SDL_FPoint *)(renderer, texture, part, origin, right, down);
}

static bool geometry_raw(SDL_Renderer *renderer, SDL_Texture *texture, const void *xy,
                         int xy_stride, const void *colours, int colour_stride, const void *uv,
                         int uv_stride, int vertex_count, const void *indices, int index_count,
                         int index_size) {
    film_mesh(renderer, texture,
              &(Mesh){xy, colours, uv, indices, xy_stride, colour_stride, uv_stride, vertex_count,
                      index_count, index_size, 4 * sizeof(float)});
    return DRAWN(739, SDL_Texture *, const void *, int, const void *, int, const void *, int, int,
                 const void *, int, int)(renderer, texture, xy, xy_stride, colours, colour_stride,
                                         uv, uv_stride, vertex_count, indices, index_count,
                                         index_size);
}

static bool geometry(SDL_Renderer *renderer, SDL_Texture *texture, const Vertex3 *vertices,
                     int vertex_count, const int *indices, int index_count) {
    int stride = sizeof *vertices;
    return vertices &&
           geometry_raw(renderer, texture, &vertices->place, stride, vertices->colour, stride,
                        &vertices->uv, stride, vertex_count, indices, index_count, sizeof *indices);
}

static bool debug_text(SDL_Renderer *renderer, float x, float y, const char *text) {
    film_text(renderer, text, (SDL_FRect){x, y, GLYPH_SIDE * (float)strlen(text), GLYPH_SIDE});
    return DRAWN(1179, float, float, const char *)(renderer, x, y, text);
}

PRINTF_LIKE(4)
static bool debug_format(SDL_Renderer *renderer, float x, float y, const char *format, ...) {
    char text[1024];
    FORMAT_INTO(text, format);
    return debug_text(renderer, x, y, text);
}

static Surface3 *read_back(SDL_Renderer *renderer, const SDL_Rect *area) {
    hooks.RenderReadPixels(renderer, area, 0, NULL, 0);
    return REAL(745, Surface3 *, SDL_Renderer *, const SDL_Rect *)(renderer, area);
}

static SDL_Texture *texture_from(SDL_Renderer *renderer, Surface3 *surface) {
    return hooks.CreateTextureFromSurface(renderer, as_sdl2(surface));
}

static bool lock(SDL_Texture *texture, const SDL_Rect *area, void **pixels, int *pitch) {
    return hooks.LockTexture(texture, area, pixels, pitch) == 0;
}

static bool lock_surface(SDL_Texture *texture, const SDL_Rect *area, Surface3 **surface) {
    bool locked = hooks.LockTextureToSurface(texture, area, &(SDL_Surface *){NULL}) == 0;
    *surface = latest_surface;
    return locked;
}

/* The display that the game believes it has, as in display.c. */

static int vsync;

static SDL_Window *focused(SDL_Window *window) {
    Event3 event = {.bytes = {0}};
    event.type = FOCUS_GAINED;
    if (window) {
        event.window = note_window(window);
        REAL(682, bool, Event3 *)(&event);
    }
    return window;
}

static SDL_Window *create_window(const char *title, int width, int height, Uint64 flags) {
    return focused(
        REAL(126, SDL_Window *, const char *, int, int, Uint64)(title, width, height, flags));
}

static SDL_Window *create_window_with(Uint32 properties) {
    return focused(REAL(128, SDL_Window *, Uint32)(properties));
}

static SDL_Renderer *create_renderer(SDL_Window *window) {
    return REAL(112, SDL_Renderer *, SDL_Window *, const char *)(window, "software");
}

static bool create_both(const char *title, int width, int height, Uint64 flags, SDL_Window **window,
                        SDL_Renderer **renderer) {
    *window = create_window(title, width, height, flags);
    return (*renderer = *window ? create_renderer(*window) : NULL) != NULL;
}

static bool set_interval(int interval) {
    vsync = interval;
    return true;
}

static bool get_interval(int *interval) {
    *interval = vsync;
    return true;
}

static bool set_vsync(SDL_Renderer *renderer, int interval) {
    return renderer && set_interval(interval);
}

static bool get_vsync(SDL_Renderer *renderer, int *interval) {
    return renderer && get_interval(interval);
}

static const Mode3 *get_mode(Uint32 display) {
    static Mode3 mode;
    const Mode3 *found = REAL(280, const Mode3 *, Uint32)(display);
    mode = found ? *found : mode;
    mode.refresh_rate = (float)(mode.numerator = refresh_rate());
    mode.denominator = 1;
    return found ? &mode : NULL;
}

static Uint64 get_window_flags(SDL_Window *window) {
    return REAL(539, Uint64, SDL_Window *)(window) | SDL_WINDOW_INPUT_FOCUS;
}

/* A game on the main callbacks is handed its events from inside SDL, where no hook reaches. So it
 * is handed the keys here, before each turn of its own. */
static int (*game_iterate)(void *state);
static int (*game_event)(void *state, Event3 *event);

static int iterate(void *state) {
    int result = GOES_ON;
    for (Event3 event; result == GOES_ON && hooks.PollEvent((SDL_Event *)(void *)&event);) {
        result = game_event(state, &event);
    }
    return result == GOES_ON ? game_iterate(state) : result;
}

static int enter_callbacks(int argc, char **argv, void *init, __typeof__(iterate) *its_iterate,
                           __typeof__(game_event) its_event, void *quit) {
    game_iterate = its_iterate;
    game_event = its_event;
    return REAL(171, int, int, char **, void *, __typeof__(iterate) *, __typeof__(game_event),
                void *)(argc, argv, init, iterate, its_event, quit);
}

void sdl3_hook(void **slots, size_t count, const SdlFunctions *ours) {
    hooks = *ours;
#define PUT(slot, function) {slot, (void (*)(void))(function)},
#define PUT_HOOKED(name, slot, parameters, arguments) PUT(slot, on_##name)
    /* clang-format off */
    const struct { size_t slot; void (*function)(void); } places[] = {
        HOOKED(PUT_HOOKED) PUT(0, NULL) /* a recording needs only those */
        PUT(681, ours->PumpEvents) PUT(677, ours->PollEvent) PUT(972, ours->WaitEvent) PUT(973, ours->WaitEventTimeout)
        PUT(401, ours->GetKeyboardState) PUT(410, ours->GetModState) PUT(399, ours->GetKeyboardFocus)
        PUT(121, ours->CreateTexture) PUT(948, ours->UnlockTexture) PUT(195, ours->GL_GetProcAddress)
        PUT(748, copy) PUT(750, copy_turned) PUT(751, copy_tiled) PUT(749, copy_framed) PUT(1202, copy_skewed)
        PUT(1233, copy_framed_tiled)
        PUT(738, geometry) PUT(739, geometry_raw) PUT(1179, debug_text) PUT(1205, debug_format) PUT(745, read_back)
        PUT(122, texture_from) PUT(633, lock) PUT(634, lock_surface) PUT(126, create_window) PUT(128, create_window_with)
        PUT(112, create_renderer) PUT(127, create_both) PUT(201, set_interval) PUT(196, get_interval) PUT(852, set_vsync)
        PUT(475, get_vsync) PUT(280, get_mode) PUT(266, get_mode) PUT(539, get_window_flags) PUT(171, enter_callbacks)};
    /* clang-format on */
    for (int i = 0; i < COUNT(places) && (places[i].function || !orders.recording); i++) {
        if (places[i].function && places[i].slot < count) {
            memcpy(&slots[places[i].slot], &places[i].function, sizeof *slots);
        }
    }
}
