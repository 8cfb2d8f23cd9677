/* The game in a browser. The page's scripts, in web/, call the functions that are marked EXPORTED.
 * platform/page.h has the calls that go the other way. */
#pragma once

#include "app/app.h"

#include <emscripten.h>

#define EXPORTED EMSCRIPTEN_KEEPALIVE

/* main_web.c. Runs a command line. Each word ends in a zero byte, and the game keeps using them.
 * Returns the app that the others take, or NULL if the page has already been told of the end. */
EXPORTED App *web_open(char *words, int size);
void web_close(App *app);
EXPORTED bool web_is_option(const char *word);

/* loop_web.c. Called at each refresh of the display. False once the app is done, and closed. */
EXPORTED bool web_refresh(App *app);

/* input_web.c */
EXPORTED void web_collect_events(App *app);
EXPORTED void web_touch(const char *button, bool down);
EXPORTED void web_drop(const char *path);
EXPORTED void web_resize(App *app);
EXPORTED void web_note_fullscreen(App *app, bool fullscreen);

/* link_web.c. Each describes a link to the page, and returns NULL, or else why there is none. */
EXPORTED const char *web_link_here(const App *app);
EXPORTED const char *web_link_run(const App *app);
