/* From the command line to the exit status. */
#include "check/check.h"

#include "check/report/report.h"
#include "check/runs/examine.h"
#include "check/runs/keys.h"
#include "check/runs/program.h"
#include "formats/text.h"
#include "platform/file.h"
#include "platform/system.h"

#include <stdlib.h>

typedef struct Check {
    const CheckRequest *request;
    Wishes wishes;
    Program program;
    Studio studio;
    Verdict verdict;
} Check;

/* Copies the next item of a list with commas. False after the last. */
static bool next_item(const char **list, char item[64]) {
    size_t length = *list ? strcspn(*list, ",") : 0;
    bool has_more = *list != NULL;
    if (has_more) {
        copy_label(item, length < 64 ? length + 1 : 64, *list);
        *list = (*list)[length] ? *list + length + 1 : NULL;
    }
    return has_more;
}

static bool read_rates(const char *list, Wishes *wishes, Problem *problem) {
    for (char item[64]; next_item(&list, item);) {
        double fps = 0;
        if (!number_read(trim(item), "each of --rates", 2, 1000, &fps, problem)) {
            return false;
        }
        if (wishes->rate_count == MAX_RATES) {
            return FAIL(problem, "--rates takes at most %d rates", MAX_RATES);
        }
        int place = wishes->rate_count++;
        for (; place > 0 && wishes->rates[place - 1] >= fps; place--) {
            if (wishes->rates[place - 1] == fps) {
                return FAIL(problem, "--rates has %g twice; give each rate once", fps);
            }
            wishes->rates[place] = wishes->rates[place - 1];
        }
        wishes->rates[place] = fps;
    }
    return wishes->rate_count >= 2 ||
           FAIL(problem, "--rates needs two or more to compare, as in " USUAL_RATES);
}

static bool read_keys(const char *list, Wishes *wishes, Problem *problem) {
    for (char item[64]; next_item(&list, item);) {
        if (wishes->key_count == MAX_TRIED_KEYS) {
            return FAIL(problem, "--keys takes at most %d keys", MAX_TRIED_KEYS);
        }
        if (!key_read(item, &wishes->keys[wishes->key_count++], problem)) {
            return problem_locate(problem, "--keys", 0);
        }
    }
    return true;
}

static bool starts_as_png(const char *path) {
    char start[5] = "";
    FILE *file = fopen(path, "rb");
    bool is_png = file && fgets(start, sizeof start, file) && strcmp(start, "\x89PNG") == 0;
    if (file) {
        fclose(file);
    }
    return is_png;
}

/* Only an earlier file of the same sort is replaced, so a slip cannot cost the game or its source.
 */
static bool may_write(Check *check, const char *path, const char *option, Problem *problem) {
    const CheckRequest *request = check->request;
    FileStatus status = system_status(path);
    if (status.kind != FILE_REGULAR || status.size == 0) {
        return true;
    }
    for (char *const *word = request->command; *word; word++) {
        if (file_is_same(path, *word)) {
            return FAIL(
                problem,
                "%s would overwrite %.200s, which the game's command names; give it another name",
                option, path);
        }
    }
    KeyMoves keys;
    return (request->record ? keys_read(&check->studio.pool, path, &keys, problem)
                            : starts_as_png(path)) ||
           FAIL(problem, "%s would overwrite %.200s, which is not %s; give it another name", option,
                path, request->record ? "a file of keys" : "a PNG");
}

static bool read_request(Check *check, Problem *problem) {
    const CheckRequest *request = check->request;
    check->wishes.rates_given = request->rates != NULL;
    if (request->keys && request->inputs) {
        return FAIL(problem, "--keys and --inputs both say what to press; give one");
    }
    return (!request->record || may_write(check, request->record, "--record", problem)) &&
           (!request->plot || may_write(check, request->plot, "--plot", problem)) &&
           read_rates(request->rates ? request->rates : USUAL_RATES, &check->wishes, problem) &&
           read_keys(request->keys, &check->wishes, problem) &&
           number_read(request->timeout ? request->timeout : USUAL_TIMEOUT, "--timeout", 0.1, 3600,
                       &check->program.patience, problem) &&
           (!request->duration || number_read(request->duration, "--duration", 0.1, LONGEST_RUN_S,
                                              &check->wishes.duration, problem));
}

