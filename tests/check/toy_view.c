/* The toy's drawing. With no words it fills rectangles with SDL's renderer.
 *
 * Calls    sprites, floats, geometry, target, surface
 * Pixels   painted (on the window's surface), streamed (to a texture), opengl
 * Nothing  printed, metres (with y upwards), blind
 * Scenery  scroll, tilt, lazy-camera, bare (only like tiles), crowd (clouds, a twin, sparks),
 *          tiles=N (that many more, for the benchmark) */
#include "toy.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

/* The cells of one sheet, which the hero shares with the tiles. */
enum { SOIL, GRASS, BUSH, HILL, CLOUD, HEART, SPARK, LOGO, STANDING, STRIDING, LEAPING, CELLS };
enum { CELL = 16 };

static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Surface *sheet, *canvas;
static SDL_Texture *texture, *screen;
static Uint32 seed;

static void (*gl_enable)(unsigned);
static void (*gl_scissor)(int, int, int, int);
static void (*gl_clear_colour)(float, float, float, float);
static void (*gl_clear)(unsigned);

static SDL_Color colour_of(int cell) {
    cell = SDL_min(cell, STANDING);
    return (SDL_Color){(Uint8)(40 + 25 * cell), (Uint8)(70 * cell), (Uint8)(200 - 20 * cell), 255};
}

static bool find_gl(const char *name, void *function) {
    void *found = SDL_GL_GetProcAddress(name);
    memcpy(function, &found, sizeof found);
    return found != NULL;
}

static void make_sheet(void) {
    sheet = SDL_CreateRGBSurfaceWithFormat(0, CELLS * CELL, CELL, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int cell = 0; cell < CELLS; cell++) {
        SDL_Color c = colour_of(cell);
        SDL_FillRect(sheet, &(SDL_Rect){cell * CELL + (cell > GRASS) * 2, 0, 12, CELL},
                     SDL_MapRGB(sheet->format, c.r, c.g, c.b));
        SDL_FillRect(sheet, &(SDL_Rect){cell * CELL + 3 + cell % 5, 11, 3, 5}, 0xff101010);
    }
}

bool view_open(void) {
    seed = (Uint32)time(NULL);
    make_sheet();
    window = SDL_CreateWindow("toy", 0, 0, VIEW_WIDTH, VIEW_HEIGHT,
                              chosen("opengl") ? SDL_WINDOW_OPENGL : 0);
    if (chosen("opengl")) {
        return window && SDL_GL_CreateContext(window) && find_gl("glEnable", &gl_enable) &&
               find_gl("glScissor", &gl_scissor) && find_gl("glClearColor", &gl_clear_colour) &&
               find_gl("glClear", &gl_clear);
    }
    if (chosen("surface") || chosen("painted")) {
        canvas = SDL_GetWindowSurface(window);
        return canvas != NULL;
    }
    renderer = SDL_CreateRenderer(window, -1, chosen("software") ? 0 : SDL_RENDERER_ACCELERATED);
    texture = SDL_CreateTextureFromSurface(renderer, sheet);
    screen =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                          chosen("target") ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STREAMING,
                          VIEW_WIDTH, VIEW_HEIGHT);
    if (chosen("streamed")) {
        canvas = SDL_CreateRGBSurfaceWithFormat(0, VIEW_WIDTH, VIEW_HEIGHT, 32,
                                                SDL_PIXELFORMAT_ARGB8888);
    }
    return renderer != NULL;
}

static void paint(SDL_Rect from, SDL_Rect to) {
    for (int y = SDL_max(0, -to.y); y < CELL && to.y + y < canvas->h; y++) {
        for (int x = SDL_max(0, -to.x); x < CELL && to.x + x < canvas->w; x++) {
            Uint32 pixel = ((Uint32 *)sheet->pixels)[y * sheet->w + from.x + x];
            if (pixel >> 24) {
                ((Uint32 *)canvas->pixels)[(to.y + y) * canvas->pitch / 4 + to.x + x] = pixel;
            }
        }
    }
}

static void draw_triangles(int cell, SDL_FRect to) {
    static const int indices[] = {0, 1, 2, 1, 2, 3};
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        SDL_FPoint at = {(float)(i & 1), (float)(i >> 1)};
        corners[i] = (SDL_Vertex){{to.x + at.x * to.w, to.y + at.y * to.h},
                                  {255, 255, 255, 255},
                                  {((float)cell + at.x) / CELLS, at.y}};
    }
    SDL_RenderGeometry(renderer, texture, corners, 4, indices, 6);
}

