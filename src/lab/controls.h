/* The pages' controls by name, so that the command line can set them and a link can carry them.
 * The method, the tuning and the seed have options of their own. */
#pragma once

#include "base/digits.h"
#include "lab/lab.h"

enum { CONTROL_COUNT = 13 };

/* What --control has asked for. */
typedef struct ControlValues {
    bool given[CONTROL_COUNT];
    double values[CONTROL_COUNT]; /* a slider's value, or the index of a choice */
} ControlValues;

/* Reads NAME=VALUE. */
bool control_read(char *setting, ControlValues *values, Problem *problem);

void controls_apply(const ControlValues *values, Lab *lab);

const char *control_name(int control);

/* What it is set to, as control_read takes it. The text is empty if the control is not on the page
 * that is showing, or if --control could not set it so. */
Digits control_value(const Lab *lab, int control);
