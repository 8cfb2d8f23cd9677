/* What happens on the page and that SDL does not see by itself. */
#include "app/web.h"
#include "platform/window.h"

/* An event that is not a key is timed by when it was collected, and a hidden page has no refreshes
 * to do that at. */
void web_collect_events(App *app) {
    ef_sdl2_wait(app->events.sdl2, 0);
}

/* Touch buttons are a gamepad's, so they work in menus, and whatever the keys are bound to. */
void web_touch(const char *button, bool down) {
    static const struct {
        const char *name;
        int code;
        SDL_Keycode symbol;
    } buttons[] = {{"up", PAD_UP, 0},     {"down", PAD_DOWN, 0},
                   {"left", PAD_LEFT, 0}, {"right", PAD_RIGHT, 0},
                   {"jump", PAD_A, 0},    {"slow", PAD_X, 0},
                   {"restart", PAD_Y, 0}, {"menu", PAD_START, 0},
                   {"cap", PAD_BACK, 0},  {"method", SDL_SCANCODE_M, SDLK_m}};
    for (int i = 0; i < COUNT(buttons); i++) {
        if (SDL_strcmp(button, buttons[i].name) == 0) {
            SDL_Keysym key = {.scancode = (SDL_Scancode)buttons[i].code, .sym = buttons[i].symbol};
            SDL_PushEvent(
                &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}});
        }
    }
}

void web_drop(const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    if (event.drop.file && SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}

/* A new size wipes the canvas, and at a low cap the next frame is far off. */
void web_resize(App *app) {
    if (window_follow_page(&app->window) && director_draw(&app->director, &app->canvas)) {
        SDL_RenderPresent(app->window.renderer);
    }
}

void web_note_fullscreen(App *app, bool fullscreen) {
    app->director.shared.saves.settings.fullscreen = app->window.fullscreen = fullscreen;
}
