/* What a scene is handed, and what it hands back. No scene sees another: one that wants a different
 * method or tuning changes the Choices, and the game follows at the time of that event. */
#pragma once

#include "platform/events.h"
#include "profile/file_watcher.h"
#include "profile/journey.h"
#include "profile/rival.h"
#include "profile/saves.h"
#include "profile/tuning_source.h"
#include "run/pacing.h"
#include "sound/sound.h"
#include "view/notice.h"

/* How the game should be running. Unlike the settings, it is not saved. */
typedef struct Choices {
    int method, twins;
    Tuning tuning;
    TuningCycle tunings;

    /* As the command line asked for them. With a cap of 0, it is the one in the settings. */
    int usual_method;
    double usual_cap;
} Choices;

typedef struct Shared {
    ef_clock clock; /* for menus and the HUD: never paused or scaled */
    Keys keys;
    Choices setup;
    Pacing pacing;
    Saves saves;
    Journey journey;
    Notice notice;
    Sound sound;
    Rooms *rooms;
    Rival *rival;
    FileWatcher level_file, tuning_file;
    TuningSource tuning_source; /* what --set lays over that file */
    const Canvas *canvas;       /* to measure text by */
    const char *key_times;      /* where they come from */
} Shared;

typedef enum Scene {
    SCENE_SAME,
    SCENE_BACK, /* to the pause menu if that is what led here, and otherwise to the game */
    SCENE_QUIT,
    SCENE_PLAY,
    SCENE_LAB,
    SCENE_PAUSE,
    SCENE_ROOMS,
    SCENE_OPTIONS,
    SCENE_HELP,
    SCENE_ENDING,
    SCENE_COUNT
} Scene;

typedef enum Entry {
    ENTRY_AS_IT_WAS,
    ENTRY_RELOAD, /* the room, read again */
    ENTRY_RESUME, /* also ends a pause made with P, as do those after it */
    ENTRY_RESTART,
    ENTRY_ROOM,
    ENTRY_RACE /* a room in which a friend's run waits for the player */
} Entry;

/* All zero is to stay. */
typedef struct Transition {
    Scene to;
    Entry entry; /* what becomes of the game */
    int room;
} Transition;

#define STAY ((Transition){.to = SCENE_SAME})
#define GO_TO(scene) ((Transition){.to = (scene)})
