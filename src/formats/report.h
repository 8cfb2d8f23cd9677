/* What a run reports: its summary, as JSON or for people, and its trace. */
#pragma once

#include "formats/capture/capture.h"
#include "run/run.h"

enum { MAX_REPORTED_JUMPS = 10000 };

/* How the frames were timed. */
typedef struct Pace {
    double fps;             /* 0 if there was no fixed rate */
    const char *name;       /* "60", "vsync", "erratic", "capture" */
    const Capture *capture; /* or NULL */
} Pace;

/* In quotes. The text may have any bytes in it. */
void json_string(FILE *file, const char *text);

/* One object, with no newline after it. */
void report_json(FILE *file, const Run *run, Pace pace);
void report_text(FILE *file, const Run *run, Pace pace);

typedef struct Trace {
    FILE *file; /* NULL for none */
    double real_ms;
} Trace;

#define TRACE_HEADER "frame,real_ms,delta_ms,game_ms,x,y,vx,vy\n"

/* Call after each frame. */
void trace_add(Trace *trace, const Run *run);
