/* `play` and `lab` in a window. Nothing here waits, so a loop or a browser can drive it:
 *
 *     App *app = app_open(plan, NULL, &problem);
 *     while (app_frame(app, ef_sdl2_wait(app->events.sdl2, app->deadline_ns))) {}
 *     app_close(app, &problem); */
#pragma once

#include "app/director.h"
#include "app/outputs.h"

typedef struct App {
    Plan *plan;
    Window window;
    Canvas canvas;
    Events events;
    Director director;
    Outputs outputs;
    int64_t deadline_ns;    /* when the next frame should start */
    int64_t display_due_ns; /* when to ask the display for its rate again */
} App;

/* What a test puts in place of the real thing. */
typedef struct AppStandIns {
    ef_sdl2_def events;
    const char *save_folder;
} AppStandIns;

/* Opens the window and shows a first picture. NULL on failure. `stand_ins` may be NULL. */
App *app_open(Plan *plan, const AppStandIns *stand_ins, Problem *problem);

/* Prints the summary, finishes every file and frees the app. */
bool app_close(App *app, Problem *problem);

/* One frame that ends at this reading: app_step, then app_draw. False once the app is done. */
bool app_frame(App *app, int64_t now_ns);
bool app_step(App *app, int64_t now_ns);
void app_draw(App *app, int64_t began_ns);
