#include "scenes/lab_scene.h"

#include "formats/tuning_file.h"
#include "platform/file.h"
#include "scenes/hotkeys.h"

static void save_tuning(Shared *shared, const Tuning *tuning) {
    Path path = saves_new_file(&shared->saves, "tuning");
    Problem problem;
    if (file_replace(path.text, tuning_write, tuning, &problem)) {
        notice_say(&shared->notice, "Saved " KEY("%s") ". Drop it on the window to play with it.",
                   path.text);
    } else {
        notice_complain(&shared->notice, &problem);
    }
}

static void copy_code(Shared *shared, const char *code) {
    notice_say(&shared->notice, "%s",
               window_copy_text(code) ? "Copied to the clipboard as C"
                                      : "There is no clipboard here.");
}

Transition lab_scene_handle(Lab *lab, Shared *shared, const Event *event) {
    /* On a page that is played, a letter that has been bound to a button is that button. */
    HotkeyId hotkey = hotkey_pressed(event, lab_is_played(lab) ? &shared->saves.settings.bindings
                                                               : &(Bindings){0});
    if (hotkey == HOTKEY_LAB) {
        return GO_TO(SCENE_PLAY);
    }
    if (hotkey == HOTKEY_METHOD) {
        hotkey_apply(hotkey, shared);
    } else if (hotkey == HOTKEY_PAUSE) {
        lab_toggle_pause(lab, event->time_ns);
    } else if (hotkey == HOTKEY_ADVANCE) {
        lab_advance_frame(lab, event->time_ns);
    } else if (hotkey == HOTKEY_HELP) {
        lab_toggle_help(lab, event->time_ns);
    }
    Setup setup = {shared->setup.method, shared->setup.tuning};
    LabRequest request = lab_handle(lab, &setup, event);
    shared->setup.method = setup.method;
    shared->setup.tuning = setup.tuning;
    switch (request) {
    case LAB_LEAVE:
        return GO_TO(SCENE_PLAY);
    case LAB_TRY_TUNING:
        return (Transition){SCENE_PLAY, ENTRY_ROOM, ROOM_PLAYGROUND};
    case LAB_SAVE_TUNING:
        save_tuning(shared, &setup.tuning);
        break;
    case LAB_COPY_CODE:
        copy_code(shared, lab->code);
        break;
    case LAB_NO_REQUEST:
        break;
    }
    return STAY;
}

void lab_scene_step(Lab *lab, const Shared *shared) {
    lab_step(lab, &(Setup){shared->setup.method, shared->setup.tuning});
}

Transition lab_scene_load(Lab *lab, Shared *shared, const char *path) {
    Capture capture = {0};
    Problem problem;
    if (!read_file(path, capture_parse, &capture, &problem)) {
        notice_complain(&shared->notice, &problem);
        return STAY;
    }
    if (*capture.warning.text) {
        notice_complain(&shared->notice, &capture.warning);
    }
    lab_take_capture(lab, &capture);
    return GO_TO(SCENE_LAB);
}
