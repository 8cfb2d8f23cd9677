/* SDL can pass on each X event just before its own. That needs X11's headers, and no library. */
#include "sdl2/key_times.h"

#include <SDL_syswm.h>

static bool open_x11(SDL_Window *window, KeyEdges *edges, void **state) {
    (void)window, (void)edges, (void)state;
    bool in_use = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    if (in_use) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
    return in_use;
}

static bool see(const SDL_Event *event, KeyEdges *edges) {
    if (event->type != SDL_SYSWMEVENT || !event->syswm.msg) {
        return false;
    }
    const XEvent *x11 = &event->syswm.msg->msg.x11.event;
    /* An earlier key that SDL made nothing of must not lend its time to this one. */
    edges->first = edges->count = 0;
    if (x11->type == KeyPress || x11->type == KeyRelease) {
        key_edges_add(edges, (uint32_t)x11->xkey.time, x11->type == KeyPress);
    }
    return true;
}

static void close_x11(void *state) {
    (void)state;
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
}

const KeySource ef_internal_x11_keys = {"X11", open_x11, see, ef_internal_read_posix_clocks,
                                        close_x11};
