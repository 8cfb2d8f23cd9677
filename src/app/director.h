/* Owns the scenes and what they share. It hands each event to the scene that is showing, and is the
 * only place where the scene changes. It reads no clock. */
#pragma once

#include "app/plan.h"
#include "scenes/lab_scene.h"
#include "scenes/menu.h"
#include "scenes/play.h"

typedef struct Director {
    Shared shared;
    Scene scene;
    bool from_pause; /* the scene was opened from the pause menu */
    bool unfocused, hidden, screenshot_wanted, quit;

    Play play;
    Lab lab;
    Menu menus[SCENE_COUNT];
    int64_t watch_due_ns;
} Director;

/* Zero the director first, and do not move it afterwards. Call director_free even if this fails.
 * With no folder, nothing is saved. */
bool director_start(Director *director, Plan *plan, const Canvas *canvas, Recorder *recorder,
                    const char *save_folder);
void director_free(Director *director);

void director_measure(Director *director, int64_t now_ns);
void director_handle(Director *director, Event event);
void director_step(Director *director);

/* False if the textures cannot be made. */
bool director_draw(Director *director, Canvas *canvas);
