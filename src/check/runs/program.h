/* Playing takes of a Linux program, several at once, with the recorder preloaded into it. */
#pragma once

#include "check/runs/process.h"
#include "check/runs/studio.h"

typedef struct Program {
    char *const *command;
    double patience; /* s of real time that it may take over loading, or over one frame */

    Headway headway;
    char last_words[256]; /* that it printed, if it failed */
    bool threw;           /* in some run, and then that is told rather than any later quitting */
} Program;

/* Set its first two fields, and zero the rest. Close it whether or not this works. */
bool program_open(Program *program, Problem *problem);
void program_close(Program *program);

/* A Play, for a studio whose recorder is the program. */
bool program_play(void *recorder, Take *const *takes, int count, const char *doing,
                  Problem *problem);
