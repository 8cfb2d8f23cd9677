/* The command line of `evenfall check`. */
#include "check/check.h"

#include "check/pool.h"
#include "check/report.h"
#include "formats/number.h"
#include "formats/text.h"
#include "platform/console.h"
#include "platform/file.h"

enum { EXIT_SAME, EXIT_CANNOT_TELL, EXIT_MISUSED, EXIT_DEPENDS };
enum { INPUTS, RECORD, RATES, DURATION, FOLLOW, STRICT, JSON, PLOT, TIMEOUT, HELP, OPTION_COUNT };

#define USUAL_RATES "10,30,60,240"
#define USUAL_TIMEOUT "15"

static const struct {
    const char *name, *argument, *help;
} options[OPTION_COUNT] = {
    {"--inputs", "FILE", "the keys to press: MS KEY down|up a line, with SDL's key names"},
    {"--record", "FILE", "open the game for real, and write what you press"},
    {"--rates", "A,B,...", "2 to 8 frame rates, each 2 to 1000 (default " USUAL_RATES ")"},
    {"--duration", "S", "of each run (default: until 2 s after the last key)"},
    {"--follow", "NAME", "what to follow: a printed name, a size such as 16x24, or 16x24@X,Y"},
    {"--strict", NULL, "a warning fails too"},
    {"--json", NULL, "print the report as JSON"},
    {"--plot", "FILE.png", "draw the paths at each rate, overlaid"},
    {"--timeout", "S",
     "real time that the game may take over one frame (default " USUAL_TIMEOUT ")"},
    {"--help", NULL, "print this"},
};

typedef struct Request {
    const char *given[OPTION_COUNT];
    char **command;
    double patience;
} Request;

static void print_help(void) {
    puts("Usage: evenfall check [OPTIONS] -- COMMAND [ARGUMENT]...\n"
         "  whether your own game depends on the frame rate, and how to mend it\n\n"
         "It runs a Linux SDL2 program at several rates on a made-up clock, unseen and with a\n"
         "scratch home, and compares how its hero moves. With no --inputs it tries the usual\n"
         "keys. If the hero cannot be followed, print `evenfall: NAME X Y` once a frame.\n\n"
         "Options:");
    for (int i = 0; i < OPTION_COUNT; i++) {
        const char *argument = options[i].argument ? options[i].argument : "";
        printf("  %s %-*s%s\n", options[i].name, 19 - (int)strlen(options[i].name), argument,
               options[i].help);
    }
    puts("\nExit status: 0, the same at every rate; 3, it depends; 1, can't tell; 2, a bad command "
         "line.");
}

static bool parse_words(Request *request, char **words, Problem *problem) {
    for (; *words && **words == '-' && strcmp(*words, "--") != 0; words++) {
        char name[64];
        const char *equals = strchr(*words, '=');
        copy_label(name, sizeof name, strcmp(*words, "-h") == 0 ? "--help" : *words);
        name[strcspn(name, "=")] = '\0';
        int option = find_name(name, NAMES_IN(options), "option", problem);
        if (option < 0) {
            return false;
        }
        const char *argument = options[option].argument;
        if (argument ? !equals && (!words[1] || strncmp(words[1], "--", 2) == 0) : equals != NULL) {
            return FAIL(problem, "%s takes %s", name, argument ? argument : "no value");
        }
        request->given[option] = argument && !equals ? *++words : *words;
        request->given[option] = equals ? equals + 1 : request->given[option];
    }
    request->command = words + (*words && strcmp(*words, "--") == 0);
    return request->given[HELP] || *request->command ||
           FAIL(problem, "say which game to check, as in: evenfall check -- ./mygame");
}

static bool parse_rates(const char *text, Evidence *evidence, Problem *problem) {
    for (bool more = true; more; text += more) {
        char word[40];
        size_t length = strcspn(text, ",");
        copy_label(word, SDL_min(sizeof word, length + 1), text);
        double fps = 0;
        if (!number_read(trim(word), "each of --rates", 2, 1000, &fps, problem)) {
            return false;
        }
        if (evidence->count == MAX_RATES) {
            return FAIL(problem, "--rates takes at most %d rates", MAX_RATES);
        }
        int place = evidence->count++;
        for (; place > 0 && evidence->rates[place - 1].fps >= fps; place--) {
            if (evidence->rates[place - 1].fps == fps) {
                return FAIL(problem, "--rates has %g twice; give each rate once", fps);
            }
            evidence->rates[place] = evidence->rates[place - 1];
        }
        evidence->rates[place].fps = fps;
        text += length;
        more = *text == ',';
    }
    return evidence->count >= 2 ||
           FAIL(problem, "--rates needs two or more to compare, as in " USUAL_RATES);
}

