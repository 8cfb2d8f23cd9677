/* The window and its renderer. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Point least;
    bool software, fullscreen, takes_text;
    bool vsync; /* was asked for, though a driver may ignore that */
} Window;

/* On failure SDL_GetError says why and what to do. It must be closed even then. */
bool window_open(Window *window, int width, int height, int least_width, int least_height);
void window_close(Window *window);

/* What can wait until a first picture has been shown, such as the icon at this path. */
void window_finish_opening(Window *window, const char *path);

void window_set_fullscreen(Window *window, bool fullscreen);

/* Call each frame, with NULL unless text is wanted. A browser shows a box with the label and the
 * text so far, since only that brings up a phone's keyboard. */
void window_take_text(Window *window, const char *label, const char *text);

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
