#include "app/outputs.h"

#include "platform/file.h"

Status outputs_check(const Options *options, Problem *problem) {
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
    return STATUS_OK;
}

bool outputs_open(Outputs *outputs, const Plan *plan, Problem *problem) {
    const char *record_path = plan->options->given[OPT_RECORD];
    const char *trace_path = plan->options->given[OPT_TRACE];
    FILE *file = record_path ? file_create(record_path, problem) : NULL;
    if (file) {
        outputs->recorder = recorder_start(file, &plan->def);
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
