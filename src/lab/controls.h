/* Everything in the lab that can be set. The pages, --control, links and --help all
 * read this one table. */
#pragma once

#include "base/problem.h"
#include "sim/tuning.h"

#include <stdio.h>

enum {
    PAGE_RACE,
    PAGE_CURVES,
    PAGE_TIME,
    PAGE_CAMERA,
    PAGE_INPUT,
    PAGE_TUNNEL,
    PAGE_SPIRAL,
    PAGE_JUDDER,
    PAGE_CAPTURE,
    PAGE_COUNT
};

#define ON_PAGE(page) (1U << PAGE_##page)

/* In their order on a page. */
enum {
    CONTROL_METHOD,
    CONTROL_LANES, /* the first that --control sets */
    CONTROL_RATE,
    CONTROL_FRAMES,
    CONTROL_CLAMP,
    CONTROL_SCALE,
    CONTROL_SHOW,
    CONTROL_P,
    CONTROL_SPEED,
    CONTROL_PLATFORM,
    CONTROL_COST,
    CONTROL_STEPS,
    CONTROL_DISPLAY,
    CONTROL_SLOWDOWN, /* the last */
    CONTROL_PRESET,
    CONTROL_TUNING, /* plus a tuning key */
    CONTROL_COUNT = CONTROL_TUNING + KEY_BULLET_TIME + 1
};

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
