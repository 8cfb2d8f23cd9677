/* The command line. Parsing and help both come from one table. */
#pragma once

#include "check/check.h"
#include "lab/controls.h"
#include "profile/user_files.h"

/* clang-format off */
typedef enum Command {
    COMMAND_PLAY, COMMAND_LAB, COMMAND_SIMULATE, COMMAND_COMPARE, COMMAND_SOLVE, COMMAND_EDIT,
    COMMAND_CHECK, COMMAND_COUNT
} Command;

#define OPTIONS(X) \
    X(FPS, "--fps", "N", ALL | EDIT, "frames a second, in the range given above") \
    X(FRAMES, "--frames", "FILE", ALL, "use these frame times: a capture, or a time in ms on each line") \
    X(PROCESS, "--process", "NAME|PID", ALL, "which program's frames to take from a capture") \
    X(METHOD, "--method", "NAME", ALL, "how the game is advanced (default steady)") \
    X(TUNING, "--tuning", "NAME|FILE", ALL | SOLVE, "a preset, or a file of key = value lines") \
    X(SET, "--set", "KEY=VALUE", ALL | SOLVE, "one tuning key, on top of --tuning; repeatable") \
    X(SEED, "--seed", "N", ALL | SOLVE, "for what happens at random (default 1)") \
    X(TIME_SCALE, "--time-scale", "X", ALL, "speed of the whole run, 0.01 to 4") \
    X(INPUTS, "--inputs", "FILE", ALL & ~LAB, "drive the player from a script or a recording") \
    X(RECORD, "--record", "FILE", ALL & ~COMPARE, "write a recording that --inputs alone repeats") \
    X(GHOST, "--ghost", "FILE", PLAY, "race this recording, in its own room unless LEVEL is given") \
    X(DURATION, "--duration", "S", ALL | EDIT, "stop after S seconds of play time, or at the exit") \
    X(TIME_LIMIT, "--time-limit", "S", SOLVE, "stop looking after S seconds") \
    X(JSON, "--json", NULL, ALL | CHECK, "print the summary as JSON") \
    X(CSV, "--csv", NULL, COMPARE, "print a row for each method and rate as CSV") \
    X(PLOT, "--plot", "FILE.png", COMPARE, "draw the overlaid arcs") \
    X(TRACE, "--trace", "FILE", ALL & ~COMPARE, "write a CSV row for each frame") \
    X(SCREENSHOT, "--screenshot", "FILE", PLAY | LAB | EDIT, "save the last frame as a PNG") \
    X(WINDOW, "--window", "WxH", PLAY | LAB | EDIT, "size of the window (default 960x540)") \
    X(PAGE, "--page", "NAME", LAB, "the page to open") \
    X(CONTROL, "--control", "NAME=VALUE", LAB, "set one of a page's controls; repeatable") \
    X(KEYS, "--keys", "A,B,...", CHECK, "the game's own keys, to try in place of the usual ones") \
    X(KEY_FILE, "--inputs", "FILE", CHECK, "press these keys: MS KEY down|up a line") \
    X(RECORD_KEYS, "--record", "FILE", CHECK, "open the game for real, and write what you press") \
    X(RATES, "--rates", "A,B,...", CHECK, "2 to 8 frame rates (default " USUAL_RATES ")") \
    X(RUN_LENGTH, "--duration", "S", CHECK, "of each run (default: until a little after the last key)") \
    X(FOLLOW, "--follow", "NAME", CHECK, "judge only this thing, by its name in the report") \
    X(IGNORE, "--ignore", "NAME", CHECK, "leave this thing out; repeatable") \
    X(STRICT, "--strict", NULL, CHECK, "a warning fails too") \
    X(PLOT_FAULT, "--plot", "FILE.png", CHECK, "draw what differs, beside its paths at each rate") \
    X(REPORT, "--report", "FILE.html", CHECK, "write one page that shows the game at two rates") \
    X(ONLINE, "--online", NULL, CHECK, "let a page reach other servers") \
    X(TIMEOUT, "--timeout", "S", CHECK, "real time that one frame may take (default " USUAL_TIMEOUT ")") \
    X(HELP, "--help", NULL, ALL | SOLVE | EDIT | CHECK, "show this help") \
    X(VERSION, "--version", NULL, ALL | SOLVE | EDIT, "show the version")
/* clang-format on */

#define AS_OPTION_ID(id, ...) OPT_##id,
typedef enum OptionId { OPTIONS(AS_OPTION_ID) OPT_COUNT } OptionId;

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
