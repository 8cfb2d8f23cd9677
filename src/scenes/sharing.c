#include "scenes/sharing.h"

#include "platform/file.h"
#include "profile/rooms.h"
#include "view/text.h"

void share_last_run(Shared *shared) {
    const Attempt *attempt = &shared->journey.finished;
    Path path = saves_new_file(&shared->saves, "recording");
    Problem problem = {
        "That run has too many key presses to keep. Use --record for so long a run."};
    if (!attempt->too_long && file_replace(path.text, attempt_write, attempt, &problem)) {
        notice_say(&shared->notice,
                   "Saved " KEY("%s") ". A friend races it by dropping it on the window.",
                   path.text);
    } else {
        notice_complain(&shared->notice, &problem);
    }
}

static Transition go_to_room(Shared *shared, Entry entry, int room, const Problem *problem) {
    if (room == NO_ROOM) {
        notice_complain(&shared->notice, problem);
        return STAY;
    }
    return (Transition){SCENE_PLAY, entry, room};
}

Transition open_level(Shared *shared, const char *path) {
    Problem problem;
    return go_to_room(shared, ENTRY_ROOM, rooms_open(shared->rooms, path, &problem), &problem);
}

Transition open_rival(Shared *shared, const char *path, const Level *level) {
    Problem problem;
    level = rival_read(shared->rival, path, level, shared->rooms, &problem);
    return go_to_room(shared, ENTRY_RACE,
                      level ? rooms_match(shared->rooms, level, &problem) : NO_ROOM, &problem);
}

static bool load_tuning(Shared *shared, const TuningSource *source, Problem *problem) {
    Tuning tuning;
    bool loaded = tuning_load(source, &tuning, problem) && tuning_check(&tuning, problem);
    shared->setup.tuning = loaded ? tuning : shared->setup.tuning;
    return loaded;
}

Transition open_tuning(Shared *shared, const char *path) {
    Problem problem;
    if (!load_tuning(shared, &(TuningSource){.name = path}, &problem)) {
        notice_complain(&shared->notice, &problem);
        return STAY;
    }
    watcher_watch(&shared->tuning_file, path);
    shared->tuning_source = (TuningSource){0};
    notice_say(&shared->notice, "Playing with the tuning in " KEY("%s"), file_name(path));
    return GO_TO(SCENE_PLAY);
}

Transition follow_edits(Shared *shared) {
    FileWatcher *watcher = &shared->tuning_file;
    TuningSource source = shared->tuning_source;
    source.name = watcher->path.text;
    if (watcher_saw_a_save(watcher) && load_tuning(shared, &source, &watcher->mistake)) {
        notice_say(&shared->notice, "Tuning reloaded");
    }
    int room = shared->journey.room;
    watcher = &shared->level_file;
    watcher_watch(watcher, room == NO_ROOM ? NULL : shared->rooms->list[room].path);
    if (!watcher_saw_a_save(watcher) || !room_reload(shared->rooms, room, &watcher->mistake)) {
        return STAY;
    }
    notice_say(&shared->notice, "Level reloaded");
    return (Transition){SCENE_SAME, ENTRY_RELOAD, room};
}
