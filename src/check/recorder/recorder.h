/* The recorder for SDL2 and SDL3: a library that `evenfall check` preloads into a game. It stands
 * in for the C library's clocks and sleeps by name, and for SDL2's functions through SDL's own
 * table of them, which reaches an SDL2 however it was linked. Without orders it passes everything
 * on. */
#pragma once

#include "base/words.h"
#include "check/film/orders.h"
#include "check/film/reel.h"
#include "check/recorder/folder.h"

#include <SDL.h>
#include <pthread.h>

#define SECOND_NS INT64_C(1000000000)

/* Defines hook_NAME, which the program gets in place of the C library's NAME. */
#define HOOK(type, name, parameters)                                                               \
    __attribute__((visibility("default"))) type hook_##name parameters __asm__(#name);             \
    type hook_##name parameters

/* In a hook, declares `next`: the function that it stands in for. */
#define FIND_NEXT(name)                                                                            \
    static __typeof__(hook_##name) *next;                                                          \
    if (!next) {                                                                                   \
        find_next(#name, &next);                                                                   \
    }
void find_next(const char *name, void *function);

/* Each function's place in SDL2's table on Linux. SDL only ever adds to the end of it. */
/* clang-format off */
#define SDL_SLOTS(X) \
    X(PumpEvents, 75) X(PollEvent, 81) X(WaitEvent, 82) X(WaitEventTimeout, 83) X(PushEvent, 84) \
    X(AddEventWatch, 87) X(GetKeyboardFocus, 175) X(GetKeyboardState, 176) \
    X(GetModState, 177) X(GetKeyFromScancode, 179) X(SetHint, 149) X(GetRGB, 247) X(IntersectRect, 253) X(CreateWindowAndRenderer, 259) \
    X(CreateRenderer, 260) X(GetRendererInfo, 263) X(GetRendererOutputSize, 264) \
    X(CreateTexture, 265) X(CreateTextureFromSurface, 266) X(QueryTexture, 267) \
    X(UpdateTexture, 274) X(LockTexture, 276) X(UnlockTexture, 277) X(GetRenderTarget, 280) \
    X(RenderGetLogicalSize, 282) X(RenderGetViewport, 284) X(RenderGetScale, 288) \
    X(GetRenderDrawColor, 290) X(RenderClear, 293) X(RenderDrawPoint, 294) \
    X(RenderDrawPoints, 295) X(RenderDrawLine, 296) X(RenderDrawLines, 297) \
    X(RenderDrawRect, 298) X(RenderDrawRects, 299) X(RenderFillRect, 300) \
    X(RenderFillRects, 301) X(RenderCopy, 302) X(RenderCopyEx, 303) X(RenderReadPixels, 304) \
    X(RenderPresent, 305) X(FreeSurface, 403) X(SetSurfaceRLE, 409) X(SetColorKey, 410) X(FillRect, 423) \
    X(FillRects, 424) X(UpperBlit, 425) X(LowerBlit, 426) X(UpperBlitScaled, 428) \
    X(GetNumVideoDrivers, 453) X(GetVideoDriver, 454) X(GetDisplayMode, 462) \
    X(GetDesktopDisplayMode, 463) X(GetCurrentDisplayMode, 464) X(GetWindowDisplayMode, 468) \
    X(CreateWindow, 470) X(GetWindowID, 472) X(GetWindowFromID, 473) X(GetWindowFlags, 474) \
    X(GetWindowSurface, 496) X(UpdateWindowSurface, 497) X(UpdateWindowSurfaceRects, 498) \
    X(GL_GetProcAddress, 510) X(GL_GetDrawableSize, 519) X(GL_SetSwapInterval, 520) \
    X(GL_GetSwapInterval, 521) X(GL_SwapWindow, 522) \
    X(RenderFlush, 650) X(RenderDrawPointF, 651) X(RenderDrawPointsF, 652) \
    X(RenderDrawLineF, 653) X(RenderDrawLinesF, 654) X(RenderDrawRectF, 655) \
    X(RenderDrawRectsF, 656) X(RenderFillRectF, 657) X(RenderFillRectsF, 658) \
    X(RenderCopyF, 659) X(RenderCopyExF, 660) X(LockTextureToSurface, 674) \
    X(RenderGeometry, 759) X(RenderGeometryRaw, 760) X(RenderSetVSync, 761)
/* clang-format on */

typedef struct SdlFunctions {
#define MEMBER(name, slot) __typeof__(SDL_##name) *(name);
    SDL_SLOTS(MEMBER)
#undef MEMBER
} SdlFunctions;

/* attach.c */
extern SdlFunctions sdl; /* the real ones */
extern Orders orders;
extern const KeyMove *key_edges;
extern Reel reel;
bool has_orders(void);
bool attached(void); /* this is the process that uses SDL2 */
void attach_if_waiting(void);
int open_in_folder(const char *name, int flags);
_Noreturn void end_run(Clue why);

/* clock.c. The leader is the thread that presents, and it alone moves the clock. */
bool clock_is_made_up(void);
int64_t clock_now(void);
int64_t clock_read(void); /* for the game: a leader that keeps reading it nudges it on */
int64_t clock_processor_time(void);
void clock_note_work(void);
void clock_end_frame(void);
void clock_sleep_until(int64_t wake_ns);
int64_t real_ns(void);

/* A wait that something other than time may end. `attempt` waits for at most the real time that it
 * is given, and returns false if that ran out. So does this, if the made-up clock gets to wake_ns.
 * A wait on a condition variable names it, and is attempted only once. */
typedef bool (*Attempt)(void *user, int64_t real_wait_ns);
bool clock_wait_until(int64_t wake_ns, Attempt attempt, void *user, pthread_cond_t *condition);
bool really_sleep(void *unused, int64_t ns); /* an Attempt that nothing ends */

/* libc.c */
int64_t date_at_start_ns(void);
long real_syscall(long number, long a, long b, long c, long d, long e, long f);

/* chance.c */
void fill_at_random(void *bytes, size_t size);

/* frames.c */
void hook_presents(SdlFunctions *table);
int64_t run_time_ns(void); /* from the first present, and -1 before it */
int64_t frames_shown(void);
bool is_filming(void); /* the frame that is being drawn goes on the film */
void note_listening(void);
void note_key(void);
void end_run_if_due(void);

/* display.c */
void hook_display(SdlFunctions *table);
Uint32 note_window(SDL_Window *window); /* that keys go to; it returns its number */
Uint32 window_id(void);
int refresh_rate(void);

/* keyboard.c */
void hook_keyboard(SdlFunctions *table);
void keyboard_record(void);

/* things.c: what the ways of drawing have in common. A view is the size of what is drawn on. */
typedef struct Look {
    uint32_t sheet, pose;
    float angle;
} Look;

Look colour_look(Uint8 red, Uint8 green, Uint8 blue);
void film_thing(SDL_Point view, Look look, SDL_FRect area);
void film_stroke(SDL_Point view, Look look, SDL_FRect area);
void film_printed_lines(void);
void end_strokes(void);

/* An image that covers much of the view is a backdrop, unless the game keeps repainting it. */
bool is_large(SDL_Point view, SDL_FRect area);
bool is_painting(SDL_Point size);
bool is_watching_for_paintings(void);
void watch_for_painting(uint32_t sheet, SDL_Point size);
void film_image(SDL_Point view, Look look, SDL_Point size, const SDL_Rect *part, SDL_FRect area);

/* What has been drawn on in this many frames in a row is taken to be drawn afresh in each. */
enum { FRAMES_TO_BE_CANVAS = 2 };

/* renderer.c, surfaces.c and opengl.c: one way of drawing each. At a present, each of the `finish`
 * functions films what is left, and gives the window's pixels if they are wanted. */
void hook_renderer(SdlFunctions *table);
bool is_really_drawn(void);
void film_copy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *part,
               const SDL_FRect *area, double angle, SDL_RendererFlip flip);
void film_text(SDL_Renderer *renderer, const char *text, SDL_FRect area);

typedef struct Mesh {
    const void *xy, *colours, *uv, *indices;
    int xy_stride, colour_stride, uv_stride;
    int vertex_count, index_count, index_size;
    size_t colour_size;
} Mesh;

void film_mesh(SDL_Renderer *renderer, SDL_Texture *texture, const Mesh *mesh);
Image finish_renderer(SDL_Renderer *renderer, bool pixels_wanted);
void hook_surfaces(SdlFunctions *table);
Image finish_surface(const SDL_Surface *window);
void begin_surfaces(void);
void hook_opengl(SdlFunctions *table);
Image finish_opengl(SDL_Window *window, bool pixels_wanted);

/* textures.c */
typedef struct TextureFacts {
    const SDL_Texture *texture;
    uint32_t hash; /* of its contents */
    SDL_Point size;
    int64_t drawn_on_in; /* the last frame in which it was the target, plus 1 */
    Image copy;          /* of its pixels, if it is a painting */
} TextureFacts;

void hook_textures(SdlFunctions *table);
TextureFacts *texture_facts(SDL_Texture *texture);
Image surface_image(const SDL_Surface *surface);

/* sdl3.c: fills `sdl` with stand-ins that call SDL3, and then puts hooks in its table. */
void sdl3_adapt(void **slots, size_t count);
void sdl3_hook(void **slots, size_t count, const SdlFunctions *ours);

/* love.c. False if the program that is in use is not one of LÖVE's. */
typedef struct GlDraw {
    unsigned mode;
    int first, count;    /* -1 for a draw that cannot be read */
    unsigned index_type; /* 0 if there are no indices */
    size_t index_offset;
} GlDraw;

bool film_love_draw(GlDraw draw);
void find_gl(const char *name, void *function);

/* The block, with room for `size` bytes. It ends the process if there is none. */
void *resized(void *block, size_t size);

static inline SDL_FRect to_float(SDL_Rect rect) {
    return (SDL_FRect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

static inline int index_at(const void *indices, int size, int i) {
    if (size == 4) {
        return ((const int *)indices)[i];
    }
    return size == 2 ? ((const Uint16 *)indices)[i] : ((const Uint8 *)indices)[i];
}

/* The least box that holds both. One with a negative width holds nothing. */
#define EMPTY_BOX ((SDL_FRect){0, 0, -1, -1})
SDL_FRect box_with(SDL_FRect box, float x, float y);
