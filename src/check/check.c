/* From the command line to the exit status. */
#include "check/check.h"

#include "check/page/page.h"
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
    WebPage page;
    bool is_page;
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

static bool starts_with(const char *path, const char *mark) {
    char start[64] = "";
    FILE *file = fopen(path, "rb");
    bool does = file && fgets(start, sizeof start, file) && strstr(start, mark) == start;
    if (file) {
        fclose(file);
    }
    return does;
}

/* Only an earlier file of the same sort is replaced, so a slip cannot cost the game or its source.
 */
static bool may_write(Check *check, const char *path, const char *option, const char *mark,
                      const char *sort, Problem *problem) {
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
    return (mark ? starts_with(path, mark)
                 : keys_read(&check->studio.pool, path, &keys, problem)) ||
           FAIL(problem, "%s would overwrite %.200s, which is not %s; give it another name", option,
                path, sort);
}

static bool read_request(Check *check, Problem *problem) {
    const CheckRequest *request = check->request;
    check->wishes.rates_given = request->rates != NULL;
    if (request->keys && request->inputs) {
        return FAIL(problem, "--keys and --inputs both say what to press; give one");
    }
    char *const *command = request->command;
    if (check->is_page && command[1] &&
        (command[2] || *command[1] == '-' || system_status(*command).kind != FILE_FOLDER)) {
        return FAIL(problem, "a page takes no arguments, but for its path after a folder; put "
                             "check's options before the --");
    }
    if (request->online && !check->is_page) {
        return FAIL(
            problem,
            "--online is for a page, and a program's network is never shielded; leave it out");
    }
    if (request->plot && request->report && file_is_same(request->plot, request->report)) {
        return FAIL(problem, "--plot and --report name one file; give each its own");
    }
    return (!request->record ||
            may_write(check, request->record, "--record", NULL, "a file of keys", problem)) &&
           (!request->plot ||
            may_write(check, request->plot, "--plot", "\x89PNG", "a PNG", problem)) &&
           (!request->report || may_write(check, request->report, "--report", REPORT_MARK,
                                          "a report of check's", problem)) &&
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

static bool open_game(Check *check, Problem *problem) {
    const CheckRequest *request = check->request;
    check->page.patience = check->program.patience;
    check->page.site.online = request->online;
    return check->is_page ? page_open(&check->page, request->command, request->record, problem)
                          : program_open(&check->program, problem);
}

static void close_game(Check *check) {
    if (check->is_page) {
        page_close(&check->page);
    } else {
        program_close(&check->program);
    }
}

static Take *take_pictures(Studio *studio, const Graph *graph, double fps, double from,
                           double until) {
    Routine routine = graph->routine;
    routine.duration = until;
    Take *take = studio_take(studio, &routine, fps);
    take->orders.snapshot = true;
    take->orders.snapshot_from_ns = nearest(from * 1e9);
    take->orders.snapshot_gap_ns = nearest(1e9 / CLIP_FPS);
    return take;
}

/* For the plot, and for the report's two clips. If the game fails now, they do without. */
static void take_all_pictures(Check *check, Account *account) {
    const Verdict *verdict = &check->verdict;
    const Graph *graph = plotted_graph(verdict);
    Studio *studio = &check->studio;
    Take *takes[1 + COUNT(account->clips)] = {0};
    if (graph && check->request->plot) {
        takes[0] = take_pictures(studio, graph, studio->base_fps, graph->time, graph->time);
    }
    for (int i = 0; graph && check->request->report && i < COUNT(account->clips); i++) {
        double from = fmax(graph->routine.lead_in, graph->time - CLIP_SECONDS / 2);
        takes[1 + i] =
            take_pictures(studio, graph, clip_fps(verdict, i), from, from + CLIP_SECONDS);
    }
    studio_play(studio, takes, COUNT(takes), "Taking pictures", &(Problem){""});
    const Film *still = takes[0] ? &takes[0]->film : NULL;
    account->snapshot =
        still && still->snapshot_count > 0 ? &still->snapshots[still->snapshot_count - 1] : NULL;
    for (int i = 0; i < COUNT(account->clips); i++) {
        account->clips[i] = studio_cast(studio, takes[1 + i], NULL);
    }
}

/* A script, if there is one, since a page can mostly do without the rest. */
static const char *most_needed(const Addresses *addresses) {
    for (int i = 0; i < addresses->count; i++) {
        const char *ending = file_extension(addresses->list[i].text);
        if (strcmp(ending, ".js") == 0 || strcmp(ending, ".mjs") == 0) {
            return addresses->list[i].text;
        }
    }
    return addresses->list->text;
}

/* An error, or what a page asked for and did not get, is the likeliest reason for its failing. */
static void blame_page(const WebPage *page, Problem *reason) {
    const Site *site = &page->site;
    if (*page->error.text && !strstr(reason->text, "threw an error")) {
        problem_append(reason, " The page threw an error (%.200s).", page->error.text);
    }
    if (site->refused.count > 0) {
        problem_append(reason, " It was refused %s. If it needs that, give --online.",
                       most_needed(&site->refused));
    }
    if (site->missing.count > 0) {
        problem_append(reason,
                       " Its folder has no %s. If that is further up, name the top folder and then "
                       "the page's path in it.",
                       most_needed(&site->missing));
    }
}

static CheckStatus judge(Check *check, Problem *problem) {
    const CheckRequest *request = check->request;
    const Verdict *verdict = &check->verdict;
    bool told = (!request->plot || file_check_writable(request->plot, problem)) &&
                (!request->report || file_check_writable(request->report, problem)) &&
                (!request->inputs ||
                 keys_read(&check->studio.pool, request->inputs, &check->wishes.inputs, problem)) &&
                open_game(check, problem) &&
                examine(&check->studio, &check->wishes, &check->verdict, problem);
    Problem reason = *problem;
    if (!told && processes_wait(0)) { /* it was not interrupted */
        blame_page(&check->page, &reason);
    }
    const Addresses *refused = &check->page.site.refused;
    Account account = {!told || verdict->cut_short ? reason.text : NULL, check->program.last_words,
                       check->studio.takes, check->studio.game_seconds, .request = request};
    if (told) {
        take_all_pictures(check, &account);
    }
    close_game(check);
    account.refused = refused->list;
    account.refused_count = refused->count;
    account.refused_more = refused->has_more;
    if (request->json) {
        report_as_json(stdout, verdict, &account);
    } else if (told || verdict->key_count > 0) {
        report_for_people(stdout, verdict, &account);
    }
    if (!told) {
        problem_write(problem, "can't tell: %s%s%s%s%s", reason.text,
                      request->report ? " No report was written." : "",
                      request->plot ? " No plot was drawn." : "",
                      *account.game_said ? " The last that it printed was: " : "",
                      account.game_said);
    }
    bool depends =
        told && verdict_count(verdict, 0, request->strict ? KIND_COUNT : FIRST_WARNING) > 0;
    bool whole =
        told &&
        (!request->plot || report_as_plot(request->plot, verdict, account.snapshot, problem)) &&
        (!request->report || report_as_page(request->report, verdict, &account, problem));
    if (whole && request->plot) {
        fprintf(stderr, "Wrote the plot to %s\n", request->plot);
    }
    if (whole && request->report) {
        fprintf(stderr, "Wrote the report to %s\n", request->report);
    }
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
    check.is_page = is_page(request->command);
    check.studio = (Studio){check.is_page ? page_play : program_play,
                            check.is_page ? (void *)&check.page : &check.program,
                            .focus = {request->follow, request->ignored, request->ignored_count}};
    CheckStatus status = CHECK_MISUSED;
    *problem = (Problem){""};
    bool understood = read_request(&check, problem);
    if (understood && request->record) {
        bool written = file_check_writable(request->record, problem) &&
                       open_game(&check, problem) &&
                       record(&check.studio, request->record, problem);
        close_game(&check);
        status = written ? CHECK_SAME : CHECK_CANNOT_TELL;
    } else if (understood) {
        status = judge(&check, problem);
    }
    studio_release(&check.studio, NULL);
    pool_empty(&check.studio.pool);
    pool_empty(&check.verdict.pool);
    return status;
}