static bool record(Studio *studio, const char *path, Problem *problem) {
    Take *take = studio_take(studio, &(Routine){0}, 0);
    take->orders.recording = true;
    fputs("Play with the keyboard, holding each key for a second or so, then close the window.\n",
          stderr);
    if (!studio_play(studio, &take, 1, NULL, problem)) {
        return false;
    }
    /* A key that is still down is most likely the one that quit the game. */
    KeyMoves keys = take->film.keys;
    while (keys.count > 0 && (keys.edges[keys.count - 1].down ||
                              strcmp(key_name(keys.edges[keys.count - 1].key), "Escape") == 0)) {
        keys.count--;
    }
    if (take->film.clues[CLUE_CLICKED]) {
        fputs("Only keys are recorded, so what the mouse or a gamepad did will be missing.\n",
              stderr);
    }
    if (keys.count == 0) {
        return FAIL(problem, "no key was pressed in the game's window, so nothing was written.");
    }
    if (!keys_save(path, keys, problem)) {
        return false;
    }
    fprintf(stderr, "Wrote %d key moves. Now check the game with --inputs %s\n", keys.count, path);
    return true;
}

/* If the game fails now, the plot does without its frame. */
static Snapshot *take_snapshot(Studio *studio, const Graph *graph) {
    Snapshot *snapshot = POOL_NEW(&studio->pool, Snapshot, 1);
    if (graph) {
        Routine routine = graph->routine;
        routine.duration = graph->time;
        Take *take = studio_take(studio, &routine, studio->base_fps);
        take->orders.snapshot = true;
        take->snapshot = snapshot;
        studio_play(studio, &take, 1, "Taking a picture", &(Problem){""});
    }
    return snapshot;
}

static CheckStatus judge(Check *check, Problem *problem) {
    const CheckRequest *request = check->request;
    const Verdict *verdict = &check->verdict;
    bool told = (!request->plot || file_check_writable(request->plot, problem)) &&
                (!request->inputs ||
                 keys_read(&check->studio.pool, request->inputs, &check->wishes.inputs, problem)) &&
                program_open(&check->program, problem) &&
                examine(&check->studio, &check->wishes, &check->verdict, problem);
    Problem reason = *problem;
    const Snapshot *snapshot =
        told && request->plot ? take_snapshot(&check->studio, plotted_graph(verdict)) : NULL;
    program_close(&check->program);
    Account account = {!told || verdict->cut_short ? reason.text : NULL, check->program.last_words,
                       check->studio.takes, check->studio.game_seconds};
    if (request->json) {
        report_as_json(stdout, verdict, &account);
    } else if (told || verdict->key_count > 0) {
        report_for_people(stdout, verdict, &account);
    }
    if (!told) {
        problem_write(problem, "can't tell: %s%s%s%s", reason.text,
                      request->plot ? " No plot was drawn." : "",
                      *account.game_said ? " The last that it printed was: " : "",
                      account.game_said);
    }
    bool depends =
        told && verdict_count(verdict, 0, request->strict ? KIND_COUNT : FIRST_WARNING) > 0;
    bool whole = told && (!snapshot || report_as_plot(request->plot, verdict, snapshot, problem));
    if (depends && !whole) {
        console_report_failure(problem->text);
    }
    if (depends) {
        return CHECK_DEPENDS;
    }
    return whole ? CHECK_SAME : CHECK_CANNOT_TELL;
}

CheckStatus check_game(const CheckRequest *request, Problem *problem) {
    static Check check; /* too large for some stacks */
    check = (Check){.request = request, .program = {.command = request->command}};
    check.studio = (Studio){program_play, &check.program,
                            .focus = {request->follow, request->ignored, request->ignored_count}};
    CheckStatus status = CHECK_MISUSED;
    *problem = (Problem){""};
    bool understood = read_request(&check, problem);
    if (understood && request->record) {
        bool written = file_check_writable(request->record, problem) &&
                       program_open(&check.program, problem) &&
                       record(&check.studio, request->record, problem);
        program_close(&check.program);
        status = written ? CHECK_SAME : CHECK_CANNOT_TELL;
    } else if (understood) {
        status = judge(&check, problem);
    }
    studio_release(&check.studio, NULL);
    pool_empty(&check.studio.pool);
    pool_empty(&check.verdict.pool);
    return status;
}
