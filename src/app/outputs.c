#include "app/launch.h"

/* The first four are written. */
static const OptionId files[] = {OPT_RECORD, OPT_TRACE,  OPT_SCREENSHOT, OPT_PLOT,
                                 OPT_INPUTS, OPT_FRAMES, OPT_TUNING,     OPT_GHOST};
enum { OUTPUT_COUNT = 4 };

/* What else one of those is, or "". The rooms and their shipped runs are inputs too, though the
 * command line does not name them. Only --record may replace a shipped run, since that is one way
 * to make one. */
static Phrase other_use(const Launch *launch, int output) {
    const Options *options = launch->options;
    const Rooms *rooms = &launch->rooms;
    const char *path = options->given[files[output]];
    for (int other = output + 1; other <= COUNT(files); other++) {
        const char *used = other < COUNT(files) ? options->given[files[other]] : options->level;
        if (used && file_is_same(path, used)) {
            return phrase("also %s",
                          other < COUNT(files) ? option_kinds[files[other]].name : "the level");
        }
    }
    for (int room = 0; file_exists(path) && room < rooms->count; room++) {
        bool is_level = file_is_same(path, room_level_path(rooms, room).text);
        if (is_level || (files[output] != OPT_RECORD &&
                         file_is_same(path, room_shipped_run_path(rooms, room).text))) {
            return phrase(is_level ? "a room" : "a room's shipped run");
        }
    }
    return (Phrase){""};
}

Status outputs_check(const Launch *launch, Problem *problem) {
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        const char *path = launch->options->given[files[i]];
        Phrase use = path ? other_use(launch, i) : (Phrase){""};
        if (*use.text) {
            problem_write(problem, "%s would overwrite %s, which is %s; choose another file",
                          option_kinds[files[i]].name, path, use.text);
            return STATUS_MISUSED;
        }
        if (path && !file_check_writable(path, problem)) {
            return STATUS_FAILED;
        }
    }
    return STATUS_OK;
}

bool outputs_open(Outputs *outputs, const Launch *launch, Problem *problem) {
    const char *record_path = launch->options->given[OPT_RECORD];
    const char *trace_path = launch->options->given[OPT_TRACE];
    FILE *file = record_path ? file_create(record_path, problem) : NULL;
    outputs->recorder = file ? recorder_start(file, &launch->def) : (Recorder){0};
    if (record_path && !file) {
        return false;
    }
    outputs->trace = (Trace){.file = trace_path ? file_create(trace_path, problem) : NULL};
    return outputs->trace.file ? fputs(TRACE_HEADER, outputs->trace.file) >= 0 : !trace_path;
}

bool outputs_close(Outputs *outputs, const Options *options, const Run *run, Problem *problem) {
    Recorder *recorder = &outputs->recorder;
    if (recorder->full) {
        remark(options->given[OPT_RECORD],
               "the recording ends early, at the limit of 24 hours or 1,000,000 events");
    }
    recorder_finish(recorder, run);
    bool recorded =
        !recorder->file || file_finish(recorder->file, options->given[OPT_RECORD], problem);
    bool traced = !outputs->trace.file ||
                  file_finish(outputs->trace.file, options->given[OPT_TRACE], problem);
    return recorded && traced;
}
