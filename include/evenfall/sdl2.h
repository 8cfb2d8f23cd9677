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
    bool system_key_times; /* false stamps keys by pumping, like everything else */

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

#ifdef __cplusplus
}
#endif

#endif
