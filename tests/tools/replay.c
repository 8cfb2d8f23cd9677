/* Prints the hash of each run, with no SDL, so that it can be built for any machine.
 *
 *     evenfall_replay LEVEL INPUTS [LEVEL INPUTS]... */
#include "formats/level_file.h"
#include "formats/script.h"
#include "run/frames.h"

#include <inttypes.h>

static size_t read_as_it_is(void *user, FILE *file, char *text, size_t room) {
    (void)user;
    return fread(text, 1, room, file);
}

/* The hash keeps only take-offs, landings and deaths, so every frame's goes into a second one. */
static void print_run(const char *name, const RunDef *def) {
    static Run run;
    uint64_t every_frame = 0;
    run_start(&run, def);
    run_frame(&run, 0);
    for (Frames frames = {.fps = 59.94}; !run.over;) {
        run_frame(&run, frames_next(&frames));
        every_frame = world_hash(&run.sim.world, every_frame);
    }
    printf("%s %s %016" PRIx64 " %016" PRIx64 " %s\n", name, methods[def->method].name,
           run_hash(&run), every_frame, run.sim.world.finished ? "finished" : "unfinished");
}

static bool read_file(const char *path, ParseFunction parse, void *result, Problem *problem) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return FAIL(problem, "cannot open %s", path);
    }
    bool read = read_decoded(path, (Source){file, read_as_it_is, NULL}, parse, result, problem);
    fclose(file);
    return read;
}

int main(int argc, char **argv) {
    Problem problem = {"usage: evenfall_replay LEVEL INPUTS [LEVEL INPUTS]..."};
    bool read = argc > 1 && argc % 2 == 1;
    for (int i = 1; i < argc && read; i += 2) {
        Level *level = NULL;
        Script script = {0};
        read = read_file(argv[i], level_parse, (void *)&level, &problem) &&
               read_file(argv[i + 1], script_parse, &script, &problem);
        RunDef def = run_def_default(level);

        def.log = &script.log;
        def.end_ns = 60 * EF_SECOND_NS;
        def.end_at_exit = true;
        for (def.method = 0; def.method < METHOD_COUNT && read; def.method++) {
            print_run(argv[i + 1], &def);
        }
        script_free(&script);
        level_free(level);
    }
    if (!read) {
        fprintf(stderr, "%s\n", problem.text);
    }
    return !read;
}