static void draw(int cell, double x, double y) {
    if (!(x > -CELL && x < VIEW_WIDTH) || chosen("printed") || chosen("blind")) {
        return;
    }
    SDL_Rect from = {cell * CELL, 0, CELL, CELL};
    SDL_Rect to = {(int)floor(x + 0.5), (int)floor(y + 0.5), CELL, CELL};
    SDL_FRect exact = {(float)x, (float)y, CELL, CELL};
    SDL_Color c = colour_of(cell);
    if (chosen("opengl")) {
        gl_scissor(to.x, VIEW_HEIGHT - to.y - CELL, CELL - 1, CELL - 1);
        gl_clear_colour((float)c.r / 255, (float)c.g / 255, (float)c.b / 255, 1);
        gl_clear(0x4000);
    } else if (chosen("surface")) {
        SDL_BlitSurface(sheet, &from, canvas, &to);
    } else if (canvas) {
        paint(from, to);
    } else if (chosen("geometry")) {
        draw_triangles(cell, exact);
    } else if (chosen("floats")) {
        SDL_RenderCopyExF(renderer, texture, &from, &exact, 0, NULL, SDL_FLIP_HORIZONTAL);
    } else if (chosen("sprites") || chosen("target")) {
        SDL_RenderCopy(renderer, texture, &from, &to);
    } else {
        SDL_SetRenderDrawColor(renderer, c.r, c.g, c.b, 255);
        SDL_RenderFillRect(renderer, &to);
    }
}

static int roll(int sides) {
    seed = seed * 1664525 + 1013904223;
    return (int)(seed >> 8) % sides;
}

static void draw_world(const View *view) {
    double left = (double)view->camera.x;
    double top = (double)view->camera.y;
    for (int column = 0; column < 200; column++) {
        double x = column * CELL;
        draw(GRASS, x - left, GROUND - top);
        draw(SOIL, x - left, GROUND + CELL - top);
        if (!chosen("bare") && column * column % 17 == 8) {
            draw(BUSH, x - left, GROUND - CELL - top);
            draw(HILL, x + 5 - left / 2, 60 - top / 2);
        }
    }
    for (int i = 0, count = number_of("tiles="); i < count; i++) {
        draw(CLOUD, i % 397 - left, i % 61 - top);
    }
    for (int i = 0; chosen("crowd") && i < 5; i++) {
        draw(CLOUD, 80 * i + 20 * view->clock - left, 30 - top);
        draw(HEART, 4 + 18 * i, 4);
        draw(SPARK, roll(VIEW_WIDTH + 200), roll(GROUND));
    }
    if (chosen("crowd")) {
        draw(STANDING, 200 + 50 * sin(2 * view->clock) - left, GROUND - CELL - top);
    }
    int pose = STANDING + (view->running && fmod(view->clock, 0.3) < 0.15);
    seed += view->running;
    draw(view->y < GROUND ? LEAPING : pose, view->x - left, view->y - CELL - top);
}

static void clear(void) {
    if (chosen("opengl")) {
        gl_enable(0x0c11);
        gl_scissor(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
        gl_clear_colour(0, 0, 0, 1);
        gl_clear(0x4000);
    } else if (canvas) {
        memset(canvas->pixels, 0, (size_t)canvas->pitch * (size_t)canvas->h);
    } else {
        SDL_SetRenderTarget(renderer, chosen("target") ? screen : NULL);
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
    }
}

void view_show(const View *view) {
    clear();
    if (view->title) {
        draw(LOGO, 190, 100 + 8 * sin(3 * view->clock));
    } else {
        draw_world(view);
    }
    if (chosen("printed") && !view->title) {
        bool metres = chosen("metres");
        printf("noise\nevenfall: \"h\xe9ro\\ %f %f\nevenfall: shadow %f 0\n",
               metres ? view->x / 100 : view->x, metres ? (GROUND - view->y) / 100 : view->y,
               metres ? view->x / 100 : view->x);
    }
    if (chosen("opengl")) {
        SDL_GL_SwapWindow(window);
    } else if (!renderer) {
        SDL_UpdateWindowSurface(window);
    } else {
        if (canvas) {
            SDL_UpdateTexture(screen, NULL, canvas->pixels, canvas->pitch);
        }
        if (canvas || chosen("target")) {
            SDL_SetRenderTarget(renderer, NULL);
            SDL_RenderCopy(renderer, screen, NULL, NULL);
        }
        SDL_RenderPresent(renderer);
    }
}
