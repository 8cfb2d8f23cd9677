/* Sends each event and each frame to the scene that is showing. It reads no clock, so a test can
 * play the whole game on a fake one. */
#pragma once

#include "scenes/lab.h"
#include "scenes/menu.h"

typedef struct Director {
    Shell shell;
    Play play;
    Menu menu;
    Lab lab;
} Director;

typedef struct DirectorDef {
    RunDef run;
    bool scripted;
    Library *library;
    Recorder *recorder;
    const char *level_path; /* to watch, or NULL */
    TuningSource tuning;
    const char *save_folder; /* or NULL */
    int width, height;       /* of the window */
    int lab_page;
    Capture *lab_capture; /* to take over, or NULL */
} DirectorDef;

/* Opens the window. NULL on failure. */
Director *director_open(const DirectorDef *def, Problem *problem);
void director_close(Director *director);

/* An Events handler; user is the Director. */
void director_handle(void *user, const Event *event);

/* `hold` keeps the frame from being played. */
void director_frame(Director *director, int64_t now_ns, bool hold);

/* False if the textures cannot be made. */
bool director_draw(Director *director);
