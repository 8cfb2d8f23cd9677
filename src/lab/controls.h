/* Everything in the lab that can be set. The pages, --control, links and --help all
 * read this one table. */
#pragma once

#include "base/problem.h"
#include "sim/tuning.h"

/* clang-format off */
#define PAGES(X) X(PAGE_RACE, race) X(PAGE_CURVES, curves) X(PAGE_TIME, time) X(PAGE_CAMERA, camera) \
    X(PAGE_INPUT, input) X(PAGE_TUNNEL, tunnel) X(PAGE_SPIRAL, spiral) X(PAGE_JUDDER, judder) X(PAGE_CAPTURE, capture)
/* clang-format on */

enum { PAGES(AS_NAME) PAGE_COUNT };
#define ON_PAGE(page) (1U << PAGE_##page)

/* Each is a Control, in their order on a page. --control sets all but the first and the last. */
/* clang-format off */
#define CONTROLS(X) \
    X(CONTROL_METHOD, NULL, "method", "how the game turns a frame's time into movement", "", \
      0, ON_PAGE(RACE) | ON_PAGE(CURVES), .count = METHOD_COUNT) \
    X(CONTROL_LANES, "lanes", "compare", "a lane for each frame rate, or for each method", "", \
      0, ON_PAGE(RACE), WORDS(lanes), .key = "V") \
    X(CONTROL_RATE, "rate", "frame rate", "how many frames the game draws in a second", "fps", \
      10, ON_PAGE(RACE) | ON_PAGE(CURVES) | ON_PAGE(INPUT), NUMBERS(race_rates), .key = "R") \
    X(CONTROL_FRAMES, "frames", "frames", "picks made-up frame times, or a program in your capture", "", \
      PATTERN_HITCH, ON_PAGE(TIME) | ON_PAGE(CAPTURE), WORDS(patterns)) \
    X(CONTROL_CLAMP, "clamp", "clamp", "the most that the clamped clock counts for a frame", "ms", \
      100, ON_PAGE(TIME), SLIDER(20, 1000, 10)) \
    X(CONTROL_SCALE, "scale", "time scale", "the game's speed; below 1 is slow motion", "×", \
      1, ON_PAGE(TIME), SLIDER(0.05, 2, 0.05)) \
    X(CONTROL_SHOW, "show", "show", "what is tried: a camera, random events or an animation", "", \
      0, ON_PAGE(CAMERA), WORDS(topics)) \
    X(CONTROL_P, "p", "share p", "the share of what is left that goes in a frame, at 60 fps", "", \
      0.05, ON_PAGE(CAMERA), NUMBERS(shares)) \
    X(CONTROL_SPEED, "speed", "fall speed", "how fast the player falls", "px/s", \
      360, ON_PAGE(TUNNEL), SLIDER(120, 1200, 20)) \
    X(CONTROL_PLATFORM, "platform", "platform", "how thick the platform is", "px", \
      4, ON_PAGE(TUNNEL), SLIDER(1, 32, 1)) \
    X(CONTROL_COST, "cost", "a tick costs", "the real time that it takes to compute 1 ms of the game", "ms", \
      1.2, ON_PAGE(SPIRAL), SLIDER(0.1, 1.6, 0.05)) \
    X(CONTROL_STEPS, "steps", "fixed steps", "how often the game moves", "a second", \
      50, ON_PAGE(JUDDER), NUMBERS(step_rates)) \
    X(CONTROL_DISPLAY, "display", "frame rate", "how often the game is drawn", "fps", \
      60, ON_PAGE(JUDDER), NUMBERS(display_rates)) \
    X(CONTROL_SLOWDOWN, "slowdown", "slowed by", "how much slower than life it is shown", "×", \
      8, ON_PAGE(JUDDER), NUMBERS(slowdowns)) \
    X(CONTROL_PRESET, NULL, "preset", "a ready-made set of the values below", "", \
      0, ON_PAGE(CURVES), .count = PRESET_COUNT)
/* clang-format on */

/* The rest are CONTROL_TUNING plus a tuning key. */
enum { CONTROLS(AS_NAME) CONTROL_TUNING, CONTROL_COUNT = CONTROL_TUNING + KEY_BULLET_TIME + 1 };

/* A slider has a step, and a choice has a count. */
typedef struct Control {
    const char *name; /* for --control; NULL if another option sets it, or none */
    const char *label, *meaning, *unit;
    double usual;
    unsigned pages; /* a bit for each that shows it */
    int count;
    double low, high, step;
    const double *numbers;                    /* a choice's value is one of these, */
    const char *const *words, *const *titles; /* or the index of what is typed, and what is shown */
    const char *key;                          /* as it is printed, or NULL */
} Control;

Control control_at(int id);

enum { RACE_RATE_COUNT = 7 };
extern const double race_rates[RACE_RATE_COUNT];

/* What --control has asked for. */
typedef struct ControlValues {
    bool given[CONTROL_COUNT];
    double values[CONTROL_COUNT];
} ControlValues;

/* Reads NAME=VALUE. */
bool control_read(char *setting, ControlValues *values, Problem *problem);

/* A value as control_read takes it; empty if it would not. */
Digits control_write(int id, double value);

/* As --page takes them. */
extern const char *const page_names[PAGE_COUNT];

/* The pages and their controls, for --help. */
void controls_print_help(FILE *file);
