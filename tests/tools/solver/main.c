/* Finds a fair run through a level and prints it as a script, or says how fair a given one is. */
#include "distances.h"
#include "fairness.h"
#include "formats/level_file.h"
#include "formats/script.h"
#include "platform/file.h"
#include "rhythm.h"

#include <stdlib.h>
#include <string.h>

#define USAGE                                                                                      \
    "usage: evenfall_solve LEVEL [OPTIONS]\n"                                                      \
    "  --crystal         carry every crystal out\n"                                                \
    "  --any             take any run, however exactly its jumps must be timed\n"                  \
    "  --no-fields       take the lag fields away\n"                                               \
    "  --no-slow         take bullet time away\n"                                                  \
    "  --checkpoint N    start at the Nth checkpoint\n"                                            \
    "  --seconds N       in a room that never repeats itself, look this far (default 45)\n"        \
    "  --measure INPUTS  print each jump's window in ms, and then the narrowest\n"                 \
    "Exit status: 0; 1 if there is no run; 2 for a mistake; 3 if the search gave up."

enum { EXIT_WINDOW_MS = 100, CRYSTAL_WINDOW_MS = 50 };

typedef struct Task {
    bool crystal, any, no_fields, no_slow;
    int checkpoint, seconds;
    const char *inputs;
} Task;

static void print_script(const Path *path) {
    Move was = {0};
    for (int stride = 0; stride < path->count; was = path->moves[stride++]) {
        Move is = path->moves[stride];
        int ms = stride * STRIDE_MS;
        if (was.slow != is.slow) {
            printf("%d slow %s\n", ms, is.slow ? "down" : "up");
        }
        if (was.run != is.run && was.run != 0) {
            printf("%d %s up\n", ms, was.run < 0 ? "left" : "right");
        }
        if (was.run != is.run && is.run != 0) {
            printf("%d %s down\n", ms, is.run < 0 ? "left" : "right");
        }
        if (was.jump != is.jump) {
            printf("%d jump %s\n", ms, is.jump ? "down" : "up");
        }
    }
    printf("%d wait\n", path->count * STRIDE_MS);
}

static Place place_after(const Place *start, const Path *path) {
    Place place = *start;
    for (int stride = 0; stride < path->count; stride++) {
        place_play(&place, path->moves[stride], STRIDE_MS);
    }
    return place;
}

/* Looks for the quickest way first, and settles for less where that is taking too long. */
static Finding search_patiently(const Place *from, Goal *goal, Path *path) {
    static const struct {
        double greed;
        long most_places;
    } rounds[] = {{1.4, 100000}, {4, 4000000}};
    Finding finding = GAVE_UP;
    for (int i = 0; i < COUNT(rounds) && finding == GAVE_UP; i++) {
        goal->greed = rounds[i].greed;
        goal->most_places = rounds[i].most_places;
        finding = search(from, goal, path);
    }
    return finding;
}

/* Whenever a jump is too tight, forbids pressing it from there, backs up a little and goes on. */
static Finding solve(const Place *start, const Task *task, Path *path) {
    static Goal goal;
    static JumpWindow windows[MAX_STRIDES];
    int least_ms = task->crystal ? CRYSTAL_WINDOW_MS : EXIT_WINDOW_MS;
    goal.crystals = task->crystal ? start->world.level->crystal_count : 0;
    goal.latest_ns = task->seconds * EF_SECOND_NS;
    goal.may_slow = !task->no_slow;
    while (goal.ban_count < MAX_BANS) {
        int kept = path->count;
        Place from = place_after(start, path);
        Finding finding = search_patiently(&from, &goal, path);
        if (finding != FOUND && kept > 0) {
            path->count = 0;
            continue;
        }
        int count = finding != FOUND || task->any
                        ? 0
                        : measure_windows(start, path, goal.crystals, least_ms, true, windows);
        if (count == 0 || windows[count - 1].width_ms >= least_ms) {
            return finding;
        }
        goal.bans[goal.ban_count++] = windows[count - 1].feet;
        path->count = windows[count - 1].stride > 15 ? windows[count - 1].stride - 15 : 0;
    }
    return GAVE_UP;
}

