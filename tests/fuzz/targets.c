#include "targets.h"

#include "formats/capture/capture.h"
#include "formats/level_file.h"
#include "formats/script.h"
#include "formats/tuning_file.h"
#include "host.h"
#include "profile/settings.h"
#include "run/frames.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static bool parses(const void *bytes, size_t size, ParseFunction parse, void *result) {
    Problem problem = {""};
    bool parsed = read_bytes("file", bytes, size, parse, result, &problem);
    REQUIRE(parsed || strncmp(problem.text, "file:", 5) == 0);
    return parsed;
}

/* What we write, we must be able to read. */
static void write_and_read(void (*write)(FILE *, const void *), const void *data,
                           ParseFunction parse, void *result) {
    MemoryFile memory;
    write(memory_file_open(&memory), data);
    memory_file_close(&memory);
    REQUIRE(parses(memory.text, memory.size, parse, result));
    free(memory.text);
}

static uint64_t play(RunDef def, double fps) {
    static ef_event moves[] = {{.action = EF_RIGHT, .down = true},
                               {.action = EF_JUMP, .down = true}};
    static Run run;
    static const Log run_and_jump = {.events = moves, .count = COUNT(moves)};
    def.log = def.log->count > 0 ? def.log : &run_and_jump;
    def.end_ns = MILLISECONDS(300);
    run_start(&run, &def);
    run_frame(&run, 0);
    for (Frames frames = {.fps = fps}; !run.over;) {
        run_frame(&run, frames_next(&frames));
        REQUIRE(isfinite(run_pose(&run).feet.x) && isfinite(run_pose(&run).feet.y));
    }
    return run_hash(&run);
}

/* A run is the same at another rate, and after a trip through a recording. */
static void check_run(RunDef def, bool steady) {
    Script copy = {0};
    Script whole = {.log = *def.log, .def = def};
    whole.def.end_ns = LONGEST_RUN_NS;
    write_and_read(recording_write, &whole, script_parse, &copy);
    copy.def.log = &copy.log;
    REQUIRE(play(def, 25) == play(copy.def, steady ? 47 : 25));
    script_free(&copy);
}

static RunDef small_room(void) {
    static const char text[] = "..=.\n@.^E\n####";
    static Level *level;
    if (!level) {
        parses(text, sizeof text - 1, level_parse, (void *)&level);
    }
    return run_def_default(level);
}

bool fuzz_level(const uint8_t *bytes, size_t size) {
    Level *level = NULL;
    bool parsed = parses(bytes, size, level_parse, (void *)&level);
    if (parsed) {
        check_run(run_def_default(level), true);
    }
    level_free(level);
    return parsed;
}

bool fuzz_script(const uint8_t *bytes, size_t size) {
    Script script = {0};
    bool parsed = parses(bytes, size, script_parse, &script);
    if (parsed) {
        RunDef def = script.is_recording ? script.def : small_room();

        def.log = &script.log;
        check_run(def, script_is_steady(&script, def.method));
    }
    script_free(&script);
    return parsed;
}

bool fuzz_tuning(const uint8_t *bytes, size_t size) {
    RunDef def = small_room();
    bool parsed = parses(bytes, size, tuning_parse, &def.tuning);
    if (parsed) {
        def.method = (int)(size % METHOD_COUNT);
        check_run(def, def.method == METHOD_STEADY);
    }
    return parsed;
}

bool fuzz_capture(const uint8_t *bytes, size_t size) {
    Capture capture = {.process = size % 8 ? NULL : "game"};
    if (!parses(bytes, size, capture_parse, &capture)) {
        return false;
    }
    REQUIRE(capture.count > 0 && capture.longest_ms >= 0 && isfinite(capture.total_ms));
    Frames frames = {.list_ns = capture.frames_ns, .list_count = capture.count};
    REQUIRE(frames_mean_play_ns(&frames, ef_clock_def_default()) >= 0);
    capture_describe(&capture);
    capture_free(&capture);
    return true;
}

/* Whatever is saved from a damaged file must be written as a good one. */
bool fuzz_save(const uint8_t *bytes, size_t size) {
    Settings settings[2] = {settings_default(), settings_default()};
    Progress progress[2] = {{.count = 0}, {.count = 0}};
    bool read = parses(bytes, size, settings_parse, &(SaveFile){.into = &settings[0]});
    write_and_read(settings_write, &settings[0], settings_parse, &(SaveFile){.into = &settings[1]});
    REQUIRE(memcmp(&settings[0].bindings, &settings[1].bindings, sizeof(Bindings)) == 0);
    read |= parses(bytes, size, progress_parse, &(SaveFile){.into = &progress[0]});
    write_and_read(progress_write, &progress[0], progress_parse, &(SaveFile){.into = &progress[1]});
    progress_free(&progress[0]);
    progress_free(&progress[1]);
    return read;
}
