#include "formats/capture/tools.h"

#include "formats/text.h"

#include <string.h>

#define FRAME_TIMES "frametime|frametimems|msbetweenappstart|deltams|ms"

/* The order matters, since several tools have a column called FrameTime. */
static const Tool tools[] = {
    {"MSI Afterburner", TIMING_SAMPLED, NULL, "hardwaremonitoringlogv*", NULL},
    {"PresentMon format", TIMING_FRAME, "frametype", "msbetweenappstart|frametime", NULL},
    {"PresentMon format", TIMING_PRESENT, NULL, "msbetweenpresents", NULL},
    {"FRAPS", TIMING_ELAPSED, "frame", "timems", NULL},
    {"PresentMon format", TIMING_FRAME, "application|processid", FRAME_TIMES, NULL},
    {"MangoHud", TIMING_MS_OR_US, "fps", "frametime", NULL},
    {"table", TIMING_FRAME, NULL, FRAME_TIMES, NULL},
    {"PresentMon 2.0", TIMING_FRAME, NULL, "cpubusy|mscpubusy", "cpuwait|mscpuwait"},
};

/* "Time (ms)", "time_ms" and "TimeMs" are all "timems". Only the first of the names is tried. */
static bool is_named(const char *cell, const char *names) {
    const char *end = names + strcspn(names, "|");
    for (; *cell && *names != '*'; cell++) {
        if (!strchr(" _-()[]", *cell) && (names == end || lower_case(*cell) != *names++)) {
            return false;
        }
    }
    return names == end || *names == '*';
}

/* Moves *names on to the one that was found. */
static int find(const Row *row, const char **names) {
    for (const char *name = *names; name; name = strchr(name, '|')) {
        name += *name == '|';
        for (int column = 0; column < row->count; column++) {
            if (is_named(row->cells[column], name)) {
                *names = name;
                return column;
            }
        }
    }
    return -1;
}

int column_named(const Row *row, const char *names) {
    return find(row, &names);
}

bool column_is_repeated(const Row *row, const char *names) {
    int first = find(row, &names);
    for (int column = first + 1; first >= 0 && column < row->count; column++) {
        if (is_named(row->cells[column], names)) {
            return true;
        }
    }
    return false;
}

static bool has(const Row *row, const char *names) {
    return !names || column_named(row, names) >= 0;
}

const Tool *tool_recognise(const Row *row) {
    for (const Tool *tool = tools; tool < tools + COUNT(tools); tool++) {
        if (has(row, tool->mark) && has(row, tool->time) && has(row, tool->plus)) {
            return tool;
        }
    }
    return NULL;
}
