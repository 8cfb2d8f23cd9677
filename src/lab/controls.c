#include "lab/controls.h"

#include "formats/text.h"
#include "lab/pages.h"

#define AS_TEXT(id, name) #name,
const char *const page_names[PAGE_COUNT] = {PAGES(AS_TEXT)};

const double race_rates[RACE_RATE_COUNT] = {5, 10, 15, 30, 60, 144, 240};
static const double shares[] = {0.001, 0.01, 0.05, 0.2};
static const double step_rates[] = {20, 30, 50, 60};
static const double display_rates[] = {30, 50, 60, 75, 144, 240};
static const double slowdowns[] = {1, 8};
static const char *const lanes[][2] = {{"rates", "methods"}, {"frame rates", "methods"}};
static const char *const patterns[][PATTERN_CAPTURE] = {
    {"even", "jitter", "hitch", "stall"},
    {"even 60 fps", "40–60 fps", "400 ms hitch", "4-day stall"}};
static const char *const topics[][TOPIC_COUNT] = {{"camera", "bombs", "animation"},
                                                  {"a camera", "random bombs", "an animation"}};

#define AS_ROW(id, ...) {__VA_ARGS__},
#define SLIDER(from, to, by) .low = (from), .high = (to), .step = (by)
#define NUMBERS(list) .numbers = (list), .count = COUNT(list)
#define WORDS(lists) .words = (lists)[0], .titles = (lists)[1], .count = COUNT((lists)[0])

/* The useful part of a tuning key's range. Files and --set can reach the rest. */
#define TUNING(key, from, to, by)                                                                  \
    [CONTROL_TUNING + (key)] = {.pages = ON_PAGE(CURVES), SLIDER(from, to, by)}

/* clang-format off */
static const Control controls[CONTROL_COUNT] = {
    CONTROLS(AS_ROW)
    TUNING(KEY_JUMP_HEIGHT, 8, 160, 1),
    TUNING(KEY_JUMP_DURATION, 0.1, 1.5, 0.01),
    TUNING(KEY_JUMP_CUT, 0, 1, 0.05),
    TUNING(KEY_FALL_GRAVITY, 0.5, 4, 0.1),
    TUNING(KEY_MAX_FALL_SPEED, 50, 1000, 10),
    TUNING(KEY_RUN_SPEED, 20, 400, 5),
    TUNING(KEY_RUN_RAMP, 0, 1, 0.01),
    TUNING(KEY_COYOTE_TIME, 0, 0.4, 0.01),
    TUNING(KEY_JUMP_BUFFER, 0, 0.4, 0.01),
    TUNING(KEY_CORNER_CORRECTION, 0, 8, 1),
    TUNING(KEY_BULLET_TIME, 0.05, 1, 0.05),
    };
/* clang-format on */

Control control_at(int id) {
    Control control = controls[id];
    if (id >= CONTROL_TUNING) {
        const TuningKey *key = &tuning_keys[id - CONTROL_TUNING];
        control.label = key->name;
        control.meaning = key->meaning;
        control.unit = key->unit;
    }
    return control;
}

#define WORDS_OF(control) ((Names){(control)->words, sizeof *(control)->words, (control)->count})

static Phrase list_values(const Control *control) {
    Phrase list = {""};
    for (int i = 0; control->numbers && i < control->count; i++) {
        phrase_add(&list, "%s%g", i ? ", " : "", control->numbers[i]);
    }
    return control->words     ? list_choices(WORDS_OF(control))
           : control->numbers ? list
                              : phrase("%g to %g", control->low, control->high);
}

static bool read_value(int id, const char *text, double *value, Problem *problem) {
    const Control *control = &controls[id];
    if (control->step > 0) {
        return number_read(text, control->name, control->low, control->high, value, problem);
    }

    if (control->words) {
        *value = name_index(text, WORDS_OF(control));
    } else if (number_scan(text, value) == NUMBER_NONE) {
        *value = -1;
    }
    if (!*control_write(id, *value).text) {
        return FAIL(problem, "%s cannot be '%.60s'; use %s", control->name, text,
                    list_values(control).text);
    }
    return true;
}

bool control_read(char *setting, ControlValues *values, Problem *problem) {
    Names named = {&controls[CONTROL_LANES].name, sizeof *controls, CONTROL_PRESET - CONTROL_LANES};
    char *name = NULL;
    char *text = NULL;
    int found = split_setting(setting, &name, &text, problem)
                    ? find_name(name, named, "control", problem)
                    : -1;
    int id = CONTROL_LANES + found;
    if (found < 0 || !read_value(id, text, &values->values[id], problem)) {
        return false;
    }
    values->given[id] = true;
    return true;
}

Digits control_write(int id, double value) {
    const Control *control = &controls[id];
    Digits digits = {""};
    bool allowed = control->step > 0 && value >= control->low && value <= control->high;
    for (int i = 0; control->numbers && i < control->count; i++) {
        allowed |= value == control->numbers[i];
    }
    if (control->words && value >= 0 && value < control->count) {
        snprintf(digits.text, sizeof digits.text, "%s", control->words[(int)value]);
    }
    return allowed ? number_exact(value) : digits;
}

void controls_print_help(FILE *file) {
    fputs("\nPages:", file);
    for (int page = 0; page < PAGE_COUNT; page++) {
        fprintf(file, " %s", page_names[page]);
    }
    fputs("\nControls:", file);
    for (int id = CONTROL_LANES; id < CONTROL_PRESET; id++) {
        const Control *control = &controls[id];

        fprintf(file, "\n  %-22s%s (%s%s%s)", control->name, control->meaning,
                list_values(control).text, *control->unit ? " " : "", control->unit);
    }
}
