/* SDL2's events with the times at which they really happened, and a wait that keeps listening.
 * SDL's own timestamps say only when it looked, so on a slow machine a quick tap has no length.
 *
 *     ef_sdl2 *sdl2 = ef_sdl2_open(window, ef_sdl2_def_default());
 *     for (;;) {
 *         ef_clock_begin_frame(&clock, ef_sdl2_wait(sdl2, deadline_ns));
 *         while (ef_sdl2_poll(sdl2, &event, &time_ns)) { handle(&event, time_ns); }
 *         step, draw, and choose the next deadline from ef_sdl2_now(sdl2)
 *     }
 *
 * A key gets the system's own time where there is a way to it. Anything else gets the middle of the
 * gap between two pumps, which is short while you wait. Link evenfall::sdl2 for this header. */
#ifndef EVENFALL_SDL2_H
#define EVENFALL_SDL2_H

#include "evenfall/clock.h"

#include <SDL.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ef_sdl2 ef_sdl2;

typedef struct ef_sdl2_def {
    bool system_key_times; /* false stamps keys and gamepads by pumping, like all else */

    /* Windows and macOS hold up a pump while the window is dragged or resized. One that takes
     * longer than this does not count as time passing, so the game does not play on unseen. On
     * other systems the default is infinity. */
    double longest_pump; /* s */

    /* A clock of your own, for tests. NULL is SDL's performance counter, and a real sleep. A sleep
     * of 0 is one turn of spinning, and a fake clock should move a little for it. */
    int64_t (*now_ns)(void *user);
    void (*sleep)(void *user, int64_t ns);
    void *user;
} ef_sdl2_def;

/* Call it once SDL's video has started. */
ef_sdl2_def ef_sdl2_def_default(void);

/* Time starts here, at 0. NULL if there is no memory. Close it before the window. From now on take
 * events only from ef_sdl2_poll. SDL_SYSWMEVENT is used up here, and shows only to event watches.
 */
ef_sdl2 *ef_sdl2_open(SDL_Window *window, ef_sdl2_def def);
void ef_sdl2_close(ef_sdl2 *sdl2);

int64_t ef_sdl2_now(const ef_sdl2 *sdl2);

/* Collects events until the deadline, or until SDL_QUIT is among them, and returns the reading with
 * which to begin the next frame. A deadline that has passed, such as 0, collects them once. */
int64_t ef_sdl2_wait(ef_sdl2 *sdl2, int64_t deadline_ns);

/* Takes the next event that happened by the reading which ef_sdl2_wait last returned. Their times
 * never decrease. */
bool ef_sdl2_poll(ef_sdl2 *sdl2, SDL_Event *event, int64_t *time_ns);

/* Where the latest key's time came from: "X11", "Wayland", "Windows", "browser", "SDL3" or "pump".
 * Before any key, where it is expected to. */
const char *ef_sdl2_key_times(const ef_sdl2 *sdl2);

/* All of the above and a clock, for a game that has SDL_GetKeyboardState and update(dt) and means
 * to keep them. Its update runs in 1 ms ticks, and sees the keys as they were at each.
 *
 *     ef_loop *loop = ef_loop_open(window);
 *     for (;;) {
 *         while (ef_loop_poll(loop, &event)) { as with SDL_PollEvent }
 *         while (ef_loop_tick(loop, 1.0)) { update(ef_loop_keys(loop), EF_LOOP_DT); }
 *         draw
 *     } */
typedef struct ef_loop ef_loop;

#define EF_LOOP_DT 0.001 /* s in a tick */

/* NULL if there is no memory. Close it before the window. */
ef_loop *ef_loop_open(SDL_Window *window);
ef_loop *ef_loop_open_with(SDL_Window *window, ef_sdl2_def def);
void ef_loop_close(ef_loop *loop);

/* In place of SDL_PollEvent. Call it once a frame until it returns false; the first of those calls
 * begins the frame. */
bool ef_loop_poll(ef_loop *loop, SDL_Event *event);

/* True while the frame has time for one more tick, at a time scale. A stall has none. To pause,
 * leave it uncalled: that time is dropped. */
bool ef_loop_tick(ef_loop *loop, double scale);

/* In place of SDL_GetKeyboardState: the keys during the latest tick, by scancode. The pointer lasts
 * as long as the loop. Every press and every release is seen by at least one tick. In frames with
 * no call of ef_loop_tick, the array is a frame behind. */
const Uint8 *ef_loop_keys(const ef_loop *loop);

/* For its stall rule, ef_clock_freeze, and the frame's delta. */
ef_clock *ef_loop_clock(ef_loop *loop);

#ifdef __cplusplus
}
#endif

#endif
