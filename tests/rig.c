#include "rig.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

Rig rig;

static char folder[64];

Path scratch_path(const char *name) {
    if (!*folder) {
        snprintf(folder, sizeof folder, "/tmp/evenfall-test-XXXXXX");
        assert_non_null(mkdtemp(folder));
    }
    return path_join(path_join(folder, "/").text, name);
}

void scratch_write(const char *name, const char *text) {
    FILE *file = fopen(scratch_path(name).text, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void close_game(void) {
    if (rig.director) {
        director_close(rig.director);
    }
    library_free(&rig.library);
    rig = (Rig){0};
}

int rig_reset(void **state) {
    (void)state;
    close_game();
    DIR *listing = *folder ? opendir(folder) : NULL;
    if (listing) {
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            remove(scratch_path(entry->d_name).text);
        }
        closedir(listing);
        rmdir(folder);
        folder[0] = '\0';
    }
    return 0;
}

static void restamp(void *user, const Event *event) {
    Event copy = *event;
    copy.time_ns = rig.now_ns;
    director_handle(user, &copy);
}

void rig_open(const char *level_name) {
    static Path level_path;
    close_game();
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("EVENFALL_ASSETS", "assets", 1);
    Problem problem;
    Path saves = scratch_path("");
    level_path = scratch_path(level_name ? level_name : "");
    const Level *level = level_name ? level_of(file_text(level_path.text))
                                    : library_room(&rig.library, ROOM_PLAYGROUND, &problem);
    DirectorDef def = {.run = run_def_default(level),
                       .library = &rig.library,
                       .recorder = &rig.recorder,
                       .level_path = level_name ? level_path.text : NULL,
                       .save_folder = saves.text,
                       .width = 960,
                       .height = 540};
    rig.director = director_open(&def, &problem);
    if (!rig.director) {
        fprintf(stderr, "%s\n", problem.text);
        abort();
    }
    rig.play = &rig.director->play;
    rig.shell = &rig.director->shell;
    rig.events = (Events){.window = &rig.shell->window,
                          .timer = timer_start(),
                          .handle = restamp,
                          .user = rig.director};
    director_frame(rig.director, 0, false);
    rig_picture();
}

void rig_wait(int ms) {
    for (; ms > 0; ms -= 10) {
        events_pump(&rig.events);
        rig.now_ns += MILLISECONDS(10);
        director_frame(rig.director, rig.now_ns, rig.events.minimised);
    }
}

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    events_pump(&rig.events);
}

void rig_key(SDL_Scancode key, bool down) {
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void rig_tap(SDL_Scancode key) {
    rig_key(key, true);
    rig_key(key, false);
    rig_wait(10);
    director_draw(rig.director); /* the lab's controls act as they are drawn */
}

void rig_window_event(Uint8 what) {
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                .windowID = SDL_GetWindowID(rig.shell->window.handle),
                                .event = what}});
}

void rig_click(double x, double y) {
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)(2 * x),
                                  .y = (int)(2 * y)}};
    push(event);
    event.type = SDL_MOUSEBUTTONUP;
    push(event);
    director_draw(rig.director);
    rig_wait(10);
}

uint64_t rig_picture(void) {
    static Uint32 pixels[960 * 540];
    assert_true(director_draw(rig.director));
    assert_int_equal(SDL_RenderReadPixels(rig.shell->window.renderer, &(SDL_Rect){0, 0, 960, 540},
                                          SDL_PIXELFORMAT_RGB888, pixels, 960 * 4),
                     0);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(pixels); i++) {
        hash = hash * 1000003 + (pixels[i] & 0xffffff);
    }
    return hash;
}

void rig_play_room(int room, const char *folder_of_runs) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP};
    char path[256];
    snprintf(path, sizeof path, "%s/%s.inputs", folder_of_runs, room_names[room]);
    const Script *script = script_of(file_text(path));
    assert_int_equal(rig.play->room, room);
    play_restart(rig.play);
    int64_t start_ns = rig.now_ns;
    for (const ef_event *event = script->events; event < script->events + script->count; event++) {
        rig_wait((int)ns_to_ms(start_ns + event->time_ns - rig.now_ns));
        if (event->action < COUNT(keys)) {
            rig_key(keys[event->action], event->down);
        }
    }
    for (int i = 0; i < COUNT(keys); i++) {
        rig_key(keys[i], false);
    }
    assert_true(rig.play->run.world.finished);
}
