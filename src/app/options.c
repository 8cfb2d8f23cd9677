#include "app/options.h"

#include "formats/text.h"
#include "profile/settings.h"

enum {
    PLAY = 1 << COMMAND_PLAY,
    LAB = 1 << COMMAND_LAB,
    SIMULATE = 1 << COMMAND_SIMULATE,
    COMPARE = 1 << COMMAND_COMPARE,
    SOLVE = 1 << COMMAND_SOLVE,
    EDIT = 1 << COMMAND_EDIT,
    CHECK = 1 << COMMAND_CHECK,
    ALL = PLAY | LAB | SIMULATE | COMPARE /* that make a run in frames */
};

const char *const command_names[COMMAND_COUNT] = {"play",  "lab",  "simulate", "compare",
                                                  "solve", "edit", "check"};

#define AS_KIND(id, ...) {__VA_ARGS__},
const OptionKind option_kinds[OPT_COUNT] = {OPTIONS(AS_KIND)};

static bool read_window(Options *options, char *text, Problem *problem) {
    char *cross = strpbrk(text, "xX");
    double width = 0;
    double height = 0;
    if (!cross) {
        return FAIL(problem, "--window must be WIDTHxHEIGHT, such as 1920x1080, not '%.60s'", text);
    }
    *cross = '\0';
    bool read = number_read(text, "--window's width", 480, 7680, &width, problem) &&
                number_read(cross + 1, "--window's height", 270, 4320, &height, problem);
    options->width = (int)width;
    options->height = (int)height;
    return read;
}

static bool read_value(Options *options, OptionId id, const char *text, Problem *problem) {
    const char *name = option_kinds[id].name;
    char copy[256];
    double value = 0;
    snprintf(copy, sizeof copy, "%s", text);
    switch (id) {
    case OPT_FPS:
        return has_window(options->command)
                   ? cap_read(text, name, &options->fps, problem)
                   : number_read(text, name, 1, 100000, &options->fps, problem);
    case OPT_METHOD:
        options->method = find_name(text, NAMES_IN(methods), "method", problem);
        return options->method >= 0;
    case OPT_PAGE:
        options->page = find_name(text, NAMES(page_names), "page", problem);
        return options->page >= 0;
    case OPT_CONTROL:
        return control_read(copy, &options->controls, problem) || problem_locate(problem, name, 0);
    case OPT_TUNING:
        options->tuning.name = text;
        return true;
    case OPT_SET: {
        int key = tuning_read_setting(copy, &value, problem);
        if (key < 0) {
            return problem_locate(problem, name, 0);
        }
        options->tuning.given[key] = true;
        options->tuning.values[key] = value;
        return true;
    }
    case OPT_SEED:
        return seed_read(text, &options->seed, problem);
    case OPT_TIME_SCALE:
        return number_read(text, name, LEAST_TIME_SCALE, MOST_TIME_SCALE, &options->time_scale,
                           problem);
    case OPT_DURATION: {
        bool read = number_read(text, "--duration, in seconds up to 24 hours,", 0,
                                ef_ns_to_seconds(LONGEST_RUN_NS), &value, problem);
        options->duration_ns = ef_seconds_to_ns(value);
        return read;
    }
    case OPT_TIME_LIMIT:
        return number_read(text, "--time-limit, in seconds,", 0, 86400, &options->time_limit,
                           problem);
    case OPT_WINDOW:
        return read_window(options, copy, problem);
    case OPT_IGNORE:
        options->ignored[options->ignored_count % MAX_IGNORED] = text;
        return ++options->ignored_count <= MAX_IGNORED ||
               FAIL(problem, "--ignore can be given %d times at most", MAX_IGNORED);
    default:
        return true;
    }
}

int option_find(const char *word, unsigned commands) {
    size_t length = strcspn(word, "=");
    for (int id = 0; id < OPT_COUNT; id++) {
        if (option_kinds[id].commands & commands && strlen(option_kinds[id].name) == length &&
            strncmp(option_kinds[id].name, word, length) == 0) {
            return id;
        }
    }
    return strcmp(word, "-h") == 0 ? OPT_HELP : -1;
}

