/* Finds a fair run through a level and prints it as a script, or says how fair a given one is. */
#include "formats/level_file.h"
#include "formats/script.h"
#include "platform/file.h"
#include "timing.h"

#include <stdlib.h>
#include <string.h>

#define USAGE                                                                                      \
    "usage: evenfall_fairness LEVEL [OPTIONS]\n"                                                   \
    "  --crystal         carry the crystal out\n"                                                  \
    "  --any             take any run, however exactly its jumps must be timed\n"                  \
    "  --no-fields       take the lag fields away\n"                                               \
    "  --no-slow         take bullet time away\n"                                                  \
    "  --checkpoint N    start at the Nth checkpoint\n"                                            \
    "  --measure INPUTS  print each jump that is the tightest yet, then its window in ms\n"        \
    "Exit status: 0; 1 if it ran out of places; 2 for a mistake; 3 if the search gave up."

enum { EXIT_WINDOW_MS = 100, CRYSTAL_WINDOW_MS = 50 };

typedef struct Task {
    bool crystal, any, no_fields, no_slow;
    int checkpoint;
    const char *inputs;
} Task;

static void print_script(const Tape *tape) {
    Move was = {0};
    for (int stride = 0; stride < tape->count; was = tape->moves[stride++]) {
        Move is = tape->moves[stride];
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
    printf("%d wait\n", tape->count * STRIDE_MS);
}

static Place place_after(const Place *start, const Tape *tape) {
    Place place = *start;
    for (int stride = 0; stride < tape->count; stride++) {
        play(&place, tape->moves[stride], STRIDE_MS);
    }
    return place;
}

/* Whenever a jump is too tight, forbids pressing it from there, backs up a little and goes on. */
static Finding solve(const Place *start, const Task *task, Goal *goal, Tape *tape) {
    static JumpWindow windows[MAX_STRIDES];
    int least_ms = task->crystal ? CRYSTAL_WINDOW_MS : EXIT_WINDOW_MS;
    if (task->any) {
        return seek(start, goal, EFFORT_EVERYWHERE, tape);
    }
    while (goal->ban_count < MAX_BANS) {
        int kept = tape->count;
        Place from = place_after(start, tape);
        Finding finding = seek(&from, goal, EFFORT_QUICKEST, tape);
        if (finding != FOUND && kept > 0) {
            tape->count = 0;
            continue;
        }
        int count =
            finding != FOUND ? 0 : measure_windows(start, tape, goal, least_ms, true, windows);
        if (count == 0 || windows[count - 1].width_ms >= least_ms) {
            return finding;
        }
        goal->bans[goal->ban_count++] = windows[count - 1].feet;
        tape->count = windows[count - 1].stride > 15 ? windows[count - 1].stride - 15 : 0;
    }
    return GAVE_UP;
}

static bool read_tape(const char *file, Tape *tape, Problem *problem) {
    Script script = {0};
    bool read = read_file(file, script_parse, &script, problem);
    ef_input input = ef_input_make();
    for (size_t i = 0; read && i < script.log.count; i++) {
        ef_event event = script.log.events[i];
        int64_t stride = event.time_ns / MILLISECONDS(STRIDE_MS);
        read = (event.time_ns % MILLISECONDS(STRIDE_MS) == 0 && stride < MAX_STRIDES) ||
               FAIL(problem, "%s: its times must be whole tenths of a second, under two minutes",
                    file);
        while (read && tape->count < stride) {
            ef_controls controls = ef_input_take(&input);
            tape->moves[tape->count++] =
                (Move){(signed char)controls.run, controls.jump_held, controls.slow};
        }
        ef_input_apply(&input, event);
    }
    script_free(&script);
    return read;
}

static int measure(const Place *start, const Goal *goal, const char *inputs) {
    static Tape tape;
    static JumpWindow windows[MAX_STRIDES];
    Problem problem = {"that run does not reach the exit, or lacks the crystal"};
    bool read = read_tape(inputs, &tape, &problem);
    World end = place_after(start, &tape).world;
    if (!read || !has_finished(goal, &end)) {
        fprintf(stderr, "%s\n", problem.text);
        return 2;
    }
    int count = measure_windows(start, &tape, goal, WIDEST_WINDOW_MS, false, windows);
    int narrowest_ms = WIDEST_WINDOW_MS;
    for (const JumpWindow *window = windows; window < windows + count; window++) {
        if (window->width_ms < narrowest_ms) {
            narrowest_ms = window->width_ms;
            printf("jump at %d ms, column %d: %d\n", window->stride * STRIDE_MS,
                   cell_at(window->feet.x), narrowest_ms);
        }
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
        } else {
            return false;
        }
    }
    return argc > 1;
}

static Guide *guide_to(const Level *level, const Tuning *tuning, Tile target) {
    Guide *guide = needed(guide_start(level, &tuning->player, target));
    GuideState state = GUIDE_WORKING;
    while (state == GUIDE_WORKING) {
        state = guide_work(guide);
    }
    return needed(state == GUIDE_READY ? guide : NULL);
}

static int print_solution(const Place *start, const Task *task, Goal *goal) {
    static Tape tape;
    Finding finding = solve(start, task, goal, &tape);
    if (finding == FOUND) {
        print_script(&tape);
        return 0;
    }
    fputs(finding == NO_WAY ? "it tried every place, and found no such run\n"
                            : "the search gave up\n",
          stderr);
    return finding == NO_WAY ? 1 : 3;
}

static int work_on(Level *level, const Task *task) {
    if (task->checkpoint < 0 || task->checkpoint > level->checkpoint_count) {
        fprintf(stderr, "this level has %d checkpoints\n", level->checkpoint_count);
        return 2;
    }
    if (task->crystal && level->crystal_count != 1) {
        fputs("--crystal is for a level with one crystal\n", stderr);
        return 2;
    }
    level->field_count = task->no_fields ? 0 : level->field_count;
    level->start = task->checkpoint ? level->checkpoints[task->checkpoint - 1] : level->start;
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    Place start = {.world = world_make(level, &tuning.player, 1)};
    Guide *to_exit = guide_to(level, &tuning, TILE_EXIT);
    Guide *to_crystal = task->crystal ? guide_to(level, &tuning, TILE_CRYSTAL) : NULL;
    Goal goal = {to_exit, to_crystal, .may_slow = !task->no_slow};
    int status =
        task->inputs ? measure(&start, &goal, task->inputs) : print_solution(&start, task, &goal);
    guide_free(to_exit);
    guide_free(to_crystal);
    return status;
}

int main(int argc, char **argv) {
    Task task = {0};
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
