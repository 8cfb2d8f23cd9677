/* Writes a recording as the run goes, so that a crash keeps what was played. */
#pragma once

#include "formats/script.h"

typedef struct Recorder {
    FILE *file;
    long events;
    int64_t latest_ns; /* of the last line */
    bool unflushed;
    bool full; /* it ended itself at a format's limit */
} Recorder;

/* A whole recording at once, of a run that has its script. */
void recording_write(FILE *file, const RunDef *def, int64_t end_ns, uint64_t hash);

Recorder recorder_start(FILE *file, const RunDef *def);
void recorder_hear(Recorder *recorder, const ef_event *event);

/* Call after each live frame. */
void recorder_keep_up(Recorder *recorder, const Run *run);

/* Writes the end line. The file is still yours to close. */
void recorder_finish(Recorder *recorder, const Run *run);
