#include "app/launch.h"

#include "formats/level_file.h"
#include "game/ghosts.h"

#include <inttypes.h>

/* A level's reader would only find unknown tiles in these. */
static void explain_other_kind(const char *path, Problem *problem) {
    static const char *const advice[CONTENT_COUNT] = {
        [CONTENT_RECORDING] =
            "a recording starts with 'evenfall recording'; get the whole file again",
        [CONTENT_SCRIPT] = "this is a script; name its level, and give this to --inputs",
        [CONTENT_TUNING] = "this is a tuning; give it to --tuning",
        [CONTENT_CAPTURE] = "these are frame times; give them to --frames",
        [CONTENT_BACKUP] = "this is a backup; start Evenfall, and drop it on the window",
        [CONTENT_FOREIGN] = FOREIGN_ADVICE};
    Content content = content_of(path);
    if (content == CONTENT_CAPTURE ? is_capture(path) : content != CONTENT_LEVEL) {
        FAIL_AT(problem, path, 0, "%s", advice[content]);
    }
}

static const Level *load_named_level(Launch *launch, const char *name, Problem *problem) {
    int room = name_index(name, NAMES(room_names));
    if (room >= 0 && file_version(name) == 0) {
        return room_level(&launch->rooms, room, problem);
    }
    if (!file_exists(name)) {
        FAIL_AT(problem, name, 0,
                "there is no such level file or room; %scheck the path, or use %s",
                launch->options->command_named ? ""
                                               : "the commands are play, lab, edit, simulate, "
                                                 "compare, solve and check. For a room, ",
                list_choices(NAMES(room_names)).text);
        return NULL;
    }
    if (is_recording(name)) {
        FAIL_AT(problem, name, 0,
                launch->options->command == COMMAND_EDIT
                    ? "this is a recording; race it with --ghost, and choose Edit "
                      "this room in the menu"
                    : "this is a recording, which has inputs of its own; leave out "
                      "--inputs, or name a level");
        return NULL;
    }
    room = rooms_open(&launch->rooms, name, problem);
    if (room == NO_ROOM) {
        explain_other_kind(name, problem);
        return NULL;
    }
    return launch->rooms.list[room].level;
}

static bool is_yet_to_be(const char *name) {
    FileStatus status = name ? system_status(name) : (FileStatus){.kind = FILE_OTHER};
    return status.kind == FILE_MISSING ? name_index(name, NAMES(room_names)) < 0
                                       : status.kind == FILE_REGULAR && status.size == 0;
}

static bool choose_level(Launch *launch, Problem *problem) {
    const Options *options = launch->options;
    const Level **level = &launch->def.level;
    launch->is_new_room = options->command == COMMAND_EDIT && is_yet_to_be(options->level);
    if (launch->is_new_room && !file_check_writable(options->level, problem)) {
        return false;
    }
    if (options->level && !launch->is_new_room) {
        *level = load_named_level(launch, options->level, problem);
        /* The editor finds a broken file's draft by its path, as it does a new room's. */
        launch->is_new_room = !*level && options->command == COMMAND_EDIT &&
                              file_exists(room_part(options->level, PART_DRAFT).text);
        if (!*level && !launch->is_new_room) {
            return false;
        }
    }
    if (options->given[OPT_GHOST]) {
        const Level *theirs = friend_read(&launch->friend, options->given[OPT_GHOST], *level,
                                          &launch->rooms, problem);
        int room = theirs && !*level ? rooms_match(&launch->rooms, theirs, problem) : NO_ROOM;
        *level = room == NO_ROOM ? *level : launch->rooms.list[room].level;
        return theirs && *level;
    }
    if (!*level && has_window(options->command)) {
        *level = room_level(&launch->rooms, ROOM_PLAYGROUND, problem);
    } else if (!*level) {
        Level *flat = level_flat();
        rooms_keep(&launch->rooms, flat);
        *level = flat;
        problem_write(problem, "there is not enough memory to start");
    }
    return *level != NULL;
}

static Status choose_tuning(Launch *launch, Problem *problem) {
    const char *path = tuning_source_file(&launch->options->tuning);
    if (path && !file_exists(path)) {
        find_name(path, NAMES(preset_names), "tuning", problem);
        problem_append(problem, ", or the path of a file that exists");
        /* A bare word was meant as a preset. */
        return strpbrk(path, "./\\") ? STATUS_FAILED : STATUS_MISUSED;
    }
    if (!tuning_load(&launch->options->tuning, &launch->def.tuning, problem)) {
        return STATUS_FAILED;
    }
    return tuning_check(&launch->def.tuning, problem) ? STATUS_OK : STATUS_MISUSED;
}

