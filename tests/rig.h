/* The whole game in a window that nobody sees, on a fake clock, with saves of its own. */
#pragma once

#include "scenes/director.h"
#include "support.h"

typedef struct Rig {
    Director *director;
    Play *play;
    Shell *shell;
    Events events;
    Library library;
    Recorder recorder;
    int64_t now_ns;
} Rig;

extern Rig rig;

/* A file in an empty scratch folder, which rig_reset empties again. */
Path scratch_path(const char *name);
void scratch_write(const char *name, const char *text);

/* Closes any game, and empties the scratch folder. */
int rig_reset(void **state);

/* Starts the game on a level file in the scratch folder, or with NULL in the playground. */
void rig_open(const char *level_name);

/* Frames of 10 ms, with SDL's events pumped before each. */
void rig_wait(int ms);

void rig_key(SDL_Scancode key, bool down);
void rig_tap(SDL_Scancode key);
void rig_window_event(Uint8 what);
void rig_click(double x, double y);

/* Draws a frame, and returns a hash of its pixels. */
uint64_t rig_picture(void);

/* Presses the keys of a room's shipped run, in that room, to the exit. */
void rig_play_room(int room, const char *folder);

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, rig_reset, rig_reset)
