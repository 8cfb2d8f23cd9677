#include "app/launch.h"

#include "platform/file.h"
#include "profile/rooms.h"

/* The rooms and their shipped runs are inputs too, though the command line does not name them.
 * Only --record may replace a shipped run, since that is one way to make one. */
static Status spare_rooms(const Launch *launch, Problem *problem) {
    static const OptionId outputs[] = {OPT_RECORD, OPT_TRACE, OPT_SCREENSHOT, OPT_PLOT};
    const Rooms *rooms = &launch->rooms;
    for (int i = 0; i < COUNT(outputs); i++) {
        const char *path = launch->options->given[outputs[i]];
        for (int room = 0; path && file_exists(path) && room < rooms->count; room++) {
            bool is_level = file_is_same(path, room_level_path(rooms, room).text);
            if (is_level || (outputs[i] != OPT_RECORD &&
                             file_is_same(path, room_shipped_run_path(rooms, room).text))) {
                problem_write(problem, "%s would overwrite %s, which is %s; choose another file",
                              option_kinds[outputs[i]].name, path,
                              is_level ? "a room" : "a room's shipped run");
                return STATUS_MISUSED;
            }
        }
    }
    return STATUS_OK;
}

Status outputs_check(const Launch *launch, Problem *problem) {
    const Options *options = launch->options;
    enum { OUTPUT_COUNT = 4 };
    static const OptionId files[] = {OPT_RECORD, OPT_TRACE,  OPT_SCREENSHOT, OPT_PLOT,
                                     OPT_INPUTS, OPT_FRAMES, OPT_TUNING,     OPT_GHOST};
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        const char *path = options->given[files[i]];
        for (int other = i + 1; path && other <= COUNT(files); other++) {
            bool is_level = other == COUNT(files);
            const char *other_path = is_level ? options->level : options->given[files[other]];
            if (other_path && file_is_same(path, other_path)) {
                problem_write(problem,
                              "%s would overwrite %s, which is also %s; choose another file",
                              option_kinds[files[i]].name, path,
                              is_level ? "the level" : option_kinds[files[other]].name);
                return STATUS_MISUSED;
            }
        }
        if (path && !file_check_writable(path, problem)) {
            return STATUS_FAILED;
        }
    }
    return spare_rooms(launch, problem);
}

bool outputs_open(Outputs *outputs, const Launch *launch, Problem *problem) {
    const char *record_path = launch->options->given[OPT_RECORD];
    const char *trace_path = launch->options->given[OPT_TRACE];
    FILE *file = record_path ? file_create(record_path, problem) : NULL;
    if (file) {
        outputs->recorder = recorder_start(file, &launch->def);
    } else if (record_path) {
        return false;
    }
    file = trace_path ? file_create(trace_path, problem) : NULL;
    if (file) {
        outputs->trace = trace_start(file);
    }
    return file || !trace_path;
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
