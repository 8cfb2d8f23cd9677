/* In a browser the window is the page's canvas, and the page decides its size. SDL is told that
 * size in the screen's own pixels: its own scaling blurs at ratios such as 1.25, and fills only a
 * corner of the canvas when there is no WebGL. */
#include "platform/window.h"

#include "platform/page.h"

enum { MOST_SCALE = 8, MOST_SOFTWARE_SCALE = 4, LONGEST_SIDE = 8192 };

static SDL_Point picture; /* its size at a scale of 1 */

/* The page's own size where possible; the browser stretches any other to fit. Without WebGL it is
 * always one that holds the picture at a whole scale, since the browser shrinks it far faster. */
static SDL_Point canvas_size(bool software) {
    double width = page_width();
    double height = page_height();
    double fit = fmin(width / picture.x, height / picture.y);
    double scale = software ? fmin(ceil(fit), MOST_SOFTWARE_SCALE) : clamp(fit, 1, MOST_SCALE);
    return (SDL_Point){(int)fmin(round(width * scale / fit), LONGEST_SIDE),
                       (int)fmin(round(height * scale / fit), LONGEST_SIDE)};
}

bool window_follow_page(Window *window) {
    SDL_Point size = canvas_size(window->software);
    SDL_Point before;
    SDL_GetWindowSize(window->handle, &before.x, &before.y);
    bool changed = size.x != before.x || size.y != before.y;
    if (changed) {
        SDL_SetWindowSize(window->handle, size.x, size.y);
    }
    return changed;
}

static bool create(Window *window, Uint32 renderer_flags) {
    SDL_DestroyWindow(window->handle); /* which passes over NULL */
    window->software = renderer_flags & SDL_RENDERER_SOFTWARE;
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, window->software ? "0" : "1");
    SDL_Point size = canvas_size(window->software);
    window->handle = SDL_CreateWindow("Evenfall", 0, 0, size.x, size.y, 0);
    window->renderer =
        window->handle ? SDL_CreateRenderer(window->handle, -1, renderer_flags) : NULL;
    return window->renderer != NULL;
}

bool window_renew_renderer(Window *window) {
    SDL_DestroyRenderer(window->renderer);
    /* Emscripten has dropped the canvas's listeners with its context. Told that the version is
       wrong, SDL sets the same window up again, and them with it. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 1);
    window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED);
    return window->renderer != NULL;
}

bool window_open(Window *window, int width, int height, SDL_Point least, Problem *problem) {
    (void)width, (void)height;
    picture = least;
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        !(create(window, SDL_RENDERER_ACCELERATED) || create(window, SDL_RENDERER_SOFTWARE))) {
        return FAIL(problem, "cannot draw on the page (%s); try another browser", SDL_GetError());
    }
    SDL_StopTextInput();
    return true;
}

void window_close(Window *window) {
    SDL_DestroyRenderer(window->renderer);
    SDL_Quit();
}

/* The page names its own icon. */
void window_finish_opening(Window *window, const char *path) {
    (void)window, (void)path;
}

/* The whole page goes fullscreen, and not only the canvas, so that the touch buttons stay. */
void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != window->fullscreen) {
        window->fullscreen = fullscreen;
        page_set_fullscreen(fullscreen);
    }
}

bool window_copy_text(const char *text) {
    page_copy_text(text);
    return true;
}

/* A browser always shows a picture at a refresh, and a present never waits for it. */
void window_set_vsync(Window *window, bool vsync) {
    (void)window, (void)vsync;
}

/* A browser does not say. Nothing is paced by this: the loop is called at each refresh. */
double window_refresh_rate(const Window *window) {
    (void)window;
    return 60;
}