/* Keys that are set at one time are one change, so tuning_check waits for the last. */
static bool check_script_changes(const Launch *launch, Problem *problem) {
    const Script *script = &launch->script;
    Tuning tuning = launch->def.tuning;
    for (size_t i = 0; i < script->log.count; i++) {
        const ef_event *event = &script->log.events[i];
        if (event->action == ACTION_SET) {
            tuning_apply(&tuning, event);
        }
        bool last = i + 1 == script->log.count || event[1].time_ns > event->time_ns;
        if (last && !tuning_check(&tuning, problem)) {
            problem_append(problem, " (see the set line at %s ms)",
                           number_plain(ns_to_ms(event->time_ns)).text);
            return problem_locate(problem, launch->options->given[OPT_INPUTS], 0);
        }
    }
    return true;
}

static void choose_end(Launch *launch) {
    const Options *options = launch->options;
    const Script *script = &launch->script;
    RunDef *def = &launch->def;
    bool scripted = options->given[OPT_INPUTS] || !has_window(options->command);
    *def = script_attach(script, *def);
    def->end_at_exit = scripted || options->given[OPT_DURATION];
    if (options->given[OPT_DURATION]) {
        def->end_ns = options->duration_ns;
    } else if (scripted && !script->has_end) {
        def->end_on_ground = true;
        def->end_ns = script->log.end_ns + 60 * EF_SECOND_NS;
        def->end_ns = def->end_ns < LONGEST_RUN_NS ? def->end_ns : LONGEST_RUN_NS;
    }
}

static bool is_overridden(const RunDef *recorded, const RunDef *def) {
    Tuning tuning = def->tuning;
    tuning.clock = recorded->tuning.clock; /* a recording is in play time, past the stall rule */
    return !tuning_equal(&tuning, &recorded->tuning) || def->seed != recorded->seed ||
           def->method != recorded->method || def->time_scale != recorded->time_scale ||
           !level_plays_like(def->level, recorded->level);
}

static void judge_recording(Launch *launch) {
    const Script *script = &launch->script;
    const char *path = launch->options->given[OPT_INPUTS];
    if (!script->has_end) {
        remark(path,
               "the recording was cut off, so it plays as far as it got and has no hash to check");
    } else if (script->rules < OLDEST_KEPT_RULES || script->rules > RULES_VERSION) {
        remark(path,
               "it was recorded under rules %d and these are rules %d, so it may play differently "
               "and its hash is not checked",
               script->rules, RULES_VERSION);
    } else if (is_overridden(&script->def, &launch->def)) {
        remark(path, "the %s changes the run, so the recording's hash is not checked",
               IN_BROWSER ? "link" : "command line");
    } else if (!script_is_steady(script, launch->def.method)) {
        remark(path, "only steady replays exactly; this recording uses another method, so its "
                     "inputs are replayed and its hash is not checked");
    } else {
        launch->hash_applies = true;
    }
}

static Status choose_frames(Launch *launch, Problem *problem) {
    const Options *options = launch->options;
    const char *path = options->given[OPT_FRAMES];
    ef_clock_def rule = launch->def.tuning.clock;
    launch->frames = (Frames){.fps = options->fps > 0 ? options->fps : 60};
    if (frames_mean_play_ns(&launch->frames, rule) == 0) {
        problem_write(problem,
                      "at --fps %g every frame is longer than stall_limit (%g s), so no time would "
                      "pass; raise one of them",
                      launch->frames.fps, rule.stall_limit);
        return STATUS_MISUSED;
    }
    if (!path) {
        return STATUS_OK;
    }
    launch->capture.process = options->given[OPT_PROCESS];
    if (!read_file(path, capture_parse, &launch->capture, problem)) {
        return STATUS_FAILED;
    }
    launch->frames =
        (Frames){.list_ns = launch->capture.frames_ns, .list_count = launch->capture.count};
    if (frames_mean_play_ns(&launch->frames, rule) < 1000) {
        problem_write(problem,
                      "no time would pass: its frames are zero, under a microsecond, or over the "
                      "stall limit of %s ms; "
                      "give frame times in ms",
                      number_plain(rule.stall_limit * 1000).text);
        if (*launch->capture.warning.text) {
            problem_append(problem, ". %s", trim(launch->capture.warning.text));
        }
        problem_locate(problem, path, 0);
        return STATUS_FAILED;
    }
    if (*launch->capture.column) {
        remark(path, "%s", capture_describe(&launch->capture).text);
    }
    if (*launch->capture.warning.text) {
        remark(path, "warning: %s", trim(launch->capture.warning.text));
    }
    return STATUS_OK;
}