static bool parse(Request *request, char **words, Examination *examination, Problem *problem) {
    const char **given = request->given;
    if (!parse_words(request, words, problem)) {
        return false;
    }
    for (int i = 0; given[RECORD] && i < HELP; i++) {
        if (given[i] && i != RECORD) {
            return FAIL(problem,
                        "--record only writes the keys, so it does not go with %s; check "
                        "the game afterwards, with --inputs",
                        options[i].name);
        }
    }
    if (given[PLOT] && given[INPUTS] && file_is_same(given[PLOT], given[INPUTS])) {
        return FAIL(problem, "--plot would overwrite the --inputs file; give it another name");
    }
    examination->scouting.wanted = given[FOLLOW];
    return parse_rates(given[RATES] ? given[RATES] : USUAL_RATES, &examination->evidence,
                       problem) &&
           number_read(given[TIMEOUT] ? given[TIMEOUT] : USUAL_TIMEOUT, "--timeout", 0.1, 3600,
                       &request->patience, problem) &&
           (!given[DURATION] || number_read(given[DURATION], "--duration", 0.1, LONGEST_RUN_S,
                                            &examination->scouting.duration, problem));
}

static bool record(const char *path, Problem *problem) {
    Trial *trial = trial_make((Keys){0}, 0, 0);
    trial->orders.recording = true;
    fputs("Play with the keyboard as far as a jump and a short run, then close the window.\n",
          stderr);
    if (!trials_run(&trial, 1, NULL, problem)) {
        return false;
    }
    /* A key that is still down is most likely the one that quit the game. */
    Keys keys = trial->pressed;
    while (keys.count > 0 && (keys.edges[keys.count - 1].down ||
                              keys.edges[keys.count - 1].scancode == SDL_SCANCODE_ESCAPE)) {
        keys.count--;
    }
    if (trial->clicked) {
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

static int run(const Request *request, Examination *examination, Problem *problem) {
    const char *const *given = request->given;
    const char *output = given[RECORD] ? given[RECORD] : given[PLOT];
    bool told =
        (!output || file_check_writable(output, problem)) &&
        (!given[INPUTS] || keys_read(given[INPUTS], &examination->scouting.keys, problem)) &&
        trials_open(request->command, request->patience, problem) &&
        (given[RECORD] ? record(output, problem) : examine(examination, problem));
    Tally tally = trials_close();
    if (given[JSON]) {
        report_as_json(stdout, examination, &tally, told ? NULL : problem->text);
    } else if (told && !given[RECORD]) {
        report_for_people(stdout, examination);
    }
    if (!told) {
        Problem reason = *problem;
        problem_write(problem, "%s%s%s%s", given[RECORD] ? "" : "can't tell: ", reason.text,
                      *tally.last_words ? " The last that it printed was: " : "", tally.last_words);
    }
    if (!told || (given[PLOT] && !report_as_plot(given[PLOT], examination, problem))) {
        return EXIT_CANNOT_TELL;
    }
    NoteKind failing = given[STRICT] ? NOTE_KIND_COUNT : FIRST_WARNING;
    return notes_count(&examination->notes, 0, failing) > 0 ? EXIT_DEPENDS : EXIT_SAME;
}

int check_main(int argc, char **argv) {
    (void)argc;
    Request request = {0};
    Examination *examination = pool_take(1, sizeof *examination);
    Problem problem;
    int status = EXIT_SAME;
    if (!parse(&request, argv + 2, examination, &problem)) {
        status = EXIT_MISUSED;
    } else if (request.given[HELP]) {
        print_help();
    } else {
        status = run(&request, examination, &problem);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problem_write(&problem, "cannot write the report; send it somewhere that has room");
        status = EXIT_CANNOT_TELL;
    }
    if (status == EXIT_CANNOT_TELL || status == EXIT_MISUSED) {
        console_report_failure(problem.text);
    }
    pool_empty();
    return status;
}
