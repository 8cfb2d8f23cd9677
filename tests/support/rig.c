#include "rig.h"

#include "formats/text.h"
#include "host.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Rig rig;

static char folder[256];

Path scratch_path(const char *name) {
    if (!*folder) {
        assert_true(host_make_folder(folder, sizeof folder));
    }
    return path_join(path_join(folder, "/").text, name);
}

void scratch_write(const char *name, const char *text) {
    FILE *file = system_open(scratch_path(name).text, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void rig_in_scratch_folder(bool inside) {
    static Path home;
    assert_true(!inside || getcwd(home.text, sizeof home.text));
    assert_int_equal(chdir(inside ? scratch_path("").text : home.text), 0);
}

void rig_close(void) {
    Problem problem;
    bool closed = !rig.app || app_close(rig.app, &problem);
    launch_free(&rig.launch);
    SDL_zero(rig);
    if (!closed) {
        fail_msg("%s", problem.text);
    }
}

static void remove_scratch(void *user, const char *name) {
    (void)user;
    system_remove(scratch_path(name).text);
}

int rig_reset(void **state) {
    (void)state;
    rig_close();
    if (*folder) {
        system_list(folder, remove_scratch, NULL);
        host_remove_folder(folder);
        folder[0] = '\0';
    }
    return 0;
}

static int64_t read_clock(void *user) {
    (void)user;
    return rig.now_ns += rig.reading_cost_ns;
}

static void sleep_on_clock(void *user, int64_t ns) {
    (void)user;
    rig.now_ns += ns > 0 ? ns : 1000;
}

static bool make_launch(const char *command_line, Problem *problem) {
    enum { MAX_WORDS = 16 };
    static Path words[MAX_WORDS];
    char *argv[MAX_WORDS] = {words[0].text};
    int argc = 1;
    Path line = path_join(command_line, "");
    for (char *rest = line.text, *word = NULL; *(word = next_word(&rest)); argc++) {
        words[argc] = *word == '@' ? scratch_path(word + 1) : path_join(word, "");
        argv[argc] = words[argc].text;
    }
    return options_parse(&rig.options, argc, argv, problem) &&
           launch_make(&rig.launch, &rig.options, problem) == STATUS_OK;
}

static void open_with(const char *command_line, int64_t (*now_ns)(void *user)) {
    rig_close();
    host_set_variable("SDL_VIDEODRIVER", "dummy");
    host_set_variable("SDL_RENDER_DRIVER", "software"); /* Direct3D starts even with no window */
    host_set_variable("SDL_AUDIODRIVER", "none-such");
    host_set_variable("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    host_set_variable("EVENFALL_ASSETS", "assets");
    Problem problem;
    Path saves = scratch_path("");
    AppStandIns stand_ins = {{false, 1, now_ns, sleep_on_clock, NULL}, saves.text};
    rig.app =
        make_launch(command_line, &problem) ? app_open(&rig.launch, &stand_ins, &problem) : NULL;
    if (!rig.app) {
        fprintf(stderr, "%s\n", problem.text);
        abort();
    }
    rig.game = &rig.app->game;
    rig.run = &rig.game->run;
    rig.app->unseen = true;
    for (Problem old; remark_take(&old);) {
    }
    rig_frame();
}

void rig_open(const char *command_line) {
    open_with(command_line, read_clock);
}

void rig_open_on_counter(const char *command_line) {
    open_with(command_line, app_real_clock().now_ns);
}

void rig_pass(double ms) {
    rig.now_ns += ms_to_ns(ms);
}

static int64_t pump(void) {
    return ef_sdl2_wait(rig.app->events.sdl2, 0);
}

void rig_frame(void) {
    rig.app->deadline_ns = 0;
    rig.done = !app_frame(rig.app);
}

void rig_wait(int ms) {
    for (; ms > 0; ms -= 10) {
        pump(); /* a virtual gamepad's changes are found by pumping */
        rig_pass(10);
        rig_frame();
    }
}

void rig_push(SDL_Event event) {
    pump();
    assert_int_equal(SDL_PushEvent(&event), 1);
    pump();
}

SDL_Event key_event(SDL_Scancode key, bool down) {
    return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
}

void rig_key(SDL_Scancode key, bool down) {
    rig_push(key_event(key, down));
}

void rig_stroke(SDL_Scancode key) {
    rig_key(key, true);
    rig_key(key, false);
}

void rig_tap(SDL_Scancode key) {
    rig_stroke(key);
    rig_wait(10);
}

void rig_type(const char *key_names) {
    Path line = path_join(key_names, "");
    for (char *rest = line.text, *name = NULL; *(name = next_word(&rest));) {
        assert_int_not_equal(SDL_GetScancodeFromName(name), SDL_SCANCODE_UNKNOWN);
        rig_tap(SDL_GetScancodeFromName(name));
    }
}

void rig_window_event(Uint8 what) {
    rig_push((SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                    .windowID = SDL_GetWindowID(rig.app->window.handle),
                                    .event = what}});
}

void rig_drop(const char *scratch_name) {
    /* Handed over directly, since SDL versions differ on who owns the text of a pushed drop. */
    app_handle(rig.app, (Event){.kind = EVENT_DROP,
                                .time_ns = rig.now_ns,
                                .path = scratch_path(scratch_name).text});
}

void rig_click(double x, double y) {
    rig_picture(); /* which fits the picture to the window */
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)(2 * x),
                                  .y = (int)(2 * y)}};
    rig_push(event);
    event.type = SDL_MOUSEBUTTONUP;
    rig_push(event);
    rig_wait(10);
}

