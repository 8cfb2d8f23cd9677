/* The library that `evenfall check` preloads into a game. It stands in for the C library's clocks
 * and sleeps by name, and for SDL2's functions through SDL's own table of them, which reaches an
 * SDL2 however it was linked. Without orders it passes everything on. */
#pragma once

#include "check/protocol.h"

#include <SDL.h>
#include <pthread.h>

#define SECOND_NS INT64_C(1000000000)
#define DATE_NS (1700000000 * SECOND_NS) /* at which every run starts */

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
    X(GetModState, 177) X(GetKeyFromScancode, 179) \
    X(CreateRenderer, 260) X(QueryTexture, 267) X(UpdateTexture, 274) X(LockTexture, 276) \
    X(UnlockTexture, 277) X(SetRenderTarget, 279) X(RenderGetViewport, 284) \
    X(GetRenderDrawColor, 290) X(RenderClear, 293) X(RenderDrawPoint, 294) \
    X(RenderDrawPoints, 295) X(RenderDrawLine, 296) X(RenderDrawLines, 297) \
    X(RenderDrawRect, 298) X(RenderDrawRects, 299) X(RenderFillRect, 300) \
    X(RenderFillRects, 301) X(RenderCopy, 302) X(RenderCopyEx, 303) X(RenderReadPixels, 304) \
    X(RenderPresent, 305) X(FillRect, 423) X(FillRects, 424) X(UpperBlit, 425) \
    X(LowerBlit, 426) X(UpperBlitScaled, 428) X(GetNumVideoDrivers, 453) X(GetVideoDriver, 454) \
    X(CreateWindow, 470) X(GetWindowID, 472) X(GetWindowFromID, 473) X(GetWindowFlags, 474) \
    X(GetWindowSurface, 496) X(UpdateWindowSurface, 497) X(UpdateWindowSurfaceRects, 498) \
    X(GL_GetProcAddress, 510) X(GL_GetDrawableSize, 519) X(GL_SwapWindow, 522) \
    X(RenderFlush, 650) X(RenderDrawPointF, 651) X(RenderDrawPointsF, 652) \
    X(RenderDrawLineF, 653) X(RenderDrawLinesF, 654) X(RenderDrawRectF, 655) \
    X(RenderDrawRectsF, 656) X(RenderFillRectF, 657) X(RenderFillRectsF, 658) \
    X(RenderCopyF, 659) X(RenderCopyExF, 660) X(LockTextureToSurface, 674) \
    X(RenderGeometry, 759) X(RenderGeometryRaw, 760)
/* clang-format on */

typedef struct SdlFunctions {
#define MEMBER(name, slot) __typeof__(SDL_##name) *(name);
    SDL_SLOTS(MEMBER)
#undef MEMBER
} SdlFunctions;

/* attach.c */
extern SdlFunctions sdl; /* the real ones */
extern Orders orders;
extern const KeyEdge *key_edges;
const char *run_folder(void); /* NULL if there are no orders */
bool attached(void);          /* this is the process that uses SDL2 */
void attach_if_waiting(void);
void trace_write(Record record, const Thing *things);
_Noreturn void end_run(void);

/* clock.c. The leader is the thread that presents, and it alone moves the clock. */
bool clock_is_made_up(void);
int64_t clock_now(void);
int64_t clock_read(void); /* for the game: a leader that keeps reading it nudges it on */
void clock_note_work(void);
void clock_take_lead(void);
void clock_sleep_until(int64_t wake_ns);
int64_t real_ns(void);

/* A wait that something other than time may end. `attempt` waits for at most the real time that it
 * is given, and returns false if that ran out. So does this, if the made-up clock gets to wake_ns.
 * A wait on a condition variable names it, and is attempted only once. */
typedef bool (*Attempt)(void *user, int64_t real_wait_ns);
bool clock_wait_until(int64_t wake_ns, Attempt attempt, void *user, pthread_cond_t *condition);

/* frames.c */
void hook_presents(SdlFunctions *table);
int64_t run_time_ns(void); /* from the first present, and -1 before it */
void frame_add(Thing thing);
void note_listening(void);
void note_key(bool first);
void end_run_if_due(void);

/* calls.c */
void hook_drawing(SdlFunctions *table);
void calls_begin_frame(void);

/* pixels.c */
void hook_uploads(SdlFunctions *table);
void pixels_see_surface(const SDL_Surface *surface);
void pixels_see_gl(SDL_Window *window);
void pixels_add_to_frame(void);

/* keyboard.c */
void hook_keyboard(SdlFunctions *table);
void keyboard_record(void);
