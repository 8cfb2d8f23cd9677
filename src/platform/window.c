#include "platform/window.h"

#include "platform/system.h"

#include <SDL_image.h>

static bool driver_is(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* The others, such as Wayland and Cocoa, can show a software picture only through the GPU's API. */
static bool has_own_framebuffer(void) {
    return driver_is("x11") || driver_is("windows") || driver_is("dummy") || driver_is("offscreen");
}

static bool is_emulated_gl(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || SDL_strncmp(info.name, "opengl", 6) != 0) {
        return false;
    }
    enum { GL_RENDERER_NAME = 0x1f01 };
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    SDL_memcpy((void *)&get_string, (void *)&address, sizeof address);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

static void destroy(Window *window) {
    SDL_DestroyRenderer(window->renderer); /* both pass over NULL */
    SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

static bool create(Window *window, int width, int height, Uint32 renderer_flags) {
    destroy(window);
    /* In software a batch saves nothing, and its queue allocates as it grows. */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, renderer_flags & SDL_RENDERER_SOFTWARE ? "0" : "1");
    window->handle =
        SDL_CreateWindow("Evenfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer =
        window->handle ? SDL_CreateRenderer(window->handle, -1, renderer_flags) : NULL;
    return window->renderer != NULL;
}

static bool create_in_software(Window *window, int width, int height) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    /* Otherwise the software renderer presents through GL. SDL reads this hint only once. */
    if (has_own_framebuffer()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return create(window, width, height, SDL_RENDERER_SOFTWARE);
}

static bool start_video(void) {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* or the window is half its size at 200% */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    /* Left to itself SDL may pick a driver that shows nothing, and the game would run unseen. */
    return driver && ((asked && *asked) || !(driver_is("offscreen") || driver_is("dummy")));
}

bool window_open(Window *window, int width, int height, SDL_Point least, Problem *problem) {
    if (!start_video()) {
        return FAIL(problem, "there is no display to open a window on; run this from a desktop "
                             "(check DISPLAY and SDL_VIDEODRIVER), or use 'evenfall simulate'");
    }
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool chosen = asked && *asked;
    /* Loading GL only to learn that it runs on the CPU costs 100 ms and 80 MiB. */
    bool can_skip_gl = has_own_framebuffer() && system_lacks_gpu();
    bool try_gpu = chosen ? SDL_strcasecmp(asked, "software") != 0 : !can_skip_gl;
    bool on_gpu = try_gpu && create(window, width, height, SDL_RENDERER_ACCELERATED) &&
                  (chosen || !is_emulated_gl(window->renderer));
    if (!on_gpu && !create_in_software(window, width, height)) {
        return FAIL(problem,
                    "cannot open a window (%s); check the display, or use 'evenfall simulate'",
                    SDL_GetError());
    }
    SDL_RendererInfo info;
    SDL_GetRendererInfo(window->renderer, &info);
    window->software = info.flags & SDL_RENDERER_SOFTWARE;
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "renderer: %s", info.name);
    window->least = least;
    return true;
}

void window_close(Window *window) {
    destroy(window);
    SDL_Quit();
}

void window_finish_opening(Window *window, const char *path) {
    SDL_SetWindowMinimumSize(window->handle, window->least.x, window->least.y);
    SDL_StopTextInput();
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != window->fullscreen) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        window->fullscreen = fullscreen;
    }
}

bool window_copy_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

void window_set_vsync(Window *window, bool vsync) {
    if (!window->software && vsync != window->vsync) {
        SDL_RenderSetVSync(window->renderer, vsync);
        window->vsync = vsync;
    }
}

double window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(window->handle);
    bool known = display >= 0 && SDL_GetCurrentDisplayMode(display, &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}