void rig_enter(int room) {
    app_request(rig.app, ASK(DO_ROOM, room), rig.now_ns);
    rig_wait(10);
}

Uint32 rig_pixels[540][960];

uint64_t rig_picture(void) {
    assert_true(app_draw(rig.app));
    assert_int_equal(SDL_RenderReadPixels(rig.app->window.renderer, &(SDL_Rect){0, 0, 960, 540},
                                          SDL_PIXELFORMAT_RGB888, rig_pixels, 960 * 4),
                     0);
    uint64_t hash = 0;
    for (int i = 0; i < 960 * 540; i++) {
        hash = hash * 1000003 + (rig_pixels[i / 960][i % 960] &= 0xffffff);
    }
    return hash;
}

const char *rig_said(void) {
    return rig.app->notice.left_ns > 0 ? rig.app->notice.message.text : "";
}

const Widget *rig_focused(void) {
    app_describe(rig.app);
    return ui_focused(&rig.app->ui);
}

const Widget *rig_widget(const char *words) {
    const Ui *ui = &rig.app->ui;
    const Widget *focused = rig_focused();
    const Widget *found = focused && SDL_strstr(focused->label, words) ? focused : NULL;
    for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
        bool is_better = !found ||
                         (strcmp(widget->label, words) == 0 && strcmp(found->label, words) != 0) ||
                         (!found->request.verb && widget->request.verb);
        found = is_better && SDL_strstr(widget->label, words) ? widget : found;
    }
    if (!found) {
        fprintf(stderr, "there is no widget '%s'\n", words);
        abort();
    }
    return found;
}

void rig_click_on(const char *words, double across) {
    Rect area = rig_widget(words)->area;
    rig_click(area.x + 1 + across * (area.width - 2), area.y + area.height / 2);
}

void rig_choose(const char *words) {
    if (rig.app->scene != SCENE_MENU) {
        rig_tap(SDL_SCANCODE_ESCAPE);
    }
    for (int i = 0; i < MAX_WIDGETS && !SDL_strstr(rig_focused()->label, words); i++) {
        rig_tap(SDL_SCANCODE_DOWN);
    }
    assert_has(rig_focused()->label, words);
    rig_tap(SDL_SCANCODE_RETURN);
}

int room_called(const char *name) {
    int room = name_index(name, NAMES(room_names));
    assert_true(room >= 0);
    return room;
}

void rig_play_room(int room, const char *folder_of_runs) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                        SDL_SCANCODE_X};
    char path[256];
    snprintf(path, sizeof path, "%s/%s.inputs", folder_of_runs, room_names[room]);
    const Script *script = script_of(file_text(path));
    assert_int_equal(rig.game->room, room);
    int exits = rig.run->exits;
    rig_stroke(SDL_SCANCODE_R);
    rig_frame();
    rig.run->waiting = false; /* some runs begin by waiting for something that moves */
    int64_t start_ns = rig.now_ns;
    for (const ef_event *event = script->log.events; event < script->log.events + script->log.count;
         event++) {
        rig_wait((int)ns_to_ms(start_ns + event->time_ns - rig.now_ns));
        if (event->action < COUNT(keys)) {
            rig_key(keys[event->action], event->down);
        }
    }
    for (int i = 0; i < COUNT(keys); i++) {
        rig_key(keys[i], false);
    }
    assert_int_equal(rig.run->exits, exits + 1);
}
