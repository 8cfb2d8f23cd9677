/* A trial is one run of the game: a process group of its own, with a scratch home, the library
 * preloaded, and a limit in real time. Trials run side by side, and leave a trace to be read. */
#pragma once

#include "check/keys.h"
#include "platform/paths.h"

typedef struct Moment {
    double time;    /* s */
    int edges_seen; /* key edges that the game had been given by then */
} Moment;

typedef struct Trial {
    /* Yours to change before it runs. */
    Orders orders;
    Keys keys;
    bool may_quit; /* with status 0, and not stop the others */

    bool finished; /* it played to its end, and the rest is filled in */
    Moment *frames;
    int frame_count;
    Keys pressed; /* what the game was given, or what was recorded */
    bool clicked;
    int number;
} Trial;

/* What is known of all the trials so far. */
typedef struct Tally {
    int trials;
    double game_seconds;
    char last_words[400]; /* what a game that failed had printed last */
} Tally;

/* `patience` is the real time, in seconds, for which a game may show no frame. Everything is killed
 * and removed by trials_close, or at exit. */
bool trials_open(char *const *command, double patience, Problem *problem);
Tally trials_close(void);

Trial *trial_make(Keys keys, double fps, double duration);

/* `doing` is shown as progress. False if one failed, or on Ctrl-C. */
bool trials_run(Trial *const *trials, int count, const char *doing, Problem *problem);

Path trial_file(const Trial *trial, const char *name);

/* When the first frame after a key edge was drawn, and the last before it. Past the end, both are
 * the last frame's time. */
double trial_time_after(const Trial *trial, int edge);
double trial_time_before(const Trial *trial, int edge);

/* The mean length of the frames after a time, without any pause in drawing. */
double trial_frame_length(const Trial *trial, double from);
