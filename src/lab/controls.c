#include "lab/controls.h"

#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

static const char *const lanes[] = {"rates", "methods"};
static const char *const patterns[PATTERN_CAPTURE] = {"steady", "jitter", "hitch", "stall"};
static const char *const topics[TOPIC_COUNT] = {"camera", "bombs", "animation"};

/* A slider keeps a double in the Lab. A choice keeps an int, which indexes its words or numbers. */
typedef struct Control {
    const char *name;
    size_t offset;
    const Slider *slider;
    const char *const *words;
    const double *numbers;
    int count;
    unsigned pages; /* a bit for each that shows it */
} Control;

#define ON(page) (1U << PAGE_##page)
#define SLIDER(field, kind) .offset = offsetof(Lab, field), .slider = &(kind)
#define WORDS(field, list) .offset = offsetof(Lab, field), .words = (list), .count = COUNT(list)
#define NUMBERS(field, list) .offset = offsetof(Lab, field), .numbers = (list), .count = COUNT(list)

static const Control controls[CONTROL_COUNT] = {
    {"lanes", WORDS(race.by_method, lanes), .pages = ON(RACE)},
    {"rate", NUMBERS(bench.rate, race_rates), .pages = ON(RACE) | ON(CURVES) | ON(INPUT)},
    {"frames", WORDS(time.pattern, patterns), .pages = ON(TIME)},
    {"clamp", SLIDER(time.clamp_ms, clamp_slider), .pages = ON(TIME)},
    {"scale", SLIDER(time.scale, scale_slider), .pages = ON(TIME)},
    {"show", WORDS(chance.topic, topics), .pages = ON(CHANCE)},
    {"p", NUMBERS(chance.share, chance_shares), .pages = ON(CHANCE)},
    {"speed", SLIDER(tunnel.speed, speed_slider), .pages = ON(TUNNEL)},
    {"platform", SLIDER(tunnel.thickness, platform_slider), .pages = ON(TUNNEL)},
    {"cost", SLIDER(spiral.tick_cost_ms, cost_slider), .pages = ON(SPIRAL)},
    {"steps", NUMBERS(judder.step_rate, judder_step_rates), .pages = ON(JUDDER)},
    {"display", NUMBERS(judder.frame_rate, judder_frame_rates), .pages = ON(JUDDER)},
    {"slowdown", NUMBERS(judder.slowdown, judder_slowdowns), .pages = ON(JUDDER)}};

/* The index of one of a choice's numbers, or -1 and a problem that lists them. */
static int find_number(const Control *control, const char *text, Problem *problem) {
    double value = 0;
    bool is_number = number_scan(text, &value) != NUMBER_NONE;
    problem_write(problem, "%s cannot be '%.60s'; use one of", control->name, text);
    for (int i = 0; i < control->count; i++) {
        if (is_number && value == control->numbers[i]) {
            return i;
        }
        problem_append(problem, "%s %g", i ? "," : "", control->numbers[i]);
    }
    return -1;
}

static bool read_value(const Control *control, const char *text, double *value, Problem *problem) {
    const Slider *slider = control->slider;
    if (slider) {
        return number_read(text, control->name, slider->low, slider->high, value, problem);
    }
    Names words = {control->words, sizeof *control->words, control->count};
    *value = control->words ? find_name(text, words, "choice", problem)
                            : find_number(control, text, problem);
    return *value >= 0;
}

bool control_read(char *setting, ControlValues *values, Problem *problem) {
    char *name = NULL;
    char *text = NULL;
    int id = split_setting(setting, &name, &text, problem)
                 ? find_name(name, NAMES_IN(controls), "control", problem)
                 : -1;
    if (id < 0 || !read_value(&controls[id], text, &values->values[id], problem)) {
        return false;
    }
    values->given[id] = true;
    return true;
}

void controls_apply(const ControlValues *values, Lab *lab) {
    for (int id = 0; id < CONTROL_COUNT; id++) {
        char *field = (char *)lab + controls[id].offset;
        int index = (int)values->values[id];
        if (values->given[id] && controls[id].slider) {
            memcpy(field, &values->values[id], sizeof(double));
        } else if (values->given[id]) {
            memcpy(field, &index, sizeof index);
        }
    }
}

const char *control_name(int control) {
    return controls[control].name;
}

Digits control_value(const Lab *lab, int control) {
    const Control *kind = &controls[control];
    const char *field = (const char *)lab + kind->offset;
    Digits none = {""};
    if (!(kind->pages & 1U << lab->page)) {
        return none;
    }
    if (kind->slider) {
        double value = 0;
        memcpy(&value, field, sizeof value);
        return value >= kind->slider->low && value <= kind->slider->high ? number_exact(value)
                                                                         : none;
    }
    int index = 0;
    memcpy(&index, field, sizeof index);
    if (kind->numbers) {
        return number_exact(kind->numbers[index]);
    }
    Digits word;
    snprintf(word.text, sizeof word.text, "%s", index < kind->count ? kind->words[index] : "");
    return word;
}
