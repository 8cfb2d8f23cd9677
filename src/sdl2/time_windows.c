#include "sdl2/key_times.h"

void ef_internal_sleep(void *user, int64_t ns) {
    (void)user;
    /* Whole milliseconds are all there is; the caller spins through the rest. */
    if (ns >= 1000000) {
        SDL_Delay((Uint32)(ns / 1000000));
    }
}

void ef_internal_sharpen_sleep(void) {
    /* SDL has asked for a timer period of 1 ms. */
}
