#include "scenes/lab_scene.h"

#include "formats/tuning_file.h"
#include "platform/file.h"
#include "platform/read_file.h"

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

static void copy_tuning(Shared *shared, const Tuning *tuning) {
    char code[768];
    tuning_as_c(tuning, code, sizeof code);
    notice_say(&shared->notice, "%s",
               window_copy_text(code) ? "Copied to the clipboard as an " KEY("ef_player_def")
                                      : "There is no clipboard here; save a tuning file instead.");
}

Transition lab_scene_handle(Lab *lab, Shared *shared, const Event *event) {
    const RunDef *def = &lab->bench.def;
    switch (lab_handle(lab, event)) {
    case LAB_LEAVE:
        return GO_TO(SCENE_PLAY);
    case LAB_TRY_TUNING:
        shared->setup.tuning = def->tuning;
        shared->setup.method = def->method;
        return (Transition){SCENE_PLAY, ENTRY_ROOM, ROOM_PLAYGROUND};
    case LAB_SAVE_TUNING:
        save_tuning(shared, &def->tuning);
        break;
    case LAB_COPY_TUNING:
        copy_tuning(shared, &def->tuning);
        break;
    case LAB_NO_REQUEST:
        break;
    }
    return STAY;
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
    lab_turn_to(lab, PAGE_TIME);
    return GO_TO(SCENE_LAB);
}