/* Returns how many words it used, or 0. */
static int read_option(Options *options, const char *word, const char *next, Problem *problem) {
    const char *command = command_names[options->command];
    size_t length = strcspn(word, "=");
    int id = option_find(word, 1U << options->command);
    if (id < 0) {
        problem_write(problem, "%s has no option '%.*s'; see 'evenfall %s --help'", command,
                      (int)(length < 60 ? length : 60), word, command);
        return 0;
    }
    const OptionKind *kind = &option_kinds[id];
    const char *attached = word[length] ? word + length + 1 : NULL;
    const char *text = attached ? attached : next;
    if (!kind->argument) {
        options->given[id] = "";
        problem_write(problem, "%s takes no value; write it alone", kind->name);
        return !attached;
    }
    if (!text || !*text || (!attached && strncmp(text, "--", 2) == 0)) {
        problem_write(problem, "%s needs a value: %s %s", kind->name, kind->name, kind->argument);
        return 0;
    }
    options->given[id] = text;
    if (!read_value(options, (OptionId)id, text, problem)) {
        return 0;
    }
    return attached ? 1 : 2;
}

static bool check_together(const Options *options, Problem *problem) {
    const char *const *given = options->given;
    if (given[OPT_FPS] && given[OPT_FRAMES] && options->command != COMMAND_COMPARE &&
        options->command != COMMAND_LAB) {
        return FAIL(problem, "--fps and --frames both set the frame times; give one");
    }
    if (options->command == COMMAND_SOLVE && !options->level && !given[OPT_HELP] &&
        !given[OPT_VERSION]) {
        return FAIL(problem, "solve needs a room: evenfall solve LEVEL");
    }
    if (options->command == COMMAND_CHECK && !(options->game && *options->game) &&
        !given[OPT_HELP]) {
        return FAIL(problem, "say which game to check, as in: evenfall check -- ./mygame");
    }
    for (int id = 0; given[OPT_RECORD_KEYS] && id < OPT_HELP; id++) {
        if (given[id] && id != OPT_RECORD_KEYS) {
            return FAIL(problem,
                        "--record only writes the keys, so it does not go with %s; check "
                        "the game afterwards, with --inputs",
                        option_kinds[id].name);
        }
    }
    if (given[OPT_PROCESS] && !given[OPT_FRAMES]) {
        return FAIL(problem, "--process chooses from a capture; add --frames FILE");
    }
    if (given[OPT_JSON] && given[OPT_CSV]) {
        return FAIL(problem, "--json and --csv both print to standard output; give one");
    }
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Problem *problem) {
    *options = (Options){.width = 960, .height = 540};
    int command = argc > 1 ? name_index(argv[1], NAMES(command_names)) : -1;
    options->command_named = command >= 0;
    options->command = options->command_named ? (Command)command : COMMAND_PLAY;
    for (int i = 1 + options->command_named, used = 1; i < argc && !options->game; i += used) {
        if (options->command == COMMAND_CHECK &&
            (argv[i][0] != '-' || strcmp(argv[i], "--") == 0)) {
            options->game = argv + i + (argv[i][0] == '-');
        } else if (i == 1 && strcmp(argv[i], "help") == 0) {
            options->given[OPT_HELP] = "";
        } else if (argv[i][0] == '-' && argv[i][1]) {
            used = read_option(options, argv[i], i + 1 < argc ? argv[i + 1] : NULL, problem);
            if (used == 0) {
                return false;
            }
        } else if (options->level || options->command == COMMAND_LAB) {
            return FAIL(problem,
                        "unexpected '%.100s' after '%.100s'; the form is evenfall "
                        "[play|edit|simulate|compare|solve] [LEVEL] [OPTIONS], evenfall lab "
                        "[OPTIONS], or evenfall check [OPTIONS] -- GAME",
                        argv[i], argv[i - 1]);
        } else {
            options->level = argv[i];
            used = 1;
        }
    }
    return check_together(options, problem);
}