/* A file that is dropped on the program's icon arrives as its only argument. */
static void take_lone_file_by_its_content(Launch *launch, Options *options) {
    bool alone = options->level && !options->command_named;
    for (int option = 0; option < OPT_COUNT; option++) {
        alone = alone && !options->given[option];
    }
    Content content = alone ? content_of(options->level) : CONTENT_LEVEL;
    launch->watched = content == CONTENT_RECORDING;
    if (content == CONTENT_TUNING && file_exists(options->level)) {
        options->tuning.name = options->given[OPT_TUNING] = options->level;
        options->level = NULL;
    } else if (content == CONTENT_CAPTURE && is_capture(options->level)) {
        options->command = COMMAND_LAB;
        options->given[OPT_FRAMES] = options->level;
        options->level = NULL;
    }
}

Status launch_make(Launch *launch, Options *options, Problem *problem) {
    const char *const *given = options->given;
    launch->options = options;
    rooms_start(&launch->rooms);
    take_lone_file_by_its_content(launch, options);
    /* With --inputs as well, a recording stays the level, and is refused as one. */
    if (options->level && !given[OPT_INPUTS] && options->command != COMMAND_EDIT &&
        is_recording(options->level)) {
        options->given[OPT_INPUTS] = options->level;
        options->level = NULL;
    }
    if (given[OPT_INPUTS] ? !read_file(given[OPT_INPUTS], script_parse, &launch->script, problem)
                          : !has_window(options->command) &&
                                !script_add(&launch->script,
                                            (ef_event){.action = EF_JUMP, .down = true}, problem)) {
        return STATUS_FAILED;
    }
    RunDef *def = &launch->def;
    *def = launch->script.is_recording ? launch->script.def : run_def_default(NULL);
    def->method = given[OPT_METHOD] ? options->method : def->method;
    def->seed = given[OPT_SEED] ? options->seed : def->seed;
    def->time_scale = given[OPT_TIME_SCALE] ? options->time_scale : def->time_scale;
    Status status = choose_tuning(launch, problem);
    if (status == STATUS_OK) {
        status = check_script_changes(launch, problem) && choose_level(launch, problem)
                     ? choose_frames(launch, problem)
                     : STATUS_FAILED;
    }
    status = status == STATUS_OK ? outputs_check(launch, problem) : status;
    if (status == STATUS_OK) {
        choose_end(launch);
        if (launch->script.log.count == 0 && given[OPT_INPUTS] && !launch->script.is_recording) {
            remark(given[OPT_INPUTS], "warning: there are no events in it");
        }
        if (launch->script.is_recording && options->command != COMMAND_COMPARE) {
            judge_recording(launch);
        }
    }
    return status;
}

void launch_free(Launch *launch) {
    capture_free(&launch->capture);
    script_free(&launch->script);
    script_free(&launch->friend);
    rooms_free(&launch->rooms);
}

void launch_keep_jumps(Launch *launch, Run *run) {
    run->jumps.first = launch->jumps;
    run->jumps.capacity = MAX_REPORTED_JUMPS;
}

bool launch_check_replay(const Launch *launch, const Run *run, Problem *problem) {
    const Script *script = &launch->script;
    bool whole = run->clock.play_ns == script->def.end_ns ||
                 (run_is_finished(run) && run->attempt.end_ns <= script->def.end_ns);
    if (!launch->hash_applies || !run->over || !whole || run_hash(run) == script->hash) {
        return true;
    }
    if (script_was_mended(script)) {
        remark(launch->options->given[OPT_INPUTS], "this run " MENDED_SINCE);
        return true;
    }
    return FAIL_AT(
        problem, launch->options->given[OPT_INPUTS], 0,
        "the replay ended on hash %016" PRIx64 " but the recording on %016" PRIx64
        "; the file was edited or the physics changed, so record it again if that was meant",
        run_hash(run), script->hash);
}
