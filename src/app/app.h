/* `play`, `lab` and `edit` in a window. Start reading at main_loop.c.
 *
 *     App *app = app_open(launch, NULL, &problem);
 *     while (app_frame(app)) {}
 *     app_close(app, &problem); */
#pragma once

#include "app/launch.h"
#include "editor/editor.h"
#include "lab/lab.h"
#include "menus/menu.h"

typedef enum SceneId {
    SCENE_GAME,
    SCENE_LAB,
    SCENE_MENU,
    SCENE_ENDING,
    SCENE_EDITOR,
    SCENE_COUNT
} SceneId;

typedef struct App {
    Launch *launch;
    Outputs outputs;

    Window window;
    Canvas canvas;
    Sound sound;
    Events events;
    Keys keys;
    bool unfocused, hidden;

    ef_clock clock; /* for menus and notices: never paused or scaled */
    Pacing pacing;
    int64_t deadline_ns; /* when the next frame should start */
    int64_t polled_ns;   /* when the display and the edited files were last looked at */

    Saves saves;
    FileWatcher level_file, tuning_file;
    TuningSource tuning_source; /* what --set lays over that file */

    SceneId scene, under_menu;
    Ui ui;
    int64_t entered_ns; /* on `clock` */
    Game game;
    Lab lab;
    Menu menu;
    Editor editor;
    Notice notice;
    bool screenshot_wanted, quit;
    bool unseen; /* frames are not drawn: in a test, or while a page has lost its graphics */
} App;

#define WORK_IS_WAITING "Your unsaved room is waiting in the menu's " KEY("Room editor")

/* What a test puts in place of the real thing. */
typedef struct AppStandIns {
    ef_sdl2_def events;
    const char *save_folder;
} AppStandIns;

/* app.c. Opens the window and shows a first picture. NULL on failure. `stand_ins` may be NULL. */
App *app_open(Launch *launch, const AppStandIns *stand_ins, Problem *problem);

/* Prints the summary, finishes every file and frees the app. */
bool app_close(App *app, Problem *problem);

/* main_loop.c. Waits for the deadline, and plays one frame. False once the app is done. */
bool app_frame(App *app);
ef_sdl2_def app_real_clock(void);

/* scenes.c */
void app_handle(App *app, Event event);

void app_describe(App *app); /* into `ui` */
void app_play_or_pause(App *app, int64_t time_ns);
void app_update(App *app);
bool app_draw(App *app); /* false if the textures cannot be made */

/* requests.c */
void app_request(App *app, Request request, int64_t time_ns);

/* files.c: what comes in by being dropped or saved in an editor, and what goes out. */
Request open_dropped(App *app, const char *path, int64_t time_ns);
Request follow_edits(App *app, int64_t time_ns);
void send_run(App *app, int room);
void save_tuning(App *app);
void save_screenshot(App *app);
void save_backup(App *app);

/* Adds a copy of a room and its run to the player's own, unless it is there. Returns that, or
 * NO_ROOM. */
int keep_room(App *app, const Level *level, const char *run_path);

/* Deletes the room at a path or brings it back, or with `for_good` removes a deleted one. */
void delete_room(App *app, const char *path, bool for_good);

/* A file's name, without its extension, for a room of this name. */
Path stem_for(const char *name);

/* Says where a file has gone, between two parts of a sentence, or else why it has not. */
void tell_saved(App *app, const Path *path, const Problem *problem, const char *before,
                const char *after);

/* send.c; in a browser, as links. `title` says which run it is: "best run of Ferry, 0:07.250". */
void send_recording(App *app, const Script *run, const char *title);
void send_room(App *app, const Level *level, const Script *run); /* the run may be NULL */

/* The art must be freed even if this fails. */
bool load_art(Art *art, double evening, Problem *problem);

/* Saves what has been drawn. A failure leaves the file as it was. */
bool save_picture(Canvas *canvas, const char *path, Problem *problem);
