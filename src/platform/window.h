/* The window and its renderer. */
#pragma once

#include "base/problem.h"

#include <SDL.h>

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Point least;
    bool software, fullscreen;
    bool vsync; /* was asked for, though a driver may ignore that */
} Window;

/* The window must be zero, and closed even after a failure. */
bool window_open(Window *window, int width, int height, SDL_Point least, Problem *problem);
void window_close(Window *window);

/* What can wait until a first picture has been shown, such as the icon at this path. */
void window_finish_opening(Window *window, const char *path);

void window_set_fullscreen(Window *window, bool fullscreen);

/* False if there is no clipboard. */
bool window_copy_text(const char *text);

/* The software renderer only fakes it with whole milliseconds, so there it stays off. */
void window_set_vsync(Window *window, bool vsync);

/* In Hz; 60 if the display does not say. */
double window_refresh_rate(const Window *window);

/* Only in a browser: takes the size that the page now has room for. True if that is a new one. */
bool window_follow_page(Window *window);

/* Only in a browser: call it when a lost WebGL context is back. Drop every texture first. */
bool window_renew_renderer(Window *window);
