/* An SDL3 game for `evenfall check`. Space jumps 81 px, and Right runs at 100 px/s.
 *
 *     toy3 [euler] [callbacks] [texture|geometry|surface|opengl] */
#include <SDL3/SDL.h>
#define SDL_MAIN_HANDLED
#include <SDL3/SDL_main.h>

static char **words;
static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *sprite;
static double x = 20, y = 200, vy;

static bool has(const char *word) {
    char **at = words;
    while (*at && SDL_strcmp(*at, word) != 0) {
        at++;
    }
    return *at;
}

static SDL_AppResult start(void **state, int argc, char **argv) {
    (void)state, (void)argc, (void)argv;
    SDL_Init(SDL_INIT_VIDEO);
    window = SDL_CreateWindow("toy3", 480, 240, has("opengl") ? SDL_WINDOW_OPENGL : 0);
    if (has("opengl") || has("surface")) {
        return has("surface") || SDL_GL_CreateContext(window) ? SDL_APP_CONTINUE : SDL_APP_FAILURE;
    }
    renderer = SDL_CreateRenderer(window, NULL);
    SDL_Surface *picture = SDL_CreateSurface(12, 16, SDL_PIXELFORMAT_XRGB8888);
    SDL_FillSurfaceRect(picture, NULL, 0xffd488);
    sprite = SDL_CreateTextureFromSurface(renderer, picture);
    return SDL_SetRenderVSync(renderer, 1) ? SDL_APP_CONTINUE : SDL_APP_FAILURE;
}

static SDL_AppResult handle(void *state, SDL_Event *event) {
    (void)state;
    vy = event->type == SDL_EVENT_KEY_DOWN && event->key.key == SDLK_SPACE && y == 200 ? -360 : vy;
    return event->type == SDL_EVENT_QUIT ? SDL_APP_SUCCESS : SDL_APP_CONTINUE;
}

#define GL(name, ...) ((void (*)(__VA_ARGS__))SDL_GL_GetProcAddress(name))

static void draw(SDL_Rect hero) {
    SDL_FRect place;
    SDL_RectToFRect(&hero, &place);
    if (has("opengl")) {
        for (int i = 0; i < 2; i++) {
            GL(i ? "glEnable" : "glDisable", unsigned)(0xc11); /* the scissor */
            GL("glScissor", int, int, int, int)(hero.x, 240 - hero.y - hero.h, hero.w, hero.h);
            GL("glClearColor", float, float, float, float)((float)i, (float)i, 0.3F, 1);
            GL("glClear", unsigned)(0x4000);
        }
        SDL_GL_SwapWindow(window);
    } else if (has("surface")) {
        SDL_FillSurfaceRect(SDL_GetWindowSurface(window), NULL, 0x14101f);
        SDL_FillSurfaceRect(SDL_GetWindowSurface(window), &hero, 0xffd488);
        SDL_UpdateWindowSurface(window);
    } else {
        SDL_Vertex corners[] = {{{place.x, place.y}, {1, 1, 1, 1}, {0, 0}},
                                {{place.x + 12, place.y}, {1, 1, 1, 1}, {0, 0}},
                                {{place.x, place.y + 16}, {1, 1, 1, 1}, {0, 0}}};
        SDL_SetRenderDrawColor(renderer, 20, 16, 31, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        SDL_RenderDebugTextFormat(renderer, 8, 8, "toy %d", 3);
        (void)(has("texture")    ? SDL_RenderTexture(renderer, sprite, NULL, &place)
               : has("geometry") ? SDL_RenderGeometry(renderer, NULL, corners, 3, NULL, 0)
                                 : SDL_RenderFillRect(renderer, &place));
        SDL_RenderPresent(renderer);
    }
}

static SDL_AppResult iterate(void *state) {
    static Uint64 last;
    Uint64 now = SDL_GetTicksNS();
    double dt = now - last > SDL_NS_PER_SECOND ? 0 : (double)(now - last) / 1e9;
    (void)state;
    last = now;
    x += 100 * dt * SDL_GetKeyboardState(NULL)[SDL_SCANCODE_RIGHT];
    y = SDL_min(200, y + (vy + (has("euler") ? 0 : 400 * dt)) * dt);
    vy = y < 200 ? vy + 800 * dt : 0;
    draw((SDL_Rect){(int)SDL_lround(x), (int)SDL_lround(y) - 16, 12, 16});
    return SDL_APP_CONTINUE;
}

static void quit(void *state, SDL_AppResult result) {
    (void)state, (void)result;
}

int main(int argc, char **argv) {
    words = argv;
    if (has("callbacks")) {
        return SDL_EnterAppMainCallbacks(argc, argv, start, iterate, handle, quit);
    }
    SDL_AppResult result = start(NULL, argc, argv);
    while (result == SDL_APP_CONTINUE) {
        SDL_Event event;
        result = SDL_PollEvent(&event) ? handle(NULL, &event) : iterate(NULL);
    }
    return result == SDL_APP_FAILURE;
}
