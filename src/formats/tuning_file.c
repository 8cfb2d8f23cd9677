#include "formats/tuning_file.h"

#include "formats/text.h"

int tuning_read_value(const char *name, const char *text, double *value, Problem *problem) {
    int key = find_name(name, NAMES_IN(tuning_keys), "tuning key", problem);
    if (key < 0 || !number_read(text, tuning_keys[key].name, tuning_keys[key].low,
                                tuning_keys[key].high, value, problem)) {
        return -1;
    }
    return key;
}

int tuning_read_setting(char *setting, double *value, Problem *problem) {
    char *name = NULL;
    char *text = NULL;
    return split_setting(setting, &name, &text, problem)
               ? tuning_read_value(name, text, value, problem)
               : -1;
}

bool tuning_check(const Tuning *tuning, Problem *problem) {
    if (tuning->clock.stall_credit > tuning->clock.stall_limit) {
        return FAIL(problem,
                    "stall_credit (%g) is above stall_limit (%g); lower it, or raise the limit",
                    tuning->clock.stall_credit, tuning->clock.stall_limit);
    }
    return true;
}

bool tuning_parse(Reader *reader, void *result) {
    Tuning *tuning = result;
    long stall_line = 0;
    while (reader_next(reader)) {
        char *setting = without_comment(reader->line);
        double value = 0;
        if (!*setting) {
            continue;
        }
        int key = tuning_read_setting(setting, &value, reader->problem);
        if (key < 0) {
            return reader_blame(reader);
        }
        tuning_set(tuning, key, value);
        stall_line = key == KEY_STALL_CREDIT ? reader->number : stall_line;
    }
    return !reader->failed && (tuning_check(tuning, reader->problem) ||
                               problem_locate(reader->problem, reader->name, stall_line));
}

void tuning_write(FILE *file, const void *data) {
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        fprintf(file, "%s = %s\n", tuning_keys[key].name, number_exact(tuning_get(data, key)).text);
    }
}
