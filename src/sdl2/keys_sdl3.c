/* sdl2-compat runs on SDL3, whose timestamps are the system's on these drivers. On Windows
 * they are the key message's, which move in steps of about 16 ms. */
#include "sdl2/key_times.h"

static bool open_sdl3(SDL_Window *window, KeyEdges *edges, void **state) {
    (void)window, (void)edges, (void)state;
    SDL_version version;
    SDL_GetVersion(&version);
    const char *driver = SDL_GetCurrentVideoDriver();
    /* Its patch numbers start at 50, to tell it from SDL2 itself. */
    return version.patch >= 50 &&
           (SDL_strcmp(driver, "wayland") == 0 || SDL_strcmp(driver, "windows") == 0 ||
            SDL_strcmp(driver, "cocoa") == 0);
}

static bool see(const SDL_Event *event, KeyEdges *edges) {
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat) {
        key_edges_add(edges, event->key.timestamp, event->type == SDL_KEYDOWN);
    }
    return false;
}

static int read_clocks(int64_t now_ns[MAX_SYSTEM_CLOCKS]) {
    now_ns[0] = (int64_t)SDL_GetTicks64() * 1000000 + 500000;
    return 1;
}

const KeySource ef_internal_sdl3_keys = {"SDL3", open_sdl3, see, read_clocks, NULL};
