/* The whole game in a window that nobody sees, with saves of its own. Keys go through SDL's queue
 * and the real pump, which reads a clock that only the test moves. */
#pragma once

#include "app/app.h"
#include "support.h"

typedef struct Rig {
    App *app;
    Game *game;
    Run *run;
    Options options;
    Launch launch;
    int64_t now_ns;
    int64_t reading_cost_ns; /* how far each reading moves the clock, for code that spins */
    bool done;               /* the latest frame was the last */
} Rig;

extern Rig rig;

/* A file in an empty scratch folder, which rig_reset empties again. */
Path scratch_path(const char *name);
void scratch_write(const char *name, const char *text);

/* Makes it the current folder, where the game puts what it is asked to save; or goes back. */
void rig_in_scratch_folder(bool inside);

/* Closes any game, and empties the scratch folder. */
int rig_reset(void **state);

/* Starts the game with a command line. A word that starts with @ is a file in the scratch folder.
 */
void rig_open(const char *command_line);
/* The same, but the game reads SDL_GetPerformanceCounter, which the test must supply. */
void rig_open_on_counter(const char *command_line);
void rig_close(void);

/* Time passes with no frame and no pump, as on a slow machine. */
void rig_pass(double ms);
void rig_frame(void);

/* Frames of 10 ms. */
void rig_wait(int ms);

/* These happen now, and are pumped at once. They act in the next frame. */
void rig_push(SDL_Event event);
void rig_key(SDL_Scancode key, bool down);
void rig_stroke(SDL_Scancode key);
void rig_window_event(Uint8 what);
void rig_drop(const char *scratch_name);

/* These are followed by a frame. */
void rig_tap(SDL_Scancode key);
void rig_type(const char *key_names); /* as SDL names them, between spaces */
void rig_click(double x, double y);
void rig_enter(int room);

SDL_Event key_event(SDL_Scancode key, bool down);

/* Draws a frame, and returns a hash of its pixels, which are left in rig_pixels. */
uint64_t rig_picture(void);
extern Uint32 rig_pixels[540][960];

/* What the notice says, or "" if none is showing. */
const char *rig_said(void);

/* The widget with these words in its label, as the scene now is; of several, one that has the
 * focus. The test fails if there is none. */
const Widget *rig_widget(const char *words);
const Widget *rig_focused(void);

/* Clicks on it: `across` is 0 at its left end, and 1 at its right. */
void rig_click_on(const char *words, double across);

/* Opens the pause menu if no menu is open, and chooses the row whose label has these words. */
void rig_choose(const char *words);

int room_called(const char *name);

/* Presses the keys of a room's shipped run, in that room, to the exit. */
void rig_play_room(int room, const char *folder);

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, rig_reset, rig_reset)
