/* SDL queues a key from inside the browser's handler for it, so an event watch can still read the
 * browser's own event, whose timeStamp says when the key moved. */
#include "sdl2/key_times.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(double, ef_internal_event_ms, (void), {
    return window.event ? window.event.timeStamp : performance.now();
})
/* clang-format on */

static int watch(void *edges, SDL_Event *event) {
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat) {
        key_edges_add(edges, (uint32_t)(int64_t)ef_internal_event_ms(), event->type == SDL_KEYDOWN);
    }
    return 0;
}

static bool open_browser(SDL_Window *window, KeyEdges *edges, void **state) {
    (void)window;
    SDL_AddEventWatch(watch, edges);
    *state = edges;
    return true;
}

static int read_clocks(int64_t now_ns[MAX_SYSTEM_CLOCKS]) {
    now_ns[0] = (int64_t)(emscripten_get_now() * 1e6);
    return 1;
}

static void close_browser(void *edges) {
    SDL_DelEventWatch(watch, edges);
}

const KeySource ef_internal_browser_keys = {"browser", open_browser, NULL, read_clocks,
                                            close_browser};