static bool read_path(const char *file, Path *path, Problem *problem) {
    Script script = {0};
    bool read = read_file(file, script_parse, &script, problem);
    ef_input input = ef_input_make();
    for (size_t i = 0; read && i < script.log.count; i++) {
        ef_event event = script.log.events[i];
        int64_t stride = event.time_ns / MILLISECONDS(STRIDE_MS);
        read = (event.time_ns % MILLISECONDS(STRIDE_MS) == 0 && stride < MAX_STRIDES) ||
               FAIL(problem, "%s: its times must be whole tenths of a second, under two minutes",
                    file);
        while (read && path->count < stride) {
            ef_controls controls = ef_input_take(&input);
            path->moves[path->count++] =
                (Move){(signed char)controls.run, controls.jump_held, controls.slow};
        }
        ef_input_apply(&input, event);
    }
    script_free(&script);
    return read;
}

static int measure(const Place *start, const char *inputs) {
    static Path path;
    static JumpWindow windows[MAX_STRIDES];
    Problem problem = {"that run does not reach the exit"};
    bool read = read_path(inputs, &path, &problem);
    World end = place_after(start, &path).world;
    if (!read || !end.finished) {
        fprintf(stderr, "%s\n", problem.text);
        return 2;
    }
    int count =
        measure_windows(start, &path, world_crystal_count(&end), WIDEST_WINDOW_MS, false, windows);
    int narrowest_ms = WIDEST_WINDOW_MS;
    for (const JumpWindow *window = windows; window < windows + count; window++) {
        printf("jump at %d ms, column %d: %d\n", window->stride * STRIDE_MS,
               cell_at(window->feet.x), window->width_ms);
        narrowest_ms = window->width_ms < narrowest_ms ? window->width_ms : narrowest_ms;
    }
    printf("%d\n", narrowest_ms);
    return 0;
}

static bool read_task(Task *task, int argc, char **argv) {
    const struct {
        const char *name;
        bool *flag;
    } flags[] = {{"--crystal", &task->crystal},
                 {"--any", &task->any},
                 {"--no-fields", &task->no_fields},
                 {"--no-slow", &task->no_slow}};
    for (int i = 2; i < argc; i++) {
        int flag = name_index(argv[i], NAMES_IN(flags));
        if (flag >= 0) {
            *flags[flag].flag = true;
        } else if (strcmp(argv[i], "--measure") == 0 && i + 1 < argc) {
            task->inputs = argv[++i];
        } else if (strcmp(argv[i], "--checkpoint") == 0 && i + 1 < argc) {
            task->checkpoint = (int)strtol(argv[++i], NULL, 10);
        } else if (strcmp(argv[i], "--seconds") == 0 && i + 1 < argc) {
            task->seconds = (int)strtol(argv[++i], NULL, 10);
        } else {
            return false;
        }
    }
    return argc > 1;
}

static int work_on(Level *level, const Task *task) {
    static Path path;
    if (task->checkpoint < 0 || task->checkpoint > level->checkpoint_count) {
        fprintf(stderr, "this level has %d checkpoints\n", level->checkpoint_count);
        return 2;
    }
    level->field_count = task->no_fields ? 0 : level->field_count;
    level->start = task->checkpoint ? level->checkpoints[task->checkpoint - 1] : level->start;
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    Place start = {.world = world_make(level, &tuning.player, 1)};
    distances_measure(level);
    rhythm_measure(level);
    if (task->inputs) {
        return measure(&start, task->inputs);
    }
    Finding finding = solve(&start, task, &path);
    if (finding == FOUND) {
        print_script(&path);
        return 0;
    }
    fputs(finding == NO_WAY ? "there is no such run\n" : "the search gave up\n", stderr);
    return finding == NO_WAY ? 1 : 3;
}

int main(int argc, char **argv) {
    Task task = {.seconds = 45};
    Level *level = NULL;
    Problem problem;
    if (!read_task(&task, argc, argv)) {
        fprintf(stderr, "%s\n", USAGE);
        return 2;
    }
    if (!read_file(argv[1], level_parse, (void *)&level, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 2;
    }
    int status = work_on(level, &task);
    level_free(level);
    return status;
}
