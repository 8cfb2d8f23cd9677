#include "profile/rival.h"

#include "platform/file.h"
#include "profile/rooms.h"
#include "run/follower.h"

#include <stdlib.h>

typedef struct Replay {
    Follower follower;
    Attempt current;
    Attempt *finished;
} Replay;

static void hear(void *user, const ef_event *event) {
    Replay *replay = user;
    attempt_hear(&replay->current, &replay->follower.run, event);
}

static void reached_exit(void *user) {
    Replay *replay = user;
    attempt_finish(&replay->current, &replay->follower.run, replay->finished);
}

/* Plays the whole file, since only that shows where its attempts end. */
static bool take_attempt(const Script *script, RunDef def, Attempt *attempt) {
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        return false;
    }
    int64_t last_ns = script->count > 0 ? script->events[script->count - 1].time_ns : 0;
    def = script_attach(script, def);
    def.end_ns = script->has_end ? def.end_ns : last_ns + 60 * EF_SECOND_NS;
    def.end_at_exit = true;
    attempt->def.level = NULL;
    replay->finished = attempt;
    follower_start(&replay->follower, &def, 60, 0);
    replay->follower.run.listener =
        (RunListener){.heard = hear, .reached_exit = reached_exit, .user = replay};
    attempt_begin(&replay->current, &replay->follower.run);
    follower_catch_up(&replay->follower, def.end_ns + EF_SECOND_NS);
    if (!attempt->def.level) {
        *attempt = replay->current;
    }
    free(replay);
    return true;
}

const Level *rival_read(Rival *rival, const char *path, const Level *level, Rooms *rooms,
                        Problem *problem) {
    Script script = {0};
    bool read = read_file(path, script_parse, &script, problem);
    if (read && !script.is_recording && !level) {
        problem_write(problem, "a script does not say which room it is for; name the room too, or "
                               "use a recording");
        read = problem_locate(problem, path, 0);
    }
    RunDef def = script.is_recording ? script.def : run_def_default(level);
    read = read && (take_attempt(&script, def, &rival->attempt) || FAIL(problem, OUT_OF_MEMORY));
    if (read) {
        rooms_keep(rooms, script.levels);
        script.levels = NULL;
        RunDef *own = &rival->attempt.def;
        if (level && level_course(level) != level_course(own->level)) {
            own->level = level;
            own->end_ns = NO_END;
        }
        rival->course = level_course(own->level);
        rival->present = true;
        rival->put_away = false;
    }
    script_free(&script);
    return read ? rival->attempt.def.level : NULL;
}
