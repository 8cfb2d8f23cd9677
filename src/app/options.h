/* The command line. Parsing and help both come from one table. */
#pragma once

#include "check/check.h"
#include "lab/controls.h"
#include "profile/user_files.h"

typedef enum Command {
    COMMAND_PLAY,
    COMMAND_LAB,
    COMMAND_SIMULATE,
    COMMAND_COMPARE,
    COMMAND_SOLVE,
    COMMAND_EDIT,
    COMMAND_CHECK,
    COMMAND_COUNT
} Command;

typedef enum OptionId {
    OPT_FPS,
    OPT_FRAMES,
    OPT_PROCESS,
    OPT_METHOD,
    OPT_TUNING,
    OPT_SET,
    OPT_SEED,
    OPT_TIME_SCALE,
    OPT_INPUTS,
    OPT_RECORD,
    OPT_GHOST,
    OPT_DURATION,
    OPT_TIME_LIMIT,
    OPT_JSON,
    OPT_CSV,
    OPT_PLOT,
    OPT_TRACE,
    OPT_SCREENSHOT,
    OPT_WINDOW,
    OPT_PAGE,
    OPT_CONTROL,
    OPT_KEYS,
    OPT_KEY_FILE,
    OPT_RECORD_KEYS,
    OPT_RATES,
    OPT_RUN_LENGTH,
    OPT_FOLLOW,
    OPT_IGNORE,
    OPT_STRICT,
    OPT_PLOT_FAULT,
    OPT_TIMEOUT,
    OPT_HELP,
    OPT_VERSION,
    OPT_COUNT
} OptionId;

typedef struct OptionKind {
    const char *name;
    const char *argument; /* NULL for a flag */
    unsigned commands;    /* a bit for each that takes it */
    const char *help;
} OptionKind;

extern const OptionKind option_kinds[OPT_COUNT];
extern const char *const command_names[COMMAND_COUNT];

typedef struct Options {
    Command command;
    bool command_named;
    const char *level;
    const char *given[OPT_COUNT]; /* each option's text; "" for a flag; NULL if it is absent */

    /* Of those that are given. */
    double fps, time_scale, time_limit;
    int method, page;
    int width, height;
    uint64_t seed;
    int64_t duration_ns;
    TuningSource tuning;
    ControlValues controls;
    char *const *game; /* the command that `check` runs */
    const char *ignored[MAX_IGNORED];
    int ignored_count;
} Options;

/* The OptionId of a word such as --fps or --fps=30, or -1. `commands` has a bit for each. */
int option_find(const char *word, unsigned commands);

bool options_parse(Options *options, int argc, char **argv, Problem *problem);

/* For the command if one was named, otherwise for all. */
void options_print_help(FILE *file, const Options *options);

static inline bool has_window(Command command) {
    return command == COMMAND_PLAY || command == COMMAND_LAB || command == COMMAND_EDIT;
}
